"""The report as JSON and CSV, and the names of its files."""

import csv
import io
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface import __version__
from bitface._runtime.progress import progress
from bitface._support.spreadsheets import CsvRows, as_cells, write_csv
from bitface.evaluation.measurement import Measurement
from bitface.evaluation.protocol import Protocol
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.runs import PairsRun, RepeatedRuns, Run

MAX_TABULATED_SCORE = 2**16


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """For each result's name, part of a file name that is safe and distinct on any system."""
    stems: dict[str, str] = {}
    for name in names:
        stem = re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:60] or "result"
        while stem.lower() in map(str.lower, stems.values()):
            stem += f"_{len(stems) + 1}"
        stems[name] = stem
    return stems


def as_json(report: Comparison[Any]) -> str:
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


def _result_entry(result: Measurement) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "title": result.title,
        "method": result.method,
        "setup": dict(result.setup),
    }
    for key, metric in result.figures.items():
        entry[key] = metric.value
        if metric.spread is not None:
            entry[f"{key}_spread"] = metric.spread
        if metric.interval is not None:
            entry[f"{key}_interval"] = metric.interval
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


def write_csv_files(report: Comparison[Any], folder: Path) -> None:
    write_csv(folder / "summary.csv", _summary_rows(report))
    for name, stem in file_stems(report).items():
        result = report[name]
        for kind, rows in _tables(result):
            write_csv(folder / f"{kind}_{stem}.csv", rows)
        if isinstance(result, Run) and result.protocol and result.scores is not None:
            _write_matrix(folder / f"scores_{stem}.csv", result.scores, result.protocol)


def _summary_rows(report: Comparison[Any]) -> CsvRows:
    yield "system", "figure", "value", "spread", "interval_low", "interval_high"
    for result in report.values():
        for key, metric in result.figures.items():
            interval = metric.interval or (None, None)
            yield result.title, key, metric.value, metric.spread, *interval


def _tables(result: Measurement) -> Iterator[tuple[str, CsvRows]]:
    if isinstance(result, RepeatedRuns):
        keys = list(result.runs[-1].figures)
        runs = ([run.figures[key].value for key in keys] for run in result.runs)
        yield "splits", [["split", *keys], *([n, *run] for n, run in enumerate(runs))]
    elif isinstance(result, PairsRun):
        heading = "first", "second", "genuine", "fold", "distance", "accepted", "correct"
        columns = result.same, result.folds, result.distances, result.accepted, result.correct
        pairs = zip(result.names, *(column.tolist() for column in columns), strict=True)
        yield "pairs", [heading, *((*names, *rest) for names, *rest in pairs)]
    elif isinstance(result, Run) and result.protocol and (confusion := result.confusion):
        yield "probes", _probe_rows(result, result.protocol)
        cells = zip(confusion.true, confusion.predicted, confusion.counts.tolist(), strict=True)
        named = ((confusion.labels[a], confusion.labels[b], count) for a, b, count in cells)
        yield "confusion", [("label", "taken_for", "probes"), *named]


def _probe_rows(result: Run, protocol: Protocol) -> CsvRows:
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


def _write_matrix(path: Path, scores: NDArray[Any], protocol: Protocol) -> None:
    write_csv(path, [["probe \\ gallery", *protocol.gallery.labels]])
    format_row = row_formatter(scores)
    with path.open("ab") as file, progress(f"Writing {path.name}", len(scores)) as advance:
        for label, row in zip(protocol.probes.labels, scores, strict=True):
            cell = io.StringIO()
            csv.writer(cell).writerow(as_cells([label]))
            file.write(cell.getvalue()[:-2].encode(errors="backslashreplace"))
            file.write(format_row(row) + b"\r\n")
            advance(1)


def row_formatter(scores: NDArray[Any]) -> Callable[[NDArray[Any]], bytes]:
    """A function from a row to `,1,2,3`, with the digits that give each score back exactly."""
    whole = scores.dtype.kind in "iu"
    if whole and scores.min() >= 0 and (highest := int(scores.max())) < MAX_TABULATED_SCORE:
        # Looking up each Hamming distance's digits makes `save` several times as fast.
        cells = np.array([b",%d" % score for score in range(highest + 1)], "S8").view("u8")
        return lambda row: cells.take(row).tobytes().translate(None, b"\0")
    pattern = (b",%.8e" if scores.dtype == np.float32 else b",%r") * scores.shape[1]
    return lambda row: (pattern % tuple(row.tolist())).replace(b"e+00", b"")
