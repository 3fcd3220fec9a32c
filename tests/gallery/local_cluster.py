"""Worker processes that listen on the loopback address alone."""

import logging
import os
from contextlib import contextmanager

from bitface.matching.cluster import _run


@contextmanager
def local_client(n_workers, folder):
    from distributed import Client, LocalCluster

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
    with LocalCluster(n_workers=n_workers, **settings) as cluster, Client(cluster) as client:
        yield client


def run_and_die_once(marker):
    """A worker's task, except that the first worker to begin one is killed."""

    def run(*arguments):
        try:
            marker.touch(exist_ok=False)
        except FileExistsError:
            return _run(*arguments)
        os.kill(os.getpid(), 9)

    return run
