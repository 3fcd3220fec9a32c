"""Evaluates systems on a gallery and probes: load, fit, encode, match, measure."""

from dataclasses import replace
from typing import Any, NamedTuple

from numpy.typing import NDArray

from bitface.errors import InputError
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
from bitface.evaluation.protocol import Protocol, Side
from bitface.evaluation.report import Report
from bitface.evaluation.report.comparison import REFERENCE_D_PRIME, Reference, named_reference
from bitface.evaluation.result import Result
from bitface.faces import Faces, sample_split
from bitface.matching import Tally, tally
from bitface.metrics import check_finite, summarise_matrix

MAX_MATRIX_CELLS = 2**27  # 512 MB of scores.


class Encoded(NamedTuple):
    """A code for each gallery entry and each probe of a protocol."""

    protocol: Protocol
    gallery: Any
    probes: Any


class Matches(NamedTuple):
    """The summary of all the scores, and their matrix unless it is too large to keep."""

    protocol: Protocol
    summary: Tally
    scores: NDArray[Any] | None


def evaluate(
    gallery: Any = None,
    probes: Any = None,
    systems: Any = DEFAULT_SYSTEMS,
    *,
    train: Any = None,
    detect: str | None = None,
    occlusion: bool = False,
    reference: Reference = REFERENCE_D_PRIME,
    strangers: bool = True,
) -> Report[Result]:
    """Match every probe against every gallery face with each system, and measure the errors.

    Args:
        gallery, probes: paths or Faces. One set alone is matched all against all, and with none
            the bundled sample is used.
        systems: a list of what `make_system` takes, or a dict that names each.
        train: a path or Faces. A copy of each unfitted system is fitted on it, or else on the
            gallery, never on the probes.
        detect: "yunet" or "haar", to find, align and crop each photograph's main face.
        occlusion: find the hidden parts of faces, for the systems that can leave them out.
        reference: the d′ to beat, a `(name, d′)` pair, or None.
        strangers: a system that learned from the gallery's people is fitted up to four more times
            with some held out, to measure how often strangers pass its thresholds. False saves
            that time.

    >>> gallery, probes = bitface.sample_faces()[:36].split(per_subject=1)
    >>> report = bitface.evaluate(gallery, probes, systems=["A", "B"], strangers=False)
    >>> report["B"].d_prime > report["A"].d_prime
    True
    """
    named_systems, reference = name_systems(systems), named_reference(reference)
    if gallery is None and probes is not None:
        raise InputError("There are probes but no gallery. Give the gallery first.")
    if gallery is None:
        gallery, probes = sample_split()
    gallery, probes, train = (load_labelled(faces, detect) for faces in (gallery, probes, train))
    setup = protocol_of(gallery, probes).describe()
    setup += training_setup(train, "the gallery" if probes is not None else "nothing")
    check_comparable(named_systems, gallery, probes)
    remarks = overlap_notes(gallery, probes, train)
    if occlusion:
        training = _training(gallery, probes, train)
        gallery, probes, train = with_occlusions(gallery, probes, train, train=training)

    training = _training(gallery, probes, train)

    def run(given: NamedSystem) -> Result:
        fitted = given.fitted_on(training, gallery)
        codes = encode(fitted, gallery, probes)
        matches = match(fitted, codes)
        result = measure(fitted, matches)
        if strangers and fitted.system.fitted:
            result = with_strangers(result, given.system, gallery, probes, training)
        return replace(result, setup=setup, remarks=remarks, stages=fitted.stages(gallery))

    return Report(map(run, named_systems), reference)


def encode(named: NamedSystem, gallery: Faces, probes: Faces | None) -> Encoded:
    """Enrol the gallery and encode the probes. No probes means all against all."""
    system = named.system
    if probes is not None:
        gallery_codes, enrolled = system.enrol(gallery)
        return Encoded(protocol_of(enrolled, probes), gallery_codes, system.encode(probes))
    if system.needs_fit and not system.fitted:
        raise InputError(
            f"{named.title} must be fitted, and in all against all every face is a probe. "
            "Give other faces as train= (--train), or use evaluate_splits (evaluate-splits)."
        )
    codes = system.encode(gallery)
    return Encoded(protocol_of(gallery, None), codes, codes)


def match(named: NamedSystem, codes: Encoded) -> Matches:
    """Score every probe against every gallery entry. A matrix too large to keep is never made."""
    protocol, gallery, probes = codes
    ids, same_set = (protocol.probe_ids, protocol.gallery_ids), protocol.same_set
    if len(probes) * len(gallery) > MAX_MATRIX_CELLS and named.system.matches_by_hamming:
        return Matches(protocol, tally(probes, gallery, *ids, same_set=same_set), None)
    scores = named.system.distances(probes, gallery)
    check_finite(scores, f"{named.title}'s scores", skip_diagonal=same_set)
    return Matches(protocol, summarise_matrix(scores, *ids, same_set=same_set), scores)


def measure(named: NamedSystem, matches: Matches) -> Result:
    """The result, which reads each metric from the summary when it is asked for."""
    protocol, summary, scores = matches
    sides = protocol.gallery.faces, protocol.probes.faces
    masked = any(faces is not None and faces.masks is not None for faces in sides)
    return Result(
        name=named.name,
        title=named.title,
        setup=protocol.describe(),
        system_notes=named.notes(masked=masked),
        method=named.system.method,
        summary=summary,
        protocol=protocol,
        scores=scores,
    )


def protocol_of(gallery: Faces, probes: Faces | None) -> Protocol:
    return Protocol.between(Side.of(gallery), None if probes is None else Side.of(probes))


def _training(gallery: Faces, probes: Faces | None, train: Faces | None) -> Faces | None:
    return gallery if train is None and probes is not None else train
