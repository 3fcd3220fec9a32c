"""DeepSystem on a user's own network, which runs without any download."""

import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bitface
from bitface import DeepSystem, Faces, InputError
from bitface.systems.deep.crops import GREY, framed_crops
from tests.deep import tiny_network


def as_given(faces):
    return Faces(faces.images, faces.labels)


@pytest.mark.parametrize(
    ("settings", "prepare"),
    [
        ({"pixel_range": (0, 255)}, lambda planes: planes),
        ({"pixel_range": (-1, 1), "input_name": "pixels"}, lambda planes: planes / 127.5 - 1),
        ({"pixel_range": (0, 1), "bgr": True}, lambda planes: planes[::-1] / 255),
    ],
)
def test_floats_are_the_networks_output_at_length_one(tiny, faces, settings, prepare):
    image = (faces.images[0] * [1, 0.7, 0.4]).astype(np.uint8)
    expected = tiny_network.reference(prepare(image.transpose(2, 0, 1)))
    codes = tiny(bits=None, framing="aligned", **settings).encode([image])
    assert codes.dtype == np.float32
    np.testing.assert_allclose(codes[0], expected / np.linalg.norm(expected), atol=1e-5)


def test_a_network_may_take_another_size(tiny, faces, tmp_path):
    small = tiny(bits=None, model=tiny_network.write(tmp_path / "56.onnx", 56))
    assert small.input_size == 56
    np.testing.assert_allclose(
        small.encode(faces[:3]), tiny(bits=None).encode(faces[:3]), atol=0.01
    )


def test_bits_rank_pairs_as_the_floats_do(tiny, faces):
    floats, binary = tiny(bits=None), tiny(bits=500)
    vectors, templates = floats.encode(faces[::4]), binary.encode(faces[::4])
    cosine_distances = floats.distances(vectors, vectors)
    np.testing.assert_allclose(cosine_distances, 1 - vectors @ vectors.T, atol=1e-5)
    assert (templates.n_bits, templates.mask) == (500, None)
    hamming = binary.distances(templates, templates)
    angles = np.arccos((1 - cosine_distances).clip(-1, 1))
    assert np.corrcoef(hamming.ravel(), angles.ravel())[0, 1] > 0.97


def test_faces_of_unknown_framing_are_refused(tiny, faces):
    for call in tiny().encode, tiny().fit:
        with pytest.raises(InputError, match=r"detect='yunet'.*framing='aligned'"):
            call(as_given(faces[:2]))


def test_an_aligned_face_must_be_square(tiny, faces):
    oblong = Faces([faces.images[0][:, :92]], ["a"], names=["oblong.png"])
    with pytest.raises(InputError, match=r"oblong\.png is 92×112"):
        tiny(framing="aligned").encode(oblong)


def test_the_framing_that_faces_record_comes_first(tiny, faces):
    recorded = tiny(framing="tight").encode(faces[:2])
    stated = tiny(framing="aligned").encode(as_given(faces[:2]))
    assert bitface.hamming(recorded, stated).diagonal().tolist() == [0, 0]
    assert bitface.hamming(recorded, tiny(framing="tight").encode(as_given(faces[:2]))).all()


@pytest.mark.parametrize("side", [25, 50, 400])
def test_a_tight_crop_of_any_size_lands_in_one_place(side):
    white = Faces([np.full((side, side), 255, np.uint8)], ["a"])
    [crop] = framed_crops(white, "tight")
    rows, columns = np.nonzero(crop[..., 0] > (255 + GREY) / 2)
    box = columns.min(), rows.min(), columns.max(), rows.max()
    assert box == pytest.approx((19, 33.5, 91, 105.5), abs=1)
    assert (crop[:30] == GREY).all()


def test_a_code_depends_on_its_own_face_alone(tiny, faces):
    system = tiny().fit(faces)
    many = faces[np.arange(system.batch_size + 20) % len(faces)]
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda row: system.encode(many[row]).words[0], range(len(many))))
    np.testing.assert_array_equal(system.encode(many).words, alone)


def test_fit_removes_most_of_what_all_faces_share(tiny, faces):
    plain, fitted = tiny(bits=None, pixel_range=(0, 1)), tiny(bits=None, pixel_range=(0, 1))
    fitted.fit(faces[:54])
    before, after = (np.linalg.norm(s.encode(faces[54:]).mean(axis=0)) for s in (plain, fitted))
    assert after < before - 0.02
    assert plain.fingerprint != fitted.fingerprint


def test_templates_of_another_seed_are_refused(tiny, faces):
    with pytest.raises(InputError, match="system"):
        bitface.hamming(tiny().encode(faces[0]), tiny(seed=1).encode(faces[0]))


@pytest.mark.parametrize("fitted", [False, True])
def test_saved_and_pickled_systems_give_the_same_bits(tiny, faces, tmp_path, fitted):
    system = tiny(bits=256, seed=3).fit(faces) if fitted else tiny(bits=256, seed=3)
    templates = system.encode(faces[:9])
    system.save(tmp_path / "deep.npz")
    for twin in bitface.load_system(tmp_path / "deep.npz"), pickle.loads(pickle.dumps(system)):
        assert not bitface.hamming(twin.encode(faces[:9]), templates).diagonal().any()


def test_a_saved_system_finds_its_model_in_the_models_folder(
    tiny, model, faces, tmp_path, monkeypatch
):
    system = tiny(model=shutil.copy(model, tmp_path / "mine.onnx"))
    saved, templates = system.to_bytes(), system.encode(faces[0])
    (tmp_path / "models").mkdir()
    (tmp_path / "mine.onnx").rename(tmp_path / "models" / "mine.onnx")
    monkeypatch.setenv("BITFACE_MODELS", str(tmp_path / "models"))
    assert bitface.hamming(bitface.load_system(saved).encode(faces[0]), templates) == 0


def test_a_model_that_has_changed_is_refused(tiny, faces, tmp_path):
    system = tiny(model=tiny_network.write(tmp_path / "mine.onnx"), input_size=112)
    tiny_network.write(tmp_path / "mine.onnx", weights=-tiny_network.WEIGHTS)
    with pytest.raises(InputError, match="not the model that this system was made with"):
        system.encode(faces[0])


def test_a_model_that_cannot_run_is_named(tiny, faces, tmp_path):
    (tmp_path / "text.onnx").write_text("not a network")
    with pytest.raises(InputError, match=r"cannot run .*text\.onnx"):
        tiny(model=tmp_path / "text.onnx").encode(faces[0])
    with pytest.raises(InputError, match=r"Cannot read the model .*absent\.onnx"):
        tiny(model=tmp_path / "absent.onnx")
    broken = tiny_network.write(tmp_path / "nan.onnx", weights=tiny_network.WEIGHTS * np.nan)
    with pytest.raises(InputError, match=r"nan\.onnx gave NaN"):
        tiny(model=broken).encode(faces[0])


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"bits": 0}, "bits"),
        ({"bits": 10**9}, "bits"),
        ({"framing": "loose"}, "tight"),
        ({"seed": -1}, "seed"),
        ({"correction": "ridge"}, "generator"),
        ({"bgr": True}, "model="),
        ({"pixel_range": (0, 1)}, "model="),
        ({"model": 3, "pixel_range": (0, 1)}, "path"),
        ({"mean": 0.5, "std": 0.5}, "model="),
        ({"model": "a.onnx", "mean": 0.5}, "both mean and std"),
        ({"model": "a.onnx", "mean": 127.5, "std": 128}, "from 0 to 1"),
        ({"model": "a.onnx", "mean": (0.5, 0.5), "std": 0.5}, "one number or three"),
        ({"model": "a.onnx", "mean": 0.5, "std": 0}, "std"),
        ({"model": "a.onnx", "mean": 0.5, "std": 0.5, "pixel_range": (-1, 1)}, "only pixel_range"),
        ({"model": "a.onnx", "pixel_range": (1, 0)}, "pixel_range"),
        ({"model": "a.onnx", "pixel_range": (0, np.inf)}, "pixel_range"),
    ],
)
def test_bad_settings_are_refused(settings, words):
    with pytest.raises(InputError, match=words):
        DeepSystem(**settings)
