"""Masked templates that come and go."""

import shutil

import numpy as np
import pytest

from bitface import Gallery, InputError, pack
from tests.gallery.support import assert_same, random_templates, slow_nearest
from tests.gallery.test_format import STORED
from tests.gallery.test_sharing import changing_around

PLAIN, MASKED = random_templates(200), random_templates(2, seed=1, masked=True)


def test_removing_the_last_mask_restores_every_answer(gallery, path):
    def answers(one):
        found = *one.nearest(PLAIN[:3]), *one.within(PLAIN[:3], 120)
        decided = one.identify(PLAIN[0]), one.verify(PLAIN[1], 1), one.calibration
        return [side.tolist() for side in found], decided, one.templates([0]).mask

    gallery.add(PLAIN, range(200))
    gallery.calibrate(PLAIN, range(200))
    before = answers(gallery)
    for _ in range(2):
        first, second = gallery.add(MASKED)
        gallery.remove(ids=[first])
        with pytest.raises(InputError, match="fraction="):
            gallery.within(PLAIN[0], 120)
        gallery.remove(ids=[second])
        assert answers(gallery) == before
    with Gallery.open(path) as again:
        again.check()
        assert answers(again) == before


def test_a_stored_gallery_whose_masks_were_removed_counts_bits_again(path):
    shutil.copytree(STORED / "1-codes.bitface", path)
    with Gallery.open(path) as gallery:
        gallery.remove(label="李雷")
    with Gallery.open(path) as gallery:
        probe = gallery.templates([0])
        assert gallery.within(probe, 0)[2].tolist() == [0]
        assert gallery.identify(probe).label == "Zoë"


def test_calibrating_on_plain_faces_serves_a_gallery_with_masks(gallery):
    gallery.add(PLAIN[:9], range(9))
    gallery.add(pack(PLAIN[9].unpack(), np.arange(256)[None] < 128), "veiled")
    gallery.calibrate(PLAIN, range(200))
    assert gallery.identify(PLAIN[9]).label == "veiled"
    strangers = random_templates(2000, seed=2)
    distances, _ = slow_nearest(strangers, gallery.templates([9]), [9], 1)
    limit = gallery.verify(strangers[0], "veiled", fmr=0.01).threshold
    assert 0 < np.mean(distances <= limit) < 0.025


def test_a_search_that_the_last_mask_leaves_answers_in_bits(gallery, path, monkeypatch):
    gallery.add(PLAIN)
    ids = gallery.add(MASKED)
    changing_around(monkeypatch, "nearest", after=[lambda: Gallery.open(path).remove(ids=ids)])
    assert_same(gallery.nearest(PLAIN[:2], k=3), slow_nearest(PLAIN[:2], PLAIN, range(200), 3))
