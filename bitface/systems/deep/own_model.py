"""A user's own network, and the trial on the bundled faces that checks how it takes pixels."""

import contextlib
import dataclasses
import functools
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bitface.errors import InputError
from bitface.faces import Faces, sample_faces
from bitface.faces.detection import Detection, align
from bitface.systems.deep.network import Channels, Network, NetworkInput, Vectors, own_graph

# YuNet's landmarks for the bundled faces, from benchmarks.accuracy.deep.train.
LANDMARKS_FILE = Path(__file__).with_name("sample_landmarks.npy")
# The mean and std of ArcFace and AdaFace, ImageNet, levels of 0 to 1, and levels of 0 to 255.
USUAL_SCALINGS = (
    ((0.5,) * 3, (0.5,) * 3),
    ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
    ((0.0,) * 3, (1.0,) * 3),
    ((0.0,) * 3, (1 / 255,) * 3),
)
# d′ in the trial. SFace has 7.3, MobileFaceNet 6.8, and both about 2 with the wrong levels.
GOOD, WORKING = 6.5, 4.0
LEAST_SHARE_OF_BEST = 0.9
SFACE_LENGTH = 12.0  # The median length of its embeddings of the trial's faces.
# If a network's lengths show quality, they are far shorter for a face on its side. SFace's fall by
# more than half.
MOST_SIDEWAYS_SHARE = 0.8


class OwnNetwork(Network):
    """Each measure of the trial is made once, when it is first needed."""

    @cached_property
    def trial_embeddings(self) -> Vectors:
        return self.embed(np.array(trial_faces().images))

    @cached_property
    def d_prime(self) -> float:
        """How well it tells the trial's people apart."""
        vectors, people = self.normalised(self.trial_embeddings), trial_faces().subject_ids()
        pairs = np.triu_indices(len(people), 1)
        cosines, same = (vectors @ vectors.T)[pairs], (people[:, None] == people)[pairs]
        spread = np.sqrt((cosines[same].var() + cosines[~same].var()) / 2)
        return float((cosines[same].mean() - cosines[~same].mean()) / max(spread, 1e-6))

    def on_sface_scale(self, lengths: Vectors) -> Vectors:
        """Scale the lengths to SFace's. If they do not show quality, every face gets a good one."""
        usual = self._usual_length
        return lengths * SFACE_LENGTH / usual if usual else np.full(len(lengths), np.inf)

    @cached_property
    def _usual_length(self) -> float | None:
        lying = self.embed(np.rot90(np.array(trial_faces().images[::6]), axes=(1, 2)))
        sideways = np.median(np.linalg.norm(lying, axis=1))
        upright = float(np.median(np.linalg.norm(self.trial_embeddings, axis=1)))
        return upright if sideways < MOST_SIDEWAYS_SHARE * upright else None

    def check_scaling(self, must_work: bool) -> None:
        """Raise if another usual scaling does much better, or if `must_work` and none works."""
        if self.d_prime >= GOOD:
            return
        best, mean, std = self.best_scaling()
        if best >= WORKING and self.d_prime < LEAST_SHARE_OF_BEST * best:
            raise InputError(
                f"The pixels are scaled wrongly for {self.path}: it tells the bundled faces apart "
                f"with a d′ of {self.d_prime:.1f}, and of {best:.1f} with mean={mean}, std={std}. "
                "Give those, or leave out mean, std and pixel_range to have them chosen."
            )
        if must_work and self.d_prime < WORKING:
            raise InputError(
                f"{self.path} can hardly tell the bundled faces apart (d′ {self.d_prime:.1f}), and "
                "no usual scaling of the pixels helps. Check that it is a face recognition "
                "network, and give the mean= and std= that it was trained with."
            )

    def best_scaling(self) -> tuple[float, Channels, Channels]:
        """The d′, mean and std of the best of the usual scalings."""

        def d_prime(mean: Channels, std: Channels) -> float:
            takes = dataclasses.replace(self.takes, pixel_range=black_and_white(mean, std))
            return _networks(self.path, self.graph, takes).d_prime

        return max((d_prime(*scaling), *scaling) for scaling in USUAL_SCALINGS)


_networks = functools.lru_cache(maxsize=8)(OwnNetwork)


def own_network(path: Path, sha256: str, takes: NetworkInput) -> OwnNetwork:
    return _networks(path, own_graph(path, sha256), takes)


def black_and_white(mean: ArrayLike, std: ArrayLike) -> tuple[Channels, ...]:
    """The values that levels of 0 and 1 become in each channel."""
    return tuple(map(tuple, (np.array([[0], [1]]) - np.asarray(mean)) / np.asarray(std)))


def checked_scaling(pixel_range: Any, mean: Any, std: Any) -> tuple[Any, Any, Any]:
    """The three settings as tuples of floats. Those that were not given stay None."""
    with contextlib.suppress(TypeError, ValueError):
        if mean is None and std is None:
            black, white = map(float, np.asarray(pixel_range, float))
            if -np.inf < black < white < np.inf:
                return (black, white), None, None
        means, stds = (np.broadcast_to(np.asarray(one, float), 3) for one in (mean, std))
        if pixel_range is None and all((means >= 0) & (means <= 1) & (stds > 0) & (stds < np.inf)):
            return None, tuple(means.tolist()), tuple(stds.tolist())
    raise InputError(
        f"{mean=}, {std=} and {pixel_range=} do not say how the model takes pixels. Give both mean "
        "and std, as one number or three, for levels from 0 to 1: ArcFace's 127.5 is 0.5. Or give "
        "only pixel_range, the values for black and white, such as (-1, 1)."
    )


def aligned_sample() -> Faces:
    """The bundled faces as YuNet aligns them, with no need of its model."""
    sample = sample_faces()
    faces = (Detection.of((0, 0, 1, 1), 1, points) for points in np.load(LANDMARKS_FILE))
    return Faces(list(map(align, sample.images, faces)), sample.labels, framing="aligned")


@functools.cache
def trial_faces() -> Faces:
    """Three images each of 18 people."""
    return aligned_sample()[::2]
