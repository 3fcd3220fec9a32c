"""Fits the shipped calibrations on half of the LFW people, and measures them on the other half.

python -m benchmarks.gallery_accuracy [--cache DIR]      (needs BITFACE_DATA and the models)
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

import bitface
from bitface import DeepSystem, Gallery, Templates
from bitface.labels import number_labels

TRIALS = {3: 300, 100: 100, 1000: 100}
SETUPS = {"yunet": (DeepSystem(), "yunet"), "aligned": (DeepSystem(framing="aligned"), None)}


def encoded(folder, framing, cache):
    """The templates of a set, and the label of each."""
    system, detect = SETUPS[framing]
    path = cache / f"{folder}-{framing}-{system.fingerprint}.npz"
    if not path.exists():
        faces = bitface.load_faces(Path(os.environ["BITFACE_DATA"]) / folder, detect=detect)
        np.savez(path, words=system.encode(faces).words, labels=faces.labels)
    saved = np.load(path)
    return Templates.from_packed(saved["words"], fingerprint=system.fingerprint), saved["labels"]


def new_gallery(framing, scratch):
    system, detect = SETUPS[framing]
    return Gallery.create(Path(tempfile.mkdtemp(dir=scratch)) / "g", system, detect=detect)


def one_of_each(people, size, rng):
    """A random image of each of `size` random people."""
    order = rng.permutation(len(people))
    _, firsts = np.unique(people[order], return_index=True)
    return rng.choice(order[firsts], size, replace=False)


def trial(gallery, templates, people, enrolled):
    """Counts of errors and of attempts, with every image that is not enrolled as a probe."""
    ids = gallery.add(templates[enrolled], people[enrolled])
    others = np.setdiff1d(np.arange(len(people)), enrolled)
    probes, truth = templates[others], people[others]
    known = np.isin(truth, people[enrolled])
    named = np.array([one.label if one else -1 for one in gallery.identify_all(probes, k=1)])
    # With one template a person, verify has one threshold for all of them.
    threshold = gallery.verify(probes[0], people[enrolled[0]]).threshold
    accepted = bitface.hamming(probes, templates[enrolled]) <= threshold
    genuine = truth[:, None] == people[enrolled]
    gallery.remove(ids=ids)
    events = {
        "FMR": accepted[~genuine],
        "FNMR": ~accepted[genuine],
        "FPIR": named[~known] >= 0,
        "FNIR": named[known] != truth[known],
    }
    return Counter({name: int(wrong.sum()) for name, wrong in events.items()}), Counter(
        {name: len(wrong) for name, wrong in events.items()}
    )


def measure(name, framing, templates, labels, trials, scratch, calibrate_on=None):
    people, _ = number_labels(labels)
    rng = np.random.default_rng(1)
    for size, repeats in trials.items():
        errors, attempts = Counter(), Counter()
        with new_gallery(framing, scratch) as gallery:
            if calibrate_on:
                gallery.calibrate(*calibrate_on)
            for _ in range(repeats):
                wrong, tried = trial(gallery, templates, people, one_of_each(people, size, rng))
                errors, attempts = errors + wrong, attempts + tried
        rates = (f"{errors[rate] / attempts[rate]:.{3 if rate == 'FMR' else 1}%}" for rate in tried)
        print(f"| {name} | {framing} | {size:,} | {' | '.join(rates)} |", flush=True)


def grows_as_if_enrolled_at_once(framing, templates, labels, scratch):
    enrolled = one_of_each(labels, 100, np.random.default_rng(2))
    with new_gallery(framing, scratch) as grown, new_gallery(framing, scratch) as whole:
        whole.add(templates[enrolled], labels[enrolled])
        for rows in [enrolled[:3], *enrolled[3:, None]]:
            grown.add(templates[rows], labels[rows])
        return grown.identify_all(templates) == whole.identify_all(templates)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the templates")
    parser.add_argument("--fit-only", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache, unseen = arguments.cache or Path(scratch), {}
        for framing in SETUPS:
            templates, labels = encoded("lfw", framing, cache)
            names = np.random.default_rng(0).permutation(np.unique(labels))
            fitted = np.isin(labels, names[: len(names) // 2])
            unseen[framing] = templates[~fitted], labels[~fitted]
            with new_gallery(framing, scratch) as gallery:
                print(f"{framing}: shipped {gallery.calibration}")
                print(f"{framing}: fitted  {gallery.calibrate(templates[fitted], labels[fitted])}")
        if arguments.fit_only:
            return
        print("| Faces | Framing | People | FMR (aim 0.1%) | FNMR | FPIR (aim 1%) | FNIR |")
        for framing, half in unseen.items():
            measure("LFW, 112×112 crops", framing, *half, TRIALS, scratch)
        templates, labels = encoded("lfw_photos", "yunet", cache)
        new = ~np.isin(labels, names[: len(names) // 2])
        measure("LFW, whole photographs", "yunet", templates[new], labels[new], {50: 100}, scratch)
        templates, labels = encoded("orl", "yunet", cache)
        own = np.isin(labels, np.unique(labels)[::2])
        half, other_half = (templates[~own], labels[~own]), (templates[own], labels[own])
        measure("ORL", "yunet", templates, labels, {10: 100}, scratch)
        measure("ORL, after calibrate", "yunet", *half, {10: 100}, scratch, other_half)
        for framing, half in unseen.items():
            same = grows_as_if_enrolled_at_once(framing, *half, scratch)
            print(
                f"{framing}: grown from 3 to 100 people, it answers as if enrolled at once: {same}"
            )


if __name__ == "__main__":
    main()
