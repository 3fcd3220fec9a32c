"""The options that the evaluation commands share, and what turns them into arguments."""

import re
import warnings
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from bitface.errors import InputError


class Tool(StrEnum):
    pyeer = "pyeer"
    bob = "bob"


def _option(panel: str, words: str, *names: str, metavar: str | None = None) -> Any:
    return Option(*names, help=words, metavar=metavar, rich_help_panel=panel)


Systems = Annotated[
    list[str] | None,
    _option(
        "Systems",
        "A, B, eigenface, fisherface, deep, lgbp or a saved .npz file. Repeat it to compare. "
        "NAME=SYSTEM names the result.",
        "--system",
        "-s",
        metavar="SYSTEM",
    ),
]
Train = Annotated[Path | None, _option("Systems", "Other faces to fit unfitted systems on.")]
Framing = Annotated[
    str | None,
    _option("Systems", "How the faces are cropped, for deep: aligned or tight.", metavar="KIND"),
]
Occlusion = Annotated[
    bool, _option("Systems", "Find hidden parts and leave them out.", "--occlusion")
]
Detect = Annotated[
    str | None, _option("Faces", "Find, align and crop each face: yunet or haar.", metavar="NAME")
]
Size = Annotated[str | None, _option("Faces", "Resize each face, as in 50x50.", metavar="WxH")]
Label = Annotated[
    str | None,
    _option("Faces", "A regular expression whose first group is the label.", metavar="PATTERN"),
]
Labels = Annotated[Path | None, Option(help="A file with a label on each line.")]
Seed = Annotated[int, Option(help="The seed of the random choices.", min=0)]
Reference = Annotated[float, _option("Report", "The d' of FaceRec, the system to beat.")]
Out = Annotated[
    Path | None, _option("Report", "Save the page, JSON and CSV files here.", metavar="DIR")
]
Json = Annotated[bool, _option("Report", "Print JSON in place of text.", "--json")]
Export = Annotated[Tool | None, _option("Report", "Also write this tool's score files in --out.")]


def faces_from(
    paths: Iterable[Path | None], size: str | None, label: str | None, detect: str | None
) -> list[Any]:
    """Faces for each path, and None for None."""
    from bitface.faces import load_faces

    pixels = None
    if size is not None:
        if not (sides := re.fullmatch(r"([0-9]+)[xX×]([0-9]+)", size)):
            raise InputError(f"Write --size as width x height, as in 50x50, not {size!r}.")
        pixels = int(sides[1]), int(sides[2])
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*[Nn]o face")  # The report names them.
        return [path and load_faces(path, pixels, label, detect) for path in paths]


def systems_from(given: list[str], framing: str | None) -> dict[str, Any]:
    """Each system under the name that its result takes."""
    from bitface.systems import make_system
    from bitface.systems.registry import system_class

    systems, framed = {}, False
    for entry in given:
        name, _, choice = ("", "", entry) if Path(entry).is_file() else entry.rpartition("=")
        if framing is not None and choice.lower() == "deep":
            system, framed = system_class(choice)(framing=framing), True
        else:
            system = make_system(choice)
        if system.name in systems and not name:
            name = Path(choice).stem
        if (name := name or system.name) in systems:
            raise InputError(f"Two systems are called {name}. Name one, as in other={choice}.")
        systems[name] = system
    if framing is not None and not framed:
        raise InputError("--framing is for --system deep, and a saved system keeps its own.")
    return systems


def check_output(out: Path | None, export: Tool | None) -> None:
    """Refuse, before the work, output that could not be written after it."""
    if export is not None and out is None:
        raise InputError("--export needs --out DIR, the folder to write in.")
    if out is not None and out.exists() and not out.is_dir():
        raise InputError(f"--out must be a folder, and {out} is a file. Choose another.")
