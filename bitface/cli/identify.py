"""The command that says who each face is."""

import dataclasses
from json import dumps
from typing import Annotated

from typer import Option

from bitface.cli import options
from bitface.cli.gallery import Folder, Photos, Threshold, open_gallery, read_faces
from bitface.text import printable, table


def identify(
    gallery: Folder,
    photos: Photos,
    k: Annotated[int, Option("-k", "--k", help="How many candidates to show.")] = 5,
    fpir: Annotated[float, Option(help="The share of strangers who may get a label.")] = 0.01,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Say who each face is, or that it is a stranger."""
    with open_gallery(gallery) as opened:
        faces = read_faces(photos, opened.detect)
        answers = opened.identify_all(faces, k, fpir, threshold=threshold)
    named = list(zip(faces.names, answers, strict=True))
    if json:
        print(dumps([{"image": name, **dataclasses.asdict(one)} for name, one in named], indent=2))
        return
    for name, answer in named:
        people = [f"id {one.id}" if one.label is None else one.label for one in answer.candidates]
        verdict = printable(people[0]) if answer else "no match"
        print(f"{printable(name)}: {verdict} (threshold {answer.threshold:g})")
        pairs = zip(people, answer.candidates, strict=True)
        if rows := [(f"  {person}", f"{one.distance:g}") for person, one in pairs]:
            print(table(rows))
