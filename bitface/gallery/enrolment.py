"""Which faces a gallery refuses to enrol."""

import sqlite3

from bitface.gallery.batch import Batch
from bitface.gallery.snapshot import Snapshot


def admitted(batch: Batch, snapshot: Snapshot, connection: sqlite3.Connection) -> Batch:
    """The part of the batch that may be enrolled."""
    return batch
