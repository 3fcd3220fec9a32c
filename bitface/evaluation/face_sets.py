"""Evaluates systems on a gallery and probes: load, fit, encode, match, measure."""

from dataclasses import replace
from typing import Any

from bitface.errors import InputError
from bitface.evaluation.checks import check_finite
from bitface.evaluation.lineup import DEFAULT_SYSTEMS, Entrant, check_comparable, line_up
from bitface.evaluation.overlap import overlap_notes
from bitface.evaluation.preparing import load, training_setup, with_occlusions
from bitface.evaluation.protocol import Protocol, Side
from bitface.evaluation.report import REFERENCE_D_PRIME, Reference, Report, named_reference
from bitface.evaluation.result import Result
from bitface.faces import Faces, sample_split
from bitface.matching import tally
from bitface.metrics import summarise_matrix
from bitface.systems import System

MAX_MATRIX_CELLS = 2**27  # 512 MB of scores.


def evaluate(
    gallery: Any = None,
    probes: Any = None,
    systems: Any = DEFAULT_SYSTEMS,
    *,
    train: Any = None,
    detect: str | None = None,
    occlusion: bool = False,
    reference: Reference = REFERENCE_D_PRIME,
) -> Report[Result]:
    """Match every probe against every gallery face with each system, and measure the errors.

    `gallery`, `probes` and `train` are paths or Faces. One set alone is matched all against all,
    and with none the bundled sample is used. `systems` is a list, or a dict that names each. A
    copy of each unfitted system is fitted on `train`, or else on the gallery, never on the probes.
    """
    entrants, reference = line_up(systems), named_reference(reference)
    if gallery is None and probes is not None:
        raise InputError("There are probes but no gallery. Give the gallery first.")
    if gallery is None:
        gallery, probes = sample_split()
    gallery, probes, train = (load(faces, detect) for faces in (gallery, probes, train))
    setup = _protocol(gallery, probes).describe()
    setup += training_setup(train, "the gallery" if probes is not None else "nothing")
    check_comparable(entrants, gallery, probes)
    remarks = overlap_notes(gallery, probes, train)

    if occlusion:
        training = _training(gallery, probes, train)
        gallery, probes, train = with_occlusions(gallery, probes, train, train=training)
    training = _training(gallery, probes, train)
    results = [measure(entrant.fitted_on(training), gallery, probes) for entrant in entrants]
    return Report([replace(one, setup=setup, remarks=remarks) for one in results], reference)


def measure(entrant: Entrant, gallery: Faces, probes: Faces | None) -> Result:
    """Encode, match and summarise with one system. No probes means all against all."""
    system = entrant.system
    if probes is None:
        _require_no_fitting(entrant)
        codes = system.encode(gallery)
        return compare(entrant, gallery, None, codes, codes)
    gallery_codes, enrolled = system.enrol(gallery)
    return compare(entrant, enrolled, probes, gallery_codes, system.encode(probes))


def compare(
    entrant: Entrant, gallery: Faces, probes: Faces | None, gallery_codes: Any, probe_codes: Any
) -> Result:
    """Match the faces' codes and summarise the scores. A matrix too large to keep is never made."""
    system, protocol = entrant.system, _protocol(gallery, probes)
    ids = protocol.probe_ids, protocol.gallery_ids
    if len(probe_codes) * len(gallery_codes) > MAX_MATRIX_CELLS and _is_plain_hamming(system):
        scores = None
        summary = tally(probe_codes, gallery_codes, *ids, same_set=protocol.same_set)
    else:
        scores = system.distances(probe_codes, gallery_codes)
        check_finite(scores, f"{entrant.title}'s scores", skip_diagonal=protocol.same_set)
        summary = summarise_matrix(scores, *ids, same_set=protocol.same_set)

    masked = any(faces is not None and faces.masks is not None for faces in (gallery, probes))
    return Result(
        name=entrant.name,
        title=entrant.title,
        setup=protocol.describe(),
        system_notes=entrant.notes(masked=masked),
        summary=summary,
        protocol=protocol,
        scores=scores,
    )


def _training(gallery: Faces, probes: Faces | None, train: Faces | None) -> Faces | None:
    return gallery if train is None and probes is not None else train


def _protocol(gallery: Faces, probes: Faces | None) -> Protocol:
    return Protocol.between(Side.of(gallery), None if probes is None else Side.of(probes))


def _require_no_fitting(entrant: Entrant) -> None:
    if entrant.system.needs_fit and not entrant.system.fitted:
        raise InputError(
            f"{entrant.title} must be fitted, and in all against all every face is a probe. "
            "Give other faces as train= (--train), or use evaluate_splits (evaluate-splits)."
        )


def _is_plain_hamming(system: System) -> bool:
    return system.binary and type(system).distances is System.distances
