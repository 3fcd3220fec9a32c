import numpy as np
import pytest

from bitface import Binariser, InputError, hamming


def gaussian(*shape):
    return np.random.default_rng(0).standard_normal(shape)


@pytest.mark.parametrize(("dimensions", "bits"), [(1, 5), (3, 64), (128, 300), (700, 33)])
def test_bits_equal_the_signs_found_in_whole_numbers(dimensions, bits):
    binariser = Binariser(dimensions, bits)
    # Its own directions give the largest sums that float32 must hold.
    vectors = np.vstack([gaussian(40, dimensions), binariser.matrix.T[:5]])
    whole = np.rint(vectors * (3500 / np.linalg.norm(vectors, axis=1, keepdims=True))).astype(int)
    assert (np.abs(whole) @ np.abs(binariser.matrix)).max() < 2**24
    assert np.array_equal(binariser.encode(vectors).unpack(), whole @ binariser.matrix > 0)


def test_each_block_of_directions_is_a_rotation():
    matrix = Binariser(32, 96).matrix / 3500
    for block in np.split(matrix, 3, axis=1):
        assert block.T @ block == pytest.approx(np.eye(32), abs=2e-3)


@pytest.mark.parametrize("dimensions", [2, 14, 128])
def test_the_share_of_differing_bits_is_the_angle_over_pi(dimensions):
    first, second = np.linalg.qr(gaussian(dimensions, 2))[0].T
    angles = np.linspace(0, np.pi, 9)
    turned = np.outer(np.cos(angles), first) + np.outer(np.sin(angles), second)
    codes = Binariser(dimensions, 4096).encode(turned)
    assert hamming(codes[0], codes)[0] / 4096 == pytest.approx(angles / np.pi, abs=0.02)


def test_a_code_depends_on_neither_batch_nor_scale_nor_layout():
    binariser, vectors = Binariser(128), gaussian(1100, 128).astype(np.float32)
    words = binariser.encode(vectors).words
    assert np.array_equal(np.vstack([binariser.encode(row).words for row in vectors]), words)
    assert np.array_equal(binariser.encode(np.asfortranarray(vectors * 2.0**-90)).words, words)


def test_the_default_matrix_is_the_same_on_every_machine():
    assert Binariser(128).fingerprint == "binariser-f5aaf8c36c5251ad"


def test_only_the_same_matrix_matches():
    vector, binariser = gaussian(8), Binariser(8)
    twin = Binariser.from_matrix(binariser.matrix)
    assert hamming(twin.encode(vector), binariser.encode(vector)).item() == 0
    with pytest.raises(InputError, match="different systems"):
        hamming(Binariser(8, seed=1).encode(vector), binariser.encode(vector))


def test_no_vectors_and_the_zero_vector():
    assert len(Binariser(4).encode(np.empty((0, 4)))) == 0
    assert not Binariser(4).signs(np.zeros(4), allow_zeros=True).any()
    vectors = np.ones((3000, 4))
    vectors[2000] = 0
    for call in (Binariser(4).encode, Binariser(4).signs):
        with pytest.raises(InputError, match="all zeros"):
            call(vectors)


@pytest.mark.parametrize(
    ("vectors", "message"),
    [
        ([1, np.nan], "NaN"),
        ([[1, 2, 3]], r"\(n, 2\)"),
        ([1j, 2], "real"),
        ([[1], [1, 2]], "differ in length"),
    ],
)
def test_bad_vectors_are_refused(vectors, message):
    with pytest.raises(InputError, match=message):
        Binariser(2).encode(vectors)


@pytest.mark.parametrize("arguments", [(0,), (8, 0), (8, 2.5), (8, 10**12), (8, 64, None)])
def test_bad_settings_are_refused(arguments):
    with pytest.raises(InputError, match="whole number"):
        Binariser(*arguments)
