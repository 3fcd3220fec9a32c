"""Kills a gallery's writer 200 times, and fills a small disk under it.

python -m benchmarks.gallery_crashes [--small-disk FOLDER]

FOLDER must be on a disk of its own of a few megabytes, which this fills. On Linux:
mount -t tmpfs -o size=1m tmpfs FOLDER
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from tests.gallery.crashing import fill_the_disk, kill_repeatedly

PAGE = 4096
MOST_FREE_BYTES = 64 << 20


def fill_from_every_level(disk):
    """Leave one more page free each time, so that each kind of write meets the full disk."""
    levels = range(10, 110)
    for pages in levels:
        with tempfile.TemporaryDirectory(dir=disk) as scratch:
            ballast = Path(scratch) / "ballast"
            ballast.write_bytes(bytes(shutil.disk_usage(disk).free - pages * PAGE))
            fill_the_disk(Path(scratch) / "gallery", ballast.unlink)
    return len(levels)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--small-disk", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        met = kill_repeatedly(Path(scratch) / "gallery", arguments.kills)
    print(f"{arguments.kills} kills, and nothing lost:", *sorted(met.items()), sep="\n  ")
    if arguments.small_disk:
        if shutil.disk_usage(arguments.small_disk).free > MOST_FREE_BYTES:
            parser.error("--small-disk is not small")
        print(f"{fill_from_every_level(arguments.small_disk)} full disks, and nothing lost")


if __name__ == "__main__":
    main()
