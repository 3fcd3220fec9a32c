"""Finds hidden pixels: patch classifiers give the evidence, and a Potts model draws the outline."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface._runtime.blas import one_blas_thread
from bitface._runtime.parallel import parallel_map, slices
from bitface._runtime.progress import tracked
from bitface._support import npz
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.faces import Faces, FacesLike, as_faces
from bitface.faces.batches import map_batches
from bitface.faces.masks import Mask, intersect, resize_mask
from bitface.faces.occlusion.classifier import CELL, CELLS, SIDE, PatchSVM, cell_features, pool
from bitface.faces.occlusion.potts import outline
from bitface.faces.occlusion.training import EXAMPLES, Example, examples_from, sample_examples
from bitface.faces.pixels import resize, size_of, to_grey

Patch = tuple[int, int, int]  # Top, left and side, in cells.

# Large patches see that a mouth is missing, small ones see edges.
PATCHES = tuple(
    (top, left, side)
    for side, step in ((CELLS, CELLS), (8, 3), (4, 2))
    for top in range(0, CELLS - side + 1, step)
    for left in range(0, CELLS - side + 1, step)
)
POINTS = 2  # The points scored along each side of a cell.
THRESHOLD = -0.18  # Below 0, because averaging makes narrow occluders look more visible.
BATCH = 64
ENOUGH_FACES = 600
CLEAN_ENOUGH = 0.88  # The visible share of a face that may be trained on.
KIND, VERSION = "occlusion detector", 1  # What a saved file's header says.


class OcclusionDetector:
    """Finds the hidden parts of faces, such as those under face masks or sunglasses.

    It needs `fit`, on bare faces that are framed like the faces to be searched.

    Args:
        seed: fixes the synthetic occluders that it learns from.

    Raises:
        InputError: if `seed` is not a whole number from 0.

    >>> from bitface.faces.occlusion import occlude
    >>> faces = bitface.sample_faces()
    >>> detector = bitface.OcclusionDetector().fit(faces[:18])
    >>> visible = detector.find(occlude(faces[18], "scarf")).masks[0]
    >>> bool(visible.all())
    False
    """

    def __init__(self, seed: int = 0) -> None:
        check_whole("seed", seed, 0)
        self.seed = seed
        self._classifiers: list[PatchSVM] = []

    @property
    def fitted(self) -> bool:
        """Whether it has learned from faces."""
        return bool(self._classifiers)

    def fit(self, clean_faces: FacesLike) -> Self:
        """Learn from bare faces, by drawing synthetic occluders on them.

        Args:
            clean_faces: Faces or a path to images, with nothing hidden. Up to 600 are read.

        Returns:
            This detector.

        Raises:
            InputError: if there is no face with nothing hidden.

        >>> bitface.OcclusionDetector().fit(bitface.sample_faces()[:18]).fitted
        True
        """
        faces = _clean(_enough(as_faces(clean_faces)))
        if not len(faces):
            raise InputError("The occlusion detector needs at least one face with nothing hidden.")
        return self._train(examples_from(faces, np.random.default_rng(self.seed)))

    def find(self, faces: FacesLike) -> Faces:
        """Find which pixels of each face are hidden.

        Args:
            faces: Faces, a path to images, one image or many images.

        Returns:
            The faces with `masks`, which are True where a pixel is visible. A pixel that a
            face's own mask hid stays hidden.

        Raises:
            InputError: if the detector is not fitted.

        >>> faces = bitface.sample_faces()
        >>> len(bitface.OcclusionDetector().fit(faces[:18]).find(faces[18:20]).masks)
        2
        """
        self._require_fit()
        if not len(faces := as_faces(faces)):
            return faces.with_masks([])
        with one_blas_thread():
            batches = map_batches(self._masks, faces, BATCH, "Finding occlusions", parallel=True)
        return faces.with_masks(intersect(list(itertools.chain(*batches)), faces.masks))

    def save(self, file: npz.File) -> None:
        """Write the detector to an .npz file, which `OcclusionDetector.load` reads.

        Args:
            file: a path, or a file that is open in binary mode.

        Raises:
            InputError: if the detector is not fitted, or the file cannot be written.

        >>> faces = bitface.sample_faces()
        >>> bitface.OcclusionDetector().fit(faces).save("detector.npz")
        """
        self._require_fit()
        arrays = {
            f"{patch}.{name}": array
            for patch, classifier in enumerate(self._classifiers)
            for name, array in classifier._asdict().items()
        }
        npz.write(file, KIND, VERSION, {"seed": self.seed}, arrays)

    @classmethod
    def load(cls, file: npz.File | bytes) -> Self:
        """Read a detector that `save` wrote.

        Args:
            file: a path, a file that is open in binary mode, or the file's bytes.

        Returns:
            The fitted detector.

        Raises:
            InputError: if the file is missing or damaged, or needs a newer bitface.

        >>> bitface.OcclusionDetector().fit(bitface.sample_faces()).save("detector.npz")
        >>> bitface.OcclusionDetector.load("detector.npz").fitted
        True
        """
        return npz.read(file, KIND, VERSION, cls._restore)

    @classmethod
    def _restore(cls, header: dict[str, Any], arrays: dict[str, Any]) -> Self:
        detector = cls(header["seed"])
        detector._classifiers = [
            PatchSVM(*(arrays[f"{patch}.{name}"] for name in PatchSVM._fields))
            for patch in range(len(PATCHES))
        ]
        return detector

    def _require_fit(self) -> None:
        if not self.fitted:
            raise InputError("The occlusion detector is not fitted. Call fit(clean_faces) first.")

    def _train(self, examples: Iterator[Example]) -> Self:
        with one_blas_thread():
            drawn = [next(examples) for _ in tracked(range(EXAMPLES), "Drawing occluders")]
            images, hidden = (np.stack(part) for part in zip(*drawn, strict=True))
            features = np.concatenate([cell_features(images[s]) for s in slices(EXAMPLES, BATCH)])
            targets = pool(np.where(hidden, np.float32(1), np.float32(-1)), CELL // POINTS)

            def train(patch: Patch) -> PatchSVM:
                rows = _cut(features, patch, 1).reshape(len(images), -1)
                points = _cut(targets, patch, POINTS).reshape(len(images), -1)
                return PatchSVM.train(rows, points, np.random.default_rng(self.seed))

            self._classifiers = parallel_map(train, PATCHES, title="Learning to find occlusions")
        return self

    def _masks(self, faces: Faces) -> list[Mask]:
        sizes, small = [], []
        for image in faces.images:
            sizes.append(size_of(image))
            small.append(resize(image, (SIDE, SIDE)))
        scores = self._scores(np.stack([to_grey(image) for image in small]))
        masks = []
        for score, image, size in zip(scores, small, sizes, strict=True):
            hidden = outline(cv2.resize(score, (SIDE, SIDE)) - THRESHOLD, image)
            masks.append(resize_mask(~hidden, size, cv2.INTER_LINEAR))
        return masks

    def _scores(self, grey: NDArray[np.uint8]) -> NDArray[np.float32]:
        """For each point, the mean score from the patches that hold it."""
        features = cell_features(grey)
        totals = np.zeros((len(grey), CELLS * POINTS, CELLS * POINTS), np.float32)
        votes = np.zeros_like(totals[:1])
        for patch, classifier in zip(PATCHES, self._classifiers, strict=True):
            scores = classifier.scores(_cut(features, patch, 1).reshape(len(grey), -1))
            points = _cut(totals, patch, POINTS)
            points += scores.reshape(points.shape)
            _cut(votes, patch, POINTS)[...] += 1
        return totals / votes


def find_occlusions(*face_sets: FacesLike, train: FacesLike | None = None) -> tuple[Faces, ...]:
    """Fit an occlusion detector, and find the hidden pixels in several sets of faces.

    Args:
        *face_sets: each is Faces or a path to images. A set that has masks already keeps them.
        train: the faces to learn from. Those that look hidden are skipped, so a gallery will do.
            With None, the detector learns only from the bundled sample.

    Returns:
        Faces for each set, with `masks` that are True where a pixel is visible.

    Raises:
        InputError: if an image cannot be read.

    >>> from bitface.faces.occlusion import find_occlusions
    >>> faces = bitface.sample_faces()
    >>> [probes] = find_occlusions(faces[18:20], train=faces[:18])
    >>> len(probes.masks)
    2
    """
    sets = [as_faces(faces) for faces in face_sets]
    if all(faces.masks is not None for faces in sets):
        return tuple(sets)
    detector = _sample_detector()
    if train is not None and len(clean := _clean(detector.find(_enough(as_faces(train))))):
        detector = OcclusionDetector().fit(clean)
    return tuple(detector.find(faces) if faces.masks is None else faces for faces in sets)


def _enough(faces: Faces) -> Faces:
    return faces[:: max(1, -(-len(faces) // ENOUGH_FACES))]


def _clean(faces: Faces) -> Faces:
    if faces.masks is None:
        return faces
    return faces[np.array([mask.mean() >= CLEAN_ENOUGH for mask in faces.masks], bool)]


@functools.cache
def _sample_detector() -> OcclusionDetector:
    return OcclusionDetector()._train(sample_examples(np.random.default_rng(0)))


def _cut(maps: NDArray[np.float32], patch: Patch, per_cell: int) -> NDArray[np.float32]:
    top, left, side = (per_cell * cells for cells in patch)
    return maps[:, top : top + side, left : left + side]
