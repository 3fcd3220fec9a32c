"""Times `within` at small radii, as in a search for near-duplicate pictures.

python -m benchmarks.speed.duplicates [all_pairs] [two_sets] [hard_sets]

The real hashes need BITFACE_DATA, and BITFACE_INPUTS may name a folder in which to keep them.
"""

import math
import sys
from functools import partial
from unittest import mock

import faiss
import numpy as np
import pynear

import bitface
from benchmarks.speed.hashes import perceptual, skewed
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import best_time, race, timed, working_memory
from bitface.matching import join

MILLION = 1_000_000
MOST_SCANNED = 150_000  # The scan's time for a larger set is scaled up from this many codes.
PYNEAR_K = 16  # It has no radius search on this index, so it gives the nearest within the radius.


def codes_of(kind, count, n_bits):
    if kind == "Skewed":
        return skewed(count, n_bits)
    return perceptual(kind if n_bits == 64 else f"{kind}-{n_bits}", MILLION)[:count]


def scanned(*sides, radius):
    with mock.patch.object(join, "LEAST_SCAN_NS", math.inf):
        return bitface.within(*sides, radius=radius)


def check_equal(ours, theirs):
    if not all(map(np.array_equal, ours, theirs)):
        sys.exit("The answers differ.")


def all_pairs():
    header("Hashes", "Bits", "Radius", "Pairs found", "Seconds", "Scan, s", "Ratio", "Memory")
    sizes = (MILLION, 64, 3), (500_000, 64, 8), (500_000, 256, 31)
    cases = [(kind, *size) for kind in ("Skewed", "pHash") for size in sizes]
    for kind, count, n_bits, radius in (
        *cases,
        ("dHash", *sizes[0]),
        ("Skewed", 10 * MILLION, 64, 3),
    ):
        codes = codes_of(kind, count, n_bits)
        ours = partial(bitface.within, codes, radius=radius)
        scan = partial(scanned, codes[:MOST_SCANNED], radius=radius)
        check_equal(bitface.within(codes[:MOST_SCANNED], radius=radius), scan())
        seconds, scan_seconds = race({"join": ours, "scan": scan}, 2).values()
        scan_seconds *= (count / MOST_SCANNED) ** 2
        cells = f"{seconds:.3f}", f"{scan_seconds:.1f}", f"**{scan_seconds / seconds:,.0f}×**"
        memory = f"{working_memory(ours) / codes.nbytes:.1f}×"
        row(f"{kind}, {count:,}", n_bits, radius, f"{len(ours()[1]):,}", *cells, memory)


def by_faiss(probes, gallery, radius, n_tables):
    n_bits = 8 * gallery.shape[1]
    index = faiss.IndexBinaryMultiHash(n_bits, n_tables, n_bits // n_tables)
    index.nflip = radius // n_tables
    index.add(gallery)
    return np.sort(index.range_search(probes, radius + 1)[1])  # FAISS leaves its bound out.


def by_pynear(probes, gallery, radius, n_tables):
    index = pynear.MIHBinaryIndex(n_tables)
    index.set(gallery)
    return index.searchKNN_arrays(probes, PYNEAR_K, radius)[1]


def two_sets():
    """The peers' times include their building. Each of their tables has 16 bits."""
    header("Hashes", "Probes", "Bits", "Radius", "bitface, ms", "FAISS", "pynear", "Ratio")
    for kind, n_probes, n_gallery, n_bits, radius in (
        ("Skewed", 1000, MILLION, 64, 3),
        ("Skewed", 100_000, MILLION, 64, 3),
        ("pHash", 100_000, 900_000, 64, 3),
        ("pHash", 10_000, 500_000, 64, 8),
        ("pHash", 1000, 500_000, 256, 31),
    ):
        probes, gallery = np.split(codes_of(kind, n_probes + n_gallery, n_bits), [n_probes])
        ours = partial(bitface.within, probes, gallery, radius)
        offsets, distances, _ = ours()
        seconds, arguments = best_time(ours), (probes, gallery, radius, n_bits // 16)
        faiss_seconds, found = timed(partial(by_faiss, *arguments))
        pynear_seconds, nearest = timed(partial(by_pynear, *arguments))
        counts = np.minimum(np.diff(offsets), PYNEAR_K)
        check_equal((np.sort(distances), counts), (found, (nearest <= radius).sum(axis=1)))
        cells = (f"{1e3 * took:,.0f}" for took in (seconds, faiss_seconds, pynear_seconds))
        ratio = f"**{min(faiss_seconds, pynear_seconds) / seconds:.0f}×**"
        row(f"{kind}, {n_gallery:,}", f"{n_probes:,}", n_bits, radius, *cells, ratio)


def hard_sets():
    """Sets of 50,000 codes of 64 bits that suit a join badly."""
    random = np.random.default_rng(0)
    uniform = random.integers(0, 256, (50_000, 8), np.uint8)
    cluster = np.packbits(random.random((15_000, 64)) < 0.05, axis=1)
    header("Codes", "Radius", "Time ÷ the scan's")
    for title, codes, radius in (
        ("3,000 are equal", np.vstack([uniform[3000:], uniform[[0] * 3000]]), 3),
        ("15,000 in one cluster", np.vstack([uniform[15_000:], cluster]), 3),
        ("Only 16 bits vary", uniform & np.uint8(3), 2),
        ("A tenth of the bits are set", np.packbits(random.random((50_000, 64)) < 0.1, axis=1), 4),
        ("Uniform", uniform, 15),
        ("Uniform", uniform, 17),
    ):
        jobs = {way: partial(way, codes, radius=radius) for way in (bitface.within, scanned)}
        check_equal(*(job() for job in jobs.values()))
        seconds, scan_seconds = race(jobs).values()
        row(title, radius, f"{seconds / scan_seconds:.2f}")


if __name__ == "__main__":
    print_tables(all_pairs, two_sets, hard_sets)
