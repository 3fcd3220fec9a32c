"""What the experiments share: their arguments, and the systems compared."""

import argparse
import os
from pathlib import Path

import numpy as np

from bitface import DeepSystem, SystemB, evaluate_templates, load_faces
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
    report = evaluate_splits(faces, systems, strangers=False, **split)
    return {name: one.runs for name, one in report.items()}


class BestSystems:
    """System_B on the experiment's own small images, and deep on faces found in the originals."""

    def __init__(self, faces, folder):
        self.faces = faces
        detected = load_faces(folder, detect="yunet")
        if detected.names != faces.names:
            raise SystemExit(f"The splits would differ: no face in {detected.failures}")
        # Unfitted, deep gives a face the same code in every split, so the network runs once.
        self.deep_codes = DeepSystem().encode(detected)

    def runs(self, repeats, **split):
        deep = [self._deep(*self.faces.split_rows(seed=seed, **split)) for seed in range(repeats)]
        split["repeats"] = repeats
        return runs(self.faces, {"System_B": SystemB()}, **split) | {"Deep, with YuNet": deep}

    def _deep(self, gallery, probes):
        return evaluate_templates(
            gallery=self.deep_codes[gallery],
            probes=self.deep_codes[probes],
            gallery_labels=self.faces[gallery].labels,
            probe_labels=self.faces[probes].labels,
        )


def spread(results, figure="rank1"):
    """The mean ± the standard deviation over the splits, in per cent."""
    values = 100 * np.array([getattr(result, figure) for result in results])
    return f"{values.mean():.1f} ± {values.std(ddof=1):.1f}"
