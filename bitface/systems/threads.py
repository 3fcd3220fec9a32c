"""Chooses how many BLAS threads a factorisation gets."""

from contextlib import AbstractContextManager

from bitface.blas import allowed_blas_threads, one_blas_thread

SMALL_SIDE = 400


def factorising(side: int) -> AbstractContextManager[None]:
    """One for a small matrix: threads gain it little, and on a busy machine they stall it."""
    return one_blas_thread() if side <= SMALL_SIDE else allowed_blas_threads()
