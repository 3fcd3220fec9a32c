"""A video frame with nobody in it gives no faces, and so no codes."""

import numpy as np
import pytest

import bitface
from bitface import Faces, InputError, Templates
from bitface.systems import make_system


class Rows:
    def encode(self, faces):
        return np.stack([image[0] for image in faces.images]).astype(float)


SYSTEMS = {
    "A": bitface.SystemA,
    "A, resizing": lambda: bitface.SystemA(size=(9, 7)),
    "B": bitface.SystemB,
    "eigenfaces": lambda: bitface.Eigenfaces(5, match="class_mean"),
    "eigenfaces as bits": lambda: bitface.Eigenfaces(5, bits=70),
    "fisherfaces": bitface.Fisherfaces,
    "lgbp": bitface.LGBP,
    "lgbp histograms": lambda: bitface.LGBP("histograms"),
    "deep": lambda: bitface.DeepSystem(framing="tight"),
    "deep vectors": lambda: bitface.DeepSystem(None, framing="tight"),
    "function": lambda: make_system(lambda image: image > 99),
    "object": lambda: make_system(Rows()),
}


@pytest.mark.parametrize("name", SYSTEMS)
def test_no_faces_give_no_codes_that_match_like_any(name, small_faces, request):
    if name.startswith("deep"):
        request.getfixturevalue("models_folder")
    system = SYSTEMS[name]()
    if system.needs_fit:
        system.fit(small_faces[:18])
    none, some = system.encode(Faces([], [])), system.encode(small_faces[:2])
    system.check_comparable(small_faces[:0], small_faces)
    assert len(none) == len(system.encode([])) == len(system.enrol(small_faces[:0])[0]) == 0
    assert system.distances(none, some).shape == (0, 2)
    assert system.distances(some, none).shape == (2, 0)
    assert system.distances(none, none).shape == (0, 0)
    assert system.paired(none, none).shape == (0,)
    if system.binary:
        assert none.fingerprint.startswith(system.fingerprint)
        assert len(none.unpack()) == len(none.unpack_mask()) == len(none[:]) == 0
        assert bitface.nearest(none, some)[1].shape == (0, 2)
        assert bitface.nearest(some.words, none)[1].shape == (2, 0)
        joined = Templates.concatenate([none, some, none])
        assert joined.fingerprint == some.fingerprint
        assert np.array_equal(joined.words, some.words)
        assert len(Templates.concatenate([none, none])) == 0
        with pytest.raises(InputError):
            bitface.hamming(none, bitface.SystemA(3).encode(small_faces[:1]))
