"""Results side by side, compared with each other and with a reference system."""

import math
import numbers
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from bitface.errors import InputError
from bitface.evaluation.measurement import MAIN_METRICS, Measurement, Metric, title_for

ResultT = TypeVar("ResultT", bound=Measurement)

REFERENCE_NAME = "FaceRec"
REFERENCE_D_PRIME = 3.5

Reference = float | tuple[str, float] | None
Rows = list[tuple[str, list[Metric | None]]]


class Comparison(Mapping[str, ResultT]):
    """A mapping from names to results, with what every form of the report says about them."""

    def __init__(
        self,
        results: "ResultT | Mapping[str, ResultT] | Iterable[ResultT | Comparison[ResultT]]",
        reference: Reference = REFERENCE_D_PRIME,
    ) -> None:
        self.reference = named_reference(reference)
        self._results: dict[str, ResultT] = {}
        for name, result in _named(results):
            unique, repeats = name, 1
            while unique in self._results:
                repeats += 1
                unique = f"{name} ({repeats})"
            if unique != result.name:
                title = result.title if name == result.name else title_for(name)
                result = replace(result, name=unique, title=title + unique[len(name) :])
            self._results[unique] = result
        if not self._results:
            raise InputError("A report needs at least one result.")

    def __getitem__(self, name: str) -> ResultT:
        by_title = {result.title: result for result in self._results.values()}
        if (result := (by_title | self._results).get(name)) is None:
            raise KeyError(f"{name!r} is not in the report, which has {list(self._results)}")
        return result

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    @property
    def improvement_factor(self) -> float | None:
        """round(d′ of B − d′ of A, 2). None unless the report has results named A and B."""
        if not {"A", "B"} <= self._results.keys():
            return None
        gain = _d_prime(self["B"]) - _d_prime(self["A"])
        return None if math.isnan(gain) else round(gain, 2)

    def beats_reference(self, name: str) -> bool | None:
        """Whether a result has a higher d′ than the reference.

        Args:
            name: the result's name in this report.

        Returns:
            None if there is no reference. False also if genuine pairs score worse than impostors.

        Raises:
            KeyError: if the report has no result of that name.

        >>> bitface.evaluate(systems=["A"], reference=1.0).beats_reference("A")
        True
        """
        if self.reference is None:
            return None
        return _d_prime(self[name]) > self.reference[1] and not self[name].inverted

    @property
    def verdicts(self) -> list[str]:
        """Sentences that give the improvement factor and judge each result by the reference."""
        sentences = [self._verdict(name, *self.reference) for name in self if self.reference]
        if (gain := self.improvement_factor) is not None:
            sentences.insert(0, f"Improvement factor: IF = round(d′B − d′A, 2) = {gain:.2f}")
        return sentences

    @property
    def setups(self) -> list[tuple[str, str]]:
        """Headings with their text. If a line applies to only some results, it names them."""
        entries = self._shared({name: result.setup for name, result in self.items()})
        return [(heading + (who and f" ({who})"), words) for (heading, words), who in entries]

    @property
    def notes(self) -> list[str]:
        """The notes of all the results. If a note applies to only some results, it names them."""
        entries = self._shared({name: result.notes for name, result in self.items()})
        return [(who and f"{who}: ") + note for note, who in entries]

    def rows(self, *, full: bool) -> Rows:
        """The table: each metric's label, then its cell for each result."""
        columns = [result.metrics for result in self.values()]
        labels = {key: metric.label for column in columns for key, metric in column.items()}
        keys = [key for key in MAIN_METRICS if key in labels]
        keys += [key for key in labels if full and key not in MAIN_METRICS]
        return [(labels[key], [column.get(key) for column in columns]) for key in keys]

    def _verdict(self, name: str, reference: str, to_beat: float) -> str:
        title, d_prime = self[name].title, _d_prime(self[name])
        if self[name].inverted:
            return f"{title} does not beat {reference}: its genuine pairs score worse than others."
        if d_prime == to_beat:
            return f"{title} does not beat {reference}: both have a d′ of {to_beat:g}."
        verb, side = ("beats", "above") if d_prime > to_beat else ("does not beat", "below")
        overlap = f"its genuine and impostor scores overlap {'less' if side == 'above' else 'more'}"
        why = f"its d′ of {d_prime:.4f} is {side} {to_beat:g}, so {overlap}"
        return f"{title} {verb} {reference}: {why}."

    def _shared(self, entries: Mapping[str, Iterable[Any]]) -> list[tuple[Any, str]]:
        """Each distinct entry, with the titles of the results that have it unless all do."""
        owners: dict[Any, list[str]] = {}
        for name, own in entries.items():
            for entry in dict.fromkeys(own):
                owners.setdefault(entry, []).append(self[name].title)
        return [(e, "" if len(who) == len(self) else ", ".join(who)) for e, who in owners.items()]


def named_reference(reference: Any) -> tuple[str, float] | None:
    """The checked `reference=` argument."""
    match reference:
        case None:
            return None
        case numbers.Real() if 0 <= float(reference) < math.inf:
            return REFERENCE_NAME, float(reference)
        case (str(name), numbers.Real() as d_prime) if 0 <= float(d_prime) < math.inf:
            return name, float(d_prime)
    raise InputError(f"reference must be a d′ from 0, (name, d′) or None, not {reference!r}.")


def _named(results: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(results, Measurement):
        results = [results]
    pairs = results.items() if isinstance(results, Mapping) else ((None, one) for one in results)
    for name, entry in pairs:
        if isinstance(entry, Measurement):
            yield entry.name if name is None else str(name), entry
        elif isinstance(entry, Comparison):
            prefix = "" if name is None else f"{name} "
            yield from ((prefix + key, result) for key, result in entry.items())
        else:
            raise InputError(f"A report holds evaluation results, not a {type(entry).__name__}.")


def _d_prime(result: Measurement) -> float:
    return result.metrics["d_prime"].value or 0.0
