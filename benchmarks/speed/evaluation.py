"""Times the evaluator beside what a user would otherwise run, and prints the docs' table.

python -m benchmarks.speed.evaluation [templates] [metrics] [files] [report] [save] [processes]
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import sklearn.metrics

import bitface
from benchmarks.tables import header, print_tables, row
from benchmarks.timing import race
from bitface.evaluation.readers.scores import ScoreList, read_score_matrix


def lists(n_impostors):
    random = np.random.default_rng(0)
    genuine, impostor = random.normal(0, 1, n_impostors // 100), random.normal(4, 1, n_impostors)

    def ours():
        result = bitface.evaluate_scores(genuine=genuine, impostor=impostor)
        return result.auc, result.d_prime, result.eer, result.fnmr_at(0.01)

    def pyeer():
        from pyeer import eer_stats

        _, fmr, fnmr = eer_stats.calculate_roc(genuine, impostor, ds_scores=True)
        return eer_stats.calculate_roc_auc(fmr, fnmr), eer_stats.get_eer_values(fmr, fnmr)

    def scikit_learn():
        scores = -np.concatenate([genuine, impostor])
        fmr, tmr, _ = sklearn.metrics.roc_curve(np.arange(len(scores)) < len(genuine), scores)
        return (sklearn.metrics.auc(fmr, tmr),)

    peers = {"scikit-learn": scikit_learn} | ({"PyEER": pyeer} if n_impostors <= 10**6 else {})
    return f"ROC, AUC, EER and d′ of {n_impostors:,} scores", ours, peers


def codes(n, flipped=0.3):
    """A gallery of random 512-bit codes, and a noisy probe for each."""
    random = np.random.default_rng(0)
    gallery = random.integers(256, size=(n, 64), dtype=np.uint8)
    noise = [np.packbits(random.random((n // 100, 512)) < flipped, axis=1) for _ in range(100)]
    return gallery, gallery ^ np.concatenate(noise), np.arange(n)


def search(n, flipped=0.44):
    gallery, probes, labels = codes(n, flipped)
    scores = bitface.hamming(probes, gallery)

    def ours():
        result = bitface.evaluate_scores(scores, labels, labels)
        return result.rank(n), result.cmc, result.macro_f1, result.confusion

    def scikit_learn():
        taken_for = scores.argmin(axis=1)
        sklearn.metrics.f1_score(labels, taken_for, average="macro")
        sklearn.metrics.top_k_accuracy_score(labels, -scores, k=5)
        return (sklearn.metrics.confusion_matrix(labels, taken_for).sum() / n,)

    return f"Ranks, F1 and confusion, {n:,} × {n:,}", ours, {"scikit-learn": scikit_learn}


def score_list_file(folder, n=10**6):
    path = folder / "list.txt"
    np.savetxt(path, np.random.default_rng(0).random(n), "%.6f")
    peers = {"`numpy.loadtxt`": lambda: np.loadtxt(path)}
    return f"Read {n:,} scores from text", lambda: ScoreList(path).one_kind(), peers


def matrix_file(folder, n=2000):
    path = folder / "matrix.csv"
    np.savetxt(path, np.random.default_rng(0).random((n, n)), "%.6f", ",")
    peers = {"`numpy.loadtxt`": lambda: np.loadtxt(path, delimiter=",")[0]}
    return f"Read a {n:,} × {n:,} CSV matrix", lambda: read_score_matrix(path)[0][0], peers


def matrix(n, kind):
    """Hamming distances, those with a random fraction added, or negated cosines of embeddings."""
    random = np.random.default_rng(0)
    if kind == "float32 around 0":
        gallery = random.standard_normal((n, 128), np.float32) / 128**0.5
        return -(0.7 * gallery + 0.7 * random.permuted(gallery, axis=1)) @ gallery.T
    gallery, probes, _ = codes(n)
    scores = bitface.hamming(probes, gallery).astype(kind)
    if kind != "int32":
        scores += random.random(scores.shape, kind)
    return scores


def printed_report(n, kind):
    scores, labels = matrix(n, kind), np.arange(n)

    def ours():
        result = bitface.evaluate_scores(scores, labels, labels)
        return result.rank1, str(result)

    def numpy_d_prime_and_rank1():
        same = labels[:, None] == labels
        genuine, impostor = scores[same], scores[~same]
        d_prime = (impostor.mean() - genuine.mean()) / np.sqrt((genuine.var() + impostor.var()) / 2)
        return np.mean(scores.argmin(axis=1) == labels), d_prime, np.sort(impostor)[n]

    peers = {"NumPy (d′, rank-1 and one sort)": numpy_d_prime_and_rank1}
    return f"The printed report, {n:,} × {n:,} {kind}", ours, peers


def saved_report(folder, n, kind="int32"):
    result = bitface.evaluate_scores(matrix(n, kind), np.arange(n), np.arange(n))

    def ours():
        return (result.save(folder).exists(),)

    def savetxt():
        np.savetxt(folder / "peer.csv", result.scores, "%d" if kind == "int32" else "%.9g", ",")
        return (True,)

    return f"`save`, {n:,} × {n:,} {kind}", ours, {"`numpy.savetxt` (the matrix alone)": savetxt}


def templates_report(n):
    gallery, probes, labels = codes(n)

    def ours():
        result = bitface.evaluate_templates(
            gallery, probes, gallery_labels=labels, probe_labels=labels
        )
        return result.rank1, str(result)

    def faiss_top_10():
        import faiss

        index = faiss.IndexBinaryFlat(512)
        index.add(gallery)
        return (np.mean(index.search(probes, 10)[1][:, 0] == labels),)

    return (
        f"`evaluate_templates` and its report, {n:,} × {n:,}",
        ours,
        {"FAISS top 10": faiss_top_10},
    )


def print_races(cases):
    """Each case is a title, our job and the peers' jobs, which agree on their first value."""
    header("Work", "bitface, ms", "Peer", "Peer, ms", "Ratio")
    for title, ours, peers in cases:
        for peer in peers.values():
            np.testing.assert_allclose(ours()[0], peer()[0], rtol=1e-3)
        best = race({"bitface": ours, **peers})
        for name in peers:
            ours_ms, peer_ms = (f"{1000 * best[who]:,.1f}" for who in ("bitface", name))
            row(title, ours_ms, name, peer_ms, f"{best[name] / best['bitface']:.1f}×")


def templates():
    """Comes first, so that the process's peak memory is its own."""
    title, ours, peers = templates_report(100_000)
    ours()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print_races([(f"{title} (peak {peak:.0f} MB)", ours, peers)])


def metrics():
    print_races([*map(lists, (10**4, 10**6, 10**7)), *map(search, (100, 1000, 3000))])


def files():
    with tempfile.TemporaryDirectory() as folder:
        print_races([score_list_file(Path(folder)), matrix_file(Path(folder))])


def report():
    kinds = "int32", "float32", "float32 around 0", "float64"
    print_races(printed_report(10_000, kind) for kind in kinds)


def save():
    with tempfile.TemporaryDirectory() as folder:
        sizes = {"int32": 10_000, "float32": 3000}
        print_races(saved_report(Path(folder), n, kind) for kind, n in sizes.items())


def processes():
    """Whole commands. They run on the course's sets under BITFACE_DATA, or else on the sample."""
    data = os.environ.get("BITFACE_DATA")
    sets = [Path(data, "course", name) for name in ("GallerySet", "ProbeSet")] if data else []
    evaluate = "-m", "bitface", "evaluate", *sets

    def run(*arguments, **variables):
        subprocess.check_output([sys.executable, *arguments], env=os.environ | variables)

    def first_run():
        with tempfile.TemporaryDirectory() as cache:
            run(*evaluate, NUMBA_CACHE_DIR=cache)

    jobs = {
        "`import bitface`": lambda: run("-c", "import bitface"),
        "`bitface --help`": lambda: run("-m", "bitface", "--help"),
        "`bitface evaluate`": lambda: run(*evaluate),
        "With `--no-strangers`": lambda: run(*evaluate, "--no-strangers"),
        "`bitface evaluate` the first time, when it compiles": first_run,
    }
    header("Process", "Seconds")
    for title, seconds in race(jobs).items():
        row(title, f"{seconds:.2f}")


if __name__ == "__main__":
    print_tables(templates, metrics, files, report, save, processes)
