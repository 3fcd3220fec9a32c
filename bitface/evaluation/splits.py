"""Evaluates systems over repeated random splits of one set into gallery and probes."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bitface._runtime.progress import progress
from bitface._support.text import counted
from bitface.evaluation.evaluate import Encoded, encode, match, measure, protocol_of
from bitface.evaluation.held_out import with_strangers
from bitface.evaluation.inputs import (
    DEFAULT_SYSTEMS,
    NamedSystem,
    check_comparable,
    load_labelled,
    name_systems,
    training_setup,
    with_occlusions,
)
from bitface.evaluation.overlap import overlap_notes
from bitface.evaluation.protocol import Side
from bitface.evaluation.report import Report
from bitface.evaluation.report.comparison import REFERENCE_D_PRIME, Reference, named_reference
from bitface.evaluation.result import Result, SplitsResult
from bitface.faces import Faces, sample_faces
from bitface.faces.lazy import take


def evaluate_splits(
    faces: Any = None,
    systems: Any = DEFAULT_SYSTEMS,
    *,
    per_subject: int | None = None,
    fraction: float | None = None,
    repeats: int = 10,
    seed: int = 0,
    train: Any = None,
    detect: str | None = None,
    occlusion: bool = False,
    reference: Reference = REFERENCE_D_PRIME,
    strangers: bool = True,
) -> Report[SplitsResult]:
    """`evaluate` on each of `faces.splits(...)`. Every system meets the same splits.

    Strangers are tried on the first split alone.

    Args:
        faces: a path or Faces. None takes the bundled sample.
        per_subject, fraction: how many of each person's images go to the gallery, or what share.
        repeats, seed: the number of splits, and the seed of the first.
        systems, train, detect, occlusion, reference, strangers: as for `evaluate`.

    >>> report = bitface.evaluate_splits(systems=["A"], per_subject=2, repeats=3)
    >>> len(report["A"].runs)
    3
    """
    named_systems, reference = name_systems(systems), named_reference(reference)
    faces, train = (
        sample_faces() if faces is None else load_labelled(faces, detect),
        load_labelled(train, detect),
    )
    check_comparable(named_systems, faces)
    remarks = overlap_notes(faces, None, train)
    if occlusion:
        faces, train = with_occlusions(faces, train, train=train)
    splits = list(faces.splits(repeats, per_subject=per_subject, fraction=fraction, seed=seed))
    rows = [faces.split_rows(per_subject, fraction=fraction, seed=seed + n) for n in range(repeats)]

    gallery, probes = splits[0]
    setup = (
        ("Faces", Side.of(faces).describe()),
        (
            "Protocol",
            f"{counted(repeats, 'random split')} into {len(gallery):,} gallery images and "
            f"{counted(len(probes), 'probe')}, from seed {seed}; figures are mean ± deviation",
        ),
        *training_setup(train, "each split's gallery"),
    )

    def run(given: NamedSystem) -> SplitsResult:
        named = given.fitted_on(train, faces)
        runs, fitted = _runs(named, faces, splits, rows)
        if strangers and fitted.system.fitted:
            training = gallery if train is None else train
            runs[0] = with_strangers(runs[0], given.system, gallery, probes, training)
        runs[0] = replace(runs[0], stages=fitted.stages(gallery))
        return SplitsResult(
            name=named.name,
            title=named.title,
            setup=setup,
            remarks=remarks,
            method=runs[0].method,
            runs=tuple(runs),
        )

    return Report(map(run, named_systems), reference)


def _runs(
    named: NamedSystem,
    faces: Faces,
    splits: list[tuple[Faces, Faces]],
    split_rows: list[tuple[NDArray[np.intp], NDArray[np.intp]]],
) -> tuple[list[Result], NamedSystem]:
    """A result for each split, and the system as the last one used it."""
    runs, all_codes = [], None
    with progress(f"Splits with {named.title}", len(splits)) as advance:
        for (gallery, probes), rows in zip(splits, split_rows, strict=True):
            fitted = named.fitted_on(gallery)
            learned_now = fitted.system.fitted and not named.system.fitted
            if learned_now or not fitted.system.enrols_each_face:
                codes = encode(fitted, gallery, probes)
            else:  # A face has the same code in every split.
                all_codes = fitted.system.encode(faces) if all_codes is None else all_codes
                sides = (take(all_codes, side) for side in rows)
                codes = Encoded(protocol_of(gallery, probes), *sides)
            runs.append(measure(fitted, match(fitted, codes)))
            advance(1)
    return runs, fitted
