"""The faces of a set of photographs with their templates, and the file that keeps them."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitface._support import npz
from bitface.decisions.found import FoundFaces
from bitface.errors import InputError
from bitface.templates import Templates

FILE_NAME = "faces.npz"
NO_FACE = "no face was found"
UNGROUPED = -1

_PLAIN_FIELDS = ("failures", "framing", "method", "files", "sorting")

Labels = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class GroupedFace:
    """One face of `Groups`. What its source does not tell is None.

    Attributes:
        name: its photograph's path inside the folder.
        path: the photograph's absolute path.
        box: left, top, width and height in the photograph, in pixels.
        quality: from 0 to 1.
        flaw: why it was left ungrouped, such as "too blurred".
        thumbnail: the aligned face, as JPEG.

    >>> bitface.group_faces(bitface.sample_faces()[:1]).faces[0].name
    's1/1.pgm'
    """

    name: str
    path: str | None = None
    box: tuple[float, float, float, float] | None = None
    quality: float | None = None
    flaw: str | None = None
    thumbnail: bytes | None = field(default=None, repr=False)


class File(NamedTuple):
    stamp: str  # Its size and times.
    digest: str  # In hex.


@dataclass(frozen=True, eq=False, repr=False)
class Scan:
    """The data of `Groups`. `templates` has a row for each face whose label is not `UNGROUPED`.

    A later run may take the faces over if its `method` is the same, and the labels if its faces
    and its `sorting` are too. `files` has an entry for each photograph's path.
    """

    labels: Labels
    faces: Sequence[GroupedFace]
    failures: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[int, str | int] = field(default_factory=dict)
    templates: Templates = field(default_factory=Templates.of_any_width)
    framing: str | None = None
    method: str = ""
    files: dict[str, File] = field(default_factory=dict)
    sorting: str = ""


def found_faces(scan: Scan, wanted: NDArray[np.bool_]) -> FoundFaces:
    """`wanted` has a value for each face, and is false for the ungrouped."""
    faces = list(compress(scan.faces, wanted))
    return FoundFaces(
        scan.templates[wanted[scan.labels != UNGROUPED]],
        scan.framing,
        np.array([face.quality or 1 for face in faces], np.float32),
        [face.name for face in faces],
        [face.path for face in faces if face.path] or None,
        [bytes.fromhex(_digest(scan, face)) for face in faces],
    )


def groups_by_key(scan: Scan) -> dict[str, int]:
    """A key is a short text for one face, which is the same in every run that finds it."""
    groups, grouped = {}, scan.labels != UNGROUPED
    labelled = zip(compress(scan.faces, grouped), scan.labels[grouped].tolist(), strict=True)
    for row, (face, label) in enumerate(labelled):
        if digest := _digest(scan, face):
            content = f"{digest} {[*map(round, face.box or ())]}".encode()
        else:
            content = scan.templates.words[row : row + 1].tobytes()
        # The letter keeps a spreadsheet from taking the key for a number.
        groups["k" + hashlib.blake2b(content, digest_size=6).hexdigest()] = label
    return groups


def save_scan(scan: Scan, folder: Path) -> None:
    thumbnails, templates = [face.thumbnail or b"" for face in scan.faces], scan.templates
    header = {key: getattr(scan, key) for key in _PLAIN_FIELDS}
    header["faces"] = [[f.name, f.path, f.box, f.quality, f.flaw] for f in scan.faces]
    header["names"] = list(scan.names.items())
    header |= {"n_bits": templates.n_bits, "fingerprint": templates.fingerprint}
    arrays = {"labels": scan.labels, "words": templates.words}
    arrays |= {} if templates.mask is None else {"mask": templates.mask}
    arrays["jpeg"] = np.frombuffer(b"".join(thumbnails), np.uint8)
    arrays["ends"] = np.cumsum([*map(len, thumbnails)], dtype=np.int64)
    npz.write(folder / FILE_NAME, "groups", 1, header, arrays)


def load_scan(folder: Path) -> Scan:
    def build(header: dict[str, Any], arrays: dict[str, np.ndarray]) -> Scan:
        rows = zip(header["faces"], np.split(arrays["jpeg"], arrays["ends"]), strict=False)
        faces = [
            GroupedFace(name, path, box and tuple(box), quality, flaw, jpeg.tobytes() or None)
            for (name, path, box, quality, flaw), jpeg in rows
        ]
        words, mask = arrays["words"], arrays.get("mask")
        templates = Templates(words, header["n_bits"], mask, header["fingerprint"])
        fields = {key: header[key] for key in _PLAIN_FIELDS}
        fields["files"] = {path: File(*file) for path, file in header["files"].items()}
        fields["names"] = dict(header["names"])
        return Scan(arrays["labels"], faces, templates=templates, **fields)

    return npz.read(folder / FILE_NAME, "groups", 1, build)


def earlier_scan(folder: Path | None) -> Scan:
    """What was last saved there. If that is missing or damaged, a scan with no faces."""
    with suppress(InputError):
        if folder is not None:
            return load_scan(folder)
    return Scan(np.empty(0, np.int64), [])


def is_same(a: Scan, b: Scan) -> bool:
    plain = ("faces", "names", *_PLAIN_FIELDS)
    return np.array_equal(a.labels, b.labels) and all(vars(a)[k] == vars(b)[k] for k in plain)


def _digest(scan: Scan, face: GroupedFace) -> str:
    return scan.files[face.path].digest if face.path and face.path in scan.files else ""
