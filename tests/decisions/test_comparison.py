"""Two photographs with no gallery."""

import inspect
import json

import cv2
import numpy as np
import pytest

import bitface
from bitface import InputError, NoFaceError
from bitface.cli import main
from bitface.decisions.defaults import DEFAULT_SYSTEM
from tests.faces.makers import encoded, scene, write_folder

IMAGES = np.reshape(bitface.sample_faces().images, (18, 6, 112, 92))
ALICE, ALICE_AGAIN, BOB = (
    scene((160, 160), (face, 34, 24, 92)) for face in (IMAGES[0, 0], IMAGES[0, 2], IMAGES[1, 0])
)


def test_every_form_of_a_photograph_gives_one_answer(tmp_path, models_folder):
    answer = bitface.verify(ALICE, ALICE_AGAIN)
    assert answer
    assert not bitface.verify(ALICE, BOB)
    path = write_folder(tmp_path, {"a.png": encoded(ALICE, "PNG")}) / "a.png"
    for form in path, path.read_bytes(), bitface.load_faces(path, detect="yunet"):
        assert bitface.verify(ALICE_AGAIN, form) == answer
    assert bitface.verify(ALICE, ALICE_AGAIN, threshold=answer.distance)
    assert not bitface.verify(ALICE, ALICE_AGAIN, threshold=answer.distance - 1)
    assert bitface.verify(ALICE, BOB, fmr=1e-6).threshold < bitface.verify(ALICE, BOB).threshold


def test_only_whole_faces_get_more_than_a_gallery_of_one_gives(tmp_path, models_folder):
    tight, tight_again = (face[35:100, 13:78] for face in (IMAGES[0, 0], IMAGES[0, 2]))
    with bitface.Gallery.create(tmp_path / "g", bitface.DeepSystem(), detect="yunet") as gallery:
        gallery.add(tight, "alice")
        strict = gallery.verify(tight_again, "alice").threshold
    assert strict - 6 <= bitface.verify(tight, tight_again).threshold <= strict
    assert strict < bitface.verify(ALICE, ALICE_AGAIN).threshold < 0.36 * 1024


@pytest.mark.parametrize(
    ("image", "why"),
    [
        (scene((160, 160)), "No face was found in the second image"),
        (cv2.GaussianBlur(ALICE, (0, 0), 4), "the second image is too blurred"),
        (np.hstack([BOB, ALICE]), "several faces in the second image"),
    ],
)
def test_an_unusable_photograph_is_named(image, why, models_folder):
    with pytest.raises(NoFaceError, match=why):
        bitface.verify(ALICE, image)


def test_templates():
    bits = np.random.default_rng(0).random((3, 1024)) < 0.5
    bits[1] = bits[0] ^ (np.arange(1024) < 300)
    ours, others = bitface.pack(bits, fingerprint=DEFAULT_SYSTEM), bitface.pack(bits)
    assert bitface.verify(ours[0], ours[1]).distance == 300
    assert bitface.verify(ours[0], ours[1])
    assert not bitface.verify(ours[0], ours[2])
    masked = bitface.pack(bits[1], np.arange(1024) >= 300)
    assert bitface.verify(others[0], masked, threshold=0.1).distance == 0
    with pytest.raises(InputError, match="pass threshold="):
        bitface.verify(others[0], others[1])
    with pytest.raises(InputError, match="the first image holds 3"):
        bitface.verify(ours, ours[0])


def test_the_command(tmp_path, models_folder, capsys, monkeypatch):
    images = {"a.png": ALICE, "a2.png": ALICE_AGAIN, "b.png": BOB, "wall.png": scene((160, 160))}
    files = {name: encoded(image, "PNG") for name, image in images.items()}
    monkeypatch.chdir(write_folder(tmp_path, files))

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main(["compare", *arguments])
        return exit.value.code, "".join(capsys.readouterr())

    status, text = run("a.png", "a2.png")
    assert (status, text[:6]) == (0, "Match:")
    status, text = run("a.png", "b.png", "--json")
    assert (status, json.loads(text)["accepted"]) == (1, False)
    for name in "wall.png", "missing.png":
        status, text = run("a.png", name)
        assert status == 2
        assert name in text


@pytest.mark.parametrize(
    "name", ["identify", "identify_all", "identify_faces", "identify_video", "verify", "duplicates"]
)
def test_a_threshold_cannot_be_taken_for_a_rate(name):
    for function in bitface.verify, getattr(bitface.Gallery, name):
        parameters = inspect.signature(function).parameters
        (rate,) = {"fmr", "fpir"} & set(parameters)
        assert (
            parameters[rate].kind == parameters["threshold"].kind == inspect.Parameter.KEYWORD_ONLY
        )


def test_a_system_with_no_known_threshold_needs_one(models_folder):
    short = bitface.DeepSystem(bits=256)
    assert bitface.verify(ALICE, ALICE_AGAIN, system=short, threshold=0.3).threshold == 76
    with pytest.raises(InputError, match="pass threshold="):
        bitface.verify(ALICE, ALICE_AGAIN, system=short)
    with pytest.raises(InputError, match="Set bits="):
        bitface.verify(ALICE, ALICE_AGAIN, system=bitface.DeepSystem(bits=None))
