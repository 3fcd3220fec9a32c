"""Times whole jobs at three sizes, as commands and as calls, beside a plain OpenCV script.

python -m benchmarks.speed.jobs [enrol] [identify] [video] [group] [commands]

It needs BITFACE_DATA and the models. BITFACE_INPUTS may name a folder in which to keep the inputs.
"""

import compileall
import shutil
import subprocess
import sys
from functools import partial

import bitface
from benchmarks.speed import inputs, plain_opencv
from benchmarks.speed.calls import SIZES
from benchmarks.tables import header, print_tables, ratio_rows
from benchmarks.timing import best_time

ALBUMS, PARTIES, VIDEOS = (3, 30, 300), (1, 5, 50), (15, 60, 600)
COLD, WARM = "As a command", "Warm"
SECONDS = 1  # A job is repeated for this long.


def run(module, *arguments):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)


def command(*arguments):
    return partial(run, "bitface", *arguments)


def script(*arguments):
    return partial(run, plain_opencv.__name__, *arguments)


def _galleries():
    """Ours and the script's, of the same 10 people."""
    ours, plain = inputs.inputs_folder() / "staff.bitface", inputs.inputs_folder() / "staff.npz"
    if not plain.exists():
        command("enrol", ours, inputs.album(30))()
        plain_opencv.enrol(plain, inputs.album(30))
    return ours, plain


def _enrol(count):
    album, path = inputs.album(count), inputs.inputs_folder() / "new.bitface"
    plain = path.with_suffix(".npz")

    def cold():
        shutil.rmtree(path, ignore_errors=True)
        run("bitface", "enrol", path, album)

    def warm():
        shutil.rmtree(path)
        with bitface.Gallery.create(path, "deep", detect="yunet") as gallery:
            gallery.enrol(album)

    yield COLD, cold, script("enrol", plain, album)
    yield WARM, warm, partial(plain_opencv.enrol, plain, album)
    yield "Again, as a command", command("enrol", path, album), None
    with bitface.Gallery.open(path) as gallery:
        yield "Again, warm", partial(gallery.enrol, album), None


def _identify(file, method):
    ours, plain = _galleries()
    yield COLD, command("identify", ours, file), script("identify", plain, file)
    with bitface.Gallery.open(ours) as gallery:
        peer = partial(plain_opencv.identify, plain, file)
        yield WARM, lambda: list(method(gallery, file)), peer


def _group(count):
    album, out = inputs.album(count), inputs.inputs_folder() / "groups"
    yield COLD, command("group", album, "--out", out), script("group", album)
    yield WARM, partial(bitface.group_faces, album), partial(plain_opencv.group, album)


def _commands(size):
    inputs.gallery_of(size).close()
    path, name = inputs.inputs_folder() / f"{size} templates.bitface", "Person 7"
    yield "`bitface list`", command("list", path), None
    yield "`bitface list NAME`", command("list", path, name), None
    yield "`bitface rename`", command("rename", path, name, name), None
    yield "`bitface identify`", command("identify", path, inputs.party(1)), None


def _compare(_):
    pair = sorted(inputs.album(3).glob("*/*"))[:2]
    yield COLD, command("compare", *pair), script("compare", *pair)
    yield WARM, partial(bitface.verify, *pair), partial(plain_opencv.compare, *pair)


def _table(title, cases, sizes, unit):
    for _, ours, peer in cases(sizes[0]):  # Fills Numba's cache and the disk's, and loads models.
        ours(), peer and peer()
    header(title, *(f"{size:,} {unit}" for size in sizes))
    ratio_rows(
        [
            ((what,), best_time(ours, SECONDS), peer and best_time(peer, SECONDS))
            for what, ours, peer in cases(size)
        ]
        for size in sizes
    )


def enrol():
    _table("A folder to a gallery", _enrol, ALBUMS, "photographs")


def identify():
    def cases(n_faces):
        return _identify(inputs.party(n_faces), bitface.Gallery.identify_faces)

    _table("A photograph to its names", cases, PARTIES, "in view")
    print()
    _table("Two photographs compared", _compare, [2], "photographs")


def video():
    def cases(n_frames):
        return _identify(inputs.video(n_frames), bitface.Gallery.identify_video)

    _table("A video to its names", cases, VIDEOS, "frames")


def group():
    _table("A folder to groups", _group, ALBUMS, "photographs")


def commands():
    _table("Command", _commands, SIZES, "templates")


if __name__ == "__main__":
    compileall.compile_dir(bitface.__path__[0], quiet=1)  # As an installer does.
    print_tables(enrol, identify, video, group, commands)
