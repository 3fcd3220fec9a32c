"""Evaluates systems over repeated random splits of one set into gallery and probes."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from bitface.evaluation.face_sets import compare, measure
from bitface.evaluation.lineup import DEFAULT_SYSTEMS, Entrant, check_comparable, line_up
from bitface.evaluation.outcome import Figure, Outcome
from bitface.evaluation.overlap import overlap_notes
from bitface.evaluation.preparing import load, training_setup, with_occlusions
from bitface.evaluation.protocol import Side
from bitface.evaluation.report import REFERENCE_D_PRIME, Reference, Report, named_reference
from bitface.evaluation.result import Result
from bitface.faces import Faces, sample_faces
from bitface.faces.lazy import take
from bitface.progress import progress
from bitface.systems import System
from bitface.text import counted


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SplitsResult(Outcome):
    """A result for each split. Each of `figures` is their mean, with their deviation as spread."""

    runs: tuple[Result, ...]

    @property
    def d_prime(self) -> float:
        return float(np.mean([run.d_prime for run in self.runs]))

    @property
    def eer(self) -> float:
        return float(np.mean([run.eer for run in self.runs]))

    @property
    def rank1(self) -> float:
        return float(np.mean([run.rank1 or 0.0 for run in self.runs]))

    @property
    def accuracy(self) -> float:
        return self.rank1

    @cached_property
    def figures(self) -> dict[str, Figure]:
        return {
            key: _mean(figure, [run.figures[key].value for run in self.runs])
            for key, figure in self.shown.figures.items()
        }

    @property
    def shown(self) -> Result:
        return self.runs[0]

    @property
    def notes(self) -> tuple[str, ...]:
        return super().notes + self.shown.notes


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
) -> Report[SplitsResult]:
    """`evaluate` on each of `faces.splits(...)`. Every system meets the same splits."""
    entrants, reference = line_up(systems), named_reference(reference)
    faces, train = sample_faces() if faces is None else load(faces, detect), load(train, detect)
    check_comparable(entrants, faces)
    remarks = overlap_notes(faces, None, train)
    if occlusion:
        faces, train = with_occlusions(faces, train, train=train)
    options: dict[str, Any] = {"per_subject": per_subject, "fraction": fraction, "seed": seed}
    splits = list(faces.splits(repeats, **options))
    places = list(_named_by_row(faces).splits(repeats, **options))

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
    results = [
        SplitsResult(
            name=entrant.name,
            title=entrant.title,
            setup=setup,
            remarks=remarks,
            runs=_runs(entrant.fitted_on(train), faces, splits, places),
        )
        for entrant in entrants
    ]
    return Report(results, reference)


Splits = list[tuple[Faces, Faces]]


def _runs(entrant: Entrant, faces: Faces, splits: Splits, places: Splits) -> tuple[Result, ...]:
    runs, codes = [], None
    with progress(f"Splits with {entrant.title}", len(splits)) as advance:
        for (gallery, probes), rows in zip(splits, places, strict=True):
            fitted = entrant.fitted_on(gallery)
            learned_now = fitted.system.fitted and not entrant.system.fitted
            if learned_now or type(fitted.system).enrol is not System.enrol:
                runs.append(measure(fitted, gallery, probes))
            else:  # The codes are the same in every split.
                codes = fitted.system.encode(faces) if codes is None else codes
                sides = (take(codes, np.array(side.names, np.intp)) for side in rows)
                runs.append(compare(fitted, gallery, probes, *sides))
            advance(1)
    return tuple(runs)


def _named_by_row(faces: Faces) -> Faces:
    names = map(str, range(len(faces)))
    return Faces(faces.images, faces.labels, names=names, label_rule=faces.label_rule)


def _mean(figure: Figure, values: list[float | None]) -> Figure:
    if None in values:
        return replace(figure, value=None, interval=None)
    numbers = np.array(values, float)
    varies = len(numbers) > 1 and np.isfinite(numbers).all()
    spread = float(numbers.std(ddof=1)) if varies else None
    return replace(figure, value=float(numbers.mean()), spread=spread, interval=None)
