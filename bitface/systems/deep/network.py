"""Runs an ONNX face network on aligned crops."""

import functools
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.inference import Graph, GraphError
from bitface._runtime.parallel import parallel_map
from bitface._support.models import model_path, read_model
from bitface.errors import InputError
from bitface.faces.detection.alignment import SIDE
from bitface.faces.pixels import Pixels, resize
from bitface.systems.vectors import unit_rows

Vectors = NDArray[np.float64]

# Where the pinned SFace file holds `fc1_beta`, the offset that its last layer adds to every face.
SFACE_OFFSET_POSITION = 265_658


@dataclass(frozen=True)
class NetworkInput:
    """How a network takes a face. The defaults are those of SFace."""

    pixel_range: tuple[float, float] = (0, 255)
    bgr: bool = False
    side: int = SIDE
    name: str = "data"

    def blob(self, crop: Pixels) -> NDArray[np.float32]:
        pixels = resize(crop, (self.side, self.side))
        planes = pixels.transpose(2, 0, 1)[None, :: -1 if self.bgr else 1]
        black, white = map(float, self.pixel_range)
        return planes.astype(np.float32, order="C") * ((white - black) / 255) + black


class Network:
    """A face network. Any number of threads may use it at once."""

    def __init__(self, path: Path, content: bytes, takes: NetworkInput) -> None:
        self.path, self.content, self.takes = path, content, takes

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.content)

    def embed(self, crops: Pixels) -> Vectors:
        """The raw embeddings of `(n, 112, 112, 3)` RGB crops.

        Faces run one at a time: a batch is no faster, and its size changes the rounding.
        """
        embeddings = np.array(parallel_map(self._embed_one, list(crops)))
        if not np.isfinite(embeddings).all():
            raise InputError(f"{self.path} gave NaN or infinity. Check its pixel_range.")
        return embeddings

    def directions(self, crops: Pixels) -> Vectors:
        """The embeddings as unit vectors."""
        return unit_rows(self.embed(crops))

    @cached_property
    def dimensions(self) -> int:
        return self._embed_one(np.zeros((SIDE, SIDE, 3), np.uint8)).size

    def _embed_one(self, crop: Pixels) -> Vectors:
        try:
            outputs = self.graph.run(self.takes.blob(crop), self.takes.name)
        except GraphError as error:
            raise InputError(f"bitface cannot run {self.path}. {self._needs()} {error}") from error
        return outputs[0].astype(np.float64).ravel()

    def _needs(self) -> str:
        return (
            f"It must be an ONNX network from (1, 3, {self.takes.side}, {self.takes.side}) floats "
            "to an embedding. Give input_size= for another size, or input_name= for several inputs."
        )


class SFace(Network):
    """The default network, whose file is pinned."""

    dimensions = 128

    def directions(self, crops: Pixels) -> Vectors:
        """Unit vectors, less the last layer's offset, which says nothing about the face."""
        offset = np.frombuffer(self.content, "<f4", self.dimensions, SFACE_OFFSET_POSITION)
        return without(self.embed(crops), unit_rows(offset[None].astype(np.float64)))


def without(vectors: Vectors, direction: NDArray[np.floating[Any]]) -> Vectors:
    """Unit vectors with their part along a `(1, d)` direction removed, in full if it is a unit."""
    return unit_rows(vectors - np.vecdot(vectors, direction)[:, None] * direction)


@functools.cache
def sface() -> SFace:
    path = model_path("sface")
    return SFace(path, read_model(path), NetworkInput())


@functools.lru_cache(maxsize=4)
def own_network(path: Path, sha256: str, takes: NetworkInput) -> Network:
    content = read_model(path)
    if hashlib.sha256(content).hexdigest() != sha256:
        raise InputError(
            f"{path} is not the model that this system was made with, whose SHA-256 is {sha256}. "
            "Put that model back, or make a new system and encode the faces again."
        )
    return Network(path, content, takes)
