"""A gallery's files, and the transactions on them. docs/reference/formats.md has the format.

From the bottom: `integrity` (checksums and errors), `columns` (flat files), `database` (SQLite and
its locks), `labels`, `sources`, `state` (the record that commits), `snapshot` (reading rows),
`transaction` (reading labels), `device` (a copy on a GPU), `compaction`, `storage` (writing) and
`audit`. Nothing here knows of faces.
"""

from bitface.gallery.storage.columns import Ids
from bitface.gallery.storage.labels import Label, Person
from bitface.gallery.storage.snapshot import Snapshot
from bitface.gallery.storage.state import State
from bitface.gallery.storage.storage import GalleryStorage
from bitface.gallery.storage.transaction import Transaction, Work

__all__ = ["GalleryStorage", "Ids", "Label", "Person", "Snapshot", "State", "Transaction", "Work"]
