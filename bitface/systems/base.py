"""What every system shares: batching, fingerprints, distances and saving.

A system is a dataclass. Its fields are its settings, which cannot change once it is made. A
subclass writes `_encode_batch`, and `_learn` if it has something to fit. Anything that it derives
from the fit must be a `cached_property`, because a new fit clears those.
"""

import copy
import dataclasses
import hashlib
import inspect
import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any, ClassVar, Self, cast

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.blas import allowed_blas_threads, one_blas_thread
from bitface._support import npz
from bitface._support.labels import label_key, stored_key
from bitface.errors import InputError, refusing
from bitface.faces import Faces, FacesLike, as_faces
from bitface.faces.batches import map_batches
from bitface.matching import fractional_hamming, hamming, paired_distances
from bitface.systems import seen_images, storage
from bitface.systems.binariser import Binariser
from bitface.systems.vectors import vector_distances
from bitface.templates import Templates, pack

Codes = Templates | NDArray[np.float32]
Settings = dict[str, Any]
Arrays = Mapping[str, np.ndarray]
Stages = dict[str, NDArray[np.uint8]]

PAIRS_AT_ONCE = 32  # Pairs of vectors are read off the diagonal of a matrix of this size.


@dataclasses.dataclass(eq=False)
class System(ABC):
    """Turns faces into codes, and measures the distance between codes.

    This is the base class of the built-in systems, which all have these methods.

    >>> gallery, probes = bitface.sample_faces().split(per_subject=1)
    >>> system = bitface.Eigenfaces(10).fit(gallery)
    >>> system.distances(system.encode(probes), system.encode(gallery)).shape
    (90, 18)
    """

    name = "system"
    title = "System"
    binary = False
    """Whether `encode` gives Templates, whose distance is the Hamming distance."""
    can_fit = True  # False for a user's code that has no `fit`.
    needs_fit = False
    enrols_each_face = True  # Whether `enrol` gives what `encode` does, so codes can be reused.
    uses_masks = False
    batch_size = 256
    parallel_batches = False
    runs_network = False
    fixed_width = True  # Whether the length of a code is known before there is an image.
    # Settings that leave the codes as they are, or that differ between machines.
    not_in_fingerprint: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        """A subclass checks and normalises its settings first, and calls this last."""
        self.learned: Arrays = {}
        self._seen, self._seen_images = _label_digests([]), b""

    def __setattr__(self, name: str, value: Any) -> None:
        if name in self.__dataclass_fields__ and hasattr(self, "learned"):
            raise AttributeError(f"{name} cannot be changed. Make another {type(self).__name__}.")
        super().__setattr__(name, value)

    @abstractmethod
    def _encode_batch(self, faces: Faces) -> Codes:
        """The codes of at most `batch_size` faces. A code depends only on its own image."""

    def _learn(self, faces: Faces) -> Arrays:
        """The arrays that `fit` keeps as `learned`. They must not depend on an earlier fit."""
        return {}

    def _faces_in_a_batch(self, faces: Faces) -> int:
        """A system whose memory grows with the size of the images can ask for smaller batches."""
        return self.batch_size

    def check_comparable(self, first: Faces, second: Faces) -> None:  # noqa: B027
        """Raise if the codes of these two sets could not be matched against each other."""

    @property
    def method(self) -> str:
        """How the system works, in a sentence or two for a report."""
        return summary_of(type(self))

    def stages(self, face: Faces) -> Stages:
        """Draw the steps from a face to its code, as the HTML report shows them.

        Args:
            face: Faces, of which only the first is used.

        Returns:
            A grey `(height, width)` uint8 picture for each caption. Some systems have none.

        >>> list(bitface.SystemA().stages(bitface.sample_faces()))
        ['Bits']
        """
        return {}

    @property
    def notes(self) -> tuple[str, ...]:
        """Sentences that a report should show beside this system's metrics."""
        return ()

    @property
    def settings(self) -> Settings:
        """The arguments that the system was made with. They cannot be changed."""
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    @property
    def fitted(self) -> bool:
        """Whether `fit` has learned from faces. Always False if there is nothing to learn."""
        return bool(self.learned)

    @cached_property
    def binariser(self) -> Binariser | None:
        # The random rotations of a system that makes its bits from a vector.
        return None

    def _vector_distances(self, probes: Codes, gallery: Codes) -> NDArray[np.float32]:
        """How codes are compared if they are not templates."""
        return vector_distances(probes, gallery, cosine=False)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for two systems when their codes can be matched against each other."""
        kept = {k: v for k, v in self.settings.items() if k not in self.not_in_fingerprint}
        digest = hashlib.sha256(npz.to_json([type(self).__name__, kept]).encode())
        for key, array in sorted(self.learned.items()):
            digest.update(f"{key} {array.dtype.str} {array.shape}".encode())
            digest.update(array.tobytes())
        return f"{self.name}-{digest.hexdigest()[:16]}"

    def fit(self, faces: FacesLike) -> Self:
        """Learn from training faces. This replaces any earlier fit.

        Args:
            faces: Faces, a path to images, one image or many images.

        Returns:
            This system.

        Raises:
            InputError: if there are no faces, or if the method cannot learn from these.

        >>> bitface.Eigenfaces(10).fit(bitface.sample_faces()[:18]).fitted
        True
        """
        faces = self._some_faces(faces)
        with self._blas_threads():
            self._adopt(self._learn(faces))
        if self.fitted:
            self._seen = np.unique(_label_digests(set(faces.labels)))
            self._seen_images = seen_images.image_hashes(faces).tobytes()
        return self

    def has_seen(self, labels: Iterable[Hashable]) -> NDArray[np.bool_]:
        """Find the people that the system learned from. A threshold must not be set on them.

        Args:
            labels: the labels of the people to ask about.

        Returns:
            A bool for each label.

        >>> bitface.Eigenfaces(5).fit(bitface.sample_faces()[:12]).has_seen(["s1", "ann"])
        array([ True, False])
        """
        labels = list(labels)
        # A saved system may hold the hash of a label whose no-break spaces were not normalised.
        as_written = np.isin(_label_digests(labels, stored_key), self._seen)
        return np.isin(_label_digests(labels), self._seen) | as_written

    def has_seen_images(self, faces: Faces) -> NDArray[np.bool_]:
        """Find the images that the system learned from, whatever their labels are now.

        Args:
            faces: framed as the training faces were. They may be resized or saved again.

        Returns:
            A bool for each face. All are False for a system that bitface 0.2.0 or earlier saved.

        >>> faces = bitface.sample_faces()
        >>> bitface.Eigenfaces(5).fit(faces[:12]).has_seen_images(faces[[0, 12]])
        array([ True, False])
        """
        return seen_images.are_among(faces, self._seen_images)

    def ready(self, faces: FacesLike) -> Self:
        """This system if it is fitted, and otherwise a copy fitted on `faces`."""
        if self.fitted or not self.can_fit:
            return self
        advice = "Fit it yourself, and set its attribute `fitted` to True."
        with refusing(TypeError, f"{self.title} cannot be copied for fitting", advice):
            twin = copy.deepcopy(self)
        return twin.fit(faces)

    def for_newcomers(self) -> Self:
        """Get the form of this system that is best for people who were not in the fit.

        Returns:
            This system itself, except for a fitted `SystemB`.

        >>> system = bitface.SystemA()
        >>> system.for_newcomers() is system
        True
        """
        return self

    def encode(self, faces: FacesLike) -> Codes:
        """Turn each face into a code.

        Args:
            faces: Faces, a path to images, one image or many images.

        Returns:
            Templates if the system is `binary`, and otherwise `(n_faces, length)` of float32.

        Raises:
            InputError: if the system needs a fit and has none, or if an image cannot be read.

        >>> bitface.SystemA(size=(50, 50)).encode(bitface.sample_faces()).n_bits
        2500
        """
        self._require_fit()
        faces = as_faces(faces)
        if not len(faces):
            return self._no_codes

        def encode_batch(batch: Faces) -> Any:
            if batch is not faces:
                self.check_comparable(faces, batch)
            return self._finished(self._encode_batch(batch))

        most, title = self._faces_in_a_batch(faces), f"Encoding with {self.title}"
        with self._blas_threads():
            parts = map_batches(encode_batch, faces, most, title, self.parallel_batches)
        join = Templates.concatenate if isinstance(parts[0], Templates) else np.concatenate
        return join(parts) if len(parts) > 1 else parts[0]

    def encode_and_grade(self, faces: Faces) -> tuple[Codes, Faces]:
        """The codes, and the faces with any `quality` and `flaw` that encoding them has shown."""
        return self.encode(faces), faces

    @cached_property
    def _no_codes(self) -> Codes:
        """The codes of no faces, which are as wide as those of any face."""
        if not self.fixed_width:
            return Templates.of_any_width(self.fingerprint)
        return self.encode(Faces([np.zeros((112, 112), np.uint8)], [0], framing="yunet"))[:0]

    def _blas_threads(self) -> AbstractContextManager[None]:
        cores_taken = self.parallel_batches or self.runs_network
        return one_blas_thread() if cores_taken else allowed_blas_threads()

    def enrol(self, gallery: Faces) -> tuple[Codes, Faces]:
        """Encode a gallery. With `match="class_mean"` there is one code for each person.

        Args:
            gallery: the labelled faces to enrol.

        Returns:
            `(codes, faces)`, of one length. Face i gives the label of code i.

        Raises:
            InputError: if the system needs a fit and has none, or if an image cannot be read.

        >>> gallery = bitface.sample_faces()[:12]
        >>> codes, faces = bitface.Eigenfaces(5, match="class_mean").fit(gallery).enrol(gallery)
        >>> codes.shape, list(faces.labels)
        ((2, 5), ['s1', 's3'])
        """
        return self.encode(gallery), gallery

    def distances(self, probe_codes: Codes, gallery_codes: Codes) -> np.ndarray:
        """Measure the distance from every probe to every gallery code.

        Args:
            probe_codes: what `encode` gave for the probes.
            gallery_codes: what `encode` or `enrol` gave for the gallery.

        Returns:
            `(n_probes, n_gallery)`. For templates it is the number of differing bits, as int32. For
            masked templates it is the fraction of the valid bits, and for vectors the system's
            own distance, both as float32.

        Raises:
            InputError: if the codes differ in length, or are templates of different systems.

        >>> system = bitface.SystemA()
        >>> codes = system.encode(bitface.sample_faces())
        >>> system.distances(codes[:2], codes).shape
        (2, 108)
        """
        if not self._in_bits(probe_codes, gallery_codes):
            return self._vector_distances(probe_codes, gallery_codes)
        sides = cast(tuple[Templates, Templates], (probe_codes, gallery_codes))
        masked = any(getattr(side, "mask", None) is not None for side in sides)
        return fractional_hamming(*sides) if masked else hamming(*sides)

    def paired(self, first: Codes, second: Codes) -> np.ndarray:
        """Measure the distance within each pair of codes: row i against row i.

        Args:
            first: what `encode` gave for the first face of each pair.
            second: the same for the second face.

        Returns:
            `(n_pairs,)`, in the units of `distances`.

        Raises:
            InputError: if the two sides differ in their number of codes, or cannot be compared.

        >>> system = bitface.SystemA()
        >>> codes = system.encode(bitface.sample_faces()[:2])
        >>> system.paired(codes, codes).tolist()
        [0, 0]
        """
        if self._in_bits(first, second):
            return paired_distances(cast(Templates, first), cast(Templates, second))
        if len(first) != len(second):
            raise InputError(
                f"Pairs need as many codes on each side: {len(first)} and {len(second)}."
            )
        blocks = (slice(at, at + PAIRS_AT_ONCE) for at in range(0, len(first) or 1, PAIRS_AT_ONCE))
        return np.concatenate([self.distances(first[b], second[b]).diagonal() for b in blocks])

    def save(self, file: npz.File) -> None:
        """Write the system to an .npz file, which `load_system` reads.

        Args:
            file: a path, or a file that is open in binary mode.

        Raises:
            InputError: if the system is your own code, if it needs a fit and has none, or if the
                file cannot be written.

        >>> bitface.Eigenfaces(5).fit(bitface.sample_faces()[:12]).save("eigenfaces.npz")
        """
        ours = type(self).__module__.startswith("bitface.")
        if not ours or storage.BUILT_IN.get(self.name) != type(self).__name__:
            raise InputError(
                "Only built-in systems can be saved or kept in a gallery, because a file holds no "
                f"Python code. Store the templates of {self.title} instead: in Python, "
                "Gallery.create(path, n_bits=...) takes them."
            )
        self._require_fit()
        arrays = {f"learned.{key}": array for key, array in self.learned.items()}
        arrays["seen"] = self._seen
        if self.binariser is not None:
            arrays["binariser"] = self.binariser.matrix
        header = {"system": self.name, "fingerprint": self.fingerprint, "settings": self.settings}
        # In the header: earlier releases would take an extra array for a learned one.
        if self._seen_images:
            header["seen_images"] = self._seen_images.hex()
        npz.write(file, storage.KIND, storage.VERSION, header, arrays)

    def to_bytes(self) -> bytes:
        """Save the system to memory.

        Returns:
            The bytes of the file that `save` writes. `load_system` takes them.

        Raises:
            InputError: if the system is your own code, or if it needs a fit and has none.

        >>> bitface.load_system(bitface.SystemA(threshold=100).to_bytes()).threshold
        100
        """
        stream = io.BytesIO()
        self.save(stream)
        return stream.getvalue()

    @classmethod
    def _restore(cls, header: dict[str, Any], arrays: dict[str, np.ndarray]) -> Self:
        system = cls(**{key: _tuples(value) for key, value in header["settings"].items()})
        system._seen, matrix = arrays.pop("seen"), arrays.pop("binariser", None)
        system._adopt({key.removeprefix("learned."): array for key, array in arrays.items()})
        system.fingerprint = header["fingerprint"]
        system._seen_images = bytes.fromhex(header.get("seen_images", ""))
        if matrix is not None:
            system.binariser = Binariser.from_matrix(matrix)
        return system

    def _adopt(self, learned: Arrays) -> None:
        # Always C order, as in a loaded file. BLAS may round another layout differently.
        arrays = {key: np.asarray(array, order="C").view() for key, array in learned.items()}
        for array in arrays.values():
            array.setflags(write=False)
        for key in self._cached():
            delattr(self, key)
        self.learned = arrays

    def _cached(self) -> set[str]:
        members = {key: getattr(type(self), key, None) for key in vars(self)}
        return {key for key, member in members.items() if isinstance(member, cached_property)}

    def __getstate__(self) -> dict[str, Any]:
        """A copy leaves out the caches, such as a network, but keeps what a saved file set."""
        dropped = self._cached() - {"fingerprint", "binariser"}
        return {key: value for key, value in vars(self).items() if key not in dropped}

    def _require_fit(self) -> None:
        if self.needs_fit and not self.fitted:
            raise InputError(f"{self.title} has not been fitted. Call fit(faces) first.")

    def _some_faces(self, faces: FacesLike) -> Faces:
        faces = as_faces(faces)
        if not len(faces):
            raise InputError(f"{self.title} was given no faces. It needs at least one.")
        return faces

    def _finished(self, codes: Templates | np.ndarray) -> Codes:
        """Templates under this system's fingerprint, or vectors as float32."""
        if not isinstance(codes, Templates):
            return np.asarray(codes, np.float32)
        if (codes.fingerprint or "").startswith(self.fingerprint):
            return codes
        return dataclasses.replace(codes, fingerprint=self.fingerprint)

    def _in_bits(self, first: Codes, second: Codes) -> bool:
        return self.binary or isinstance(first, Templates) or isinstance(second, Templates)


class BinarySystem(System):
    """A system whose codes are Templates."""

    binary = True

    def encode(self, faces: FacesLike) -> Templates:
        return cast(Templates, super().encode(faces))

    def _pack_grid(self, bits: np.ndarray) -> Templates:
        return pack(bits, fingerprint=self._grid_fingerprint(bits.shape[1:]))

    def _grid_fingerprint(self, shape: tuple[int, ...]) -> str:
        """The fingerprint with the shape of the bits, so that 40×60 never matches 60×40."""
        return f"{self.fingerprint}@{'x'.join(map(str, reversed(shape)))}"


def summary_of(documented: Any) -> str:
    """The first paragraph of a docstring. One that `dataclass` generated does not count."""
    words = " ".join(inspect.cleandoc(documented.__doc__ or "").partition("\n\n")[0].split())
    return "" if words.startswith(f"{documented.__name__}(") else words


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _label_digests(
    labels: Iterable[Any], key_of: Callable[[Any], str] = label_key
) -> NDArray[np.uint64]:
    keys = (key_of(label).encode(errors="surrogatepass") for label in labels)
    return np.frombuffer(b"".join(hashlib.sha256(key).digest()[:8] for key in keys), "<u8")
