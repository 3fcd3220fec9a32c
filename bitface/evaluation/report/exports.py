"""Writes scores in the files that PyEER and bob.measure read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import progress
from bitface._support.paths import make_folder, private_file
from bitface.errors import InputError
from bitface.evaluation.report.comparison import Comparison
from bitface.evaluation.report.files import file_stems
from bitface.evaluation.runs import RepeatedRuns, Run

MAX_SCORES = 10**9
LINES_AT_ONCE = 2**16
FEWEST_PARTS = 20


def export_scores(report: Comparison[Any], folder: Path, tool: str) -> list[Path]:
    if tool not in ("pyeer", "bob"):
        raise InputError(f"Scores export for 'pyeer' or 'bob', not for {tool!r}.")
    results: dict[str, Run] = {}
    for name, result in report.items():
        if isinstance(result, RepeatedRuns):
            results |= {f"{name} split {n}": run for n, run in enumerate(result.runs)}
        else:
            results[name] = result
    for result in results.values():
        if (count := result.genuine.count + result.impostor.count) > MAX_SCORES:
            raise InputError(
                f"{result.title} has {count:,} scores, and at most {MAX_SCORES:,} export. "
                "Read their counts from its .summary, or evaluate fewer."
            )
    make_folder(folder)
    paths = []
    for name, stem in file_stems(results).items():
        for file_name, lines in (_pyeer if tool == "pyeer" else _bob)(results[name], stem).items():
            paths.append(private_file(folder / file_name))
            with paths[-1].open("w", encoding="ascii") as file:
                file.writelines(lines)
    return paths


def _pyeer(result: Run, stem: str) -> dict[str, Iterator[str]]:
    """A score a line, in the matcher's own direction: PyEER takes distances with -ds."""
    scores = result.sign * result.summary.scores
    return {
        f"{stem}_genuine.txt": _lines("", scores, result.summary.genuine_counts),
        f"{stem}_impostor.txt": _lines("", scores, result.summary.impostor_counts),
    }


def _bob(result: Run, stem: str) -> dict[str, Iterator[str]]:
    """1 or -1 and a score on each line. bob.measure knows only similarities."""

    def lines() -> Iterator[str]:
        yield from _lines("1 ", -result.summary.scores, result.summary.genuine_counts)
        yield from _lines("-1 ", -result.summary.scores, result.summary.impostor_counts)

    return {f"{stem}_bob.txt": lines()}


def _lines(prefix: str, scores: NDArray[Any], counts: NDArray[Any]) -> Iterator[str]:
    used = np.flatnonzero(counts)
    with progress("Exporting scores", len(used)) as advance:
        for part in np.array_split(used, max(len(used) // LINES_AT_ONCE, FEWEST_PARTS)):
            for score, count in zip(scores[part].tolist(), counts[part].tolist(), strict=True):
                yield f"{prefix}{score!r}\n" * count
            advance(len(part))
