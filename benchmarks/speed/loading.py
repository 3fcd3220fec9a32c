"""Reading many images, beside a plain Pillow loop: `python -m benchmarks.speed.loading`."""

import argparse
import io
import tarfile
import tempfile
import zipfile
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.tables import header, row
from benchmarks.timing import timed
from bitface.faces import grey_stack, load_faces, sample_faces

CONTAINERS = ["folder", "zip", "tar", "tar.gz"]
EXTENSIONS = {"PPM": "pgm", "PNG": "png", "JPEG": "jpg"}


def make_set(place, container, count, side=50, kind="PPM"):
    """`count` files in no particular order, ten to a person. An earlier set is reused."""
    path = place / f"{count}-{side}-{kind}.{container}"
    if path.exists():
        return path
    contents = []
    for face in sample_faces().images:
        file = io.BytesIO()
        Image.fromarray(face).resize((side, side)).save(file, kind)
        contents.append(file.getvalue())
    extension = EXTENSIONS[kind]
    files = {
        f"subject{n // 10}_img{n % 10}.{extension}": contents[n % len(contents)]
        for n in np.random.default_rng(0).permutation(count).tolist()
    }
    if container == "folder":
        path.mkdir()
        for name, content in files.items():
            (path / name).write_bytes(content)
    elif container == "zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
    else:
        options = {"mode": "w:gz", "compresslevel": 1} if container == "tar.gz" else {"mode": "w"}
        with tarfile.open(path, **options) as archive:
            for name, content in files.items():
                entry = tarfile.TarInfo(name)
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))
    return path


def with_bitface(path):
    """Labels, natural order and every pixel, in batches as the systems take them."""
    return sum(len(grey_stack(batch)) for batch in load_faces(path).batches(512))


def with_pillow(path):
    """Every pixel, in whatever order is quickest, and no labels."""
    return sum(np.asarray(Image.open(file).convert("L")).ndim == 2 for file in _files(path))


def _files(path):
    if path.is_dir():
        yield from path.iterdir()
    elif path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            yield from (io.BytesIO(archive.read(entry)) for entry in archive.infolist())
    else:
        with tarfile.open(path) as archive:
            yield from (io.BytesIO(archive.extractfile(entry).read()) for entry in archive)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("containers", nargs="*", default=CONTAINERS)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--side", type=int, default=50)
    parser.add_argument("--kind", choices=EXTENSIONS, default="PPM")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the sets")
    options = parser.parse_args()
    header("From", "bitface, s", "Pillow loop, s", "Speed-up")
    with tempfile.TemporaryDirectory() as temporary:
        for container in options.containers:
            place = options.keep or Path(temporary)
            path = make_set(place, container, options.count, options.side, options.kind)
            for file in path.iterdir() if path.is_dir() else [path]:
                file.read_bytes()  # Neither reader should be the one that fills the disk cache.
            (ours, read), (theirs, also) = (
                timed(partial(reader, path)) for reader in (with_bitface, with_pillow)
            )
            assert read == also == options.count
            row(container, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}×")


if __name__ == "__main__":
    main()
