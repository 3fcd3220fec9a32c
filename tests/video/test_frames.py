"""Reading video."""

import io
import os
import re
import struct
import sys
import warnings

import cv2
import numpy as np
import pytest
from PIL import Image

from bitface.video import read_frames
from tests.faces.makers import encoded
from tests.video.support import GROUP, write_video


def test_every_source_gives_rgb(tmp_path):
    red = np.full((48, 64, 3), (200, 90, 20), np.uint8)
    path = write_video(tmp_path / "é 李 %d.avi", [red] * 3, fps=25, codec="MJPG")
    sources = [
        read_frames(path),
        read_frames(path.read_bytes()),
        read_frames(io.BytesIO(path.read_bytes())),
        read_frames(cv2.VideoCapture(str(path))),
        read_frames(np.stack([red] * 3), fps=25),
        read_frames([red[..., ::-1]] * 3, fps=25, bgr=True),
        read_frames([Image.fromarray(red), encoded(red, "PNG"), red], fps=25),
    ]
    for frames in map(list, sources):
        assert [one.seconds for one in frames] == pytest.approx([0, 0.04, 0.08])
        assert all(np.allclose(one.pixels, red, atol=4) for one in frames)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_is_read(tmp_path):
    path = write_video(tmp_path / os.fsdecode(b"caf\xe9.mp4"), [GROUP] * 2)
    assert len(list(read_frames(path))) == 2
    assert path.exists()


def test_a_phone_video_is_turned_as_its_tag_says(tmp_path):
    path = write_video(tmp_path / "phone.mp4", [np.rot90(GROUP).copy()] * 2)
    content = bytearray(path.read_bytes())
    matrix = content.index(b"tkhd") + 44
    struct.pack_into(">5i", content, matrix, 0, 1 << 16, 0, -1 << 16, 0)
    path.write_bytes(content)
    assert np.abs(next(read_frames(path)).pixels[..., 0] - GROUP.astype(int)).mean() < 6


@pytest.mark.parametrize("name", ["cut.avi", "cut.mkv"])
def test_a_video_that_is_cut_short_is_read_with_a_warning(tmp_path, name):
    path = write_video(tmp_path / name, [GROUP] * 20, codec="MJPG")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.warns(UserWarning, match="of the 20 frames"):
        assert 5 < len(list(read_frames(path))) < 15


def test_a_stated_length_that_is_too_long_is_no_damage(tmp_path):
    """Matroska states the length of its longest stream, which may be the sound."""
    path = write_video(tmp_path / "long.mkv", [GROUP] * 10)
    content = bytearray(path.read_bytes())
    struct.pack_into(">d", content, content.index(b"\x44\x89\x88") + 3, 5000)
    path.write_bytes(content)
    assert cv2.VideoCapture(str(path)).get(cv2.CAP_PROP_FRAME_COUNT) == 50
    with warnings.catch_warnings(action="error"):
        assert len(list(read_frames(path))) == 10


@pytest.mark.parametrize("n_bad", [1, 150])
def test_reading_goes_on_after_bad_packets(tmp_path, n_bad):
    path = write_video(tmp_path / "bad.avi", [GROUP[:16, :16]] * (n_bad + 20), codec="MJPG")
    content = bytearray(path.read_bytes())
    for start in list(re.finditer(b"\xff\xd8\xff", content))[10 : 10 + n_bad]:
        end = content.index(b"\xff\xd9", start.start())
        content[start.start() : end] = bytes(end - start.start())
    path.write_bytes(content)
    with warnings.catch_warnings(record=True, action="always") as caught:
        times = [one.seconds for one in read_frames(path)]
        assert [one.seconds for one in read_frames(cv2.VideoCapture(str(path)))] == times
    assert len(times) == 20 and times[-1] == pytest.approx((n_bad + 19) / 10)
    assert len(caught) == (2 if n_bad > 1 else 0)


@pytest.mark.parametrize("on_its_side", [False, True])
def test_wide_pixels_are_made_square(tmp_path, on_its_side):
    upright = np.rot90(GROUP, -1) if on_its_side else GROUP
    path = write_video(tmp_path / "wide.mp4", [cv2.resize(GROUP, None, fx=0.5, fy=1)] * 2)
    content = bytearray(path.read_bytes().replace(b"pasp", b"free"))
    header = content.index(b"tkhd")
    struct.pack_into(">i", content, header + 80, GROUP.shape[1] << 16)  # The width on a screen.
    if on_its_side:
        struct.pack_into(">5i", content, header + 44, 0, 1 << 16, 0, -1 << 16, 0)
    path.write_bytes(content)
    assert np.abs(next(read_frames(path)).pixels[..., 0] - upright.astype(int)).mean() < 8
