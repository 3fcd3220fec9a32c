"""Faces by person, and the tables and the page that show them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from bitface._support.pages import data_url, render_page
from bitface._support.paths import PathLike, make_folder, private_file, user_path
from bitface._support.spreadsheets import CsvRows, write_csv
from bitface._support.text import counted
from bitface.decisions.found import FoundFaces
from bitface.errors import InputError
from bitface.grouping import names as sheet
from bitface.grouping import scan as scans
from bitface.grouping.scan import UNGROUPED, GroupedFace, Scan, groups_by_key

PAGE_FACES = 20_000  # About 80 MB of page. The table has every face.


class Groups(Scan):
    """What `group_faces` gives. `Gallery.add(groups, {0: "ann"})` enrols a group's own faces.

    - `labels` is `(n_faces,)`: each face's group, from 0 for the one with the most faces. Someone
      who is seen once has a number too. A face that is too poor to tell has -1.
    - `faces` has a `GroupedFace` for each, which says where it is.
    - `names` maps a group's number to its person's label, where that is known.
    - `failures` maps the name of each photograph that gave no face to the reason.

    >>> groups = bitface.group_faces(bitface.sample_faces()[[0, 2, 6]])
    >>> groups.labels.tolist(), groups.names, groups.failures
    ([0, 0, 1], {}, {})
    """

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read saved groups, with the names that were filled in.

        Args:
            path: the folder that `save` wrote, or a table of names in it, such as names.csv.

        Returns:
            The groups.

        Raises:
            InputError: a file is missing or damaged, or a group has two names.

        >>> page = bitface.group_faces(bitface.sample_faces()[:3]).save("people")
        >>> bitface.Groups.load("people").labels.tolist()
        [0, 0, 0]
        """
        table = path / sheet.FILE_NAME if (path := user_path(path)).is_dir() else path
        scan = scans.load_scan(table.parent)
        return replace(cls(**vars(scan)), names=sheet.read_names(table, groups_by_key(scan)))

    def people(self) -> dict[int, list[GroupedFace]]:
        """List the faces by group.

        Returns:
            From each group's number to its faces, the largest group first.

        >>> people = bitface.group_faces(bitface.sample_faces()[[0, 2, 6]]).people()
        >>> [face.name for face in people[0]]
        ['s1/1.pgm', 's1/3.pgm']
        """
        people = defaultdict(list)
        for label, face in zip(self.labels.tolist(), self.faces, strict=True):
            people[label].append(face)
        return {label: people[label] for label in sorted(people) if label != UNGROUPED}

    def named_faces(
        self, names: Mapping[int, str | int] | None
    ) -> tuple[FoundFaces, list[str | int]]:
        """Pick the faces to enrol. `Gallery.add` calls this for you.

        Args:
            names: from a group's number to its label, or None for the groups' own `names`.

        Returns:
            The faces of those groups, and the label of each face.

        Raises:
            InputError: no group is named, or a number is that of no group.

        >>> bitface.group_faces(bitface.sample_faces()[[0, 2, 6]]).named_faces({0: "ann"})[1]
        ['ann', 'ann']
        """
        if not (isinstance(names := self.names if names is None else names, Mapping) and names):
            raise InputError(
                "No group has a name. Fill in the name column of names.csv, or give the names as "
                "in add(groups, {0: 'ann', 3: 'bob'})."
            )
        if unknown := names.keys() - self.people().keys():
            raise InputError(f"There is no group {unknown.pop()!r}. Groups.people() lists them.")
        wanted = np.isin(self.labels, list(names))
        return scans.found_faces(self, wanted), [names[n] for n in self.labels[wanted].tolist()]

    def save(self, folder: PathLike) -> Path:
        """Write groups.html, groups.csv, names.csv to fill in, and faces.npz.

        Names that were filled in there before stay with their people, whose numbers may change.

        Args:
            folder: where to write. It is made if need be.

        Returns:
            The path of groups.html.

        Raises:
            InputError: the folder cannot be made, or the names.csv in it cannot be read.

        >>> bitface.group_faces(bitface.sample_faces()[:3]).save("people").name
        'groups.html'
        """
        make_folder(folder := user_path(folder))
        table, page = folder / sheet.FILE_NAME, folder / "groups.html"
        before, now = scans.earlier_scan(folder), groups_by_key(self)
        filled = sheet.filled_in(table, groups_by_key(before), now, self.names)
        typed = {group: row["name"] for group, row in filled if group is not None}
        named = replace(self, names={**self.names, **typed})
        write_csv(table, self._name_rows(filled, now))
        write_csv(folder / "groups.csv", named._rows())
        if not (self.method and page.exists() and scans.is_same(named, before)):
            # Delete it first, so that a failure cannot leave an outdated page.
            page.unlink(missing_ok=True)
            scans.save_scan(named, folder)
            text = named._page()
            private_file(page).write_text(text, "utf-8", "backslashreplace")
        return page

    def to_json(self) -> str:
        """Give what `bitface group --json` prints.

        Returns:
            JSON of the faces with their groups and names, and of the failures.

        >>> '"person": 0' in bitface.group_faces(bitface.sample_faces()[:1]).to_json()
        True
        """
        faces = [
            {"person": label, "name": self.names.get(label), "photograph": face.name}
            | {"box": face.box, "quality": face.quality, "flaw": face.flaw}
            for label, face in zip(self.labels.tolist(), self.faces, strict=True)
        ]
        return json.dumps({"faces": faces, "failures": dict(self.failures)})

    def summary(self) -> str:
        """Count the faces, the people and the failures.

        Returns:
            One line of text.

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

    def _name_rows(self, filled: sheet.NamedRows, now: sheet.GroupOf) -> CsvRows:
        """The user's rows keep their own columns. Those that belong to no group come first."""
        heading = list(dict.fromkeys([*sheet.HEADINGS, *(key for _, row in filled for key in row)]))
        keys = {group: key for key, group in reversed(now.items())}
        rows: list[Mapping[str, Any]] = [row for group, row in filled if group is None]
        typed = dict(filled)
        for group, faces in self.people().items():
            name = self.names.get(group)
            row: Mapping[str, Any] = typed.get(group) or {"name": name, "suggested": name}
            own = {"person": group, "faces": len(faces), "photograph": faces[0].name}
            rows.append({**row, **own, "key": keys.get(group)})
        return [heading, *([row.get(key) for key in heading] for row in rows)]

    def _rows(self) -> CsvRows:
        yield "person", "photograph", "left", "top", "width", "height", "quality", "problem", "name"
        for person, faces in [*self.people().items(), (None, self._ungrouped())]:
            name = None if person is None else self.names.get(person)
            for face in faces:
                box = [None] * 4 if face.box is None else map(round, face.box)
                quality = face.quality and round(face.quality, 2)
                yield person, face.name, *box, quality, face.flaw, name
        for photograph, reason in self.failures.items():
            yield None, photograph, *[None] * 5, reason, None

    def _page(self) -> str:
        """A section lists faces, each with the words to stand under it."""
        sections: dict[str, list[tuple[GroupedFace, str | None]]] = {}
        once: list[tuple[GroupedFace, str | None]] = []
        for label, own in self.people().items():
            title = f"Person {label}" + (f": {self.names[label]}" if label in self.names else "")
            if len(own) > 1 or label in self.names:
                sections[title] = [(face, None) for face in own]
            else:
                once.append((own[0], title))
        sections |= {"Seen once": once, "Ungrouped": [(f, f.flaw) for f in self._ungrouped()]}
        most = _most_shown([len(faces) for faces in sections.values()])
        shown = [(title, len(own), list(_tiles(own, most))) for title, own in sections.items()]
        values = {"summary": self.summary(), "sections": shown, "failures": self.failures}
        return render_page("bitface.grouping", "groups.html", **values)


def _most_shown(sizes: list[int]) -> int:
    """The most faces that a section may show, for the page to hold PAGE_FACES."""
    most = max(sizes)
    while most > 1 and np.minimum(sizes, most).sum() > PAGE_FACES:
        most = most * 9 // 10
    return most


def _tiles(faces: list[tuple[GroupedFace, str | None]], most: int) -> Iterator[dict[str, Any]]:
    shown = min(len(faces), most)
    for face, note in (faces[step * len(faces) // shown] for step in range(shown)):
        image = face.thumbnail and data_url(face.thumbnail, "jpeg")
        link = Path(face.path).as_uri() if face.path and Path(face.path).is_file() else None
        yield {"name": face.name, "note": note, "image": image, "link": link}
