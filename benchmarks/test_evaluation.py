"""The evaluator keeps its lead over the peers, and the course evaluation its two seconds."""

import os
import subprocess
import sys
import tempfile

import pytest

from benchmarks.speed import evaluation

CASES = {
    "10,000 scores": lambda folder: evaluation.lists(10**4),
    "1,000,000 scores": lambda folder: evaluation.lists(10**6),
    "100 identities": lambda folder: evaluation.search(100),
    "1,000 identities": lambda folder: evaluation.search(1000),
    "printed report": lambda folder: evaluation.printed_report(10_000, "int32"),
    "printed report of floats": lambda folder: evaluation.printed_report(10_000, "float32"),
    "saved report": lambda folder: evaluation.saved_report(folder, 10_000),
    "templates": lambda folder: evaluation.templates(30_000),
}


@pytest.mark.filterwarnings("ignore:The number of unique classes")
@pytest.mark.parametrize("case", CASES)
def test_faster_than_every_peer(benchmark, tmp_path, case):
    _, ours, peers = CASES[case](tmp_path)
    benchmark.pedantic(ours, rounds=3, warmup_rounds=1)
    for name, peer in peers.items():
        assert benchmark.stats["min"] < evaluation.timed(peer)[0], name


def seconds_as_a_process(benchmark, folder, *arguments, cold=False):
    def run():
        cache = {"NUMBA_CACHE_DIR": tempfile.mkdtemp(dir=folder)} if cold else {}
        subprocess.check_output([sys.executable, *arguments], cwd=folder, env=os.environ | cache)

    benchmark.pedantic(run, rounds=3, warmup_rounds=int(not cold))
    return benchmark.stats["min"]


@pytest.mark.parametrize(("cold", "limit"), [(False, 2), (True, 15)], ids=["compiled", "first"])
def test_the_course_evaluation_as_a_process(benchmark, data_folder, tmp_path, cold, limit):
    sets = [data_folder.resolve() / "course" / name for name in ("GallerySet", "ProbeSet")]
    command = "-m", "bitface", "evaluate", *sets
    assert seconds_as_a_process(benchmark, tmp_path, *command, cold=cold) <= limit


@pytest.mark.parametrize(
    "arguments", [("-c", "import bitface"), ("-m", "bitface", "--help")], ids=["import", "help"]
)
def test_starting_a_process(benchmark, tmp_path, arguments):
    assert seconds_as_a_process(benchmark, tmp_path, *arguments) <= 0.5
