"""An archive gives what its folder gives."""

import contextlib
import gzip
import json
import multiprocessing
import os
import pickle
import subprocess
import sys
import tarfile
import tracemalloc
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bitface.errors import InputError
from bitface.faces import archives, lazy, load_faces
from bitface.faces.archives import members
from tests.faces.makers import (
    ENCRYPTED,
    SOLID,
    WRITERS,
    flat,
    levels,
    write_folder,
    write_rar4,
    write_zip,
)

PEOPLE = {
    "s10/1.pgm": flat(3),
    "Jose\u0301 Ñu/a b": flat(1),
    "李/1.PGM": flat(4),
    "s2/1.pgm": flat(2),
    "s2/._1.pgm": b"\0\5\x16\7",
    "README": b"Faces",
}
NAMES = ["José Ñu/a b", "s2/1.pgm", "s10/1.pgm", "李/1.PGM"]
SHUFFLED = {f"p{n}_1.pgm": flat(n) for n in np.random.default_rng(0).permutation(200).tolist()}


@pytest.fixture(params=WRITERS)
def write(request, tmp_path):
    if request.param.startswith("rar"):
        need_libarchive()
    return lambda files: WRITERS[request.param](tmp_path / "faces.bin", files)


def need_libarchive():
    try:
        import libarchive  # noqa: F401
    except (OSError, AttributeError, TypeError):
        pytest.skip("the system has no libarchive")


@pytest.fixture
def hold_little(monkeypatch):
    monkeypatch.setattr(lazy, "HELD_BYTES", 100)


@pytest.mark.parametrize("enclosing", ["", "set/", "./set/"])
def test_the_same_as_the_folder(write, tmp_path, enclosing):
    folder = load_faces(write_folder(tmp_path / "folder", PEOPLE))
    files = {enclosing + name: content for name, content in PEOPLE.items()}
    faces = load_faces(write(files | {"__MACOSX/set/._s2": b"\0\5"}))
    assert faces.names == folder.names == NAMES
    assert faces.labels == folder.labels == ["José Ñu", "s2", "s10", "李"]
    assert levels(faces) == levels(folder) == [1, 2, 3, 4]


def test_names_survive_the_c_locale(tmp_path):
    need_libarchive()
    paths = [write(tmp_path / f"é {kind}", PEOPLE) for kind, write in WRITERS.items()]
    paths.append(write_folder(tmp_path / "é folder", PEOPLE))
    script = (
        "import json, sys; from bitface.faces import load_faces;"
        "print(json.dumps([load_faces(path).names for path in sys.argv[1:]]))"
    )
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    output = subprocess.check_output([sys.executable, "-c", script, *paths], env=environment)
    assert json.loads(output) == [NAMES] * len(paths)


@pytest.mark.parametrize(("system", "encoding"), [(3, "utf-8"), (0, "cp437")])
def test_zip_names_without_the_utf8_flag(tmp_path, system, encoding):
    stored = "José_1.pgm".encode(encoding)
    entry = zipfile.ZipInfo("x" * len(stored))
    entry.create_system = system
    path = write_zip(tmp_path / "a.zip", {entry: flat(1)})
    path.write_bytes(path.read_bytes().replace(b"x" * len(stored), stored))
    assert load_faces(path).labels == ["José"]


def test_zip_with_backslashes(tmp_path):
    files = {"set\\": b"", "set\\ann\\1.pgm": flat(1), "set\\bo\\1.pgm": flat(2)}
    assert load_faces(write_zip(tmp_path / "a.zip", files)).labels == ["ann", "bo"]


@pytest.mark.parametrize("mode", ["w", "w:gz"])
def test_tar_links_are_the_files_they_point_to(tmp_path, mode):
    folder = write_folder(tmp_path / "set", {"ann/1.pgm": flat(1), "bo/1.pgm": flat(2)})
    (folder / "ann/2.pgm").hardlink_to(folder / "ann/1.pgm")
    (folder / "bo/2.pgm").symlink_to("../ann/1.pgm")

    def packed():
        with tarfile.open(tmp_path / "a.tar", mode) as archive:
            archive.add(folder, "set")
        return load_faces(tmp_path / "a.tar")

    assert levels(packed()) == levels(load_faces(folder)) == [1, 1, 2, 1]
    (folder / "bo/3.pgm").symlink_to("../../outside.pgm")
    with pytest.raises(InputError, match=r"3\.pgm.*link"):
        packed()


def test_a_bad_member_is_named(write):
    with pytest.raises(InputError, match=r"faces\.bin/bob\.pgm"):
        load_faces(write({"ann.pgm": flat(1), "bob.pgm": flat(2)[:-5]}))


def test_an_archive_cut_anywhere_is_refused_or_whole(write):
    path = write(dict(list(SHUFFLED.items())[:3]))
    content, refusals = path.read_bytes(), 0
    for length in range(0, min(len(content), 4096), 64 if len(content) > 4096 else 3):
        path.write_bytes(content[:length])
        try:
            assert len(load_faces(path)) == 3, length
        except InputError as error:
            assert "faces.bin" in str(error)
            refusals += 1
    assert refusals > 30


def test_an_encrypted_zip_is_refused(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"ann.pgm": flat(1)})
    content = bytearray(path.read_bytes())
    content[content.index(b"PK\1\2") + 8] |= 1
    path.write_bytes(content)
    with pytest.raises(InputError, match=r"a\.zip is encrypted"):
        load_faces(path)


@pytest.mark.parametrize("flag", [ENCRYPTED, SOLID])
def test_encrypted_and_solid_rar4_are_refused(tmp_path, flag):
    need_libarchive()
    with pytest.raises(InputError, match=r"a\.rar.*Encrypted, solid.*unpack"):
        load_faces(write_rar4(tmp_path / "a.rar", {"ann.pgm": flat(1)}, flag))


def test_a_missing_libarchive_is_explained(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "libarchive", None)
    with pytest.raises(InputError, match=r"needs the libarchive library.*variable LIBARCHIVE"):
        load_faces(write_rar4(tmp_path / "a.rar", {"ann.pgm": flat(1)}))


@pytest.mark.parametrize("size", [600_000_000, 5 << 30])
def test_a_huge_member_is_refused_by_its_header(tmp_path, size):
    entry = tarfile.TarInfo("ann.pgm")
    entry.size = size
    (tmp_path / "a.tgz").write_bytes(gzip.compress(entry.tobuf() + bytes(2048)))
    with pytest.raises(InputError, match="limit"):
        load_faces(tmp_path / "a.tgz")


@pytest.mark.parametrize("kind", ["zip", "tar.gz"])
def test_an_archive_that_unpacks_too_far_is_refused(tmp_path, monkeypatch, kind):
    path = WRITERS[kind](tmp_path / "a", {f"{n}.pgm": flat(0, 500) for n in range(4)})
    assert len(load_faces(path)) == 4
    monkeypatch.setattr(members, "ALWAYS_ALLOWED_BYTES", 600_000)
    with pytest.raises(InputError, match="unpacks to more than"):
        load_faces(path)


def test_a_large_archive_is_read_in_any_order_from_threads_and_copies(write, hold_little):
    faces = load_faces(write(SHUFFLED))
    assert isinstance(faces.images, lazy.LazyImages)
    assert levels(faces) == levels(pickle.loads(pickle.dumps(faces))) == list(range(200))
    rows = np.random.default_rng(1).permutation(200)[:40].tolist()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda row: faces.images[row][0, 0], rows)) == rows


def test_a_compressed_tar_is_unpacked_once(tmp_path, hold_little):
    path = WRITERS["tar.gz"](tmp_path / "a", SHUFFLED)
    faces = load_faces(path)
    path.unlink()
    assert levels(faces) == list(range(200))


def test_a_bomb_is_refused_before_it_is_held(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "ALWAYS_HELD_BYTES", 0)
    path = WRITERS["tar.bz2"](tmp_path / "a", {f"{n}.pgm": flat(0, 500) for n in range(40)})
    assert levels(load_faces(path)) == [0] * 40
    monkeypatch.setattr(members, "ALWAYS_ALLOWED_BYTES", 9_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="unpacks to more than"):
            load_faces(path)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_rar_leaves_the_locale_of_other_threads_and_restores_its_own(tmp_path):
    need_libarchive()
    script = """
import locale, pathlib, sys
from concurrent.futures import ThreadPoolExecutor
from bitface.faces.archives.rar import rar_members
before = locale.getencoding()
for member in rar_members(pathlib.Path(sys.argv[1])):
    assert locale.setlocale(locale.LC_CTYPE) == "C"
    assert ThreadPoolExecutor().submit(locale.getencoding).result() == before
assert locale.getencoding() == before
print(ascii(member.name))
"""
    path = write_rar4(tmp_path / "a.rar", {"李.pgm": flat(1)})
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    output = subprocess.check_output([sys.executable, "-c", script, path], env=environment)
    assert output.decode().strip() == ascii("李.pgm")


@pytest.mark.parametrize("kind", ["tar", "tar.gz"])
def test_a_long_read_shows_how_far_it_is(tmp_path, monkeypatch, kind):
    steps = []
    monkeypatch.setattr(members, "progress", lambda *_: contextlib.nullcontext(steps.append))
    path = WRITERS[kind](tmp_path / "a", SHUFFLED)
    load_faces(path)
    assert 0.9 < sum(steps) / path.stat().st_size <= 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("kind", ["zip", "tar", "tar.gz"])
def test_forked_children_read_at_once(tmp_path, hold_little, kind):
    faces = load_faces(WRITERS[kind](tmp_path / "a", SHUFFLED))

    def check():
        sys.exit(levels(faces) != list(range(200)))

    children = [multiprocessing.get_context("fork").Process(target=check) for _ in range(3)]
    for child in children:
        child.start()
    assert levels(faces) == list(range(200))
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0, 0, 0]


def test_gzip_is_refused_by_its_trailer(tmp_path, monkeypatch):
    monkeypatch.setattr(members, "ALWAYS_ALLOWED_BYTES", 1_000_000)
    monkeypatch.setattr(archives.members, "is_image", None)  # No member is looked at.
    path = WRITERS["tar.gz"](tmp_path / "a", {f"{n}.pgm": flat(0, side=600) for n in range(4)})
    with pytest.raises(InputError, match="unpacks to more"):
        load_faces(path)


def test_files_without_an_extension_are_told_apart_by_their_heads(write, monkeypatch):
    monkeypatch.setattr("bitface.faces.decoding.MAX_FILE_BYTES", 5000)
    faces = load_faces(write({"ann": flat(1, side=50), "film": bytes(9000), "bo": flat(2)}))
    assert (faces.names, levels(faces)) == (["ann", "bo"], [1, 2])
