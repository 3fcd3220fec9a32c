"""names.csv, in which the user names the groups.

Groups are numbered anew in each run, so a name is tied to faces and not to a number. Each row has
the key of one face of its group, which also holds for a file that a spreadsheet saves late.
"""

import warnings
from collections import Counter
from pathlib import Path

from bitface._support.spreadsheets import unguarded
from bitface._support.text import some
from bitface.errors import InputError
from bitface.evaluation.readers.cells import whole
from bitface.evaluation.readers.table import Table

FILE_NAME = "names.csv"
HEADINGS = ("person", "name", "faces", "photograph", "suggested", "key")
_LEAST_SHARED = 0.8  # Of a group's faces that both runs have, for its name to follow it.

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


def filled_in(path: Path, before: GroupOf, now: GroupOf) -> NamedRows:
    """The rows that the user named `before`, each with the group that has its faces `now`."""
    shared = Counter((before[key], now[key]) for key in before.keys() & now.keys())
    old_sizes, new_sizes = Counter[int](), Counter[int]()
    for (old, new), count in shared.items():
        old_sizes[old] += count
        new_sizes[new] += count
    successors = {
        old: new
        for (old, new), count in shared.items()
        if 2 * count > old_sizes[old] and count >= _LEAST_SHARED * new_sizes[new]
    }
    rows, names = NamedRows(), dict[int | None, str]()
    for old_group, row in _named_rows(path, before) if path.exists() else ():
        if row["name"] == row.get("suggested"):
            continue
        key = row.get("key", "")
        group = now.get(key) if old_group is None else successors.get(old_group)
        if names.setdefault(group, row["name"]) != row["name"]:
            group = None
        # A lost name waits for its photograph to come back, but not among other people's faces.
        blank = ["person", "faces", "suggested"] + ["key"] * (key in now)
        rows.append((group, row | dict.fromkeys(blank, "")))
    _warn_of_lost(rows, path)
    return rows


def _named_rows(path: Path, group_of: GroupOf) -> NamedRows:
    lines, groups, named = iter(table := Table(path, otherwise=",")), set(group_of.values()), []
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
            problem = (
                f"person {group} has two names, {first_names[group]!r} and {name!r}. Keep one."
            )
            raise table.error(line, problem)
        named.append((group, row))
    return named


def _warn_of_lost(rows: NamedRows, path: Path) -> None:
    if lost := [repr(row["name"]) for group, row in rows if group is None]:
        warnings.warn(
            f"No group belongs to {some(lost)} in {path}: those faces are gone, or are grouped "
            "otherwise now. Move each name to its group's row, or delete its row.",
            stacklevel=4,
        )
