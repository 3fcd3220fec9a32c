"""faces94 at 90×100: 10 training images a subject, nearest class mean."""

from benchmarks.accuracy.eigenfaces.common import BestSystems, parser, runs, spread
from benchmarks.tables import header, row
from bitface import Eigenfaces, Fisherfaces, load_faces

SYSTEMS = {
    "Eigenfaces": Eigenfaces(match="class_mean"),
    "Eigenfaces, 10 components": Eigenfaces(10, match="class_mean"),
    "Eigenfaces, cosine": Eigenfaces(match="class_mean", metric="cosine"),
    "Eigenfaces, 1,024 bits": Eigenfaces(match="class_mean", bits=1024),
    "Fisherfaces": Fisherfaces(match="class_mean"),
    "Fisherfaces, 1,024 bits": Fisherfaces(match="class_mean", bits=1024),
}


def main():
    options = parser(__doc__).parse_args()
    folder = options.data / "faces94"
    faces = load_faces(folder, size=(90, 100))
    split = {"per_subject": 10, "repeats": options.repeats}
    results = runs(faces, SYSTEMS, **split)
    if options.best:
        results |= BestSystems(faces, folder).runs(**split)
    header("System", "Accuracy", "EER")
    for name, each in results.items():
        row(name, spread(each), spread(each, "eer"))


if __name__ == "__main__":
    main()
