"""A system whose code is a face's coordinates along learned directions."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_choice, check_whole
from bitface._support.linalg import Reals
from bitface.faces import Faces, FacesLike, grey_stack
from bitface.faces.batches import map_batches
from bitface.faces.pixels import Pixels, Size, checked_size, size_of
from bitface.systems.base import Arrays, Codes, System
from bitface.systems.binariser import Binariser
from bitface.systems.subspace.pca import Projection
from bitface.systems.vectors import class_means, vector_distances
from bitface.templates import pack

Metric = Literal["euclidean", "cosine", "mahalanobis"]

DEFAULT_COMPONENTS = 400
MAX_DEFAULT_PIXELS = 2**17
MAX_SAMPLE_FACES = 20_000
MAX_SAMPLE_BYTES = 2**28


@dataclass(eq=False, kw_only=True)
class SubspaceSystem(System):
    """What Eigenfaces and Fisherfaces share.

    `_learn` returns `mean` (height, width), `directions` (K, pixels) of length 1, the `variances`
    along them for the Mahalanobis distance, and `faces`: how many were given and were read.

    >>> system = bitface.Eigenfaces(5, size=(46, 56)).fit(bitface.sample_faces()[:18])
    >>> system.mean_face.shape, system.basis.shape
    ((56, 46), (5, 56, 46))
    """

    metric: Metric = "euclidean"
    bits: int | None = None
    match: Literal["neighbour", "class_mean"] = "neighbour"
    size: Size | None = None
    equalise: bool = False
    seed: int = 0

    needs_fit = True
    _directions_name = "principal components of the training faces"
    _limit = "the training faces have no more"

    def __post_init__(self) -> None:
        check_choice("metric", self.metric, ("euclidean", "cosine", "mahalanobis"))
        check_choice("match", self.match, ("neighbour", "class_mean"))
        check_choice("equalise", self.equalise, (False, True))
        check_whole("seed", self.seed, 0, 2**32 - 1)
        if self.bits is not None:
            check_whole("bits", self.bits)
        if self.size is not None:
            self.size = checked_size(self.size)
        self.binary = self.bits is not None
        self.enrols_each_face = self.match == "neighbour"
        super().__post_init__()

    @property
    def method(self) -> str:
        metric = self.metric if self.metric == "cosine" else self.metric.title()
        compared = f"Coordinates are compared by {metric} distance"
        if self.bits is not None:
            compared = f"Coordinates become {self.bits:,} bits, compared by Hamming distance"
        compared += "." if self.enrols_each_face else ", with each person's mean."
        return f"Each face's grey levels are projected on the {self._directions_name}. {compared}"

    @property
    def notes(self) -> tuple[str, ...]:
        given, sampled = self.learned.get("faces", (0, 0))
        note = f"Principal components were found from {sampled:,} of the {given:,} training faces."
        notes: tuple[str, ...] = (note,) if sampled < given else ()
        if self.fitted and (asked := self.settings["components"] or 0) > self.n_components:
            notes += (f"components={asked} was cut to {self.n_components}: {self._limit}.",)
        return notes

    @cached_property
    def n_components(self) -> int:
        """How many directions the fit kept."""
        return len(self._array("variances"))

    @cached_property
    def face_size(self) -> Size:
        """The (width, height) to which every face is resized."""
        return size_of(self.mean_face)

    @property
    def mean_face(self) -> Reals:
        """The mean training face, `(height, width)`."""
        return self._array("mean")

    @property
    def basis(self) -> Reals:
        """The eigenfaces or fisherfaces, `(n_components, height, width)`, each of length 1."""
        return self._array("directions").reshape(-1, *self.mean_face.shape)

    def prepare(self, faces: FacesLike) -> Pixels:
        """Show the faces as the system sees them: grey, resized, and equalised if that is set.

        Args:
            faces: Faces, a path to images, one image or many images.

        Returns:
            `(n_faces, height, width)` of uint8.

        Raises:
            InputError: if the system is not fitted, or there are no faces.

        >>> faces = bitface.sample_faces()[:18]
        >>> bitface.Eigenfaces(size=(46, 56)).fit(faces).prepare(faces[:2]).shape
        (2, 56, 46)
        """
        rows = self._rows(self._some_faces(faces), self.face_size)
        return rows.reshape(-1, *self.mean_face.shape).copy()

    def project(self, faces: FacesLike) -> Reals:
        """Find the coordinates of each face along the learned directions.

        Args:
            faces: Faces, a path to images, one image or many images.

        Returns:
            `(n_faces, n_components)` of float64.

        Raises:
            InputError: if the system is not fitted, or there are no faces.

        >>> faces = bitface.sample_faces()[:18]
        >>> bitface.Eigenfaces(5).fit(faces).project(faces[:2]).shape
        (2, 5)
        """
        parts = map_batches(self._projected, self._some_faces(faces), self.batch_size, "Projecting")
        return np.concatenate(parts)

    def enrol(self, gallery: Faces) -> tuple[Codes, Faces]:
        if self.enrols_each_face or not len(gallery):
            return super().enrol(gallery)
        people = gallery.subject_ids()
        first_faces = np.unique(people, return_index=True)[1]
        return self._codes(class_means(self.project(gallery), people)), gallery[first_faces]

    def _encode_batch(self, faces: Faces) -> Codes:
        return self._codes(self._projected(faces))

    def _projected(self, faces: Faces) -> Reals:
        return self._projection(self._rows(faces, self.face_size))

    def _codes(self, coordinates: Reals) -> Codes:
        if self.metric == "mahalanobis":
            coordinates = coordinates / np.sqrt(self._array("variances"))
        if self.binariser is None:
            return coordinates.astype(np.float32)
        signs = self.binariser.signs(coordinates, allow_zeros=True)  # The mean face has only zeros.
        return pack(signs, fingerprint=self.fingerprint)

    @cached_property
    def binariser(self) -> Binariser | None:
        return None if self.bits is None else Binariser(self.n_components, self.bits, self.seed)

    @property
    def _by_angle(self) -> bool:
        return self.metric == "cosine"

    def _vector_distances(self, probes: Codes, gallery: Codes) -> NDArray[np.float32]:
        return vector_distances(probes, gallery, cosine=self._by_angle)

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self.mean_face.ravel(), self._array("directions"))

    def _array(self, name: str) -> np.ndarray:
        self._require_fit()
        return self.learned[name]

    def _rows(self, faces: Faces, size: Size) -> Pixels:
        rows = grey_stack(faces, size, copy=False).reshape(len(faces), -1)
        return np.vstack([cv2.equalizeHist(row[None]) for row in rows]) if self.equalise else rows

    def _sample(self, faces: Faces, most: int = MAX_SAMPLE_FACES) -> tuple[Pixels, Arrays]:
        """Rows of pixels of as many faces as `fit` holds, with their mean face."""
        width, height = self.size or _default_size(faces)
        count = min(len(faces), most, max(MAX_SAMPLE_BYTES // (width * height), 2))
        # Drawn at random, since every second face could be everyone's first pose.
        sample = faces[np.sort(np.random.RandomState(0).permutation(len(faces))[:count])]
        pixels = self._rows(sample, (width, height))
        mean = pixels.mean(axis=0).reshape(height, width)
        return pixels, {"mean": mean, "faces": np.array([len(faces), count], np.int64)}

    def _draft(self, learned: Arrays) -> Self:
        """A system with these settings and a partial fit, to project faces during `fit`."""
        draft = replace(self)
        draft._adopt(learned)
        return draft


def _default_size(faces: Faces) -> Size:
    """The size of the first face, scaled down if it is as large as a whole photograph."""
    width, height = size_of(faces.images[0])
    scale = min(1, math.sqrt(MAX_DEFAULT_PIXELS / (width * height)))
    return max(int(width * scale), 1), max(int(height * scale), 1)
