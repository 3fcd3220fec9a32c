"""The commands for a lasting gallery."""

import dataclasses
from collections.abc import Callable
from contextlib import suppress
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

from typer import Argument, Exit, Option

import bitface
from bitface._support.paths import user_path
from bitface._support.text import counted, printable, some, table
from bitface.cli import options
from bitface.cli.arguments import open_photos, pass_over, systems_from, typed, usable_faces
from bitface.errors import InputError

if TYPE_CHECKING:
    from bitface.gallery import Enrolment, Gallery, Verification

NON_MATCH = 1

Folder = Annotated[Path, Argument(help="The gallery's folder, such as staff.bitface.")]
Photos = Annotated[list[Path], Argument(help="Image files, or one folder or archive.")]
OnePhoto = Annotated[Path | None, Option(help="Only the face from this file.", metavar="PATH")]
Threshold = Annotated[
    float | None, Option(help="Accept up to this many bits or, below 1, this fraction of them.")
]
Fmr = Annotated[float, Option(help="The share of other people who may be accepted.")]


def enrol(
    gallery: Folder,
    photos: Photos,
    name: Annotated[str | None, Option(help="One label for all of the photographs.")] = None,
    label: options.Label = None,
    system: Annotated[str | None, Option(help="deep (default), B, or an .onnx or .npz.")] = None,
    detect: Annotated[str | None, Option(help="yunet (default with deep), haar or none.")] = None,
    framing: options.Framing = None,
    insist: Annotated[
        bool, Option("--insist", help="Enrol faces that do not match their label's other faces.")
    ] = False,
    json: options.Json = False,
) -> None:
    """Add new faces to a gallery: photographs, or the named groups in a folder from `group --out`.

    A gallery that does not exist is made, and keeps its --system, --detect and --framing.
    """
    from bitface._support.labels import number_labels

    if name is not None and label is not None:
        raise InputError("Give --name for one person or --label for several, not both.")
    source: Any = photos[0] if len(photos) == 1 else photos
    is_groups = photos[0].suffix.lower() == ".csv" or user_path(photos[0] / "faces.npz").is_file()
    if is_groups and len(photos) == 1 and name is None and label is None:
        source = bitface.Groups.load(source)

    def work(opened: "Gallery") -> "Enrolment":
        pattern = label and typed(label)
        done = opened.enrol(source, name and typed(name), pattern=pattern, insist=insist)
        if not len(done.ids):
            pass_over(*done.refused.values())
            raise InputError("No face can be enrolled.")
        return done

    done = _enrol_into(gallery, work, system, detect, framing)
    pass_over(*done.refused.values())
    with bitface.Gallery(gallery) as opened:
        n_known = len(done.ids) - len(done.added)
        if json:
            added, refused = _templates(opened, done.added), list(done.refused.values())
            _say(json, "", added=added, known=n_known, refused=refused, templates=len(opened))
            return
        if people := number_labels(cast("list[Any]", opened.labels(done.added)))[1]:
            whose = f"{counted(len(people), 'person', 'people')}: {printable(some(people, 5))}"
            print(f"Enrolled {counted(len(done.added), 'face')} of {whose}")
        if n_known:
            print(f"Skipped {counted(n_known, 'photograph')} enrolled before.")
        print(f"{_holding(gallery, opened)}.")


def list_people(
    gallery: Folder,
    name: Annotated[str | None, Argument(help="List this person's ids and files.")] = None,
    duplicates: Annotated[
        bool, Option("--duplicates", help="List the labels that seem to be one person.")
    ] = False,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """List the people in a gallery, with their numbers of templates."""
    from bitface._support.labels import natural_key

    if duplicates and name is not None:
        raise InputError("Give a name or --duplicates, not both.")
    if threshold is not None and not duplicates:
        raise InputError("--threshold is for --duplicates. Give both, or leave it out.")
    entries: list[Any]
    with bitface.Gallery(gallery) as opened:
        if duplicates:
            entries = opened.duplicates(threshold=threshold)
            lines = [f"{first} and {second}" for first, second in entries]
            lines = list(map(printable, lines)) or ["No two labels seem to be one person."]
        elif name is not None:
            entries = _templates(opened, opened.ids(typed(name)))
            gone = "(no file, or it has changed)"
            lines = [printable(f"{one['id']}  {one['source'] or gone}") for one in entries]
        else:
            people = sorted(opened.people().items(), key=lambda person: natural_key(person[0]))
            entries = [{"label": label, "templates": count} for label, count in people]
            total = f"{_holding(gallery, opened)} of {counted(len(people), 'person', 'people')}."
            lines = [table(people), total] if people else [f"{_holding(gallery, opened)}."]
    print(dumps(entries, indent=2) if json else "\n".join(lines))


def rename(
    gallery: Folder,
    old: Annotated[str, Argument(help="The label now. With --photo, it may be left out.")],
    new: Annotated[str | None, Argument(help="The label to give.", show_default=False)] = None,
    photo: OnePhoto = None,
    json: options.Json = False,
) -> None:
    """Change a person's label, or one photograph's. If the label is in use, the two are merged."""
    if new is None and photo is None:
        raise InputError("Give the old label and the new one, or the new one and --photo.")
    name, new = (None, typed(old)) if new is None else (typed(old), typed(new))
    with bitface.Gallery(gallery) as opened:
        if photo is None:
            ids = opened.rename(str(name), new)
        else:
            ids, name = _from_photo(opened, photo, name)
            opened.relabel(ids, new)
        n_templates = len(opened.ids(new))
    merged = f", who now has {n_templates:,}" if n_templates > len(ids) else ""
    words = f"Renamed {counted(len(ids), 'template')} of {name} to {new}{merged}."
    _say(json, words, label=new, ids=ids.tolist(), templates=n_templates)


def verify(
    gallery: Folder,
    photo: Annotated[Path, Argument(help="An image file.")],
    name: Annotated[str, Argument(help="The person's label.", callback=typed)],
    fmr: Fmr = 0.001,
    threshold: Threshold = None,
    json: options.Json = False,
) -> None:
    """Say whether a face is the named person. The exit status is 0 if so, and 1 if not."""
    with bitface.Gallery(gallery) as opened:
        face = usable_faces(open_photos([photo]), opened.detect)
        answer = opened.verify(face, name, fmr=fmr, threshold=threshold)
    give_verdict(answer, f"{name} is at distance", json)


def give_verdict(answer: "Verification", words: str, json: bool) -> None:
    words += f" {answer.distance:g} (threshold {answer.threshold:g})"
    _say(json, f"{'Match' if answer else 'No match'}: {words}", **dataclasses.asdict(answer))
    if not answer:
        raise Exit(NON_MATCH)


def calibrate(
    gallery: Folder, photos: Photos, label: options.Label = None, json: options.Json = False
) -> None:
    """Set a gallery's default thresholds from faces of ten or more people, enrolled or not."""
    with bitface.Gallery(gallery) as opened:
        files = open_photos(photos, label and typed(label))
        calibration = opened.calibrate(usable_faces(files, opened.detect))
    _say(json, f"Calibrated on {calibration.n_people:,} people.", **dataclasses.asdict(calibration))


def remove(
    gallery: Folder,
    name: Annotated[str | None, Argument(help="The person's label.", show_default=False)] = None,
    photo: OnePhoto = None,
    json: options.Json = False,
) -> None:
    """Erase a person's templates, label and sources from a gallery, or one photograph's."""
    if (name := name and typed(name)) is None and photo is None:
        raise InputError("Say what to erase: a person's label, or --photo.")
    with bitface.Gallery(gallery) as opened:
        if photo is None:
            ids = opened.remove(label=name)
        else:
            ids, name = _from_photo(opened, photo, name)
            opened.remove(ids=ids)
    _say(json, f"Erased {counted(len(ids), 'template')} of {name}.", label=name, ids=ids.tolist())


def compact(gallery: Folder, json: options.Json = False) -> None:
    """Free the space and the search time of removed templates. Ids do not change."""
    with bitface.Gallery(gallery) as opened:
        n_dropped = opened.compact()
        words = f"Dropped {counted(n_dropped, 'removed template')}. {_holding(gallery, opened)}."
        _say(json, words, dropped=n_dropped, templates=len(opened))


def check(gallery: Folder, json: options.Json = False) -> None:
    """Read all of a gallery, and name any damage."""
    try:
        with bitface.Gallery(gallery) as opened:
            opened.check()
            words = f"{_holding(gallery, opened)}, and no damage was found."
            _say(json, words, damaged=False, templates=len(opened))
    except bitface.DamagedGalleryError as error:
        if json:
            _say(json, "", damaged=True, ids=list(error.ids), error=str(error))
        raise


def _from_photo(opened: Any, photo: Path, name: str | None) -> tuple[Any, Any]:
    """The ids that came from a photograph, and whose they are."""
    if not len(ids := opened.ids(name, photo=photo)):
        whose = "" if name is None else f" of {name}"
        raise InputError(f"No face{whose} was enrolled from {photo}. See `bitface list`.")
    if len(labels := list(dict.fromkeys(opened.labels(ids)))) > 1 and name is None:
        raise InputError(f"{photo} gave faces of {some(labels)}. Give one of these labels too.")
    return ids, labels[0]


def _holding(gallery: Path, opened: "Gallery") -> str:
    return f"{printable(gallery)} holds {counted(len(opened), 'template')}"


def _enrol_into(
    gallery: Path, work: Callable[["Gallery"], "Enrolment"], *settings: str | None
) -> "Enrolment":
    """A new gallery takes its name only once it holds a face, so a mistake freezes no settings.

    Of the commands that make one gallery at once, the first to finish does. The others add to it.
    """
    from bitface.gallery.storage.storage import MadeMeanwhileError, drafting

    system, detect, framing = settings
    if not (path := user_path(gallery).absolute()).exists():
        chosen = _one_system(system, framing)
        default = "yunet" if chosen.name == "deep" and chosen.framing is None else None
        detector = None if detect == "none" else detect or default
        with (
            suppress(MadeMeanwhileError),
            drafting(path) as draft,
            bitface.Gallery.create(draft, chosen, detect=detector) as new,
        ):
            return work(new)
    with bitface.Gallery(gallery) as opened:
        _check_unchanged(opened, system, detect, framing)
        return work(opened)


def _templates(opened: Any, ids: Any) -> list[dict[str, Any]]:
    rows = zip(ids.tolist(), opened.labels(ids), opened.sources(ids), strict=True)
    return [{"id": id_, "label": label, "source": source} for id_, label, source in rows]


def _say(json: bool, words: str, **fields: Any) -> None:
    print(dumps(fields, indent=2) if json else printable(words))


def _one_system(name: str | None, framing: str | None) -> Any:
    [system] = systems_from([name or "deep"], framing).values()
    return system


def _check_unchanged(
    opened: "Gallery", system: str | None, detect: str | None, framing: str | None
) -> None:
    kept = opened.system
    if kept is None:
        return
    detector = getattr(opened.detect, "name", opened.detect or "none")
    if (
        (system is not None and _one_system(system, None).fingerprint != kept.fingerprint)
        or detect not in (None, detector)
        or framing not in (None, kept.settings.get("framing"))
    ):
        raise InputError(
            f"{opened.path} keeps its system ({kept.name}) and detector ({detector}). "
            "Leave out --system, --detect and --framing, or enrol into a new gallery."
        )
