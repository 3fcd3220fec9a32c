"""Pictures of what a fitted Eigenfaces or Fisherfaces has learned. Each is a Matplotlib Figure."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from bitface._support.checks import check_whole
from bitface.errors import InputError
from bitface.faces import FacesLike, as_faces
from bitface.systems.base import System
from bitface.systems.subspace.base import SubspaceSystem
from bitface.systems.subspace.eigenfaces import Eigenfaces

MAX_TILES = 200
TILE_INCHES, CAPTION_INCHES = 1.3, 0.25
CAPTION_LENGTH = 20


class _Tile(NamedTuple):
    image: np.ndarray
    caption: str
    signed: bool = False


def mean_face(system: SubspaceSystem) -> Figure:
    """Draw the mean of the training faces.

    Args:
        system: a fitted Eigenfaces or Fisherfaces.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if the system is not fitted.

    >>> from bitface.systems import pictures
    >>> system = bitface.Eigenfaces(5).fit(bitface.sample_faces()[:12])
    >>> pictures.mean_face(system).savefig("mean.png")
    """
    return _grid([_Tile(system.mean_face, "mean face")])


def centred_face(system: SubspaceSystem, face: FacesLike) -> Figure:
    """Draw a face, the mean face, and their difference.

    Args:
        system: a fitted Eigenfaces or Fisherfaces.
        face: a path, an image, or Faces of which the first is used.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if the system is not fitted.

    >>> from bitface.systems import pictures
    >>> faces = bitface.sample_faces()[:12]
    >>> figure = pictures.centred_face(bitface.Eigenfaces(5).fit(faces), faces[0])
    """
    image = system.prepare(as_faces(face)[:1])[0]
    difference = _Tile(image - system.mean_face, "face − mean", signed=True)
    return _grid([_Tile(image, "face"), _Tile(system.mean_face, "mean face"), difference])


def average_faces(system: SubspaceSystem, faces: FacesLike) -> Figure:
    """Draw the average face of each person, as the system sees it.

    Args:
        system: a fitted Eigenfaces or Fisherfaces.
        faces: labelled Faces, or a path to them.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if the system is not fitted, or there are more than 200 people.

    >>> from bitface.systems import pictures
    >>> faces = bitface.sample_faces()[:12]
    >>> figure = pictures.average_faces(bitface.Eigenfaces(5).fit(faces), faces)
    """
    faces = as_faces(faces)
    people = faces.subject_ids()
    _check_tiles(people.max(initial=0) + 1)
    each = (faces[people == person] for person in np.unique(people))
    return _grid([_Tile(system.prepare(own).mean(axis=0), str(own.labels[0])) for own in each])


def basis(system: SubspaceSystem, count: int = 16) -> Figure:
    """Draw the leading eigenfaces or fisherfaces. Mid-grey is zero.

    Args:
        system: a fitted Eigenfaces or Fisherfaces.
        count: how many to draw, up to 200.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if the system is not fitted, or has a kernel.

    >>> from bitface.systems import pictures
    >>> figure = pictures.basis(bitface.Eigenfaces().fit(bitface.sample_faces()[:12]), count=4)
    """
    check_whole("count", count, highest=MAX_TILES)
    images = enumerate(system.basis[:count], start=1)
    return _grid([_Tile(image, f"{system.name} {place}", signed=True) for place, image in images])


def reconstructions(
    system: Eigenfaces, face: FacesLike, components: Iterable[int] = (10, 25, 50, 100)
) -> Figure:
    """Draw a face, and the same face rebuilt from more and more components.

    Args:
        system: a fitted Eigenfaces.
        face: a path, an image, or Faces of which the first is used.
        components: the number to use for each picture. It is cut to the number that the fit kept.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if the system is not a fitted Eigenfaces, or has a kernel.

    >>> from bitface.systems import pictures
    >>> faces = bitface.sample_faces()[:12]
    >>> figure = pictures.reconstructions(bitface.Eigenfaces().fit(faces), faces[0], [2, 8])
    """
    _check_eigenfaces(system)
    face = as_faces(face)[:1]
    counts = dict.fromkeys(min(count, system.n_components) for count in components)
    rebuilt = [_Tile(system.reconstruct(face, count)[0], f"K = {count}") for count in counts]
    return _grid([_Tile(system.prepare(face)[0], "face"), *rebuilt])


def variance_curve(system: Eigenfaces) -> Figure:
    """Plot the share of the training variance that the first K components explain.

    Args:
        system: a fitted Eigenfaces.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if the system is not a fitted Eigenfaces.

    >>> from bitface.systems import pictures
    >>> figure = pictures.variance_curve(bitface.Eigenfaces().fit(bitface.sample_faces()[:12]))
    """
    _check_eigenfaces(system)
    explained = np.concatenate([[0], np.cumsum(system.explained_variance_ratio)])
    figure = Figure(figsize=(5, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot(np.arange(len(explained)), explained)
    axes.set(xlabel="Components", ylabel="Cumulative explained variance", ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.margins(x=0)
    axes.grid(alpha=0.3)
    return figure


def recognitions(system: System, gallery: FacesLike, probes: FacesLike) -> Figure:
    """Draw each probe, and to its right the nearest gallery face.

    Args:
        system: any system, fitted if it needs that.
        gallery: labelled Faces, or a path to them.
        probes: up to 100 faces, or a path to them.

    Returns:
        A Matplotlib figure.

    Raises:
        InputError: if there are no probes, or more than 100.

    >>> from bitface.systems import pictures
    >>> gallery, probes = bitface.sample_faces().split(per_subject=1)
    >>> figure = pictures.recognitions(bitface.SystemA(), gallery, probes[:4])
    """
    probes = as_faces(probes)
    _check_tiles(2 * len(probes))
    codes, enrolled = system.enrol(as_faces(gallery))
    matches = enrolled[system.distances(system.encode(probes), codes).argmin(axis=1)]
    sides = ("probe", probes), ("taken for", matches)
    pairs = itertools.product(range(len(probes)), sides)
    return _grid([_Tile(f.images[row], f"{role} {f.labels[row]}") for row, (role, f) in pairs])


def _check_eigenfaces(system: System) -> None:
    if not isinstance(system, Eigenfaces):
        raise InputError(f"This picture is of principal components: give Eigenfaces, not {system}.")


def _check_tiles(count: int) -> None:
    if not 0 < count <= MAX_TILES:
        raise InputError(
            f"A picture holds 1 to {MAX_TILES} faces, not {count:,}. Give a part, as in faces[:20]."
        )


def _grid(tiles: Sequence[_Tile]) -> Figure:
    columns = min(len(tiles), 8)
    rows, (height, width) = math.ceil(len(tiles) / columns), tiles[0].image.shape[:2]
    tall = rows * (TILE_INCHES * min(height / width, 2) + CAPTION_INCHES)
    figure = Figure(figsize=(columns * TILE_INCHES, tall))
    figure.subplots_adjust(0, 0, 1, 1 - CAPTION_INCHES / tall, wspace=0.05, hspace=0.2)
    for place, (image, caption, signed) in enumerate(tiles, start=1):
        reach = float(np.abs(image).max()) or 1.0
        darkest, lightest = (-reach, reach) if signed else (0, 255)
        if len(caption) > CAPTION_LENGTH:
            caption = caption[: CAPTION_LENGTH - 1] + "…"
        axes = figure.add_subplot(rows, columns, place)
        axes.imshow(image, cmap="gray", vmin=darkest, vmax=lightest)
        axes.set_title(caption, size=8, y=1, pad=3, parse_math=False)
        axes.set_axis_off()
    return figure
