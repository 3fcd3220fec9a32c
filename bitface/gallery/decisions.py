"""Who a face is, and whether it is who it claims to be."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.gallery.batch import Among, Batch, checked_people
from bitface.gallery.cohort import cohort_scores
from bitface.gallery.people import EnrolledPeople, with_enrolled_people
from bitface.gallery.pooling import pooling_gains
from bitface.gallery.ranking import Ranking, nearest_people
from bitface.gallery.search import NearestRows, nearest_rows
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, State
from bitface.gallery.storage.snapshot import hides_bits
from bitface.gallery.thresholds import NEIGHBOURS, Fractions, checked_threshold, rule_of
from bitface.matching import nearest
from bitface.templates import Templates

_PROBES_AT_ONCE = 2048
_SAME_PERSON_RATE = 1e-5  # Templates with no label are one person's if they match at this FMR.
_UNLABELLED_WIDTH = 32  # One person's may fill much of a ranking.


@dataclass(frozen=True)
class Candidate:
    """A person, by their nearest template. One that has no label is a person of its own.

    It has the person's `label`, and that template's `distance` and `id`.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
    >>> gallery.identify(np.uint8([1]), threshold=2).candidates[1]
    Candidate(label='bob', distance=7, id=1)
    """

    label: Label | None
    distance: float
    id: int


@dataclass(frozen=True)
class Identification:
    """The nearest people, nearest first. False for a stranger, whose `label` is None.

    `accepted` says whether the first of the `candidates` lies within `threshold`.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
    >>> answer = gallery.identify(np.uint8([7]), threshold=2)
    >>> bool(answer), answer.label, answer.candidates[0].label
    (False, None, 'ann')
    """

    label: Label | None
    accepted: bool
    threshold: float
    candidates: tuple[Candidate, ...]

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True)
class Verification:
    """A face against the nearest template of one person. False on a non-match.

    `accepted` says whether `distance` lies within `threshold`. `label` is the person asked about.

    >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
    >>> ids = gallery.add(np.uint8([0]), "ann")
    >>> answer = gallery.verify(np.uint8([7]), "ann", threshold=2)
    >>> bool(answer), answer.distance
    (False, 3)
    """

    label: Label | None
    accepted: bool
    distance: float
    threshold: float

    def __bool__(self) -> bool:
        return self.accepted


def identify(
    storage: GalleryStorage,
    batch: Batch,
    k: int,
    fpir: float,
    threshold: float | None,
    among: Among = None,
    search: NearestRows = nearest_rows,
) -> list[Identification]:
    check_whole("k", k)
    chosen = None if among is None else checked_people(among)
    answers = []
    for start in range(0, len(batch.templates), _PROBES_AT_ONCE):
        rows = slice(start, start + _PROBES_AT_ONCE)
        quality = None if batch.quality is None else batch.quality[rows]
        query = Query(batch.templates[rows], quality, fpir, threshold)
        work = partial(query.identify, k=int(k), among=chosen)
        answers += with_enrolled_people(storage, work, search)
    return answers


def verify(
    storage: GalleryStorage, batch: Batch, person: Person, fmr: float, threshold: float | None
) -> Verification:
    query = Query(batch.templates, batch.quality, fmr, threshold)
    return with_enrolled_people(storage, partial(query.verify, person=person))


@dataclass(frozen=True)
class Query:
    """Probes, and either the rate to aim for or the `given` threshold."""

    probes: Templates
    quality: NDArray[np.float32] | None
    rate: float
    given: float | None

    def identify(
        self, people: EnrolledPeople, k: int, among: list[Person] | None
    ) -> list[Identification]:
        snapshot, probes = people.snapshot, self.probes
        rows = None if among is None else people.all_rows_of(among)
        comparisons = len(snapshot if rows is None else rows)
        fixed = self.loosest_threshold(snapshot.state, max(comparisons, 1))
        if not comparisons:
            if rows is None:
                people.refuse_damaged_first(probes, np.full(len(probes), np.inf))
            (limit,) = self._in_units(np.array([fixed]), snapshot.state)
            return [Identification(None, False, limit, ())] * len(probes)
        width = k if self.given is not None or rows is not None else max(k, neighbour_width(people))
        ranking = nearest_people(probes, people, min(width, comparisons), rows)
        if rows is None:
            people.refuse_damaged_first(probes, ranking.distances[:, 0])
        if self.given is not None:
            fractions = np.full(len(probes), fixed)
        elif rows is None:
            fractions = self._thresholds_of_firsts(people, ranking, fixed)
        else:
            fractions = self._thresholds_among(people, ranking, rows)
        limits = self._in_units(fractions, snapshot.state)
        answers = []
        for found, limit in zip(self._candidates(people, ranking[:, :k]), limits, strict=True):
            accepted = found[0].distance <= limit
            label = found[0].label if accepted else None
            answers.append(Identification(label, accepted, limit, found))
        return answers

    def verify(self, people: EnrolledPeople, person: Person) -> Verification:
        snapshot, probe = people.snapshot, self.probes
        rows = people.all_rows_of([person])
        fractions = np.array([self.loosest_threshold(snapshot.state, len(rows))])
        distances, places = nearest(probe, people.templates[rows], 1)
        if self.given is None:
            best = Ranking(distances, rows[places], np.array([[people.number(person)]]))
            fractions = self._thresholds_among(people, best, rows)
        distance, (limit,) = distances.item(), self._in_units(fractions, snapshot.state)
        return Verification(person.label, distance <= limit, distance, limit)

    def loosest_threshold(self, state: State, comparisons: int) -> float:
        """The given threshold, or the loosest that the rule may set. Bad queries fail here."""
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

    def _thresholds_of_firsts(
        self, people: EnrolledPeople, ranking: Ranking, loosest: float
    ) -> Fractions:
        around = ranking.as_fractions(self.probes, people.templates).best(neighbour_width(people))
        # A probe that fails with no margin is spared the second search: its own neighbours serve.
        gains = self._pooling_gains(people, ranking)
        hopeful = around.distances[:, 0] <= loosest + gains + 1e-6
        theirs = around[np.arange(len(self.probes))]
        if hopeful.any():
            rows, places = np.unique(around.rows[hopeful, 0], return_inverse=True)
            references = people.templates[rows]
            found = nearest_people(references, people, neighbour_width(people))
            theirs[hopeful] = found.as_fractions(references, references)[places]
        sizes = len(people.snapshot), people.cohort.n_people
        return np.maximum(self.thresholds(people, around, (around, theirs), *sizes) + gains, 0)

    def _thresholds_among(self, people: EnrolledPeople, best: Ranking, rows: Ids) -> Fractions:
        """A rate for a few comparisons needs no more than a sample of a large gallery."""
        both = Templates.concatenate([self.probes, people.templates[best.rows[:, 0]]])
        cohort, n_people = people.cohort.rows, people.cohort.n_sampled
        if len(others := np.setdiff1d(rows, cohort, assume_unique=True)):
            cohort = np.union1d(cohort, others)
            n_people += len(np.unique(people.snapshot.label_hashes[others]))
        around = nearest_people(both, people, neighbour_width(people), cohort)
        around, half = around.as_fractions(both, people.templates), len(self.probes)
        alone = self.thresholds(people, best, (around[:half], around[half:]), len(rows), n_people)
        return np.maximum(alone + self._pooling_gains(people, best), 0) if len(rows) > 1 else alone

    def _pooling_gains(self, people: EnrolledPeople, best: Ranking) -> Fractions:
        """These move the threshold, so that a distance stays that of a template."""
        state = people.snapshot.state
        rule = rule_of(state, self._masked(state))
        assert rule is not None
        return pooling_gains(self.probes, best, people, rule.calibration)

    def thresholds(
        self,
        people: EnrolledPeople,
        best: Ranking,
        rankings: tuple[Ranking, Ranking],
        comparisons: int,
        n_people: int,
    ) -> Fractions:
        """For each probe against the first row of `best`. `rankings` are those of the two."""
        references = people.templates[best.rows[:, 0]]
        masked = hides_bits(references) | (self.probes.mask is not None)
        fractions = np.empty(len(references))
        for kind in set(masked.tolist()):
            rule, pairs = rule_of(people.snapshot.state, kind), masked == kind
            assert rule is not None
            scores = cohort_scores(
                references[pairs],
                best.owners[pairs, 0],
                (rankings[0][pairs], rankings[1][pairs]),
                people,
                n_people,
                rule.calibration.fraction(_SAME_PERSON_RATE),
            )
            quality = None if self.quality is None else self.quality[pairs]
            fractions[pairs] = rule.thresholds(
                self.probes[pairs], references[pairs], self.rate, comparisons, scores, quality
            )
        return fractions

    def _candidates(self, people: EnrolledPeople, ranking: Ranking) -> list[tuple[Candidate, ...]]:
        somebody = ranking.distances < np.inf
        people.owners(ranking.rows[somebody])  # Reads the labels of people who were searched apart.
        unit = float if self._masked(people.snapshot.state) else int

        def candidate(distance: float, row: int) -> Candidate:
            person = people.label_of[row]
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


def neighbour_width(people: EnrolledPeople) -> int:
    """How many people a ranking needs to show the neighbours of its first."""
    return _UNLABELLED_WIDTH if people.cohort.n_unlabelled else NEIGHBOURS + 1
