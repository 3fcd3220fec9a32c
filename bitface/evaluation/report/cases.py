"""Chooses the faces that a page shows: the hardest pairs, the mistakes and the occlusion masks."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from bitface.evaluation.measurement import format_number
from bitface.evaluation.run import Case, Run

if TYPE_CHECKING:
    from bitface.faces import Faces

N_CASES = 6
N_MASKS = 12
GENUINE, IMPOSTOR = "Hardest genuine pairs", "Hardest impostor pairs"


def of_search(run: Run) -> dict[str, list[Case]]:
    """Cases under their headings. Nothing for a result that has no images."""
    sides, summary = run.protocol, run.summary
    if not (sides and (gallery := sides.gallery.faces) and (probes := sides.probes.faces)):
        return {}
    mate = "Mate", summary.best_mate, summary.best_mate_index
    other = "Impostor", summary.best_non_mate, summary.best_non_mate_index

    def case(row: int, *candidates: tuple[str, NDArray[Any], NDArray[Any]]) -> Case:
        pictures = [(role, gallery, indices[row]) for role, _, indices in candidates]
        scores = ". ".join(f"{role} at {format_number(at[row])}" for role, at, _ in candidates)
        rank = f", rank {summary.rank[row]}" if candidates[-1] is mate else ""
        return scores + rank, [("Probe", probes, row), *pictures]

    wrong = lowest(-summary.rank, summary.rank > 1)
    mistakes = f"Misidentified probes: the worst {len(wrong)} of {np.sum(summary.rank > 1):,}"
    return {
        GENUINE: [case(row, mate) for row in lowest(-summary.best_mate, summary.rank > 0)],
        IMPOSTOR: [case(row, other) for row in lowest(summary.best_non_mate, other[2] >= 0)],
        mistakes: [case(row, other, mate) for row in wrong],
        **of_masks("probes", probes),
        **({} if gallery is probes else of_masks("gallery", gallery)),
    }


def of_masks(role: str, faces: "Faces") -> dict[str, list[Case]]:
    """Faces from the most hidden to the least hidden, at even steps."""
    if faces.masks is None:
        return {}
    hidden = np.array([1 - np.count_nonzero(mask) / mask.size for mask in faces.masks])
    order = np.argsort(-hidden, kind="stable")[: np.count_nonzero(hidden)]
    rows = order[np.linspace(0, len(order) - 1, min(N_MASKS, len(order))).round().astype(int)]
    heading = f"Masks in the {role}: {len(order):,} of {len(faces):,} have hidden parts, in red"
    return {heading: [(f"{hidden[row]:.0%} hidden", [("", faces, row)]) for row in rows]}


def lowest(values: NDArray[Any], among: NDArray[Any]) -> NDArray[Any]:
    """The rows with the lowest values, out of those that `among` marks."""
    rows = np.flatnonzero(among)
    return rows[np.argsort(values[rows], kind="stable")[:N_CASES]]
