"""The error that bad input raises."""


class InputError(ValueError):
    """Input that bitface cannot use. The message names the cause and what to do next."""
