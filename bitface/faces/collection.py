"""A set of face images with their labels."""

import copy
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface._runtime.cuda import to_host
from bitface._support.checks import check_whole
from bitface._support.labels import number_labels, plain_labels
from bitface.errors import InputError
from bitface.faces.files import ImageLike, is_file, read_image
from bitface.faces.lazy import LazyImages, take
from bitface.faces.masks import Mask
from bitface.faces.pixels import Pixels, as_pixels
from bitface.faces.splitting import gallery_rows

if TYPE_CHECKING:
    from bitface.faces.detection.boxes import Detection

_LEVELS = 0, 1, 255  # The values that a mask may hold.
_COLUMNS = {"images", "labels", "masks", "names", "paths", "detections", "photographs"}


class Faces:
    """Face images, each with a label and a name. `load_faces` makes one from files.

    Indexing gives Faces. The index is a position, a slice, a list of positions, or a boolean for
    each face. Each argument is also an attribute.

    Args:
        images: arrays of any sizes, `(height, width)` if grey or `(height, width, 3)` if RGB. They
            are kept as uint8. Floats from 0 to 1 are scaled.
        labels: who each image shows.
        masks: for each image, a 2-D bool array that is True where the face is visible.
        names: what messages and reports call each image.
        paths: the absolute path of the file that each image came from.
        detections: for each face, where a detector found it in its photograph.
        photographs: the number of each face's photograph, if all faces were kept.
        framing: "given", or the name of the detector that found and cropped the faces.
        source: where the images came from, in words.
        label_rule: how the labels were read from file names, or None if they were given.
        failures: the names of the photographs that have no face, or could not be read.
        unreadable: from the name of each file that could not be read, to the cause.

    Raises:
        InputError: an image, a label or a mask is not valid, or their numbers differ.

    >>> faces = bitface.Faces(np.zeros((3, 50, 50), np.uint8), ["ann", "ann", "bob"])
    >>> len(faces), list(faces[1:].labels)
    (3, ['ann', 'bob'])
    """

    def __init__(
        self,
        images: Iterable[ImageLike],
        labels: Iterable[Hashable],
        masks: Iterable[ArrayLike] | None = None,
        *,
        names: Iterable[str] | None = None,
        paths: Iterable[str] | None = None,
        detections: "Iterable[Detection] | None" = None,
        photographs: Iterable[int] | None = None,
        framing: str = "given",
        source: str = "arrays",
        label_rule: str | None = None,
        failures: Iterable[str] = (),
        unreadable: Mapping[str, str] | None = None,
    ) -> None:
        self.images = _checked_images(images)
        count = len(self.images)
        self.labels = _checked_labels(labels, count)
        self.names = _if_given("names", names, count) or [f"image {row}" for row in range(count)]
        self.masks = _checked_masks(masks, count)
        self.paths = _if_given("paths", paths, count)
        self.detections: list[Detection] | None = _if_given("detections", detections, count)
        self.photographs = _if_given("photographs", photographs, count)
        self.framing = framing
        self.source = source
        self.label_rule = label_rule
        self.failures = list(failures)
        self.unreadable = dict(unreadable or {})

    @property
    def quality(self) -> NDArray[np.float32] | None:
        """Each face's quality from 0 to 1, or None if no detector found the faces."""
        if self.detections is None:
            return None
        return np.array([face.quality for face in self.detections], np.float32)

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, index: Any) -> "Faces":
        """The faces at a position, a slice, an array of positions or a bool array."""
        if isinstance(index, int | np.integer):
            row = range(len(self))[index]
            index = slice(row, row + 1)
        rows = index if isinstance(index, slice) else np.atleast_1d(np.arange(len(self))[index])
        part = copy.copy(self)
        for column in _COLUMNS:
            setattr(part, column, take(getattr(self, column), rows))
        part.failures, part.unreadable = [], {}
        return part

    def __repr__(self) -> str:
        failed = f", no face found in {len(self.failures):,} more" if self.failures else ""
        subjects = len(number_labels(self.labels)[1])
        return (
            f"<Faces: {len(self):,} images of {subjects:,} subjects "
            f"from {self.source!r}, framing {self.framing!r}{failed}>"
        )

    def batches(self, size: int) -> Iterator["Faces"]:
        """Cut the faces into consecutive parts.

        Args:
            size: the most faces in a part.

        Returns:
            The parts, in order.

        >>> [len(batch) for batch in bitface.sample_faces().batches(50)]
        [50, 50, 8]
        """
        return (self[start : start + size] for start in range(0, len(self), size))

    def with_masks(self, masks: Iterable[ArrayLike] | None) -> "Faces":
        """Say which parts of the faces are visible.

        Args:
            masks: for each face, a 2-D bool array of any size that is True where it is visible.
                None removes the masks.

        Returns:
            A copy with these masks, which shares the images.

        Raises:
            InputError: a mask is not such an array, or there is not one for each face.

        >>> faces = bitface.sample_faces()[:2]
        >>> faces.with_masks([image > 50 for image in faces.images]).masks[0].shape
        (112, 92)
        """
        masked = copy.copy(self)
        masked.masks = _checked_masks(masks, len(self))
        return masked

    def subject_ids(self) -> NDArray[np.int64]:
        """Number the people from 0, in order of appearance.

        Returns:
            The number of the person whom each face shows, of shape `(n_faces,)`.

        >>> bitface.sample_faces()[4:8].subject_ids().tolist()
        [0, 0, 1, 1]
        """
        return number_labels(self.labels, loosely=self.label_rule is not None)[0]

    def split(
        self, per_subject: int | None = None, *, fraction: float | None = None, seed: int | None = 0
    ) -> tuple["Faces", "Faces"]:
        """Split each person's images into a gallery and probes.

        A person with no more than `per_subject` images is only in the gallery. A `fraction` leaves
        an image on each side wherever there are two. The probes keep the `failures`.

        Args:
            per_subject: how many images of each person go into the gallery.
            fraction: in place of `per_subject`, the share of them, from 0 to 1.
            seed: the seed of the random choice. None takes each person's first images.

        Returns:
            The gallery and the probes.

        Raises:
            InputError: both or neither of the two amounts are given, or no probe is left.

        >>> gallery, probes = bitface.sample_faces().split(per_subject=2)
        >>> len(gallery), len(probes)
        (36, 72)
        """
        rows = self.split_rows(per_subject, fraction=fraction, seed=seed)
        gallery, probes = (self[side] for side in rows)
        gallery.source, probes.source = f"{self.source} (gallery)", f"{self.source} (probes)"
        probes.failures, probes.unreadable = list(self.failures), dict(self.unreadable)
        return gallery, probes

    def split_rows(
        self, per_subject: int | None = None, *, fraction: float | None = None, seed: int | None = 0
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Choose as `split` does, and give positions.

        Args:
            per_subject: how many images of each person go into the gallery.
            fraction: in place of `per_subject`, the share of them, from 0 to 1.
            seed: the seed of the random choice. None takes each person's first images.

        Returns:
            The positions of the gallery's faces, and those of the probes.

        Raises:
            InputError: both or neither of the two amounts are given, or no probe is left.

        >>> gallery, probes = bitface.sample_faces().split_rows(per_subject=1, seed=None)
        >>> gallery[:3].tolist()
        [0, 6, 12]
        """
        chosen = gallery_rows(self.subject_ids(), per_subject, fraction, seed)
        return np.flatnonzero(chosen), np.flatnonzero(~chosen)

    def splits(
        self,
        repeats: int,
        *,
        per_subject: int | None = None,
        fraction: float | None = None,
        seed: int = 0,
    ) -> Iterator[tuple["Faces", "Faces"]]:
        """Split the faces several times, at random.

        Args:
            repeats: how many splits to make.
            per_subject: how many images of each person go into a gallery.
            fraction: in place of `per_subject`, the share of them, from 0 to 1.
            seed: the first split's seed. The others take `seed + 1` and so on.

        Returns:
            A gallery and its probes for each split.

        Raises:
            InputError: both or neither of the two amounts are given, or no probe is left.

        >>> [len(gallery) for gallery, probes in bitface.sample_faces().splits(3, fraction=0.5)]
        [54, 54, 54]
        """
        check_whole("repeats", repeats)
        check_whole("The seed of repeated splits", seed, lowest=0)
        return (self.split(per_subject, fraction=fraction, seed=seed + n) for n in range(repeats))


def _checked_images(images: Any) -> Sequence[Pixels]:
    if type(images := to_host(images)) is LazyImages:
        return images
    if is_file(images) or not hasattr(images, "__iter__"):
        raise InputError("Faces takes a sequence of image arrays. Read files with load_faces.")
    if isinstance(images, np.ndarray) and images.ndim > 2 and images.size:
        first = as_pixels(images[0], "image 0")
        if images.dtype == np.uint8 and first.shape == images.shape[1:]:
            return images  # type: ignore[return-value]  # It may be memory-mapped: copy nothing.
    return [read_image(image, f"image {row}") for row, image in enumerate(images)]


def _checked_masks(masks: Iterable[Any] | None, count: int) -> Sequence[Mask] | None:
    if masks is None:
        return None
    arrays = [np.asarray(to_host(mask)) for mask in _one_each("masks", iter(masks), count)]
    for row, mask in enumerate(arrays):
        is_binary = mask.dtype == bool or np.isin(mask, _LEVELS).all()
        if mask.ndim != 2 or mask.size == 0 or not is_binary:
            raise InputError(
                f"Mask {row} is {mask.dtype} of shape {mask.shape}. Give a 2-D bool array over "
                "the image (or 0/1, or 0/255) that is True where the face is visible."
            )
    return [mask.astype(bool, copy=False) for mask in arrays]


def _checked_labels(labels: Any, count: int) -> list[Any]:
    listed = _one_each("labels", labels, count)
    if not (set(map(type, listed)) <= {str, int} or all(map(_can_be_label, listed))):
        raise InputError("Give one string or number as each label, and no NaN or None.")
    return listed


def _can_be_label(label: Any) -> bool:
    return label is not None and type(label).__hash__ is not None and label == label


def _if_given(what: str, values: Any, count: int) -> list[Any] | None:
    return None if values is None else _one_each(what, values, count)


def _one_each(what: str, values: Any, count: int) -> list[Any]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise InputError(f"Give {what} as a list with one for each image, not {values!r}.")
    listed = plain_labels(values)
    if len(listed) != count:
        raise InputError(f"There are {count} images but {len(listed)} {what}. Give one for each.")
    return listed


# What `as_faces` takes: Faces, a folder, an archive or an image file, one image, or many images.
FacesLike = Faces | ImageLike | Iterable[object]
