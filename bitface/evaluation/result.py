"""What the protocols return: runs that print, save and display as a report of one column."""

from pathlib import Path
from typing import Self

from bitface.evaluation.measurement import Measurement
from bitface.evaluation.report import Report
from bitface.evaluation.runs import PairsRun, RepeatedRuns, Run
from bitface.paths import PathLike


class _Reportable(Measurement):
    def save(self, folder: PathLike, *, pictures: bool = True) -> Path:
        """As `Report.save`."""
        return self._alone().save(folder, pictures=pictures)

    def export(self, folder: PathLike, tool: str) -> list[Path]:
        """As `Report.export`."""
        return self._alone().export(folder, tool)

    def __str__(self) -> str:
        return str(self._alone())

    def _repr_html_(self) -> str:
        return self._alone()._repr_html_()

    def _alone(self) -> Report[Self]:
        return Report([self], reference=None)


class Result(Run, _Reportable):
    """One system's scores on one protocol, and every metric read from them."""


class PairsResult(PairsRun, Result):
    """A result that also has an item for each pair of a list."""


class SplitsResult(RepeatedRuns, _Reportable):
    """A result for each split, and the mean of each metric."""

    runs: tuple[Result, ...]
