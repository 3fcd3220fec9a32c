"""The race that sets a function beside what a user would otherwise run."""

import time

import pytest

SECONDS_EACH, SECONDS_AT_MOST = 0.2, 2
# BLAS threads spin for this long after a product, on the cores that the other side needs.
SPIN_SECONDS = 0.1


def best_time(job):
    """The best of three runs or more, or of fewer if each takes seconds."""
    time.sleep(SPIN_SECONDS)
    times, began = [], time.perf_counter()
    while time.perf_counter() - began < (SECONDS_EACH if len(times) > 2 else SECONDS_AT_MOST):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


@pytest.fixture
def race(request):
    """Fails if the peer's best time is under `target` times ours. `-s` shows both."""

    def run(ours, peer, target):
        seconds, peer_seconds = best_time(ours), best_time(peer)
        times = f"{1e3 * seconds:,.3f} ms | {1e3 * peer_seconds:,.3f} ms"
        print(f"\n| {request.node.name} | {times} | {peer_seconds / seconds:.1f}× |")
        assert peer_seconds / seconds >= target

    return run
