import random

import numpy as np
import pytest

from bitface import InputError, Templates, hamming


class ImageHash:
    """As the imagehash package has it."""

    def __init__(self, text):
        self.hash = text

    def __str__(self):
        return self.hash


def numbers_of(n_bits):
    rng = random.Random(n_bits)
    edges = [0, 1, 2**n_bits - 1, 2 ** (n_bits - 1), 2 ** (n_bits - 1) - 1]
    return edges + [rng.getrandbits(n_bits) for _ in range(20)]


def assert_bits(templates, numbers, n_bits):
    expected = [[digit == "1" for digit in f"{number:0{n_bits}b}"] for number in numbers]
    assert templates.unpack().tolist() == expected
    assert np.bitwise_count(templates.words).sum() == np.sum(expected)  # The padding is zero.


@pytest.mark.parametrize("n_bits", [8, 25, 32, 64, 100, 256])
def test_every_form_gives_the_same_bits(n_bits):
    numbers = numbers_of(n_bits)
    signed = [number - (number >> (n_bits - 1) << n_bits) for number in numbers]
    texts = [f"{number:0{-(-n_bits // 4)}x}" for number in numbers]
    raw = [number.to_bytes(-(-n_bits // 8)) for number in numbers]
    of_known_length = [
        texts,
        [f" 0X{text.upper()}\n" for text in texts],
        np.array(texts),
        list(map(ImageHash, texts)),
        raw,
        list(map(memoryview, raw)),
        np.array(raw),
    ]
    others = [numbers, signed, iter(numbers), list(map(hex, numbers)), list(map(hex, signed))]
    if n_bits <= 64:
        others += [np.uint64(numbers)[:, None], np.array(signed, ">i8"), list(np.uint64(numbers))]
    for values in of_known_length + others:
        assert_bits(Templates.from_hashes(values, n_bits), numbers, n_bits)
    for values in of_known_length if n_bits % 8 == 0 else []:
        assert_bits(Templates.from_hashes(values), numbers, n_bits)


def test_integers_take_the_size_of_their_type():
    assert_bits(Templates.from_hashes(np.int32([-1, 5])), [2**32 - 1, 5], 32)
    assert_bits(Templates.from_hashes([-1, 2**63 + 1]), [2**64 - 1, 2**63 + 1], 64)
    assert_bits(Templates.from_hashes(np.int64([-1, 5]), 70), [2**70 - 1, 5], 70)


@pytest.mark.parametrize("one", [255, np.uint64(255), "00000000000000ff", bytes(7) + b"\xff"])
def test_one_hash(one):
    assert_bits(Templates.from_hashes(one), [255], 64)


def test_a_plain_array_is_matched_only_in_the_same_byte_order():
    hashes = Templates.from_hashes([255])
    assert hamming(hashes, np.uint8([[0] * 7 + [255]])) == 0
    with pytest.raises(InputError, match="another order"):
        hamming(hashes, np.uint64([[255]]))


def test_no_hashes():
    assert Templates.from_hashes([]).words.shape == (0, 1)
    assert Templates.from_hashes(np.array([]), 256).words.shape == (0, 4)


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_columns(library):
    module = pytest.importorskip(library)
    column = getattr(module, "Series", None) or module.array
    numbers = numbers_of(64)
    texts = [f"{number:016x}" for number in numbers]
    for values in np.uint64(numbers), texts, list(map(bytes.fromhex, texts)):
        assert_bits(Templates.from_hashes(column(values)), numbers, 64)
    for values in [1, None], ["ff", None], [b"\xff", None]:
        with pytest.raises(InputError, match=r"row 1 .* missing"):
            Templates.from_hashes(column(values))
    if library == "polars":
        assert_bits(Templates.from_hashes(column([2**99], dtype=module.Int128), 100), [2**99], 100)


@pytest.mark.parametrize(
    ("values", "n_bits", "message"),
    [
        ([1.0, 2.0], None, "Floats have lost"),
        (np.array([1.8e19, np.nan]), None, "row 1 is nan"),
        (np.ma.masked_equal([1, 2], 2), None, "row 1 is None"),
        (None, None, "row 0 is None"),
        ([True], None, "row 0 is True"),
        (["ff", 3], None, "row 1 is 3"),
        (["ff", ""], 8, "row 1 is ''"),
        (["ff", "fg"], None, "row 1 is 'fg'"),
        (["ff00", "ff"], None, "8 or 16 bits.*n_bits="),
        ([b"\xff\0", b"\xff"], 16, "one length"),
        ([b"\xff"], 64, "8 bits, and n_bits is 64"),
        ([b"ff00ff00ff00ff00"], None, "hex digits"),
        ([2**64], None, "65 bits"),
        ([-(2**63) - 1], None, "65 bits"),
        (np.int64([-129]), 8, "9 bits"),
        (["1ff"], 8, "9 bits"),
        (np.zeros((3, 8), np.uint8), None, "from_packed"),
        ([1], 0, "n_bits must"),
    ],
)
def test_refusals(values, n_bits, message):
    with pytest.raises(InputError, match=message):
        Templates.from_hashes(values, n_bits)
