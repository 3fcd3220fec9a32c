"""Draws the README's speed chart."""

from pathlib import Path

import llvmlite.binding
import matplotlib
import numpy as np
from matplotlib.figure import Figure

from benchmarks import peers

PATH = Path(__file__).parents[2] / "docs/images/speed.svg"
COLOURS = "#0b6bcb", "#e08a1e", "#9aa3ad"


def draw(rates_by_bits, subtitle):
    """For each width, a bar for each contender. bitface's shows its ratio to the fastest peer."""
    figure = Figure(figsize=(7, 3.1), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(rates_by_bits))
    names = list(next(iter(rates_by_bits.values())))
    rates = np.array([[row[name] for row in rates_by_bits.values()] for name in names]) / 1e12
    for number, (name, colour) in enumerate(zip(names, COLOURS, strict=True)):
        axes.bar(places + 0.27 * (number - 1), rates[number], 0.27, label=name, color=colour)
    ratios = [f"{ratio:.1f}×" for ratio in rates[0] / rates[1:].max(axis=0)]
    axes.bar_label(axes.containers[0], ratios, padding=2, weight="bold", color=COLOURS[0])
    axes.set_xticks(places, [f"{n_bits:,} bits" for n_bits in rates_by_bits])
    axes.set_ylabel("Trillion bit comparisons a second", size=9)
    axes.margins(y=0.12)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")
    processor = llvmlite.binding.get_host_cpu_name().replace("znver", "AMD Zen ")
    figure.suptitle("Exact Hamming search, and its lead over the fastest peer", weight="bold")
    axes.set_title(f"{subtitle}, on {peers.THREADS} cores of {processor}", size=9)
    PATH.parent.mkdir(exist_ok=True)
    with matplotlib.rc_context({"svg.hashsalt": "bitface"}):
        figure.savefig(PATH, metadata={"Date": None, "Creator": None})
