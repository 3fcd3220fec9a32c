from dataclasses import fields

import numpy as np
import pytest

from bitface.metrics import summary
from bitface.metrics.summary import summarise_lists, summarise_matrix


def slow_summary(scores, probe_ids, gallery_ids, same_set):
    sides = {"genuine": [], "impostor": []}
    for i, row in enumerate(scores.tolist()):
        pairs = [(score, j) for j, score in enumerate(row) if not (same_set and i == j)]
        sides["genuine"].append([p for p in pairs if gallery_ids[p[1]] == probe_ids[i]])
        sides["impostor"].append([p for p in pairs if gallery_ids[p[1]] != probe_ids[i]])
    expected = {"scores": sorted({s for side in sides.values() for row in side for s, _ in row})}
    for (kind, rows), best in zip(sides.items(), ["best_mate", "best_non_mate"], strict=True):
        values = [score for row in rows for score, _ in row]
        expected[f"{kind}_counts"] = [values.count(score) for score in expected["scores"]]
        expected[f"{kind}_sums"] = [[sum(s**n for s, _ in row) for n in range(3)] for row in rows]
        firsts = [min(row, default=(np.inf, -1)) for row in rows]
        expected[best], expected[f"{best}_index"] = zip(*firsts, strict=True)
    expected["rank"] = [
        1 + len({gallery_ids[j] for score, j in others if score <= min(mates)[0]}) if mates else 0
        for mates, others in zip(*sides.values(), strict=True)
    ]
    return expected


@pytest.mark.parametrize("same_set", [False, True])
@pytest.mark.parametrize("dtype", ["i1", "u1", "i4", "i8", "u8", "f2", "f4", "f8"])
def test_matrix_summary_equals_a_plain_loop(dtype, same_set, monkeypatch):
    monkeypatch.setattr(summary, "BLOCK_CELLS", 40)
    random = np.random.default_rng(0)
    for spread in 2, 9, 127:
        n_probes, n_gallery = random.integers(2, 25, 2)
        gallery_ids = (
            random.permutation(n_gallery) if spread == 9 else random.integers(6, size=n_gallery)
        )
        probe_ids = gallery_ids if same_set else random.integers(8, size=n_probes)
        low = 0 if dtype.startswith("u") else -spread
        scores = random.integers(low, spread, (n_gallery, len(probe_ids))).astype(dtype).T
        found = summarise_matrix(scores, probe_ids, gallery_ids, same_set=same_set)
        expected = slow_summary(scores, probe_ids, gallery_ids, same_set)
        for field in fields(found):
            np.testing.assert_array_equal(getattr(found, field.name), expected[field.name])


def test_whole_scores_of_a_wide_range_are_counted():
    found = summarise_lists(np.array([5, 10**12]), np.array([5, 5, -(10**12)]))
    assert found.scores.tolist() == [-(10**12), 5, 10**12]
    assert found.genuine_counts.tolist() == [0, 1, 1]
    assert found.impostor_counts.tolist() == [1, 2, 0]


def test_lists_sum_by_subject():
    subjects = np.array([0, 2]), np.array([0, 0, 1])
    found = summarise_lists(np.array([1.0, 2]), np.array([3.0, 4, 5]), subjects)
    assert found.genuine_sums.tolist() == [[1, 1, 1], [0, 0, 0], [1, 2, 4]]
    assert found.impostor_sums.tolist() == [[2, 7, 25], [1, 5, 25], [0, 0, 0]]
