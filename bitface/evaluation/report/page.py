"""The report as one HTML page that needs no other file."""

from typing import Any

from bitface._support.pages import render_page
from bitface.evaluation.measurement import Measurement
from bitface.evaluation.report import plots, text
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.report.pictures import cases, stages
from bitface.evaluation.runs import first_run


def render(report: Comparison[Any], *, pictures: bool, whole_page: bool) -> str:
    """The page, or without `whole_page` the part that a notebook sets in its own."""
    shown = [first_run(result) for result in report.values()]
    curves = {"DET": plots.det(shown), "ROC": plots.roc(shown)}
    if any(result.protocol for result in shown):
        curves["CMC"] = plots.cmc(shown)
    if any(result.open_set for result in shown):
        curves["Open set"] = plots.open_set(shown)
    return render_page(
        __package__,
        "report.html",
        whole_page=whole_page,
        report=report,
        legend=text.legend(report),
        curves=curves,
        stages={name: stages(first_run(one)) if pictures else {} for name, one in report.items()},
        sections=[_section(*entry, pictures) for entry in enumerate(report.values())],
    )


def _section(place: int, measurement: Measurement, pictures: bool) -> dict[str, Any]:
    result = first_run(measurement)
    charts = {"Score histograms": plots.histograms(result)}
    if result.scores is not None:
        pooled = max(result.scores.shape) > plots.HEAT_MAP_CELLS
        title = "Score matrix" + (", each block's best score" if pooled else "")
        charts[title] = plots.heat_map(result, result.scores)
    if result.confusion:
        charts["Confusion matrix"] = plots.confusion_matrix(result.confusion)
    return {
        "title": measurement.title + ("" if result is measurement else ", first split"),
        "line": plots.line_style(place),
        "charts": charts,
        "corner": text.matrix_corner(measurement),
        "cases": cases(result) if pictures else {},
    }
