"""A user's function or object, wrapped as a system."""

import inspect
import secrets
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from bitface._support.paths import PathLike
from bitface.errors import InputError
from bitface.faces import Faces, FacesLike, as_faces, grey_stack
from bitface.systems.base import BinarySystem, Codes, Stages, System, summary_of
from bitface.templates import Templates


class Encoder(Protocol):
    """A user's own system."""

    def encode(self, faces: Faces, /) -> object: ...


SystemLike = System | PathLike | Callable[..., object] | Encoder


class FunctionSystem(BinarySystem):
    """A function from one grey `uint8` image to its bits: bool, 0/1 or 0/255, of any shape."""

    can_fit = False
    fixed_width = False

    def __init__(self, function: Callable[[NDArray[np.uint8]], Any]) -> None:
        super().__init__()
        self.function = function
        self.name = self.title = getattr(function, "__name__", type(function).__name__).strip("<>")

    @cached_property
    def fingerprint(self) -> str:
        # We cannot tell whether two functions give the same bits, so each gets a new fingerprint.
        return f"{self.name}-{secrets.token_hex(8)}"

    @property
    def method(self) -> str:
        # The docstring of a partial, or of a library's callable, describes something else.
        own = summary_of(self.function) if inspect.isfunction(self.function) else ""
        return own or f"The function {self.title} turns each grey image into bits."

    def stages(self, face: Faces) -> Stages:
        [bits] = self._bits([face[:1]])
        return {"Bits": (bits != 0) * np.uint8(255)} if bits.ndim == 2 else {}

    def _encode_batch(self, faces: Faces) -> Templates:
        bits = self._bits([faces[row : row + 1] for row in range(len(faces))])
        try:
            return self._pack_grid(bits)
        except InputError as error:
            raise InputError(f"{self.title} must return bits. {error}") from error

    def check_comparable(self, first: Faces, second: Faces) -> None:
        if len(first) and len(second):
            self._bits([first[:1], second[:1]])

    def _bits(self, singles: list[Faces]) -> np.ndarray:
        codes = [np.atleast_1d(self.function(grey_stack(face)[0])).copy() for face in singles]
        for face, code in zip(singles, codes, strict=True):
            if code.shape != codes[0].shape:
                raise InputError(
                    f"{self.title} gave bits of shape {codes[0].shape} for {singles[0].names[0]} "
                    f"and {code.shape} for {face.names[0]}. Resize the image in the function, "
                    "or load the faces with size=(width, height)."
                )
        return np.stack(codes)


class ObjectSystem(System):
    """An object with `encode(faces)`, and usually `fit(faces)` and `distances(probes, gallery)`."""

    def __init__(self, inner: Any) -> None:
        super().__init__()
        self.inner = inner
        self.name = str(getattr(inner, "name", type(inner).__name__))
        self.title = str(getattr(inner, "title", self.name))
        self.uses_masks = bool(getattr(inner, "uses_masks", False))
        self.can_fit = hasattr(inner, "fit")
        self.needs_fit = bool(getattr(inner, "needs_fit", self.can_fit))
        self._fitted_here = False

    @property
    def fitted(self) -> bool:
        """Its `fitted` attribute, or else scikit-learn's sign: an attribute such as `mean_`."""
        if self._fitted_here or hasattr(self.inner, "fitted"):
            return self._fitted_here or bool(self.inner.fitted)
        return any(
            key.endswith("_") and not key.startswith("_") and value is not None
            for key, value in getattr(self.inner, "__dict__", {}).items()
        )

    @property
    def method(self) -> str:
        return summary_of(type(self.inner))

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(getattr(self.inner, "notes", ()))

    def fit(self, faces: FacesLike) -> Self:
        if self.can_fit:
            self.inner.fit(as_faces(faces))
            self._fitted_here = True
        return self

    def encode(self, faces: FacesLike) -> Any:
        faces = as_faces(faces)
        return self._encode_batch(faces) if len(faces) else Templates.of_any_width()

    def _encode_batch(self, faces: Faces) -> Any:
        codes = self.inner.encode(faces)
        if not hasattr(codes, "__len__") or len(codes) != len(faces):
            raise InputError(f"{self.title}.encode must return one code for each face.")
        return codes

    def distances(self, probe_codes: Any, gallery_codes: Any) -> np.ndarray:
        if not (len(probe_codes) and len(gallery_codes)):
            return np.empty((len(probe_codes), len(gallery_codes)), np.float32)
        if not hasattr(self.inner, "distances"):
            return super().distances(probe_codes, gallery_codes)
        distances = np.asarray(self.inner.distances(probe_codes, gallery_codes))
        expected = len(probe_codes), len(gallery_codes)
        if distances.shape != expected:
            raise InputError(
                f"{self.title}.distances returned shape {distances.shape}. It must return "
                f"{expected}: a row for each probe and a column for each gallery code."
            )
        return distances

    def _in_bits(self, first: Codes, second: Codes) -> bool:
        return not hasattr(self.inner, "distances") and super()._in_bits(first, second)
