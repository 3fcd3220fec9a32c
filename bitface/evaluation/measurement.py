"""What a report needs from each of its columns: a name, metrics and notes."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

Unit = Literal["count", "score", "index", "rate", "area"]


@dataclass(frozen=True)
class Metric:
    """One cell of the report's table. `value` is None where the data cannot resolve it."""

    label: str
    value: float | None
    unit: Unit
    spread: float | None = None
    interval: tuple[float, float] | None = None

    def __str__(self) -> str:
        if self.value is None:
            return "-"
        text = format_number(self.value, self.unit)
        if self.spread:
            return f"{text} ± {format_number(self.spread, self.unit)}"
        if self.interval:
            return f"{text} [{self.interval[0]:.2f}, {self.interval[1]:.2f}]"
        return text


def format_number(value: float, unit: Unit) -> str:
    if unit == "score":
        if abs(value) < 1e9 and value == int(value):
            return str(int(value))
        return f"{value:.2f}" if 100 <= abs(value) < math.inf else f"{value:#.4g}"
    if unit == "rate" and 0 < value < 1e-4:
        return f"{value:.4%}"
    return format(value, {"count": ",.0f", "index": ".4f", "rate": ".2%", "area": ".5f"}[unit])


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Measurement(ABC):
    """How one system did.

    `setup` has headings and their text, which say what was measured. `remarks` are sentences about
    that data, and `system_notes` about the system. `method` says how the system works.
    """

    name: str
    title: str
    setup: tuple[tuple[str, str], ...]
    remarks: tuple[str, ...] = ()
    system_notes: tuple[str, ...] = ()
    method: str = ""

    @property
    @abstractmethod
    def figures(self) -> dict[str, Metric]:
        """The rows of the report's table, under the names that they have in JSON."""

    @property
    @abstractmethod
    def inverted(self) -> bool:
        """Whether genuine pairs score worse than impostors on average, which d′ hides."""

    @property
    def notes(self) -> tuple[str, ...]:
        """Everything that a reader of the metrics should know."""
        return self.remarks + self.system_notes

    def __repr__(self) -> str:
        keys = ("d_prime", "eer", "rank1", "accuracy")
        shown = (f"{key} {self.figures[key]}" for key in keys if key in self.figures)
        return f"<{type(self).__name__} {self.title!r}: {', '.join(shown)}>"


def title_for(name: str) -> str:
    """How a result that the user named is shown."""
    return f"System_{name}" if name in ("A", "B") else name
