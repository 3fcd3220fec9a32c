"""An image's bytes or its open file stand wherever its path does."""

import base64
import io
import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from bitface import SystemA
from bitface.errors import InputError
from bitface.faces import as_faces, load_faces
from bitface.faces.files import read_image
from tests.faces.makers import encoded, flat, levels, write_folder


def just_written(content):
    file = io.BytesIO()
    file.write(content)
    return file


def pipe(content):
    reader, writer = os.pipe()
    os.write(writer, content)
    os.close(writer)
    return os.fdopen(reader, "rb")


def spooled(content):
    file = tempfile.SpooledTemporaryFile()  # noqa: SIM115
    file.write(content)
    return file


def form_field(content, filename="blob"):
    """As FastAPI's, whose own `read` must be awaited."""
    return SimpleNamespace(read=print, file=io.BytesIO(content), filename=filename, name="photo")


@pytest.mark.parametrize(
    "form", [bytes, bytearray, memoryview, io.BytesIO, just_written, pipe, spooled, form_field]
)
def test_an_upload_is_read(grey, form):
    content = encoded(grey)
    np.testing.assert_array_equal(read_image(form(content)), grey, strict=True)
    for take in load_faces, as_faces:
        np.testing.assert_array_equal(take(form(content)).images, [grey])
        np.testing.assert_array_equal(take(map(form, [content] * 2)).images, [grey] * 2)
    expected = SystemA().encode(grey).words
    np.testing.assert_array_equal(SystemA().encode(form(content)).words, expected)


def test_uploads_mix_with_paths_and_outlive_their_files(tmp_path):
    write_folder(tmp_path, {"ann/1.pgm": flat(1), "bo/1.pgm": flat(2)})
    with (tmp_path / "bo/1.pgm").open("rb") as file:
        faces = load_faces([tmp_path / "ann/1.pgm", file])
        assert not file.closed
    assert (faces.names, faces.labels) == (["ann/1.pgm", "bo/1.pgm"], ["ann", "bo"])
    assert levels(faces) == [1, 2]
    mixed = [flat(1), tmp_path / "bo/1.pgm", np.full((8, 8), 3, np.uint8)]
    assert levels(as_faces(mixed)) == [1, 2, 3]


def test_only_load_faces_reads_a_label_from_the_name_of_an_upload():
    upload = form_field(flat(1), "ann_2.pgm")
    assert load_faces(upload).labels == ["ann"]
    for faces in as_faces(upload), load_faces(flat(1)):
        assert (faces.labels, faces.label_rule) == ([0], None)


def test_a_bad_upload_is_named():
    closed = io.BytesIO(flat(1))
    closed.close()
    for upload, message in [
        (b"", "image 1 is empty"),
        (b"<html>", "image 1 is not a JPEG"),
        (form_field(flat(1)[:30], "cut.pgm"), "cut.pgm is damaged"),
        (io.StringIO("P2"), "open as text"),
        (closed, "Cannot read image 1"),
    ]:
        with pytest.raises(InputError, match=message):
            as_faces([flat(1), upload])


def test_an_endless_upload_is_refused(monkeypatch):
    for module in "uploads", "decoding":
        monkeypatch.setattr(f"bitface.faces.{module}.MAX_FILE_BYTES", 3_000_000)
    with pytest.raises(InputError, match="over the limit of 3 MB"):
        read_image(SimpleNamespace(read=bytes))


@pytest.mark.parametrize("take", [read_image, load_faces, as_faces, lambda one: as_faces([one])])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://example.invalid/ann.jpg?key=secret", "URL"),
        (Path("https://example.invalid/secret.jpg"), "URL"),
        ("data:image/jpeg;base64," + "secret" * 9999, "data URI"),
        (base64.b64encode(flat(1, side=99)).decode(), "base64"),
        (base64.b64encode(flat(1, side=30)).decode(), "Cannot read"),
    ],
    ids=range(5),
)
def test_text_that_is_no_path_gets_a_short_error(take, text, message):
    with pytest.raises(InputError, match=message) as error:
        take(text)
    assert len(str(error.value)) < 200
    assert "secret" not in str(error.value)


def test_with_a_detector_a_bad_upload_is_listed_with_its_cause(sample):
    whole = encoded(sample.images[0])
    with pytest.warns(UserWarning, match=r"such as 'image 2'\. 1 file could not be read: image 1"):
        faces = load_faces([whole, whole[:999], flat(9, side=60)], detect="haar")
    assert (faces.names, faces.failures) == (["image 0"], ["image 1", "image 2"])
