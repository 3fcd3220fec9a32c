"""How every benchmark prints its results: as the Markdown tables that the manual holds."""

import sys


def header(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_tables(*tables):
    """Call the functions that the command line names, or all of them."""
    by_name = {table.__name__: table for table in tables}
    if unknown := set(sys.argv[1:]) - set(by_name):
        sys.exit(f"There is no table {min(unknown)}. Choose from {', '.join(by_name)}.")
    for name in sys.argv[1:] or by_name:
        print(f"\n{name}\n")
        by_name[name]()
