"""Runs an ONNX network from any number of threads: on ONNX Runtime, or else on OpenCV."""

import ctypes
import functools
import os
import threading
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from bitface._runtime import onnx_file
from bitface._runtime.parallel import Item, Result, idle_threads, parallel_map, thread_cap

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # The runtime reads this as it loads.
try:
    import onnxruntime
except ImportError:  # ONNX Runtime has no wheels for the newest Python.
    onnxruntime = None
else:
    onnxruntime.disable_telemetry_events()  # For Windows, and if the program loaded it first.

Floats = NDArray[np.float32]

_MAX_THREADS = 4  # Face networks have small layers, which more threads cannot share.
_LOG_NOTHING = 4  # Its errors still reach the caller as exceptions.
_OPENCV_SIZES = 8

_sessions: weakref.WeakSet[Any] = weakref.WeakSet()


class Graph:
    """A network. `outputs` are the names of those wanted, and by default it gives its first.

    With `any_size`, it takes images of sizes that the file does not state. It then runs on the
    caller's thread alone, since threads gain more from a tile of the image each.
    """

    def __init__(self, content: bytes, outputs: Sequence[str] = (), any_size: bool = False) -> None:
        self._content, self._outputs, self._any_size = content, list(outputs), any_size
        try:
            self.input_name, self.input_shape = onnx_file.first_input(content)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise ValueError("it is not an ONNX file, or it is cut short") from error
        if thread_cap() < cv2.getNumThreads():  # Even a resize uses OpenCV's threads.
            cv2.setNumThreads(thread_cap())
        # All of these are kept by process, since a fork inherits locks but no threads.
        self._locks: dict[object, threading.Lock] = {}
        self._sessions: dict[tuple[int, int], Any] = {}
        self._opencv = functools.lru_cache(_OPENCV_SIZES)(self._load_in_opencv)

    def run(self, blob: Floats, input_name: str = "") -> Sequence[Floats]:
        """The outputs for one input. They are the same on any number of threads."""
        name = input_name or self.input_name
        if onnxruntime is None:
            return self._opencv(os.getpid(), blob.shape)(blob, name)
        threads = 1 if self._any_size else min(idle_threads(), _MAX_THREADS)
        return self._session(threads).run(self._outputs, {name: blob})

    def map(self, job: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """`parallel_map` for a job that runs this network once.

        A last odd item gets several threads, unless a session would have to be loaded for it.
        """
        threads = idle_threads()
        if (
            len(items) % threads == 1
            and (os.getpid(), min(threads, _MAX_THREADS)) in self._sessions
        ):
            return [*parallel_map(job, items[:-1]), job(items[-1])]
        return parallel_map(job, items)

    def _session(self, threads: int) -> Any:
        """Threads share a session. A lone caller's session has threads of its own."""
        key = os.getpid(), threads
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._sessions:
                options = onnxruntime.SessionOptions()
                options.intra_op_num_threads, options.log_severity_level = threads, _LOG_NOTHING
                options.add_session_config_entry("session.force_spinning_stop", "1")
                # Dequantise once.
                options.add_session_config_entry("session.disable_quant_qdq", "1")
                model = onnx_file.for_onnx_runtime(self._content, self._any_size)
                session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
                self._sessions[key] = session
                _sessions.add(session)
            return self._sessions[key]

    def _load_in_opencv(self, *_: object) -> Callable[[Floats, str], Sequence[Floats]]:
        """A copy for one size of input, since OpenCV is slow after each change of size."""
        net = cv2.dnn.readNetFromONNX(np.frombuffer(self._content, np.uint8))
        lock = threading.Lock()

        def run(blob: Floats, name: str) -> Sequence[Floats]:
            with lock:
                net.setInput(blob, name)
                return net.forward(self._outputs) if self._outputs else [net.forward()]

        return run


def _abandon_sessions() -> None:
    """Closing a session waits for its threads. A forked child has none, and would never exit."""
    for session in _sessions:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_sessions)
