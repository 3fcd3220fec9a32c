"""The command that says who each face is."""

import dataclasses
import itertools
import sys
import warnings
from functools import partial
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import bitface
from bitface._support.text import counted, printable, table
from bitface.cli import options
from bitface.cli.arguments import typed
from bitface.cli.detect import Draw, check_drawings, where_drawn
from bitface.cli.gallery import ANY_NAME, Folder, Threshold, with_failures_told
from bitface.errors import InputError

if TYPE_CHECKING:
    from bitface.gallery import Gallery, Track

Entry = dict[str, Any]  # What `--json` prints for a photograph or a video.


def identify(
    gallery: Folder,
    files: Annotated[
        list[Path], Argument(help="Image and video files, or one folder or archive of images.")
    ],
    k: Annotated[int, Option("-k", "--k", help="How many candidates to show.")] = 5,
    fpir: Annotated[float, Option(help="The share of strangers who may get a label.")] = 0.01,
    threshold: Threshold = None,
    among: Annotated[
        list[str] | None, Option(help="Consider this person only. Repeat it.", metavar="NAME")
    ] = None,
    gap: Annotated[
        float, Option(help="In a video, a longer absence, in seconds, begins a new stay.")
    ] = 2.0,
    draw: Draw = None,
    json: options.Json = False,
) -> None:
    """Say who each face is, or that it is a stranger. In a video, once for each person's stay."""
    from bitface.faces.video import is_video

    people = [typed(name) for name in among] if among else None
    settings = {"k": k, "fpir": fpir, "threshold": threshold, "among": people}
    videos = [path for path in files if is_video(path)]
    photos = [path for path in files if not is_video(path)]
    if videos:
        check_drawings(draw, videos, [])
    with bitface.Gallery(gallery) as opened:
        jobs = [partial(_in_photographs, opened, photos, settings, draw)] if photos else []
        for path, name in zip(videos, _names(videos), strict=True):
            jobs.append(partial(_in_video, opened, path, name, settings | {"gap": gap}, draw))
        entries, errors = [], []
        for job in jobs:
            try:
                entries += job()
            except InputError as error:
                errors.append(error)
    if not entries:
        raise InputError("\n".join(dict.fromkeys(map(str, errors))))
    for cause in errors:
        print(printable(cause), file=sys.stderr)
    if json:
        print(dumps(entries, indent=2))
        return
    for entry in entries:
        print(_video_as_text(entry) if "video" in entry else _photograph_as_text(entry))
    if draw is not None and draw.exists():
        print(where_drawn(draw))


def _names(videos: list[Path]) -> list[str]:
    from bitface.faces.files import listed_files

    return listed_files(videos).names if videos else []


def _in_photographs(
    gallery: "Gallery", photos: list[Path], settings: dict[str, Any], draw: Path | None
) -> list[Entry]:
    from bitface._runtime.progress import progress
    from bitface.faces.detection import make_detector
    from bitface.faces.detection.cropping import crop_faces
    from bitface.faces.loading import decodable, open_faces
    from bitface.gallery import IdentifiedFace

    files = open_faces(photos[0] if len(photos) == 1 else photos, ANY_NAME)
    if gallery.detect is None:
        if draw is not None:
            raise InputError("This gallery has no detector, so there is no box to draw.")
        faces = with_failures_told(files, decodable(files))
        named = zip(faces.names, gallery.identify_all(faces, **settings), strict=True)
        return [_photograph(name, [dataclasses.asdict(answer)]) for name, answer in named]
    check_drawings(draw, photos, files.names, files.paths)
    faces = with_failures_told(files, crop_faces(files, make_detector(gallery.detect), True))
    assert faces.detections is not None and faces.photographs is not None
    answers = map(IdentifiedFace.of, gallery.identify_all(faces, **settings), faces.detections)
    found: dict[int, list[Entry]] = {}
    for row, answer in zip(faces.photographs, answers, strict=True):
        found.setdefault(row, []).append(dataclasses.asdict(answer))
    if draw is not None:
        with progress("Drawing", len(found)) as advance:
            for row, in_one in found.items():
                _draw(files.images[row], in_one, draw, files.names[row])
                advance(1)
    return [_photograph(files.names[row], in_one) for row, in_one in found.items()]


def _photograph(name: str, faces: list[Entry]) -> Entry:
    return {"image": name, **faces[0], "faces": faces}


def _in_video(
    gallery: "Gallery", path: Path, name: str, settings: dict[str, Any], draw: Path | None
) -> list[Entry]:
    from bitface.faces.video import read_frames

    with warnings.catch_warnings(record=True) as caught:
        tracks = list(map(_without_crop, gallery.identify_video(path, **settings)))
    for warning in caught:
        print(printable(warning.message), file=sys.stderr)
    tracks.sort(key=lambda track: track["first_frame"])
    if draw is not None and tracks:
        needed = max(track["best_frame"] for track in tracks) + 1
        for frame in itertools.islice(read_frames(path), needed):
            if best := [track for track in tracks if track["best_frame"] == frame.number]:
                _draw(frame.pixels, best, draw, f"{name}.{frame.number:06}")
    return [{"video": name, "tracks": tracks}]


def _without_crop(track: "Track") -> Entry:
    return {key: value for key, value in dataclasses.asdict(track).items() if key != "crop"}


def _draw(image: Any, answers: list[Entry], place: Path, name: str) -> None:
    from bitface.faces.detection.boxes import Detection, save_drawing

    faces = [Detection(answer["box"], 1) for answer in answers]
    labels = [_verdict(answer) if answer["accepted"] else None for answer in answers]
    save_drawing(image, faces, place, name, labels)


def _photograph_as_text(entry: Entry) -> str:
    lines = []
    for place, face in enumerate(entry["faces"]):
        name = f"{entry['image']}#{place + 1}" if place else entry["image"]
        line = f"{name}: {_verdict(face)} (threshold {face['threshold']:g})"
        if len(entry["faces"]) > 1:
            line += " at {:.0f},{:.0f}, size {:.0f}x{:.0f}".format(*face["box"])
        lines.append(printable(line + _flaw(face)))
        if rows := [(f"  {_person(one)}", f"{one['distance']:g}") for one in face["candidates"]]:
            lines.append(table(rows))
    return "\n".join(lines)


def _video_as_text(entry: Entry) -> str:
    rows = [
        (
            f"  {_verdict(track)}{_flaw(track)}",
            _clock(track["start"]),
            _clock(track["end"]),
            f"{track['first_frame']}-{track['last_frame']}",
            f"{track['candidates'][0]['distance']:g}" if track["candidates"] else "",
            f"{track['threshold']:g}",
        )
        for track in entry["tracks"]
    ]
    header = "  Who", "From", "To", "Frames", "Distance", "Threshold"
    title = f"{printable(entry['video'])}: {counted(len(rows), 'stay')}"
    return f"{title}\n{table([header, *rows])}" if rows else title


def _verdict(answer: Entry) -> str:
    return _person(answer["candidates"][0]) if answer["accepted"] else "no match"


def _person(candidate: Entry) -> str:
    return f"id {candidate['id']}" if candidate["label"] is None else str(candidate["label"])


def _flaw(answer: Entry) -> str:
    return f", {answer['flaw']}" if answer.get("flaw") else ""


def _clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}"
