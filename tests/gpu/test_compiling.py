"""NVIDIA's compiler takes every tile shape, and the kernel still fits its registers."""

import re
import shutil
import subprocess

import pytest

from bitface.matching.codes import MAX_BITS
from bitface.matching.gpu.driver import Pairs, choose_shape, kernel_source

needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not on PATH")

ARCHITECTURES = "sm_80", "sm_90", "sm_120"
# Bytes stored and loaded on sm_90 by the prototype that was timed, built by nvcc 13.0.
PROTOTYPE_SPILLS = {
    (512, False): (16, 12),
    (1024, False): (0, 0),
    (8192, False): (60, 60),
    (1024, True): (0, 0),
    (8192, True): (0, 0),
}


def spills(shape, folder):
    """Compiles for each architecture, and gives the bytes that sm_90 stores and loads."""
    (folder / "scan.cu").write_text(kernel_source())
    targets = f"-gencode=arch=compute_80,code=[{','.join(ARCHITECTURES)}]"
    command = ["nvcc", "-fatbin", targets, "-Xptxas=-v", "-Werror=all-warnings", *shape.options]
    done = subprocess.run([*command, "scan.cu"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = re.findall(r"for '(sm_\d+)'.*?(\d+) bytes spill stores, (\d+)", done.stderr, re.DOTALL)
    by_architecture = {name: (int(stores), int(loads)) for name, stores, loads in found}
    assert set(by_architecture) == set(ARCHITECTURES)
    return by_architecture["sm_90"]


@needs_nvcc
@pytest.mark.parametrize(("n_bits", "masked"), PROTOTYPE_SPILLS)
def test_the_timed_shapes_spill_no_more_than_the_prototype(n_bits, masked, tmp_path):
    stores, loads = spills(choose_shape(10_000, n_bits, masked, masked), tmp_path)
    most_stores, most_loads = PROTOTYPE_SPILLS[n_bits, masked]
    assert stores <= most_stores
    assert loads <= most_loads


@needs_nvcc
@pytest.mark.parametrize(
    "shape",
    [
        choose_shape(1, 512, False, False)._replace(pairs=Pairs.LATER_ROWS),
        choose_shape(32, 512, False, False)._replace(pairs=Pairs.OTHER_ROWS),
        choose_shape(48, 512, False, False),
        choose_shape(1, MAX_BITS, False, False),
        choose_shape(1, MAX_BITS, True, False),
    ],
)
def test_the_shapes_for_few_probes_spill_nothing(shape, tmp_path):
    assert spills(shape, tmp_path) == (0, 0)


def test_the_kernel_includes_no_header():
    """NVRTC, which compiles it for users, would find none."""
    assert "#include" not in kernel_source()
