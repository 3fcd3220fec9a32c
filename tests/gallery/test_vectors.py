import numpy as np
import pytest

from bitface import Binariser, Faces, Gallery, InputError

CENTRES = np.random.default_rng(0).standard_normal((120, 128))
NAMES = [f"speaker {number}" for number in range(120)]


def samples(seed):
    return CENTRES + 0.5 * np.random.default_rng(seed).standard_normal(CENTRES.shape)


@pytest.fixture
def voices(path):
    with Gallery.create(path, Binariser(128)) as gallery:
        gallery.add(samples(1)[:40], NAMES[:40])
        yield gallery


def test_a_gallery_of_vectors_lasts_and_decides(voices, path):
    voices.calibrate(samples(2)[60:], NAMES[60:])
    with Gallery.open(path) as opened:
        probes = samples(3)
        assert [one.label for one in opened.identify_all(probes[:60])] == NAMES[:40] + [None] * 20
        assert opened.identify(probes[4].tolist()).label == NAMES[4]
        assert opened.verify(probes[4], NAMES[4])
        assert not opened.verify(probes[5], NAMES[4])
        opened.check()


def test_it_stores_the_binarisers_own_templates(voices):
    expected, stored = Binariser(128).encode(samples(1)[:40]), voices.templates(voices.ids())
    assert np.array_equal(stored.words, expected.words)
    assert stored.fingerprint == expected.fingerprint
    assert voices.add(Binariser(128).encode(CENTRES[50]), "new").tolist() == [40]


def test_it_is_made_from_a_saved_binariser(path, tmp_path):
    Binariser(8, 100).save(tmp_path / "b.npz")
    with Gallery.create(path, tmp_path / "b.npz") as gallery:
        assert gallery.n_bits == 100
        assert not gallery.identify(np.ones(8), threshold=10)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("photo.jpg", "not images or files"),
        (Faces([np.zeros((9, 9), np.uint8)], ["eve"]), "not images or files"),
        (["a.jpg", "b.jpg"], r"real vectors of shape \(n, 128\)"),
        (np.ones((2, 127)), r"real vectors of shape \(n, 128\)"),
        (np.ones((2, 128), np.uint8), "packed codes"),
        (np.vstack([CENTRES[0], np.zeros(128)]), "all zeros"),
        (Binariser(128, seed=1).encode(CENTRES[:2]), "another system"),
    ],
)
def test_what_is_refused_adds_nothing(voices, given, message):
    with pytest.raises(InputError, match=message):
        voices.add(given, "eve")
    assert len(voices) == 40


def test_it_takes_no_detector(path):
    with pytest.raises(InputError, match="Leave out detect="):
        Gallery.create(path, Binariser(8), detect="haar")
    assert not path.exists()


def test_its_system_is_the_binariser(voices):
    assert voices.system.fingerprint == Binariser(128).fingerprint


def test_the_searches_for_codes_take_vectors_too(voices):
    assert voices.nearest(CENTRES[:3], k=1)[1].tolist() == [[0], [1], [2]]
    assert voices.within(CENTRES[:3], radius=300)[2].tolist() == [0, 1, 2]


def test_lists_are_vectors_and_uploads_are_not(voices):
    assert voices.nearest(samples(3)[4:6].tolist(), 1)[1].tolist() == [[4], [5]]
    assert (voices.add([]).tolist(), voices.identify_all([], threshold=0.3)) == ([], [])
    with pytest.raises(InputError, match="not images or files"):
        voices.identify(b"a photograph")
