"""Lists whose columns are found by their headings, or because no other could be meant."""

import csv
from itertools import permutations

import numpy as np
import pytest
from typer.testing import CliRunner

from bitface import InputError, Report, evaluate_pairs, evaluate_scores
from bitface.cli import app
from bitface.evaluation.readers import scores as score_lists
from bitface.evaluation.readers import table
from bitface.evaluation.readers.labels import read_labels
from bitface.evaluation.readers.pairs import read_pairs

GENUINE, IMPOSTOR = [0.9, 0.8, 0.2, 0.7], [0.1, 0.75, 0.3, 0.25]
PAIRS = [(0, 1, 1), (4, 6, 1), (0, 5, 0), (7, 2, 0)]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="file.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def score_lines(line, kinds=(1, 0)):
    listed = [(same, score) for same in kinds for score in (IMPOSTOR, GENUINE)[same]]
    return "".join(
        line.format(
            score=score,
            comma=str(score).replace(".", ","),
            same=same,
            sign=2 * same - 1,
            word=("nontarget", "target")[same],
            truth=bool(same),
            row=row,
            index=3 * row + 5,
            other=("bo", "Ana")[same],
        )
        + "\n"
        for row, (same, score) in enumerate(listed)
    )


def means(result):
    return pytest.approx((result.genuine.mean, result.impostor.mean))


BOTH_KINDS = [
    *(("", " ".join(order)) for order in permutations(["{score}", "{same}", "a.png"])),
    ("", "{sign} {score}"),
    ("", "{score} {word}"),
    ("", "{word},{score}"),
    ("", "{score},{truth}"),
    ("", "{score} {same}.000e+00"),
    ("", "{comma};{same}"),
    ("", "{row},{score},{same}"),
    ("probe_id,gallery_id,cosine,same\n", "{index},17,{score},{word}"),
    ("same,seconds,match_score,det_score\n", "{same},0.5,{score},0.9"),
    ("score,label\n", "{score},{same}"),
    ("value,y\n", "{score},{same}"),
    ("Run 3\nkey score\n", "{word} {score}"),
    ("accepted,Cosine,is_same,note\n", "1,{score},{same},"),
    ("quality;genuine;distance;note\n", "0,5;{same};{comma};"),
    (",0,1\n", "{index},{score},{same}"),
    (",0,1\n", "{row},{same},{score}"),
    (",similarity,same\n", "{index},{score},{truth}"),
    ("probe_subject_id,bio_ref_subject_id,score\n", "ana,{other},{score}"),
]
ONE_KIND = [
    (",0.0\n", "{row},{score}"),
    (",0\n", "{row},{score}"),
    ("\t0\n", "{index}\t{score}"),
    (",x\n", "a,{score}"),
]


@pytest.mark.parametrize(("heading", "line"), BOTH_KINDS + ONE_KIND)
def test_scores_are_found_among_other_columns(saved, heading, line):
    genuine, impostor = (saved(heading + score_lines(line, [same]), str(same)) for same in (1, 0))
    assert means(evaluate_scores(genuine=genuine, impostor=impostor)) == (0.65, 0.35)


@pytest.mark.parametrize(("heading", "line"), BOTH_KINDS)
def test_one_file_may_hold_both_kinds(saved, heading, line):
    assert means(evaluate_scores(saved(heading + score_lines(line)))) == (0.65, 0.35)


@pytest.mark.parametrize(
    "text", ["120 1\n0 1\n300 0\n", "1 120\n1 0\n-1 300\n", "120,1\n0,1\n300,0\n"]
)
def test_whole_scores_are_told_from_the_answers(saved, text):
    assert means(evaluate_scores(saved(text))) == (60, 300)


def test_an_export_for_bob_reads_back(tmp_path):
    result = evaluate_scores(genuine=GENUINE, impostor=IMPOSTOR, similarity=True)
    (path,) = Report([result]).export(tmp_path, "bob")
    assert means(evaluate_scores(path, similarity=True)) == (0.65, 0.35)


@pytest.mark.parametrize(
    ("heading", "line", "column", "message"),
    [
        ("", "0.5 {score} {same}", 2, r"column 1 \('0.5'\), column 2 \('0.9'\)"),
        ("", "{score} {index} {same}", 1, r"column 1 \('0.9'\), column 2 \('5'\)"),
        ("", "{index} 17 {score} {word}", 3, "column 1 .*column 2 .*column 3"),
        ("genuine,hamming,rate\n", "{same},{index},{score}", "rate", "'hamming'.*'rate'"),
        ("same,bits,face_score\n", "{same},{score},0.9", "bits", "'bits'.*'face_score'"),
        ("same,hamming,distance (m)\n", "{same},{score},2.5", "hamming", "'distance.*'hamming'"),
        ("same,cosine,det_score\n", "{same},{score},0.9", "cosine", "'cosine'.*'det_score'"),
        ("distance,Similarity,same\n", "0.5,{score},{same}", "Similarity", "'distance'.*'simil"),
    ],
)
def test_two_columns_of_scores_are_named_and_one_is_chosen(saved, heading, line, column, message):
    path = saved(heading + score_lines(line))
    with pytest.raises(InputError, match=message):
        evaluate_scores(path)
    assert means(evaluate_scores(path, column=column)) == (0.65, 0.35)
    genuine, impostor = (saved(heading + score_lines(line, [same]), str(same)) for same in (1, 0))
    assert means(evaluate_scores(genuine=genuine, impostor=impostor, column=column)) == (0.65, 0.35)
    printed = CliRunner().invoke(app, ["evaluate-scores", str(path), "--column", str(column)])
    assert printed.output.strip() == str(Report([evaluate_scores(path, column=column)], None))


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("0.9 1 1\n0.1 0 1\n", None, "column 2 .*column 3 .*genuine"),
        ("0.9 target\n0.1 nontarget\n0.2 spoof\n", None, "line 3: 'spoof'"),
        ("n/a target\n0.9 target\n0.1 nontarget\n", None, "line 1: 'n/a'"),
        ("a b 0.9\na c 0.1\n", None, "No column .* genuine"),
        ("score,is_impostor\n0.9,0\n0.1,1\n", None, "No column .* genuine"),
        ("a b 1\na c 0\n", None, "no column that looks like scores"),
        ("0,1\n0.9,1\n0.1,0\n", None, "pandas' heading or scores"),
        ("0\n0.9\n0.1\n", None, "pandas' heading or scores"),
        (",1\n0.9,1\n0.1,0\n", None, "line 1: a score is empty"),
        (",target\n0.9,target\n0.1,nontarget\n", None, "line 1: a score is empty"),
        ("12,5 1\n13,2 0\n", None, "'12,5' could be one number"),
        ("0.9 1\n0.8 1\n", None, "no impostor scores"),
        ("0.9 1\n0.1 0\n", 0, "column='0' does not name"),
        ("score,same\n0.9,1\n0.1,0\n", "cosine", "'score'.*'same'"),
    ],
)
def test_doubtful_files_are_refused(saved, text, column, message):
    with pytest.raises(InputError, match=message):
        evaluate_scores(saved(text), column=column)


def test_the_report_names_the_column_that_was_read(saved):
    path = saved("same,seconds,distance\n" + score_lines("{same},0.5,{score}"))
    assert f"{path}, column 3 ('distance')" in str(evaluate_scores(path))


def test_answers_are_never_counted_as_scores(saved):
    path = saved(score_lines("{score} {same}"))
    with pytest.raises(InputError, match="both kinds"):
        evaluate_scores(genuine=path, impostor=path)
    with pytest.raises(InputError, match="both kinds"):
        evaluate_scores(genuine=saved(score_lines("{score} {word}"), "kaldi"), impostor=IMPOSTOR)
    with pytest.raises(InputError, match="column of 1 or 0"):
        evaluate_scores(genuine=np.loadtxt(path)[:4], impostor=IMPOSTOR)
    with pytest.raises(InputError, match="text files"):
        evaluate_scores(genuine=GENUINE, impostor=IMPOSTOR, column=1)


def test_answers_past_the_sample_are_read(saved, monkeypatch):
    monkeypatch.setattr(score_lists, "SAMPLE_ROWS", 3)
    assert means(evaluate_scores(saved(score_lines("{sign} {score}")))) == (0.65, 0.35)


@pytest.mark.parametrize("text", ["probe,0,1\n0,0,5\n1,1,2\n", ",0,1\n0,0,5\n1,1,2\n"])
def test_a_matrix_with_ones_and_zeros_stays_a_matrix(saved, text):
    assert evaluate_scores(saved(text)).scores.tolist() == [[0, 5], [1, 2]]


def test_a_matrix_may_have_the_heading_that_pandas_gives_it(saved):
    result = evaluate_scores(saved("0,1,2\n0.5,2.0,3.0\n4.0,1.5,6.0\n"), ["a", "b"], list("abc"))
    assert means(result) == (1, 3.75)


@pytest.mark.parametrize("top", ["", "0.5\n" * 9, "0.5\r" * 9])
def test_a_line_past_the_limit_is_refused_wherever_it_stands(saved, monkeypatch, top):
    monkeypatch.setattr(table, "BLOCK_BYTES", 4)
    monkeypatch.setattr(table, "MAX_LINE_BYTES", 10)
    assert score_lists.ScoreList(saved(top + "0.25000000\n0.5\n")).one_kind()[-2] == 0.25
    with pytest.raises(InputError, match="line over"):
        score_lists.ScoreList(saved(top + "0.250000000\n0.5\n"))


def pair_lines(people, line, pairs=PAIRS):
    return "".join(
        line.format(
            a=people.names[a],
            b=people.names[b],
            one=people.labels[a],
            other=people.labels[b],
            m=a % 4 + 1,
            n=b % 4 + 1,
            same=same,
            word=("nontarget", "target")[same > 0],
            row=row,
        )
        + "\n"
        for row, (a, b, same) in enumerate(pairs)
    )


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("", "{a} {same}\n{b} {same}"),
        ("", "{same} {a} {b}"),
        ("", "{a} {b} {word}"),
        ("", "{row},{a},{b}"),
        ("", "{row} {same} {a} {b}"),
        ("", "{row} {one} {m} {other} {n}"),
        (",0,1,2\n", "{row},{a},{b},{same}"),
        ("label,age,img2,note,img1\n", "{same},31,{b},,{a}"),
        ("Trial 2\nid;name1;file1;name2;file2;predicted\n", "7;{one};{a};{other};{b};1"),
        ("name1,name2,imagenum1,imagenum2,is_same\n", "{one},{other},{m},{n},{same}"),
        (",num2,name2,num1,name1,age\n", "9,{n},{other},{m},{one},31"),
    ],
)
def test_pair_lists_read_alike_in_any_layout(saved, people, heading, line):
    pairs = read_pairs(saved(heading + pair_lines(people, line)), people, seed=0)
    assert np.column_stack([pairs.rows, pairs.same]).tolist() == list(map(list, PAIRS))


@pytest.mark.parametrize(
    ("heading", "line"),
    [("", "{same} {a} {b}"), ("", "{a} {same}\n{b} {same}"), ("x,same,y,z\n", "{a},{same},{b},1")],
)
def test_the_listed_answer_overrules_the_labels(saved, people, heading, line):
    text = pair_lines(people, line, [(a, b, 1 - same) for a, b, same in PAIRS])
    assert read_pairs(saved(heading + text), people, 0).same.tolist() == [False, False, True, True]


def test_calfw_numbers_its_genuine_pairs_by_fold(saved, people):
    listed = [(0, 1, at // 2 + 1) for at in range(20)] + [(0, 5, 0)] * 20
    pairs = read_pairs(saved(pair_lines(people, "{a} {same}\n{b} {same}", listed)), people, 0)
    assert pairs.same.tolist() == [True] * 20 + [False] * 20
    assert pairs.folds.tolist() == np.repeat(range(10), 2).tolist() * 2


def test_saved_pairs_read_back_with_their_folds(people, tmp_path):
    listed = [(people.names[at], people.names[at + step]) for at in (0, 4, 8) for step in (1, 5)]
    first = evaluate_pairs(people, listed, "A", seed=1)
    first.save(tmp_path)
    again = read_pairs(tmp_path / "pairs_A.csv", people, seed=2)
    assert (again.folds.tolist(), again.same.tolist()) == (first.folds.tolist(), [True, False] * 3)
    assert "as listed" in again.fold_rule


@pytest.mark.parametrize(
    ("heading", "line", "message"),
    [
        ("", "{a} {same}\n{b} 1", "line 5: with an image on each line"),
        ("", "{a} {b} {a}", "each name images"),
        ("", "{same} {a} {b} 1", "column 1 .*column 4"),
        ("", "{a} {b} 2", "line 1: .*not a pair"),
        ("a,b,same\n", "{a},{b},maybe", "line 2: 'maybe'"),
        ("1 zed.png zoe.png\n", "{same} {a} {b}", "line 1: 'zed.png' is not in"),
    ],
)
def test_doubtful_pair_lists_are_refused(saved, people, heading, line, message):
    with pytest.raises(InputError, match=message):
        read_pairs(saved(heading + pair_lines(people, line)), people, seed=0)


@pytest.mark.parametrize(
    "text",
    [
        ",0\n0,Ana Silva\n1,bo\n2,bo\n",
        ",0\n4,Ana Silva\n9,bo\n7,bo\n",
        "0\nAna Silva\nbo\nbo\n",
        "1,Ana Silva\n2,bo\n3,bo\n",
        "a.png Ana Silva\nb.png bo\nc.png bo\n",
        "who;file name\nAna Silva;a.png\nbo;b.png\nbo;c.png\n",
        "image_id,age,Person\n1,30,Ana Silva\n2,40,bo\n3,41,bo\n",
    ],
)
def test_labels_are_found_among_other_columns(saved, text):
    assert read_labels(saved(text), 3) == ["Ana Silva", "bo", "bo"]


def test_numbers_under_another_heading_are_not_labels(saved):
    with pytest.raises(InputError, match="heading such as 'label'"):
        evaluate_scores([[1, 2], [3, 4]], saved("file,age\na.png,1\nb.png,2\n"), [1, 2])


def test_two_columns_of_labels_are_named(saved):
    with pytest.raises(InputError, match=r"'true_label'.*'predicted_label'"):
        read_labels(saved("true_label,predicted_label\na,b\nb,b\n"), 2)


@pytest.mark.parametrize("spelling", ["José\u00a0Li", "Jose\u0301 Li", "José\u202fLi"])
def test_one_name_in_two_forms_is_one_person(saved, spelling):
    scores, labels = [[0, 1, 9], [1, 0, 9], [9, 9, 0]], ["José Li", "José Li", "bo"]
    other = [spelling, *labels[1:]]
    assert evaluate_scores(scores, labels, other).genuine.count == 2
    assert evaluate_scores(scores, labels, other, same_set=True).genuine.count == 2
    assert evaluate_scores(scores, saved("\n".join(other)), labels).genuine.count == 2


@pytest.mark.parametrize(
    "label", [" =1+1", "\u00a0+1", "\n@x", "\u200b-1", "\ufeff=1", "＝1", "'=1", "a;=1", "# 1"]
)
def test_labels_stay_text_in_a_spreadsheet_and_read_back(tmp_path, label):
    labels = [label, "bo", "cy", "di"]
    evaluate_scores(np.eye(4) + 2, labels, labels).save(tmp_path)
    path = tmp_path / "scores_scores.csv"
    with path.open(encoding="utf-8-sig", newline="") as file:
        written = next(csv.reader(file))[1]
    assert written == ("a;'=1" if label == "a;=1" else "'" + label)
    assert evaluate_scores(path).protocol.probes.labels == labels
