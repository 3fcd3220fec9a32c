"""Prints tables of docs/results/occlusion.md. BITFACE_DATA and BITFACE_MODELS name the folders."""

import argparse
import os
from pathlib import Path

import bitface
from benchmarks.accuracy.occlusion import masks, recognition

SYSTEMS = {
    "lgbp": lambda: bitface.LGBP(),
    "lgbphs": lambda: bitface.LGBP("histograms"),
    "deep": lambda: bitface.DeepSystem(framing="tight"),
    "A": lambda: bitface.SystemA(),
    "B": lambda: bitface.SystemB(),
}
TABLES = ("masks", "photographs", "identification", "impostors")


def main():
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.accuracy.occlusion", description=__doc__
    )
    parser.add_argument("--system", action="append", choices=SYSTEMS, help="default: all")
    parser.add_argument("--table", action="append", choices=TABLES, help="default: all")
    arguments = parser.parse_args()
    data = Path(os.environ["BITFACE_DATA"])
    course = [bitface.load_faces(data / "course" / name) for name in ("GallerySet", "ProbeSet")]
    systems = {name: SYSTEMS[name]() for name in arguments.system or SYSTEMS}
    tables = {
        "masks": lambda: masks.course_table(*course),
        "photographs": lambda: masks.photograph_table(data),
        "identification": lambda: recognition.identification_table(*course, systems),
        "impostors": lambda: recognition.impostor_table(*course, systems),
    }
    for name in arguments.table or TABLES:
        print(f"\n{name}\n")
        tables[name]()


if __name__ == "__main__":
    main()
