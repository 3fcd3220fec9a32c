"""From photographs, faces or templates to people."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

import bitface
from bitface._runtime.cuda import to_host
from bitface._support.paths import PathLike, user_path
from bitface.decisions.defaults import default_rule, default_system
from bitface.decisions.thresholds import CohortScores, Fractions, ThresholdRule, checked_threshold
from bitface.errors import InputError
from bitface.grouping.clustering import Rows, cluster, second_faces
from bitface.grouping.groups import Groups
from bitface.grouping.scan import UNGROUPED, GroupedFace, Labels, earlier_scan, found_faces
from bitface.matching.codes import MAX_BITS
from bitface.templates import Templates, pack

if TYPE_CHECKING:
    from bitface.faces import FacesLike
    from bitface.gallery import Gallery
    from bitface.systems import System

# The share of groups that may match one of a stranger's. Mean distances make it far fewer.
FALSE_JOIN_RATE = 0.1
_FEWEST_COMPARISONS = 100  # So that a few faces are held to an FMR of 0.1%, as in `verify`.
# The parts of a much photographed person are each other's cohort, so only the strict threshold can
# join them. With more comparisons than this, it would lie among one person's own distances.
_MOST_STRICT_COMPARISONS = 1000


def group_faces(
    faces: "FacesLike | Templates",
    *,
    threshold: float | None = None,
    gallery: "Gallery | PathLike | None" = None,
    system: "System | PathLike | None" = None,
    reuse: PathLike | None = None,
) -> Groups:
    """Sort faces into people. No photograph is moved or changed.

    Args:
        faces: a folder, an archive or a list of photographs, all of whose faces are taken. Or
            Faces, Templates or packed codes, which get one label each, in their order.
        threshold: the mean distance up to which two groups are one person, in bits or below 1 as a
            fraction of them. It is needed for a system with no default thresholds.
        gallery: a gallery or its path. Each face that it identifies goes into its person's group,
            which has a name in `Groups.names`. The gallery's system and detector are used.
        system: what encodes the faces, such as `DeepSystem(model="arcface.onnx")`, or its name or
            file. The default is `DeepSystem()`.
        reuse: a folder that `Groups.save` wrote before. Only new or changed files are encoded.

    Returns:
        Each face's group.

    Raises:
        InputError: there are no photographs, the system is not the gallery's, or it needs a
            `threshold`.

    >>> bitface.group_faces(bitface.sample_faces()[[0, 6, 2, 8, 3]]).labels
    array([0, 1, 0, 1, 0])
    """
    if gallery is not None and not isinstance(gallery, bitface.Gallery):
        with bitface.Gallery(gallery) as own:
            return group_faces(faces, threshold=threshold, gallery=own, system=system, reuse=reuse)
    chosen = _system(system, gallery)
    if isinstance(faces := to_host(faces), np.ndarray) and faces.ndim == 2:
        faces = pack(faces) if faces.dtype == np.bool_ else Templates.from_packed(faces)
    if isinstance(faces, Templates):
        photographs = np.arange(len(faces))
        rows = [GroupedFace(f"template {row}") for row in range(len(faces))]
        scan = Groups(np.zeros(len(faces), np.int64), rows, templates=faces)
    else:
        from bitface.faces.detection import make_detector  # Templates need no image library.
        from bitface.grouping.photographs import scan_photographs

        chosen = chosen or default_system()
        detector = make_detector((gallery is not None and gallery.detect) or "yunet")
        if threshold is None:  # Bad settings fail before the long work.
            _rule(Templates.of_any_width(chosen.fingerprint), detector.name, chosen, gallery)
        else:
            checked_threshold(threshold, chosen.settings.get("bits") or MAX_BITS)
        earlier = earlier_scan(None if reuse is None else user_path(reuse))
        scan, photographs = scan_photographs(faces, chosen, detector, earlier)
        # A gallery may have changed since, so its earlier answers are never reused.
        sorting = f"{scan.method} {threshold}" if scan.method and gallery is None else ""
        scan = replace(scan, sorting=sorting)
        if sorting and (sorting, scan.faces) == (earlier.sorting, earlier.faces):
            return replace(scan, labels=earlier.labels)
    return _sorted(scan, photographs, threshold, chosen, gallery)


def _system(system: "System | PathLike | None", gallery: "Gallery | None") -> "System | None":
    kept = None if gallery is None else gallery.system
    if system is None:
        return None if kept is None or isinstance(kept, bitface.Binariser) else kept
    from bitface.systems import make_system

    chosen = make_system(system).for_newcomers()
    if kept is not None and kept.fingerprint != chosen.fingerprint:
        raise InputError("The gallery has another system. Leave out system= (--system).")
    if not chosen.binary:
        raise InputError(f"Grouping needs bits, and this {chosen.title} gives none. Set bits=.")
    return chosen


def _rule(
    templates: Templates, framing: str | None, system: "System | None", gallery: "Gallery | None"
) -> ThresholdRule:
    try:
        return default_rule(templates, framing, system)
    except InputError:
        if gallery is None or gallery.calibration is None:
            raise
        return ThresholdRule(gallery.calibration)


def _sorted(
    scan: Groups,
    photographs: Rows,
    threshold: float | None,
    system: "System | None",
    gallery: "Gallery | None",
) -> Groups:
    """Enrolled people are taken out first, so a stranger gets a name only at the gallery's rate."""
    if not (usable := scan.labels != UNGROUPED).any():
        return scan
    found = found_faces(scan, usable)
    people, named = np.full(len(photographs), UNGROUPED), dict[str | int, int]()
    if gallery is not None:
        own = None if gallery.calibration else threshold
        for row, answer in enumerate(gallery.identify_all(found, 1, threshold=own)):
            if answer.label is not None:
                people[row] = named.setdefault(answer.label, len(named))
        people[second_faces(found.templates, people, photographs)] = UNGROUPED
    if threshold is None:
        rule: ThresholdRule | float = _rule(found.templates, scan.framing, system, gallery)
    else:
        rule = checked_threshold(threshold, found.templates.n_bits)
    rest = np.flatnonzero(people == UNGROUPED)
    others = people_of(found.templates[rest], rule, found.quality[rest], photographs[rest])
    people[rest] = len(named) + others
    _, firsts, sizes = np.unique(people, return_index=True, return_counts=True)
    ranks = np.argsort(np.lexsort((firsts, -sizes)))  # The largest first, and then the first seen.
    scan.labels[usable] = ranks[people]
    names = dict(sorted(zip(ranks.tolist(), named, strict=False)))
    return replace(scan, names=names)


def people_of(
    templates: Templates,
    rule: ThresholdRule | float,
    quality: np.ndarray,
    photographs: Rows,
    rate: float = FALSE_JOIN_RATE,
) -> Labels:
    """A person for each template, from 0. `rule` may be one fraction of the bits for all."""

    def thresholds(unsorted: Rows, leaders: Rows, around: Fractions | None) -> Fractions:
        """The strict one, relaxed where the other groups show that strangers lie well apart."""
        if not isinstance(rule, ThresholdRule):
            return np.full(len(leaders), rule)
        rows, comparisons = unsorted[leaders], max(len(leaders), _FEWEST_COMPARISONS)
        faces = templates[rows]
        for_leaders = partial(rule.thresholds, faces, faces, rate, quality=quality[rows])
        if around is None:
            return for_leaders(comparisons)
        strict = for_leaders(min(comparisons, _MOST_STRICT_COMPARISONS))
        strict = np.minimum(strict, rule.calibration.fraction(rate, comparisons))
        others = around[:, 1:]  # The nearest is the one in question.
        cohort = CohortScores(others, others, len(rows) - 2)
        return np.maximum(strict, for_leaders(comparisons, cohort))

    people, unsorted = np.full(len(templates), UNGROUPED), np.arange(len(templates))
    while len(unsorted):  # Faces that a group cannot hold are sorted again, among themselves.
        part, origins = templates[unsorted], photographs[unsorted]
        groups = cluster(part, partial(thresholds, unsorted), origins)
        people[unsorted] = people.max() + 1 + groups
        unsorted = unsorted[second_faces(part, groups, origins)]
    return people
