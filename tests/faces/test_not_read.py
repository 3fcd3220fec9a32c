"""Recycle bins and snapshots are passed over. RAW files are named, and never give a thumbnail."""

import io
import struct

import numpy as np
import pytest

from bitface.faces import load_faces
from bitface.faces.levels import UnreadableImageError
from tests.faces.makers import WRITERS, encoded, flat, levels, write_folder

BINS = [
    *("#recycle", "#snapshot", "@Recycle", "@Recently-Snapshot", "Network Recycle Bin", "trashbox"),
    *("$Recycle.Bin", "RECYCLER", "System Volume Information", "@GMT-2024.01.31-09.00.00"),
    *(".Trashes", ".Trash-1000", ".zfs", "~snapshot", "Backups.backupdb", "lost+found"),
]
PEOPLE = ["#ann", "@bo", "Recycle Bing", "snapshot"]


def tiff(tags):
    """A TIFF whose first directory holds only these whole numbers."""
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    return b"II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(64)


def thumbnail(tags):
    return encoded(np.zeros((12, 16, 3), np.uint8), "TIFF", tiffinfo=tags)


RAW = {
    "cr2": b"II*\0\x10\0\0\0CR\x02\0",
    "cr3": b"\0\0\0\x18ftypcrx \0\0\0\1crx isom",
    "crw": b"II\x1a\0\0\0HEAPCCDR",
    "raf": b"FUJIFILMCCD-RAW 0201",
    "orf": b"IIRO\x08\0\0\0",
    "rw2": b"IIU\0\x18\0\0\0",
    "x3f": b"FOVb\0\0\4\0",
    "nef": thumbnail({254: 1}),
    "dng": thumbnail({50706: b"\1\4\0\0"}),
    "arw": tiff({254: 1, 259: 6, 330: 64}),
    "srw": tiff({274: 1, 330: 64}),
    "pef": tiff({256: 16, 257: 12, 262: 32803}),
}


@pytest.mark.parametrize("write", [write_folder, WRITERS["zip"], WRITERS["tar.gz"]])
def test_bins_and_snapshots_are_passed_over(tmp_path, write):
    files = {f"{above}{name}/cy/1.pgm": flat(9) for name in BINS for above in ("", "@bo/")}
    files |= {f"{name}/1.pgm": flat(1) for name in PEOPLE}
    assert sorted(load_faces(write(tmp_path / "share", files)).labels) == PEOPLE


def test_a_bin_that_is_asked_for_is_read(tmp_path):
    assert levels(load_faces(write_folder(tmp_path / "#recycle", {"ann/1.pgm": flat(1)}))) == [1]


@pytest.mark.parametrize("suffix", RAW)
def test_a_raw_file_is_known_by_its_content(tmp_path, suffix):
    folder = write_folder(tmp_path, {"ann": RAW[suffix]})
    for source in folder, folder / "ann", RAW[suffix], io.BytesIO(RAW[suffix]):
        with pytest.raises(UnreadableImageError, match="is a camera's RAW file"):
            load_faces(source)


@pytest.mark.parametrize("write", [write_folder, WRITERS["zip"], WRITERS["tar.gz"]])
def test_raw_files_are_listed_by_their_names(tmp_path, write):
    files = {"ann/1.MOS": thumbnail({}), "bo/2.raw": bytes(99)}
    with pytest.warns(UserWarning, match="2 files could not be read: .* RAW file"):
        assert load_faces(write(tmp_path / "photos", files), detect="haar").failures == [*files]


def test_a_real_raw_file_as_an_upload(data_folder):
    with pytest.raises(UnreadableImageError, match="RAW file"):
        load_faces((data_folder / "wild/canon_eos_6d.dng").read_bytes())


@pytest.mark.parametrize("big_tiff", [False, True])
def test_a_cameras_ordinary_tiff_is_read(grey, big_tiff):
    content = encoded(grey, "TIFF", tiffinfo={254: 0, 271: "Canon"}, big_tiff=big_tiff)
    assert (load_faces(content).images[0] == grey).all()
