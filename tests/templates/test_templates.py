import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from bitface import InputError, Templates, pack

BITS = np.random.default_rng(0).random((5, 7, 10)) < 0.5


@pytest.mark.parametrize(
    "bits", [BITS, BITS.astype(np.uint8), BITS * np.uint8(255), BITS * 1.0, (BITS * 1).tolist()]
)
def test_words_are_the_bytes_of_packbits(bits):
    templates = pack(bits)
    assert (templates.n_bits, templates.words.shape, templates.mask) == (70, (5, 2), None)
    expected = np.pad(np.packbits(BITS.reshape(5, 70), axis=1), ((0, 0), (0, 7)))
    assert_array_equal(templates.words.view(np.uint8), expected)
    assert_array_equal(templates.unpack(), BITS.reshape(5, 70))


@pytest.mark.parametrize("shape", [(0, 9), (50, 1), (30_000, 100), (3000, 128), (2, 3_000_001)])
@pytest.mark.parametrize("order", "CF")
def test_packing_round_trips(shape, order):
    bits = np.array(np.random.default_rng(0).random(shape) < 0.5, order=order)
    templates = pack(bits)
    assert_array_equal(templates.unpack(), bits)
    assert np.bitwise_count(templates.words).sum() == bits.sum()  # The padding is clear.


@pytest.mark.parametrize("place", [(0, 0), (1, 64), (29_999, 99)])
@pytest.mark.parametrize("stray", [2, 254])
def test_a_stray_byte_is_found_anywhere(place, stray):
    values = np.full((30_000, 100), 255, np.uint8)
    values[place] = stray
    with pytest.raises(InputError, match=f"holds {stray}"):
        pack(values)


def test_one_mask_can_serve_every_row():
    assert_array_equal(pack(BITS, BITS[0]).unpack_mask(), np.tile(BITS[0].ravel(), (5, 1)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([[[0, 128]]], "holds 128"),
        ([[[-1, 1]]], "holds -1"),
        ([[[0.0, np.nan]]], "holds nan"),
        ([["0101"]], "must be an array"),
        ([[[0, 1], [1]]], "differ in length"),
        ([np.zeros((3, 0))], "at least one bit"),
        ([BITS, BITS[:, :3]], "mask has shape"),
    ],
)
def test_pack_names_what_is_wrong(arguments, cause):
    with pytest.raises(InputError, match=cause):
        pack(*arguments)


def test_from_packed_shares_memory_unless_padding_must_be_cleared():
    codes = np.full((3, 16), 255, np.uint8)
    assert np.shares_memory(Templates.from_packed(codes).words, codes)
    trimmed = Templates.from_packed(codes, n_bits=70, mask=codes)
    assert np.bitwise_count(trimmed.words).sum() == np.bitwise_count(trimmed.mask).sum() == 3 * 70
    assert (codes == 255).all()


@pytest.mark.parametrize("n_bits", [0, 64, 129, 100.5])
def test_from_packed_refuses_a_width_that_does_not_fit(n_bits):
    with pytest.raises(InputError, match="from 65 to 128"):
        Templates.from_packed(np.zeros((3, 16), np.uint8), n_bits)


def test_words_that_are_too_short_are_refused():
    with pytest.raises(InputError, match="from_packed"):
        Templates(np.zeros((3, 1), np.uint64), n_bits=65)


@pytest.mark.parametrize("rows", [2, -1, slice(1, 3), slice(None, None, -2), [4, 0], BITS[:, 0, 0]])
def test_indexing_keeps_mask_and_fingerprint(rows):
    taken = pickle.loads(pickle.dumps(pack(BITS, ~BITS, fingerprint="x")[rows]))
    assert_array_equal(taken.unpack(), BITS[rows].reshape(-1, 70))
    assert_array_equal(taken.unpack_mask(), ~taken.unpack())
    assert taken.fingerprint == "x"


def test_concatenate():
    joined = Templates.concatenate([pack(BITS[:4]), pack(BITS[4:], BITS[4:], fingerprint="x")])
    assert_array_equal(joined.unpack(), BITS.reshape(5, 70))
    assert joined.unpack_mask().sum(axis=1).tolist() == [70] * 4 + [BITS[4].sum()]
    with pytest.raises(InputError, match="different systems"):
        Templates.concatenate([pack(BITS), joined, pack(BITS, fingerprint="y")])
