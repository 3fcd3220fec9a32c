"""Faces by person, and the table and the page that show them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._support.pages import data_url, render_page
from bitface._support.paths import PathLike, make_folder, private_file, user_path
from bitface._support.spreadsheets import CsvRows, write_csv
from bitface._support.text import counted

UNGROUPED = -1
PAGE_FACES = 20_000  # About 80 MB of page. The table has every face.


@dataclass(frozen=True, slots=True)
class GroupedFace:
    """One face. What its source does not tell is None.

    Attributes:
        name: its photograph's path inside the folder.
        path: the photograph's absolute path.
        box: left, top, width and height in the photograph.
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


@dataclass(frozen=True, eq=False, repr=False)
class Groups:
    """What `group_faces` gives.

    Attributes:
        labels: a person for each face, from 0 for the one with the most faces. Someone who is seen
            once has a number too. A face that is too poor to tell has -1.
        faces: where each face is.
        failures: from each photograph that gave no face to the reason.

    >>> groups = bitface.group_faces(bitface.sample_faces()[[0, 2, 6]])
    >>> groups.labels.tolist(), groups.failures
    ([0, 0, 1], {})
    """

    labels: NDArray[np.int64]
    faces: Sequence[GroupedFace]
    failures: Mapping[str, str] = field(default_factory=dict)

    def people(self) -> dict[int, list[GroupedFace]]:
        """Each person's faces, in the order of the labels.

        >>> people = bitface.group_faces(bitface.sample_faces()[[0, 2, 6]]).people()
        >>> [face.name for face in people[0]]
        ['s1/1.pgm', 's1/3.pgm']
        """
        people = defaultdict(list)
        for label, face in zip(self.labels.tolist(), self.faces, strict=True):
            people[label].append(face)
        return {label: people[label] for label in sorted(people) if label != UNGROUPED}

    def save(self, folder: PathLike) -> Path:
        """Write groups.csv and groups.html in `folder`, and return the page's path.

        >>> bitface.group_faces(bitface.sample_faces()[:3]).save("people").name
        'groups.html'
        """
        folder = user_path(folder)
        make_folder(folder)
        write_csv(folder / "groups.csv", self._rows())
        page = private_file(folder / "groups.html")
        page.write_text(self._page(), "utf-8", "backslashreplace")
        return page

    def to_json(self) -> str:
        """The faces with their labels, and the failures, as `bitface group --json` prints them.

        >>> '"person": 0' in bitface.group_faces(bitface.sample_faces()[:1]).to_json()
        True
        """
        faces = [
            {"person": label, "photograph": face.name}
            | {"box": face.box, "quality": face.quality, "flaw": face.flaw}
            for label, face in zip(self.labels.tolist(), self.faces, strict=True)
        ]
        return json.dumps({"faces": faces, "failures": dict(self.failures)})

    def summary(self) -> str:
        """The counts, in words.

        >>> bitface.group_faces(bitface.sample_faces()[[0, 2, 6]]).summary()
        '3 faces of 2 people, 1 seen only once'
        """
        sizes = np.bincount(self.labels[self.labels != UNGROUPED])
        words = f"{counted(int(sizes.sum()), 'face')} of {counted(len(sizes), 'person', 'people')}"
        if once := np.count_nonzero(sizes == 1):
            words += f", {once:,} seen only once"
        if poor := len(self.labels) - sizes.sum():
            words += f"; {poor:,} more left ungrouped"
        if self.failures:
            words += f"; {counted(len(self.failures), 'file')} gave no face"
        return words

    def __len__(self) -> int:
        return len(self.labels)

    def __repr__(self) -> str:
        return f"<Groups: {self.summary()}>"

    def _ungrouped(self) -> list[GroupedFace]:
        return [self.faces[row] for row in np.flatnonzero(self.labels == UNGROUPED).tolist()]

    def _rows(self) -> CsvRows:
        yield "person", "photograph", "left", "top", "width", "height", "quality", "problem"
        for person, faces in [*self.people().items(), (None, self._ungrouped())]:
            for face in faces:
                box = [None] * 4 if face.box is None else map(round, face.box)
                quality = face.quality and round(face.quality, 2)
                yield person, face.name, *box, quality, face.flaw
        for name, reason in self.failures.items():
            yield None, name, *[None] * 5, reason

    def _page(self) -> str:
        people = self.people()
        sections = {f"Person {label}": own for label, own in people.items() if len(own) > 1}
        sections["Seen once"] = [own[0] for own in people.values() if len(own) == 1]
        sections["Ungrouped"] = self._ungrouped()
        most = _most_shown([len(faces) for faces in sections.values()])
        return render_page(
            "bitface.grouping",
            "groups.html",
            summary=self.summary(),
            sections=[
                (title, len(faces), list(_tiles(faces, most)))
                for title, faces in sections.items()
                if faces
            ],
            failures=self.failures,
        )


def _most_shown(sizes: list[int]) -> int:
    """The most faces that a section may show, for the page to hold PAGE_FACES."""
    most = max(sizes)
    while most > 1 and np.minimum(sizes, most).sum() > PAGE_FACES:
        most = most * 9 // 10
    return most


def _tiles(faces: list[GroupedFace], most: int) -> Iterator[dict[str, Any]]:
    shown = min(len(faces), most)
    for face in (faces[step * len(faces) // shown] for step in range(shown)):
        path = face.path and Path(face.path)
        yield {
            "face": face,
            "image": face.thumbnail and data_url(face.thumbnail, "jpeg"),
            "link": path.as_uri() if path and path.is_file() else None,
        }
