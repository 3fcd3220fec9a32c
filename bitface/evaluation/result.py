"""What the protocols return: runs that print, save and display as a report of one column."""

from pathlib import Path
from typing import Self

from bitface._support.paths import PathLike
from bitface.evaluation.measurement import Measurement
from bitface.evaluation.report import Report
from bitface.evaluation.runs import PairsRun, RepeatedRuns, Run


class _Reportable(Measurement):
    def save(self, folder: PathLike, *, pictures: bool = True) -> Path:
        """As `Report.save`: the page and tables go in `folder`, with or without `pictures`.

        >>> bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9]).save("results").name
        'report.html'
        """
        return self._alone().save(folder, pictures=pictures)

    def export(self, folder: PathLike, tool: str) -> list[Path]:
        """As `Report.export`: the files that `tool` reads go in `folder`.

        >>> result = bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9])
        >>> len(result.export("scores", "pyeer"))
        2
        """
        return self._alone().export(folder, tool)

    def __str__(self) -> str:
        return str(self._alone())

    def _repr_html_(self) -> str:
        return self._alone()._repr_html_()

    def _alone(self) -> Report[Self]:
        return Report([self], reference=None)


class Result(Run, _Reportable):
    """One system's scores on one protocol, and every metric read from them.

    Rates are fractions. Scores are in the matcher's own units. A metric that needs a search is
    None for lists of scores. `scores` is the `(n_probes, n_gallery)` matrix, where one was kept.
    `strangers` has the scores of held-out people, if the system learned from the gallery's.

    >>> result = bitface.evaluate(systems=["A"])["A"]
    >>> result.scores.shape, result.genuine.count, result.genuine.mean < result.impostor.mean
    ((90, 18), 90, True)
    """


class PairsResult(PairsRun, Result):
    """A `Result` that also has an item for each pair of a list, in the list's order.

    `names` has both images' names, and `same` says whether the pair is genuine. Where no face was
    found, its item in `distances` is infinite. `thresholds` has an item for each of the `folds`.

    >>> faces = bitface.sample_faces()
    >>> pairs = [(faces.names[n], faces.names[n + on]) for n in range(0, 60, 6) for on in (1, 6)]
    >>> result = bitface.evaluate_pairs(faces, pairs, "A")
    >>> result.names[0], bool(result.same[0])
    (('s1/1.pgm', 's1/2.pgm'), True)
    """


class SplitsResult(RepeatedRuns, _Reportable):
    """A `Result` for each split in `runs`, and the mean of each metric.

    It has `d_prime`, `eer`, `rank1`, `accuracy`, `figures`, `save` and `export` as a Result does.

    >>> result = bitface.evaluate_splits(systems=["A"], per_subject=1, repeats=3)["A"]
    >>> result.eer <= max(run.eer for run in result.runs)
    True
    """

    runs: tuple[Result, ...]
