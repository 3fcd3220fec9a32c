"""Searches a gallery on two local worker processes, and kills them while they search.

python -m benchmarks.speed.cluster [--size N] [--kills N]
"""

import argparse
import functools
import itertools
import logging
import os
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from distributed import Client, LocalCluster

from benchmarks.speed.gallery import N_BITS, best_of, codes, seconds, typical_and_worst
from benchmarks.tables import header, row
from bitface import Gallery
from bitface.matching import cluster

SHARDS = 240
RADIUS = 200  # A few of ten million random codes lie this near.


@contextmanager
def local_client(n_workers, folder):
    """Worker processes that listen on the loopback address alone."""
    settings = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        # With no dashboard the scheduler still serves HTTP, and would claim port 8787 for it.
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False},
        "threads_per_worker": 1,
        "memory_limit": 0,
        "local_directory": str(folder),
        "silence_logs": logging.CRITICAL,
    }
    with LocalCluster(n_workers=n_workers, **settings) as workers, Client(workers) as client:
        yield client


def rates(gallery, client):
    one, batch = codes(1, seed=1), codes(1024, seed=2)
    warm_up()
    client.run(warm_up)
    sending = seconds(lambda: gallery.nearest(one, client=client))
    row(
        "First search, which sends the shards",
        f"{sending:.2f} s, {len(gallery) * N_BITS / 8e6 / sending:,.0f} MB/s",
    )
    for probes, rounds in ((one, 9), (batch, 2)):
        np.testing.assert_equal(gallery.nearest(probes, client=client), gallery.nearest(probes))
        local, remote = best_of(
            rounds,
            lambda probes=probes: gallery.nearest(probes),
            lambda probes=probes: gallery.nearest(probes, threads=1, client=client),
        )
        rate = len(probes) * len(gallery) / remote / 1e9
        row(
            f"Top 10 for {len(probes):,} in {len(gallery):,}",
            f"{local:.3f} s on threads, {remote:.3f} s on the cluster: {rate:.2f} billion pairs/s",
        )
    for name, search in other_searches(gallery, batch).items():
        on_cluster = functools.partial(search, client=client)
        np.testing.assert_equal(on_cluster(), search())
        local, remote = best_of(2, search, on_cluster)
        row(
            f"{name} for {len(batch):,}", f"{local:.3f} s on threads, {remote:.3f} s on the cluster"
        )


def other_searches(gallery, probes):
    return {
        f"`within` {RADIUS} bits": functools.partial(gallery.within, probes, RADIUS),
        "`identify_all`": functools.partial(gallery.identify_all, probes, threshold=RADIUS),
    }


def scheduling(scratch, client):
    """Whole searches of shards so small that nearly all of the time is overhead."""
    one = codes(1, seed=1)
    with (
        Gallery.create(Path(scratch) / "small", n_bits=N_BITS) as gallery,
        patch.object(cluster, "SHARD_BYTES", 64 * N_BITS // 8),
    ):
        gallery.add(codes(64 * SHARDS))
        np.testing.assert_equal(gallery.nearest(one, client=client), gallery.nearest(one))
        assert sum(map(len, client.has_what().values())) >= SHARDS
        calls = [lambda: gallery.nearest(one, client=client)] * 50
        typical_and_worst(f"Top 10 for one probe in {SHARDS} shards of 64", calls)


def warm_up():
    from bitface import nearest, within

    for count in (1, 16):
        nearest(codes(count), codes(2048))
        within(codes(count), codes(2048), RADIUS)


def kills(gallery, scratch, count):
    probes, rng = codes(512, seed=3), np.random.default_rng(0)
    searches = functools.partial(gallery.nearest, probes), *other_searches(gallery, probes).values()
    during = 0
    for local in itertools.islice(itertools.cycle(searches), count):
        expected = local()
        # A new cluster each time, since Dask does not always replace a killed worker.
        with local_client(2, scratch) as client:
            client.run(warm_up)
            search = functools.partial(local, client=client)
            victim = rng.choice(list(client.run(os.getpid).values()))
            moment = rng.uniform(0, 0.8) * min(seconds(search) for _ in range(2))
            killer = threading.Timer(moment, os.kill, (int(victim), 9))
            killer.start()
            np.testing.assert_equal(search(), expected)
            during += killer.finished.is_set()
            killer.join()
    row("Workers killed during a search", f"{during}, and every answer was the same")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10_000_000)
    parser.add_argument("--kills", type=int, default=10)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Gallery.create(Path(scratch) / "gallery", n_bits=N_BITS) as gallery,
    ):
        gallery.add(codes(arguments.size))
        header("What", "Result")
        with local_client(2, scratch) as client:
            rates(gallery, client)
            scheduling(scratch, client)
        if arguments.kills:
            kills(gallery, scratch, arguments.kills)


if __name__ == "__main__":
    main()
