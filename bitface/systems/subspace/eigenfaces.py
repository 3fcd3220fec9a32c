"""Eigenfaces (Turk and Pentland, 1991): a face's coordinates along the principal components."""

import numbers
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bitface._support.checks import check_choice, check_share, check_whole
from bitface._support.linalg import Reals
from bitface.errors import InputError
from bitface.faces import Faces, FacesLike
from bitface.systems.base import Arrays
from bitface.systems.subspace.base import DEFAULT_COMPONENTS, SubspaceSystem
from bitface.systems.subspace.kernel_pca import Kernel
from bitface.systems.subspace.lda import check_people, separation
from bitface.systems.subspace.pca import EXACT_FACES, Components, principal_components


@dataclass(eq=False)
class Eigenfaces(SubspaceSystem):
    """Principal component analysis (PCA) of grey levels. It needs `fit`.

    Args:
        components: how many to keep, or a share of the variance such as 0.95. None keeps all
            that the training faces have, up to 400.
        drop: how many leading components to leave out. They mostly hold lighting.
        order: keep those of most "variance", or those of best "separation" between people.
        kernel: "rbf" or "poly" for kernel PCA.
        gamma: the kernel's scale. None is 1 / the mean squared distance between training faces.
        metric: the distance between coordinates: "euclidean", "cosine" or "mahalanobis".
        bits: the length of a template, whose distance measures the angle. None gives floats.
        match: enrol every face ("neighbour"), or one mean for each person ("class_mean").
        size: `(width, height)` in pixels, to resize all faces. None takes the first face's.
        equalise: whether to equalise the histogram of each face.
        seed: fixes the random rotations that `bits` uses.

    Raises:
        InputError: if a setting is out of range, or is not one of its choices.

    >>> faces = bitface.sample_faces()[:18]
    >>> bitface.Eigenfaces(10).fit(faces).encode(faces).shape
    (18, 10)
    """

    components: int | float | None = None
    _: KW_ONLY
    drop: int = 0
    order: Literal["variance", "separation"] = "variance"
    kernel: Literal["rbf", "poly"] | None = None
    gamma: float | None = None

    name = "eigenface"
    title = "Eigenfaces"

    def __post_init__(self) -> None:
        if self._count is not None:
            check_whole("components", self.components)
        elif self.components is not None:
            check_share("components, unless it is a whole count,", self.components)
        check_whole("drop", self.drop, 0)
        check_choice("order", self.order, ("variance", "separation"))
        check_choice("kernel", self.kernel, (None, "rbf", "poly"))
        if self.gamma is not None:
            check_choice("With gamma, kernel", self.kernel, ("rbf", "poly"))
            check_share("gamma", self.gamma)
        if self.kernel:
            self._directions_name = f"kernel {self._directions_name}"
        super().__post_init__()

    @property
    def explained_variance_ratio(self) -> Reals:
        """The share of the training faces' variance along each kept component."""
        return self._array("variances") / self._array("total_variance")

    @property
    def basis(self) -> Reals:
        if self.kernel:
            raise InputError("Kernel PCA's components are not images. Fit without kernel=.")
        return super().basis

    def reconstruct(self, faces: FacesLike, components: int | None = None) -> Reals:
        """Rebuild each face from its leading components.

        Args:
            faces: Faces, a path to images, one image or many images.
            components: how many to use. None uses all that the fit kept.

        Returns:
            `(n_faces, height, width)` of grey levels, as floats that may lie outside 0 to 255.

        Raises:
            InputError: if the system is not fitted or has a kernel, or there are no faces.

        >>> faces = bitface.sample_faces()[:18]
        >>> bitface.Eigenfaces(size=(46, 56)).fit(faces).reconstruct(faces[:2], 5).shape
        (2, 56, 46)
        """
        if components is not None:
            check_whole("components", components, 0)
        coordinates = self.project(faces)[:, :components]
        return self.mean_face + np.tensordot(coordinates, self.basis[:components], axes=1)

    @property
    def _count(self) -> int | None:
        return int(self.components) if isinstance(self.components, numbers.Integral) else None

    def _learn(self, faces: Faces) -> Arrays:
        if self.order == "separation":
            check_people(faces.subject_ids(), "order='separation'")
        learned, found = self._components(faces)
        kept = np.arange(self.drop, len(found.variances))
        if not len(kept):
            raise InputError(
                f"drop={self.drop} leaves none of the {len(found.variances)} components that the "
                "training faces have. Drop fewer, or give more faces."
            )
        if self.order == "separation":
            draft = self._draft({**learned, "directions": found.directions[kept]})
            shares = separation(draft.project(faces), faces.subject_ids())
            kept = kept[np.argsort(-shares, kind="stable")]
        kept = kept[: self._how_many(found, kept)]
        return {
            **learned,
            "directions": found.directions[kept],
            "variances": found.variances[kept],
            "total_variance": np.array(found.total_variance),
        }

    def _components(self, faces: Faces) -> tuple[Arrays, Components]:
        if self.kernel:
            pixels, learned = self._sample(faces, EXACT_FACES)
            learned = {**learned, "examples": pixels.copy()}
            leading = self._draft(learned)._kernel.components
        else:
            pixels, learned = self._sample(faces)
            leading = partial(principal_components, pixels, learned["mean"].ravel())
        count = self._count or DEFAULT_COMPONENTS
        if self.order == "separation":
            count = max(count, DEFAULT_COMPONENTS)
        while True:  # A share of the variance may take more components than were sought.
            found = leading(self.drop + count)
            rest = np.arange(self.drop, len(found.variances))
            if len(rest) < count or self._how_many(found, rest) <= count:
                return learned, found
            count *= 2

    def _how_many(self, found: Components, candidates: NDArray[np.intp]) -> int:
        """How many components the setting asks for. It may be more than there are candidates."""
        if self.components is None or self._count is not None:
            return self._count or DEFAULT_COMPONENTS
        available = found.total_variance - found.variances[: self.drop].sum()
        explained = np.cumsum(found.variances[candidates])
        return int(np.searchsorted(explained, self.components * available)) + 1

    def _projected(self, faces: Faces) -> Reals:
        if not self.kernel:
            return super()._projected(faces)
        features = self._kernel.features(self._rows(faces, self.face_size))
        return features @ self._array("directions").T

    @cached_property
    def _kernel(self) -> Kernel:
        return Kernel(str(self.kernel), self.gamma, self._array("examples"), self.mean_face.ravel())
