"""A real cluster of worker processes on this machine.

Each test asks locally first, so that the workers find the kernels in Numba's cache.
"""

import os
import time

import numpy as np
import pytest

import bitface
from bitface import Gallery, InputError
from bitface.matching import cluster
from tests.gallery.local_cluster import local_client, search_and_die_once
from tests.gallery.support import assert_same, random_templates, with_flips

pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with local_client(2, tmp_path_factory.mktemp("workers")) as client:
        yield client


def held_rows(client):
    """The rows of the gallery shards that the workers hold, by the key that Dask gave each."""

    def look(dask_worker):
        contents = {key: getattr(value, "content", None) for key, value in dask_worker.data.items()}
        return {
            key: [row.tobytes() for row in content[0].words]
            for key, content in contents.items()
            if type(content) is tuple and isinstance(content[-1], np.ndarray)
        }

    return {key: rows for held in client.run(look).values() for key, rows in held.items()}


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_answers_equal_the_local_ones_as_the_gallery_changes(client, gallery):
    probes = random_templates(3, seed=5)
    tied = probes[np.arange(200) % 3]
    for change in (
        lambda: None,
        lambda: gallery.add(with_flips(tied, 0.004)),
        lambda: gallery.remove(ids=np.arange(20, 90)),
        lambda: gallery.add(tied[:7]),
        lambda: gallery.add(random_templates(5, masked=True)),
    ):
        change()
        for k in (4, 1000):
            assert_same(gallery.nearest(probes, k), gallery.nearest(probes, k, client=client))


def test_workers_keep_shards_but_no_erased_template(client, gallery, path):
    def holds(row):
        return any(templates.words[row].tobytes() in rows for rows in held_rows(client).values())

    eventually(lambda: not held_rows(client))
    templates = random_templates(80)
    gallery.add(templates, range(80))
    gallery.nearest(templates[0], client=client)
    first = held_rows(client)
    gallery.nearest(templates[1], client=client)
    assert held_rows(client) == first and len(first) == 8
    assert all(client.has_what().values())

    assert holds(3) and holds(44)
    gallery.remove(label=3)
    eventually(lambda: not holds(3))
    with Gallery.open(path) as elsewhere:
        elsewhere.remove(label=44)
    assert gallery.nearest(templates[44], 1, client=client)[1].item() != 44
    eventually(lambda: not holds(44))
    assert len(first.keys() & held_rows(client).keys()) == 6
    gallery.close()
    eventually(lambda: not held_rows(client))


def test_evaluate_templates_equals_the_local_one(client):
    labels = np.arange(90) % 40
    people = random_templates(40)
    sides = {
        "gallery": with_flips(people[labels], 0.3),
        "probes": with_flips(people[:9], 0.3, seed=1),
        "gallery_labels": labels,
        "probe_labels": np.arange(9),
    }
    local, remote = (bitface.evaluate_templates(**sides, client=one) for one in (None, client))
    for name, expected in vars(local.summary).items():
        np.testing.assert_array_equal(getattr(remote.summary, name), expected)
    assert (remote.d_prime, remote.eer, remote.rank1) == (local.d_prime, local.eer, local.rank1)


def test_shards_are_kept_by_their_content(client):
    def place(shard, offset):
        return os.getpid(), id(shard), int(shard.sum()) + offset

    shards = [np.arange(3), np.arange(4), np.arange(3)]
    first = cluster.map_shards(client, place, shards, 10)
    assert [total for *_, total in first] == [13, 16, 13]
    assert cluster.map_shards(client, place, [shard.copy() for shard in shards], 10) == first
    shards[0][0] = 100
    assert [total for *_, total in cluster.map_shards(client, place, shards, 0)] == [103, 6, 3]
    with pytest.raises(ZeroDivisionError):
        cluster.map_shards(client, divmod, [1], 0)


def test_bad_input_is_refused_before_anything_is_sent(client, gallery):
    gallery.add(random_templates(3))
    with pytest.raises(InputError, match="k must"):
        gallery.nearest(random_templates(1), 0, client=client)
    with pytest.raises(InputError, match="running dask"):
        gallery.nearest(random_templates(1), client="scheduler")


def test_a_worker_killed_during_a_search_loses_nothing(client, gallery, tmp_path, monkeypatch):
    gallery.add(random_templates(300))
    probes = random_templates(3, seed=1)
    monkeypatch.setattr(cluster, "_search_shard", search_and_die_once(tmp_path / "died"))
    assert_same(gallery.nearest(probes, 300, client=client), gallery.nearest(probes, 300))
    assert (tmp_path / "died").exists()
