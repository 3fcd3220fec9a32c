"""Gets faces ready for any protocol: loaded, labelled, and with their hidden parts found."""

from typing import Any

from bitface.errors import InputError
from bitface.evaluation.protocol import Side
from bitface.faces import Faces, as_faces
from bitface.templates import Templates


def load(faces: Any, detect: str | None) -> Any:
    """Labelled faces, or None for None."""
    if faces is None:
        return None
    if isinstance(faces, Templates):
        raise InputError("These are templates, not faces. Measure them with evaluate_templates.")
    if isinstance(faces, tuple | list) and any(isinstance(one, Faces) for one in faces):
        raise InputError("Give each set as its own argument, as in evaluate(*faces.split(5)).")
    loaded = as_faces(faces, detect=detect)
    if loaded.label_rule is None and not isinstance(faces, Faces):
        raise InputError("Bare images do not say who is who. Give bitface.Faces(images, labels).")
    return loaded


def with_occlusions(*face_sets: Any, train: Faces | None) -> list[Any]:
    """Each set with the masks found in it. None stays None."""
    from bitface.faces.occlusion import find_occlusions

    found = iter(find_occlusions(*(one for one in face_sets if one is not None), train=train))
    return [None if one is None else next(found) for one in face_sets]


def training_setup(train: Faces | None, otherwise: str) -> tuple[tuple[str, str], ...]:
    """The report's line on what unfitted systems were fitted on."""
    words = otherwise if train is None else Side.of(train).describe()
    return (("Unfitted systems learn from", words),)
