"""Arrays and templates on their way to and from a GPU, and what is refused."""

import pickle
import sys
import types

import numpy as np
import pytest

import bitface
from bitface import InputError, Templates
from bitface._runtime import cuda
from bitface.matching.gpu import arguments
from tests.gpu.support import assert_same
from tests.matching.naive import random_templates


class Tensor:
    """An array of another library, such as PyTorch: it speaks only DLPack."""

    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


@pytest.fixture
def templates():
    made = random_templates(np.random.default_rng(1), 70, 100, masked=True)
    return Templates(made.words, 100, made.mask, "system")


@pytest.fixture
def codes():
    return np.random.default_rng(2).integers(0, 256, (90, 64), np.uint8)


def assert_equal(on_gpu, templates):
    assert on_gpu.device.startswith("cuda:")
    back = on_gpu.to("cpu")
    assert (back.n_bits, back.fingerprint) == (templates.n_bits, templates.fingerprint)
    assert_same((back.words, back.mask), (templates.words, templates.mask))


def test_templates_go_there_and_back(cupy, templates, tmp_path):
    on_gpu = templates.to("cuda")
    assert isinstance(on_gpu, Templates)
    assert on_gpu.to("cuda") is on_gpu
    assert templates.to("cpu") is templates
    assert repr(on_gpu) == "<Templates: 70 × 100 bits, masked, from system, on cuda:0>"
    assert_equal(pickle.loads(pickle.dumps(on_gpu)), templates)
    on_gpu.save(tmp_path / "saved")
    assert_equal(on_gpu, Templates.load(tmp_path / "saved"))
    for rows in 3, -1, slice(5, 9), slice(None, None, -3), [4, -2], np.arange(70) < 3, slice(0):
        assert_equal(on_gpu[rows], templates[rows])
    for rows in 70, [70]:
        with pytest.raises(IndexError):
            on_gpu[rows]


def test_packed_codes_and_masks_of_a_gpu_stay_there(cupy, codes):
    on_gpu = Templates.from_packed(cupy.asarray(codes), 500, Tensor(cupy.asarray(~codes)))
    assert_equal(on_gpu, Templates.from_packed(codes, 500, ~codes))


@pytest.mark.parametrize("wrap", [lambda array: array, Tensor])
def test_the_answer_is_where_the_probes_were(cupy, codes, wrap):
    probes, excluded = codes[:5], np.arange(90) % 2 == 0
    for function in bitface.nearest, bitface.within:
        expected = function(probes, codes, 250, exclude=excluded)
        for for_probes in np.asarray, cupy.asarray:
            for for_gallery in np.asarray, cupy.asarray:
                sides = wrap(for_probes(probes)), wrap(for_gallery(codes))
                found = function(*sides, 250, exclude=wrap(for_gallery(excluded)))
                assert {type(part) for part in found} == {type(for_probes(probes))}
                assert_same(found, expected)


@pytest.mark.parametrize(
    "layout",
    [
        lambda codes: codes[::2],
        lambda codes: codes[:, :37],
        lambda codes: codes[:, ::-1],
        lambda codes: codes[3],
        lambda codes: codes.view(np.uint64),
        lambda codes: codes.view(np.uint64)[:, 2:5],
        lambda codes: codes.reshape(-1)[1:641].reshape(10, 64),  # Not aligned.
    ],
)
def test_a_gallery_in_any_layout(cupy, codes, layout):
    gallery = layout(codes)
    probes = np.atleast_2d(gallery)[:3]
    found = bitface.nearest(probes, layout(cupy.asarray(codes)))
    assert_same(found, bitface.nearest(probes, gallery))


def test_a_gallery_of_booleans(cupy, codes):
    bits = codes < 128
    assert_same(bitface.nearest(bits[:3], cupy.asarray(bits)), bitface.nearest(bits[:3], bits))


def test_a_gallery_is_padded_once_or_never(emulator, codes):
    card, many = emulator.cards[0], np.tile(codes, (30, 1))
    for gallery in Templates.from_packed(many[:, :37]).to("cuda"), emulator.asarray(many):
        card.peak = card.used
        bitface.nearest(codes[:1, : 64 if hasattr(gallery, "shape") else 37], gallery, 1)
        assert card.peak - card.used < many.nbytes / 10


def test_bad_arguments_get_the_processors_errors(cupy, codes, templates):
    dirty = templates.words.copy()
    dirty[50, -1] |= 1 << 63
    stranger = Templates(templates.words, 100, None, "another")
    for probes, gallery, options in (
        (codes, codes[:, :8], {}),
        (codes, codes.astype(np.float32), {}),
        (codes, codes.view(np.uint64), {}),
        (codes.view(np.uint64)[0], codes.view(np.uint64)[1], {}),
        (templates, dirty, {}),
        (dirty, templates, {}),
        (stranger, templates, {}),
        (templates, templates, {"k": 0}),
        (templates, templates, {"exclude": [70]}),
        (templates, templates, {"min_overlap": 101}),
        (templates, templates, {"threads": 0}),
    ):
        on_gpu = gallery.to("cuda") if isinstance(gallery, Templates) else cupy.asarray(gallery)
        with pytest.raises(InputError) as expected:
            bitface.nearest(probes, gallery, **options)
        with pytest.raises(InputError) as found:
            bitface.nearest(probes, on_gpu, **options)
        assert str(found.value) == str(expected.value)
    found = bitface.nearest(templates[:3], cupy.asarray(templates.words))
    assert_same(found, bitface.nearest(templates[:3], templates.words))


def test_a_function_with_no_gpu_path_copies_its_arguments(cupy, codes, templates):
    on_gpu = templates.to("cuda")
    paired = bitface.matching.paired_distances
    assert_same([paired(on_gpu, on_gpu[::-1])], [paired(templates, templates[::-1])])
    assert_same(
        [on_gpu.unpack(), on_gpu.unpack_mask()], [templates.unpack(), templates.unpack_mask()]
    )
    assert_equal(on_gpu, Templates.concatenate([on_gpu[:9], templates[9:]]))
    for bits in cupy.asarray(codes < 9), Tensor(codes < 9):
        assert_same([bitface.pack(bits).words], [bitface.pack(codes < 9).words])
        turned = bitface.shifted(cupy.asarray(codes < 9), by=1).every_shift
        assert_same([turned.words], [bitface.shifted(codes < 9, by=1).every_shift.words])


def test_codes_are_padded_on_the_card(emulator, monkeypatch):
    sent, send = [], emulator.ndarray.set
    monkeypatch.setattr(
        emulator.ndarray, "set", lambda to, rows: sent.append(rows) or send(to, rows)
    )
    templates = random_templates(np.random.default_rng(0), 50, 256)
    assert_equal(templates.to("cuda"), templates)
    assert sum(rows.nbytes for rows in sent) == templates.words.nbytes


def test_a_second_gpu(emulator, templates):
    second = templates.to("cuda").to("cuda:1")
    assert second.device == "cuda:1"
    found = bitface.nearest(templates[:3].to("cuda:0"), second[::-1][::-1], exclude=[1])
    assert cuda.gpu_of(found[0]) == 0
    assert_same(found, bitface.nearest(templates[:3], templates, exclude=[1]))


def test_what_does_not_fit_is_refused_with_the_sizes(emulator, monkeypatch):
    emulator.cards[0].total = 20_000_000
    gallery = Templates(np.zeros((1_000_000, 1), np.uint64), 64)
    sizes = "1,000,000 templates of 64 bits needs 0.06 GB on cuda:0, which has 0.02 GB free of 0.02"
    with pytest.raises(InputError, match=sizes):
        gallery.to("cuda")
    with pytest.raises(InputError, match="The search needs more memory"):
        bitface.nearest(gallery[:10_000], gallery[:1000].to("cuda"))
    monkeypatch.setattr(arguments, "MAX_GPU_ROWS", 99)
    with pytest.raises(InputError, match="up to 99 codes, not 100"):
        bitface.nearest(gallery[:1], gallery[:100].to("cuda"))


def test_no_cupy(templates, monkeypatch):
    monkeypatch.setitem(sys.modules, "cupy", None)
    with pytest.raises(InputError, match=r"bitface\[cuda\]"):
        templates.to("cuda")


def test_no_gpu_that_can_search(emulator, templates, codes):
    for device, message in ("gpu", "device must be"), (0, "device must be"), ("cuda:2", "finds 2"):
        with pytest.raises(InputError, match=message):
            templates.to(device)
    emulator.cards[0].capability = "75"
    with pytest.raises(InputError, match=r"sm_75.*sm_80"):
        templates.to("cuda")
    with pytest.raises(InputError, match="sm_75"):
        bitface.nearest(codes, emulator.asarray(codes))
    emulator.cards.clear()
    with pytest.raises(InputError, match="finds no GPU"):
        templates.to("cuda")


def test_host_and_device_arrays_do_not_mix(cupy, codes):
    """On a real GPU, this shows that the emulator is no laxer than CuPy."""
    array = cupy.asarray(codes)
    for slip in (
        lambda: np.asarray(array),
        lambda: array & codes,
        lambda: codes & array,
        lambda: cupy.concatenate([array, codes]),
        lambda: array.set(codes.astype(int)),
    ):
        with pytest.raises(TypeError):
            slip()
    with pytest.raises(ValueError, match="non-scalar"):
        array[:] = codes


class Torch:
    """Behaves as a PyTorch tensor on a GPU: DLPack takes no gradients, and NumPy no bfloat16."""

    def __init__(self, array, dtype="uint8", requires_grad=False):
        self.array, self.dtype, self.requires_grad = array, f"torch.{dtype}", requires_grad
        self.__dlpack_device__ = array.__dlpack_device__

    def __dlpack__(self, **options):
        if self.requires_grad or "bfloat16" in self.dtype:
            raise BufferError
        return self.array.__dlpack__(**options)

    def detach(self):
        return Torch(self.array, self.dtype[6:])

    def cpu(self):
        return Torch(self.array.get(), self.dtype[6:], self.requires_grad)

    def float(self):
        return Torch(self.array, "float32", self.requires_grad)


def test_tensors_of_any_float_type_are_copied_and_answers_are_tensors(cupy, codes, monkeypatch):
    monkeypatch.setattr(Torch, "__module__", "torch")
    monkeypatch.setitem(sys.modules, "torch", types.SimpleNamespace(from_dlpack=Torch))
    vectors, binariser = np.float32(codes) - 128, bitface.Binariser(64, 128)
    tensor = Torch(cupy.asarray(vectors), "bfloat16", requires_grad=True)
    templates = binariser.encode(vectors)
    assert_same([binariser.encode(tensor).words], [templates.words])
    probes = Torch(cupy.asarray(codes[:3]))
    for found, expected in (
        (binariser.search(tensor, templates, 2), binariser.search(vectors, templates, 2)),
        (bitface.nearest(probes, codes), bitface.nearest(codes[:3], codes)),
        ([bitface.hamming(probes, cupy.asarray(codes))], [bitface.hamming(codes[:3], codes)]),
    ):
        assert {type(part) for part in found} == {Torch}
        assert_same(found, expected)
