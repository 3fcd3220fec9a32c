from threadpoolctl import threadpool_limits

from bitface._runtime import blas
from bitface._runtime.blas import _limit, allowed_blas_threads, one_blas_thread


def threads():
    return {library.num_threads for library in _limit.libraries}


def test_the_limit_lasts_until_the_last_of_overlapping_callers_leaves():
    with threadpool_limits(2, "blas"):
        before = threads()
        first, second = one_blas_thread(), one_blas_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert threads() <= {1}  # Empty where BLAS has no threads to set, as with Accelerate.
        second.__exit__(None, None, None)
        assert threads() == before


def test_blas_keeps_to_the_default_thread_count(monkeypatch):
    monkeypatch.setenv("BITFACE_THREADS", "1")
    monkeypatch.setattr(blas, "MACHINE_CORES", 64)
    with threadpool_limits(2, "blas"):
        before = threads()
        with allowed_blas_threads():
            assert threads() <= {1}
        assert threads() == before
