import copy
import io
import json
import os
import pickle

import numpy as np
import pytest

import bitface
from bitface import Binariser, Eigenfaces, Fisherfaces, InputError, SystemA, load_system
from bitface.systems import make_system

SYSTEMS = [
    SystemA(threshold=np.uint8(90), size=[9, 8]),
    Eigenfaces(0.9, metric="mahalanobis", equalise=True),
    Eigenfaces(8, kernel="rbf", bits=100),
    Fisherfaces(bits=256, size=(12, 14)),
]


def plain(codes):
    return getattr(codes, "words", codes)


def with_header(data, **changes):
    arrays = dict(np.load(io.BytesIO(data)))
    header = json.loads(arrays["header"].tobytes()) | changes
    arrays["header"] = np.frombuffer(json.dumps(header).encode(), np.uint8)
    np.savez(stream := io.BytesIO(), **arrays)
    return stream.getvalue()


@pytest.fixture(scope="module")
def fitted(small_split):
    return Eigenfaces(2, size=(3, 3), bits=8).fit(small_split[0])


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.name)
def test_every_way_of_copying_gives_the_same_codes(system, small_split, tmp_path):
    gallery, probes = small_split
    system, path = system.ready(gallery), tmp_path / "new folder" / "système"
    codes = system.encode(probes)
    system.save(path)
    with path.open("rb") as stream:
        twins = [load_system(stream), load_system(path), make_system(path)]
    twins += [load_system(system.to_bytes()), pickle.loads(pickle.dumps(system))]
    for twin in twins:
        assert (twin.settings, twin.fingerprint) == (system.settings, system.fingerprint)
        assert np.array_equal(plain(twin.encode(probes)), plain(codes))


def test_a_loaded_system_and_its_copies_use_the_stored_rotations(fitted, monkeypatch):
    data, matrix = fitted.to_bytes(), fitted.binariser.matrix
    monkeypatch.delattr(Binariser, "__init__")
    assert np.array_equal(copy.deepcopy(load_system(data)).binariser.matrix, matrix)


def test_the_fingerprint_follows_the_settings_and_the_fit(small_split):
    gallery, probes = small_split
    system = Eigenfaces(bits=64).fit(gallery)
    codes = system.encode(gallery)
    assert SystemA().fingerprint == "A-2df73f2dc56ea36b"
    assert Eigenfaces(bits=64).fit(gallery).fingerprint == codes.fingerprint
    assert Eigenfaces(bits=64, seed=1).fit(gallery).fingerprint != codes.fingerprint
    with pytest.raises(InputError, match="different systems"):
        system.distances(system.fit(probes).encode(probes), codes)


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.name)
def test_settings_cannot_change_under_the_fingerprint(system):
    for twin in system, copy.deepcopy(system):
        with pytest.raises(AttributeError, match="size cannot be changed"):
            twin.size = (5, 5)


def test_a_system_knows_whom_it_saw_without_storing_their_labels(fitted, small_faces):
    label, data = small_faces.labels[0], fitted.to_bytes()
    assert load_system(data).has_seen([label, label.upper(), "nobody"]).tolist() == [1, 1, 0]
    assert all(array.dtype.kind in "fiu" for array in np.load(io.BytesIO(data)).values())


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
def test_the_file_is_private_even_where_it_replaces_a_public_one(tmp_path):
    path = tmp_path / "a.npz"
    path.touch(0o644)
    SystemA().save(path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_save_keeps_the_old_file(fitted, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    SystemA().save(path := tmp_path / "a.npz")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        fitted.save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert load_system(path).name == "A"


def test_only_a_file_is_ever_replaced(tmp_path):
    with pytest.raises(InputError, match="name of a file"):
        SystemA().save(tmp_path)


def test_damage_anywhere_is_refused_or_harmless(fitted, small_faces):
    data, refused = fitted.to_bytes(), 0
    expected = fitted.project(small_faces[:1])
    for place in range(0, len(data), 7):
        with pytest.raises(InputError, match="damaged"):
            load_system(data[:place])
        try:
            twin = load_system(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])
        except InputError:
            refused += 1
        else:  # ZIP keeps dates and spare lengths that nothing reads.
            assert np.array_equal(twin.project(small_faces[:1]), expected)
            assert twin.to_bytes() == data
    assert refused > len(data) / 14


def test_foreign_files_are_named_and_never_unpickled(tmp_path):
    np.savez(tmp_path / "arrays.npz", x=np.arange(3))
    np.savez(tmp_path / "objects.npz", header=np.array([{}], object))
    np.save(tmp_path / "one.npy", np.arange(3))
    (tmp_path / "pickled").write_bytes(pickle.dumps(SystemA()))
    for path in tmp_path.iterdir():
        with pytest.raises(InputError, match=f"{path.name} is damaged, or is not a saved"):
            load_system(path)
    with pytest.raises(InputError, match=r"Cannot read .*absent"):
        load_system(tmp_path / "absent")


@pytest.mark.parametrize("change", [{"version": 2}, {"settings": {"new": 1}}, {"system": "new"}])
def test_a_file_from_a_later_release_asks_for_an_upgrade(change):
    with pytest.raises(InputError, match="Upgrade bitface"):
        load_system(with_header(SystemA().to_bytes(), **change))


def test_what_could_not_be_loaded_is_not_saved():
    class Changed(SystemA):
        pass

    for system in Changed(), make_system(np.signbit):
        with pytest.raises(InputError, match="Only built-in"):
            system.to_bytes()
    with pytest.raises(InputError, match="not been fitted"):
        Eigenfaces().to_bytes()


def test_a_system_knows_its_training_images_in_a_mirror():
    faces = bitface.sample_faces()
    mirrored = bitface.Faces([image[:, ::-1] for image in faces.images[:24]], range(24))
    seen = bitface.Eigenfaces().fit(faces[:12]).has_seen_images(mirrored)
    assert seen.tolist() == [True] * 12 + [False] * 12
