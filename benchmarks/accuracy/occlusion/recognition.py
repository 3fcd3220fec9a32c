"""Recognition of covered probes through `evaluate`, with the handling and without."""

import numpy as np

import bitface
from benchmarks.accuracy.occlusion.covers import PARTS, boxes_hiding, covered
from benchmarks.tables import header, row

FMR = 0.01
REPEATS = 3  # Each probe is covered this often, by textures drawn at random.
HIDDEN_SHARES = (0.25, 0.4, 0.55, 0.7, 0.95)


def identification_table(gallery, probes, systems):
    """Rank-1, and genuine pairs accepted at the clean threshold: without → with the handling."""
    sets = [probes]
    for box in PARTS.values():
        sets.append(_joined([covered(probes, box, seed) for seed in range(REPEATS)]))
    runs = [_blocks([gallery], sets, systems, gallery, handling) for handling in (False, True)]
    header("System", "Probes", "Rank-1", "EER", f"Accepted at {FMR:.0%} FMR")
    for name in systems:
        for index, part in enumerate(["Clean", *PARTS]):
            figures = []
            for block in runs:
                result = block(name, index, 0)
                accepted = _accepted(result, _threshold(block(name, 0, 0)), genuine=True)
                figures.append([result.rank1, result.eer, accepted])
            row(name, part, *(f"{a:.1%} → {b:.1%}" for a, b in np.transpose(figures)))


def impostor_table(gallery, probes, systems):
    """Impostors accepted at the clean threshold, for the worst of five places of the occluder."""
    boxes = [box for share in HIDDEN_SHARES for box in boxes_hiding(share)]
    galleries = [gallery, *(covered(gallery, box, seed=1) for box in boxes)]
    probe_sets = [probes, *(covered(probes, box, seed=2) for box in boxes)]
    block = _blocks(galleries, probe_sets, systems, gallery, occlusion=True)
    header("System", "Covered", *(f"{share:.0%}" for share in HIDDEN_SHARES))
    for name in systems:
        threshold = _threshold(block(name, 0, 0))
        for sides, both in ("probe", False), ("probe and gallery", True):
            results = (block(name, n, n if both else 0) for n in range(1, len(probe_sets)))
            rates = np.array([_accepted(result, threshold, genuine=False) for result in results])
            worst = rates.reshape(len(HIDDEN_SHARES), -1).max(axis=1)
            row(name, sides, *(f"{rate:.1%}" for rate in worst))


def _blocks(galleries, probe_sets, systems, train, occlusion):
    """One evaluation of all the sets, and a function that gives the result for two of them."""
    report = bitface.evaluate(
        _joined(galleries),
        _joined(probe_sets),
        systems,
        train=train,
        occlusion=occlusion,
        strangers=False,
    )

    def block(name, down, across):
        scores = report[name].scores[_span(probe_sets, down), _span(galleries, across)]
        return bitface.evaluate_scores(scores, probe_sets[down].labels, galleries[across].labels)

    return block


def _joined(face_sets):
    """One set, without the true masks."""
    images = [image for faces in face_sets for image in faces.images]
    return bitface.Faces(images, [label for faces in face_sets for label in faces.labels])


def _span(face_sets, index):
    start = sum(map(len, face_sets[:index]))
    return slice(start, start + len(face_sets[index]))


def _threshold(clean):
    return clean.curve.at_fmr(FMR).threshold


def _accepted(result, threshold, genuine):
    mated = np.equal.outer(result.probe_labels, result.gallery_labels)
    return np.mean(result.scores[mated == genuine] <= threshold)
