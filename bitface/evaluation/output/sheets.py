"""The report as CSV files."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from bitface.evaluation.outcome import Outcome
from bitface.evaluation.output.digits import speller
from bitface.evaluation.output.files import file_stems
from bitface.evaluation.pairs import PairsResult
from bitface.evaluation.protocol import Protocol
from bitface.evaluation.reading.tables import guarded
from bitface.evaluation.result import Result
from bitface.evaluation.splits import SplitsResult
from bitface.progress import progress

if TYPE_CHECKING:
    from bitface.evaluation.report import Report

Rows = Iterable[Sequence[Any]]

CSV_ENCODING = "utf-8-sig"  # Excel takes a file for UTF-8 only when it starts with this mark.


def write_sheets(report: "Report[Any]", folder: Path) -> None:
    _write_csv(folder / "summary.csv", _summary_rows(report))
    for name, stem in file_stems(report).items():
        result = report[name]
        for kind, rows in _tables(result):
            _write_csv(folder / f"{kind}_{stem}.csv", rows)
        if isinstance(result, Result) and result.protocol and result.scores is not None:
            _write_matrix(folder / f"scores_{stem}.csv", result.scores, result.protocol)


def _summary_rows(report: "Report[Any]") -> Rows:
    yield "system", "figure", "value", "spread", "interval_low", "interval_high"
    for result in report.values():
        for key, figure in result.figures.items():
            interval = figure.interval or (None, None)
            yield result.title, key, figure.value, figure.spread, *interval


def _tables(result: Outcome) -> Iterator[tuple[str, Rows]]:
    if isinstance(result, SplitsResult):
        runs = ([figure.value for figure in run.figures.values()] for run in result.runs)
        yield "splits", [["split", *result.figures], *([n, *run] for n, run in enumerate(runs))]
    elif isinstance(result, PairsResult):
        heading = "first", "second", "genuine", "fold", "distance", "accepted", "correct"
        columns = result.same, result.folds, result.distances, result.accepted, result.correct
        pairs = zip(result.names, *(column.tolist() for column in columns), strict=True)
        yield "pairs", [heading, *((*names, *rest) for names, *rest in pairs)]
    elif isinstance(result, Result) and result.protocol and (confusion := result.confusion):
        yield "probes", _probe_rows(result, result.protocol)
        cells = zip(confusion.true, confusion.predicted, confusion.counts.tolist(), strict=True)
        named = ((confusion.labels[a], confusion.labels[b], count) for a, b, count in cells)
        yield "confusion", [("label", "taken_for", "probes"), *named]


def _probe_rows(result: Result, protocol: Protocol) -> Rows:
    yield "probe", "label", "rank", "mate_score", "mate", "non_mate_score", "non_mate"
    summary, gallery_names = result.summary, protocol.gallery.names

    def best(scores: NDArray[Any], indices: NDArray[Any]) -> Iterator[tuple[Any, Any]]:
        for score, index in zip(scores.tolist(), indices.tolist(), strict=True):
            yield (None, None) if index < 0 else (result.sign * score, gallery_names[index])

    for name, label, rank, mate, non_mate in zip(
        protocol.probes.names,
        protocol.probes.labels,
        summary.rank.tolist(),
        best(summary.best_mate, summary.best_mate_index),
        best(summary.best_non_mate, summary.best_non_mate_index),
        strict=True,
    ):
        yield name, label, rank or None, *mate, *non_mate


def _write_csv(path: Path, rows: Rows) -> None:
    with path.open("w", encoding=CSV_ENCODING, errors="backslashreplace", newline="") as file:
        csv.writer(file).writerows(map(_as_cells, rows))


def _as_cells(row: Sequence[Any]) -> list[Any]:
    return [c if c is None or isinstance(c, int | float) else guarded(str(c)) for c in row]


def _write_matrix(path: Path, scores: NDArray[Any], protocol: Protocol) -> None:
    _write_csv(path, [["probe \\ gallery", *protocol.gallery.labels]])
    spell = speller(scores)
    with path.open("ab") as file, progress(f"Writing {path.name}", len(scores)) as advance:
        for label, row in zip(protocol.probes.labels, scores, strict=True):
            cell = io.StringIO()
            csv.writer(cell).writerow(_as_cells([label]))
            file.write(cell.getvalue()[:-2].encode(errors="backslashreplace"))
            file.write(spell(row) + b"\r\n")
            advance(1)
