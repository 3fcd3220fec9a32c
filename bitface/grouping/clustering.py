"""Average linkage for any number of templates, with no matrix of them all.

Each round searches the groups against themselves, one face for each. Groups that may belong
together are put in one block, where SciPy's average linkage joins them. A block has a bounded size,
so a person with thousands of faces comes out in several groups, which the next round joins.
"""

from collections.abc import Callable, Iterator

import numpy as np
import scipy  # Its parts load on first use, and a run with no new photograph needs none.
from numpy.typing import NDArray

from bitface._runtime.progress import tracked
from bitface.decisions.thresholds import NEIGHBOURS, Fractions, as_fractions, paired_fractions
from bitface.matching import fractional_hamming, nearest
from bitface.templates import Templates

Rows = NDArray[np.intp]
# From a row of each group, and how far its nearest other groups lie, to each group's threshold.
# In the first round no distances are given, since a face's neighbours are then its own person's.
Thresholds = Callable[[Rows, Fractions | None], Fractions]

BLOCK_ROWS = 512  # A block holds up to twice as many.
EXEMPLARS = 8  # The faces that stand for a group in the mean of its distances.
OUTWEIGHS = 16  # A group of this many times the faces is hardly changed by taking another in.
MAX_ROUNDS = 8
# Two groups may match on average though the two faces that were searched do not.
_SEARCH_SLACK = 0.03
# Two faces in one photograph are one person only within this fraction of the bits, as in a mirror
# or a collage. Measured: the most alike strangers of `course` lie at 0.30.
SAME_PHOTOGRAPH_LIMIT = 0.28
_LEADER_SAMPLE = 64
_AT_THRESHOLD = 1 + 1e-6  # In a block, distances are shifted so that every threshold lies here.


def cluster(templates: Templates, thresholds_of: Thresholds, photographs: Rows) -> Rows:
    """A group for each template. Two groups join if their mean distance is within threshold."""
    groups = np.arange(len(templates))
    shuffled = np.random.default_rng(0).permutation(groups)
    for done in tracked(range(MAX_ROUNDS), "Grouping faces"):
        exemplars = _exemplars(groups, shuffled)
        if len(exemplars) < 2:
            break
        leaders = templates[exemplars[:, 0]]
        found, neighbours = nearest(leaders, k=NEIGHBOURS + 1)
        distances = as_fractions(found, leaders, leaders)
        thresholds = thresholds_of(exemplars[:, 0], distances if done else None)
        graph, sizes = _graph(distances, neighbours, thresholds), np.bincount(groups)
        joined = np.arange(len(sizes))
        for block in _blocks(graph, np.minimum(sizes, EXEMPLARS)):
            of_block = exemplars[block], thresholds[block], sizes[block]
            joined[block] = block[_link(templates, photographs, *of_block)]
        kept, groups = np.unique(joined[groups], return_inverse=True)
        if done and len(kept) == len(joined):
            break
    return groups


def second_faces(templates: Templates, groups: Rows, photographs: Rows) -> Rows:
    """The rows that must leave their group, as another face of their photograph fits it better."""
    cells = np.unique(groups * (photographs.max() + 1) + photographs, return_inverse=True)[1]
    shared, leaving = np.flatnonzero((np.bincount(cells)[cells] > 1) & (groups >= 0)), []
    for group in np.unique(groups[shared]):
        sample = templates[np.flatnonzero(groups == group)[:_LEADER_SAMPLE]]
        leader = sample[int(fractional_hamming(sample, sample).sum(axis=1).argmin())]
        rows = shared[groups[shared] == group]
        rows = rows[np.argsort(fractional_hamming(leader, templates[rows])[0], kind="stable")]
        _, firsts, which = np.unique(cells[rows], return_index=True, return_inverse=True)
        apart = paired_fractions(templates[rows], templates[rows[firsts[which]]])
        leaving += rows[(apart > SAME_PHOTOGRAPH_LIMIT) & (rows != rows[firsts[which]])].tolist()
    return np.array(sorted(leaving), np.intp)


def _exemplars(groups: Rows, shuffled: Rows) -> Rows:
    """For each group, its first rows in the shuffled order, and -1 where it has no more."""
    rows = shuffled[np.argsort(groups[shuffled], kind="stable")]
    sizes, places = np.bincount(groups), np.arange(EXEMPLARS)
    chosen = rows.take((sizes.cumsum() - sizes)[:, None] + places, mode="clip")
    return np.where(places < sizes[:, None], chosen, -1)


def _graph(
    distances: Fractions, neighbours: Rows, thresholds: Fractions
) -> "scipy.sparse.csr_array":
    """The pairs of groups that may be one person. To SciPy, a weight of 0 is no edge."""
    near = distances <= (thresholds[:, None] + thresholds[neighbours]) / 2 + _SEARCH_SLACK
    ends = near.nonzero()[0].astype(np.int32), neighbours[near].astype(np.int32)
    return scipy.sparse.csr_array((1 + distances[near], ends), shape=(len(near), len(near)))


def _blocks(graph: "scipy.sparse.csr_array", sizes: Rows) -> Iterator[Rows]:
    """The groups that have an edge, in blocks that keep connected ones together where they fit."""
    csgraph = scipy.sparse.csgraph
    n_pieces, pieces = csgraph.connected_components(graph, directed=False)
    _, starts, counts = np.unique(pieces, return_index=True, return_counts=True)
    linked = np.flatnonzero(counts[pieces] > 1)
    if (large := starts[np.bincount(pieces, sizes) > BLOCK_ROWS]).size:
        tree = csgraph.minimum_spanning_tree(graph)
        for start in large:  # A walk along the shortest edges leaves few of them cut.
            walk = csgraph.depth_first_order(tree, start, directed=False, return_predecessors=False)
            pieces[walk] = n_pieces + (sizes[walk].cumsum() - 1) // BLOCK_ROWS
            n_pieces = pieces.max() + 1
    linked = linked[np.argsort(pieces[linked], kind="stable")]
    blocks = np.bincount(pieces[linked], sizes[linked]).cumsum()[pieces[linked]] // BLOCK_ROWS
    return filter(len, np.split(linked, np.flatnonzero(np.diff(blocks)) + 1))


def _link(
    templates: Templates, photographs: Rows, exemplars: Rows, thresholds: Fractions, sizes: Rows
) -> Rows:
    """For each group of a block, the place of one group among those that it is joined with."""
    owners, counts = np.nonzero(exemplars >= 0)[0], np.sum(exemplars >= 0, axis=1)
    rows, halves = exemplars[exemplars >= 0], thresholds[owners] / 2
    distances = fractional_hamming(faces := templates[rows], faces).astype(np.float64)
    # Such a pair keeps small groups apart. It cannot cut a large one in two: see `second_faces`.
    together = photographs[rows, None] == photographs[rows]
    distances[together & (distances > SAME_PHOTOGRAPH_LIMIT)] = 1
    distances += 1 - halves[:, None] - halves
    hosts = _far_larger_nearest(distances, counts, sizes)
    left = (hosts == np.arange(len(hosts)))[owners]
    owners, distances = owners[left], distances[left][:, left]
    if len(owners) > 1:
        distances[owners[:, None] == owners] = 0  # A group's own faces are joined first.
        condensed = scipy.spatial.distance.squareform(distances, checks=False)
        tree = scipy.cluster.hierarchy.linkage(condensed, "average")
        people = scipy.cluster.hierarchy.fcluster(tree, _AT_THRESHOLD, "distance")
        _, firsts, which = np.unique(people, return_index=True, return_inverse=True)
        hosts[owners] = owners[firsts[which]]
    while np.any(hosts != hosts[hosts]):  # A host may have joined another.
        hosts = hosts[hosts]
    return hosts


def _far_larger_nearest(distances: Fractions, counts: Rows, sizes: Rows) -> Rows:
    """Each group's nearest, if that matches and outweighs it, and else the group itself.

    `linkage` takes no weights, so in it a few outlying faces would outvote a person's exemplars.
    """
    places, starts = np.arange(len(counts)), counts.cumsum() - counts
    if sizes.max() < OUTWEIGHS:
        return places
    sums = np.add.reduceat(np.add.reduceat(distances, starts), starts, 1)
    means = sums / np.outer(counts, counts)
    np.fill_diagonal(means, np.inf)
    best = means.argmin(axis=1)
    taken = (means[places, best] <= _AT_THRESHOLD) & (sizes[best] >= OUTWEIGHS * sizes)
    return np.where(taken, best, places)
