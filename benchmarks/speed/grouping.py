"""Times `group_faces` on synthetic templates, and exits with 1 if one takes a minute or 2 GB.

python -m benchmarks.speed.grouping [--count 100000] [--photographs FOLDER]      (Linux)

Each case runs in a process of its own, whose peak memory is all that it held. With --photographs,
it times the way from that folder to a named gallery instead.
"""

import argparse
import multiprocessing
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

import bitface
from benchmarks.tables import header, row
from benchmarks.timing import timed
from bitface.decisions.defaults import DEFAULT_SYSTEM

MOST_SECONDS, MOST_BYTES = 60, 2e9
N_BITS, ROWS_AT_ONCE = 1024, 2000
# The share of a person's bits that a face flips. Two faces then differ in about 28%, as LFW's do.
FLIPS = (0.13, 0.2)

# From the rows to each one's person, and whether a person's faces differ.
CASES = {
    "Everyone once": (lambda rows: rows, True),
    "2 faces each": (lambda rows: rows // 2, True),
    "10 faces each": (lambda rows: rows // 10, True),
    "One person has half, the others 5 each": (lambda rows: (rows + 10) // 10 * (rows % 2), True),
    "One person has all": (lambda rows: 0 * rows, True),
    "Copies of 3 templates": (lambda rows: rows % 3, False),
}


def synthetic(people, vary):
    random = np.random.default_rng(0)
    codes = random.integers(256, size=(people.max() + 1, N_BITS // 8), dtype=np.uint8)[people]
    for start in range(0, len(codes) * vary, ROWS_AT_ONCE):
        part = codes[start : start + ROWS_AT_ONCE]
        draws = random.integers(256, size=(len(part), N_BITS), dtype=np.uint8)
        part ^= np.packbits(draws < 256 * random.uniform(*FLIPS, (len(part), 1)), axis=1)
    return bitface.Templates.from_packed(codes, fingerprint=DEFAULT_SYSTEM)


def measure(case, count):
    people_of, vary = CASES[case]
    people = np.random.default_rng(1).permutation(people_of(np.arange(count)))
    templates = synthetic(people, vary)
    bitface.group_faces(templates[:500])  # Loads the kernels.
    seconds, groups = timed(lambda: bitface.group_faces(templates))
    n_cells = len(np.unique(np.c_[people, groups.labels], axis=0))
    counts = len(set(people.tolist())), groups.labels.max() + 1, n_cells - groups.labels.max() - 1
    return seconds, 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, counts


def library(photographs):
    def command(*arguments):
        line = [sys.executable, "-m", "bitface", *arguments]
        return timed(lambda: subprocess.run(line, check=True, capture_output=True))[0]

    with tempfile.TemporaryDirectory() as scratch:
        out, gallery = Path(scratch, "people"), Path(scratch, "gallery")
        times = [command("group", photographs, "--out", out) for _ in range(2)]
        runs = (timed(lambda: bitface.group_faces(photographs, reuse=out).save(out)) for _ in "12")
        times.append(min(seconds for seconds, _ in runs))  # The first pays for the imports.
        people = (groups := bitface.Groups.load(out)).people()
        names = "".join(f"{group},Person {group}\n" for group in list(people)[::2])
        (out / "names.csv").write_text(f"person,name\n{names}")
        times.append(command("enrol", gallery, out))
        times.append(command("group", photographs, "--out", out, "--gallery", gallery))
    header("Faces", "`group`", "Again", "Again, in Python", "`enrol` half", "`group --gallery`")
    row(f"{len(groups):,}", *(f"{seconds:.2f} s" for seconds in times))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--photographs", type=Path)
    if photographs := parser.parse_args().photographs:
        return library(photographs)
    count, misses = parser.parse_args().count, 0
    header("Templates", "People", "Groups", "Wrong joins", "Seconds", "Peak memory")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for case in CASES:
            seconds, peak, counts = pool.apply(measure, (case, count))
            row(case, *(f"{n:,}" for n in counts), f"{seconds:.1f}", f"{peak / 1e6:,.0f} MB")
            misses += seconds > MOST_SECONDS or peak > MOST_BYTES
    if misses:
        sys.exit(f"{misses} targets were missed.")


if __name__ == "__main__":
    main()
