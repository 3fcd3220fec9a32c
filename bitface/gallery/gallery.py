"""The gallery that users see."""

import copy
import dataclasses
import sqlite3
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bitface.errors import InputError
from bitface.gallery import audit, decisions, frozen
from bitface.gallery.batch import Batch, from_codes, from_faces, with_labels
from bitface.gallery.calibration import Calibration, fit_calibration
from bitface.gallery.decisions import Identification, Verification
from bitface.gallery.people import Label, Person, checked_label
from bitface.gallery.search import Answer, Nearest, Within, settled
from bitface.gallery.snapshot import Ids, Snapshot
from bitface.gallery.store import Store, create_store
from bitface.matching.cluster import RemoteGallery
from bitface.matching.codes import CodesLike
from bitface.matching.search import MAX_MATCHES
from bitface.paths import PathLike, user_path
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.systems import System


class Gallery:
    """Enrolled templates in a folder on disk. Threads and processes may share one.

    Wherever it takes faces, it takes a path, Faces, image arrays or Templates. A gallery made with
    `n_bits=` takes Templates or packed codes.
    """

    def __init__(self, path: PathLike) -> None:
        self.path = user_path(path).resolve()
        self._store = Store(self.path)
        self._saved_system = frozen.saved_system(self.path, self._store.snapshot().state)
        self._remote = RemoteGallery()
        audit.check_on_opening(self._store)

    @classmethod
    def create(
        cls,
        path: PathLike,
        system: Any = None,
        *,
        detect: str | None = None,
        n_bits: int | None = None,
    ) -> Self:
        """A new, empty gallery, which keeps a copy of `system` as it is now and never fits it."""
        create_store(user_path(path).absolute(), *frozen.freeze(system, detect, n_bits))
        return cls(path)

    @classmethod
    def open(cls, path: PathLike) -> Self:
        """A gallery that exists. It may lie on a read-only disk."""
        return cls(path)

    @property
    def system(self) -> "System | None":
        """A copy of the gallery's system."""
        return copy.deepcopy(self._system)

    @property
    def detect(self) -> str | None:
        return self._store.snapshot().state.detect

    @property
    def n_bits(self) -> int | None:
        """With a system, None until it has encoded something."""
        return self._store.snapshot().state.n_bits

    @property
    def calibration(self) -> Calibration | None:
        """Where the default thresholds come from, if anywhere."""
        state = self._store.snapshot().state
        return decisions.calibration_of(state, state.masked)

    def add(self, faces: Any, labels: Any = None) -> Ids:
        """Enrol all of `faces`, or none, and return their ids.

        `labels`, one for each face or one for all, take the place of the faces' own. Of
        Faces that are already framed, those refused are left out with a `NotEnrolledWarning`.
        """
        batch = self._batch(faces, labels, own_labels=labels is None)
        if batch.labels is None and batch.framing is not None and len(batch.templates):
            raise InputError("Say whom these images show, as in add(image, labels='alice').")
        return self._store.add(batch)

    def remove(self, *, label: Label | None = None, ids: ArrayLike | None = None) -> Ids:
        """Erase all of a person's templates, or those with these ids, and return the ids erased.

        Ids that were removed before are passed over.
        """
        if ids is None and label is not None:
            person = Person(checked_label(label))
            removed = self._store.remove(
                lambda now, labels: now.ids_of(person, labels, thorough=True)
            )
        elif label is None and ids is not None:
            removed = self._store.remove(lambda now, _: now.remaining_ids(ids))
        else:
            raise InputError("Say what to remove with either label= or ids=.")
        self._remote.forget(self._store.snapshot().is_removed)
        return removed

    def identify(
        self, face: Any, k: int = 5, fpir: float = 0.01, *, threshold: float | None = None
    ) -> Identification:
        """The `k` nearest people, and the label of the first if it is near enough.

        The threshold aims to give a label to a share `fpir` of strangers, and tightens for
        people who look alike and for poor pictures. Your own `threshold` is applied as it is: a
        number of bits or, below 1, a fraction of them.
        """
        probe = _only_one(self._batch(face), "identify_all takes any number")
        return decisions.identify(self._store, probe, k, fpir, threshold)[0]

    def identify_all(
        self, faces: Any, k: int = 5, fpir: float = 0.01, *, threshold: float | None = None
    ) -> list[Identification]:
        """`identify` for each of `faces`, searched together."""
        return decisions.identify(self._store, self._batch(faces), k, fpir, threshold)

    def verify(
        self, face: Any, label: Label, fmr: float = 0.001, *, threshold: float | None = None
    ) -> Verification:
        """Whether `face` shows `label`. The threshold aims to accept a share `fmr` of others."""
        person = Person(checked_label(label))
        probe = _only_one(self._batch(face), "Call it once for each")
        return decisions.verify(self._store, probe, person, fmr, threshold)

    def calibrate(self, faces: Any, labels: Any = None) -> Calibration:
        """Set the default thresholds from labelled faces, which need not be enrolled.

        People whom the system was fitted on are left out: they lie further apart than strangers.
        """
        batch = self._batch(faces, labels, own_labels=labels is None)
        if batch.labels is None:
            raise InputError("To calibrate, say whom each template shows, with labels=.")
        seen = np.zeros(len(batch.labels), np.bool_)
        calibration = fit_calibration(
            batch, self._system.has_seen(batch.labels) if self._system else seen
        )
        kind = decisions.calibration_kind(batch.templates.mask is not None)

        def write(snapshot: Snapshot, connection: sqlite3.Connection) -> None:
            state = snapshot.state.taking(batch.templates, batch.framing)
            calibrations = state.calibrations | {kind: dataclasses.asdict(calibration)}
            state.write(connection, calibrations=calibrations)

        self._store.write(write)
        return calibration

    def nearest(
        self,
        templates: CodesLike,
        k: int = 10,
        *,
        min_overlap: int | None = None,
        threads: int | None = None,
        client: Any = None,
    ) -> tuple[NDArray[Any], Ids]:
        """As `bitface.nearest`, with ids. `client` shares the search among Dask workers."""
        options = {"min_overlap": min_overlap, "threads": threads}
        snapshot, probes = self._probes(templates)

        def on_cluster(probes: Templates, now: Snapshot) -> Answer:
            rows = now.templates if now.state.n_bits else probes[:0]
            return self._remote.nearest(client, probes, rows, k, now.is_removed, options)

        search = Nearest(probes, k, options, None if client is None else on_cluster)
        (distances, ids), now = settled(self._store, search, snapshot)
        self._remote.forget(now.is_removed)
        return distances, ids

    def within(
        self,
        templates: CodesLike,
        radius: float | None = None,
        *,
        fraction: float | None = None,
        min_overlap: int | None = None,
        max_matches: int = MAX_MATCHES,
        threads: int | None = None,
    ) -> tuple[Ids, NDArray[Any], Ids]:
        """As `bitface.within`, with ids."""
        snapshot, probes = self._probes(templates)
        options = {"min_overlap": min_overlap, "max_matches": max_matches, "threads": threads}
        search = Within(probes, {"radius": radius, "fraction": fraction, **options})
        (offsets, distances, ids), _ = settled(self._store, search, snapshot)
        return offsets, distances, ids

    def ids(self, label: Label | None = None) -> Ids:
        """The ids of one person's templates, or of all, in the order of enrolment."""
        if label is None:
            return np.flatnonzero(~self._store.snapshot().is_removed)
        person = Person(checked_label(label))
        return self._store.read(lambda now, labels: now.ids_of(person, labels, thorough=True))

    def labels(self, ids: ArrayLike) -> Any:
        """The label of each id, as lists nested as `ids` is. None where there is no label."""

        def read(snapshot: Snapshot, connection: sqlite3.Connection) -> Any:
            checked = snapshot.checked_ids(ids)
            return checked.shape, snapshot.people(checked.ravel(), connection)

        shape, people = self._store.read(read)
        labels = [person.label if person else None for person in people]
        return np.array(labels, object).reshape(shape).tolist()

    def templates(self, ids: ArrayLike) -> Templates:
        """A copy of the templates with these ids."""

        def read(snapshot: Snapshot, _: sqlite3.Connection) -> Templates:
            checked = snapshot.checked_ids(ids).ravel()
            if snapshot.state.n_bits is None:
                raise InputError("Nothing has been enrolled yet, so there are no templates.")
            snapshot.check_rows(checked)
            return snapshot.templates[checked]

        return self._store.read(read)

    def check(self) -> None:
        """Read everything, and raise `DamagedGalleryError` if anything is wrong.

        The error's `ids` lists every damaged row, for `remove(ids=...)`.
        """
        frozen.saved_system(self.path, self._store.snapshot().state)
        audit.check_everything(self._store)

    def close(self) -> None:
        """Let go of the files and of any shards on a cluster. Every change is on disk already."""
        self._remote.forget()
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __len__(self) -> int:
        return len(self._store.snapshot())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path,)

    def __repr__(self) -> str:
        return f"Gallery.open({str(self.path)!r})"

    @cached_property
    def _system(self) -> "System | None":
        return None if self._saved_system is None else frozen.thaw(self._saved_system)

    def _probes(self, codes: CodesLike) -> tuple[Snapshot, Templates]:
        snapshot = self._store.snapshot()
        probes = from_codes(codes, snapshot.state.n_bits).templates
        snapshot.state.check_takes(probes, None)
        return snapshot, probes

    def _batch(self, faces: Any, labels: Any = None, *, own_labels: bool = False) -> Batch:
        state = self._store.snapshot().state
        if isinstance(faces, Templates) or (not state.system and isinstance(faces, np.ndarray)):
            batch = from_codes(faces, state.n_bits)
        elif self._system is not None:
            batch = from_faces(faces, self._system, state.detect, labelled=own_labels)
        else:
            raise InputError(
                f"This gallery has no system, so it takes Templates or packed codes of "
                f"{state.n_bits} bits, not {type(faces).__name__}. Encode the faces first."
            )
        state.check_takes(batch.templates, batch.framing)
        return with_labels(batch, labels)


def _only_one(batch: Batch, advice: str) -> Batch:
    if len(batch.templates) != 1:
        raise InputError(f"This takes one face, not {len(batch.templates):,}. {advice}.")
    return batch
