"""The evaluation commands."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from bitface._support.text import printable
from bitface.cli import options
from bitface.cli.arguments import check_output, faces_from, systems_from, typed
from bitface.errors import InputError

FACES = "A folder of images, or a ZIP, TAR or RAR archive."
SCORES = "A matrix as CSV or .npy, a row a probe. Or a list of scores, each beside 1 or 0."
DIRECTION = "Higher, or lower, is closer. By default lower, unless the heading says similarity."
SAME_SET = "Leave out the diagonal. By default, that of a symmetric matrix of one set."
CODES = "Saved Templates, or a .npy file of packed codes (uint8, uint64) or bits, a row each."


def evaluate(
    gallery: Annotated[Path | None, Argument(help=FACES)] = None,
    probes: Annotated[Path | None, Argument(help=FACES)] = None,
    system: options.Systems = None,
    train: options.Train = None,
    framing: options.Framing = None,
    occlusion: options.Occlusion = False,
    detect: options.Detect = None,
    size: options.Size = None,
    label: options.Label = None,
    reference: options.Reference = 3.5,
    strangers: options.Strangers = True,
    out: options.Out = None,
    json: options.Json = False,
    export: options.Export = None,
) -> None:
    """Match probes against a gallery, and compare systems (A and B by default).

    GALLERY alone is matched all against all. With neither, the bundled sample is used.
    """
    from bitface import evaluation

    check_output(out, export)
    if gallery is None and (size or label or detect):
        raise InputError("--size, --label and --detect are for your own faces. Give their folder.")
    systems = systems_from(system or ["A", "B"], framing)
    *sides, training = faces_from([gallery, probes, train], size, label, detect)
    report = evaluation.evaluate(
        sides[0],
        sides[1],
        systems,
        train=training,
        occlusion=occlusion,
        reference=reference,
        strangers=strangers,
    )
    _deliver(report, out, json, export)


def evaluate_splits(
    faces: Annotated[Path, Argument(help=FACES)],
    per_subject: Annotated[int | None, Option(help="Gallery images for each subject.")] = None,
    fraction: Annotated[float | None, Option(help="Or the gallery's share, as in 0.7.")] = None,
    repeats: Annotated[int, Option(help="How many splits.")] = 10,
    seed: options.Seed = 0,
    system: options.Systems = None,
    train: options.Train = None,
    framing: options.Framing = None,
    occlusion: options.Occlusion = False,
    detect: options.Detect = None,
    size: options.Size = None,
    label: options.Label = None,
    reference: options.Reference = 3.5,
    strangers: options.Strangers = True,
    out: options.Out = None,
    json: options.Json = False,
    export: options.Export = None,
) -> None:
    """Compare systems over repeated random splits of one set into gallery and probes."""
    from bitface import evaluation

    check_output(out, export)
    systems = systems_from(system or ["A", "B"], framing)
    everyone, training = faces_from([faces, train], size, label, detect)
    report = evaluation.evaluate_splits(
        everyone,
        systems,
        per_subject=per_subject,
        fraction=fraction,
        repeats=repeats,
        seed=seed,
        train=training,
        occlusion=occlusion,
        reference=reference,
        strangers=strangers,
    )
    _deliver(report, out, json, export)


def evaluate_pairs(
    faces: Annotated[Path, Argument(help=FACES)],
    pairs: Annotated[
        Path, Argument(help="A pair list, as LFW's pairs.txt.", exists=True, dir_okay=False)
    ],
    seed: options.Seed = 0,
    system: options.Systems = None,
    train: options.Train = None,
    framing: options.Framing = None,
    occlusion: options.Occlusion = False,
    detect: options.Detect = None,
    size: options.Size = None,
    label: options.Label = None,
    out: options.Out = None,
    json: options.Json = False,
    export: options.Export = None,
) -> None:
    """Measure accuracy on a list of pairs (with B by default)."""
    from bitface import evaluation

    check_output(out, export)
    systems = systems_from(system or ["B"], framing)
    everyone, training = faces_from([faces, train], size, label, detect)
    results = [
        evaluation.evaluate_pairs(
            everyone, pairs, {name: one}, train=training, occlusion=occlusion, seed=seed
        )
        for name, one in systems.items()
    ]
    _deliver(results, out, json, export)


def evaluate_scores(
    scores: Annotated[Path | None, Argument(help=SCORES)] = None,
    probe_labels: options.Labels = None,
    gallery_labels: options.Labels = None,
    genuine: Annotated[Path | None, Option(help="Or a file of genuine scores...")] = None,
    impostor: Annotated[Path | None, Option(help="...and one of impostor scores.")] = None,
    column: Annotated[
        str | None, Option(help="The scores' column in a list: its heading, or its number from 1.")
    ] = None,
    similarity: Annotated[bool | None, Option("--similarity/--distance", help=DIRECTION)] = None,
    same_set: Annotated[bool | None, Option(help=SAME_SET)] = None,
    out: options.Out = None,
    json: options.Json = False,
    export: options.Export = None,
) -> None:
    """Measure any matcher from its scores."""
    from bitface import evaluation

    check_output(out, export)
    result = evaluation.evaluate_scores(
        scores,
        probe_labels,
        gallery_labels,
        genuine=genuine,
        impostor=impostor,
        column=column and typed(column),
        similarity=similarity,
        same_set=same_set,
    )
    _deliver([result], out, json, export)


def evaluate_templates(
    gallery: Annotated[Path, Argument(help=CODES)],
    probes: Annotated[Path | None, Argument(help=CODES)] = None,
    gallery_labels: options.Labels = None,
    probe_labels: options.Labels = None,
    out: options.Out = None,
    json: options.Json = False,
    export: options.Export = None,
) -> None:
    """Measure Hamming matching of binary codes, however many. GALLERY alone is all against all."""
    from bitface import evaluation

    check_output(out, export)
    sets = [gallery] if probes is None else [gallery, probes]
    result = evaluation.evaluate_templates(
        *sets, gallery_labels=gallery_labels, probe_labels=probe_labels
    )
    _deliver([result], out, json, export)


def _deliver(results: Any, out: Path | None, json: bool, export: options.Tool | None) -> None:
    from bitface.evaluation import Report

    report = results if isinstance(results, Report) else Report(results, reference=None)
    try:
        print(report.to_json() if json else report, flush=True)
    finally:  # A reader who stops early, as `head` does, still gets the files.
        if out is not None:
            page = report.save(out)
            if export is not None:
                report.export(out, export.value)
            print(f"Saved {printable(page)}", file=sys.stderr)
