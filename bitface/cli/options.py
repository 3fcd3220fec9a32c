"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Option


class Tool(StrEnum):
    pyeer = "pyeer"
    bob = "bob"


def _option(panel: str, words: str, *names: str, metavar: str | None = None) -> Any:
    return Option(*names, help=words, metavar=metavar, rich_help_panel=panel)


Systems = Annotated[
    list[str] | None,
    _option(
        "Systems",
        "A, B, eigenface, fisherface, deep, lgbp, a saved .npz file, a face network's .onnx file, "
        "or your own as file.py:function. Repeat it to compare. NAME=SYSTEM names the result.",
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
Strangers = Annotated[
    bool, _option("Report", "Fit again with people held out, for the strangers' false match rate.")
]
Out = Annotated[
    Path | None, _option("Report", "Save the page, JSON and CSV files here.", metavar="DIR")
]
Json = Annotated[bool, Option("--json", help="Print JSON in place of text.")]
Export = Annotated[Tool | None, _option("Report", "Also write this tool's score files in --out.")]
