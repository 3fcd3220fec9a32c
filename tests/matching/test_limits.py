"""A container's quota and memory limit, `ulimit` and BITFACE_THREADS."""

import sys

import joblib
import numpy as np
import pytest

import bitface
from bitface import InputError
from bitface._runtime import memory, parallel
from tests.matching.test_environments import output, start

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
MB = 10**6


@pytest.mark.parametrize(("cap", "expected"), [("", 6), ("1", 1), (" 4 ", 4), ("64", 6)])
def test_the_default_thread_count_is_the_quota_under_the_cap(monkeypatch, request, cap, expected):
    request.addfinalizer(parallel._usable_cores.cache_clear)
    parallel._usable_cores.cache_clear()
    monkeypatch.setattr(joblib, "cpu_count", lambda: 6)
    monkeypatch.setenv("BITFACE_THREADS", cap)
    assert parallel.thread_count(None) == expected
    assert parallel.thread_count(9) == 9


def test_joblib_is_imported_only_under_a_quota(tmp_path):
    script = """
        import os, pathlib, sys
        from bitface._runtime import parallel
        os.environ.pop("LOKY_MAX_CPU_COUNT", None)
        parallel.QUOTA_FILES = [pathlib.Path(os.environ["QUOTA"])]
        for quota in "max 100000", "-1", "150000 100000":
            parallel.QUOTA_FILES[0].write_text(quota)
            parallel._usable_cores.cache_clear()
            parallel.thread_count(None)
            print("joblib" in sys.modules)
    """
    process = start(script, QUOTA=str(tmp_path / "cpu.max"), BITFACE_THREADS="")
    assert output(process) == ["False", "False", "True"]


@pytest.mark.parametrize("cap", ["0", "-1", "1.5", "all"])
def test_a_bad_cap_is_named(monkeypatch, cap):
    monkeypatch.setenv("BITFACE_THREADS", cap)
    with pytest.raises(InputError, match="BITFACE_THREADS"):
        parallel.thread_count(None)


def limit_to(monkeypatch, root, line, folder, free):
    """Lays out a limit under which `free` bytes are left, half of them held by cached files."""
    if folder.startswith("memory"):
        limit, use, stat = "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"
    else:
        limit, use, stat = "memory.max", "memory.current", "inactive_file"
        (root / "pod/own").mkdir(parents=True)
        (root / "pod/own" / limit).write_text("max\n")
    group = root / folder
    group.mkdir(parents=True, exist_ok=True)
    (group / limit).write_text(f"{900 * MB}\n")
    (group / use).write_text(f"{900 * MB - free // 2}\n")
    (group / "memory.stat").write_text(f"anon 5\n{stat} {free // 2}\n")
    (root / "own").write_text(f"3:cpu,cpuacct:/\n{line}\n")
    monkeypatch.setattr(memory, "CGROUP_ROOT", root)
    monkeypatch.setattr(memory, "OWN_CGROUPS", root / "own")


@needs_linux
@pytest.mark.parametrize(
    ("line", "folder"),
    [
        ("0::/", ""),
        ("0::/pod/own", "pod"),
        ("4:memory:/docker/seen-from-the-host", "memory"),
        ("4:memory:/slurm/job", "memory/slurm/job"),
    ],
)
def test_a_matrix_past_a_containers_limit_is_refused(monkeypatch, tmp_path, line, folder):
    limit_to(monkeypatch, tmp_path, line, folder, 300 * MB)
    memory.check_fits(300 * MB, "It", "")
    with pytest.raises(InputError, match=r"0\.30 GB is free under the container's limit"):
        bitface.hamming(*np.zeros((2, 10_000, 8), np.uint8))


@needs_linux
def test_matches_past_a_containers_limit_are_refused(monkeypatch, tmp_path):
    limit_to(monkeypatch, tmp_path, "0::/", "", 2 * MB)
    monkeypatch.setattr(memory, "ALWAYS_FITS", MB)
    with pytest.raises(InputError, match="Tighten the bound"):
        bitface.within(*np.zeros((2, 1000, 8), np.uint8), radius=0)


@needs_linux
def test_a_matrix_past_ulimit_is_refused():
    script = """
        import resource, numpy as np, psutil, bitface
        hamming, codes = bitface.hamming, np.zeros((10_000, 8), np.uint8)
        for kind, use in (resource.RLIMIT_AS, "vms"), (resource.RLIMIT_DATA, "data"):
            before, used = resource.getrlimit(kind), getattr(psutil.Process().memory_info(), use)
            resource.setrlimit(kind, (used + 300_000_000, before[1]))
            try:
                hamming(codes, codes)
            except bitface.InputError as error:
                print("ulimit" in str(error))
            resource.setrlimit(kind, before)
    """
    assert output(start(script)) == ["True", "True"]
