import tracemalloc

import numpy as np
import pytest

from bitface import Faces, InputError, SystemA, hamming, load_faces


def test_128_is_dark_and_129_is_light():
    image = np.array([[0, 127, 128], [129, 200, 255]], np.uint8)
    assert SystemA().encode(image).unpack().tolist() == [[0, 0, 0, 1, 1, 1]]
    assert SystemA(threshold=127).encode(image).unpack().tolist() == [[0, 0, 1, 1, 1, 1]]


def test_distances_count_the_pixels_that_differ_over_several_batches(noise):
    probes, gallery, system = noise(SystemA.batch_size + 9), noise(5), SystemA()
    differing = (probes.images[:, None] > 128) != (gallery.images > 128)
    distances = system.distances(system.encode(probes), system.encode(gallery))
    assert np.array_equal(distances, differing.sum(axis=(2, 3)))
    paired = system.paired(system.encode(probes[:5]), system.encode(gallery))
    assert np.array_equal(paired, distances.diagonal())


def test_the_course_matrix(data_folder):
    system = SystemA()
    probes, gallery = (
        system.encode(load_faces(data_folder / "course" / name)[:3])
        for name in ("ProbeSet", "GallerySet")
    )
    expected = [[492, 837, 916], [748, 309, 766], [809, 694, 423]]
    assert system.distances(probes, gallery).tolist() == expected


@pytest.mark.parametrize("count", [1, SystemA.batch_size])
def test_differing_sizes_name_two_files_unless_resized(noise, count):
    tall, wide = noise(count, 6, 4, "tall"), noise(1, 4, 6, "wide")
    names = tall.names + wide.names
    mixed = Faces([*tall.images, *wide.images], names, names=names)
    with pytest.raises(InputError, match=r"tall0.png is 4×6 but wide0.png is 6×4"):
        SystemA().encode(mixed)
    assert SystemA(size=(5, 3)).encode(mixed).n_bits == 15


def test_large_images_go_a_few_at_a_time():
    photographs = np.broadcast_to(np.uint8(200), (12, 1500, 2000))
    SystemA().encode(photographs[0])
    tracemalloc.start()
    templates = SystemA().encode(photographs)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert templates[-1].unpack().all()
    assert peak < photographs.size / 2


def test_two_shapes_with_one_pixel_count_never_match(noise):
    system, tall, wide = SystemA(), noise(2, 6, 4, "tall"), noise(2, 4, 6, "wide")
    with pytest.raises(InputError, match=r"tall0.png.*wide0.png"):
        system.check_comparable(tall, wide)
    with pytest.raises(InputError, match=r"4x6.*6x4"):
        hamming(system.encode(tall), system.encode(wide))


def test_hidden_pixels_are_left_out():
    dark, light_below = np.zeros((2, 20, 20), np.uint8)
    light_below[10:] = light_below[0, :5] = 255
    visible = np.repeat(np.arange(20)[:, None] < 10, 20, axis=1)
    system = SystemA()
    masked = system.encode(Faces([light_below], ["a"], masks=[visible]))
    bits, valid = masked.unpack().reshape(20, 20), masked.unpack_mask().reshape(20, 20)
    assert valid[:10].all()
    assert (bits[:10] == (light_below[:10] > 128)).all()
    # A quarter of the hidden bits are coin tosses, which owe nothing to the hidden pixels.
    assert valid[10:].sum() == 50
    assert 15 < bits[10:].sum() < 35
    light_below[10:] = 0
    assert (system.encode(Faces([light_below], ["a"], masks=[visible])).words == masked.words).all()
    assert system.distances(masked, system.encode(dark)).item() == pytest.approx(bits.sum() / 250)


@pytest.mark.parametrize("settings", [{"threshold": 0.5}, {"threshold": 255}, {"size": (0, 4)}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        SystemA(**settings)
