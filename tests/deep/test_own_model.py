"""The trial of a user's own network on the bundled faces."""

import numpy as np
import pytest

import bitface
from bitface import DeepSystem, InputError
from bitface.cli.arguments import systems_from
from bitface.faces import as_faces
from bitface.systems.deep.own_model import OwnNetwork, aligned_sample, trial_faces
from tests.deep import tiny_network

IMAGENET = {"mean": (0.485, 0.456, 0.406), "std": (0.229, 0.224, 0.225)}


@pytest.fixture
def mobile(models_folder):
    if not (file := models_folder / "mobilefacenet.onnx").exists():
        pytest.skip("BITFACE_MODELS has no mobilefacenet.onnx")
    return file


@pytest.mark.parametrize("bgr", [False, True])
def test_mean_and_std_scale_each_channel(model, faces, monkeypatch, bgr):
    monkeypatch.setattr(OwnNetwork, "check_scaling", lambda *_, **__: None)
    image = (faces.images[0] * [1, 0.7, 0.4]).astype(np.uint8)
    scaled = (image[..., :: -1 if bgr else 1] / 255 - IMAGENET["mean"]) / IMAGENET["std"]
    expected = tiny_network.reference(scaled.transpose(2, 0, 1))
    [code] = DeepSystem(None, "aligned", model=model, bgr=bgr, **IMAGENET).encode([image])
    np.testing.assert_allclose(code, expected / np.linalg.norm(expected), atol=1e-5)


def test_a_network_that_knows_no_faces_is_refused(model, faces):
    with pytest.raises(InputError, match="face recognition network"):
        DeepSystem(model=model).encode(faces[0])


def test_the_file_alone_is_enough(mobile):
    stated = DeepSystem(model=mobile, **IMAGENET)
    [typed] = systems_from([str(mobile)], "aligned").values()
    for system in typed, bitface.systems.make_system(mobile), bitface.load_system(typed.to_bytes()):
        assert system.fingerprint == stated.fingerprint


@pytest.mark.parametrize("wrong", [{"pixel_range": (0, 255)}, {"mean": 0, "std": 1}])
def test_wrong_scaling_is_refused_with_the_right_one(mobile, faces, tmp_path, wrong):
    with pytest.raises(InputError, match=r"mean=\(0\.485, 0\.456, 0\.406\), std=\(0\.229"):
        DeepSystem(model=mobile, **wrong).encode(faces[0])
    with pytest.raises(InputError, match="scaled wrongly"):
        bitface.Gallery.create(tmp_path / "gallery", DeepSystem(model=mobile, **wrong))


def test_a_stored_system_opens_whatever_its_scaling(mobile, faces, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(OwnNetwork, "check_scaling", lambda *_, **__: None)
        system = DeepSystem(model=mobile, pixel_range=(0, 255))
        saved, template = system.to_bytes(), system.encode(faces[0])
    assert bitface.hamming(bitface.load_system(saved).encode(faces[0]), template) == 0


def test_a_fingerprint_is_that_of_earlier_releases(mobile):
    assert DeepSystem(model=mobile, pixel_range=(-1, 1)).fingerprint == "deep-7008e5850f4b3cc1"


def test_the_trials_templates_are_the_systems_own(tiny):
    templates, people = tiny().sample_templates()
    assert not bitface.hamming(templates, tiny().encode(trial_faces())).diagonal().any()
    assert np.bincount(people).tolist() == [3] * 18


def test_the_shipped_landmarks_are_yunets(models_folder):
    found = np.array(as_faces(bitface.sample_faces()[::9], "yunet").images, int)
    assert np.abs(found - np.array(aligned_sample().images[::9])).mean() < 1


def test_each_network_has_its_own_scale_of_lengths(mobile, tiny):
    faces = as_faces(bitface.sample_faces()[:2], "yunet")
    faces.images = [faces.images[0], np.rot90(faces.images[1])]

    def flaws(system):
        return [face.flaw for face in system.encode_and_grade(faces)[1].detections]

    assert flaws(DeepSystem()) == flaws(DeepSystem(model=mobile)) == [None, "too unclear"]
    assert flaws(tiny()) == [None, None]
