"""Evaluates systems over repeated random splits of one set into gallery and probes."""

from dataclasses import replace
from typing import Any

from bitface._runtime.progress import tracked
from bitface._support.text import counted
from bitface.evaluation import inputs
from bitface.evaluation.held_out import with_strangers
from bitface.evaluation.inputs import DEFAULT_SYSTEMS, LabelledFaces, NamedSystem, SystemsLike
from bitface.evaluation.overlap import overlap_notes
from bitface.evaluation.protocol import Protocol, Side
from bitface.evaluation.report import Report
from bitface.evaluation.report.comparison import REFERENCE_D_PRIME, Reference, named_reference
from bitface.evaluation.result import Result, SplitsResult
from bitface.evaluation.systems import encode, match
from bitface.faces import Faces, sample_faces
from bitface.faces.lazy import take


def evaluate_splits(
    faces: LabelledFaces | None = None,
    systems: SystemsLike = DEFAULT_SYSTEMS,
    *,
    per_subject: int | None = None,
    fraction: float | None = None,
    repeats: int = 10,
    seed: int = 0,
    train: LabelledFaces | None = None,
    detect: str | None = None,
    occlusion: bool = False,
    reference: Reference = REFERENCE_D_PRIME,
    strangers: bool = True,
) -> Report[SplitsResult]:
    """Split one set at random into gallery and probes several times, and evaluate each split.

    Every system gets the same splits.

    Args:
        faces: a folder, an archive or Faces. None takes the bundled sample.
        systems: a list of systems, or a dict that gives each a name. A system is a name such as
            "A", "B" or "deep", a saved system's path, a system object, or a function from a grey
            image to bits.
        per_subject: how many of each person's images go to the gallery. Give this or `fraction`.
        fraction: the share of each person's images that goes to the gallery, such as 0.7.
        repeats: the number of splits.
        seed: the seed of the first split. Each later split adds 1.
        train: faces to fit a copy of each unfitted system on. None fits on each split's gallery.
        detect: "yunet" or "haar", to find, align and crop the main face of each photograph. None
            takes the images as cropped faces.
        occlusion: find the hidden parts of each face, for the systems that can leave them out.
        reference: the d′ to beat, a `(name, d′)` pair, or None.
        strangers: measure how often people whom the fit never saw are accepted. This fits a system
            up to four more times, on the first split only. False saves that time.

    Returns:
        A mapping from each system's name to its `SplitsResult`, which has the mean of each metric.

    Raises:
        InputError: if the faces cannot be read, have no labels or cannot be split in this way, or
            if a system is unknown.

    >>> report = bitface.evaluate_splits(systems=["A"], per_subject=2, repeats=3)
    >>> len(report["A"].runs)
    3
    """
    named_systems, reference = inputs.name_systems(systems), named_reference(reference)
    everyone = sample_faces() if faces is None else inputs.load_labelled(faces, detect)
    others = inputs.load_labelled(train, detect)
    for named in named_systems:  # Check first, since the work below is slow.
        named.system.check_comparable(everyone, everyone)
    overlap = overlap_notes(everyone, None, others)
    if occlusion:
        everyone, others = inputs.with_occlusions(everyone, others, train=others)
    splits = list(everyone.splits(repeats, per_subject=per_subject, fraction=fraction, seed=seed))
    seeds = range(seed, seed + repeats)
    rows = [everyone.split_rows(per_subject, fraction=fraction, seed=one) for one in seeds]

    gallery, probes = splits[0]
    protocol = (
        f"{counted(repeats, 'random split')} into {len(gallery):,} gallery images and "
        f"{counted(len(probes), 'probe')}, from seed {seed}; metrics are mean ± deviation, and "
        "notes are about the first split"
    )
    learned_from = inputs.training_setup(others, "each split's gallery")
    setup = ("Faces", Side.of(everyone).describe()), ("Protocol", protocol), learned_from

    def run(given: NamedSystem) -> SplitsResult:
        runs, fitted = _runs(given.fitted_on(others, everyone), everyone, splits, rows)
        if strangers and fitted.system.fitted:
            runs[0] = with_strangers(runs[0], given.system, gallery, probes, others or gallery)
        runs[0] = replace(runs[0], stages=fitted.stages(gallery))
        about: dict[str, Any] = {**fitted.described(), "remarks": overlap}
        return SplitsResult(**about, setup=setup, runs=tuple(runs))

    return Report(map(run, named_systems), reference)


def _runs(
    named: NamedSystem, faces: Faces, splits: list[tuple[Faces, Faces]], split_rows: list[Any]
) -> tuple[list[Result], NamedSystem]:
    """A result for each split, and the system as the last one used it."""
    runs, codes = [], None
    shown = tracked(splits, f"Splits with {named.title}")
    for (gallery, probes), rows in zip(shown, split_rows, strict=True):
        fitted = named.fitted_on(gallery)
        learned_now = fitted.system.fitted and not named.system.fitted
        if learned_now or not fitted.system.enrols_each_face:
            runs.append(match(fitted, *encode(fitted, gallery, probes)))
        else:  # A face has the same code in every split.
            codes = fitted.system.encode(faces) if codes is None else codes
            sides = (take(codes, side) for side in rows)
            runs.append(match(fitted, Protocol.of(gallery, probes), *sides))
    return runs, fitted
