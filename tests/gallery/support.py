"""What the gallery's tests share."""

import multiprocessing

import numpy as np
import pytest

from bitface import Templates, pack

needs_fork = pytest.mark.skipif(
    "fork" not in multiprocessing.get_all_start_methods(), reason="needs fork"
)


def random_templates(count, n_bits=256, *, seed=0, masked=False):
    rng = np.random.default_rng(seed)
    bits = rng.random((count, n_bits)) < 0.5
    return pack(bits, rng.random(bits.shape) < 0.85 if masked else None)


def with_flips(templates, share, seed=0):
    bits = templates.unpack()
    flipped = pack(bits ^ (np.random.default_rng(seed).random(bits.shape) < share))
    return Templates(flipped.words, templates.n_bits, templates.mask, templates.fingerprint)


def slow_nearest(probes, templates, ids, k):
    """Distances and ids from unpacked bits."""
    valid = probes.unpack_mask()[:, None] & templates.unpack_mask()
    distances = ((probes.unpack()[:, None] != templates.unpack()) & valid).sum(2)
    if probes.mask is not None or templates.mask is not None:
        distances = (distances / valid.sum(2)).astype(np.float32)
    order = np.argsort(distances, axis=1, kind="stable")[:, :k]
    return np.take_along_axis(distances, order, 1), np.asarray(ids)[order]


def assert_same(found, expected):
    for ours, theirs in zip(found, expected, strict=True):
        np.testing.assert_array_equal(ours, theirs)


def all_bytes(folder):
    return b"".join(path.read_bytes() for path in sorted(folder.iterdir()))


def forked(function, *arguments):
    """A started child process. Its exit code is 0 if the function returned."""
    child = multiprocessing.get_context("fork").Process(
        target=function, args=arguments, daemon=True
    )
    child.start()
    return child


def exit_code(child):
    child.join(60)
    return child.exitcode
