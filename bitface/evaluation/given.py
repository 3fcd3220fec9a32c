"""Arrays and labels that a user gives as they are, or as the paths of files."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from bitface.errors import InputError
from bitface.evaluation.protocol import Side
from bitface.evaluation.reading.label_lists import read_labels
from bitface.labels import plain_labels
from bitface.paths import is_path, user_path
from bitface.text import counted


def labelled_side(
    labels: Any, argument: str, count: int, source: str, noun: str, in_file: Any = None
) -> Side:
    rule, option = None, f"{argument}= (--{argument.replace('_', '-')})"
    if is_path(labels):
        argument, rule = str(labels), f"from {labels}"
        labels = read_labels(user_path(labels), count)
    elif labels is None and in_file is not None:
        labels, rule = in_file, "from the same file"
    if not isinstance(labels, Iterable):
        raise InputError(f"Give {option}, with a label for each {noun}: they say who is genuine.")
    if isinstance(labels, Set | Mapping):
        raise InputError(f"Give {argument} as a list, in the order of the {noun}s.")
    labels = plain_labels(labels)
    if len(labels) != count:
        raise InputError(
            f"{argument} has {counted(len(labels), 'label')} for {counted(count, noun)}. Give one "
            "for each, and check that the probes' and the gallery's are not swapped. In a file, "
            "only a heading such as 'label' may stand above them."
        )
    if any(label is None or label.__hash__ is None or label != label for label in labels):
        raise InputError(f"Give one string or number as each of {argument}, and no NaN or None.")
    return Side(labels, source, noun, rule)


def source_of(value: Any) -> str:
    return str(value) if is_path(value) else "an array"
