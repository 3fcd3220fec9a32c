"""A bounded number of copies of a network, shared by any number of threads."""

import itertools
import os
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import cv2

from bitface._runtime.parallel import thread_cap, thread_count

Copy = TypeVar("Copy")
Result = TypeVar("Result")


class NetworkPool(Generic[Copy]):
    """One copy cannot run on two threads, and more copies than cores only take memory."""

    def __init__(self, load: Callable[[], Copy], most: int) -> None:
        self._load, self._most = load, most
        self._slots: dict[int, list[_Slot]] = {}
        self._waits = itertools.count()

    def run(self, job: Callable[[Copy], Result]) -> Result:
        """`job(copy)`, as soon as a copy is free. Copies are loaded when all others are busy."""
        slots = self._own_slots()
        free = (slot for slot in slots if not slot.lock.locked())
        slot = next(free, None) or slots[next(self._waits) % len(slots)]
        with slot.lock:  # Unlike a semaphore or a queue, a plain lock cannot be lost to Ctrl-C.
            if slot.copy is None:
                if thread_cap() < cv2.getNumThreads():  # OpenCV has threads of its own.
                    cv2.setNumThreads(thread_cap())
                slot.copy = self._load()
            return job(slot.copy)

    def _own_slots(self) -> "list[_Slot]":
        process = os.getpid()
        if process not in self._slots:
            # After a fork, a busy slot stays locked for good. The idle ones still serve.
            inherited = itertools.chain(*list(self._slots.values())[-1:])
            slots = [slot for slot in inherited if not slot.lock.locked()]
            slots += [_Slot() for _ in range(min(thread_count(None), self._most) - len(slots))]
            self._slots.setdefault(process, slots)
        return self._slots[process]


class _Slot:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.copy: Any = None
