"""Times the evaluator beside what a user would otherwise run, and prints the docs' table.

python -m benchmarks.speed.evaluation [metrics] [files] [report] [save] [templates]
"""

import resource
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import bitface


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
        from sklearn import metrics

        scores = -np.concatenate([genuine, impostor])
        fmr, tmr, _ = metrics.roc_curve(np.arange(len(scores)) < len(genuine), scores)
        return (metrics.auc(fmr, tmr),)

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
        from sklearn import metrics

        taken_for = scores.argmin(axis=1)
        metrics.f1_score(labels, taken_for, average="macro")
        metrics.top_k_accuracy_score(labels, -scores, k=5)
        return (metrics.confusion_matrix(labels, taken_for).sum() / n,)

    return f"Ranks, F1 and confusion, {n:,} × {n:,}", ours, {"scikit-learn": scikit_learn}


def score_list_file(folder, n=10**6):
    from bitface.evaluation.readers.scores import read_score_list

    path = folder / "list.txt"
    np.savetxt(path, np.random.default_rng(0).random(n), "%.6f")
    peers = {"`numpy.loadtxt`": lambda: np.loadtxt(path)}
    return f"Read {n:,} scores from text", lambda: read_score_list(path), peers


def matrix_file(folder, n=2000):
    from bitface.evaluation.readers.scores import read_score_matrix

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


def templates(n):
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


def timed(job):
    """The best time of several runs, or of one that is long, and the job's first value."""
    times = []
    while sum(times) < (5 if len(times) < 2 else 1):
        start = time.perf_counter()
        values = job()
        times.append(time.perf_counter() - start)
    return min(times), values[0]


def print_row(title, ours, peers, *, memory=False):
    seconds, value = timed(ours)
    if memory:
        title += f" (peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB)"
    for name, peer in peers.items():
        peer_seconds, peer_value = timed(peer)
        np.testing.assert_allclose(value, peer_value, rtol=1e-3)
        times = f"{1000 * seconds:,.1f} | {name} | {1000 * peer_seconds:,.1f}"
        print(f"| {title} | {times} | {peer_seconds / seconds:.1f}× |", flush=True)


def main(groups):
    print("| Work | bitface, ms | Peer | Peer, ms | Ratio |\n|---|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "templates" in groups:  # First, so that the process's peak memory is its own.
            templates(2000)[1]()  # Loads the kernels.
            print_row(*templates(100_000), memory=True)
        if "metrics" in groups:
            for n in 10**4, 10**6, 10**7:
                print_row(*lists(n))
            for n in 100, 1000, 3000:
                print_row(*search(n))
        if "files" in groups:
            print_row(*score_list_file(folder))
            print_row(*matrix_file(folder))
        if "report" in groups:
            for kind in "int32", "float32", "float32 around 0", "float64":
                print_row(*printed_report(10_000, kind))
        if "save" in groups:
            print_row(*saved_report(folder, 10_000))
            print_row(*saved_report(folder, 10_000, "float32"))


if __name__ == "__main__":
    main(sys.argv[1:] or ["metrics", "files", "report", "save", "templates"])
