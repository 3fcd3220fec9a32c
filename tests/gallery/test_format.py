"""Galleries that earlier releases wrote. They and their answers are never made again.

A release that raises the format runs `python -m tests.gallery.test_format` to add its own.
"""

import dataclasses
import hashlib
import json
import shutil
import zlib
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from bitface import Gallery, InputError, SystemA, Templates
from bitface.faces import sample_folder, sample_split
from bitface.gallery.storage.labels import label_hash
from bitface.gallery.storage.state import FORMAT_VERSION
from tests.gallery.support import all_bytes, random_templates

STORED = Path(__file__).parent / "stored"
GALLERIES = sorted(STORED.glob("*.bitface"))
PHOTOGRAPHS = [min(person.iterdir()) for person in sorted(sample_folder().glob("s*"))]


def make_codes(path):
    with Gallery.create(path, n_bits=100) as gallery:
        gallery.add(random_templates(5, 100), ["Zoë", "007", 7, "Zoë", "gone"])
        gallery.remove(label="gone")
        gallery.add(random_templates(3, 100, seed=1, masked=True), "李雷")
        gallery.add(random_templates(2, 100, seed=2))
        gallery.remove(ids=[6])
        gallery.rename("李雷", "Li")
        gallery.rename("Li", "Zoë")
        gallery.compact()
        gallery.relabel(gallery.add(random_templates(3, 100, seed=3))[1], 7)
        gallery.remove(ids=[3])
        gallery.calibrate(random_templates(99, 100, masked=True), range(99))


def make_faces(path):
    enrolled, _ = sample_split()
    with Gallery.create(path, SystemA(size=(23, 28))) as gallery:
        with mock.patch("os.path.abspath", lambda _: "/photos"):  # No one's own folders are stored.
            gallery.add(PHOTOGRAPHS)
        gallery.remove(label="S03")
        gallery.rename("s1", "alice")
        gallery.calibrate(enrolled)


def answers(gallery):
    ids = gallery.ids()
    if gallery.system is None:
        codes = gallery.templates(ids).words.view(np.uint8) ^ np.uint8(0x11)
        probes = Templates.from_packed(codes, gallery.n_bits)
    else:
        probes = gallery.system.encode(sample_split()[1][::15])
    first = gallery.labels(ids[0])
    found = {
        "ids": ids.tolist(),
        "labels": gallery.labels(ids),
        "nearest": [side.tolist() for side in gallery.nearest(probes, k=3)],
        "identify": [dataclasses.astuple(one) for one in gallery.identify_all(probes, k=2)],
        "verify": [dataclasses.astuple(gallery.verify(probe, first)) for probe in probes],
    }
    return json.loads(json.dumps(found))


def test_this_format_has_its_stored_galleries():
    names = {f"{FORMAT_VERSION}-codes", f"{FORMAT_VERSION}-faces"}
    assert names <= {stored.stem for stored in GALLERIES}


def at_stored_thresholds(found, stored):
    """Default thresholds may tighten in a new release, or loosen by 2%. Nothing else may differ."""
    for now, then in zip(found["identify"], stored["identify"], strict=True):
        assert now[2] <= 1.02 * then[2]
        nearest_label, distance, _ = now[3][0]
        now[:3] = nearest_label if distance <= then[2] else None, distance <= then[2], then[2]
    for now, then in zip(found["verify"], stored["verify"], strict=True):
        assert now[3] <= 1.02 * then[3]
        now[1], now[3] = now[2] <= then[3], then[3]
    return found


@pytest.mark.parametrize("stored", GALLERIES, ids=lambda stored: stored.stem)
def test_a_stored_gallery_gives_the_same_answers_and_takes_changes(stored, path):
    shutil.copytree(stored, path)
    with Gallery.open(path) as gallery:
        gallery.check()
        expected = json.loads(stored.with_suffix(".json").read_bytes())
        assert at_stored_thresholds(answers(gallery), expected) == expected
        ids = gallery.ids()
        assert gallery.add(gallery.templates(ids[:1]), "newcomer")[0] > ids.max()
        gallery.remove(ids=gallery.ids("newcomer"))
        gallery.compact()
        assert at_stored_thresholds(answers(gallery), expected) == expected
        assert ids[0] in gallery.remove(label=gallery.labels(ids[0]))
        gallery.check()


def test_a_stored_gallery_knows_its_photographs(path):
    shutil.copytree(STORED / "2-faces.bitface", path)
    with Gallery.open(path) as gallery:
        assert gallery.sources(gallery.ids("alice")) == [f"/photos/s1/{PHOTOGRAPHS[0].name}"]
        assert gallery.labels(gallery.enrol(PHOTOGRAPHS).added) == ["s3"]


def test_format_1_stays_as_it_is_until_it_is_changed(path):
    shutil.copytree(STORED / "1-faces.bitface", path)
    before = all_bytes(path)
    with Gallery.open(path) as gallery:
        assert gallery.sources(gallery.ids()) == [None] * 17
        assert "s1" in gallery and len(gallery.people()) == 17
        with pytest.raises(InputError, match="No one"):
            gallery.rename("nobody", "somebody")
        assert all_bytes(path) == before
        # Its rows have no sources, but are known by their templates, and gain them.
        done = gallery.enrol(sample_split()[0])
        assert gallery.labels(done.added) == ["s3"]
        assert gallery.sources(done.ids) == sample_split()[0].paths


def test_tags_are_those_that_stored_galleries_hold():
    """A change to `stored_key` would hide enrolled people from verify and remove."""
    keys = {"ZOË": "zoe\u0308", "Straße 007": "strasse 7", 100: "100", "a00-0b010": "a0-0b10"}
    keys["Ana\u00a0Silva"] = "ana\u00a0silva"
    for label, key in keys.items():
        assert label_hash(label) == zlib.crc32(key.encode())


def test_checksums_are_as_the_manual_defines_them():
    def rows(name, width):
        file = STORED / "1-codes.bitface" / f"{name}.bin"
        return np.fromfile(file, "<u4", offset=64).reshape(-1, width).tolist()

    weights = np.frombuffer(hashlib.shake_128(b"bitface").digest(80), "<u8").tolist()
    valid = np.packbits(np.arange(128) < 100).view("<u4").tolist()
    for row in (0, 5, 9):
        invalid = [unit ^ full for unit, full in zip(rows("masks", 4)[row], valid, strict=True)]
        units = [row + 1, *rows("tags", 1)[row], *rows("codes", 4)[row], *invalid]
        total = sum(unit * weight for unit, weight in zip(units, weights, strict=True))
        assert [total % 2**64 >> 32] == rows("checks", 1)[row]


if __name__ == "__main__":
    for name, make in (("codes", make_codes), ("faces", make_faces)):
        make(new := STORED / f"{FORMAT_VERSION}-{name}.bitface")
        with Gallery.open(new) as made:
            new.with_suffix(".json").write_text(json.dumps(answers(made)) + "\n")
