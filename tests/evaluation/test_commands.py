import errno
import io
import json
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import bitface
from bitface.cli import main
from bitface.cli.arguments import systems_from
from bitface.evaluation import evaluate_splits
from tests.evaluation.test_pairs import PAIRS


@pytest.fixture
def run(people, tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds `faces/`, and returns its status and output."""
    monkeypatch.chdir(tmp_path)
    for name, image in zip(people.names, people.images, strict=True):
        Path("faces", name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(image).save(Path("faces", name))

    def run(line):
        with pytest.raises(SystemExit) as exit:
            main(line.split())
        return exit.value.code, *capsys.readouterr()

    return run


def figure(outcome, name, key="d_prime"):
    status, output, errors = outcome
    assert status == 0, errors
    return json.loads(output)["results"][name][key]


def test_evaluate_takes_a_saved_system_and_saves_its_report(run, people):
    system = bitface.SystemA(90)
    system.save("low.npz")
    outcome = run("evaluate faces -s A -s low.npz --json --out out --export pyeer")
    assert figure(outcome, "low") == bitface.evaluate(people, systems=system)["A"].d_prime
    assert {"report.html", "scores_low.csv", "A_genuine.txt"} <= {
        path.name for path in Path("out").iterdir()
    }


def test_full_prints_every_metric(run):
    assert "Macro F1" not in run("evaluate faces -s A")[1]
    assert "Macro F1" in run("evaluate faces -s A --full")[1]


def test_size_and_train_reach_the_library(run):
    setup = figure(run("evaluate faces -s mine=A --train faces/p0 --json"), "mine", "setup")
    assert "4 images" in setup["Unfitted systems learn from"]
    assert figure(run("evaluate faces -s A --size 2x2 --json"), "A", "impostor_mean") <= 4


MINE = '''
from dataclasses import dataclass
import bitface
from beside_mine import LEVEL

print("read")

def binarise(image, level=LEVEL):
    """Ones where it is bright.

    More words.
    """
    print("called")
    image[:] = 255 * (image > level)
    return image

def broken(image):
    return image > 1 / 0

def forgetful(image):
    image > 3

def needy(image, level):
    return image > level

@dataclass
class Mine:
    def encode(self, faces):
        return bitface.SystemA(LEVEL).encode(faces)

built_in = bitface.SystemA(LEVEL)
number = 3
'''


@pytest.fixture
def mine(run, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("a=b").mkdir()
    for folder in ".", "a=b":
        Path(folder, "mine.py").write_text(MINE, "utf-8-sig")
    Path("beside_mine.py").write_text("LEVEL = 90")
    Path("slip.py").write_text("def binarise(image)\n    return image")
    Path("script.py").write_text("import sys\nsys.exit()")
    Path("lacking.py").write_text("\nopen('absent.txt')")
    Path("pairs.txt").write_text("\n".join(" ".join(map(str, pair)) for pair in PAIRS))


@pytest.mark.parametrize(
    "line",
    ["evaluate faces", "evaluate-splits faces --per-subject 2", "evaluate-pairs faces pairs.txt"],
)
def test_a_users_file_gives_a_system(run, mine, line):
    names = "B=mine.py:binarise", "a=b/mine.py:binarise", "mine.py:Mine", "mine.py:built_in"
    outcome = run(f"{line} --json -s {' -s '.join(names)}")
    expected = figure(outcome, "A")
    assert [figure(outcome, name) for name in ("B", "binarise", "Mine")] == [expected] * 3
    assert figure(outcome, "B", "method") == "Ones where it is bright."
    assert figure(outcome, "Mine", "method") == ""
    assert outcome[2].count("read") == 2


@pytest.mark.parametrize(
    ("system", "messages"),
    [
        ("absent.py:f", ["no file absent.py"]),
        ("mine.py", ["It defines binarise, broken", "--system mine.py:binarise"]),
        ("mine.py:binarize", ["nothing called 'binarize'", "binarise"]),
        ("mine.py:broken", ["line 18, in broken", "1 / 0", "ZeroDivisionError"]),
        ("mine.py:forgetful", ["forgetful must return bits"]),
        ("mine.py:needy", ["must take one argument", "'level'"]),
        ("mine.py:number", ["is not a system"]),
        ("slip.py:binarise", ["line 1", "SyntaxError"]),
        ("script.py:f", ["__main__"]),
        ("lacking.py:f", ["line 2", "absent.txt"]),
    ],
)
def test_a_fault_in_a_users_file_is_named(run, mine, system, messages):
    status, output, errors = run(f"evaluate faces -s {system}")
    assert (status, output) == (2, "")
    assert [message for message in messages if message not in errors] == []


def test_a_gallery_takes_a_files_built_in_system_but_never_its_code(run, mine):
    status, _, errors = run("enrol new faces --system mine.py:binarise")
    assert (status, Path("new").exists()) == (2, False)
    assert "holds no Python code" in errors
    assert run("enrol new faces --system mine.py:built_in")[0] == 0
    with bitface.Gallery.open("new") as gallery:
        assert gallery.system.threshold == 90


def test_strangers_can_be_declined(run):
    line = "evaluate-splits faces -s eigenface --per-subject 2 --repeats 1 --json"
    assert "strangers" in str(figure(run(line), "eigenface", "notes"))
    assert figure(run(f"{line} --no-strangers"), "eigenface", "notes") == []


def test_framing_reaches_the_deep_system():
    assert systems_from(["A", "deep"], "tight")["deep"].framing == "tight"


def test_splits_and_pairs(run, people):
    expected = evaluate_splits(people, "A", per_subject=2, repeats=3, seed=4)["A"].d_prime
    outcome = run("evaluate-splits faces -s A --per-subject 2 --repeats 3 --seed 4 --json")
    assert figure(outcome, "A") == expected
    Path("pairs.txt").write_text("\n".join(" ".join(map(str, pair)) for pair in PAIRS))
    expected = bitface.evaluate_pairs(people, PAIRS, "A").d_prime
    assert figure(run("evaluate-pairs faces pairs.txt -s A --json"), "A") == expected


def test_scores_and_templates(run, people):
    Path("genuine.txt").write_text("7\n9\n")
    Path("impostor.txt").write_text("1\n3\n")
    line = "evaluate-scores --genuine genuine.txt --impostor impostor.txt --similarity --json"
    assert figure(run(line), "scores", "eer") == 0
    expected = bitface.evaluate(people, systems="A")["A"]
    np.save("scores.npy", expected.scores)
    np.save("codes.npy", np.packbits(np.reshape(people.images, (24, -1)) > 128, axis=1))
    Path("labels.txt").write_text("\n".join(people.labels))
    line = "evaluate-scores scores.npy --probe-labels labels.txt --same-set --json"
    assert figure(run(line), "scores") == expected.d_prime
    line = "evaluate-templates codes.npy --gallery-labels labels.txt --json"
    assert figure(run(line), "templates") == expected.d_prime
    bitface.Templates.from_packed(np.load("codes.npy")).save("codes.bits")
    assert figure(run(line.replace(".npy", ".bits")), "templates") == expected.d_prime


def test_a_closed_pipe_does_not_lose_the_files(run, monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Closed())
        patch.setattr(sys, "stderr", sys.stderr)  # Typer wraps both once the pipe is closed.
        patch.setattr(bitface.Report, "save", lambda report, folder: folder.mkdir())
        assert run("evaluate faces -s A --out out")[0] == 1
    assert Path("out").is_dir()


def test_a_name_typed_in_an_ascii_locale_is_the_same_name(run):
    undecoded = "Zoë".encode().decode("ascii", "surrogateescape")
    assert "of 1 person: Zoë" in run(f"enrol new faces/p0 --system A --name {undecoded}")[1]
    assert run(f"remove new {undecoded}")[1] == "Erased 4 templates of Zoë.\n"


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    bitface.evaluate_scores(genuine=[1, 2], impostor=[6], name="x").export("~/out", "pyeer")
    assert (tmp_path / "out/x_genuine.txt").exists()
    assert bitface.evaluate_scores(genuine="~/out/x_genuine.txt", impostor=[6]).genuine.mean == 1.5


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("evaluate missing\x1b faces", r"missing\x1b"),
        ("evaluate faces -s C", "no system called 'C'"),
        ("evaluate faces -s A -s A", "Two systems"),
        ("evaluate faces --size 50", "50x50"),
        ("evaluate faces -s A --framing tight", "--framing is for deep"),
        ("evaluate faces --export bob", "--out"),
        ("evaluate faces --out faces/p0/p0_0001.png", "is a file"),
        ("evaluate faces --out faces/p0/p0_0001.png/out", "is a file"),
        ("evaluate --size 9x9", "your own faces"),
        ("evaluate-pairs faces/p0/p0_0001.png faces", "directory"),
        ("evaluate-scores", "either"),
        ("evaluate-scores --genuine a --impostor b --same-set", "either"),
        ("detect faces --draw faces/../faces", "mixed"),
        ("enrol new faces --name ann --label x", "not both"),
    ],
)
def test_bad_input_is_a_message_and_status_2(run, line, message):
    status, output, errors = run(line)
    assert (status, output) == (2, "")
    assert message in errors
