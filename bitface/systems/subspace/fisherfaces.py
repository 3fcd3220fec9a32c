"""Fisherfaces (Belhumeur, Hespanha and Kriegman, 1997): PCA, then linear discriminants."""

from dataclasses import KW_ONLY, dataclass

import numpy as np

from bitface._support.checks import check_share, check_whole
from bitface.faces import Faces
from bitface.systems.base import Arrays
from bitface.systems.subspace.base import DEFAULT_COMPONENTS, Metric, SubspaceSystem
from bitface.systems.subspace.lda import check_people, discriminants
from bitface.systems.subspace.pca import principal_components


@dataclass(eq=False)
class Fisherfaces(SubspaceSystem):
    """The directions that best separate the training people (LDA). It needs `fit`.

    Some of the training people must have several images.

    Args:
        components: how many directions to keep. C people have at most C − 1, which None keeps.
        pca_components: the most principal components to keep before LDA.
        shrinkage: regularises the covariance within people. It is above 0 and at most 1.
        metric: the distance between coordinates: "euclidean", "cosine" or "mahalanobis".
        bits: the length of a template, whose distance measures the angle. None gives floats.
        match: enrol every face ("neighbour"), or one mean for each person ("class_mean").
        size: `(width, height)` in pixels, to resize all faces. None takes the first face's.
        equalise: whether to equalise the histogram of each face.
        seed: fixes the random rotations that `bits` uses.

    Raises:
        InputError: if a setting is out of range, or is not one of its choices.

    >>> three_people = bitface.sample_faces()[:18]
    >>> bitface.Fisherfaces().fit(three_people).n_components
    2
    """

    components: int | None = None
    _: KW_ONLY
    pca_components: int = DEFAULT_COMPONENTS
    shrinkage: float = 0.05
    metric: Metric = "cosine"

    name = "fisherface"
    title = "Fisherfaces"
    _directions_name = "linear discriminants that best tell the training people apart"
    _limit = "LDA has at most C − 1 directions for C people, and at most pca_components"

    def __post_init__(self) -> None:
        if self.components is not None:
            check_whole("components", self.components)
        check_whole("pca_components", self.pca_components)
        check_share("shrinkage", self.shrinkage)
        super().__post_init__()

    @property
    def notes(self) -> tuple[str, ...]:
        if self.fitted and self.metric == "cosine" and not (self._by_angle or self.binary):
            return (*super().notes, "One direction has no angles, so the distance is Euclidean.")
        return super().notes

    @property
    def _by_angle(self) -> bool:
        return self.metric == "cosine" and self.n_components > 1

    def _learn(self, faces: Faces) -> Arrays:
        people = faces.subject_ids()
        check_people(people, self.title)
        pixels, learned = self._sample(faces)
        principal = principal_components(pixels, learned["mean"].ravel(), self.pca_components)
        coordinates = self._draft({**learned, "directions": principal.directions}).project(faces)
        count = self.components or self.pca_components
        weights, variances = discriminants(coordinates, people, count, self.shrinkage)
        return {
            **learned,
            "directions": weights.astype(np.float32) @ principal.directions,
            "variances": variances,
            "people": np.array(people.max() + 1),
        }
