"""What the systems that need no model make of covered faces."""

import numpy as np
import pytest

import bitface
from bitface.faces.occlusion import occlude

BOXES = {"lower half": (0, 0.5, 1, 1), "top": (0, 0, 1, 0.4), "most": (0, 0.3, 1, 1)}


@pytest.fixture(scope="module")
def split():
    return bitface.sample_faces().split(per_subject=1, seed=None)


@pytest.fixture(scope="module", params=["fitted", "unfitted"])
def system_b(request, split):
    return bitface.SystemB().fit(split[0]) if request.param == "fitted" else bitface.SystemB()


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_strangers_covered_alike_stay_strangers_to_system_b(system_b, split, box):
    gallery, probes = split
    strangers = np.not_equal.outer(probes.labels, gallery.labels)

    def scores(first, second):
        return bitface.fractional_hamming(system_b.encode(first), system_b.encode(second))

    threshold = np.quantile(scores(probes, gallery)[strangers], 0.01)
    covered = occlude(probes, box, seed=1), occlude(gallery, box, seed=2)
    unhandled = scores(*(faces.with_masks(None) for faces in covered))
    accepted = np.mean(scores(*covered)[strangers] <= threshold)
    assert accepted <= 0.02
    assert accepted <= np.mean(unhandled[strangers] <= threshold)


def test_system_b_knows_a_face_by_its_upper_half(system_b, split):
    gallery = split[0]
    covered = system_b.encode(occlude(gallery, BOXES["lower half"]))
    _, found = bitface.nearest(covered, system_b.encode(gallery), k=1)
    assert found.ravel().tolist() == list(range(len(gallery)))


def test_what_covers_a_face_does_not_reach_system_b(system_b, split):
    first, second = (occlude(split[0][:3], BOXES["top"], seed=seed) for seed in (1, 2))
    assert not np.array_equal(first.images[0], second.images[0])
    second = second.with_masks(first.masks)
    assert np.array_equal(system_b.encode(first).words, system_b.encode(second).words)


def test_system_b_keeps_its_bits_with_nothing_hidden_and_has_none_with_all(system_b, split):
    faces = split[0][:2]
    masks = [np.full(faces.images[0].shape, visible) for visible in (True, False)]
    plain, masked = system_b.encode(faces), system_b.encode(faces.with_masks(masks))
    assert bitface.fractional_hamming(masked, plain).diagonal().tolist() == [0, 1]
