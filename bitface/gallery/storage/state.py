"""The one record that says what a gallery holds. A change takes effect when this is committed."""

import dataclasses
import json
import sqlite3
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from bitface._support.checks import check_format
from bitface.errors import InputError
from bitface.gallery.storage.columns import Column
from bitface.gallery.storage.database import FILE_NAME
from bitface.gallery.storage.integrity import damaged
from bitface.templates import Templates

FORMAT_VERSION = 3
ROW_COLUMNS = ("codes", "masks", "tags", "checks")

_NEW_FIELDS = {
    2: ("n_renames", "retags"),
    3: ("detector", "unrecognisable", "n_dropped", "n_kept", "ids_crc"),
}
_SCHEMA = (
    "CREATE TABLE state (json BLOB NOT NULL, crc INTEGER NOT NULL)",
    "INSERT INTO state VALUES (x'', 0)",
    "CREATE TABLE labels (id INTEGER PRIMARY KEY, label BLOB NOT NULL)",
)
_NEW_IN_FORMAT_2 = (
    "CREATE TABLE new_labels (id INTEGER NOT NULL, label BLOB NOT NULL)",
    "CREATE INDEX new_labels_by_id ON new_labels (id)",
    "CREATE TABLE sources (id INTEGER NOT NULL, digest BLOB NOT NULL, path BLOB NOT NULL)",
    "CREATE INDEX sources_by_id ON sources (id)",
    "CREATE TABLE refusals (key BLOB PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID",
)


@dataclass(frozen=True)
class State:
    """The fields that docs/reference/formats.md lists.

    If you change them, raise `FORMAT_VERSION`.
    """

    gallery_id: str
    n_bits: int | None = None
    fingerprint: str | None = None
    system: str | None = None
    system_sha256: str | None = None
    detect: str | None = None
    detector: dict[str, Any] = field(default_factory=dict)
    framing: str | None = None
    calibrations: dict[str, dict[str, Any]] = field(default_factory=dict)
    unrecognisable: str | None = None
    masked: bool = False
    n_rows: int = 0
    n_removed: int = 0
    n_erased: int = 0
    removed_crc: int = 0
    n_renames: int = 0
    retags: dict[str, list[int]] = field(default_factory=dict)
    n_dropped: int = 0
    n_kept: int = 0
    ids_crc: int = 0
    format: int = FORMAT_VERSION

    @staticmethod
    def parse(record: bytes, folder: Path) -> "State":
        fields = json.loads(record)
        check_format(folder, fields["format"], FORMAT_VERSION)
        return State(**fields)

    @property
    def n_overwrites(self) -> int:
        """It grows with every change that writes over rows, where readers may be looking."""
        return self.n_removed + self.n_renames + 2 * self.n_dropped  # Dropped rows were removed.

    @property
    def next_id(self) -> int:
        return self.n_rows + self.n_dropped

    @property
    def is_tidy(self) -> bool:
        return self.n_erased == self.n_removed and not self.retags

    def columns(self, folder: Path) -> dict[str, Column]:
        """Each compaction writes new files, and `n_dropped` in their names tells them apart."""
        n_words, suffix = -(-(self.n_bits or 0) // 64), f".{self.n_dropped}" * bool(self.n_dropped)
        shapes = {
            "codes": ("<u8", n_words, self.n_rows),
            "masks": ("<u8", n_words, self.n_rows if self.masked else 0),
            "tags": ("<u4", 1, self.n_rows),
            "checks": ("<u4", 1, self.n_rows),
            "removed": ("<i8", 1, self.n_removed),
        } | ({"ids": ("<i8", 1, self.n_kept)} if self.n_dropped else {})
        return {
            name: Column(folder / f"{name}{suffix}.bin", self.gallery_id, *shape)
            for name, shape in shapes.items()
        }

    def check_takes(self, templates: Templates, framing: str | None) -> None:
        """Refuse templates whose bits do not mean what the enrolled ones mean."""
        origin = templates.fingerprint
        if self.system and origin and not origin.startswith(self.system):
            raise InputError(
                f"These templates come from another system ({origin}) than the gallery's "
                f"({self.system}). Give it the faces, or encode them with its .system. For groups, "
                "pass gallery= (--gallery) or the same system= (--system) to both steps."
            )
        if self.n_bits is not None:
            no_rows = np.empty((0, -(-self.n_bits // 64)), np.uint64)
            Templates(no_rows, self.n_bits, None, self.fingerprint).check_comparable(templates)
        if self.framing and framing and framing != self.framing:
            raise InputError(
                f"This gallery's faces have the framing {self.framing!r}, and these have "
                f"{framing!r}. Load them as the enrolled ones were, with the same detect=."
            )

    def taking(self, templates: Templates, framing: str | None) -> "State":
        """The state after a first add, which sets what was unknown when the gallery was made."""
        self.check_takes(templates, framing)
        if self.n_bits is None and templates.fingerprint is None:
            raise InputError(
                "Nothing shows that these templates come from the gallery's system. "
                "Give it the faces, or encode them with its .system."
            )
        return dataclasses.replace(
            self,
            n_bits=templates.n_bits,
            fingerprint=self.fingerprint or templates.fingerprint,
            framing=self.framing or framing,
        )

    def create_tables(self, connection: sqlite3.Connection) -> None:
        for statement in (*_SCHEMA, *_NEW_IN_FORMAT_2):
            connection.execute(statement)
        self.write(connection)

    def migrate(self, connection: sqlite3.Connection) -> None:
        """It touches only the database, so one commit makes all of it."""
        for statement in _NEW_IN_FORMAT_2 if self.format == 1 else ():
            connection.execute(statement)
        self.write(connection, format=FORMAT_VERSION)

    def write(self, connection: sqlite3.Connection, **changes: Any) -> None:
        fields = vars(self) | changes
        for later in range(fields["format"] + 1, FORMAT_VERSION + 1):
            for name in _NEW_FIELDS[later]:  # Tidying on opening must leave it in its own format.
                del fields[name]
        record = json.dumps(fields).encode()
        connection.execute("UPDATE state SET json = ?, crc = ?", (record, zlib.crc32(record)))


def read_record(connection: sqlite3.Connection, folder: Path) -> bytes:
    match connection.execute("SELECT json, crc FROM state").fetchall():
        case [(bytes(record), crc)] if zlib.crc32(record) == crc:
            return record
    raise damaged(folder / FILE_NAME, "has a state record that fails its checksum")
