"""Yale at 48×48: accuracy with N training images a subject and K components."""

from benchmarks.accuracy.eigenfaces.common import BestSystems, parser, runs, spread
from benchmarks.tables import header, row
from bitface import Eigenfaces, Fisherfaces, load_faces

COMPONENTS = (1, 5, 10, 20, 30, 50, 100, 200)
# Per cent, from one random split each: for each N, a figure for each K.
PUBLISHED = {
    Eigenfaces: {
        3: (30.0, 65.8, 80.0, 83.3, 82.5, 82.5, 82.5, 82.5),
        5: (16.7, 67.7, 71.1, 83.3, 83.3, 83.3, 83.3, 83.3),
        7: (15.0, 61.7, 73.3, 76.7, 78.3, 78.3, 78.3, 78.3),
        9: (16.7, 76.7, 80.0, 83.3, 86.7, 86.7, 86.7, 86.7),
    },
    Fisherfaces: {
        3: (22.5, 27.5, 41.7, 60.0, 61.7, 66.7, 74.2, 75.8),
        5: (25.6, 50.0, 61.1, 65.6, 72.2, 80.0, 83.3, 88.9),
        7: (16.7, 35.0, 51.7, 61.7, 75.0, 73.3, 76.7, 80.0),
        9: (23.3, 60.0, 63.3, 73.3, 76.7, 83.3, 90.0, 90.0),
    },
}
DEFAULTS = {
    "Eigenfaces": Eigenfaces(),
    "Eigenfaces, cosine": Eigenfaces(metric="cosine"),
    "Eigenfaces, 1,024 bits": Eigenfaces(bits=1024),
    "Fisherfaces": Fisherfaces(),
    "Fisherfaces, Euclidean": Fisherfaces(metric="euclidean"),
    "Fisherfaces, 1,024 bits": Fisherfaces(bits=1024),
}


def main():
    options = parser(__doc__).parse_args()
    folder = options.data / "yale"
    faces = load_faces(folder, size=(48, 48))
    splits = {n: {"per_subject": n, "repeats": options.repeats} for n in PUBLISHED[Eigenfaces]}

    for system, published in PUBLISHED.items():
        header(system.title, *(f"K = {k}" for k in COMPONENTS))
        for n, split in splits.items():
            results = runs(faces, {k: system(k) for k in COMPONENTS}, **split)
            row(f"N = {n}", *map(spread, results.values()))
            row("published", *published[n])
        print()

    columns = [runs(faces, DEFAULTS, **split) for split in splits.values()]
    if options.best:
        best = BestSystems(faces, folder)
        for column, split in zip(columns, splits.values(), strict=True):
            column |= best.runs(**split)
    header("System", *(f"N = {n}" for n in splits))
    for name in columns[0]:
        row(name, *(spread(column[name]) for column in columns))
    for system, published in PUBLISHED.items():
        row(f"Best published {system.title}", *map(max, published.values()))


if __name__ == "__main__":
    main()
