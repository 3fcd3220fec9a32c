"""Who a face is, and whether it is who it claims to be."""

import math
import numbers
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from bitface.errors import InputError
from bitface.gallery.batch import Batch
from bitface.gallery.calibration import Calibration
from bitface.gallery.neighbours import Ranking, crowd_around, nearest_people
from bitface.gallery.people import Label, Person
from bitface.gallery.roster import Roster, on_one_state
from bitface.gallery.rule import NEIGHBOURS, Fractions, Rule
from bitface.gallery.shipped import SHIPPED, junk_of
from bitface.gallery.state import State
from bitface.gallery.store import Store
from bitface.matching import nearest
from bitface.templates import Templates, valid_words

_PROBES_AT_ONCE = 2048
_SAME_PERSON_RATE = 1e-5  # Templates with no label are one person's if they match at this FMR.
_UNLABELLED_WIDTH = 32  # One person's may fill much of a ranking.


@dataclass(frozen=True)
class Candidate:
    """A person, by their nearest template. One that has no label is a person of its own."""

    label: Label | None
    distance: float
    id: int


@dataclass(frozen=True)
class Identification:
    """The nearest people, nearest first. False for a stranger, whose `label` is None."""

    label: Label | None
    accepted: bool
    threshold: float
    candidates: tuple[Candidate, ...]

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True)
class Verification:
    """A face against the nearest template of one person. False on a non-match."""

    label: Label
    accepted: bool
    distance: float
    threshold: float

    def __bool__(self) -> bool:
        return self.accepted


def identify(
    store: Store, batch: Batch, k: int, fpir: float, threshold: float | None
) -> list[Identification]:
    if not isinstance(k, numbers.Integral) or k < 1:
        raise InputError(f"k must be a whole number, 1 or more, not {k!r}.")
    answers = []
    for start in range(0, len(batch.templates), _PROBES_AT_ONCE):
        rows = slice(start, start + _PROBES_AT_ONCE)
        quality = None if batch.quality is None else batch.quality[rows]
        question = _Question(batch.templates[rows], quality, fpir, threshold)
        answers += on_one_state(store, partial(question.identify, k=int(k)))
    return answers


def verify(
    store: Store, batch: Batch, person: Person, fmr: float, threshold: float | None
) -> Verification:
    question = _Question(batch.templates, batch.quality, fmr, threshold)
    return on_one_state(store, partial(question.verify, person=person))


def rule_of(state: State, masked: bool) -> Rule | None:
    """For pairs with or without masks. The user's own calibration of that kind comes first."""
    plain, with_masks = (state.calibrations.get(calibration_kind(kind)) for kind in (False, True))
    calibration = Calibration(**plain) if plain else SHIPPED.get((state.system, state.framing))
    junk = junk_of(state.system)
    if with_masks and (masked or calibration is None):
        return Rule(Calibration(**with_masks), junk, with_masks=True)
    return None if calibration is None else Rule(calibration, junk)


def calibration_of(state: State, masked: bool) -> Calibration | None:
    rule = rule_of(state, masked)
    return None if rule is None else rule.calibration


def calibration_kind(masked: bool) -> str:
    return "masked" if masked else "plain"


def checked_threshold(threshold: float, n_bits: int) -> float:
    """A user's threshold, in bits or below 1 as a fraction, as a fraction."""
    if not isinstance(threshold, numbers.Real) or not 0 <= threshold < math.inf:
        raise InputError(
            f"threshold is a number of bits, or below 1 a fraction of them, not {threshold!r}."
        )
    fraction = float(threshold if threshold < 1 else threshold / n_bits)
    if fraction >= 0.5:
        raise InputError(
            f"threshold={threshold!r} is half of the {n_bits:,} bits or more. Strangers differ in "
            "about half, so it would accept them. It bounds a distance, not a similarity: give a "
            "lower one, or leave it out."
        )
    return fraction


@dataclass(frozen=True)
class _Question:
    """Probes, and either the rate to aim for or the `given` threshold."""

    probes: Templates
    quality: NDArray[np.float32] | None
    rate: float
    given: float | None

    def identify(self, roster: Roster, k: int) -> list[Identification]:
        snapshot, probes = roster.snapshot, self.probes
        fixed = self._before_search(snapshot.state, max(len(snapshot), 1))
        if not len(snapshot):
            roster.refuse_damaged_first(probes, np.full(len(probes), np.inf))
            (limit,) = self._in_units(np.array([fixed]), snapshot.state)
            return [Identification(None, False, limit, ())] * len(probes)
        width = k if self.given is not None else max(k, _width(roster))
        ranking = nearest_people(probes, roster, min(width, len(snapshot)))
        roster.refuse_damaged_first(probes, ranking.distances[:, 0])
        fractions = np.full(len(probes), fixed)
        if self.given is None:
            fractions = self._thresholds_of_firsts(roster, ranking, fixed)
        limits = self._in_units(fractions, snapshot.state)
        answers = []
        for found, limit in zip(self._candidates(roster, ranking[:, :k]), limits, strict=True):
            accepted = found[0].distance <= limit
            label = found[0].label if accepted else None
            answers.append(Identification(label, accepted, limit, found))
        return answers

    def verify(self, roster: Roster, person: Person) -> Verification:
        snapshot, probe = roster.snapshot, self.probes
        rows = roster.all_rows_of(owner := roster.number(person))
        fractions = np.array([self._before_search(snapshot.state, len(rows))])
        distances, places = nearest(probe, roster.templates[rows], 1)
        if self.given is None:
            best = Ranking(distances, rows[places], np.array([[owner]]))
            pair = Templates.concatenate([probe, roster.templates[best.rows[0]]])
            # A rate for one comparison needs no more than a sample of a large gallery.
            cohort, n_people = roster.census.cohort, roster.census.cohort_people
            around = nearest_people(pair, roster, _width(roster), cohort)
            around = around.as_fractions(pair, roster.templates)
            n_people += not np.isin(rows[0], cohort)
            fractions = self._thresholds(
                roster, best, (around[:1], around[1:]), len(rows), n_people
            )
        distance, (limit,) = distances.item(), self._in_units(fractions, snapshot.state)
        return Verification(person.label, distance <= limit, distance, limit)

    def _before_search(self, state: State, comparisons: int) -> float:
        """The given threshold, or the loosest that the rule may set. Bad questions fail here."""
        if self.given is not None:
            return checked_threshold(self.given, self.probes.n_bits)
        rules = [rule_of(state, masked) for masked in {self.probes.mask is not None, state.masked}]
        if not all(rules):
            raise InputError(
                "This gallery has no calibration, so it cannot tell how near is near enough. "
                "Pass threshold= (--threshold), or call calibrate(faces) (bitface calibrate) on "
                "people whom the system was not fitted on."
            )
        return max(rule.calibration.fraction(self.rate, comparisons) for rule in rules if rule)

    def _thresholds_of_firsts(self, roster: Roster, ranking: Ranking, loosest: float) -> Fractions:
        around = ranking.as_fractions(self.probes, roster.templates).best(_width(roster))
        # A probe that fails with no margin is spared the second search: its own neighbours serve.
        hopeful = around.distances[:, 0] <= loosest + 1e-6
        theirs = around[np.arange(len(self.probes))]
        if hopeful.any():
            rows, places = np.unique(around.rows[hopeful, 0], return_inverse=True)
            references = roster.templates[rows]
            found = nearest_people(references, roster, _width(roster))
            theirs[hopeful] = found.as_fractions(references, references)[places]
        sizes = len(roster.snapshot), roster.census.n_people
        return self._thresholds(roster, around, (around, theirs), *sizes)

    def _thresholds(
        self,
        roster: Roster,
        best: Ranking,
        rankings: tuple[Ranking, Ranking],
        comparisons: int,
        n_people: int,
    ) -> Fractions:
        """For each probe against the first row of `best`. `rankings` are those of the two."""
        references = roster.templates[best.rows[:, 0]]
        hides = (references.mask_words() != valid_words(references.n_bits)).any(axis=1)
        masked, fractions = hides | (self.probes.mask is not None), np.empty(len(references))
        for kind in set(masked.tolist()):
            rule, pairs = rule_of(roster.snapshot.state, kind), masked == kind
            assert rule is not None
            crowd = crowd_around(
                references[pairs],
                best.owners[pairs, 0],
                (rankings[0][pairs], rankings[1][pairs]),
                roster,
                n_people,
                rule.calibration.fraction(_SAME_PERSON_RATE),
            )
            quality = None if self.quality is None else self.quality[pairs]
            fractions[pairs] = rule.thresholds(
                self.probes[pairs], references[pairs], self.rate, comparisons, crowd, quality
            )
        return fractions

    def _candidates(self, roster: Roster, ranking: Ranking) -> list[tuple[Candidate, ...]]:
        somebody = ranking.distances < np.inf
        roster.owners(ranking.rows[somebody])  # Reads the labels of people who were searched apart.
        unit = float if self._masked(roster.snapshot.state) else int

        def candidate(distance: float, row: int) -> Candidate:
            person = roster.label_of[row]
            return Candidate(person.label if person else None, unit(distance), row)

        counts = somebody.sum(axis=1).tolist()
        rows = zip(ranking.distances.tolist(), ranking.rows.tolist(), counts, strict=True)
        return [tuple(map(candidate, distances[:n], ids)) for distances, ids, n in rows]

    def _in_units(self, fractions: Fractions, state: State) -> list[float]:
        """As the distances are: bits, or with masks float32 fractions."""
        if self._masked(state):
            return fractions.astype(np.float32).tolist()
        return np.floor(fractions * self.probes.n_bits + 1e-6).astype(np.int64).tolist()

    def _masked(self, state: State) -> bool:
        return state.masked or self.probes.mask is not None


def _width(roster: Roster) -> int:
    """How many people a ranking needs to show the neighbours of its first."""
    return _UNLABELLED_WIDTH if roster.census.n_unlabelled else NEIGHBOURS + 1
