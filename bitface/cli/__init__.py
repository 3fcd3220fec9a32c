"""The command line: arguments in, report out. Each command imports what it needs when it runs."""

import atexit
import gc
import io
import sys

import typer

from bitface import __version__
from bitface._support.text import printable
from bitface.cli import detect, evaluate, gallery, grouping, identify
from bitface.cli.own_code import own_failure
from bitface.errors import InputError

BAD_INPUT = 2

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(evaluate.evaluate)
app.command()(evaluate.evaluate_splits)
app.command()(evaluate.evaluate_pairs)
app.command()(evaluate.evaluate_scores)
app.command()(evaluate.evaluate_templates)
app.command()(detect.detect)
app.command()(grouping.compare)
app.command()(grouping.group)
app.command()(gallery.enrol)
app.command()(identify.identify)
app.command()(gallery.verify)
app.command()(gallery.calibrate)
app.command("list")(gallery.list_people)
app.command()(gallery.rename)
app.command()(gallery.remove)
app.command()(gallery.compact)
app.command()(gallery.check)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"bitface {__version__}")
        raise typer.Exit


@app.callback()
def _bitface(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Faces as packed bit templates, matched by exact Hamming distance."""


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit with its status. Bad input is a message and status 2."""
    if arguments is None:
        # Collecting the objects of Numba's import, as it runs and at exit, was a quarter of a run.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="bitface")
    except Exception as error:
        if (words := own_failure(error) or _explain(error)) is None:
            raise
        print("Error:", "\n".join(map(printable, words.split("\n"))), file=sys.stderr)
        sys.exit(BAD_INPUT)


def _explain(error: Exception) -> str | None:
    """The message for an error. None for a bug in bitface, which keeps its traceback."""
    if isinstance(error, MemoryError):
        return "There is not enough memory. Use fewer or smaller images, or close other programs."
    if isinstance(error, OSError) and error.strerror:
        place = "" if error.filename is None else f"{error.filename}: "
        return f"{place}{error.strerror}. Check the path, its permissions and the free space."
    return str(error) if isinstance(error, InputError | OSError) else None
