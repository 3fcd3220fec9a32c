"""Times whole jobs as calls and as commands, beside a plain OpenCV script.

python -m benchmarks.speed.jobs [warm] [cold] [video] [commands] [memory]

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

VIDEOS = 15, 60, 600
SECONDS = 1  # A job is repeated for this long.
# Linux only. getrusage would count the parent's peak too.
PEAK = "print(*(line for line in open('/proc/self/status') if 'VmHWM' in line))"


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


def _new_gallery():
    shutil.rmtree(path := inputs.inputs_folder() / "new.bitface", ignore_errors=True)
    return path


def _enrol(album):
    with bitface.Gallery.create(_new_gallery(), "deep", detect="yunet") as gallery:
        gallery.enrol(album)


def _warm(megapixels):
    (ours, plain), saved = _galleries(), inputs.inputs_folder() / "new.npz"
    gallery, real = bitface.Gallery.open(ours), inputs.real_album(megapixels)
    albums = {f"{n} drawn": inputs.album(n, megapixels) for n in (12, 48)} | {"the real ones": real}
    for what, album in albums.items():
        yield f"Enrol {what}", partial(_enrol, album), partial(plain_opencv.enrol, saved, album)
    for what, album in albums.items():
        yield (
            f"Group {what}",
            partial(bitface.group_faces, album),
            partial(plain_opencv.group, album),
        )
    parties = {f"{n} in view": [inputs.party(n, megapixels)] for n in (1, 5, 25)}
    for what, files in (parties | {"all the real ones": sorted(real.glob("*/*"))}).items():
        peer = partial(_each, partial(plain_opencv.identify, plain), files)
        yield f"Name everybody, {what}", partial(_each, gallery.identify_faces, files), peer
    pair = sorted(albums["12 drawn"].glob("*/*"))[:2]
    yield "Compare two", partial(bitface.verify, *pair), partial(plain_opencv.compare, *pair)


def _each(job, files):
    return [job(file) for file in files]


def _cold(count):
    album, folder = inputs.album(count), inputs.inputs_folder()
    plain = script("enrol", folder / "new.npz", album)
    yield "`bitface enrol`", lambda: run("bitface", "enrol", _new_gallery(), album), plain
    yield "`bitface enrol` again", command("enrol", folder / "new.bitface", album), None

    def group():
        shutil.rmtree(folder / "groups", ignore_errors=True)
        run("bitface", "group", album, "--out", folder / "groups")

    yield "`bitface group`", group, script("group", album)


def _one_off(_):
    (ours, plain), party = _galleries(), inputs.party(5)
    pair = sorted(inputs.album(3).glob("*/*"))[:2]
    yield "`bitface identify`", command("identify", ours, party), script("identify", plain, party)
    yield "`bitface compare`", command("compare", *pair), script("compare", *pair)


def _video(n_frames):
    (ours, plain), file = _galleries(), inputs.video(n_frames)
    yield "As a command", command("identify", ours, file), script("identify", plain, file)
    with bitface.Gallery.open(ours) as gallery:
        peer = partial(plain_opencv.identify, plain, file)
        yield "Warm", lambda: list(gallery.identify_video(file)), peer


def _commands(size):
    inputs.gallery_of(size).close()
    path, name = inputs.inputs_folder() / f"{size} templates.bitface", "Person 7"
    yield "`bitface list`", command("list", path), None
    yield "`bitface list NAME`", command("list", path, name), None
    yield "`bitface rename`", command("rename", path, name, name), None
    yield "`bitface identify`", command("identify", path, inputs.party(1)), None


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


def warm():
    _table("Warm", _warm, (1, 12), "MP")


def cold():
    _table("As a command", _cold, (3, 30, 300), "photographs")
    print()
    _table("As a command", _one_off, [1], "MP")


def video():
    _table("A video to its names", _video, VIDEOS, "frames")


def memory():
    """The peak of a process that groups 24-megapixel JPEGs, some with faces of 50 pixels."""
    files = [*inputs.album(12, 24).glob("*/*"), *[inputs.party(25, 24, 50)] * 8]
    job = f"import sys, bitface; bitface.group_faces(sys.argv[1:]); {PEAK}"
    subprocess.run([sys.executable, "-c", job, *files], check=True)


def commands():
    _table("Command", _commands, SIZES, "templates")


if __name__ == "__main__":
    compileall.compile_dir(bitface.__path__[0], quiet=1)  # As an installer does.
    print_tables(warm, cold, video, commands, memory)
