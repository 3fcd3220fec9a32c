"""A gallery's copy on a GPU, which is kept up to date with the files."""

import threading
import weakref
from typing import Any

import numpy as np

from bitface._runtime import cuda
from bitface.errors import InputError
from bitface.gallery.storage.snapshot import Snapshot
from bitface.templates import GpuTemplates, Templates

SPARE_ROWS = 1024  # Room for later rows: this many, and an eighth of the present ones.


class DeviceCopy:
    """Rows never move, so it only has to append and to zero. On "cpu" it holds nothing.

    As with the mapped files, a removal zeroes rows under the searches that are running.
    """

    def __init__(self, device: str) -> None:
        self._gpu = cuda.gpu_named(device)
        self.device = "cpu" if self._gpu is None else f"cuda:{self._gpu}"
        self._lock = threading.Lock()
        self._rows: GpuTemplates | None = None
        self._n_rows = self._n_zeroed = 0

    def templates(self, snapshot: Snapshot) -> Templates:
        """`snapshot.templates`, where searches run."""
        templates = snapshot.templates
        if self._gpu is None:
            return templates
        with self._lock:
            if not self._has_room_for(templates):
                self._rows = None  # Free the old copy first, since the card may not hold both.
                self._n_rows = self._n_zeroed = 0
                self._rows = _allocate(self._gpu, templates)
            assert self._rows is not None
            if self._n_rows < len(templates):
                self._rows.write(self._n_rows, templates[self._n_rows :])
                self._n_rows = len(templates)
            self._zero_removed(snapshot)
            return self._rows[: len(templates)]

    def fill(self, snapshot: Snapshot) -> None:
        """Copy now, so that a gallery that does not fit is refused as it opens."""
        if self._gpu is not None and snapshot.state.n_bits:
            self.templates(snapshot)

    def forget_removed(self, snapshot: Snapshot) -> None:
        """Takes no room for new rows, so that a full card cannot stop a removal."""
        with self._lock:
            self._zero_removed(snapshot)

    def close(self) -> None:
        with self._lock:
            self._rows = None

    def _has_room_for(self, templates: Templates) -> bool:
        rows = self._rows
        if rows is None or (rows.masks is None) != (templates.mask is None):
            return False
        return len(templates) <= len(rows)

    def _zero_removed(self, snapshot: Snapshot) -> None:
        """Rows that are not here yet stay on the list: the files may be zeroed only later."""
        if self._rows is None or snapshot.state.n_removed <= self._n_zeroed:
            return
        ids = np.asarray(snapshot.removed[self._n_zeroed :])
        if len(held := ids[ids < self._n_rows]):
            with cuda.using(self._rows.gpu):
                _zero(self._rows.codes, self._rows.masks, cuda.to_gpu(held))
        if len(held) == len(ids):
            self._n_zeroed = snapshot.state.n_removed


def _allocate(gpu: int, templates: Templates) -> GpuTemplates:
    """CuPy keeps freed memory as it is, so the rows are zeroed when their last search lets go."""
    try:
        rows = GpuTemplates.zeros(gpu, len(templates) * 9 // 8 + SPARE_ROWS, templates)
    except InputError:
        rows = GpuTemplates.zeros(gpu, len(templates), templates)
    weakref.finalize(rows, _zero_all, gpu, rows.codes, rows.masks).atexit = False
    return rows


def _zero_all(gpu: int, codes: cuda.GpuArray, masks: cuda.GpuArray | None) -> None:
    with cuda.using(gpu):
        _zero(codes, masks, slice(None))


def _zero(codes: cuda.GpuArray, masks: cuda.GpuArray | None, rows: Any) -> None:
    codes[rows] = 0
    if masks is not None:
        masks[rows] = 0
