"""Refuses a result that cannot fit in memory, before any is taken."""

from bitface.errors import InputError

ALWAYS_FITS = 1 << 28


def check_fits(n_bytes: int, what: str, advice: str) -> None:
    """Systems that overcommit would grant the memory, and kill the process as it filled it."""
    if n_bytes <= ALWAYS_FITS:
        return
    import psutil

    available = psutil.virtual_memory().available
    if n_bytes > available:
        raise InputError(
            f"{what} needs {n_bytes / 1e9:,.1f} GB, and {available / 1e9:,.1f} GB is free. {advice}"
        )
