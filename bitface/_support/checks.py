"""Checks of the arguments and settings that users give."""

import numbers
from collections.abc import Collection
from typing import Any

from bitface.errors import InputError


def check_whole(name: str, value: Any, lowest: int = 1, highest: int | None = None) -> None:
    """Refuse a setting that is not a whole number within its bounds."""
    whole = isinstance(value, (int, numbers.Integral)) and not isinstance(value, bool)
    if not whole or value < lowest or (highest is not None and value > highest):
        bounds = f"of {lowest} or more" if highest is None else f"from {lowest} to {highest:,}"
        raise InputError(f"{name} must be a whole number {bounds}, not {value!r}.")


def check_choice(name: str, value: Any, choices: Collection[Any]) -> None:
    """Refuse a setting that is not among its choices."""
    if value not in tuple(choices):
        raise InputError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")


def check_format(source: object, found: int, known: int) -> None:
    """Refuse a saved file whose format is newer than any that this release knows."""
    if found > known:
        raise InputError(
            f"{source} was saved in format {found} by a newer bitface, and this one reads up to "
            f"format {known}. Upgrade bitface."
        )


def check_share(name: str, value: Any) -> None:
    """Refuse a setting that is not above 0 and at most 1."""
    if not isinstance(value, numbers.Real) or not 0 < float(value) <= 1:
        raise InputError(f"{name} must be above 0 and at most 1, not {value!r}.")
