from collections import Counter

import numpy as np
import pytest
from PIL import Image

from bitface.errors import InputError
from bitface.faces import (
    Faces,
    as_faces,
    colour_stack,
    grey_stack,
    lazy,
    load_faces,
    mask_stack,
    sample_split,
)
from tests.faces.makers import flat, levels, write_folder


def numbered(labels):
    return Faces([np.full((4, 6), row, np.uint8) for row in range(len(labels))], labels)


def test_the_sample(sample):
    assert set(Counter(sample.labels).values()) == {6}
    assert grey_stack(sample).shape == (108, 112, 92)
    gallery, probes = sample_split()
    assert (len(gallery), len(probes), gallery.names[0]) == (18, 90, "s1/1.pgm")


@pytest.mark.parametrize(
    "convert",
    [
        lambda grey: grey / 255,
        lambda grey: grey.astype(np.float32) / 255,
        lambda grey: grey.astype(np.int64),
        lambda grey: grey.astype(np.uint16) * 257,
        lambda grey: grey[..., None],
        lambda grey: np.dstack([grey] * 3 + [grey | 128]),
        np.asfortranarray,
        np.ndarray.tolist,
        Image.fromarray,
    ],
)
def test_arrays_of_any_kind_give_the_same_levels(grey, convert):
    image = convert(grey)
    for images in ([image], np.array([image])):
        np.testing.assert_array_equal(grey_stack(Faces(images, ["a"]))[0], grey)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([np.full((4, 4), 200.0)], ["a"]), "0 to 1"),
        (([np.full((4, 4), np.nan)], ["a"]), "nan"),
        (([np.full((4, 4), -1)], ["a"]), "0 to 255"),
        ((np.zeros((2, 64)), ["a", "b"]), r"shape \(64,\)"),
        (([np.zeros((0, 4))], ["a"]), "not an image"),
        (("photos", ["a"]), "load_faces"),
        (([np.zeros((4, 4))], ["a", "b"]), "1 images but 2 labels"),
        (([np.zeros((4, 4))], "a"), "list"),
        (([np.zeros((4, 4))], [np.nan]), "NaN"),
        (([np.zeros((4, 4))], np.zeros((1, 1))), "each label"),
        (([np.zeros((4, 4))], ["a"], [np.full((4, 4), 0.5)]), "Mask 0"),
    ],
)
def test_bad_arrays_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        Faces(*arguments)


def test_a_stack_is_not_copied():
    stack = np.zeros((3, 8, 8), np.uint8)
    assert np.shares_memory(Faces(stack, range(3)).images[2], stack)


def test_indexing_keeps_everything_together():
    faces = numbered(list("abcd")).with_masks([np.eye(row + 1) for row in range(4)])
    for index in (slice(None, None, -2), [3, 1], np.array([-1, 1])):
        part = faces[index]
        assert (levels(part), part.labels, part.names) == (
            [3, 1],
            ["d", "b"],
            ["image 3", "image 1"],
        )
        assert [len(mask) for mask in part.masks] == [4, 2]
    assert levels(faces[np.array([True, False, False, True])]) == [0, 3]
    assert [levels(batch) for batch in faces.batches(3)] == [[0, 1, 2], [3]]
    assert len(faces[[]]) == 0
    assert [face.names for face in faces[1:3]] == [["image 1"], ["image 2"]]
    assert faces[np.int64(-1)].labels == ["d"]


def test_as_faces_takes_one_image_or_many(grey):
    rgb = np.dstack([grey] * 3)
    assert [len(as_faces(one)) for one in (grey, rgb, Image.fromarray(rgb))] == [1, 1, 1]
    for many in (np.stack([grey] * 3), np.stack([rgb] * 3), iter([grey, rgb, grey])):
        assert as_faces(many).labels == [0, 1, 2]


def test_stacks_take_width_then_height():
    faces = numbered(["a", "b"]).with_masks([np.array([[True, False]])] * 2)
    assert grey_stack(faces, (10, 2)).shape == (2, 2, 10)
    assert colour_stack(faces, (10, 2))[1].tolist() == [[[1, 1, 1]] * 10] * 2
    assert mask_stack(faces)[0].tolist() == [[True] * 3 + [False] * 3] * 4
    assert mask_stack(faces.with_masks(None)).all()


def test_differing_sizes_name_two_files_unless_resized(tmp_path):
    write_folder(tmp_path, {"ann.pgm": flat(1, 8), "bo.pgm": flat(2, 9)})
    with pytest.raises(InputError, match=r"ann\.pgm is 8×8 but bo\.pgm is 9×9"):
        grey_stack(load_faces(tmp_path))
    assert grey_stack(load_faces(tmp_path, size=(6, 4))).shape == (2, 4, 6)
    with pytest.raises(InputError, match="size must"):
        load_faces(tmp_path, size=(0, 4))


def test_a_large_folder_is_read_on_demand_from_any_directory(tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "HELD_BYTES", 200)
    monkeypatch.setattr(lazy, "THREADED_BYTES", 0)
    monkeypatch.chdir(write_folder(tmp_path, {f"set/{n}.pgm": flat(n) for n in range(30)}))
    faces = load_faces("set")
    monkeypatch.chdir(tmp_path / "set")
    assert grey_stack(faces[::-1])[:, 0, 0].tolist() == list(range(29, -1, -1))
    (tmp_path / "set/20.pgm").unlink()
    with pytest.raises(InputError, match=r"20\.pgm"):
        grey_stack(faces)


def test_a_split_without_a_seed_takes_the_first_images():
    gallery, probes = numbered(list("abacbab")).split(per_subject=2, seed=None)
    assert (levels(gallery), levels(probes)) == ([0, 1, 2, 3, 4], [5, 6])


@pytest.mark.parametrize(("fraction", "enrolled"), [(0.7, 7), (0.01, 1), (0.99, 9)])
def test_a_fraction_leaves_each_subject_on_both_sides(fraction, enrolled):
    gallery, probes = numbered(list("ab") * 10).split(fraction=fraction)
    assert Counter(gallery.labels) == {"a": enrolled, "b": enrolled}
    assert sorted(levels(gallery) + levels(probes)) == list(range(20))


def test_repeated_splits_differ_repeat_and_favour_no_image():
    faces = numbered(list("ab") * 4)
    galleries = [levels(gallery) for gallery, _ in faces.splits(400, per_subject=1, seed=3)]
    assert galleries[5] == levels(faces.split(per_subject=1, seed=8)[0])
    counts = np.bincount(np.ravel(galleries))
    assert len(counts) == 8
    assert 70 < counts.min() <= counts.max() < 130


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"per_subject": 1, "fraction": 0.5},
        {"per_subject": 0},
        {"per_subject": 0.7},
        {"per_subject": 2},
        {"fraction": 70},
        {"per_subject": 1, "seed": -1},
    ],
)
def test_impossible_splits_are_refused(options):
    with pytest.raises(InputError):
        numbered(list("aabb")).split(**options)
