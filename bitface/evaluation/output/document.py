"""The report as JSON."""

import json
import math
from typing import TYPE_CHECKING, Any

from bitface import __version__
from bitface.evaluation.outcome import Outcome

if TYPE_CHECKING:
    from bitface.evaluation.report import Report


def report_json(report: "Report[Any]") -> str:
    reference = report.reference and dict(zip(("name", "d_prime"), report.reference, strict=True))
    results = {
        name: _result_entry(result) | {"beats_reference": report.beats_reference(name)}
        for name, result in report.items()
    }
    document = {
        "bitface": __version__,
        "improvement_factor": report.improvement_factor,
        "reference": reference,
        "verdicts": report.verdicts,
        "results": results,
    }
    return json.dumps(_without_infinity(document), indent=2, allow_nan=False)


def _result_entry(result: Outcome) -> dict[str, Any]:
    entry: dict[str, Any] = {"title": result.title, "setup": dict(result.setup)}
    for key, figure in result.figures.items():
        entry[key] = figure.value
        if figure.spread is not None:
            entry[f"{key}_spread"] = figure.spread
        if figure.interval is not None:
            entry[f"{key}_interval"] = figure.interval
    return entry | {"notes": result.notes}


def _without_infinity(value: Any) -> Any:
    """JSON has no infinity. Both Python's float() and JavaScript's Number() read these words."""
    if isinstance(value, dict):
        return {key: _without_infinity(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_without_infinity, value))
    if isinstance(value, float) and math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return value
