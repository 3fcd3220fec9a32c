from threadpoolctl import threadpool_limits

from bitface.matching.blas import _limit, one_blas_thread


def threads():
    return {library["num_threads"] for library in _limit().libraries.info()}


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
