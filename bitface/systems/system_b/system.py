"""System_B from end to end: maps, aligned cells, whitening, signs.

A saved system holds what `fit` learned, and relies on this package's constants for the rest.
Changing one changes the bits of every stored template.
"""

import numbers
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.parallel import parallel_map
from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.faces import Faces, FacesLike, grey_stack, mask_stack
from bitface.systems.base import Arrays, BinarySystem, Stages
from bitface.systems.binariser import Binariser
from bitface.systems.system_b import cells, whitening
from bitface.systems.system_b.maps import FAMILIES, SIDE, feature_maps
from bitface.systems.system_b.occlusion import fill_hidden, pack_partly_hidden
from bitface.systems.system_b.recipes import FITTED, PLAIN, Floats, Recipe
from bitface.templates import Templates, pack

MAX_BITS = 8192
MAX_FOCUS = 100
MAX_TRAINING_FACES = 2048
CHUNK = 8  # Faces whose feature maps stay in the processor's cache together.
BLOCKS = 32
QUARTER_TURNS = (4, 4, 2)  # For each family, the direction that responds to horizontal lines.


@dataclass(eq=False)
class SystemB(BinarySystem):
    """Bits from the texture of a face. It needs no model, and works better after `fit`.

    Args:
        bits: the length of a template: a multiple of 32, up to 8,192.
        focus: how strongly `fit` may favour the differences between the training people, from 1 to
            100. That helps those people and harms all others: see `for_newcomers`.
        seed: fixes the random rotation, and which faces of a large set `fit` reads.

    Raises:
        InputError: if a setting is out of range.

    >>> gallery, probes = bitface.sample_faces().split(per_subject=1)
    >>> bitface.SystemB().fit(gallery).encode(probes).n_bits
    8192
    """

    bits: int = MAX_BITS
    focus: float = 6.0
    seed: int = 0

    name = "B"
    title = "System_B"
    uses_masks = True
    batch_size = 64
    parallel_batches = True

    def __post_init__(self) -> None:
        check_whole("bits", self.bits, BLOCKS, MAX_BITS)
        if self.bits % BLOCKS:
            raise InputError(f"bits must be a multiple of {BLOCKS}, such as 1024, not {self.bits}.")
        if not isinstance(self.focus, numbers.Real) or not 1 <= self.focus <= MAX_FOCUS:
            raise InputError(f"focus must be a number from 1 to {MAX_FOCUS}, not {self.focus!r}.")
        check_whole("seed", self.seed, 0, 2**32 - 1)
        self.focus = float(self.focus)  # So 6 and 6.0 share a fingerprint.
        super().__post_init__()

    @property
    def method(self) -> str:
        learned = "aligned to the mean face, whitened as the fit learned, " if self.fitted else ""
        return (
            "Gabor filters and edge detectors give maps of the face's texture, with the lighting "
            f"divided out. The maps are {learned}pooled in cells and rotated at random, and the "
            f"signs are {self.bits:,} bits, which are compared by Hamming distance."
        )

    @property
    def notes(self) -> tuple[str, ...]:
        note = "The system ran without its focus, which helps only the people it was fitted on."
        return (note,) if self.fitted and self.focus == 1 else ()

    def stages(self, face: Faces) -> Stages:
        pictures = {}
        families = zip(self.feature_maps(face[:1]).items(), QUARTER_TURNS, strict=True)
        for (family, [maps]), quarter_turn in families:
            levels = np.rint(maps * (255 / max(maps.max(), 1e-6))).astype(np.uint8)
            pictures[f"{family}, vertical"] = levels[0]
            pictures[f"{family}, horizontal"] = levels[quarter_turn]
        return pictures

    def _learn(self, faces: Faces) -> Arrays:
        everyone = faces.subject_ids()
        n_people = int(everyone.max()) + 1
        rows = _training_rows(everyone, self.seed)
        people = np.unique(everyone[rows], return_inverse=True)[1]

        chunks = _chunks(grey_stack(faces[rows], (SIDE, SIDE)))
        if not any(np.ptp(chunk, axis=(1, 2)).any() for chunk in chunks):
            raise InputError(
                f"{self.title} cannot learn from blank images. Check how they were read or scaled."
            )
        maps = parallel_map(partial(feature_maps, recipe=FITTED), chunks)
        mean_maps = np.sum([chunk.sum(axis=0) for chunk in maps], axis=0) / len(rows)
        mean_face = cells.symmetric_mean_face(mean_maps)
        aligned = np.concatenate(parallel_map(cells.Aligner(mean_face, FITTED.windows).cells, maps))
        # The mean of very few people is too like each of them, so only a part is subtracted.
        centre = aligned.mean(axis=0)
        centre += (centre.mean(axis=(0, 1)) - centre) / (n_people**2 + 1)
        aligned -= centre
        whitener = whitening.channel_whitener(aligned)
        pattern = cells.mean_pattern(centre) @ whitener

        vectors = cells.cell_vectors(cells.without_pattern(aligned @ whitener, pattern), FITTED)
        return {
            "mean_face": mean_face,
            "centre": centre,
            "whitener": whitener,
            "pattern": pattern,
            "focus": np.array(whitening.safe_focus(self.focus, n_people), np.float32),
            **whitening.learn_stretches(vectors, people),
        }

    def for_newcomers(self) -> Self:
        """Get the same fit with `focus=1`, which is better for people who were not in it.

        A `Gallery` always uses this form. `evaluate` does when `train` lacks some of the people.

        Returns:
            A system with another fingerprint, or this one if it has no focus to remove.

        >>> faces = bitface.sample_faces()
        >>> bitface.SystemB().fit(faces[:60]).for_newcomers().focus
        1.0
        """
        if self.learned.get("focus", 1) == 1:
            return self
        system = replace(self, focus=1)
        system._adopt({**self.learned, "focus": np.array(1, np.float32)})
        system._seen, system._seen_images = self._seen, self._seen_images
        return system

    def feature_maps(self, faces: FacesLike) -> dict[str, Floats]:
        """Compute the maps of texture from which the bits are made.

        Args:
            faces: Faces, a path to images, one image or many images.

        Returns:
            For the name of each kind of filter, `(n_faces, 8 directions, 32, 32)` of float32.

        Raises:
            InputError: if there are no faces.

        >>> maps = bitface.SystemB().feature_maps(bitface.sample_faces()[:1])
        >>> maps["Signed edges"].shape
        (1, 8, 32, 32)
        """
        maps = feature_maps(grey_stack(self._some_faces(faces), (SIDE, SIDE)), self._recipe)
        families = np.split(np.moveaxis(maps, -1, 1), len(FAMILIES), 1)
        return dict(zip(FAMILIES, families, strict=True))

    def _encode_batch(self, faces: Faces) -> Templates:
        images = grey_stack(faces, (SIDE, SIDE))
        if faces.masks is None:
            return pack(self._signs([self._describe(chunk) for chunk in _chunks(images)]))
        images, seen = fill_hidden(images, mask_stack(faces, (SIDE, SIDE)))
        parts = list(map(self._describe, _chunks(images), _chunks(seen)))
        return pack_partly_hidden(self._signs(parts), images, seen, self._recipe)

    def _signs(self, parts: list[Floats]) -> NDArray[np.bool_]:
        vectors = np.concatenate(parts)
        for stretch in self._stretches:
            vectors = stretch(vectors)
        # One rotation of the whole vector would take 100 MB. Shuffled blocks share a small one.
        blocks = vectors.take(self._shuffle, axis=1).reshape(len(vectors) * BLOCKS, -1)
        return self.binariser.signs(blocks, allow_zeros=True).reshape(len(vectors), self.bits)

    def _describe(self, images: NDArray[np.uint8], seen: Floats | None = None) -> Floats:
        maps = feature_maps(images, self._recipe)
        if self.fitted:
            grid = self._aligner.cells(maps, seen)
            deviations = (grid - self.learned["centre"]) @ self.learned["whitener"]
            if (pattern := self.learned.get("pattern")) is not None:
                pattern = pattern if seen is None else pattern * seen
                deviations = cells.without_pattern(deviations, pattern)
        else:
            grid = cells.cells_at(maps)
            centre = (grid if seen is None else grid * seen).mean(axis=(1, 2), keepdims=True)
            if seen is not None:
                centre /= np.maximum(seen.mean(axis=(1, 2), keepdims=True), 1e-6)
            deviations = grid - centre
        return cells.cell_vectors(deviations if seen is None else deviations * seen, self._recipe)

    @property
    def _recipe(self) -> Recipe:
        return FITTED if "focus" in self.learned else PLAIN

    @cached_property
    def binariser(self) -> Binariser:
        return Binariser(cells.DIMENSIONS // BLOCKS, self.bits // BLOCKS, self.seed)

    @cached_property
    def _aligner(self) -> cells.Aligner:
        return cells.Aligner(self.learned["mean_face"], self._recipe.windows)

    @cached_property
    def _shuffle(self) -> NDArray[np.int_]:
        return np.random.RandomState(self.seed).permutation(cells.DIMENSIONS)

    @cached_property
    def _stretches(self) -> list[whitening.Stretch]:
        return whitening.stretches_of(self.learned)


def _chunks(stack: np.ndarray) -> list[np.ndarray]:
    return np.split(stack, range(CHUNK, len(stack), CHUNK))


def _training_rows(people: NDArray[np.int64], seed: int) -> NDArray[np.intp]:
    """Every face of a small set. Of a large one, a few faces each of people drawn at random."""
    if len(people) <= MAX_TRAINING_FACES:
        return np.arange(len(people))
    random = np.random.RandomState(seed)
    counts = np.bincount(people)
    # People with several images come first, since only they show how a face varies.
    turns = (random.permutation(len(counts)) + len(counts) * (counts == 1))[people]
    order = np.lexsort((random.permutation(len(people)), turns))
    place_in_person = np.arange(len(order)) - np.searchsorted(turns[order], turns[order])
    each = max(4, MAX_TRAINING_FACES // len(counts))
    return np.sort(order[place_in_person < each][:MAX_TRAINING_FACES])
