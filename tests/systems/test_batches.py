import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from bitface import SystemA


def blas_threads():
    pools = [pool for pool in threadpool_info() if pool["user_api"] == "blas"]
    if not pools:
        pytest.skip("this BLAS has no thread setting")
    return min(pool["num_threads"] for pool in pools)


@pytest.mark.parametrize("parallel", [False, True])
def test_batches_keep_their_order_and_parallel_ones_keep_blas_to_one_thread(noise, parallel):
    seen = set()

    class Watched(SystemA):
        batch_size = 7
        parallel_batches = parallel

        def _encode_batch(self, faces):
            seen.add(blas_threads())
            return super()._encode_batch(faces)

    faces = noise(40)
    with threadpool_limits(2, "blas"):
        before = blas_threads()
        codes = Watched().encode(faces)
        assert seen == {1 if parallel else before}
        assert blas_threads() == before
    assert np.array_equal(codes.unpack(), faces.images.reshape(40, -1) > 128)
