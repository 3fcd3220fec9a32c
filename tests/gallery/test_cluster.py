"""A real cluster of worker processes on this machine.

Each test asks locally first, so that the workers find the kernels in Numba's cache.
"""

import gc
import os
import time
from functools import partial
from unittest.mock import patch

import numpy as np
import pytest

import bitface
from bitface import Gallery, InputError, Templates
from bitface.matching import cluster
from tests.gallery.local_cluster import local_client, run_and_die_once
from tests.gallery.support import assert_same, random_templates, with_flips

pytest.importorskip("distributed")

SEARCHES = [
    pytest.param(partial(Gallery.nearest, k=300), id="nearest"),
    pytest.param(partial(Gallery.within, radius=125), id="within"),
    pytest.param(partial(Gallery.identify_all, threshold=9), id="identify_all"),
]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with local_client(2, tmp_path_factory.mktemp("workers")) as client:
        yield client


def held_rows(client):
    """The rows of the gallery shards that the workers hold, by the key that Dask gave each."""

    def look(dask_worker):
        contents = {key: getattr(value, "content", ()) for key, value in dask_worker.data.items()}
        return {
            key: [row.tobytes() for row in content[1][0].words]
            for key, content in contents.items()
            if content and isinstance(content[0], cluster.Stretch)
        }

    return {key: rows for held in client.run(look).values() for key, rows in held.items()}


def is_held(client, template):
    return any(template.words.tobytes() in rows for rows in held_rows(client).values())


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
        lambda: (gallery.compact(), gallery.add(tied[:50])),
        lambda: gallery.add(random_templates(5, masked=True)),
    ):
        change()
        for k in (4, 1000):
            assert_same(gallery.nearest(probes, k), gallery.nearest(probes, k, client=client))
        for fraction in (0, 0.004, 0.49):
            within = partial(gallery.within, probes, fraction=fraction)
            assert_same(within(), within(client=client))
            assert within()[1].dtype == within(client=client)[1].dtype
    assert len(within()[2]) > 100


def test_identifications_equal_the_local_ones_as_the_gallery_changes(client, path):
    people = random_templates(120, 1024)
    owners = np.random.default_rng(0).permutation([*[0] * 90, *np.repeat(range(1, 60), 3)])
    probes = with_flips(people, 0.37, seed=2)
    occluded = Templates(people.words[60:70], 1024, random_templates(10, 1024, masked=True).mask)
    with Gallery.create(path, n_bits=1024) as gallery:
        gallery.calibrate(random_templates(200, 1024, seed=1), range(200))
        assert gallery.identify_all(probes, client=client) == gallery.identify_all(probes)
        for change in (
            lambda: gallery.add(with_flips(people[owners], 0.24), owners),
            lambda: gallery.remove(ids=np.arange(0, 200, 7)),
            lambda: gallery.rename(5, 6),
            lambda: gallery.add(people[70:75]),
            lambda: gallery.add(occluded, range(60, 70)),
        ):
            change()
            for options in ({}, {"threshold": 0.43, "k": 70}, {"among": [0, 1, 6]}):
                expected = gallery.identify_all(probes, **options)
                assert gallery.identify_all(probes, **options, client=client) == expected
                assert any(expected) and not all(expected)
            assert held_rows(client)


def test_a_damaged_runner_up_is_passed_over_as_it_is_here(client, gallery, path):
    templates = random_templates(40)
    gallery.add(templates, range(40))
    np.memmap(path / "codes.bin", "u1", "r+", 64)[32 * 30] ^= 1
    with pytest.warns(UserWarning, match="id 30"):
        expected = gallery.identify_all(templates[0], 40, threshold=9)
    with pytest.warns(UserWarning, match="id 30"):
        assert gallery.identify_all(templates[0], 40, threshold=9, client=client) == expected
    assert len(expected[0].candidates) == 39


def test_a_search_is_one_task_for_each_worker(client, gallery):
    gallery.add(random_templates(80))
    with patch.object(client, "submit", wraps=client.submit) as submit:
        assert_same(gallery.within(gallery.templates([7]), 9, client=client), ([0, 1], [0], [7]))
    assert sorted(call.kwargs["workers"][0] for call in submit.call_args_list) == sorted(
        client.nthreads()
    )


def test_max_matches_counts_the_matches_of_all_workers(client, gallery):
    gallery.add(random_templates(80))
    everything = partial(gallery.within, random_templates(1), 256, client=client)
    assert len(everything(max_matches=80)[2]) == 80
    for limit in (5, 79):
        with pytest.raises(InputError, match=f"More than {limit} pairs"):
            everything(max_matches=limit)


def test_a_search_that_fails_on_the_workers_leaves_no_template_in_their_memory(client, gallery):
    def count():
        return sum(type(one) is Templates for one in gc.get_objects())

    gallery.add(random_templates(80))
    with pytest.raises(InputError, match="More than 5 pairs"):
        gallery.within(random_templates(1), 256, max_matches=5, client=client)
    assert all(client.run(count).values())
    gallery.close()
    eventually(lambda: not any(client.has_what().values()))
    eventually(lambda: not any(client.run(count).values()))


@pytest.mark.parametrize("search", SEARCHES)
def test_a_removal_and_an_add_during_a_search_are_in_its_answer(
    client, gallery, path, monkeypatch, search
):
    templates = random_templates(80)
    gallery.add(templates, range(80))
    send = cluster._send

    def send_and_change(*arguments):
        monkeypatch.undo()
        future = send(*arguments)
        with Gallery.open(path) as elsewhere:
            elsewhere.remove(label=3)
            elsewhere.add(with_flips(templates[3], 0.02), 80)
        return future

    monkeypatch.setattr(cluster, "_send", send_and_change)
    found = search(gallery, templates[2:5], client=client)
    np.testing.assert_equal(found, search(gallery, templates[2:5]))
    eventually(lambda: not is_held(client, templates[3]))


def test_a_row_that_is_removed_but_not_yet_erased_is_never_sent(client):
    templates, remote = random_templates(80, seed=9), cluster.RemoteGallery()
    search = partial(bitface.nearest, templates[3], k=80)
    _, rows = remote.search(client, search, templates, np.array([3]), np.empty(0, np.int64))
    assert 3 not in rows and templates.words[3].any()
    assert is_held(client, templates[4]) and not is_held(client, templates[3])
    remote.forget()


@pytest.mark.parametrize("search", SEARCHES)
def test_workers_keep_shards_but_no_erased_template(client, gallery, path, search):
    eventually(lambda: not held_rows(client))
    templates = random_templates(80)
    gallery.add(templates, range(80))
    search(gallery, templates[0], client=client)
    first = held_rows(client)
    gallery.nearest(templates[1], client=client)
    assert held_rows(client) == first and len(first) == 8
    assert all(client.has_what().values())

    assert all(is_held(client, templates[row]) for row in (3, 44, 55))
    gallery.remove(label=3)
    eventually(lambda: not is_held(client, templates[3]))
    for row, options in ((44, {"client": client}), (55, {"among": 1})):
        with Gallery.open(path) as elsewhere:
            elsewhere.remove(label=row)
        search(gallery, templates[0], **options)
        eventually(lambda row=row: not is_held(client, templates[row]))
    assert len(first.keys() & held_rows(client).keys()) == 5
    gallery.close()
    eventually(lambda: not any(client.has_what().values()))


@pytest.mark.parametrize("shift", [False, True])
@pytest.mark.parametrize("one_set", [False, True])
@pytest.mark.parametrize("masked", [False, True])
def test_evaluate_templates_equals_the_local_one(client, shift, one_set, masked):
    labels = np.arange(90) % 40
    gallery = with_flips(random_templates(40, masked=masked)[labels], 0.3)
    probes = gallery if one_set else with_flips(gallery[:9], 0.3, seed=1)
    if shift:
        probes = bitface.shifted(probes.unpack(), probes.unpack_mask() if masked else None, by=2)
    sides = {"gallery": probes, "gallery_labels": labels}
    if not one_set:
        sides |= {"gallery": gallery, "probes": probes, "probe_labels": np.arange(9)}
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
    with pytest.raises(ZeroDivisionError, match="On a worker"):
        cluster.map_shards(client, divmod, [1], 0)


def test_bad_input_is_refused_before_anything_is_sent(client, gallery):
    gallery.add(random_templates(3))
    with pytest.raises(InputError, match="k must"):
        gallery.nearest(random_templates(1), 0, client=client)
    with pytest.raises(InputError, match="either radius"):
        gallery.within(random_templates(1), client=client)
    for search in SEARCHES:
        with pytest.raises(InputError, match="running dask"):
            search.values[0](gallery, random_templates(1), among=[], client="scheduler")


@pytest.mark.parametrize("search", SEARCHES[1:])  # identify_all runs on nearest.
def test_a_worker_killed_during_a_search_loses_nothing(
    client, gallery, tmp_path, monkeypatch, search
):
    gallery.add(random_templates(300), np.arange(300) // 2)
    probes = random_templates(3, seed=1)
    expected = search(gallery, probes)
    monkeypatch.setattr(cluster, "_run", run_and_die_once(tmp_path / "died"))
    np.testing.assert_equal(search(gallery, probes, client=client), expected)
    assert (tmp_path / "died").exists()


def test_workers_take_shifted_probes(client, gallery):
    codes = random_templates(40)
    gallery.add(codes)
    gallery.remove(ids=[1])
    turned = bitface.shifted(np.roll(codes[:3].unpack(), 2, axis=1), by=3)
    for search in (partial(gallery.nearest, turned, 3), partial(gallery.within, turned, 9)):
        assert_same(search(), search(client=client))
