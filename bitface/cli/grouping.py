"""The commands that need no gallery: compare and group."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bitface._support.text import printable, table
from bitface.cli import options
from bitface.cli.arguments import check_folder
from bitface.cli.gallery import Photos, Threshold, give_verdict
from bitface.errors import NoFaceError

LISTED_PEOPLE = 10

Photo = Annotated[Path, Argument(help="An image file with one face.")]


def compare(
    first: Photo,
    second: Photo,
    fmr: Annotated[float, Option(help="The share of other people who may match.")] = 0.001,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Say whether two photographs show one person. The exit status is 0 if so, and 1 if not."""
    from bitface.decisions.comparison import verify

    give_verdict(verify(first, second, fmr=fmr, threshold=threshold), "the distance is", json)


def group(
    photos: Photos,
    out: Annotated[
        Path | None, Option(help="Save groups.html and groups.csv here.", metavar="DIR")
    ] = None,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Sort the faces of unlabelled photographs into people. No photograph is moved or changed."""
    from bitface.grouping import group_faces
    from bitface.grouping.photographs import NO_FACE

    if out is not None:
        check_folder(out, "--out")
    groups = group_faces(photos[0] if len(photos) == 1 else photos, threshold=threshold)
    for reason in groups.failures.values():
        if reason != NO_FACE:
            print(printable(reason), file=sys.stderr)
    if not len(groups):
        raise NoFaceError("No face was found in any photograph. Check that it is the right path.")
    page = out and groups.save(out)
    if json:
        print(groups.to_json())
        return
    people = list(groups.people().items())[:LISTED_PEOPLE]
    if rows := [(label, len(faces), faces[0].name) for label, faces in people]:
        print(table([("Person", "Faces", "First photograph"), *rows]))
    print(f"{groups.summary()}.")
    print(f"Open {printable(page)}" if page else "--out DIR saves a page and a table of them all.")
