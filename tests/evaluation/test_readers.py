import numpy as np
import pytest

from bitface import InputError, evaluate_scores
from bitface.evaluation.readers import table
from bitface.evaluation.readers.labels import read_labels
from bitface.evaluation.readers.pairs import read_pairs
from bitface.evaluation.readers.scores import ScoreList, read_score_matrix


def read_score_list(path):
    return ScoreList(path).one_kind()


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    [
        "0.25\n-1.5\n12",
        "\ufeff0.25\r\n-1.5\r\n12\r\n\r\n",
        "0.25\r−1.5\r1.2E+01\r",
        "# made by savetxt\n 0.25 \n\n-1.5\n12\n",
        "My scores\n\nscore\n0.25\n-1.5\n12\n",
        'Run\n""\ncosine\n0.25\n-1.5\n12\n',
        "a b 0.25\nc  d -1.5\ne f 12\n",
        "Score,note\n0.25,x\n-1.5,y\n12,z\n",
        'sep=;\nRun 3;\nid;distance\n1;0,25\n2;"-1,5"\n3;12\n;\n',
        '"0,25"\n"-1,5"\n12\n',
        "id,score\na,0.25\n# b,0.5\nc,-1.5\nd,12\n",
        ",,0.25,\n,,-1.5,\n,,12,\n",
    ],
)
def test_score_lists_read_alike(saved, text):
    assert read_score_list(saved(text)).tolist() == [0.25, -1.5, 12]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("0,25\n1,5\n", "one number or two columns"),
        ("score\n0,25\n1,5\n", "one number or two columns"),
        ("a 0,25\nb 1,5\n", "'0,25' could be one number"),
        ("a;1,234\nb;987\n", "decimals or thousands"),
        ("a;1.234\nb;987\n", "decimals or thousands"),
        ("a\t0,25\nb\t0.5\n", "decimals or thousands"),
        ("n/a\n0.5\n", "line 1: 'n/a' is not a score"),
        ("id,score\na,about 1\nb,0.5\n", "line 2: 'about 1' is not a score"),
        ("id,score\na,\nb,0.5\n", "line 2: a score is empty"),
        ('score\n0.1\n""\n0.2\n', "line 3: a score is empty"),
        ('""\n0.1\n0.2\n', "line 1: a score is empty"),
        ("a.png,b.png,\nc.png,d.png,0.1\ne.png,f.png,0.2\n", "line 1: a score is empty"),
        ("score,seconds\n,0.1\n,0.2\n3,0.1\n", "line 2: a score is empty"),
        ("a 0.5\nb 0.5\nc\n", "line 3: the first row has 2 cells"),
        ("seconds\n0.1\n0.2\n", "no column that looks like scores"),
        ("id,score\na,0.5\nTotal,0.5\n", "line 3: 'Total'"),
        ("genuine score,impostor score\n1,2\n", "several columns"),
        ("0.1 0.2 0.3 0.4\n", "several columns"),
        ("score\n", "no scores"),
        ("", "empty"),
        ("0.5\n".encode("utf-16"), "UTF-8"),
        ("0.5\n".encode("utf-16-le"), "UTF-8"),
    ],
)
def test_doubtful_score_lists_are_refused(saved, content, message):
    with pytest.raises(InputError, match=message):
        read_score_list(saved(content))


@pytest.mark.parametrize(
    "text",
    [
        ",José,2\nJosé,0.5,3\n2,4,1.25\n",
        "\ufeffDistances;;\r\nprobe;José;2\r\nJosé;0,5;3\r\n2;4;1,25\r\n;;\r\n",
        '\t"probe"\t"José"\t"2"\n\t"José"\t0.5\t3\n\t"2"\t4\t1.25\n',
    ],
)
def test_matrices_with_labels_read_alike(saved, text):
    scores, probes, gallery = read_score_matrix(saved(text))
    assert (scores.tolist(), probes, gallery) == ([[0.5, 3], [4, 1.25]], *[["José", "2"]] * 2)


def test_a_matrix_may_have_a_heading_and_no_column_of_labels(saved):
    scores, probes, gallery = read_score_matrix(saved("ann,bo\n0.0,3\n0.25,1\n"))
    assert (scores.tolist(), probes, gallery) == ([[0, 3], [0.25, 1]], None, ["ann", "bo"])


@pytest.mark.parametrize("text", ["#N/A,1\n2,3\n", ",0.5\n2,3\n", "1,2\n3\n"])
def test_a_spoilt_cell_never_turns_scores_into_labels(saved, text):
    with pytest.raises(InputError, match="line"):
        read_score_matrix(saved(text))


@pytest.mark.parametrize(
    "text",
    [
        "subject\nAna Silva\n007\n",
        "\ufeffLabel\r\nsubject\r\nAna Silva \r\n007\r\n\r\n",
        'file name;Subject ID\na.png;subject\nb.png;"Ana Silva"\nc.png;007\n',
    ],
)
def test_label_lists_read_alike(saved, text):
    assert read_labels(saved(text), 3) == ["subject", "Ana Silva", "007"]


def test_a_label_keeps_its_comma(saved):
    assert read_labels(saved('Silva, Ana\n"Li, Bo"\nMay, Jo\n'), 3)[:2] == ["Silva, Ana", "Li, Bo"]


def test_labels_from_files_meet_after_a_spreadsheet_drops_their_zeros(saved, tmp_path):
    np.save(tmp_path / "scores.npy", [[1, 5], [6, 2]])
    result = evaluate_scores(tmp_path / "scores.npy", saved("7\n8\n"), ["007", "008"])
    assert result.genuine.mean == 1.5
    with pytest.raises(InputError, match="3 labels for 2 rows"):
        evaluate_scores(tmp_path / "scores.npy", saved("6\n7\n8\n"), ["007", "008"])


@pytest.mark.parametrize(
    "text",
    [
        "p0\t1\t2\np1 1 3\np0\t1\tp1\t2\np1\t4\tp0\t3\n",
        "\ufeff2\r\nP0 1 2\r\nP1  1  3\r\nP0 1 P1 2\r\nP1 4 P0 3\r\n",
        "name,imagenum1,imagenum2,\np0,1,2,\np1,1,3,\np0,1,p1,2.0\np1,4,p0,3.0\n",
        "2;1;;\np0;1;2;\np1;1;3;\np0;1;p1;2\np1;4;p0;3\n;;;\n",
    ],
)
def test_pair_lists_read_alike(saved, people, text):
    pairs = read_pairs(saved(text), people, seed=0)
    assert pairs.rows.tolist() == [[0, 1], [4, 6], [0, 5], [7, 2]]
    assert pairs.same.tolist() == [True, True, False, False]


def test_pairs_may_be_lines_of_text_with_flags_as_pandas_writes_them(people):
    lines = ["p0 1 2", "p1 1 3", "p0 1 p1 2", (people.names[0], people.names[1], 0.0)]
    assert read_pairs(lines, people, seed=0).same.tolist() == [True, True, False, False]


def test_missing_and_oversized_files_are_refused(saved, tmp_path, monkeypatch):
    for name in "missing.txt", "missing.npy":
        with pytest.raises(InputError, match="cannot be read"):
            evaluate_scores(genuine=tmp_path / name, impostor=[1])
    monkeypatch.setattr(table, "MAX_BYTES", 3)
    with pytest.raises(InputError, match="limit"):
        read_score_list(saved("0.25\n"))
