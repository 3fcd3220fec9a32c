import mmap
import os
import pickle
from pathlib import Path

import numpy as np
import pytest

from bitface import InputError, Templates, fractional_hamming, pack


def random_templates(n_rows=9, n_bits=100, masked=True, seed=0, fingerprint="é-1@4x25"):
    bits, mask = np.random.default_rng(seed).random((2, n_rows, n_bits)) < 0.6
    return pack(bits, mask if masked else None, fingerprint=fingerprint)


def fields(templates):
    mask = None if templates.mask is None else templates.mask.tolist()
    words = templates.words
    return words.tolist(), words.shape, templates.n_bits, mask, templates.fingerprint


@pytest.fixture
def path(tmp_path):
    return tmp_path / "codes.bits"


@pytest.mark.parametrize(
    "templates",
    [
        random_templates(),
        random_templates(1, 1, masked=False, fingerprint=None),
        random_templates(0, 256),
        random_templates(40, 1024, masked=False)[::3],
        Templates.of_any_width("A-0"),
    ],
)
def test_templates_come_back_whole(templates, path):
    templates.save(path)
    assert fields(Templates.load(path)) == fields(templates)
    assert fields(pickle.loads(pickle.dumps(Templates.load(path)))) == fields(templates)


def test_format_1_opens():
    loaded = Templates.load(Path(__file__).with_name("templates_format_1.bits"))
    assert np.array_equal(loaded.unpack(), np.eye(3, 70))
    assert np.array_equal(loaded.unpack_mask(), np.tri(3, 70, 40))
    assert loaded.fingerprint == "example"


def test_they_are_mapped_aligned_and_can_be_matched(path):
    (templates := random_templates()).save(path)
    loaded = Templates.load(path)
    assert isinstance(loaded.words.base.base.obj, mmap.mmap)
    assert not loaded.words.flags.writeable
    assert loaded.words.ctypes.data % 64 == 0
    expected = fractional_hamming(templates, templates)
    assert np.array_equal(fractional_hamming(loaded, loaded), expected)


@pytest.mark.skipif(os.name == "nt", reason="Windows refuses to replace a mapped file")
def test_saving_over_a_mapped_file_spoils_neither(path):
    (templates := random_templates(5000)).save(path)
    loaded = Templates.load(path)
    loaded[:2].save(path)
    assert fields(loaded) == fields(templates)
    assert fields(Templates.load(path)) == fields(templates[:2])


def test_a_failed_save_leaves_the_old_file(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    random_templates().save(path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        random_templates(seed=1).save(path)
    assert fields(Templates.load(path)) == fields(random_templates())
    assert list(path.parent.iterdir()) == [path]


def test_every_changed_byte_and_every_other_length_is_refused(path):
    random_templates(2).save(path)
    whole = path.read_bytes()
    changed = [whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :] for at, byte in enumerate(whole)]
    for damaged in *changed, *(whole[:at] for at in range(len(whole))), whole + b"\0":
        path.write_bytes(damaged)
        with pytest.raises(InputError, match=r"is damaged|is not a file that|newer bitface"):
            Templates.load(path)


def test_without_the_check_only_the_rows_go_unread(path):
    random_templates().save(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:-16] + bytes(16))
    assert not Templates.load(path, check=False).mask[-1].any()
    path.write_bytes(whole[:-16])
    with pytest.raises(InputError, match="should have"):
        Templates.load(path, check=False)


def test_other_files_are_named(path, tmp_path):
    np.save(tmp_path / "codes.npy", np.zeros((3, 8), np.uint8))
    with pytest.raises(InputError, match="from_packed"):
        Templates.load(tmp_path / "codes.npy")
    for unreadable in path, tmp_path:
        with pytest.raises(InputError, match="Cannot read"):
            Templates.load(unreadable)
    with pytest.raises(InputError, match="is a folder"):
        random_templates().save(tmp_path)
