"""How every benchmark takes a time, and measures working memory."""

import math
import time
import tracemalloc

ROUNDS = 3
ROUND_SECONDS = 0.15
SLOW_SECONDS = 2
# BLAS and OpenMP threads spin for this long after a call, on the cores that the next one needs.
SPIN_SECONDS = 0.1


def timed(job):
    """The seconds that one call takes, and its result."""
    start = time.perf_counter()
    result = job()
    return time.perf_counter() - start, result


def best_time(job, seconds=ROUND_SECONDS):
    """The least time of as many calls as fit in `seconds`, and at least one."""
    time.sleep(SPIN_SECONDS)
    best, spent = math.inf, 0
    while spent < seconds:
        took = timed(job)[0]
        best, spent = min(best, took), spent + took
    return best


def race(jobs, rounds=ROUNDS, measure=best_time):
    """The best time of each named job. They take turns, so that a drifting machine slows all.

    The first round may be spent compiling, so a slow job is dropped only after the second.
    """
    best = dict.fromkeys(jobs, math.inf)
    for done in range(rounds):
        for name, job in jobs.items():
            if done < 2 or best[name] < SLOW_SECONDS:
                best[name] = min(best[name], measure(job))
    return best


def working_memory(job):
    """The most bytes that a call holds beyond its result."""
    tracemalloc.start()
    _result = job()  # Still held, so that it counts as kept.
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak - kept
