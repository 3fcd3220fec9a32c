"""The detect command."""

from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import bitface
from bitface._support.text import counted, printable, table
from bitface.cli.arguments import check_folder, open_photos, pass_over
from bitface.cli.gallery import Photos
from bitface.errors import InputError

if TYPE_CHECKING:
    from bitface.faces.detection import Detection, Detector

DRAW = "A folder for copies with the faces marked, or for one photograph a file: out.jpg."
DETECTOR = "yunet, haar (needs no model), or a saved Eigenfaces or Fisherfaces (.npz)."
THRESHOLD = "The lowest score for yunet, or the largest distance in a face space."

Draw = Annotated[Path | None, Option("--draw", "--out", help=DRAW, metavar="PATH")]


def detect(
    photographs: Photos,
    detector: Annotated[str, Option("--detector", "--detect", help=DETECTOR)] = "yunet",
    threshold: Annotated[float | None, Option(help=THRESHOLD)] = None,
    draw: Draw = None,
    json: Annotated[bool, Option("--json", help="Print JSON, with landmarks.")] = False,
) -> None:
    """Find the faces in photographs. Each photograph's main face comes first."""
    from bitface.faces.detection.boxes import save_drawing
    from bitface.faces.detection.finding import detect_in_each

    finder, faces = _detector(detector, threshold), open_photos(photographs)
    check_drawings(draw, photographs, faces.names, faces.paths)

    def visit(row: int, photograph: Any, found: list[Any]) -> None:
        if draw is not None:
            save_drawing(photograph.reduced(1), [face for face, _ in found], draw, faces.names[row])

    found, unreadable = detect_in_each(faces, finder, visit, all_faces=True)
    if len(unreadable) == len(faces):
        raise InputError(next(iter(unreadable.values())))
    pass_over(*unreadable.values())
    results = list(zip(faces.names, found, strict=True))
    rows = [{"name": name, "faces": list(map(vars, in_one))} for name, in_one in results]
    print(dumps(rows) if json else _as_text(results))
    if draw is not None and not json:
        print(where_drawn(draw))


def where_drawn(place: Path) -> str:
    return f"The {'drawings are' if place.is_dir() else 'drawing is'} in {printable(place)}."


def check_drawings(
    place: Path | None, given: list[Path], names: list[str], paths: list[str] | None = None
) -> None:
    """Refuse a `--draw` place at which the drawings of `names` could harm the files at `paths`."""
    from PIL import Image

    from bitface.faces.detection.boxes import drawing_path, is_drawing, names_a_picture
    from bitface.video.frames import is_video

    if place is None:
        return
    if names_a_picture(place):
        if len(names) != 1:
            raise InputError(
                f"{place} can hold the drawing of one photograph only. For more, or for a video, "
                "name a folder, such as --draw named."
            )
        # With `--draw *.jpg`, the shell makes the first photograph the output.
        if place.exists() and not is_drawing(place):
            raise InputError(f"{place} exists, and bitface did not draw it. Draw elsewhere.")
    elif not place.is_dir() and (
        is_video(place) or place.suffix.lower() in Image.registered_extensions()
    ):
        raise InputError(f"--draw takes a folder, or a .jpg, .png or .webp file, not {place}.")
    check_folder(place.parent if names_a_picture(place) else place, "--draw")
    if given[0].is_dir() and place.resolve().is_relative_to(given[0].resolve()):
        raise InputError("The drawings would be mixed with the photographs. Draw elsewhere.")
    if taken := {path.resolve() for name in names if (path := drawing_path(place, name)).exists()}:
        inputs = (Path(path).resolve() for path in paths or given)
        if lost := next((path for path in inputs if path in taken), None):
            raise InputError(f"A drawing would take the place of {lost}. Draw elsewhere.")


def _detector(name: str, threshold: float | None) -> "Detector":
    from bitface.faces.detection import SlidingWindow, YuNet, make_detector

    if name.lower().endswith(".npz"):
        space: Any = bitface.load_system(name)
        return SlidingWindow(space) if threshold is None else SlidingWindow(space, threshold)
    detector = make_detector(name)
    if threshold is None:
        return detector
    if not isinstance(detector, YuNet):
        raise InputError(f"The {name} detector has no threshold. Leave out --threshold.")
    return YuNet(threshold)


def _as_text(results: "list[tuple[str, list[Detection]]]") -> str:
    rows = [
        [name, *map(round, face.box), f"{face.score:.2f}", f"{face.quality:.2f}"]
        for name, found in results
        for face in found
    ]
    failures = [f"No face found in {printable(name)}" for name, found in results if not found]
    header = ["Photograph", "Left", "Top", "Width", "Height", "Score", "Quality"]
    found_in = f"{counted(len(rows), 'face')} in {counted(len(results), 'photograph')}"
    summary = f"{found_in}, {len(failures):,} with none."
    return "\n".join(([table([header, *rows])] if rows else []) + failures + [summary])
