"""names.csv, in which the user names the groups.

Groups are numbered anew in each run, so a name is tied to faces and not to a number. Each row has
the key of one face of its group, which also holds for a file that a spreadsheet saves late.
"""

import warnings
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from statistics import multimode

from bitface._support.spreadsheets import unguarded
from bitface._support.text import some
from bitface.errors import InputError
from bitface.evaluation.readers.cells import whole
from bitface.evaluation.readers.table import Table

FILE_NAME = "names.csv"
HEADINGS = ("person", "name", "faces", "photograph", "suggested", "key")
_LEAST_SHARED = 0.8  # Of a group's faces that both runs have, this share must have had its name.

Row = dict[str, str]  # By heading.
GroupOf = dict[str, int]  # From each face's key to its group.
NamedRows = list[tuple[int | None, Row]]  # Each with its group, or None if it has lost that.


def check_readable(path: Path) -> None:
    """Before the long work: a file that cannot be read must not be written over."""
    if path.exists():
        _named_rows(path, {})


def read_names(path: Path, group_of: GroupOf) -> dict[int, str]:
    _warn_of_lost(rows := _named_rows(path, group_of), path)
    return {group: row["name"] for group, row in rows if group is not None}


def filled_in(
    path: Path, before: GroupOf, now: GroupOf, enrolled: Mapping[int, str | int]
) -> NamedRows:
    """The rows that the user named `before`, each with the group that has its faces `now`.

    A name follows most of its faces, unless they are now mixed with many that did not have it.
    `enrolled` has the names that a gallery gives the groups now.
    """
    typed = _named_rows(path, before) if path.exists() else []
    name_of = {group: row["name"] for group, row in typed}
    went_to, came_from = defaultdict[int, list[int]](list), defaultdict[int, list[str]](list)
    for key in before.keys() & now.keys():
        went_to[before[key]].append(now[key])
        came_from[now[key]].append(name_of.get(before[key], ""))
    rows, taken = NamedRows(), dict[int | None, str]()
    for old, row in typed:
        name, key = row["name"], row.get("key", "")
        if name == row.get("suggested"):
            continue
        group = now.get(key)
        if old is not None and went_to[old]:
            group = min(multimode(went_to[old]))
            share = came_from[group].count(name) / len(came_from[group])
            if share < _LEAST_SHARED and str(enrolled.get(group)) != name:
                group = None
        # Keep a lost name in case its photograph returns, unless its faces are now mixed with
        # others.
        blank = dict.fromkeys(["person", "faces", "suggested"] + ["key"] * (key in now), "")
        rows.append((group if taken.setdefault(group, name) == name else None, row | blank))
    _warn_of_lost(rows, path)
    return rows


def _named_rows(path: Path, group_of: GroupOf) -> NamedRows:
    table = Table(path, otherwise=",")
    lines, groups, named = iter(table), set(group_of.values()), []
    headings = ([cell.lower() for cell in cells] for _, cells in lines)
    if not (heading := next((one for one in headings if {"person", "name"} <= {*one}), None)):
        raise InputError(f"{path} needs a row with the headings person and name. Put it back.")
    first_names: dict[int, str] = {}
    for line, cells in lines:
        row = dict(zip(heading, map(unguarded, cells), strict=False))
        if len(cells) > len(heading):
            raise table.error(line, "it has more cells than headings. Put the name in quotes.")
        if not (name := row.get("name")) or cells == heading:
            continue
        group = group_of.get(row.get("key", "").lower())
        by_number = groups and row.get("person") and not row.get("key")
        if by_number and (group := whole(row["person"])) not in groups:
            raise table.error(line, f"there is no person {row['person']}. See groups.html.")
        if group is not None and first_names.setdefault(group, name) != name:
            both = f"{first_names[group]!r} and {name!r}"
            raise table.error(line, f"person {group} has two names, {both}. Keep one.")
        named.append((group, row))
    return named


def _warn_of_lost(rows: NamedRows, path: Path) -> None:
    if lost := [repr(row["name"]) for group, row in rows if group is None]:
        warnings.warn(
            f"No group belongs to {some(lost)} in {path}: those faces are gone, or are grouped "
            "otherwise now. Move each name to its group's row, or delete its row.",
            stacklevel=4,
        )
