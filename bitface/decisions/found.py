"""Faces that are encoded already. In this form a gallery takes them from `group_faces`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from bitface.templates import Templates


@dataclass(frozen=True)
class FoundFaces:
    """Usable faces, each with its photograph's name, path and digest (b"" if that is unknown)."""

    templates: Templates
    framing: str | None
    quality: NDArray[np.float32]
    names: list[str]
    paths: list[str] | None
    digests: list[bytes]


@runtime_checkable
class Grouped(Protocol):
    """The part of `bitface.Groups` that a gallery uses. That class is in a higher layer."""

    def named_faces(
        self, names: Mapping[int, str | int] | None
    ) -> tuple[FoundFaces, Sequence[str | int]]:
        """The faces of the groups that have a name, and the name of each face."""
