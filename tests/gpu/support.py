"""Compares searches on a GPU with the processor's."""

import numpy as np

import bitface
from bitface._runtime import cuda


def assert_same(found, expected):
    for ours, theirs in zip(found, expected, strict=True):
        np.testing.assert_array_equal(cuda.to_host(ours), theirs, strict=True)


def assert_searches_agree(probes, gallery, k, **options):
    """`nearest`, and `within` up to a distance that occurs. With no gallery, in one set."""
    on_host = [probes] if gallery is None else [probes, gallery]
    sides = [*on_host[:-1], on_host[-1].to("cuda")]
    distances, _ = expected = bitface.nearest(*on_host, k=k, **options)
    assert_same(bitface.nearest(*sides, k=k, **options), expected)
    name = "radius" if distances.dtype == np.int32 else "fraction"
    options[name] = distances[-1, distances.shape[1] // 2].item()
    expected = bitface.within(*on_host, **options)
    assert len(expected[2])
    assert_same(bitface.within(*sides, **options), expected)
