"""Runs an ONNX face network on aligned crops."""

import functools
import hashlib
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.inference import Graph
from bitface._support.models import model_path, read_model
from bitface.errors import InputError, refusing
from bitface.faces.detection.alignment import SIDE
from bitface.faces.pixels import Pixels, resize
from bitface.systems.vectors import unit_rows

Vectors = NDArray[np.float64]
Channels = tuple[float, ...]

# Where the pinned SFace file holds `fc1_beta`, the offset that its last layer adds to every face.
SFACE_OFFSET_POSITION = 265_658


@dataclass(frozen=True)
class NetworkInput:
    """How a network takes a face. The defaults are those of SFace."""

    pixel_range: tuple[float | Channels, ...] = (0, 255)  # Black and white, maybe by channel.
    bgr: bool = False
    side: int = SIDE
    name: str = ""

    def blob(self, crop: Pixels) -> NDArray[np.float32]:
        pixels = resize(crop, (self.side, self.side))
        planes = pixels.transpose(2, 0, 1)[None, :: -1 if self.bgr else 1]
        black, white = np.reshape(self.pixel_range, (2, -1, 1, 1))
        scale, offset = np.array([(white - black) / 255, black], np.float32)
        return planes.astype(np.float32, order="C") * scale + offset


class Network:
    """A face network. Any number of threads may use it at once."""

    def __init__(self, path: Path, graph: Graph, takes: NetworkInput) -> None:
        self.path, self.graph, self.takes = path, graph, takes

    def embed(self, crops: Pixels) -> Vectors:
        """The raw embeddings of `(n, 112, 112, 3)` RGB crops.

        Faces run one at a time: a batch is no faster, and its size changes the rounding.
        """
        embeddings = np.array(self.graph.map(self._embed_one, list(crops)))
        if not np.isfinite(embeddings).all():
            raise InputError(f"{self.path} gave NaN or infinity. Check its mean and std.")
        return embeddings

    def directions(self, crops: Pixels) -> Vectors:
        """The embeddings as unit vectors."""
        return self.normalised(self.embed(crops))

    def normalised(self, embeddings: Vectors) -> Vectors:
        return unit_rows(embeddings)

    def on_sface_scale(self, lengths: Vectors) -> Vectors:
        """The lengths of raw embeddings, as SFace's would be for faces of the same quality."""
        return lengths

    @cached_property
    def dimensions(self) -> int:
        return self._embed_one(np.zeros((SIDE, SIDE, 3), np.uint8)).size

    def _embed_one(self, crop: Pixels) -> Vectors:
        with _running(self.path):
            return self.graph.run(self.takes.blob(crop), self.takes.name)[0].astype(float).ravel()


class SFace(Network):
    """The default network, whose file is pinned."""

    dimensions = 128

    def __init__(self) -> None:
        content = read_model(path := model_path("sface"))
        super().__init__(path, Graph(content), NetworkInput(name="data"))
        offset = np.frombuffer(content, "<f4", self.dimensions, SFACE_OFFSET_POSITION)
        self._offset = unit_rows(offset[None].astype(np.float64))

    def normalised(self, embeddings: Vectors) -> Vectors:
        """Unit vectors, without the last layer's offset, which says nothing about the face."""
        return without(embeddings, self._offset)


def without(vectors: Vectors, direction: NDArray[np.floating]) -> Vectors:
    """Remove a `(1, d)` direction from unit vectors. One shorter than 1 is removed only in part."""
    return unit_rows(vectors - np.vecdot(vectors, direction)[:, None] * direction)


sface = functools.cache(SFace)


@functools.lru_cache(maxsize=4)
def own_graph(path: Path, sha256: str) -> Graph:
    content = read_model(path)
    if hashlib.sha256(content).hexdigest() != sha256:
        raise InputError(
            f"{path} is not the model that this system was made with, whose SHA-256 is {sha256}. "
            "Put that model back, or make a new system and encode the faces again."
        )
    with _running(path):
        return Graph(content)


def _running(path: Path) -> AbstractContextManager[None]:
    """The runtimes' errors share no base class but Exception."""
    form = "It must be an ONNX network from (1, 3, side, side) floats to an embedding."
    advice = f"{form} If the file does not state the side, give input_size=."
    return refusing(Exception, f"bitface cannot run {path}", advice)
