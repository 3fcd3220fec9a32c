"""Turns what was typed into the library's arguments."""

import os
import sys
from pathlib import Path
from typing import Any

import bitface
from bitface._support.paths import user_path
from bitface._support.text import printable
from bitface.cli.own_code import file_and_name, load_own_system
from bitface.errors import InputError


def open_photos(photos: list[Path], label: Any = str) -> "bitface.Faces":
    """Files, or one folder or archive, not yet decoded. By default any names will do."""
    from bitface.faces.loading import open_faces

    return open_faces(photos[0] if len(photos) == 1 else photos, label)


def usable_faces(files: "bitface.Faces", detect: Any, all_faces: bool = False) -> "bitface.Faces":
    """The faces in these files. It says which files gave none."""
    from bitface.faces.detection import make_detector
    from bitface.faces.detection.cropping import crop_faces
    from bitface.faces.loading import decodable

    faces = crop_faces(files, make_detector(detect), all_faces) if detect else decodable(files)
    if len(files) == 1 and faces.unreadable:
        raise InputError(faces.unreadable[files.names[0]])
    for name in faces.failures:
        pass_over(faces.unreadable.get(name, f"No face was found in {name}"))
    if not len(faces):
        raise InputError("There is no face to work on. Use a photograph that shows one clearly.")
    return faces


def pass_over(*reasons: object) -> None:
    for reason in reasons:
        print(printable(reason), file=sys.stderr)


def typed(text: str) -> str:
    """Text from the command line, whose bytes an ASCII locale leaves undecoded."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def systems_from(given: list[str], framing: str | None) -> dict[str, Any]:
    """Each system under the name that its result takes."""
    from bitface.systems import System, make_system

    systems, framed = {}, False
    system: System
    for entry in given:
        file, _ = file_and_name(entry) or (entry, "")
        name, _, choice = ("", "", entry) if Path(file).is_file() else entry.rpartition("=")
        is_model = choice.lower().endswith(".onnx")
        if own := file_and_name(choice):
            system = make_system(load_own_system(*own))
        elif framing is not None and (choice.lower() == "deep" or is_model):
            system = bitface.DeepSystem(framing=framing, model=choice if is_model else None)
            framed = True
        else:
            system = make_system(choice)
        if system.name in systems and not name:
            name = Path(choice).stem
        if (name := name or system.name) in systems:
            raise InputError(f"Two systems are called {name}. Name one, as in other={choice}.")
        systems[name] = system
    if framing is not None and not framed:
        raise InputError("--framing is for deep or an .onnx model. A saved system keeps its own.")
    return systems


def check_folder(folder: Path, option: str) -> None:
    """Refuse a folder that could not be made, or not be written in."""
    folder = user_path(folder)
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not nearest.is_dir():
        raise InputError(f"{option} must be a folder, and {nearest} is a file. Choose another.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"You cannot write in {nearest}. Choose another folder for {option}.")
