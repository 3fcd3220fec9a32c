"""Real vectors to bits whose Hamming distance measures the angle between them."""

import functools
import hashlib
import io
import math
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.blas import factorising, one_blas_thread
from bitface._runtime.cuda import to_host
from bitface._runtime.parallel import parallel_map, slices
from bitface._support import npz
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.matching import hamming
from bitface.matching.gpu.arguments import beside
from bitface.systems import rescoring, storage
from bitface.templates import SIGNS, Templates, pack
from bitface.templates.packing import as_array

# Vectors and directions are scaled to this length and rounded to whole numbers, which leaves them
# shorter than 2¹². By Cauchy-Schwarz every partial sum of a product is then under 2²⁴, so float32
# holds it exactly: no batch size, thread count or BLAS library can change a bit.
LENGTH = 3500
MAX_DIMENSIONS = 2**20
MAX_MATRIX_CELLS = 2**28
BATCH_CELLS = 2**20
PROJECTED_AT_ONCE = 128
CHECKED_ROWS = 8
# When `vectors` are checked against their templates, this share of the bits may differ, since
# vectors are often stored with fewer digits.
CHECKED_SHARE = 0.05

_OTHER_BITS = (
    "For sign bits, such as those of sentence-transformers, search Templates.from_signs(codes) "
    "with Binariser.for_signs(dimensions). For this Binariser's own packed bits, use "
    "Templates.from_packed(codes, fingerprint=binariser.fingerprint)."
)


class Binariser:
    """Turns embeddings into templates whose Hamming distance ranks as the cosine does.

    The bits are the signs of a vector after random rotations, so it needs no training. Two vectors
    at an angle θ differ in a share θ/π of their bits, on average.

    Args:
        dimensions: the length of a vector.
        bits: the length of a template.
        seed: chooses the rotations. Templates of different seeds cannot be matched.

    Raises:
        InputError: if a setting is not a whole number within its limits.

    >>> vector = np.arange(64.0)
    >>> bitface.hamming(bitface.Binariser(64, bits=256).encode([vector, 2 * vector, -vector]))[0]
    array([  0,   0, 256], dtype=int32)
    """

    name = "binariser"

    def __init__(self, dimensions: int, bits: int = 1024, seed: int = 0) -> None:
        check_whole("dimensions", dimensions, highest=MAX_DIMENSIONS)
        check_whole("bits", bits, highest=MAX_MATRIX_CELLS // dimensions)
        check_whole("seed", seed, 0, 2**32 - 1)
        self._directions = _stacked_rotations(dimensions, bits, seed)

    @classmethod
    def for_signs(cls, dimensions: int) -> Self:
        """The binariser that does not rotate: bit i says whether a vector's number i is above 0.

        Use it to search bits that you already have, such as those of sentence-transformers.

        Args:
            dimensions: the length of a vector, which is also the length of a template.

        Returns:
            A binariser whose templates match those of `Templates.from_signs`.

        Raises:
            InputError: if `dimensions` is not a whole number within its limits.

        >>> vectors = np.random.default_rng(0).standard_normal((100, 64))
        >>> templates = bitface.Templates.from_signs(np.packbits(vectors > 0, axis=1))
        >>> bitface.Binariser.for_signs(64).search(vectors[7], templates, k=1)[1]
        array([[7]])
        """
        check_whole("dimensions", dimensions, highest=math.isqrt(MAX_MATRIX_CELLS))
        return cls.from_matrix(np.eye(dimensions, dtype=np.int16))

    @classmethod
    def from_matrix(cls, matrix: NDArray[np.int16]) -> Self:
        """Make a binariser again from its `matrix`.

        Args:
            matrix: `(dimensions, bits)` of int16.

        Returns:
            A binariser that gives the same bits, with the same fingerprint.

        Raises:
            InputError: if the array has another type or shape.

        >>> bitface.Binariser.from_matrix(bitface.Binariser(64, bits=256).matrix)
        Binariser(dimensions=64, bits=256)
        """
        matrix = np.asarray(to_host(matrix))
        if matrix.ndim != 2 or matrix.dtype.name != "int16" or not matrix.size:
            raise InputError("from_matrix takes the `matrix` of a Binariser: 2-D, of int16.")
        binariser = cls.__new__(cls)
        binariser._directions = matrix.astype(np.float32)
        return binariser

    @property
    def matrix(self) -> NDArray[np.int16]:
        """`(dimensions, bits)`. A bit is 1 where the product with its column is above 0."""
        return self._directions.astype("<i2", order="C")

    @property
    def dimensions(self) -> int:
        """The length of a vector."""
        return self._directions.shape[0]

    @property
    def bits(self) -> int:
        """The length of a template."""
        return self._directions.shape[1]

    @property
    def settings(self) -> dict[str, int]:
        return {"dimensions": self.dimensions, "bits": self.bits}

    @functools.cached_property
    def fingerprint(self) -> str:
        """Equal for two binarisers when their templates can be matched against each other."""
        if self._keeps_signs:
            return SIGNS
        digest = hashlib.sha256(f"{self.dimensions}x{self.bits}".encode() + self.matrix.tobytes())
        return f"{self.name}-{digest.hexdigest()[:16]}"

    @functools.cached_property
    def _keeps_signs(self) -> bool:
        """Whether the matrix is the identity. A rotation's columns have the length LENGTH."""
        ones = np.count_nonzero(self._directions.diagonal() == 1)
        return bool(self.dimensions == self.bits == ones == np.count_nonzero(self._directions))

    def encode(self, vectors: ArrayLike) -> Templates:
        """Turn each vector into a template.

        Args:
            vectors: `(n, dimensions)` real numbers. A 1-D array is one vector.

        Returns:
            `n` templates, with this binariser's fingerprint.

        Raises:
            InputError: if a vector has another length, is all zeros, or holds NaN or infinity.

        >>> templates = bitface.Binariser(64).encode(np.ones((5, 64)))
        >>> len(templates), templates.n_bits
        (5, 1024)
        """
        rows = self._rows(vectors)
        batches = slices(len(rows) or 1, max(1, BATCH_CELLS // max(self._directions.shape)))
        with one_blas_thread():
            parts = parallel_map(lambda batch: pack(self._project(rows[batch]) > 0).words, batches)
        return Templates(np.concatenate(parts), self.bits, None, self.fingerprint)

    def signs(self, vectors: ArrayLike, *, allow_zeros: bool = False) -> NDArray[np.bool_]:
        """The bits of `encode`, as `(n, bits)` bools. With `allow_zeros`, zeros give no set bit."""
        return self._project(self._rows(vectors), allow_zeros) > 0

    def search(
        self,
        queries: ArrayLike,
        templates: Templates,
        k: int = 10,
        vectors: ArrayLike | None = None,
        *,
        shortlist: int | None = None,
        exclude: ArrayLike | None = None,
        threads: int | None = None,
    ) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
        """Find the `k` rows whose vectors have the highest cosine with each query.

        It takes a shortlist by Hamming distance, and scores that again with the query's floats.

        Args:
            queries: `(n_queries, dimensions)` real vectors. A 1-D array is one query.
            templates: what this binariser's `encode` gave for the vectors to search.
            k: how many rows to return for each query.
            vectors: the `(n, dimensions)` array that was encoded. With it, a score is the true
                cosine, and without it an estimate from the bits. It may be memory-mapped, since
                only the shortlist's rows are read.
            shortlist: how many rows to score again. The default is 4k + 20. With `vectors`, it
                grows for a query until its last row is clearly farther than its k-th.
            exclude: rows to leave out, by number or as a boolean for each row.
            threads: the most threads to use. None means every core.

        Returns:
            `(cosines, rows)` as float32 and int64, each `(n_queries, k)`, highest cosine first.

        Raises:
            InputError: if another binariser made the templates, or if they have no fingerprint
                and `vectors` does not show that this one made them.

        >>> vectors = np.random.default_rng(0).standard_normal((1000, 64))
        >>> binariser = bitface.Binariser(64)
        >>> templates = binariser.encode(vectors)
        >>> cosines, rows = binariser.search(vectors[7] + 0.1, templates, k=3, vectors=vectors)
        >>> rows.shape, int(rows[0, 0])
        ((1, 3), 7)
        """
        check_whole("k", k)
        if shortlist is not None:
            check_whole("shortlist", shortlist, k)
        elif vectors is None:  # An estimate from the bits gains nothing from a longer shortlist.
            shortlist = rescoring.first_shortlist(k)
        asked, originals = self._rows(queries), self._originals(vectors, templates)

        def search_batch(batch: np.ndarray) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
            shares = np.array_split(batch, len(batch) // PROJECTED_AT_ONCE + 1)
            projections = np.concatenate(parallel_map(self._project, shares, threads))
            probes = pack(projections > 0, fingerprint=self.fingerprint)

            def score(which: rescoring.Rows, rows: rescoring.Rows) -> rescoring.Cosines:
                if originals is None:
                    return rescoring.estimated_cosines(projections[which], templates, rows, threads)
                return rescoring.true_cosines(batch[which], originals, rows, threads)

            return rescoring.best_rows(
                probes, templates, score, int(k), shortlist, exclude, threads
            )

        step = max(1, rescoring.SEARCH_CELLS // self.bits)
        with one_blas_thread():
            parts = [search_batch(asked[at : at + step]) for at in range(0, len(asked) or 1, step)]
        cosines, rows = map(np.concatenate, zip(*parts, strict=True))
        return beside(queries, (cosines, rows))

    def save(self, file: npz.File) -> None:
        """Write the binariser to an .npz file, which `load_system` reads.

        Args:
            file: a path, or a file that is open in binary mode.

        Raises:
            InputError: if the file cannot be written.

        >>> bitface.Binariser(64, bits=256).save("binariser.npz")
        >>> bitface.load_system("binariser.npz")
        Binariser(dimensions=64, bits=256)
        """
        header = {"system": self.name, "fingerprint": self.fingerprint, "settings": {}}
        arrays = {"seen": np.empty(0, "<u8"), "binariser": self.matrix}
        npz.write(file, storage.KIND, storage.VERSION, header, arrays)

    def to_bytes(self) -> bytes:
        """Save the binariser to memory.

        Returns:
            The bytes of the file that `save` writes. `load_system` takes them.

        >>> bitface.load_system(bitface.Binariser(64).to_bytes())
        Binariser(dimensions=64, bits=1024)
        """
        stream = io.BytesIO()
        self.save(stream)
        return stream.getvalue()

    def _originals(self, vectors: ArrayLike | None, templates: Templates) -> np.ndarray | None:
        """The checked vectors behind a gallery's templates, not copied."""
        if not isinstance(templates, Templates):
            raise InputError(
                f"search takes the Templates that encode gave, not a {type(templates).__name__}. "
                f"Floats go in vectors=. {_OTHER_BITS}"
            )
        originals = None if vectors is None else self._rows(vectors)
        if originals is not None and len(originals) != len(templates):
            raise InputError(
                f"There are {len(originals):,} vectors for {len(templates):,} templates. "
                "Give the vectors that were encoded, in their order."
            )
        if templates.fingerprint is None and not self._made(templates, originals):
            raise InputError(f"Nothing shows that this Binariser made these bits. {_OTHER_BITS}")
        return originals

    def _made(self, templates: Templates, vectors: np.ndarray | None) -> bool:
        """Whether a few of the vectors give their templates' bits."""
        if vectors is None:
            return False
        rows = np.arange(0, len(vectors), len(vectors) // CHECKED_ROWS + 1)
        wrong = hamming(self.encode(vectors[rows]), templates[rows].to("cpu")).trace()
        return bool(wrong <= CHECKED_SHARE * len(rows) * self.bits)

    def _project(self, rows: np.ndarray, allow_zeros: bool = False) -> NDArray[np.float32]:
        """Each row's product with each direction: a whole number, whose sign is the bit."""
        scaled = rows.astype(np.float64, order="C")
        lengths = np.sqrt(np.einsum("ij,ij->i", scaled, scaled))
        if not np.isfinite(lengths).all():
            raise InputError("A vector holds NaN or infinity. Remove it or compute it again.")
        if not (allow_zeros or lengths.all()):
            raise InputError(
                "A vector is all zeros, as some models give when they find no face. Any two of "
                "them would match exactly. Leave them out: vectors[vectors.any(axis=1)]."
            )
        scaled *= LENGTH / np.where(lengths > 0, lengths, np.inf)[:, None]
        if self._keeps_signs:  # Rounded away from 0, so that a small number keeps its sign.
            return np.copysign(np.ceil(np.abs(scaled)), scaled).astype(np.float32)
        return np.rint(scaled, out=scaled).astype(np.float32) @ self._directions

    def _rows(self, vectors: ArrayLike) -> np.ndarray:
        rows = np.atleast_2d(as_array(to_host(vectors), "vectors"))
        if rows.shape[1:] != (self.dimensions,) or rows.dtype.kind not in "fiu":
            raise InputError(
                f"This Binariser takes real vectors of shape (n, {self.dimensions}), "
                f"not {rows.dtype} of shape {rows.shape}."
            )
        return rows

    def __repr__(self) -> str:
        if self._keeps_signs:
            return f"Binariser.for_signs({self.dimensions})"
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
