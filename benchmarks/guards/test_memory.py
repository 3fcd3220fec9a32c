"""Matching needs little memory beyond its inputs and its result."""

import functools

import pytest

import bitface
from benchmarks import peers, timing


@pytest.mark.parametrize("n_bits", [512, 16384])
@pytest.mark.parametrize("function", [bitface.hamming, bitface.nearest])
def test_working_memory(function, n_bits):
    probes, gallery = peers.make_codes(1000, 50_000, n_bits)
    function(probes, gallery[:1000])  # Compiling takes memory too.
    assert timing.working_memory(functools.partial(function, probes, gallery, threads=2)) < 64e6
