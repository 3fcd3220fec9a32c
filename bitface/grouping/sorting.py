"""From photographs, faces or templates to people."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface.decisions.comparison import Shares
from bitface.decisions.defaults import default_rule, default_system
from bitface.decisions.thresholds import (
    CohortScores,
    Fractions,
    ThresholdRule,
    checked_threshold,
)
from bitface.gallery.batch import from_codes
from bitface.grouping.clustering import Rows, Thresholds, cluster
from bitface.grouping.groups import UNGROUPED, GroupedFace, Groups
from bitface.templates import Templates

# The share of groups that may match one of a stranger's. Mean distances make it far fewer.
FALSE_JOIN_RATE = 0.1
_FEWEST_COMPARISONS = 100  # So that a few faces are held to an FMR of 0.1%, as in `verify`.
# The parts of a much photographed person are each other's cohort, so only the strict threshold can
# join them. With more comparisons than this, it would lie among one person's own distances.
_MOST_STRICT_COMPARISONS = 1000


def group_faces(faces: Any, *, threshold: float | None = None) -> Groups:
    """Sort faces into people, with no names given. No photograph is moved or changed.

    Args:
        faces: a folder, an archive or a list of photographs, all of whose faces are taken. Or Faces
            or Templates, which get one label each, in their order.
        threshold: the mean distance up to which two groups are one person, in bits or below 1 as a
            fraction of them. It is needed for templates of any system but `DeepSystem()`.

    >>> bitface.group_faces(bitface.sample_faces()[[0, 6, 2, 8, 3]]).labels
    array([0, 1, 0, 1, 0])
    """
    if isinstance(faces, Templates) or (isinstance(faces, np.ndarray) and faces.ndim == 2):
        templates = from_codes(faces, None).templates
        rows = [GroupedFace(f"template {row}") for row in range(len(templates))]
        return Groups(people_of(templates, threshold), rows)

    from bitface.grouping.photographs import find_and_encode  # Templates need no image library.

    if threshold is not None:  # Before the long work.
        checked_threshold(threshold, default_system().binariser.bits)
    found = find_and_encode(faces)
    usable = [row for row, face in enumerate(found.faces) if not face.flaw]
    quality = np.array([found.faces[row].quality or 1 for row in usable], np.float32)
    labels = np.full(len(found.faces), UNGROUPED, np.int64)
    labels[usable] = people_of(found.templates, threshold, quality, found.framing)
    return Groups(labels, found.faces, found.failures)


def people_of(
    templates: Templates,
    threshold: float | None = None,
    quality: Shares | None = None,
    framing: str | None = None,
    rate: float = FALSE_JOIN_RATE,
) -> NDArray[np.int64]:
    """A person for each template, from 0 for the one with the most. Ties go to the first seen."""
    if not len(templates):
        return np.empty(0, np.int64)
    thresholds: Thresholds
    if threshold is None:
        rule = default_rule(templates, framing)
        thresholds = functools.partial(_thresholds, rule, rate, templates, quality)
    else:
        thresholds = functools.partial(_fixed, checked_threshold(threshold, templates.n_bits))
    groups = cluster(templates, thresholds)
    _, firsts, sizes = np.unique(groups, return_index=True, return_counts=True)
    return np.argsort(np.lexsort((firsts, -sizes)))[groups]


def _fixed(fraction: float, rows: Rows, around: Fractions | None) -> Fractions:
    return np.full(len(rows), fraction)


def _thresholds(
    rule: ThresholdRule,
    rate: float,
    templates: Templates,
    quality: Shares | None,
    rows: Rows,
    around: Fractions | None,
) -> Fractions:
    """The strict one, relaxed where the other groups show that strangers lie well apart."""
    leaders, comparisons = templates[rows], max(len(rows), _FEWEST_COMPARISONS)
    quality = None if quality is None else quality[rows]
    thresholds = functools.partial(rule.thresholds, leaders, leaders, rate, quality=quality)
    if around is None:
        return thresholds(comparisons)
    strict = thresholds(min(comparisons, _MOST_STRICT_COMPARISONS))
    strict = np.minimum(strict, rule.calibration.fraction(rate, comparisons))
    others = around[:, 1:]  # The nearest is the one in question.
    cohort = CohortScores(others, others, len(rows) - 2)
    return np.maximum(strict, thresholds(comparisons, cohort))
