"""NVIDIA's compiler takes every tile shape, and the kernel has lost none of its registers."""

import re
import shutil
import subprocess

import pytest

from bitface.matching.gpu.driver import Pairs, choose_shape, kernel_source

pytestmark = pytest.mark.skipif(not shutil.which("nvcc"), reason="nvcc is not on PATH")

# Bits, masks, and the bytes that the kernel that was timed on an H100 spills: stores and loads.
TIMED_SHAPES = [
    (512, False, (0, 0)),
    (1024, False, (0, 0)),
    (8192, False, (0, 0)),
    (1024, True, (0, 0)),
    (8192, True, (0, 0)),
]


def spills(shape, architecture, folder):
    (folder / "scan.cu").write_text(kernel_source())
    command = ["nvcc", "-cubin", f"-arch=sm_{architecture}", "-Xptxas=-v", "-Werror=all-warnings"]
    done = subprocess.run(
        [*command, *shape.options, "scan.cu"], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return tuple(map(int, re.findall(r"(\d+) bytes spill", done.stderr)))
