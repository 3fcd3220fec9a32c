"""The commands that need no gallery: compare and group."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bitface._support.paths import user_path
from bitface._support.text import printable, table
from bitface.cli import options
from bitface.cli.arguments import check_folder
from bitface.cli.gallery import Photos, Threshold, give_verdict, one_system, open_gallery
from bitface.errors import NoFaceError

LISTED_PEOPLE = 10

Photo = Annotated[Path, Argument(help="An image file with one face.")]
Model = Annotated[
    str | None, Option(help="Your own .onnx model, or a saved .npz system.", metavar="FILE")
]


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
        Path | None,
        Option(
            help="Save the page and the tables here. A later run encodes only new files.",
            metavar="DIR",
        ),
    ] = None,
    gallery: Annotated[
        Path | None, Option(help="Name the people who are enrolled here.", metavar="PATH")
    ] = None,
    system: Model = None,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Sort the faces of unlabelled photographs into people. No photograph is moved or changed."""
    from bitface.grouping import group_faces, names
    from bitface.grouping.scan import NO_FACE

    if out is not None:
        check_folder(out, "--out")
        names.check_readable(user_path(out) / names.FILE_NAME)
    source, chosen = photos[0] if len(photos) == 1 else photos, system and one_system(system, None)
    with nullcontext() if gallery is None else open_gallery(gallery) as opened:
        groups = group_faces(source, threshold=threshold, gallery=opened, system=chosen, reuse=out)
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
    if rows := [(f"{n} {groups.names.get(n, '')}", len(own), own[0].name) for n, own in people]:
        print(table([("Person", "Faces", "First photograph"), *rows]))
    print(f"{groups.summary()}.")
    advice = f"Open {page}. Fill in names.csv beside it, and run: bitface enrol GALLERY {out}"
    print(printable(advice) if page else "--out DIR saves a page and a table of them all.")
