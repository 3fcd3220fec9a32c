import base64
import csv
import io
import json
import re

import numpy as np
import pytest
from PIL import Image

from bitface import (
    Faces,
    InputError,
    Report,
    SystemA,
    SystemB,
    evaluate,
    evaluate_pairs,
    evaluate_scores,
)
from bitface._runtime import progress
from bitface._support.text import printable, table
from bitface.evaluation import evaluate_splits
from bitface.evaluation.readers import numbers
from bitface.evaluation.report import files, plots
from tests.evaluation.conftest import make_people
from tests.evaluation.test_pairs import PAIRS

HOSTILE = ["<b>x", "=1+1", "\x1b[31mred", '@a,"b"', "'-1", "顔$x$"]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """A report with a result of each kind and hostile text, and the folder it was saved in."""
    people = make_people()
    labels = np.repeat(HOSTILE, 4)
    gallery, probes = Faces(people.images, labels, names=labels, source="<b>x\x1b").split(1)
    results = {
        "A": evaluate(gallery[1:], probes, "A")["A"],
        "../<b>x": evaluate_pairs(people, PAIRS, "A"),
        "splits": evaluate_splits(people, "A", per_subject=1, repeats=2)["A"],
        "=lists": evaluate_scores(genuine=[0.9], impostor=[0.1, 0.1], similarity=True),
    }
    report, folder = Report(results), tmp_path_factory.mktemp("report") / "out"
    assert report.save(folder) == folder / "report.html"
    return report, folder


def test_the_printed_report_answers_the_assignment():
    gallery, probes = make_people(12, noise=150).split(1)
    report = evaluate(gallery, probes, {"A": lambda image: image > 254, "B": "A"}, reference=0.8)
    text = str(report)
    lines = [line.split() for line in text.splitlines()]
    a, b = report.values()
    for result in a, b:
        for row in range(10):
            assert [f"{row}:", *map(str, result.scores[row, :10])] in lines
    assert "10:" not in text
    full = [line.split() for line in report.to_text(full=True).splitlines()]
    assert ["Impostor", "mean", f"{a.impostor.mean:#.4g}", f"{b.impostor.mean:#.4g}"] in full
    assert "Impostor mean" not in text
    assert ["Rank-1", f"{a.rank1:.2%}", f"{b.rank1:.2%}"] in lines
    assert f"IF = round(d'B - d'A, 2) = {b.d_prime - a.d_prime:.2f}" in text
    assert f"System_A does not beat FaceRec: its d' of {a.d_prime:.4f} is below 0.8, so" in text
    assert f"System_B beats FaceRec: its d' of {b.d_prime:.4f} is above 0.8, so" in text
    assert "12 images of 12 subjects" in text
    assert text.isascii()


def test_the_default_report_is_short_and_the_page_starts_with_the_answer():
    report = evaluate()
    text, b = str(report), report["B"]
    assert len(text.splitlines()) <= 50
    assert f"{b.strangers.fmr(b.eer_threshold):.2%} of comparisons" in text
    html = report._repr_html_()
    assert html.index("Rank-1") < html.index("Improvement factor") < html.index("Gallery")


def test_the_reference_can_be_named_or_left_out():
    result = evaluate_scores(genuine=[1, 3], impostor=[7, 9])
    assert "does not beat Old: both have" in str(Report([result], ("Old", 6)))
    assert Report([result], None).verdicts == []
    with pytest.raises(InputError, match="reference"):
        Report([result], "3.5")


def test_results_of_every_kind_stand_side_by_side(mixed):
    report, _ = mixed
    rows = {label: list(map(bool, cells)) for label, cells in report.rows(full=True)}
    assert rows["EER"] == [True] * 4
    assert rows["Rank-1"] == [True, False, True, False]
    assert rows["Accuracy ± standard error"] == [False, True, False, False]
    assert list(Report([report, report["A"]])) == [*report, "A (2)"]


def test_the_page_is_self_contained_and_has_every_part(mixed):
    page = (mixed[1] / "report.html").read_text("utf-8")
    assert all(url.startswith("data:image/") for url in re.findall(r'(?:src|href)="(.*?)"', page))
    for part in "DET", "CMC", "Open set", "Score histograms", "Score matrix", "Hardest genuine":
        assert part in page
    assert "image/jpeg" in page


def test_misidentified_probes_are_pictured_unless_pictures_are_off(tmp_path):
    result = evaluate(*make_people(noise=400).split(1), "A")["A"]
    shown = result._repr_html_()
    assert f"the worst 6 of {round(18 * (1 - result.rank1))}" in shown
    assert "<html" not in shown
    assert "image/jpeg" not in result.save(tmp_path, pictures=False).read_text("utf-8")


def test_the_page_is_fit_to_hand_in(people, monkeypatch):
    for chart in "det", "roc", "cmc", "histograms", "heat_map", "confusion_matrix":
        monkeypatch.setattr(plots, chart, lambda *_: "")

    def dark(image):
        """<b>Dark</b> pixels."""
        return image < 50

    report = evaluate(*people.split(2, seed=None), [SystemA(90), "B", dark])
    html = report._page(pictures=True, whole_page=True)
    for words in html, str(report), report.to_json():
        assert "grey level is above 90." in words
        assert "Gabor filters" in words
    assert "&lt;b&gt;Dark" in html
    assert "d′ = √2 · |μ₁ − μ₀| / √(σ₁² + σ₀²)" in html
    assert "d' = sqrt(2) * |m1 - m0| / sqrt(s1^2 + s0^2)" in report.to_text(full=True)
    assert (str(report).count("score matrix"), report.to_text(full=True).count("matrix,")) == (2, 3)
    assert "<details" not in html  # A browser prints nothing of a closed one.
    assert html.count('<div class="corner">') == 3

    def shown(caption):
        found = re.findall(f'base64,([^"]+)" alt="{caption}"', html)
        return [np.array(Image.open(io.BytesIO(base64.b64decode(png)))) for png in found]

    face = people.images[0]
    np.testing.assert_array_equal(shown("Face"), [face] * 3)
    np.testing.assert_array_equal(shown("Bits"), [255 * (face > 90), 255 * (face < 50)])
    assert len(shown("[^>]*(?:vertical|horizontal)")) == 6
    assert 'alt="Face"' not in report._page(pictures=False, whole_page=True)


def test_system_bs_maps_answer_to_the_lines_that_they_name():
    upright = np.tile(np.uint8([0, 0, 0, 250, 250, 250] * 11), (66, 1))
    for image, lit in (upright, "vertical"), (upright.T, "horizontal"):
        stages = SystemB().stages(Faces([image], [0]))
        assert all((one.mean() > 60) == name.endswith(lit) for name, one in stages.items())


def test_long_work_shows_progress(tmp_path, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    monkeypatch.setattr(numbers, "LONG_BYTES", 0)
    monkeypatch.setattr("bitface.metrics.summary.BLOCK_CELLS", 64)  # One block needs no bar.
    result = evaluate(*make_people(8).split(2), "eigenface")["eigenface"]
    genuine, impostor = result.export(tmp_path, "pyeer")
    assert evaluate_scores(genuine=genuine, impostor=impostor).eer == result.eer
    assert {"Ranking", "Trying", "Exporting", "Reading"} <= set(terminal.getvalue().split())


def test_users_text_stays_text(mixed):
    report, folder = mixed
    page = (folder / "report.html").read_text("utf-8")
    assert "<b>" not in page
    assert "&lt;b&gt;x" in page
    assert "\x1b" not in str(report)
    assert [path.name for path in folder.parent.iterdir()] == ["out"]
    cells = {cell for path in folder.glob("*.csv") for row in read_csv(path) for cell in row}
    assert {"'=1+1", "'=lists"} <= cells
    assert not any(cell.startswith(("=", "@", "+")) for cell in cells)


def test_json_is_strict_and_holds_the_figures(mixed):
    report, folder = mixed
    saved = json.loads((folder / "report.json").read_text(), parse_constant=pytest.fail)["results"]
    assert saved["A"]["d_prime"] == report["A"].d_prime
    assert saved["A"]["d_prime_interval"] == list(report["A"].d_prime_interval)
    assert saved["../<b>x"]["accuracy"] == report["../<b>x"].accuracy
    assert saved["=lists"]["d_prime"] == "Infinity"


def test_a_saved_matrix_reads_back_with_its_labels(mixed):
    report, folder = mixed
    again = evaluate_scores(folder / "scores_A.csv")
    np.testing.assert_array_equal(again.scores, report["A"].scores)
    assert again.probe_labels == report["A"].probe_labels
    assert again.gallery_labels == report["A"].gallery_labels
    assert len(read_csv(folder / "pairs_b_x.csv")) == 1 + len(PAIRS)
    ranks = [int(row[2] or 0) for row in read_csv(folder / "probes_A.csv")[1:]]
    assert ranks == report["A"].summary.rank.tolist()


@pytest.mark.parametrize("dtype", ["i4", "i8", "f4", "f8"])
def test_scores_are_written_exactly(dtype):
    scores = np.random.default_rng(0).normal(0, 1e5, (1, 50)).astype(dtype)
    text = files.row_formatter(scores)(scores[0]).decode()
    np.testing.assert_array_equal(np.array(text.split(",")[1:], dtype), scores[0])


def test_exports_hold_every_score_in_each_tools_direction(tmp_path, monkeypatch):
    result = evaluate_scores(genuine=[1, 1, 2.5], impostor=[2.5, 7], name="mine")
    genuine, impostor = (np.loadtxt(path).tolist() for path in result.export(tmp_path, "pyeer"))
    assert (genuine, impostor) == ([1, 1, 2.5], [2.5, 7])
    (path,) = result.export(tmp_path, "bob")
    assert np.loadtxt(path).tolist() == [[1, -1], [1, -1], [1, -2.5], [-1, -2.5], [-1, -7]]
    monkeypatch.setattr(files, "MAX_SCORES", 4)
    with pytest.raises(InputError, match="at most 4"):
        result.export(tmp_path, "bob")


def test_terminal_text_is_spelled_out_and_aligned():
    assert printable("é\x1b[2J\n\u202e\udcff") == r"é\x1b[2J\n\u202e\udcff"
    assert table([["顔", 1], ["abc", 200]]) == "顔     1\nabc  200"


def test_any_float32_is_spelled_so_that_it_reads_back():
    any_bits = np.random.default_rng(0).integers(2**32, size=50_000, dtype="u4").view("f4")
    tens = (10.0 ** np.arange(-45, 39)).astype("f4")
    edges = [tens, np.nextafter(tens, 0), np.nextafter(tens, np.inf), [0, np.inf, -np.inf, np.nan]]
    row = np.concatenate([any_bits[np.isfinite(any_bits)], *edges], dtype="f4")
    cells = files.row_formatter(row[None])(row).split(b",")[1:]
    np.testing.assert_array_equal(np.array(list(map(float, cells)), "f4"), row)
