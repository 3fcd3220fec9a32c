"""Thresholds for a false match rate, from the distances between different people."""

import math
import numbers
import sqlite3
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from bitface._support.labels import number_labels
from bitface.errors import InputError
from bitface.gallery.batch import Batch
from bitface.gallery.storage import GalleryStorage, Snapshot, State
from bitface.matching import tally

if TYPE_CHECKING:
    from bitface.systems import System

MIN_PEOPLE = 10
MAX_TEMPLATES = 50_000  # Their 10⁹ pairs take seconds.

_PAIRS_TO_TRUST = 10  # The rarest rate that is fitted rests on this many pairs of people.
_NORMAL = NormalDist()


@dataclass(frozen=True)
class Calibration:
    """The low tail of impostor distances, as fractions of the bits.

    A share Φ(z) of them is at most `centre + spread·z − bend·z²`. Look-alikes make the tail
    heavier than a normal one, and `bend` carries that on to rates too rare to have been seen.

    `n_people` is the number of people whom it was measured on.

    >>> gallery = bitface.Gallery.create("staff.bitface", "A")
    >>> calibration = gallery.calibrate(bitface.sample_faces())
    >>> calibration == gallery.calibration, 0 < calibration.centre < 0.5
    (True, True)
    """

    centre: float
    spread: float
    bend: float
    n_people: int

    def fraction(self, rate: float, comparisons: int = 1) -> float:
        """The threshold at which any of `comparisons` false matches has the chance `rate`.

        >>> calibration = bitface.Gallery.create("staff", "A").calibrate(bitface.sample_faces())
        >>> calibration.fraction(0.01, comparisons=10) < calibration.fraction(0.01)
        True
        """
        return self._fitted(rate, comparisons) - self.caution(rate, comparisons)

    def caution(self, rate: float, comparisons: int = 1) -> float:
        """What `fraction` allows for other people to differ: the fewer these were, the more."""
        return (self.centre - self._fitted(rate, comparisons)) / math.sqrt(self.n_people)

    def quantile(self, share: float) -> float:
        """The distance that this share of impostors' comparisons come within."""
        z = _NORMAL.inv_cdf(share)
        return self.centre + self.spread * z - self.bend * min(z, 0.0) ** 2

    def _fitted(self, rate: float, comparisons: int) -> float:
        fmr = -math.expm1(math.log1p(-_checked_rate(rate)) / max(comparisons, 1))
        return self.quantile(min(max(fmr, 1e-300), 0.5))


DEFAULT_SYSTEM = "deep-7ae007c43483407c"

# By the system's fingerprint and the framing. Each was fitted to half of the people of LFW's first
# five folds, with no masks, by `python -m benchmarks.accuracy.strangers --fit`.
SHIPPED_CALIBRATIONS: dict[tuple[str | None, str | None], Calibration] = {
    (DEFAULT_SYSTEM, "yunet"): Calibration(0.49283, 0.02837, 0.00043, 1043),
    (DEFAULT_SYSTEM, "aligned"): Calibration(0.49000, 0.02868, 0.00028, 1043),
}


def calibrate(storage: GalleryStorage, batch: Batch, system: "System | None") -> Calibration:
    """Fit a calibration to people whom `system` has not seen, and keep it in the gallery."""
    if batch.labels is None:
        raise InputError("To calibrate, say whom each template shows, with labels=.")
    seen = system.has_seen(batch.labels) if system else np.zeros(len(batch.labels), np.bool_)
    if system and batch.faces is not None:
        seen |= system.has_seen_images(batch.faces)
    calibration = _fit(batch, seen)
    kind = "plain" if batch.templates.mask is None else "masked"

    def write(snapshot: Snapshot, connection: sqlite3.Connection) -> None:
        state = snapshot.state.taking(batch.templates, batch.framing)
        state.write(connection, calibrations=state.calibrations | {kind: asdict(calibration)})

    storage.write(write)
    return calibration


def stored_calibrations(state: State) -> tuple[Calibration | None, Calibration | None]:
    """A gallery's plain calibration, its own or else a shipped one, and its masked one."""
    own = {kind: Calibration(**fields) for kind, fields in state.calibrations.items()}
    shipped = SHIPPED_CALIBRATIONS.get((state.system, state.framing))
    return own.get("plain", shipped), own.get("masked")


def _checked_rate(rate: float) -> float:
    if not isinstance(rate, numbers.Real) or not 0 < rate <= 0.5:
        raise InputError(
            f"A false match rate is a fraction above 0 and up to 0.5, as 0.01 for 1%, not {rate!r}."
        )
    return float(rate)


def _fit(batch: Batch, seen: NDArray[np.bool_]) -> Calibration:
    """Fit to every pair of different people in a labelled batch, less anyone with a `seen` row."""
    assert batch.labels is not None
    people, _ = number_labels(map(str, batch.labels), loosely=batch.from_names)
    left_out = np.isin(people, people[seen])
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~left_out))[:MAX_TEMPLATES]
    n_people = len(np.unique(people[rows]))
    if n_people < MIN_PEOPLE:
        whom = " whom the system was not fitted on" if left_out.any() else ""
        raise InputError(
            f"A calibration needs at least {MIN_PEOPLE} people{whom}, and there are {n_people}. "
            "Give faces of more people, or pass threshold= to identify and verify."
        )
    templates = batch.templates[rows]
    summary = tally(templates, templates, people[rows], people[rows], same_set=True)
    fractions = summary.scores / (templates.n_bits if templates.mask is None else 1)
    # Pairs with too little in common score 1, which says nothing of the others.
    counts = np.cumsum(summary.impostor_counts * (fractions < 1))
    if not counts[-1]:
        raise InputError("These faces are too hidden to compare. Calibrate on others.")
    rarest = min(_PAIRS_TO_TRUST / math.comb(n_people, 2), 0.05)
    z = np.linspace(_NORMAL.inv_cdf(rarest), 0, 32)
    quantiles = fractions[np.searchsorted(counts, [counts[-1] * _NORMAL.cdf(at) for at in z])]
    if quantiles[0] == quantiles[-1]:
        raise InputError("These people's templates are all alike. Check the faces and the labels.")
    curvature, spread, centre = np.polyfit(z, quantiles, 2)
    if curvature > 0 or spread < 0:  # A tail is never taken to be lighter than a normal one.
        curvature, (spread, centre) = 0, np.polyfit(z, quantiles, 1)
    return Calibration(float(centre), float(spread), float(-curvature), n_people)
