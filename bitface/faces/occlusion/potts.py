"""The generalised Potts model: a pixel mask that follows the evidence and the image's edges."""

import numpy as np
from numpy.typing import NDArray

# SciPy's flows are integers: costs are counted in this many steps to the unit.
STEPS = 64
SMOOTHNESS = 1.0  # What a pixel of outline costs across flat grey, in units of evidence.
EDGE_COST = 0.15  # Its cost along a strong edge, as a share of SMOOTHNESS.
EDGE_LEVELS = 15  # The step in level at which an edge begins to count.


def outline(evidence: NDArray[np.float32], image: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Where the evidence is positive, with a short outline that keeps to the image's edges."""
    if evidence.max() <= 0:
        return np.zeros(evidence.shape, bool)
    levels = np.atleast_3d(image).astype(np.float32)
    steps = (np.mean(np.diff(levels, axis=axis) ** 2, axis=2) for axis in (1, 0))
    across, down = (SMOOTHNESS * (EDGE_COST + np.exp(-0.5 * s / EDGE_LEVELS**2)) for s in steps)
    return cheapest_labels(evidence, across, down)


def cheapest_labels(
    evidence: NDArray[np.float32], across: NDArray[np.float32], down: NDArray[np.float32]
) -> NDArray[np.bool_]:
    """The labelling of least cost, exactly, by a minimum cut. Ties go to False.

    A pixel gains its `evidence` (height, width) by being True. Neighbours that differ pay
    `across` (height, width - 1) or `down` (height - 1, width).
    """
    # Imported here, since every deep system loads this module and few need a cut.
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order, maximum_flow

    gains = np.rint(evidence.ravel() * STEPS).astype(np.int32)
    links = np.rint(np.append(across, down) * STEPS).astype(np.int32)
    pixels = np.arange(gains.size, dtype=np.int32)
    grid = pixels.reshape(evidence.shape)
    first, second = np.append(grid[:, :-1], grid[:-1]), np.append(grid[:, 1:], grid[1:])
    source, sink = gains.size, gains.size + 1
    tails = np.concatenate([first, second, np.where(gains > 0, source, pixels)])
    heads = np.concatenate([second, first, np.where(gains > 0, pixels, sink)])
    capacities = np.concatenate([links, links, np.abs(gains)])
    graph = csr_array((capacities, (tails, heads)), shape=(sink + 1, sink + 1))
    spare = graph - maximum_flow(graph, source, sink).flow
    spare.eliminate_zeros()
    labels = np.zeros(sink + 1, bool)
    labels[breadth_first_order(spare, source, return_predecessors=False)] = True
    return labels[:source].reshape(evidence.shape)
