"""The report's files: JSON, CSV, and the score files that PyEER and bob.measure read."""

import csv
import io
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from bitface import __version__
from bitface._runtime.progress import tracked
from bitface._support.paths import make_folder, private_file
from bitface._support.spreadsheets import CsvRows, as_cells, write_csv
from bitface.errors import InputError
from bitface.evaluation.measurement import Measurement
from bitface.evaluation.protocol import Protocol
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.run import Run, runs_of

MAX_TABULATED_SCORE = 2**16

MAX_SCORES = 10**9
LINES_AT_ONCE = 2**16
FEWEST_PARTS = 20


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
    document = {
        "bitface": __version__,
        "improvement_factor": _number(report.improvement_factor),
        "reference": reference,
        "verdicts": report.verdicts,
        "results": {name: _entry(report[name], report.beats_reference(name)) for name in report},
    }
    return json.dumps(document, indent=2, allow_nan=False)


def _entry(result: Measurement, beats: bool | None) -> dict[str, Any]:
    entry: dict[str, Any] = {"title": result.title, "method": result.method}
    entry["setup"] = dict(result.setup)
    for key, metric in result.metrics.items():
        entry[key] = _number(metric.value)
        if metric.spread is not None:
            entry[f"{key}_spread"] = metric.spread
        if metric.interval is not None:
            entry[f"{key}_interval"] = list(map(_number, metric.interval))
    return entry | {"notes": result.notes, "beats_reference": beats}


def _number(value: float | None) -> float | str | None:
    """JSON has no infinity. Both Python's float() and JavaScript's Number() read these words."""
    return {math.inf: "Infinity", -math.inf: "-Infinity"}.get(value or 0, value)


def write_csv_files(report: Comparison[Any], folder: Path) -> None:
    write_csv(folder / "summary.csv", _summary_rows(report))
    for name, stem in file_stems(report).items():
        result = report[name]
        for kind, rows in result.tables().items():
            write_csv(folder / f"{kind}_{stem}.csv", rows)
        if isinstance(result, Run) and result.protocol and result.scores is not None:
            _write_matrix(folder / f"scores_{stem}.csv", result.scores, result.protocol)


def _summary_rows(report: Comparison[Any]) -> CsvRows:
    yield "system", "figure", "value", "spread", "interval_low", "interval_high"
    for result in report.values():
        for key, metric in result.metrics.items():
            interval = metric.interval or (None, None)
            yield result.title, key, metric.value, metric.spread, *interval


def _write_matrix(path: Path, scores: np.ndarray, protocol: Protocol) -> None:
    write_csv(path, [["probe \\ gallery", *protocol.gallery.labels]])
    format_row = row_formatter(scores)
    labels = tracked(protocol.probes.labels, f"Writing {path.name}")
    with path.open("ab") as file:
        for label, row in zip(labels, scores, strict=True):
            cell = io.StringIO()
            csv.writer(cell).writerow(as_cells([label]))
            file.write(cell.getvalue()[:-2].encode(errors="backslashreplace"))
            file.write(format_row(row) + b"\r\n")


def row_formatter(scores: np.ndarray) -> Callable[[np.ndarray], bytes]:
    """A function from a row to `,1,2,3`, with enough digits to read each score back exactly."""
    whole = scores.dtype.kind in "iu"
    if whole and scores.min() >= 0 and (highest := int(scores.max())) < MAX_TABULATED_SCORE:
        # Looking up each Hamming distance's digits makes `save` several times as fast.
        cells = np.array([b",%d" % score for score in range(highest + 1)], "S8").view("u8")
        return lambda row: cells.take(row).tobytes().translate(None, b"\0")
    pattern = (b",%.8e" if scores.dtype == np.float32 else b",%r") * scores.shape[1]
    return lambda row: (pattern % tuple(row.tolist())).replace(b"e+00", b"")


def export_scores(report: Comparison[Any], folder: Path, tool: str) -> list[Path]:
    if tool not in ("pyeer", "bob"):
        raise InputError(f"Scores export for 'pyeer' or 'bob', not for {tool!r}.")
    runs: dict[str, Run] = {}
    for name, result in report.items():
        for n, run in enumerate(runs_of(result)):
            runs[name if run is result else f"{name} split {n}"] = run
            if (count := run.genuine.count + run.impostor.count) > MAX_SCORES:
                problem = f"{run.title} has {count:,} scores, and at most {MAX_SCORES:,} export."
                raise InputError(f"{problem} Read their counts from its .summary.")
    make_folder(folder)
    paths = []
    for name, stem in file_stems(runs).items():
        for kind, lines in _score_files(runs[name], tool).items():
            paths.append(private_file(folder / f"{stem}_{kind}.txt"))
            with paths[-1].open("w", encoding="ascii") as file:
                file.writelines(lines)
    return paths


def _score_files(run: Run, tool: str) -> dict[str, Iterator[str]]:
    """PyEER reads a score on each line. bob.measure reads 1 or -1 and a similarity."""
    bob, summary = tool == "bob", run.summary
    scores = (-1 if bob else run.sign) * summary.scores
    genuine = _score_lines("1 " if bob else "", scores, summary.genuine_counts)
    impostor = _score_lines("-1 " if bob else "", scores, summary.impostor_counts)
    return {"bob": chain(genuine, impostor)} if bob else {"genuine": genuine, "impostor": impostor}


def _score_lines(prefix: str, scores: np.ndarray, counts: np.ndarray) -> Iterator[str]:
    used = np.flatnonzero(counts)
    parts = np.array_split(used, max(len(used) // LINES_AT_ONCE, FEWEST_PARTS))
    for part in tracked(parts, "Exporting scores"):
        for score, count in zip(scores[part].tolist(), counts[part].tolist(), strict=True):
            yield f"{prefix}{score!r}\n" * count
