"""What was compared with what: the two sides of an evaluation, and which pairs are genuine."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from bitface._support.labels import number_labels, plain_labels
from bitface._support.paths import PathLike, is_path, user_path
from bitface._support.text import counted, some
from bitface.errors import InputError
from bitface.evaluation.readers.labels import read_labels

if TYPE_CHECKING:
    from bitface.faces import Faces

LabelsLike = Iterable[Hashable] | PathLike

_SAY_HOW = "say how to read file names with label= (--label)"


@dataclass(frozen=True, eq=False)
class Side:
    """The gallery or the probes. `label_rule` says how the labels were read from file names."""

    labels: Sequence[Any] = field(repr=False)
    source: str
    noun: str
    label_rule: str | None = None
    faces: "Faces | None" = None

    @classmethod
    def of(cls, faces: "Faces") -> Self:
        return cls(faces.labels, faces.source, "image", faces.label_rule, faces)

    @classmethod
    def from_labels(
        cls, labels: Any, argument: str, count: int, source: str, noun: str, in_file: Any = None
    ) -> Self:
        """From the user's list or file, or else the labels that came `in_file` with the scores."""
        rule, option = None, f"{argument}= (--{argument.replace('_', '-')})"
        if is_path(labels):
            argument, rule = str(labels), f"from {labels}"
            labels = read_labels(user_path(labels), count)
        elif labels is None and in_file is not None:
            labels, rule = in_file, "from the same file"
        if not isinstance(labels, Iterable):
            raise InputError(f"Give {option}, with a label for each {noun}.")
        if isinstance(labels, Set | Mapping):
            raise InputError(f"Give {argument} as a list, in the order of the {noun}s.")
        labels = plain_labels(labels)
        if len(labels) != count:
            raise InputError(
                f"{argument} has {counted(len(labels), 'label')} for {counted(count, noun)}. Give "
                "one for each, and check that the probes' and the gallery's are not swapped. In a "
                "file, only a heading such as 'label' may stand above them."
            )
        if any(label is None or label.__hash__ is None or label != label for label in labels):
            raise InputError(f"Each of {argument} must be a string or a number, not NaN or None.")
        return cls(labels, source, noun, rule)

    @property
    def names(self) -> Sequence[Any]:
        return range(len(self.labels)) if self.faces is None else self.faces.names

    @property
    def failures(self) -> Sequence[str]:
        """The images in which no face was found."""
        return () if self.faces is None else self.faces.failures

    def describe(self, ids: NDArray[np.int64] | None = None) -> str:
        """`ids` are the labels' numbers, if the caller has them already."""
        if ids is None:
            ids = number_labels(self.labels, loosely=self.label_rule is not None)[0]
        n_subjects = int(np.count_nonzero(np.bincount(ids)))
        text = f"{counted(len(self.labels), self.noun)} of {counted(n_subjects, 'subject')}"
        text += f"; labels: {self.label_rule or 'as given'}"
        if self.faces is not None and self.faces.framing != "given":
            text += f"; faces found by {self.faces.framing}"
        text += f"; no face in {len(self.failures):,} more" if self.failures else ""
        return f"{self.source} ({text})"


@dataclass(frozen=True, eq=False)
class Protocol:
    """Every probe against every gallery entry. Equal ids are the same `identities[id]`."""

    gallery: Side
    probes: Side
    gallery_ids: NDArray[np.int64] = field(repr=False)
    probe_ids: NDArray[np.int64] = field(repr=False)
    identities: Sequence[Any] = field(repr=False)
    same_set: bool

    def __post_init__(self) -> None:
        """Refuse sides that do not give both genuine and impostor pairs."""
        for role, side in ("gallery", self.gallery), ("probe set", self.probes):
            if not len(side.labels):
                raise InputError(f"The {role} is empty. An evaluation needs both sides.")
        if self.same_set and len(self.identities) == len(self.gallery_ids):
            raise InputError(
                f"No label occurs twice in {self.gallery.source} ({_examples(self.gallery)}), so "
                "all against all has no genuine pair. Give a probe set as well."
            )
        if not np.isin(self.probe_ids, self.gallery_ids).any():
            raise InputError(
                "The gallery and the probes share no label, so no pair is genuine. The gallery has "
                f"{_examples(self.gallery)} and the probes have {_examples(self.probes)}: give "
                f"each person the same label on both sides, or {_SAY_HOW}."
            )
        if len(self.identities) == 1:
            raise InputError(
                f"Every label is {_examples(self.gallery)}, so there is no impostor pair. Add "
                f"other people, or {_SAY_HOW}."
            )

    @classmethod
    def between(cls, gallery: Side, probes: Side | None) -> Self:
        """With no probes, each gallery entry against all the others."""
        same_set, probes = probes is None, probes or gallery
        loosely = gallery.label_rule is not None or probes.label_rule is not None
        sides = [gallery] if same_set else [gallery, probes]
        ids = number_labels(*(side.labels for side in sides), loosely=loosely)
        return cls(gallery, probes, ids[0], ids[-2], ids[-1], same_set)

    @classmethod
    def of(cls, gallery: "Faces", probes: "Faces | None") -> Self:
        return cls.between(Side.of(gallery), None if probes is None else Side.of(probes))

    @cached_property
    def n_enrolled(self) -> int:
        return len(np.unique(self.gallery_ids))

    def describe(self) -> tuple[tuple[str, str], ...]:
        """Headings with their text, for the top of a report."""
        gallery = self.gallery.describe(self.gallery_ids)
        if self.same_set:
            return ("Set", gallery), ("Protocol", "all against all, each pair from both sides")
        return ("Gallery", gallery), ("Probes", self.probes.describe(self.probe_ids))


def source_of(value: Any) -> str:
    """What the report calls scores or codes that came as a path or as an array."""
    return str(value) if is_path(value) else "an array"


def _examples(side: Side) -> str:
    return some(map(repr, dict.fromkeys(side.labels)))
