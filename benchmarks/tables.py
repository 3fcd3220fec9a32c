"""How every benchmark prints its results: as the Markdown tables that the manual holds."""

import sys


def header(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ratio_rows(columns):
    """Each column lists `(titles, our seconds, the peer's or None)`. A ratio above 1 is our win."""
    for cells in zip(*columns, strict=True):
        row(*cells[0][0], *(_beside(ours, peer) for _, ours, peer in cells))


def _beside(ours, peer):
    time = f"{ours:.2f} s" if ours >= 0.1 else f"{float(f'{1e3 * ours:.2g}'):g} ms"
    return f"{time} ({float(f'{peer / ours:.2g}'):g}×)" if peer else time


def print_tables(*tables):
    """Call the functions that the command line names, or all of them."""
    by_name = {table.__name__: table for table in tables}
    if unknown := set(sys.argv[1:]) - set(by_name):
        sys.exit(f"There is no table {min(unknown)}. Choose from {', '.join(by_name)}.")
    for name in sys.argv[1:] or by_name:
        print(f"\n{name}\n")
        by_name[name]()
