"""Reads who an image shows from its path."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from bitface._support.labels import label_key, number_labels
from bitface.errors import InputError, refusing

LabelRule = str | re.Pattern[str] | Callable[[str], Any]

_GAP = r"[ ._-]"
_SUBJECT_WORD = r"(?:subject|subj|sub|person|user|identity|id|participant|employee|student)"
_IMAGE_WORD = r"(?:img|image|photo|pic|picture|face|frame|sample|shot)"
_EXTENSION = re.compile(r"(?<=.)\.\w+$")
# IMG_0042, DSC01234, 20240131_093000: a number that names the picture and nobody in it.
_CAMERA_NAME = re.compile(
    rf"(?:{_IMAGE_WORD}|_?dsc[fn]?|pxl|mvimg){_GAP}?\d"
    rf"|.*(?<!\d)20\d\d-?[01]\d-?[0-3]\d{_GAP}+(at )?\d",
    re.IGNORECASE,
)
# subject_07_left
_NUMBERED_SUBJECT = re.compile(
    rf"{_SUBJECT_WORD}{_GAP}?\d+(?={_GAP}|{_IMAGE_WORD}|$)", re.IGNORECASE
)
# yaleB01_P00, 9336923.1
_LEADING_CODE = re.compile(rf"[^\W\d_]*\d+(?={_GAP}|$)")
# Ana_Silva_0003, asamma.18, alice (2), alice_img2
_IMAGE_NUMBER = re.compile(rf"(?:{_GAP}+(?:{_IMAGE_WORD}{_GAP}?)?\d+| ?\(\d+\))$", re.IGNORECASE)
# Folders that sort images by something other than who they show.
_GROUPING = re.compile(
    rf"(?:gallery|probes?|train(?:ing)?|test(?:ing)?|val(?:idation)?|(?:fe)?male|data"
    rf"|{_IMAGE_WORD}s|raw|cropped|aligned)(?:{_GAP}?set)?|session{_GAP}?\d+",
    re.IGNORECASE,
)


def read_labels(
    names: Sequence[str], root: str, rule: LabelRule | None = None
) -> tuple[list[Any], str]:
    """The label of each path inside the folder `root`, and how they were read, in words."""
    labels: list[Any]
    if rule is None:
        labels, how = _default_labels(names, root)
    elif callable(rule):
        labels, how = [rule(name) for name in names], "a function of the path"
    else:
        advice = "It takes a regular expression or a function."
        with refusing((re.error, TypeError), f"label= (--label) cannot be {rule!r}", advice):
            pattern = re.compile(rule)
        labels = [_matched_label(pattern, name) for name in names]
        how = f"the pattern {pattern.pattern}"
    for name, label in zip(names, labels, strict=True):
        if label is None or label == "":
            raise InputError(
                f"label= (--label) gives no label for {name}. It is a pattern that finds the label "
                "in each path, not a person's name. Change it, or move that file."
            )
    ids, spellings = number_labels(labels, loosely=True)
    return [spellings[number] for number in ids.tolist()], how


def subject_in(file_name: str) -> str:
    """The part of a file's name that says who it shows."""
    stem = _EXTENSION.sub("", file_name)
    if _CAMERA_NAME.match(stem):
        return stem
    if code := _NUMBERED_SUBJECT.match(stem) or _LEADING_CODE.match(stem):
        return code[0]
    return _IMAGE_NUMBER.sub("", stem) or stem


def as_text(name: str) -> str:
    """A path in composed Unicode, in which any bytes that were not UTF-8 show as escapes."""
    if name.isascii():
        return name
    text = name.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", text)


def shared_depth(paths: Iterable[Sequence[str]]) -> int:
    """How many of their first parts all the paths have in common."""
    levels = [len(set(level)) for level in zip(*paths, strict=False)]
    return next((depth for depth, names in enumerate(levels) if names > 1), len(levels))


def _default_labels(names: Sequence[str], root: str) -> tuple[list[str], str]:
    folders, _, files = zip(*(name.rpartition("/") for name in names), strict=True)
    if root and not any(folders) and not _GROUPING.fullmatch(root) and _from_a_camera(files):
        return [root] * len(names), "folder names"
    people = _possible_people(set(folders), root)
    if not any(people.values()) or _files_name_the_subjects(folders, files):
        return [subject_in(file) for file in files], "file names"
    labels = [
        _person(people[folder], folder, file) for folder, file in zip(folders, files, strict=True)
    ]
    return labels, "folder names" if all(people) else "folder names and file names"


def _files_name_the_subjects(folders: Sequence[str], files: Sequence[str]) -> bool:
    """Whether a folder plainly holds several people, and so cannot be anyone's own."""
    n_folders = len(set(folders))
    numbered = all(map(_NUMBERED_SUBJECT.match, files))
    if not (numbered or (n_folders == 1 and all(map(_is_take, files)))):
        return False
    subjects = (label_key(subject_in(file)) for file in files)
    return len(set(zip(folders, subjects, strict=True))) > n_folders


def _from_a_camera(files: Sequence[str]) -> bool:
    """Whether a camera gave this name.

    Cameras use four digits or more: face1.png may be a person.
    """
    return all(_CAMERA_NAME.match(file) and re.search(r"\d{4}", file) for file in files)


def _is_take(file: str) -> bool:
    """Whether the name has a subject and then something that tells its images apart."""
    return subject_in(file) != _EXTENSION.sub("", file)


def _possible_people(folders: set[str], root: str) -> dict[str, list[str]]:
    """For each folder, the parts of its path that could be a person's name."""
    paths = {folder: folder.split("/") for folder in folders}
    enclosing = shared_depth(paths.values())
    # Unpacking an archive often doubles its folder.
    ignored = {"", root} if len(folders) == 1 else {""}
    people = {}
    for folder, parts in paths.items():
        own = dict.fromkeys(parts[enclosing:] or parts)
        named = [part for part in own if part not in ignored and not _GROUPING.fullmatch(part)]
        if len(folders) == 1:
            named = named[-1:]
        elif len(named) > 1 and "/".join(parts[: enclosing + 1]) in folders:
            named = named[:1]  # alice/old/ beside alice's own images
        people[folder] = named
    return people


def _person(people: list[str], folder: str, file: str) -> str:
    if len(people) == 1:
        return people[0]
    if folder and not people:  # A folder "Val" beside other people's folders is a person.
        return folder.rpartition("/")[2]
    subject = subject_in(file)
    if not people or label_key(subject) in map(label_key, people):
        return subject
    raise InputError(
        f"Any of the folders in {folder}/{file} could name the person. Say which with a pattern "
        "(--label): label='^([^/]+)/' takes the outer folder, and label='([^/]+)/[^/]+$' the inner."
    )


def _matched_label(pattern: re.Pattern[str], name: str) -> str | None:
    """The pattern's first group, or its whole match, in the file's name or else in its path."""
    found = pattern.search(name.rpartition("/")[2]) or pattern.search(name)
    return found[min(pattern.groups, 1)] if found else None
