"""Evaluates binary codes that any encoder made, without a score matrix."""

from typing import TYPE_CHECKING, Any

import numpy as np

from bitface._support.paths import PathLike, is_path, user_path
from bitface._support.text import counted
from bitface.errors import InputError
from bitface.evaluation.protocol import LabelsLike, Protocol, Side, source_of
from bitface.evaluation.readers.numbers import read_array
from bitface.evaluation.result import Result
from bitface.matching import Shifted, tally
from bitface.matching.codes import ONE_SET, OneSet, ProbesLike, checked_codes
from bitface.matching.gpu.arguments import on_host
from bitface.templates import Templates
from bitface.templates import file as template_file

if TYPE_CHECKING:
    from distributed import Client


def evaluate_templates(
    gallery: ProbesLike | PathLike,
    probes: ProbesLike | PathLike | OneSet = ONE_SET,
    *,
    gallery_labels: LabelsLike,
    probe_labels: LabelsLike | None = None,
    name: str = "templates",
    min_overlap: int | None = None,
    threads: int | None = None,
    client: "Client | None" = None,
) -> Result:
    """Measure Hamming matching of every probe against the gallery, without ever holding a matrix.

    Args:
        gallery: Templates, an `(n_gallery, n_bytes)` array of packed bits, or the path of a saved
            file of either. If there are no probes, it may also be the result of `shifted`.
        probes: the codes to recognise, in the same forms or `shifted`. Leave it out to match the
            gallery all against all.
        gallery_labels: `n_gallery` labels, or the path of a file that lists them.
        probe_labels: a label for each probe, or the path of a file that lists them.
        name: the result's name in a report.
        min_overlap: for templates with masks, the fewest bits that must be visible in both
            templates of a pair. A pair with fewer scores 1.0. None means a quarter of the bits, and
            for short codes 64 bits or half of them, whichever is fewer.
        threads: how many threads to use. None uses every core that is available.
        client: a Dask client, to share the work among its workers.

    Returns:
        The metrics. Its `scores` is None, since no matrix is made.

    Raises:
        InputError: if the codes differ in width, the labels do not fit them, or there is no genuine
            pair or no impostor pair.

    >>> codes = np.uint8([[0b00000000], [0b00000001], [0b11111111], [0b11111100]])
    >>> bitface.evaluate_templates(codes, gallery_labels=["ann", "ann", "bob", "bob"]).rank1
    1.0
    """
    if (probes is ONE_SET) != (probe_labels is None):
        raise InputError("Give probes and probe_labels= (--probe-labels) together, or neither.")
    known, gallery_side = _coded_side(gallery, gallery_labels, "gallery_labels")
    tested, probe_side = known, None
    if probes is not ONE_SET:
        tested, probe_side = _coded_side(probes, probe_labels, "probe_labels")
    protocol = Protocol.between(gallery_side, probe_side)
    summary = tally(
        tested,
        known,
        protocol.probe_ids,
        protocol.gallery_ids,
        same_set=protocol.same_set,
        min_overlap=min_overlap,
        threads=threads,
        client=client,
    )
    copies = int(np.count_nonzero(summary.best_mate == 0))
    note = f"The gallery holds a mate at distance 0 for {counted(copies, 'probe')}."
    remarks = (f"{note} If it is the same image, the metrics are too good.",) if copies else ()
    setup = protocol.describe()
    return Result(name=name, setup=setup, remarks=remarks, summary=summary, protocol=protocol)


def _coded_side(codes: Any, labels: Any, argument: str) -> tuple[Any, Side]:
    source = source_of(codes)
    if is_path(codes):
        path = user_path(codes)
        codes = Templates.load(path) if template_file.is_one(path) else read_array(path)
    if hasattr(codes, "images"):  # Importing Faces would load the image libraries.
        raise InputError("These are faces, not templates. Give system.encode(faces), or evaluate.")
    count = len(
        codes if isinstance(codes, Shifted | Templates) else checked_codes(on_host(codes))[0].rows
    )
    return codes, Side.from_labels(labels, argument, count, source, "template")
