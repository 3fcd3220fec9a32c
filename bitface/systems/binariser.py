"""Real vectors to bits whose Hamming distance measures the angle between them."""

import functools
import hashlib
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface.blas import factorising, one_blas_thread
from bitface.checks import check_whole
from bitface.errors import InputError
from bitface.matching import pack
from bitface.parallel import parallel_map
from bitface.templates import Templates, Words

# Vectors and directions are scaled to this length and rounded to whole numbers, which leaves them
# shorter than 2¹². By Cauchy-Schwarz every partial sum of a product is then under 2²⁴, so float32
# holds it exactly: no batch size, thread count or BLAS library can change a bit.
LENGTH = 3500
MAX_DIMENSIONS = 2**20
MAX_MATRIX_CELLS = 2**28
BATCH_CELLS = 2**20


class Binariser:
    """Signs of a vector under stacked random rotations.

    Two vectors at an angle θ differ in a share θ/π of their bits, on average. Angles are taken
    about the origin, so subtract the mean from vectors that are not centred.
    """

    def __init__(self, dimensions: int, bits: int = 1024, seed: int = 0) -> None:
        check_whole("dimensions", dimensions, highest=MAX_DIMENSIONS)
        check_whole("bits", bits, highest=MAX_MATRIX_CELLS // dimensions)
        check_whole("seed", seed, 0, 2**32 - 1)
        self._directions = _stacked_rotations(dimensions, bits, seed)

    @classmethod
    def from_matrix(cls, matrix: NDArray[np.int16]) -> Self:
        """The binariser whose `matrix` this is."""
        matrix = np.asarray(matrix)
        if matrix.ndim != 2 or matrix.dtype.name != "int16" or not matrix.size:
            raise InputError("from_matrix takes the `matrix` of a Binariser: 2-D, of int16.")
        binariser = cls.__new__(cls)
        binariser._directions = matrix.astype(np.float32)
        return binariser

    @property
    def matrix(self) -> NDArray[np.int16]:
        """One column for each bit: the direction whose sign it is."""
        return self._directions.astype("<i2", order="C")

    @property
    def dimensions(self) -> int:
        return self._directions.shape[0]

    @property
    def bits(self) -> int:
        return self._directions.shape[1]

    @functools.cached_property
    def fingerprint(self) -> str:
        digest = hashlib.sha256(f"{self.dimensions}x{self.bits}".encode() + self.matrix.tobytes())
        return f"binariser-{digest.hexdigest()[:16]}"

    def encode(self, vectors: ArrayLike) -> Templates:
        """Templates of an `(n, dimensions)` array. A 1-D array is one vector."""
        rows = self._rows(vectors)
        step = max(1, BATCH_CELLS // max(self._directions.shape))

        def words_from(start: int) -> Words:
            return pack(self._signs(rows[start : start + step])).words

        if len(rows) <= step:
            words = words_from(0)
        else:
            with one_blas_thread():
                words = np.concatenate(parallel_map(words_from, range(0, len(rows), step)))
        return Templates(words, self.bits, None, self.fingerprint)

    def signs(self, vectors: ArrayLike, *, allow_zeros: bool = False) -> NDArray[np.bool_]:
        """The same bits, unpacked: `(n, bits)`. If allowed, a vector of zeros has no set bit."""
        return self._signs(self._rows(vectors), allow_zeros)

    def _signs(self, rows: NDArray[Any], allow_zeros: bool = False) -> NDArray[np.bool_]:
        scaled = rows.astype(np.float64, order="C")
        lengths = np.sqrt(np.einsum("ij,ij->i", scaled, scaled))
        if not np.isfinite(lengths).all():
            raise InputError("A vector holds NaN or infinity. Remove it or compute it again.")
        if not (allow_zeros or lengths.all()):
            raise InputError(
                "A vector is all zeros, as some models give when they find no face, and any two "
                "such would match exactly. Leave them out: vectors[vectors.any(axis=1)]."
            )
        scaled *= LENGTH / np.where(lengths > 0, lengths, np.inf)[:, None]
        return np.rint(scaled, out=scaled).astype(np.float32) @ self._directions > 0

    def _rows(self, vectors: ArrayLike) -> NDArray[Any]:
        try:
            rows = np.array(vectors, copy=None, ndmin=2)
        except InputError:
            raise
        except ValueError as error:
            raise self._refusal("but these differ in length") from error
        if rows.shape[1:] != (self.dimensions,) or rows.dtype.kind not in "fiu":
            raise self._refusal(f"not {rows.dtype} of shape {rows.shape}")
        return rows

    def _refusal(self, fault: str) -> InputError:
        shape = f"(n, {self.dimensions})"
        return InputError(f"This Binariser takes real vectors of shape {shape}, {fault}.")

    def __repr__(self) -> str:
        return f"Binariser(dimensions={self.dimensions}, bits={self.bits})"


def _stacked_rotations(dimensions: int, bits: int, seed: int) -> NDArray[np.float32]:
    # NumPy promises never to change RandomState's stream, and makes no such promise for Generator.
    random = np.random.RandomState(seed)
    width = min(dimensions, bits)
    gaussian = random.standard_normal((-(-bits // width), width, dimensions))
    with factorising(width):
        rotations, triangles = np.linalg.qr(gaussian.mT)
    # A positive diagonal makes QR unique, and rounding then hides the last digits of any LAPACK.
    rotations *= LENGTH * np.sign(np.linalg.diagonal(triangles))[:, None, :]
    return np.rint(np.hstack(list(rotations))[:, :bits]).astype(np.float32, order="C")
