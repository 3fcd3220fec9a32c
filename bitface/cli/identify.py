"""The command that says who each face is."""

import dataclasses
import itertools
import warnings
from collections.abc import Iterator
from functools import partial
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import bitface
from bitface._runtime.progress import tracked
from bitface._support.text import counted, printable
from bitface.cli import options
from bitface.cli.arguments import open_photos, pass_over, typed, usable_faces
from bitface.cli.detect import Draw, check_drawings, where_drawn
from bitface.cli.gallery import Folder, Threshold
from bitface.errors import InputError

if TYPE_CHECKING:
    from bitface.gallery import Gallery, Track

FILES = "Image and video files, or one folder or archive of images."
NEAREST = "Also list this many nearest people for each face."
AMONG = "Consider this person only. Repeat it."
GAP = "In a video, an absence of more seconds than this begins a new track."
FLAWED = "In a video, also list unnamed tracks that have a flaw."

Entry = dict[str, Any]  # What `--json` prints for a photograph or a video.


def identify(
    gallery: Folder,
    files: Annotated[list[Path], Argument(help=FILES)],
    k: Annotated[int | None, Option("-k", "--k", help=NEAREST)] = None,
    fpir: Annotated[float, Option(help="The share of strangers who may get a label.")] = 0.01,
    threshold: Threshold = None,
    among: Annotated[list[str] | None, Option(help=AMONG, metavar="NAME")] = None,
    gap: Annotated[float, Option(help=GAP)] = 2.0,
    flawed: Annotated[bool, Option("--flawed", help=FLAWED)] = False,
    draw: Draw = None,
    json: options.Json = False,
) -> None:
    """Say who each face is, or that it is a stranger. In a video, once for each appearance."""
    from bitface.faces.files import listed_files
    from bitface.video.frames import is_video

    people = [typed(name) for name in among] if among else None
    settings = {"k": 5 if k is None else k, "fpir": fpir, "threshold": threshold, "among": people}
    videos = [path for path in files if is_video(path)]
    photos = [path for path in files if not is_video(path)]
    if videos:
        check_drawings(draw, videos, [])
    entries, errors = [], []
    with bitface.Gallery(gallery) as opened:
        jobs = [partial(_in_photographs, opened, photos, settings)] if photos else []
        for path, name in zip(videos, listed_files(videos).names if videos else [], strict=True):
            jobs.append(partial(_in_video, opened, path, name, settings | {"gap": gap}, flawed))
        for job in jobs:
            try:
                entries += job(draw)
            except InputError as error:
                errors.append(error)
    if not entries:
        raise InputError("\n".join(dict.fromkeys(map(str, errors))))
    pass_over(*errors)
    if json:
        print(dumps(entries, indent=2))
        return
    for entry in entries:
        lines = _video_lines(entry, flawed, k) if "video" in entry else _photograph_lines(entry, k)
        print(*map(printable, lines), sep="\n")
    if draw is not None and draw.exists():
        print(where_drawn(draw))


def _in_photographs(
    gallery: "Gallery", photos: list[Path], settings: dict[str, Any], draw: Path | None
) -> list[Entry]:
    from bitface.decisions.found import FoundFaces
    from bitface.gallery import IdentifiedFace

    files = open_photos(photos)
    if gallery.detect is None and draw is not None:
        raise InputError("This gallery has no detector, so there is no box to draw.")
    check_drawings(draw, photos, files.names, files.paths)
    faces = usable_faces(files, gallery.detect, all_faces=True)
    if faces.detections is None or faces.photographs is None:  # The gallery has no detector.
        named = zip(faces.names, gallery.identify_all(faces, **settings), strict=True)
        return [_photograph(name, [dataclasses.asdict(answer)]) for name, answer in named]
    system: Any = gallery.system
    templates, faces = system.encode_and_grade(faces)  # The embedding shows some of the flaws.
    probes = FoundFaces(templates, faces.framing, faces.quality, faces.names, None, [])
    answers = gallery.identify_all(probes, **settings)
    found: dict[int, list[Entry]] = {}
    for row, answer, face in zip(faces.photographs, answers, faces.detections, strict=True):
        found.setdefault(row, []).append(dataclasses.asdict(IdentifiedFace.of(answer, face)))
    if draw is not None:
        for row, in_one in tracked(found.items(), "Drawing"):
            _draw(files.images[row], in_one, draw, files.names[row])
    return [_photograph(files.names[row], in_one) for row, in_one in found.items()]


def _photograph(name: str, faces: list[Entry]) -> Entry:
    return {"image": name, **faces[0], "faces": faces}


def _in_video(
    gallery: "Gallery", path: Path, name: str, settings: Entry, flawed: bool, draw: Path | None
) -> list[Entry]:
    from bitface.video import read_frames

    with warnings.catch_warnings(record=True) as caught:
        tracks = list(map(_as_entry, gallery.identify_video(path, **settings)))
    pass_over(*(warning.message for warning in caught))
    tracks.sort(key=lambda track: track["first_frame"])
    if draw is not None and (drawn := _listed(tracks, flawed)):
        needed = max(track["best_frame"] for track in drawn) + 1
        for frame in itertools.islice(read_frames(path), needed):
            if best := [track for track in drawn if track["best_frame"] == frame.number]:
                _draw(frame.pixels, best, draw, f"{name}.{frame.number:06}")
    return [{"video": name, "tracks": tracks}]


def _as_entry(track: "Track") -> Entry:
    entry = dataclasses.asdict(dataclasses.replace(track, boxes={}))
    del entry["crop"], entry["boxes"]
    return entry


def _listed(tracks: list[Entry], flawed: bool) -> list[Entry]:
    """An unnamed track with a flaw is most often a hand or the back of a head."""
    return [track for track in tracks if flawed or track["accepted"] or not track["flaw"]]


def _draw(image: Any, answers: list[Entry], place: Path, name: str) -> None:
    from bitface.faces.detection.boxes import Detection, save_drawing

    faces = [Detection(answer["box"], 1) for answer in answers]
    labels = [_verdict(answer) if answer["accepted"] else None for answer in answers]
    save_drawing(image, faces, place, name, labels)


def _photograph_lines(entry: Entry, k: int | None) -> Iterator[str]:
    for place, face in enumerate(entry["faces"]):
        where = f"{entry['image']}#{place + 1}" if place else entry["image"]
        if len(entry["faces"]) > 1:
            where += " at {:.0f},{:.0f}, size {:.0f}x{:.0f}".format(*face["box"])
        yield from _answer_lines(where, face, k)


def _video_lines(entry: Entry, flawed: bool, k: int | None) -> Iterator[str]:
    tracks = _listed(entry["tracks"], flawed)
    yield f"{entry['video']}: {counted(len(tracks), 'track')}"
    for track in tracks:
        frames = "frames {first_frame}-{last_frame}".format(**track)
        when = f"  {_clock(track['start'])} to {_clock(track['end'])}, {frames}"
        yield from _answer_lines(when, track, k)
    if hidden := len(entry["tracks"]) - len(tracks):
        yield f"  Left out: {counted(hidden, 'unnamed track')} with a flaw. Add --flawed to list."


def _answer_lines(where: str, answer: Entry, k: int | None) -> Iterator[str]:
    flaw = f", {answer['flaw']}" if answer.get("flaw") else ""
    nearest = "".join(f"distance {one['distance']:g}, " for one in answer["candidates"][:1])
    yield f"{where}: {_verdict(answer)} ({nearest}threshold {answer['threshold']:g}){flaw}"
    yield from (f"    {one['distance']:g}  {_person(one)}" for one in answer["candidates"] if k)


def _verdict(answer: Entry) -> str:
    return _person(answer["candidates"][0]) if answer["accepted"] else "no match"


def _person(candidate: Entry) -> str:
    return f"id {candidate['id']}" if candidate["label"] is None else str(candidate["label"])


def _clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}"
