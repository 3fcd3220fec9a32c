"""What a report needs from each result: a name, metrics and notes."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from bitface._support.spreadsheets import CsvRows

Unit = Literal["count", "score", "index", "rate", "area"]

MAIN_METRICS = ("d_prime", "eer", "rank1", "accuracy")


@dataclass(frozen=True)
class Metric:
    """One cell of the report's table. `value` is None if there are too few scores to measure it."""

    label: str
    value: float | None
    unit: Unit = "rate"
    spread: float | None = None
    interval: tuple[float, float] | None = None

    def __str__(self) -> str:
        if self.value is None:
            return "-"
        text = format_number(self.value, self.unit)
        if self.spread:
            return f"{text} ± {format_number(self.spread, self.unit)}"
        return f"{text} [{self.interval[0]:.2f}, {self.interval[1]:.2f}]" if self.interval else text


def format_number(value: float, unit: Unit = "score") -> str:
    if unit == "score":
        if abs(value) < 1e9 and value == int(value):
            return str(int(value))
        return f"{value:.2f}" if 100 <= abs(value) < math.inf else f"{value:#.4g}"
    rate = ".4%" if 0 < value < 1e-4 else ".2%"
    return format(value, {"count": ",.0f", "index": ".4f", "rate": rate, "area": ".5f"}[unit])


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Measurement(ABC):
    """How one system did.

    `setup` has headings and their text, which say what was measured. `remarks` are sentences about
    the data and the system. `method` says how the system works.
    """

    name: str
    title: str = ""
    setup: tuple[tuple[str, str], ...]
    remarks: tuple[str, ...] = ()
    method: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", self.title or title_for(self.name))

    @property
    @abstractmethod
    def metrics(self) -> dict[str, Metric]:
        """Each row of the full report, under its key in the JSON: `value`, `spread`, `interval`."""

    @property
    @abstractmethod
    def inverted(self) -> bool:
        """Whether genuine pairs score worse than impostors on average. d′ does not show this."""

    @property
    @abstractmethod
    def notes(self) -> tuple[str, ...]:
        """Sentences that a reader of the metrics should know, such as which images had no face."""

    @abstractmethod
    def tables(self) -> dict[str, CsvRows]:
        """The rows of the CSV files that this kind of result adds to a saved report."""

    def __repr__(self) -> str:
        shown = (f"{key} {self.metrics[key]}" for key in MAIN_METRICS if key in self.metrics)
        return f"<{type(self).__name__} {self.title!r}: {', '.join(shown)}>"


def title_for(name: str) -> str:
    """How a result that the user named is shown."""
    return f"System_{name}" if name in ("A", "B") else name
