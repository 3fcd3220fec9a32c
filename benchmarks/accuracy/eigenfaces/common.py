"""What the experiments share: their arguments, the systems compared, and Markdown tables."""

import argparse
import os
from pathlib import Path

import numpy as np

from bitface import DeepSystem, Faces, SystemB, evaluate_templates, load_faces
from bitface.evaluation import evaluate_splits


def parser(description):
    arguments = argparse.ArgumentParser(description=description)
    data = os.environ.get("BITFACE_DATA")
    arguments.add_argument("--data", type=Path, default=data, required=not data)
    arguments.add_argument("--repeats", type=int, default=30, help="seeded splits")
    arguments.add_argument(
        "--no-best", dest="best", action="store_false", help="leave out System_B and deep"
    )
    return arguments


def runs(faces, systems, **split):
    """For each named system, its result on each split."""
    return {name: one.runs for name, one in evaluate_splits(faces, systems, **split).items()}


class BestSystems:
    """System_B on the experiment's own small images, and deep on faces found in the originals."""

    def __init__(self, faces, folder):
        self.faces = faces
        detected = load_faces(folder, detect="yunet")
        if detected.names != faces.names:
            raise SystemExit(f"The splits would differ: no face in {detected.failures}")
        # Unfitted, deep gives a face the same code in every split, so the network runs once.
        self.deep_codes = DeepSystem().encode(detected)
        self.rows = Faces(faces.images, faces.labels, names=map(str, range(len(faces))))

    def runs(self, **split):
        deep = [self._deep(*sides) for sides in self.rows.splits(**split)]
        return runs(self.faces, {"System_B": SystemB()}, **split) | {"Deep, with YuNet": deep}

    def _deep(self, gallery, probes):
        gallery_codes, probe_codes = (
            self.deep_codes[np.array(side.names, int)] for side in (gallery, probes)
        )
        return evaluate_templates(
            gallery=gallery_codes,
            probes=probe_codes,
            gallery_labels=gallery.labels,
            probe_labels=probes.labels,
        )


def spread(results, figure="rank1"):
    """The mean ± the standard deviation over the splits, in per cent."""
    values = 100 * np.array([getattr(result, figure) for result in results])
    return f"{values.mean():.1f} ± {values.std(ddof=1):.1f}"


def print_table(header, rows):
    print()
    for row in header, ["---"] * len(header), *rows:
        print("| " + " | ".join(map(str, row)) + " |")
