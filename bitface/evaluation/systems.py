"""Evaluates systems on a gallery and probes, given or drawn: load, fit, encode, match, measure."""

from dataclasses import replace
from typing import Any

from bitface._runtime.progress import tracked
from bitface._support.text import counted
from bitface.errors import InputError
from bitface.evaluation import inputs
from bitface.evaluation.held_out import with_strangers
from bitface.evaluation.inputs import DEFAULT_SYSTEMS, LabelledFaces, NamedSystem, SystemsLike
from bitface.evaluation.overlap import overlap_notes
from bitface.evaluation.protocol import Protocol, Side
from bitface.evaluation.report import Report
from bitface.evaluation.report.comparison import REFERENCE_D_PRIME, Reference, named_reference
from bitface.evaluation.result import Result, SplitsResult
from bitface.faces import Faces, sample_faces, sample_split
from bitface.faces.lazy import take
from bitface.matching import tally
from bitface.metrics.summary import check_finite, summarise_matrix

MAX_MATRIX_CELLS = 2**27  # 512 MB of scores.


def evaluate(
    gallery: LabelledFaces | None = None,
    probes: LabelledFaces | None = None,
    systems: SystemsLike = DEFAULT_SYSTEMS,
    *,
    train: LabelledFaces | None = None,
    detect: str | None = None,
    occlusion: bool = False,
    reference: Reference = REFERENCE_D_PRIME,
    strangers: bool = True,
) -> Report[Result]:
    """Match every probe against every gallery face with each system, and measure the errors.

    Args:
        gallery: the faces of the known people, as a folder, an archive or Faces. None takes the
            bundled sample.
        probes: the faces to recognise, in the same forms. None matches the gallery all against all.
        systems: a list of systems, or a dict that gives each a name. A system is a name such as
            "A", "B" or "deep", a saved system's path, a system object, or a function from a grey
            image to bits.
        train: faces to fit a copy of each unfitted system on. None fits on the gallery, unless it
            is matched all against all. Probes are never fitted on.
        detect: "yunet" or "haar", to find, align and crop the main face of each photograph. None
            takes the images as cropped faces.
        occlusion: find the hidden parts of each face, for the systems that can leave them out.
        reference: the d′ to beat, a `(name, d′)` pair, or None.
        strangers: measure how often people whom the fit never saw are accepted. This fits a system
            up to four more times. False saves that time.

    Returns:
        A mapping from each system's name to its `Result`. Print it, or call `save`.

    Raises:
        InputError: if the faces cannot be read or have no labels, if there is no genuine pair or no
            impostor pair, or if a system is unknown or has no faces to be fitted on.

    >>> gallery, probes = bitface.sample_faces()[:36].split(per_subject=1)
    >>> report = bitface.evaluate(gallery, probes, systems=["A", "B"], strangers=False)
    >>> report["B"].d_prime > report["A"].d_prime
    True
    """
    named_systems, reference = inputs.name_systems(systems), named_reference(reference)
    if gallery is None and probes is not None:
        raise InputError("There are probes but no gallery. Give the gallery first.")
    sides = sample_split() if gallery is None else (gallery, probes)
    known, tested, others = (inputs.load_labelled(faces, detect) for faces in (*sides, train))
    fits_on_gallery = others is None and tested is not None
    learned_from = inputs.training_setup(others, "the gallery" if fits_on_gallery else "nothing")
    setup = *Protocol.of(known, tested).describe(), learned_from
    for named in named_systems:  # Check first, since the work below is slow.
        named.system.check_comparable(known, tested or known)
    overlap = overlap_notes(known, tested, others)
    if occlusion:
        training = known if fits_on_gallery else others
        known, tested, others = inputs.with_occlusions(known, tested, others, train=training)
    training = known if fits_on_gallery else others

    def run(given: NamedSystem) -> Result:
        fitted = given.fitted_on(training, known)
        result = _match(fitted, *_encode(fitted, known, tested))
        if strangers and fitted.system.fitted:
            result = with_strangers(result, given.system, known, tested, training)
        remarks = overlap + result.remarks
        return replace(result, setup=setup, remarks=remarks, stages=fitted.stages(known))

    return Report(map(run, named_systems), reference)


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
            runs.append(_match(fitted, *_encode(fitted, gallery, probes)))
        else:  # A face has the same code in every split.
            codes = fitted.system.encode(faces) if codes is None else codes
            sides = (take(codes, side) for side in rows)
            runs.append(_match(fitted, Protocol.of(gallery, probes), *sides))
    return runs, fitted


def _encode(named: NamedSystem, gallery: Faces, probes: Faces | None) -> tuple[Protocol, Any, Any]:
    """The protocol, the gallery's codes and the probes'. No probes means all against all."""
    system = named.system
    if probes is not None:
        gallery_codes, enrolled = system.enrol(gallery)
        return Protocol.of(enrolled, probes), gallery_codes, system.encode(probes)
    if system.needs_fit and not system.fitted:
        raise InputError(
            f"{named.title} must be fitted, but in all against all every face is a probe. "
            "Give other faces as train= (--train), or use evaluate_splits (evaluate-splits)."
        )
    codes = system.encode(gallery)
    return Protocol.of(gallery, None), codes, codes


def _match(named: NamedSystem, protocol: Protocol, gallery: Any, probes: Any) -> Result:
    """Score every probe's code against every gallery code. A matrix that is too large is not made.

    The result holds a summary of the scores, and measures each metric when it is first read.
    """
    ids, same_set = (protocol.probe_ids, protocol.gallery_ids), protocol.same_set
    if len(probes) * len(gallery) > MAX_MATRIX_CELLS and named.system.binary:
        scores, summary = None, tally(probes, gallery, *ids, same_set=same_set)
    else:
        scores = named.system.distances(probes, gallery)
        check_finite(scores, f"{named.title}'s scores", skip_diagonal=same_set)
        summary = summarise_matrix(scores, *ids, same_set=same_set)
    about = named.described(protocol.gallery.faces, protocol.probes.faces)
    setup = protocol.describe()
    return Result(**about, setup=setup, summary=summary, protocol=protocol, scores=scores)
