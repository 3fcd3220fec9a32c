"""The system and framing that a gallery is made with, and keeps for good."""

import hashlib
import numbers
import uuid
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bitface.errors import InputError
from bitface.gallery.batch import stated_framing
from bitface.gallery.damage import damaged
from bitface.gallery.state import State
from bitface.matching.codes import MAX_BITS

if TYPE_CHECKING:
    from bitface.systems import System

FILE_NAME = "system.npz"


def freeze(system: Any, detect: str | None, n_bits: int | None) -> tuple[State, dict[str, bytes]]:
    """The first state of a gallery, and the files that go with it."""
    gallery_id = uuid.uuid4().hex
    if (system is None) == (n_bits is None):
        raise InputError(
            "Give a gallery either a system, as in Gallery.create(path, DeepSystem(), "
            "detect='yunet'), or n_bits= for templates that you make yourself."
        )
    if system is None:
        if not isinstance(n_bits, numbers.Integral) or not 0 < n_bits <= MAX_BITS:
            raise InputError(f"n_bits is a whole number from 1 to {MAX_BITS:,}, not {n_bits!r}.")
        if detect is not None:
            raise InputError("detect= needs a system. With n_bits=, a gallery takes no images.")
        return State(gallery_id, n_bits=int(n_bits)), {}

    from bitface.faces.detection import make_detector
    from bitface.systems import make_system

    system = make_system(system)
    saved = system.to_bytes()
    if not system.binary:
        raise InputError(f"A gallery stores bits, and this {system.title} gives none. Set bits=.")
    if detect is not None:
        if not isinstance(detect, str):
            raise InputError(
                "A gallery keeps a detector by its name, such as detect='yunet'. For your own, "
                "leave detect= out and pass faces from load_faces(path, detect=detector)."
            )
        make_detector(detect)
    digest = hashlib.sha256(saved).hexdigest()
    framing = detect or stated_framing(system)
    state = State(
        gallery_id, system=system.fingerprint, system_sha256=digest, detect=detect, framing=framing
    )
    return state, {FILE_NAME: saved}


def saved_system(folder: Path, state: State) -> bytes | None:
    if state.system is None:
        return None
    path = folder / FILE_NAME
    if not path.is_file():
        raise damaged(path, "is missing")
    saved = path.read_bytes()
    if hashlib.sha256(saved).hexdigest() != state.system_sha256:
        raise damaged(path, "fails its checksum")
    return saved


def thaw(saved: bytes) -> "System":
    from bitface.systems import load_system

    return load_system(saved)
