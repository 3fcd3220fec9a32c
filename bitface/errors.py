"""The errors that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Input that bitface cannot use. The message names the cause and what to do next.

    It is a `ValueError`.

    >>> try:
    ...     bitface.pack([0, 7])
    ... except bitface.InputError as error:
    ...     print(error)
    bits must be bool, 0/1 or 0/255, but holds 7. Threshold first, ...
    """


class NoFaceError(InputError):
    """A photograph with no usable face. The message says why.

    It is an `InputError`.

    >>> gallery = bitface.Gallery.create("door.bitface", "B", detect="yunet")
    >>> try:
    ...     gallery.add(np.zeros((100, 100), np.uint8), "ann")
    ... except bitface.NoFaceError:
    ...     print("Take another photograph.")
    Take another photograph.
    """


@contextmanager
def refusing(
    caught: type[Exception] | tuple[type[Exception], ...],
    problem: str,
    advice: str,
    raised: type[InputError] = InputError,
) -> Iterator[None]:
    """Report another library's error as bad input: "problem (its cause). advice"."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except caught as error:
        # These two attributes hold the cause in words, without error numbers.
        cause = getattr(error, "strerror", None) or getattr(error, "msg", error)
        raise raised(f"{problem} ({str(cause).strip()}). {advice}") from error
