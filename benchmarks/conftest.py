"""The race that sets a function beside what a user would otherwise run."""

import math
import time

import pytest

SECONDS_EACH, SECONDS_AT_MOST = 0.2, 1
# BLAS threads spin for this long after a product, on the cores that the other side needs.
SPIN_SECONDS = 0.1
ROUNDS_AT_MOST = 3


def seconds_for(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def best_time(job):
    """The best of three runs or more, or of two if each takes seconds."""
    time.sleep(SPIN_SECONDS)
    times = [seconds_for(job)]
    began = time.perf_counter()  # The first run may have been spent compiling.
    while time.perf_counter() - began < (SECONDS_EACH if len(times) > 2 else SECONDS_AT_MOST):
        times.append(seconds_for(job))
    return min(times)


@pytest.fixture
def race(request):
    """Fails if the peer's best time is under `target` times ours. `-s` shows both."""

    def run(ours, peer, target):
        seconds = peer_seconds = math.inf
        for _ in range(ROUNDS_AT_MOST):  # One disturbed round must not fail a race.
            seconds = min(seconds, best_time(ours))
            peer_seconds = min(peer_seconds, best_time(peer))
            if peer_seconds / seconds >= target:
                break
        times = f"{1e3 * seconds:,.3f} ms | {1e3 * peer_seconds:,.3f} ms"
        print(f"\n| {request.node.name} | {times} | {peer_seconds / seconds:.1f}× |")
        assert peer_seconds / seconds >= target

    return run
