"""Searches by person, against a sort of every distance."""

import tracemalloc

import numpy as np
import pytest

from bitface import Gallery, Templates, pack
from bitface.gallery import Candidate
from bitface.gallery.search import cohort, ranking
from bitface.gallery.search.people import with_enrolled_people
from bitface.gallery.search.ranking import nearest_people
from tests.gallery.support import random_templates, slow_nearest, with_flips


def people_of(counts, masked=False):
    """Each person's templates lie close together, and all are shuffled."""
    owners = np.random.default_rng(0).permutation(np.repeat(np.arange(len(counts)), counts))
    return with_flips(random_templates(len(counts), masked=masked)[owners], 0.15), owners


def slow_candidates(probes, templates, labels, ids, k):
    rankings = []
    for distances, rows in zip(*slow_nearest(probes, templates[ids], ids, len(ids)), strict=True):
        firsts = {}
        for distance, row in zip(distances.tolist(), rows.tolist(), strict=True):
            firsts.setdefault(labels[row], Candidate(labels[row], distance, row))
        rankings.append(tuple(firsts.values())[:k])
    return rankings


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("k", [1, 5, 40])
@pytest.mark.parametrize(
    "counts", [[300], [200, 150, 1], [400, *[1] * 30], [20] * 25, [70] * 9, [1] * 50], ids=len
)
def test_candidates_are_the_nearest_people(gallery, monkeypatch, counts, k, masked):
    monkeypatch.setattr(ranking, "_BYTES_PER_PIECE", 4096)
    templates, owners = people_of(counts, masked)
    gallery.add(templates, owners)
    gallery.remove(ids=np.arange(0, len(owners), 7))
    probes = Templates.concatenate([templates[:12], random_templates(4, seed=5)])
    found = [one.candidates for one in gallery.identify_all(probes, k, threshold=9)]
    assert found == slow_candidates(probes, templates, owners.tolist(), gallery.ids(), k)


def test_a_search_among_some_rows_sees_no_others(gallery):
    templates, owners = people_of([200, 100, 3, 1, 1])
    gallery.add(templates, owners)
    among, probes = np.arange(0, len(owners), 2), templates[:9]
    found = with_enrolled_people(
        gallery._storage, lambda now: nearest_people(probes, now, 3, among)
    )
    expected = slow_candidates(probes, templates, owners.tolist(), among, 3)
    assert found.rows.tolist() == [[one.id for one in row] for row in expected]


def test_people_who_share_a_tag_stay_apart_and_spellings_of_one_do_not(gallery):
    labels = ["Bob"] * 40 + ["bob", "Al B", "Al\u00a0B"]
    gallery.add(pack(np.arange(256) < np.arange(43)[:, None]), labels)
    answer = gallery.identify(pack(np.zeros(256, bool)), threshold=9)
    assert [one.label for one in answer.candidates] == ["Bob", "bob", "Al B"]


def test_fewer_people_than_k_take_little_memory(gallery):
    templates, owners = people_of([2000] * 3)
    gallery.add(templates, owners)
    gallery.identify_all(templates[:500], threshold=9)
    tracemalloc.start()
    answers = gallery.identify_all(templates[:500], threshold=9)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert all(len(one.candidates) == 3 for one in answers)
    assert peak < 500 * 6000 * 4  # Less than the matrix of distances.


def test_a_large_gallery_is_counted_and_sampled_whatever_its_order(tmp_path, monkeypatch):
    monkeypatch.setattr(cohort, "COHORT_PEOPLE", 256)
    labels = np.array([f"Person {number // 2}" for number in range(10_000)])
    counts, cohorts = set(), []
    for seed in range(2):
        order = np.random.default_rng(seed).permutation(len(labels))
        with Gallery.create(tmp_path / str(seed), n_bits=64) as gallery:
            gallery.add(random_templates(len(labels), 64), labels[order])
            taken = with_enrolled_people(gallery._storage, lambda now: now.cohort)
        counts.add(taken.n_people)
        cohorts.append(sorted(labels[order][taken.rows]))
    assert cohorts[0] == cohorts[1] and len(cohorts[0]) == 2 * 256
    assert len(counts) == 1 and 4000 < counts.pop() < 6000
