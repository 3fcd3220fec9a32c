"""The commands for a lasting gallery."""

import dataclasses
import sys
import warnings
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from bitface.cli import options
from bitface.cli.arguments import systems_from, typed
from bitface.errors import InputError
from bitface.paths import user_path
from bitface.text import counted, printable, some

if TYPE_CHECKING:
    from bitface.faces import Faces
    from bitface.gallery import Gallery

NON_MATCH = 1
ANY_NAME = ".+"  # The label pattern for photographs whose names do not matter.

Folder = Annotated[Path, Argument(help="The gallery's folder, such as staff.bitface.")]
Photos = Annotated[list[Path], Argument(help="Image files, or one folder or archive.")]
Name = Annotated[str, Argument(help="The person's label.", callback=typed)]
Threshold = Annotated[
    float | None, Option(help="Accept up to this many bits or, below 1, this fraction of them.")
]


def enrol(
    gallery: Folder,
    photos: Photos,
    name: Annotated[str | None, Option(help="One label for all of the photographs.")] = None,
    label: options.Label = None,
    system: Annotated[
        str | None,
        Option(help="For a new gallery: deep (the default), B (offline) or a saved .npz file."),
    ] = None,
    detect: Annotated[
        str | None,
        Option(help="For a new gallery: yunet (the default with deep), haar or none."),
    ] = None,
    framing: options.Framing = None,
) -> None:
    """Add faces to a gallery, which is made if it does not exist."""
    from bitface.gallery import Gallery
    from bitface.gallery.batch import own_labels
    from bitface.labels import number_labels

    if name is not None:
        if label is not None:
            raise InputError("Give --name for one person or --label for several, not both.")
        name, label = typed(name), ANY_NAME
    if user_path(gallery).exists():
        opened = open_gallery(gallery)
        _check_unchanged(opened, system, detect, framing)
        faces = _usable(read_faces(photos, opened.detect, label), name)
    else:
        chosen = _system(system, framing)
        if detect is None and chosen.name == "deep" and chosen.framing is None:
            detect = "yunet"
        detect = None if detect == "none" else detect
        faces = _usable(read_faces(photos, detect, label), name)
        # A mistake must show before its settings are frozen in a gallery.
        chosen.encode(faces[:1])
        own_labels(faces)
        opened = Gallery.create(gallery, chosen, detect=detect)
    with opened:
        ids = _add(opened, faces, name)
        people = number_labels(opened.labels(ids))[1]
        whose = f"{counted(len(people), 'person', 'people')}: {printable(some(people, 5))}"
        print(f"Enrolled {counted(len(ids), 'face')} of {whose}")
        print(f"{_holding(gallery, opened)}.")


def verify(
    gallery: Folder,
    photo: Annotated[Path, Argument(help="An image file.")],
    name: Name,
    fmr: Annotated[float, Option(help="The share of other people who may be accepted.")] = 0.001,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Say whether a face is the named person. The exit status is 0 if so, and 1 if not."""
    with open_gallery(gallery) as opened:
        answer = opened.verify(read_faces([photo], opened.detect), name, fmr, threshold=threshold)
    if json:
        print(dumps(dataclasses.asdict(answer), indent=2))
    else:
        print(
            f"{'Match' if answer else 'No match'}: {printable(name)} is at distance "
            f"{answer.distance:g} (threshold {answer.threshold:g})"
        )
    if not answer:
        raise Exit(NON_MATCH)


def calibrate(gallery: Folder, photos: Photos, label: options.Label = None) -> None:
    """Set a gallery's default thresholds from faces of ten or more people, enrolled or not."""
    with open_gallery(gallery) as opened:
        calibration = opened.calibrate(read_faces(photos, opened.detect, label))
    print(f"Calibrated on {calibration.n_people:,} people.")


def remove(gallery: Folder, name: Name) -> None:
    """Erase a person's templates and label from a gallery."""
    with open_gallery(gallery) as opened:
        print(f"Erased {counted(len(opened.remove(label=name)), 'template')} of {printable(name)}.")


def check(gallery: Folder) -> None:
    """Read all of a gallery, and name any damage."""
    with open_gallery(gallery) as opened:
        opened.check()
        print(f"{_holding(gallery, opened)}, and no damage was found.")


def open_gallery(gallery: Path) -> "Gallery":
    from bitface.gallery import Gallery

    return Gallery.open(gallery)


def _holding(gallery: Path, opened: "Gallery") -> str:
    return f"{printable(gallery)} holds {counted(len(opened), 'template')}"


def read_faces(photos: list[Path], detect: str | None, label: str | None = ANY_NAME) -> "Faces":
    from bitface.faces import as_faces
    from bitface.faces.loading import decodable, open_faces

    files = open_faces(photos[0] if len(photos) == 1 else photos, label and typed(label))
    faces = decodable(files) if detect is None else as_faces(files, detect)
    if len(files) == 1 and faces.unreadable:
        raise InputError(faces.unreadable[files.names[0]])
    for name in faces.failures:
        _pass_over(faces.unreadable.get(name, f"No face was found in {name}"))
    if not len(faces):
        raise InputError("There is no face to work on. Use a photograph that shows one clearly.")
    return faces


def _usable(faces: "Faces", name: str | None) -> "Faces":
    from bitface.gallery.enrolment import unusable_faces

    refused = unusable_faces(faces, faces.labels if name is None else [name] * len(faces))
    for reason in refused.values():
        _pass_over(reason)
    if len(refused) == len(faces):
        raise InputError("No face is fit to enrol.")
    return faces[[row not in refused for row in range(len(faces))]]


def _add(opened: "Gallery", faces: "Faces", name: str | None) -> Any:
    from bitface.gallery import NotEnrolledWarning

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", NotEnrolledWarning)
        ids = opened.add(faces, name)
    for warning in caught:
        for reason in getattr(warning.message, "refused", {0: str(warning.message)}).values():
            _pass_over(reason)
    return ids


def _pass_over(reason: str) -> None:
    print(printable(reason), file=sys.stderr)


def _system(name: str | None, framing: str | None) -> Any:
    [system] = systems_from([name or "deep"], framing).values()
    return system


def _check_unchanged(
    opened: "Gallery", system: str | None, detect: str | None, framing: str | None
) -> None:
    kept = opened.system
    if kept is None:
        return
    if (
        (system is not None and _system(system, None).fingerprint != kept.fingerprint)
        or detect not in (None, opened.detect or "none")
        or framing not in (None, kept.settings.get("framing"))
    ):
        raise InputError(
            f"{opened.path} keeps its system ({kept.name}) and detector "
            f"({opened.detect or 'none'}). "
            "Leave out --system, --detect and --framing, or enrol into a new gallery."
        )
