"""Templates into people."""

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist

import bitface
from bitface import InputError, group_faces
from bitface.decisions.defaults import DEFAULT_SYSTEM
from bitface.grouping import clustering
from bitface.grouping.sorting import people_of


def bits_of(people, flips=0.15, n_bits=1024, shared=0, seed=0):
    """Everyone has the `shared` part of their bits in common."""
    random = np.random.default_rng(seed)
    own = random.random((max(people) + 1, n_bits)) < 0.5
    own[:, : int(shared * n_bits)] = own[0, : int(shared * n_bits)]
    return own[people] ^ (random.random((len(people), n_bits)) < flips)


def default_templates(people, **settings):
    return bitface.pack(bits_of(people, **settings), fingerprint=DEFAULT_SYSTEM)


def same_partition(first, second):
    return len(set(zip(first, second, strict=True))) == len(set(first)) == len(set(second))


@pytest.mark.parametrize("seed", range(4))
def test_it_is_average_linkage(seed):
    people = np.random.default_rng(seed).permutation(np.arange(240) // 6)
    bits = bits_of(people, flips=0.23, n_bits=4000, seed=seed)
    distances = pdist(bits, "hamming")
    expected = fcluster(linkage(distances, "average"), 0.34905, "distance")
    assert not same_partition(expected, people), "the threshold should cut through people"
    assert not same_partition(expected, fcluster(linkage(distances), 0.34905, "distance"))
    labels = group_faces(bitface.pack(bits), threshold=0.34905).labels
    # Distances in whole bits tie, and a tie may fall either way.
    assert (
        np.mean((labels[:, None] == labels).sum(1) == (expected[:, None] == expected).sum(1)) > 0.9
    )


def test_people_are_numbered_by_their_faces_and_then_by_order():
    groups = group_faces(default_templates([3, 1, 2, 2, 0, 1, 2]))
    assert groups.labels.tolist() == [2, 1, 0, 0, 3, 1, 0]
    assert repr(groups) == "<Groups: 7 faces of 4 people, 2 seen only once>"
    assert [face.name for face in groups.people()[1]] == ["template 1", "template 5"]


@pytest.mark.parametrize("flips", [0, 0.15])
def test_people_larger_than_a_block_come_out_whole(flips, monkeypatch):
    monkeypatch.setattr(clustering, "BLOCK_ROWS", 64)
    sides, matrix = [], clustering.fractional_hamming
    monkeypatch.setattr(
        clustering, "fractional_hamming", lambda a, b: sides.append(len(a)) or matrix(a, b)
    )
    people = np.random.default_rng(0).permutation([0] * 1500 + [1] * 300 + [*range(2, 102)] * 3)
    assert same_partition(group_faces(default_templates(people, flips=flips)).labels, people)
    assert max(sides) <= 2 * 64 + clustering.EXEMPLARS


def test_outlying_faces_do_not_outvote_their_person(monkeypatch):
    monkeypatch.setattr(clustering, "BLOCK_ROWS", 64)
    flips = np.random.default_rng(1).uniform(0.13, 0.24, (3000, 1))
    templates = bitface.pack(bits_of([0] * 3000, flips))
    assert np.count_nonzero(group_faces(templates, threshold=0.34).labels) < 6


def test_bursts_longer_than_the_search_is_wide_are_joined():
    shots = np.arange(60) // 20
    bursts = np.repeat(bits_of(shots), 30, axis=0)
    bursts ^= np.random.default_rng(1).random(bursts.shape) < 0.02
    labels = group_faces(bitface.pack(bursts, fingerprint=DEFAULT_SYSTEM)).labels
    assert same_partition(labels, np.repeat(shots, 30))


def test_a_face_between_two_people_does_not_join_them():
    bits = bits_of([0] * 5 + [1] * 5, flips=0.05)
    between = np.r_[bits[0, :512], bits[5, 512:]]
    labels = group_faces(bitface.pack([*bits, between]), threshold=0.35).labels
    assert len(set(labels[:5])) == len(set(labels[5:10])) == 1
    assert labels[0] != labels[5]


def test_the_default_follows_how_alike_the_people_are():
    people = np.arange(200) // 2
    varied = default_templates(people, flips=0.22)  # One person's faces differ in 34%.
    alike = default_templates(people, flips=0.05, shared=0.27)  # Strangers differ in 39%.
    for templates in varied, alike:
        assert group_faces(templates).labels.max() + 1 in range(97, 104)
    assert group_faces(alike, threshold=0.37).labels.max() < 90
    assert group_faces(varied, threshold=0.34).labels.max() > 110


def test_hidden_bits_do_not_count():
    people = np.arange(30) // 3
    bits, mask = bits_of(people, flips=0.05), np.ones((30, 1024), bool)
    bits[::3, :500], mask[::3, :500] = True, False
    mask[-1] = False
    for threshold in 0.2, None:
        templates = bitface.pack(bits, mask, fingerprint=DEFAULT_SYSTEM)
        labels = group_faces(templates, threshold=threshold).labels
        assert same_partition(labels, [*people[:-1], 99])


def test_the_threshold_is_inclusive_and_plain_codes_are_taken():
    codes = np.array([[0, 0, 0], [7, 0, 0]], np.uint8)
    assert group_faces(codes, threshold=3).labels.tolist() == [0, 0]
    assert group_faces(codes, threshold=2).labels.tolist() == [0, 1]


@pytest.mark.parametrize("count", [0, 1, 2])
def test_few_templates(count, tmp_path):
    groups = group_faces(default_templates([0, 1])[:count])
    assert groups.labels.tolist() == [0, 1][:count]
    assert groups.save(tmp_path).exists()


def test_other_systems_need_a_threshold():
    templates = bitface.pack(bits_of([0, 1]))
    with pytest.raises(InputError, match="pass threshold="):
        group_faces(templates)
    with pytest.raises(InputError, match="half of the 1,024 bits"):
        group_faces(templates, threshold=0.6)


def test_two_faces_of_one_photograph_are_two_people_unless_they_are_very_near():
    def people(flips, photographs):
        """Each face differs from one template in a share `flips` of the bits."""
        bits = np.random.default_rng(0).random((len(flips), 4096)) < np.array(flips)[:, None]
        found = people_of(bitface.pack(bits), 0.4, np.ones(len(flips)), np.array(photographs))
        return sorted(np.bincount(found).tolist())

    assert people([0.2] * 5, range(5)) == people([0.05] * 5, [0] * 5) == [5]
    assert people([0.2] * 5, [0] * 5) == [1] * 5
    # One such pair does not cut a large group in two.
    assert people([0.2] * 300, [0, *range(299)]) == [1, 299]
