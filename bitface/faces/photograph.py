"""A photograph at its own size, a half, a quarter and so on, each made when it is first needed."""

import threading

from bitface.faces.decoding import EncodedImage
from bitface.faces.pixels import Pixels, halved


class Photograph:
    """A JPEG decodes several times as quickly at a reduced size. Threads may share a photograph."""

    def __init__(self, source: Pixels | EncodedImage) -> None:
        self._source, self._lock = source, threading.RLock()
        self._copies: dict[int, Pixels] = {} if isinstance(source, EncodedImage) else {1: source}
        self.sides = sorted(source.shape[:2])

    def reduced(self, factor: int) -> Pixels:
        """The upright pixels, with one for each `factor` × `factor` block. It is a power of two."""
        with self._lock:
            if factor not in self._copies:
                file, has_larger = self._source, min(self._copies, default=factor) < factor
                if isinstance(file, EncodedImage) and file.reduces_by(factor) and not has_larger:
                    self._copies[factor] = file.pixels(factor)
                else:
                    self._copies[factor] = halved(self.reduced(factor // 2))
            return self._copies[factor]
