"""The page's charts and pictures, as data URLs. They hold no user's text: the page escapes that."""

import io
import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator, PercentFormatter
from numpy.typing import NDArray
from PIL import Image

from bitface._support.pages import data_url
from bitface.evaluation.run import Run
from bitface.faces import Faces
from bitface.metrics import Confusion, ErrorCurve

# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
DASHES = ("solid", "dashed", "dotted")
CURVE_POINTS = 400
HISTOGRAM_BINS = 60
HEAT_MAP_CELLS = 300
FACE_SIDE = 128
HIDDEN_TINT = (255, 40, 40)

_probit = np.vectorize(NormalDist().inv_cdf, otypes=[float])


def line_style(place: int) -> tuple[str, str]:
    """The colour and dashes of the report's result at that place."""
    return COLOURS[place % len(COLOURS)], DASHES[place // len(COLOURS) % len(DASHES)]


def det(results: Sequence[Run]) -> str:
    axes = _axes("False match rate", "False non-match rate")
    curves = [result.curve for result in results]
    most_pairs = np.max([(curve.n_impostor, curve.n_genuine) for curve in curves], axis=0)
    least = np.minimum(0.01, 1 / most_pairs)
    for place, curve in enumerate(curves):
        rates = zip(_thinned(curve), least, strict=True)
        _draw(axes, place, *(_probit(np.clip(rate, low / 1.5, 0.999)) for rate, low in rates))
    for axis, low in zip((axes.xaxis, axes.yaxis), least, strict=True):
        ticks = [rate for rate in (1e-8, 1e-5, 1e-3, 0.01, 0.05, 0.2, 0.5, 0.8) if rate >= low]
        labels = [np.format_float_positional(round(100 * rate, 6), trim="-") for rate in ticks]
        axis.set_ticks(_probit(ticks), [f"{label}%" for label in labels])
    # Rates of 0 lie just inside the edges, so that a system with no errors still shows.
    left, bottom = _probit(least / 2)
    axes.set(xlim=(left, 1), ylim=(bottom, 1))
    axes.axline((0, 0), slope=1, color="#999999", linewidth=0.7, linestyle="dotted")
    return _png(axes)


def roc(results: Sequence[Run]) -> str:
    axes = _axes("False match rate", "True match rate")
    least = min(0.01, 1 / max(result.curve.n_impostor for result in results))
    for place, result in enumerate(results):
        fmr, fnmr = _thinned(result.curve)
        _draw(axes, place, np.maximum(fmr, least / 2), 1 - fnmr)
    axes.set(xscale="log", xlim=(least, 1), ylim=(0, 1.02))
    axes.xaxis.set_minor_locator(NullLocator())
    return _png(axes)


def cmc(results: Sequence[Run]) -> str:
    axes = _axes("Rank", "Identification rate")
    for place, result in enumerate(results):
        if (rates := result.cmc) is not None:
            ranks = np.unique(np.geomspace(1, len(rates), CURVE_POINTS).round().astype(int))
            _draw(axes, place, ranks, rates[ranks - 1])
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.xaxis.set_minor_formatter("")
    return _png(axes)


def open_set(results: Sequence[Run]) -> str:
    axes = _axes("False positive identification rate", "False negative identification rate")
    for place, result in enumerate(results):
        if curve := result.open_set:
            _draw(axes, place, curve.fpir, curve.fnir)
    axes.set(xlim=(-0.01, 1), ylim=(-0.02, 1.02))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _png(axes)


def histograms(result: Run) -> str:
    axes = _axes(_score_name(result), "Share of the scores")
    scores, curve = result.summary.scores, result.curve
    edges = _bin_edges(scores)
    below = np.searchsorted(scores, edges)
    shares = {"Genuine": -np.diff(curve.fnmr[below]), "Impostor": np.diff(curve.fmr[below])}
    for colour, (kind, share) in zip(("#009e73", "#cc79a7"), shares.items(), strict=True):
        axes.stairs(share, result.sign * edges, fill=True, alpha=0.6, color=colour, label=kind)
    if math.isfinite(threshold := result.eer_threshold):
        axes.axvline(threshold, color="#333333", linewidth=0.8, linestyle="dashed", label="EER")
    axes.legend(frameon=False)
    return _png(axes)


def heat_map(result: Run, scores: np.ndarray) -> str:
    """Each cell of a large matrix shows its block's best score, so that matches stay visible."""
    best = np.fmax if result.similarity else np.fmin
    n_rows, n_columns = scores.shape
    bands = np.array_split(scores, min(n_rows, HEAT_MAP_CELLS))
    starts = np.linspace(0, n_columns, min(n_columns, HEAT_MAP_CELLS), endpoint=False).astype(int)
    cells = np.array([best.reduceat(best.reduce(band), starts) for band in bands])
    colours = "viridis" if result.similarity else "viridis_r"
    return _matrix(cells, scores.shape, colours, ("Gallery entry", "Probe", _score_name(result)))


def confusion_matrix(confusion: Confusion) -> str:
    n = len(confusion.labels)
    side = min(n, HEAT_MAP_CELLS)
    cells = np.zeros((side, side), np.int64)
    places = confusion.true * side // n, confusion.predicted * side // n
    np.add.at(cells, places, confusion.counts)
    return _matrix(cells, (n, n), "Blues", ("Predicted identity", "True identity", "Probes"))


def stage(pixels: NDArray[np.uint8]) -> str:
    """A picture of what a system makes of a face. It is a PNG, since JPEG would blur the bits."""
    image, png = Image.fromarray(np.ascontiguousarray(pixels)), io.BytesIO()
    image.thumbnail((2 * FACE_SIDE, 2 * FACE_SIDE))
    image.save(png, "PNG")
    return data_url(png.getvalue(), "png")


def face(faces: Faces, row: int) -> str:
    """One of the faces, with its hidden parts in red."""
    image, jpeg = Image.fromarray(np.ascontiguousarray(faces.images[int(row)])), io.BytesIO()
    image.thumbnail((FACE_SIDE, FACE_SIDE))
    if faces.masks is not None:
        hidden = Image.fromarray(~faces.masks[int(row)] * np.uint8(110))
        image = image.convert("RGB")
        image.paste(HIDDEN_TINT, mask=hidden.resize(image.size, Image.Resampling.NEAREST))
    image.save(jpeg, "JPEG", quality=90, subsampling=0)
    return data_url(jpeg.getvalue(), "jpeg")


def _matrix(cells: np.ndarray, shape: Sequence[int], colours: str, labels: Sequence[str]) -> str:
    """`cells` may be fewer than `shape` says. `labels` are for x, y and the colours."""
    axes, extent = _axes(labels[0], labels[1], 0.73), (-0.5, shape[1] - 0.5, shape[0] - 0.5, -0.5)
    image = axes.imshow(cells, colours, aspect="auto", interpolation="nearest", extent=extent)
    axes.grid(False)
    axes.yaxis.set_major_formatter("{x:.0f}")
    axes.locator_params(nbins=5, integer=True)
    ticks = MaxNLocator("auto", integer=cells.dtype.kind in "iu")
    axes.figure.colorbar(image, label=labels[2], ticks=ticks)
    return _png(axes)


def _thinned(curve: ErrorCurve) -> tuple[np.ndarray, np.ndarray]:
    """The points on both sides of each step that is large enough to see."""
    tails = np.geomspace(1e-10, 1, CURVE_POINTS)
    levels = np.concatenate([tails, np.linspace(0, 1, CURVE_POINTS)])
    by_fnmr = len(curve.fnmr) - np.searchsorted(curve.fnmr[::-1], levels)
    steps = np.concatenate([np.searchsorted(curve.fmr, levels), by_fnmr])
    kept = np.unique(np.clip([steps - 1, steps], 0, len(curve.fmr) - 1))
    return curve.fmr[kept], curve.fnmr[kept]


def _bin_edges(scores: np.ndarray) -> np.ndarray:
    span, sample = scores[-1] - scores[0], scores[:1000]
    if span == 0 or np.array_equal(sample, sample.round()):  # As many whole scores in each bin.
        width = math.ceil((span + 1) / HISTOGRAM_BINS)
        return scores[0] - 0.5 + width * np.arange(math.ceil((span + 1) / width) + 1.0)
    return np.linspace(scores[0], np.nextafter(scores[-1], np.inf), HISTOGRAM_BINS + 1)


def _score_name(result: Run) -> str:
    return "Similarity" if result.similarity else "Distance"


def _axes(x_label: str, y_label: str, width: float = 0.78) -> Axes:
    figure = Figure(figsize=(4.4, 3.4), dpi=150, facecolor="white")
    axes = figure.add_axes((0.18, 0.15, width, 0.81))
    axes.set(xlabel=x_label, ylabel=y_label, axisbelow=True)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e4e4e4", linewidth=0.6)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return axes


def _draw(axes: Axes, place: int, *points: np.ndarray) -> None:
    colour, dashes = line_style(place)
    # In steps: a slope across tied scores would show rates that no threshold gives.
    axes.plot(*points, color=colour, linestyle=dashes, linewidth=1.6, drawstyle="steps-post")


def _png(axes: Axes) -> str:
    image = io.BytesIO()
    axes.figure.figure.savefig(image, format="png", metadata={"Software": None})
    return data_url(image.getvalue(), "png")
