"""Who a face is."""

import itertools
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import slices
from bitface._support.checks import check_whole
from bitface.decisions import thresholds
from bitface.decisions.answers import Identification, candidates
from bitface.decisions.pooling import MOST_POOLED, NO_ROW, pooled_distances, pooling_gains
from bitface.decisions.thresholds import NEIGHBOURS, CohortScores, Fractions, ThresholdRule
from bitface.errors import InputError
from bitface.gallery.batch import Among, Batch, checked_people
from bitface.gallery.search.people import EnrolledPeople, collector_paused, with_enrolled_people
from bitface.gallery.search.ranking import Ranking, nearest_people, places_in_groups
from bitface.gallery.search.searcher import Scan, scan_here
from bitface.gallery.storage import GalleryStorage, Ids, Person
from bitface.gallery.storage.snapshot import hides_bits
from bitface.gallery.thresholds import rule_of
from bitface.templates import Templates

# Probes in one batch share the reading of labels, and the search around each candidate.
_PROBES_AT_ONCE = 16_384
# A match that passes by this many spreads skips the search around its candidate. That search never
# moved a measured threshold so far.
_CLEAR_PASS = 2
_SAME_PERSON_RATE = 1e-5  # Templates with no label are one person's if they match at this FMR.
_UNLABELLED_WIDTH = 32  # One person's templates with no label may fill much of a ranking.


def identify(
    storage: GalleryStorage,
    batch: Batch,
    k: int,
    fpir: float,
    threshold: float | None,
    among: Among = None,
    scan: Scan = scan_here,
) -> list[Identification]:
    check_whole("k", k)
    chosen = None if among is None else checked_people(among)

    def work(rows: slice, people: EnrolledPeople) -> list[Identification]:
        quality = None if batch.quality is None else batch.quality[rows]
        query = Query(people, batch.templates[rows], quality, fpir, threshold)
        return query.identify(int(k), chosen)

    answers = []
    for rows in slices(len(batch.templates), _PROBES_AT_ONCE):
        answers += with_enrolled_people(storage, partial(work, rows), scan)
    return answers


@dataclass(frozen=True)
class Query:
    """Probes against the enrolled people, with the rate to aim for or a `given` threshold."""

    people: EnrolledPeople
    probes: Templates
    quality: NDArray[np.float32] | None
    rate: float
    given: float | None

    def identify(self, k: int, among: list[Person] | None) -> list[Identification]:
        people, probes = self.people, self.probes
        rows = None if among is None else people.all_rows_of(among)
        comparisons = len(people.snapshot if rows is None else rows)
        loosest = self.loosest_threshold(comparisons)
        fractions = np.full(len(probes), loosest)
        if not comparisons:
            if rows is None:
                people.refuse_damaged_first(probes, np.full(len(probes), np.inf))
            limits = thresholds.as_distances(fractions, probes.n_bits, self._masked)
            return [Identification(None, False, limit, ()) for limit in limits]
        least = self.width if self.given is None and rows is None else 1
        ranking = nearest_people(probes, people, max(min(k, comparisons), least), rows)
        if rows is None:
            people.refuse_damaged_first(probes, ranking.distances[:, 0])
        if self.given is None:
            fractions = self._thresholds_of_firsts(ranking, rows, loosest)
        return self._answers(ranking[:, :k], fractions)

    @property
    def width(self) -> int:
        """How many people a ranking needs, to show the neighbours of its first."""
        return _UNLABELLED_WIDTH if self.people.cohort.n_unlabelled else NEIGHBOURS + 1

    def loosest_threshold(self, comparisons: int) -> float:
        """The given threshold, or the loosest that the rule may set. Bad queries fail here."""
        if self.given is not None:
            return thresholds.checked_threshold(self.given, self.probes.n_bits)
        kinds = {self.probes.mask is not None, self.people.snapshot.state.masked}
        return max(self._rule(kind).calibration.fraction(self.rate, comparisons) for kind in kinds)

    def _rule(self, masked: bool) -> ThresholdRule:
        if rule := rule_of(self.people.snapshot.state, masked):
            return rule
        raise InputError(
            "This gallery has no calibration, so it has no default threshold. Pass threshold= "
            "(--threshold), or call calibrate(faces) (bitface calibrate) on people whom the "
            "system was not fitted on."
        )

    def _thresholds_of_firsts(self, best: Ranking, among: Ids | None, loosest: float) -> Fractions:
        """For each probe's nearest person. Unless `among` has rows, `best` shows the neighbours."""
        people, hashes = self.people, self.people.snapshot.label_hashes
        around, scope, comparisons = best, None, len(people.snapshot)
        n_people = n_compared = people.cohort.n_people
        if among is not None:  # A few comparisons need no more than a sample of a large gallery.
            unsampled = np.setdiff1d(among, people.cohort.rows, assume_unique=True)
            scope, comparisons = np.sort(np.r_[people.cohort.rows, unsampled]), len(among)
            n_people = people.cohort.n_sampled + len(np.unique(hashes[unsampled]))
            n_compared = len(np.unique(hashes[among]))
            around = nearest_people(self.probes, people, self.width, scope)
        around = around[:, : self.width].as_fractions(self.probes, people.templates)
        gains = self._pooling_gains(best, n_compared, comparisons)
        limits = self.thresholds(best, around, around, comparisons, n_people) + gains
        # Only a close call needs a second search, for the neighbours of the candidate.
        distances = thresholds.as_fractions(best.distances[:, 0], self.probes, people.templates)
        clear = limits - _CLEAR_PASS * self._rule(self._masked).calibration.spread
        if (close := (clear < distances) & (distances <= loosest + gains + 1e-6)).any():
            rows, places = np.unique(best.rows[close, 0], return_inverse=True)
            references = people.templates[rows]
            theirs = nearest_people(references, people, self.width, scope)
            theirs = theirs.as_fractions(references, references)[places]
            quality = None if self.quality is None else self.quality[close]
            query = replace(self, probes=self.probes[close], quality=quality)
            alone = query.thresholds(best[close], around[close], theirs, comparisons, n_people)
            limits[close] = alone + gains[close]
        return np.maximum(limits, 0)

    def thresholds(
        self,
        best: Ranking,
        around_probes: Ranking,
        around_best: Ranking,
        comparisons: int,
        n_people: int,
    ) -> Fractions:
        """For each probe against its first row in `best`. The other rankings are in fractions."""
        references = self.people.templates[best.rows[:, 0]]
        masked = hides_bits(references) | (self.probes.mask is not None)
        fractions = np.empty(len(references))
        for kind in set(masked.tolist()):
            rule = self._rule(kind)
            same_person = rule.calibration.fraction(_SAME_PERSON_RATE)
            first, second = (
                self._distances_of_others(around, best, same_person)
                for around in (around_probes, around_best)
            )
            cohort = CohortScores(first, second, n_people - 1)
            every = rule.thresholds(
                self.probes, references, self.rate, comparisons, cohort, self.quality
            )
            np.copyto(fractions, every, where=masked == kind)
        return fractions

    def _distances_of_others(self, around: Ranking, best: Ranking, same_person: float) -> Fractions:
        """An unlabelled template within `same_person` of the best row counts as that person's."""
        own = around.owners == best.owners[:, :1]
        alike = (around.owners < 0) & ~own & (around.distances < np.inf)
        if alike.any():
            templates = self.people.templates
            pairs = templates[best.rows[alike.nonzero()[0], 0]], templates[around.rows[alike]]
            alike[alike.nonzero()] = thresholds.paired_fractions(*pairs) <= same_person
        return np.sort(np.where(own | alike, np.inf, around.distances))

    def _pooling_gains(self, best: Ranking, n_people: int, comparisons: int) -> Fractions:
        """Pooling moves the threshold and not the distance, which is always a real template's."""
        people, gains = self.people, np.zeros(len(self.probes))
        if n_people == comparisons <= people.cohort.n_sampled:  # Everyone has one template.
            return gains
        owners, pools = _pools(people, best.rows[best.owners[:, 0] >= 0, 0])
        if len(several := np.flatnonzero(np.isin(best.owners[:, 0], owners))):
            pair = self.probes[several], people.templates[best.rows[several, 0]]
            which = np.searchsorted(owners, best.owners[several, 0])
            calibration = self._rule(self._masked).calibration
            pooled = pooled_distances(
                pair[0],
                people.templates,
                pools,
                which,
                calibration.centre,
                thresholds.overlaps(*pair),
            )
            nearer_by = thresholds.paired_fractions(*pair) - pooled
            gains[several] = pooling_gains(nearer_by, calibration, self.rate, n_people, comparisons)
        return gains

    def _answers(self, ranking: Ranking, fractions: Fractions) -> list[Identification]:
        limits = thresholds.as_distances(fractions, self.probes.n_bits, self._masked)
        somebody = ranking.distances < np.inf
        rows, distances = ranking.rows[somebody], ranking.distances[somebody]
        self.people.owners(rows)  # Reads the labels of people who were searched apart.
        distances = distances if self._masked else distances.astype(np.int64)
        ids = self.people.snapshot.ids_at(rows).tolist()
        labels, answers = map(self.people.label_of.get, rows.tolist()), []
        with collector_paused():
            every = iter(candidates(len(ids), labels, distances.tolist(), ids))
            for count, limit in zip(somebody.sum(axis=1).tolist(), limits, strict=True):
                found = tuple(itertools.islice(every, count))
                accepted = found[0].distance <= limit
                label = found[0].label if accepted else None
                answers.append(Identification(label, accepted, limit, found))
        return answers

    @property
    def _masked(self) -> bool:
        return self.people.snapshot.state.masked or self.probes.mask is not None


def _pools(people: EnrolledPeople, rows: Ids) -> tuple[Ids, Ids]:
    """The owners of `rows` who have several templates, ascending, and padded rows for each.

    Of more than `MOST_POOLED`, the codes pick some, so that the order of enrolment does not.
    """
    hashes = people.snapshot.label_hashes
    rows = people.snapshot.rows_with_hashes(np.unique(hashes[rows]))
    rows = rows[np.argsort(people.templates.words[rows, 0], kind="stable")]
    rows = rows[places_in_groups(hashes[rows].astype(np.int64)) < MOST_POOLED]
    theirs = people.owners(rows)
    places = places_in_groups(theirs)
    owners = np.unique(theirs[places == 1])
    kept = np.isin(theirs, owners)
    pools = np.full((len(owners), places.max(initial=0) + 1), NO_ROW)
    pools[np.searchsorted(owners, theirs[kept]), places[kept]] = rows[kept]
    return owners, pools
