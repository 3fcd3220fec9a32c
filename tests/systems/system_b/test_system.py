from pathlib import Path

import numpy as np
import pytest

from bitface import (
    Faces,
    Gallery,
    InputError,
    SystemA,
    SystemB,
    evaluate,
    evaluate_scores,
    evaluate_splits,
    hamming,
    load_faces,
    load_system,
)
from bitface._support.labels import number_labels
from bitface.faces import grey_stack, sample_faces, sample_split

HERE = Path(__file__).parent


def measure(system, gallery, probes):
    result = evaluate(gallery, probes, {"system": system}, strangers=False)["system"]
    return result.d_prime, result.rank1, result.eer


def split(data_folder, name):
    """Each person's first image as the gallery. In Yale B that is the one lit from the front."""
    if name.startswith("course"):
        probes = "PatchProbeSet" if name.endswith("patched") else "ProbeSet"
        return [load_faces(data_folder / "course" / side) for side in ("GallerySet", probes)]
    faces = load_faces(data_folder / name)
    faces = faces[np.argsort(["A+000E+00" not in file for file in faces.names], kind="stable")]
    return faces.split(per_subject=1, seed=None)


@pytest.fixture(scope="module")
def faces():
    sample = sample_faces()
    return Faces(grey_stack(sample), sample.labels)


@pytest.fixture(scope="module")
def fitted(faces):
    return SystemB().fit(faces[:60])


@pytest.fixture(params=["fitted", "unfitted"])
def system(request, fitted):
    return fitted if request.param == "fitted" else SystemB()


def test_it_beats_system_a_on_the_sample():
    (d_prime, rank1, eer), baseline = (measure(s, *sample_split()) for s in (SystemB(), SystemA()))
    assert d_prime > baseline[0] + 1
    assert rank1 > baseline[1] + 0.1
    assert eer < baseline[2] / 2


def test_a_template_is_one_kilobyte_and_scores_by_plain_hamming(system, faces):
    codes = system.encode(faces[:3])
    assert (codes.words[0].nbytes, codes.mask) == (1024, None)
    np.testing.assert_array_equal(system.distances(codes, codes), hamming(codes.words, codes.words))


def test_a_code_depends_on_its_own_image_alone(system, faces):
    together = system.encode(faces).words
    np.testing.assert_array_equal(system.encode(faces[::-1]).words[::-1], together)
    for row in range(0, len(faces), 9):
        np.testing.assert_array_equal(system.encode(faces.images[row]).words[0], together[row])


def test_a_loaded_system_gives_the_same_bits(system, faces):
    before, after = (s.encode(faces[::7]) for s in (system, load_system(system.to_bytes())))
    np.testing.assert_array_equal(before.words, after.words)
    assert before.fingerprint == after.fingerprint


def test_fitting_again_repeats_and_forgets(fitted, faces):
    again = SystemB(focus=6).fit(faces[60:70])
    assert fitted.fingerprint != again.encode(faces[:1]).fingerprint
    again.fit(faces[:60])
    assert again.fingerprint == fitted.fingerprint
    np.testing.assert_array_equal(again.encode(faces[:2]).words, fitted.encode(faces[:2]).words)


@pytest.mark.parametrize("kind", ["fitted", "unfitted"])
def test_the_first_release_s_templates_still_come_out(kind, faces):
    """Never make these files again: users' galleries hold templates like them.

    `fitted.npz` is SystemB(bits=1024) fitted on rows 0, 1, 6, 7, 12 and 18 of the bundled sample.
    """
    system = load_system(HERE / "fitted.npz") if kind == "fitted" else SystemB()
    with np.load(HERE / "templates.npz") as stored:
        words, fingerprint = stored[kind], stored[f"{kind}_fingerprint"].item()
    codes = system.encode(faces[::14])
    assert codes.fingerprint == fingerprint
    # Another processor or OpenCV rounds differently, which flips the bits that lay on the edge.
    assert np.diagonal(hamming(codes.words, words)).max() <= 0.01 * codes.n_bits


def test_for_newcomers_is_the_fit_with_no_focus(fitted, faces):
    before = fitted.fingerprint
    found = load_system(fitted.to_bytes()).for_newcomers()
    expected = SystemB(focus=1).fit(faces[:60])
    assert found.fingerprint == expected.fingerprint != before == fitted.fingerprint
    np.testing.assert_array_equal(found.encode(faces[::9]).words, expected.encode(faces[::9]).words)
    assert found.has_seen(faces.labels).tolist() == fitted.has_seen(faces.labels).tolist()


def test_for_newcomers_keeps_a_system_that_templates_may_rest_on(fitted):
    for system in SystemB(), load_system(HERE / "fitted.npz"), fitted.for_newcomers():
        assert system.for_newcomers() is system


def test_train_loses_the_focus_only_where_the_people_differ(fitted, faces):
    def scores(system, gallery, probes, **options):
        return evaluate(gallery, probes, system, **options)["B"].scores.tolist()

    train, others = faces[:60], faces[60:].split(per_subject=1)
    assert scores("B", *others, train=train) == scores(fitted.for_newcomers(), *others)
    assert scores("B", *others, train=train) != scores(fitted, *others)
    same = train[:12].split(per_subject=1)
    assert scores("B", *same, train=train) == scores(fitted, *same)
    found, expected = (
        evaluate_splits(faces[60:], system, per_subject=1, repeats=2, train=train)["B"].d_prime
        for system in ("B", fitted.for_newcomers())
    )
    assert found == expected


def test_a_gallery_is_open_to_newcomers(fitted, faces, tmp_path):
    with Gallery.create(tmp_path / "gallery", fitted) as gallery:
        assert gallery.system.fingerprint == fitted.for_newcomers().fingerprint
        with pytest.raises(InputError, match=r"its \.system"):
            gallery.add(fitted.encode(faces[:1]), "a")


def test_feature_maps_show_which_way_stripes_run(system):
    upright = np.tile(np.uint8([60, 60, 200, 200]), (64, 16))
    found = system.feature_maps([upright, upright.T])["Fine Gabor energy"]
    assert found.mean(axis=(2, 3)).argmax(axis=1).tolist() == [0, 4]


def test_dim_light_a_patch_and_another_size_leave_the_person_known(system, faces):
    gallery = faces[::6]
    images = grey_stack(gallery)
    dim = (images * np.linspace(0.15, 1, images.shape[2])).astype(np.uint8)
    patched = images.copy()
    patched[:, 30:60, 10:45] = 0
    for changed in (dim, patched, grey_stack(gallery, (200, 200))):
        scores = system.distances(system.encode(changed), system.encode(gallery))
        assert list(scores.argmin(axis=1)) == list(range(len(gallery)))


def test_labels_of_several_images_are_used(faces):
    gallery, probes = faces.split(per_subject=3, seed=None)
    unlabelled = SystemB().fit(Faces(gallery.images, range(len(gallery))))
    assert measure(SystemB(), gallery, probes)[0] > measure(unlabelled, gallery, probes)[0] + 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["one face", "one person", "copies", "some blank"])
def test_a_poor_training_set_still_gives_a_working_system(kind, faces):
    training = {
        "one face": faces[:1],
        "one person": faces[:6],
        "copies": Faces([faces.images[0]] * 4, list("aabb")),
        "some blank": Faces([faces.images[0], np.zeros((1, 1), np.uint8)], list("ab")),
    }[kind]
    system = SystemB().fit(training)
    system.encode(training)
    assert measure(system, *faces[6:60].split(per_subject=1, seed=None))[1] > 0.6


@pytest.mark.parametrize("level", [0, 200])
def test_a_fit_on_blank_images_is_refused_and_loses_nothing(level, faces):
    system = SystemB().fit(faces[:1])
    codes = system.encode(faces[:1])
    with pytest.raises(InputError, match="blank"):
        system.fit(Faces(np.full((2, 50, 50), level, np.uint8), list("ab")))
    assert system.fingerprint == codes.fingerprint


@pytest.mark.parametrize("bits", [32, 96, 1024])
def test_shorter_templates(bits, faces):
    assert SystemB(bits=bits).encode(faces[:2]).unpack().shape == (2, bits)


@pytest.mark.parametrize(
    ("name", "value"),
    [("bits", value) for value in (0, 100, 8224, 64.0, None)]
    + [("focus", value) for value in (0.5, 101, float("nan"), "6")]
    + [("seed", -1)],
)
def test_bad_settings_are_refused(name, value):
    with pytest.raises(InputError, match=name):
        SystemB(**{name: value})


@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("course", (7.2, 1, 0.002)),
        ("course, patched", (7.0, 0.99, 0.002)),
        ("orl", (3.6, 0.96, 0.02)),
        ("yale_cropped", (4.0, 0.98, 0.01)),
        ("yale_b", (2.5, 0.97, 0.015)),
    ],
)
def test_accuracy_on_the_research_sets(data_folder, name, floor):
    d_prime, rank1, eer = measure(SystemB(), *split(data_folder, name))
    assert d_prime >= floor[0]
    assert rank1 >= floor[1]
    assert eer <= floor[2]


@pytest.mark.parametrize("count", [1, 10, 20])
def test_people_whom_fit_never_saw(data_folder, count):
    gallery, probes = split(data_folder, "course")
    enrolled, probed, _ = number_labels(gallery.labels, probes.labels, loosely=True)
    seen, unseen = np.split(np.random.default_rng(0).permutation(len(gallery)), [count])
    theirs = np.flatnonzero(np.isin(probed, enrolled[unseen]))
    sides = gallery[unseen], probes[theirs]
    assert measure(SystemB().fit(gallery[seen]), *sides)[1] >= 0.92
    found = evaluate(*sides, "B", train=gallery[seen])["B"]
    scores = hamming(*map(SystemB().encode, sides[::-1]))
    unfitted = evaluate_scores(scores, sides[1].labels, sides[0].labels)
    assert found.rank1 >= unfitted.rank1
    assert found.eer < unfitted.eer
