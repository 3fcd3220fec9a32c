"""Writes scores in the files that PyEER and bob.measure read."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import tracked
from bitface._support.paths import make_folder, private_file
from bitface.errors import InputError
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.report.files import file_stems
from bitface.evaluation.run import Run, runs_of

MAX_SCORES = 10**9
LINES_AT_ONCE = 2**16
FEWEST_PARTS = 20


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
        for kind, lines in _files(runs[name], tool).items():
            paths.append(private_file(folder / f"{stem}_{kind}.txt"))
            with paths[-1].open("w", encoding="ascii") as file:
                file.writelines(lines)
    return paths


def _files(run: Run, tool: str) -> dict[str, Iterator[str]]:
    """PyEER reads a score on each line. bob.measure reads 1 or -1 and a similarity."""
    bob, summary = tool == "bob", run.summary
    scores = (-1 if bob else run.sign) * summary.scores
    genuine = _lines("1 " if bob else "", scores, summary.genuine_counts)
    impostor = _lines("-1 " if bob else "", scores, summary.impostor_counts)
    return {"bob": chain(genuine, impostor)} if bob else {"genuine": genuine, "impostor": impostor}


def _lines(prefix: str, scores: NDArray[Any], counts: NDArray[Any]) -> Iterator[str]:
    used = np.flatnonzero(counts)
    parts = np.array_split(used, max(len(used) // LINES_AT_ONCE, FEWEST_PARTS))
    for part in tracked(parts, "Exporting scores"):
        for score, count in zip(scores[part].tolist(), counts[part].tolist(), strict=True):
            yield f"{prefix}{score!r}\n" * count
