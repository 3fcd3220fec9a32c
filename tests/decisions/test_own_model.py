"""A user's own network has default thresholds before anyone calibrates it."""

import shutil

import cv2
import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Faces, Gallery
from bitface.faces import as_faces

IMAGENET = {"mean": (0.485, 0.456, 0.406), "std": (0.229, 0.224, 0.225)}


@pytest.fixture
def own(models_folder):
    if not (model := models_folder / "mobilefacenet.onnx").exists():
        pytest.skip("It needs mobilefacenet.onnx among the models.")
    return DeepSystem(model=model, **IMAGENET)


@pytest.fixture
def two_each(data_folder, models_folder):
    folders = sorted((data_folder / "faces94").iterdir())[:12]
    paths = [path for folder in folders for path in sorted(folder.glob("*.jpg"))[::8][:2]]
    return as_faces(bitface.load_faces(paths, label=str), "yunet")


def test_two_photographs(own, two_each):
    assert bitface.verify(two_each[0], two_each[1], system=own)
    assert not bitface.verify(two_each[0], two_each[2], system=own)
    with pytest.raises(bitface.InputError, match="pass threshold="):
        bitface.verify(*own.encode(two_each[:2]))


def test_a_gallery_decides_without_the_model_file(own, two_each, tmp_path):
    system = DeepSystem(model=shutil.copy(own.model, tmp_path / "mine.onnx"), **IMAGENET)
    blurred = [cv2.GaussianBlur(crop, (0, 0), 5) for crop in two_each.images[::2]]
    spoilt = system.encode(Faces(blurred, range(12), framing="yunet"))
    templates = system.encode(two_each)
    with Gallery.create(tmp_path / "g", system, detect="yunet") as gallery:
        gallery.add(templates[:12:2], range(6))
        gallery.add(spoilt[11], "blurred")
    (tmp_path / "mine.onnx").unlink()
    with Gallery.open(tmp_path / "g") as gallery:
        labels = [one.label for one in gallery.identify_all(templates[1:22:2])]
        assert labels == [*range(6), *[None] * 5]
        for calibrated in False, True:
            answers = gallery.identify_all(spoilt[6:11])
            loosest = 1024 * gallery.calibration.fraction(0.01, 7)
            assert np.median([one.candidates[0].distance for one in answers]) < loosest
            assert not any(answers)
            if not calibrated:
                assert gallery.calibrate(templates, np.arange(24) // 2).n_people == 12
