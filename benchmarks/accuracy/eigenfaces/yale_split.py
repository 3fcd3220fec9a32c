"""Yale with a 70/30 split: accuracy, F1, the confusion matrix, and right and wrong answers."""

from pathlib import Path

from benchmarks.accuracy.eigenfaces.common import BestSystems, parser, runs, spread
from benchmarks.tables import header, row
from bitface import Eigenfaces, Fisherfaces, load_faces
from bitface.systems import pictures

SYSTEMS = {
    "Eigenfaces": Eigenfaces(),
    "Eigenfaces, 3 dropped": Eigenfaces(drop=3),
    "Fisherfaces": Fisherfaces(),
}
PICTURED_PROBES = 12


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--out", type=Path, default=Path("build/yale_split"), help="pictures")
    options = arguments.parse_args()
    folder = options.data / "yale"
    faces = load_faces(folder)
    split = {"fraction": 0.7, "repeats": options.repeats}

    results = runs(faces, SYSTEMS, **split)
    if options.best:
        results |= BestSystems(faces, folder).runs(**split)
    header("System", "Accuracy", "Macro F1", "Best split")
    for name, each in results.items():
        row(name, spread(each), spread(each, "macro_f1"), f"{100 * max(r.rank1 for r in each):.1f}")
    row("Published Eigenfaces", "", "", "100.0")
    print_confusion(results["Eigenfaces"])
    save_answers(*faces.split(fraction=0.7), results["Eigenfaces"][0], options.out)


def print_confusion(results):
    """Summed over the splits, in all of which every subject has probes."""
    matrix = sum(result.confusion.matrix() for result in results)
    numbers = [label.removeprefix("subject") for label in results[0].confusion.labels]
    print("\nEigenfaces: a row for each true subject, a column for whom it was taken for\n")
    print("   " + "".join(f"{number:>4}" for number in numbers))
    for number, counts in zip(numbers, matrix, strict=True):
        print(f"{number:>3}" + "".join(f"{count or '.':>4}" for count in counts))


def save_answers(gallery, probes, result, folder):
    system, right = Eigenfaces().fit(gallery), result.summary.rank == 1
    folder.mkdir(parents=True, exist_ok=True)
    for name, chosen in ("right", probes[right]), ("wrong", probes[~right]):
        if len(chosen):
            figure = pictures.recognitions(system, gallery, chosen[:PICTURED_PROBES])
            figure.savefig(folder / f"{name}.png", dpi=150)
    print(f"\nThe first split's right and wrong answers are pictured in {folder}")


if __name__ == "__main__":
    main()
