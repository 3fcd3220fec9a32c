"""Reads one whole state of a gallery without holding its lock.

A removal or a rename that commits during a scan overwrites rows under it. The work then starts
again on the newer state. The last attempt holds the lock, so that it always ends.
"""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bitface.gallery.storage import GalleryStorage, Ids, Snapshot, Transaction, Work

T = TypeVar("T")

_UNLOCKED_ATTEMPTS = 3


class _OutdatedError(Exception):
    """Rows were overwritten under the search."""


@dataclass(frozen=True)
class Reading:
    snapshot: Snapshot
    read: Callable[[Work[Any]], Any]

    def confirmed(self, work: Work[T]) -> T:
        """Do this in a transaction in which all the snapshot's rows are as they were."""

        def attempt(now: Transaction) -> T:
            if now.snapshot.state.n_overwrites != self.snapshot.state.n_overwrites:
                raise _OutdatedError
            return work(Transaction(self.snapshot, now.connection))

        return self.read(attempt)

    def check_rows(self, rows: Ids) -> None:
        """Confirm all that was read so far, and raise if one of these rows is damaged."""
        failing = self.snapshot.failing(rows)  # Damage, unless a removal has come in between.
        self.confirmed(lambda _: self.snapshot.check_rows(failing) if len(failing) else None)


def read_one_state(storage: GalleryStorage, work: Callable[[Reading], T]) -> T:
    """`work` must confirm its reading after its last look at a row."""
    for _ in range(_UNLOCKED_ATTEMPTS):
        with contextlib.suppress(_OutdatedError):
            return work(Reading(storage.snapshot(), storage.read))
    return storage.read(lambda now: work(Reading(now.snapshot, lambda do: do(now))))
