import json

import numpy as np
import pytest

from bitface import Eigenfaces, Fisherfaces
from bitface.cli import main
from bitface.errors import InputError
from bitface.faces import as_faces, grey_stack
from bitface.faces.detection import SlidingWindow, detect_faces
from tests.faces.makers import encoded, scene


@pytest.fixture(scope="module", params=[Eigenfaces, Fisherfaces])
def space(request, sample):
    return request.param(size=(46, 56)).fit(sample[6:])


@pytest.fixture(scope="module")
def photograph(sample):
    return scene((260, 200), (sample.images[0], 120, 48, 96))


def test_the_distance_is_that_of_least_squares(space, sample):
    def unit(image):
        return (image - image.mean()).ravel() / np.linalg.norm(image - image.mean())

    faces = grey_stack(sample[:3], (46, 56))
    directions = space.basis.reshape(len(space.basis), -1).T.astype(float)
    for face, distance in zip(faces, SlidingWindow(space).distances(faces), strict=True):
        difference = unit(face) - unit(space.mean_face)
        inside = directions @ np.linalg.lstsq(directions, difference)[0]
        assert distance == pytest.approx(np.linalg.norm(difference - inside / 2), rel=1e-3)


def test_a_stranger_on_a_plain_wall_is_found(space, photograph):
    detector = SlidingWindow(space, threshold=1.0, sizes=(48, 96, 300))
    best = max(detect_faces(photograph, detector), key=lambda face: face.score)
    np.testing.assert_allclose(best.box, (120, 48, 96, 117), atol=13)
    assert as_faces(photograph, detector).framing == "window"


def test_nothing_is_found_in_a_blank_or_under_a_strict_threshold(space, photograph):
    assert detect_faces(scene((200, 200)), SlidingWindow(space, threshold=5)) == []
    assert detect_faces(photograph[:20], SlidingWindow(space)) == []
    assert detect_faces(photograph, SlidingWindow(space, threshold=0.1)) == []


def test_the_command_takes_a_saved_space(space, photograph, tmp_path, capsys):
    space.save(tmp_path / "space.npz")
    (tmp_path / "a.png").write_bytes(encoded(photograph))
    options = ["--detector", str(tmp_path / "space.npz"), "--threshold", "1", "--json"]
    with pytest.raises(SystemExit):
        main(["detect", str(tmp_path / "a.png"), *options])
    (result,) = json.loads(capsys.readouterr().out)
    expected = detect_faces(photograph, SlidingWindow(space, 1))
    assert [face["box"] for face in result["faces"]] == [list(face.box) for face in expected] != []


@pytest.mark.parametrize("not_a_space", ["eigenface", Eigenfaces()])
def test_it_needs_a_fitted_space(not_a_space, photograph):
    with pytest.raises(InputError, match="fit"):
        detect_faces(photograph, SlidingWindow(not_a_space))
