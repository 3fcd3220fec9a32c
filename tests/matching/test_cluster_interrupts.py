"""Ctrl-C or a lost worker while a shard is on its way, against a stand-in for Dask's client."""

import os
import signal
import threading
from unittest.mock import Mock

import pytest

from bitface.matching.cluster import KeptShards, Work


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX")
def test_the_call_ends_at_once_and_leaves_no_shard_behind(request):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous))
    ended, senders, sent = threading.Event(), [], []

    def scatter(parcel, where=None, **_):
        if where:
            senders.append(threading.current_thread())
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            ended.wait(30)
        sent.append(Mock())
        return sent[-1]

    client = Mock(status="running", scatter=scatter, nthreads=lambda: {"worker": 1})
    with pytest.raises(KeyboardInterrupt):
        KeptShards().run(client, Work(len, (), [1, 2], str))
    ended.set()
    senders[0].join(30)
    assert [future.release.called for future in sent] == [True]
    assert not client.submit.called


def test_a_shard_for_a_worker_that_has_just_gone_is_sent_to_another():
    workers = {"gone": 1, "alive": 1}

    def scatter(parcel, where=None, **_):
        if where == ["gone"]:
            del workers["gone"]
            raise KeyError("gone")
        return Mock()

    client = Mock(status="running", scatter=scatter, nthreads=workers.copy)
    client.submit.return_value.result.return_value = {1: 5}
    assert KeptShards().run(client, Work(len, (), [1], str)) == {1: 5}
    assert client.submit.call_args.kwargs["workers"] == ["alive"]
