"""Evaluates binary codes that any encoder made, without a score matrix."""

from typing import Any

import numpy as np

from bitface._support.paths import is_path, user_path
from bitface._support.text import counted
from bitface.errors import InputError
from bitface.evaluation.measurement import title_for
from bitface.evaluation.protocol import Protocol, Side, source_of
from bitface.evaluation.readers.numbers import read_array
from bitface.evaluation.result import Result
from bitface.faces import Faces
from bitface.matching import Shifted, tally
from bitface.matching.codes import ONE_SET, checked_codes
from bitface.templates import Templates
from bitface.templates import file as template_file


def evaluate_templates(
    gallery: Any,
    probes: Any = ONE_SET,
    *,
    gallery_labels: Any,
    probe_labels: Any = None,
    name: str = "templates",
    min_overlap: int | None = None,
    threads: int | None = None,
    client: Any = None,
) -> Result:
    """Measure Hamming matching of every probe against the gallery, without ever holding a matrix.

    The codes are Templates, packed arrays, or files of either, and the probes may be `shifted`.
    With no probes, the gallery is matched all against all, and may be `shifted` itself. `client`
    is a Dask client that shares the work.

    `gallery_labels` and `probe_labels` say whom each row shows. `name` is the result's name in a
    report. `min_overlap` and `threads` are as for `fractional_hamming`.

    >>> codes = np.uint8([[0b00000000], [0b00000001], [0b11111111], [0b11111100]])
    >>> bitface.evaluate_templates(codes, gallery_labels=["ann", "ann", "bob", "bob"]).rank1
    1.0
    """
    if (probes is ONE_SET) != (probe_labels is None):
        raise InputError(
            "Give probes and probe_labels= (--probe-labels) together, or leave both out for all "
            "against all."
        )
    gallery, gallery_side = _coded_side(gallery, gallery_labels, "gallery_labels")
    probe_side = None
    if probes is not ONE_SET:
        probes, probe_side = _coded_side(probes, probe_labels, "probe_labels")
    protocol = Protocol.between(gallery_side, probe_side)
    summary = tally(
        gallery if probes is ONE_SET else probes,
        gallery,
        protocol.probe_ids,
        protocol.gallery_ids,
        same_set=protocol.same_set,
        min_overlap=min_overlap,
        threads=threads,
        client=client,
    )
    remarks = []
    if copies := int(np.count_nonzero(summary.best_mate == 0)):
        remarks.append(
            f"The gallery holds a mate at distance 0 for {counted(copies, 'probe')}. If it is the "
            "same image, that inflates every figure."
        )
    return Result(
        name=name,
        title=title_for(name),
        setup=protocol.describe(),
        remarks=tuple(remarks),
        summary=summary,
        protocol=protocol,
    )


def _coded_side(codes: Any, labels: Any, argument: str) -> tuple[Any, Side]:
    source = source_of(codes)
    if is_path(codes):
        path = user_path(codes)
        codes = Templates.load(path) if template_file.is_one(path) else read_array(path)
    if isinstance(codes, Faces):
        raise InputError("These are faces, not templates. Give system.encode(faces), or evaluate.")
    count = len(codes if isinstance(codes, Shifted) else checked_codes(codes)[0].rows)
    return codes, Side.from_labels(labels, argument, count, source, "template")
