"""Measures `identify_video` on clips made from the research sets, and exits with 1 on a miss.

python -m benchmarks.accuracy.video [SET...] [--seeds N] [--first-seed N]

It needs BITFACE_DATA and the models. The tracker's constants were chosen on "lfw, fitted on" and
"orl", so those are not among the sets that it takes by default. The rules that join tracklets
were chosen on seeds 0, 1, 2 and 10.
"""

import argparse
import math
import sys
import tempfile
import warnings
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import bitface
from benchmarks.accuracy.strangers import photographs
from benchmarks.clips import FPS, Walk, head, render, write_video
from benchmarks.tables import header, row
from bitface.faces import as_faces

SIZE = WIDTH, HEIGHT = 640, 360
CLIPS_PER_SEED, MOST_ENROLLED = 8, 50
MOST_STRANGERS_NAMED = 0.02


@dataclass(frozen=True)
class Appearance:
    person: str
    photographs: list
    walks: list

    def in_view(self):
        return [n for walk in self.walks for n in walk.frames if 0 < walk.place(n)[0] < WIDTH]

    def distance_to(self, track):
        left, top, width, height = track.box
        frame, centre = track.best_frame, (left + width / 2, top + height / 2)
        places = [walk.place(frame) for walk in self.walks if frame in walk.frames]
        return min((math.dist(centre, (x, y)) / width for x, y, width in places), default=math.inf)


def script(cast, random):
    """Five appearances of four people, each given as a name and their photographs.

    Two walk through from opposite sides, and one hides the other as they cross. A third stands,
    is gone for a second, and is back in another photograph. A cut puts the fourth in that very
    place. Meanwhile the first comes back, after more than two seconds.
    """

    def appearance(role, *legs):
        person, pictures = cast[role]
        shown = [pictures[n] for n in random.permutation(len(pictures))[: len(legs)]]
        shown *= len(legs) // len(shown)
        walks = [
            Walk(head(one), *leg, random.integers(FPS))
            for one, leg in zip(shown, legs, strict=True)
        ]
        return Appearance(person, shown, walks)

    def at(x, y=None):
        return x, y or random.uniform(160, 200), random.uniform(48, 96)

    spot = at(random.uniform(90, 170))
    return [
        appearance(0, (range(80), at(-60), at(WIDTH + 60))),
        appearance(1, (range(random.integers(10), 80), at(WIDTH + 60), at(-60))),
        appearance(2, (range(82, 107), at(200), at(120)), (range(137, 162), at(130), spot)),
        appearance(3, (range(162, 200), spot, at(130))),
        appearance(0, (range(150, 200), at(WIDTH + 60), at(400))),
    ]


def clips(name, seed, folder):
    """A gallery with one photograph each of half of the people, and clips of the others."""
    random, faces, own = np.random.default_rng(seed), photographs(name), defaultdict(list)
    for place in random.permutation(len(faces)).tolist():
        own[faces.labels[place]].append(place)
    people = random.permutation([person for person in own if len(own[person]) > 1]).tolist()
    half = min(len(people) // 2, MOST_ENROLLED)
    gallery = bitface.Gallery.create(folder / "gallery", "deep", detect="yunet")
    with warnings.catch_warnings(action="ignore"):
        gallery.add(as_faces(faces[[own[one].pop() for one in people[:half]]], "yunet"))
    for _ in range(CLIPS_PER_SEED):
        chosen = [*random.choice(people[:half], 2, False), *random.choice(people[half:], 2, False)]
        cast = [
            (one, [image for n in own[one][:4] if head(image := faces.images[n]) is not None])
            for one in random.permutation(chosen).tolist()
        ]
        if all(pictures for _, pictures in cast):
            appearances = script(cast, random)
            frames = render(
                [walk for appearance in appearances for walk in appearance.walks], SIZE, random
            )
            yield gallery, appearances, write_video(folder / "clip.mp4", frames, SIZE)


def score(gallery, appearances, tracks):
    """A track belongs to the appearance whose face is nearest to its best one."""
    counts, answers = Counter(), defaultdict(list)
    for track in tracks:
        distances = [appearance.distance_to(track) for appearance in appearances]
        answers[np.argmin(distances) if min(distances) < 1 else None].append(track)
    counts["of nobody"] = len(answers[None])
    for place, appearance in enumerate(appearances):
        found, frames = answers[place], appearance.in_view()
        kind = "known" if appearance.person in gallery else "stranger"
        truth, labels = appearance.person if kind == "known" else None, {one.label for one in found}
        counts.update(["appearances", kind])
        counts[f"{kind} misnamed"] += bool(labels - {truth, None})
        counts["named"] += kind == "known" and labels == {truth}
        counts["named in a still"] += (
            gallery.identify(appearance.photographs[0]).label == appearance.person
        )
        if len(found) == 1:
            errors = found[0].first_frame - frames[0], found[0].last_frame - frames[-1]
            counts.update(["one track"] + ["timely"] * bool(max(map(abs, errors)) <= FPS / 2))
    return counts


def report(name, counts):
    shares = (
        ("one track", "appearances"),
        ("timely", "appearances"),
        ("named", "known"),
        ("named in a still", "known"),
        ("known misnamed", "known"),
        ("stranger misnamed", "stranger"),
    )
    row(
        name, *(f"{counts[part]} of {counts[whole]}" for part, whole in shares), counts["of nobody"]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["lfw", "faces94", "course", "mfr2"])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments, total = parser.parse_args(), Counter()
    header(
        "Set",
        "Appearances with one track",
        "And both ends within 0.5 s",
        "Enrolled, named",
        "Named from the sharp photograph",
        "Given another's name",
        "Strangers named",
        "Tracks of no face",
    )
    for name in arguments.sets:
        counts = Counter()
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.seeds):
            with tempfile.TemporaryDirectory() as folder:
                for gallery, appearances, path in clips(name, seed, Path(folder)):
                    counts += score(gallery, appearances, gallery.identify_video(path))
        report(name, counts)
        total += counts
    report("All", total)
    sys.exit(total["stranger misnamed"] > MOST_STRANGERS_NAMED * total["stranger"])


if __name__ == "__main__":
    main()
