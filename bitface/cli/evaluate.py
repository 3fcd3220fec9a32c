"""The evaluation commands."""

import inspect
import re
import sys
import warnings
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import partial, wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import bitface
from bitface._support.text import printable
from bitface.cli import options
from bitface.cli.arguments import check_folder, systems_from, typed
from bitface.errors import InputError

FACES = "A folder of images, or a ZIP, TAR or RAR archive."
PAIRS = "A list of pairs, such as LFW's pairs.txt."
SCORES = "A matrix as CSV or .npy, with a row for each probe. Or a list of scores beside 1 or 0."
COLUMN = "The column of scores in a list: its heading, or its number from 1."
DIRECTION = "Whether higher or lower is closer. By default lower, unless headed similarity."
SAME_SET = "Leave out the diagonal. By default it is left out of a symmetric matrix of one set."
CODES = "Saved Templates, or a .npy file with a row of packed codes or of bits for each template."


@dataclass
class _Inputs:
    """The options of the commands that run systems on faces."""

    system: options.Systems = None
    train: options.Train = None
    framing: options.Framing = None
    occlusion: options.Occlusion = False
    detect: options.Detect = None
    size: options.Size = None
    label: options.Label = None

    def load(self, *paths: Path | None, default: str = "AB") -> tuple[list[Any], Any, Any]:
        """The faces at `paths`, the systems, and the keyword arguments for fitting them."""
        systems = systems_from(self.system or list(default), self.framing)
        size, label = None, self.label and typed(self.label)
        if self.size is not None:
            if not (sides := re.fullmatch(r"([0-9]+)[xX×]([0-9]+)", self.size)):
                raise InputError(f"Write --size as width x height, as in 50x50, not {self.size!r}.")
            size = int(sides[1]), int(sides[2])
        load = partial(bitface.load_faces, size=size, label=label, detect=self.detect)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*[Nn]o face")  # The report names them.
            *faces, train = [path and load(path) for path in (*paths, self.train)]
        return faces, systems, {"train": train, "occlusion": self.occlusion}


@dataclass
class _Output:
    """The options that say how to print and save the report."""

    full: Annotated[bool, Option("--full", help="Print every metric.")] = False
    json: options.Json = False
    out: options.Out = None
    export: options.Export = None

    def __post_init__(self) -> None:
        """Refuse, before the work, output that could not be written after it."""
        if self.out is not None:
            check_folder(self.out, "--out")
        elif self.export is not None:
            raise InputError("--export needs --out DIR, the folder to write in.")

    def deliver(self, results: Any, reference: float | None = None) -> None:
        report = bitface.Report(results, reference)
        try:
            print(report.to_json() if self.json else report.to_text(full=self.full), flush=True)
        finally:  # The files are saved even if the reader stops early, as `head` does.
            if self.out is not None:
                page = report.save(self.out)
                if self.export is not None:
                    report.export(self.out, self.export.value)
                print(f"Saved {printable(page)}", file=sys.stderr)


def _with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of each dataclass argument as options, and build it from them."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {n: p.annotation for n, p in own.items() if is_dataclass(p.annotation)}

    @wraps(command)
    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field.name: given.pop(field.name) for field in fields(group)})
        command(**given)

    shown = [one for name, one in own.items() if name not in groups]
    shown += [p for group in groups.values() for p in inspect.signature(group).parameters.values()]
    run.__signature__ = inspect.Signature(shown)  # type: ignore[attr-defined]
    return run


@_with_shared_options
def evaluate(
    inputs: _Inputs,
    output: _Output,
    gallery: Annotated[Path | None, Argument(help=FACES)] = None,
    probes: Annotated[Path | None, Argument(help=FACES)] = None,
    reference: options.Reference = 3.5,
    strangers: options.Strangers = True,
) -> None:
    """Match probes against a gallery, and compare systems (A and B by default).

    GALLERY alone is matched all against all. With neither, the bundled sample is used.
    """
    if gallery is None and (inputs.size or inputs.label or inputs.detect):
        raise InputError("--size, --label and --detect are for your own faces. Give their folder.")
    (known, tested), systems, fitting = inputs.load(gallery, probes)
    fitting |= {"reference": reference, "strangers": strangers}
    output.deliver(bitface.evaluate(known, tested, systems, **fitting), reference)


@_with_shared_options
def evaluate_splits(
    inputs: _Inputs,
    output: _Output,
    faces: Annotated[Path, Argument(help=FACES)],
    per_subject: Annotated[int | None, Option(help="Gallery images for each subject.")] = None,
    fraction: Annotated[float | None, Option(help="Or the gallery's share, as in 0.7.")] = None,
    repeats: Annotated[int, Option(help="How many splits.")] = 10,
    seed: options.Seed = 0,
    reference: options.Reference = 3.5,
    strangers: options.Strangers = True,
) -> None:
    """Compare systems over repeated random splits of one set into gallery and probes."""
    (everyone,), systems, fitting = inputs.load(faces)
    fitting |= {"reference": reference, "strangers": strangers}
    splits = {"per_subject": per_subject, "fraction": fraction, "repeats": repeats, "seed": seed}
    output.deliver(bitface.evaluate_splits(everyone, systems, **splits | fitting), reference)


@_with_shared_options
def evaluate_pairs(
    inputs: _Inputs,
    output: _Output,
    faces: Annotated[Path, Argument(help=FACES)],
    pairs: Annotated[Path, Argument(help=PAIRS, exists=True, dir_okay=False)],
    seed: options.Seed = 0,
) -> None:
    """Measure accuracy on a list of pairs (with B by default)."""
    (everyone,), systems, fitting = inputs.load(faces, default="B")
    each = ({name: system} for name, system in systems.items())
    output.deliver(bitface.evaluate_pairs(everyone, pairs, s, seed=seed, **fitting) for s in each)


@_with_shared_options
def evaluate_scores(
    output: _Output,
    scores: Annotated[Path | None, Argument(help=SCORES)] = None,
    probe_labels: options.Labels = None,
    gallery_labels: options.Labels = None,
    genuine: Annotated[Path | None, Option(help="Or a file of genuine scores...")] = None,
    impostor: Annotated[Path | None, Option(help="...and one of impostor scores.")] = None,
    column: Annotated[str | None, Option(help=COLUMN)] = None,
    similarity: Annotated[bool | None, Option("--similarity/--distance", help=DIRECTION)] = None,
    same_set: Annotated[bool | None, Option(help=SAME_SET)] = None,
) -> None:
    """Measure any matcher from its scores."""
    result = bitface.evaluate_scores(
        scores,
        probe_labels,
        gallery_labels,
        genuine=genuine,
        impostor=impostor,
        column=column and typed(column),
        similarity=similarity,
        same_set=same_set,
    )
    output.deliver(result)


@_with_shared_options
def evaluate_templates(
    output: _Output,
    gallery: Annotated[Path, Argument(help=CODES)],
    probes: Annotated[Path | None, Argument(help=CODES)] = None,
    gallery_labels: options.Labels = None,
    probe_labels: options.Labels = None,
) -> None:
    """Measure Hamming matching of binary codes, however many. GALLERY alone is all against all."""
    sets: list[Any] = [gallery] if probes is None else [gallery, probes]
    labels: dict[str, Any] = {"gallery_labels": gallery_labels, "probe_labels": probe_labels}
    output.deliver(bitface.evaluate_templates(*sets, **labels))
