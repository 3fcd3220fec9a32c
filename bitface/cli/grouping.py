"""The commands that need no gallery: compare and group."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import bitface
from bitface._support.paths import user_path
from bitface._support.text import printable, table
from bitface.cli import options
from bitface.cli.arguments import check_folder, pass_over
from bitface.cli.gallery import Fmr, Photos, Threshold, give_verdict
from bitface.errors import NoFaceError

LISTED_PEOPLE = 10

Photo = Annotated[Path, Argument(help="An image file with one face.")]
Model = Annotated[str | None, Option(help="An .onnx model or a saved system.", metavar="FILE")]


def compare(
    first: Photo,
    second: Photo,
    fmr: Fmr = 0.001,
    system: Model = None,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Say whether two photographs show one person. The exit status is 0 if so, and 1 if not."""
    answer = bitface.verify(first, second, fmr=fmr, threshold=threshold, system=system)
    give_verdict(answer, "the distance is", json)


def group(
    photos: Photos,
    out: Annotated[Path | None, Option(help="Save the page and tables.", metavar="DIR")] = None,
    gallery: Annotated[Path | None, Option(help="Name the people who are enrolled here.")] = None,
    system: Model = None,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Sort the faces of unlabelled photographs into people. No photograph is moved or changed.

    A later run with the same --out encodes only new or changed files, and keeps your names.
    """
    from bitface.grouping import group_faces, names
    from bitface.grouping.scan import NO_FACE

    if out is not None:
        check_folder(out, "--out")
        names.check_readable(user_path(out) / names.FILE_NAME)
    source = photos[0] if len(photos) == 1 else photos
    groups = group_faces(source, threshold=threshold, gallery=gallery, system=system, reuse=out)
    pass_over(*(reason for reason in groups.failures.values() if reason != NO_FACE))
    if not len(groups):
        raise NoFaceError("No face was found in any photograph. Check that it is the right path.")
    page = out and groups.save(out)
    if json:
        print(groups.to_json())
        return
    people = list(groups.people().items())[:LISTED_PEOPLE]
    if rows := [(f"{n} {groups.names.get(n, '')}", len(own), own[0].name) for n, own in people]:
        print(table([("Person", "Faces", "First photograph"), *rows]))
    print(f"{groups.summary()}.")
    advice = f"Open {page}. Fill in names.csv beside it, and run: bitface enrol GALLERY {out}"
    print(printable(advice) if page else "--out DIR saves a page and a table of them all.")
