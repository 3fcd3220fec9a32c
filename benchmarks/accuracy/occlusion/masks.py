"""The masks that are found, against the true ones."""

import csv
from pathlib import Path

import numpy as np

from benchmarks.accuracy.occlusion.covers import PARTS, TEXTURES, covered
from benchmarks.tables import header, row
from bitface import load_faces
from bitface.faces import mask_stack
from bitface.faces.occlusion import find_occlusions, occlude

MASKED_SHARE = 0.1  # A face counts as masked when this much of it is found hidden.


def course_table(gallery, probes):
    """IoU for each part and texture, with the detector trained on the gallery."""
    truths = [covered(probes, box, texture=t) for box in PARTS.values() for t in TEXTURES]
    clean, *found = _find([probes, *truths], gallery)
    scores = np.reshape([f"{iou(*pair):.2f}" for pair in zip(found, truths, strict=True)], (2, -1))
    header("Mask IoU", *(texture.__name__ for texture in TEXTURES), "clean: hidden")
    for part, cells in zip(PARTS, scores, strict=True):
        row(part, *cells, f"{hidden(clean).mean():.2%}")


def photograph_table(data):
    """Synthetic occluders on LFW and the real masks of MFR2, on which nothing is trained."""
    lfw = load_faces(data / "lfw")
    train, test = lfw[:600], lfw[-900::3]  # In the order of names, so no person is in both.
    kinds = ["mask", "scarf", "sunglasses", "block"]
    truths = [occlude(test, kind) for kind in kinds] + [covered(test, "mask")]
    mfr2 = load_faces(data / "mfr2", detect="yunet")
    wears = wears_mask(mfr2, data / "mfr2" / "mfr2_labels.txt")
    counted = ["LFW clean", f"MFR2 masked ({wears.sum()})", f"MFR2 bare ({np.sum(~wears)})"]
    header("Trained on", *kinds, "mask, unseen texture", *counted)
    for name, faces in ("the bundled sample", None), ("600 of LFW", train):
        found = _find([*truths, test, mfr2[wears], mfr2[~wears]], faces)
        scores = [f"{iou(*pair):.2f}" for pair in zip(found, truths, strict=False)]
        shares = [f"{np.mean(hidden(one) >= MASKED_SHARE):.1%}" for one in found[len(truths) :]]
        row(name, *scores, *shares)


def iou(found, truth):
    """The mean over faces of the hidden pixels' intersection over union."""
    first, second = ~mask_stack(found), ~mask_stack(truth)
    return np.mean((first & second).sum(axis=(1, 2)) / (first | second).sum(axis=(1, 2)))


def hidden(faces):
    return 1 - mask_stack(faces).mean(axis=(1, 2))


def _find(face_sets, train):
    return find_occlusions(*(faces.with_masks(None) for faces in face_sets), train=train)


def wears_mask(faces, labels):
    rows = csv.reader(labels.read_text("utf-8").splitlines(), skipinitialspace=True)
    worn = {f"{person}_{int(number):04}": mask != "no-mask" for person, number, mask in rows}
    return np.array([worn[Path(name).stem] for name in faces.names])
