"""The errors that bad input raises."""


class InputError(ValueError):
    """Input that bitface cannot use. The message names the cause and what to do next."""


class NoFaceError(InputError):
    """A photograph with no usable face. The message says why."""
