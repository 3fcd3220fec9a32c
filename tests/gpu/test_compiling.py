"""NVIDIA's compiler takes every tile shape, and the kernel still fits its registers."""

import re
import shutil
import subprocess

import pytest

from bitface.matching.codes import MAX_BITS
from bitface.matching.gpu.driver import Ending, Pairs, choose_shape, kernel_source

needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not on PATH")

ARCHITECTURES = "sm_80", "sm_90", "sm_120"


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
@pytest.mark.parametrize(
    ("masked", "settings", "most"),
    [
        (False, {}, 0),
        (True, {}, 0),
        (False, {"ending": Ending.MATRIX}, 0),
        (True, {"ending": Ending.MATRIX, "fractions": True}, 0),
        (False, {"ending": Ending.TALLY}, 256),
    ],
)
def test_each_ending_fits_the_registers(masked, settings, most, tmp_path):
    shape = choose_shape(10_000, 1024, masked, masked)._replace(**settings)
    assert max(spills(shape, tmp_path)) <= most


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
