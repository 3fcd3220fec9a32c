"""Threads, forks, caches and interrupts."""

import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import bitface
from bitface._runtime.parallel import parallel_map

ROOT = Path(bitface.__file__).parent.parent
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")

# Large enough to be shared among threads.
CHECK = """
import numpy as np, bitface
codes = np.random.default_rng(0).integers(0, 256, (500_000, 16), np.uint8)
def check():
    assert bitface.nearest(codes[-2:], codes, 1, threads=3)[1].tolist() == [[499_998], [499_999]]
    return "right"
"""


def start(*scripts, **environment):
    command = [sys.executable, "-c", "\n".join(map(textwrap.dedent, scripts))]
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **environment}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def output(process):
    printed = process.communicate(timeout=240)[0]
    assert process.returncode == 0, printed
    return printed.split()


def test_numba_without_its_compiler_is_refused():
    script = """
        try:
            check()
        except bitface.InputError as error:
            print(error)
    """
    assert "NUMBA_DISABLE_JIT" in output(start(CHECK, script, NUMBA_DISABLE_JIT="1"))


def test_importing_and_matching_load_no_image_library():
    script = """
        import sys, bitface
        print("numba" in sys.modules)
        codes = bitface.pack([[0, 1], [1, 1]])
        bitface.nearest(codes, codes)
        print({"cv2", "PIL", "joblib", "sklearn", "matplotlib", "rich"} & set(sys.modules))
    """
    assert output(start(script)) == ["False", "set()"]


def test_calls_from_several_threads():
    codes = np.random.default_rng(0).integers(0, 256, (300_000, 16), np.uint8)
    with ThreadPoolExecutor(6) as pool:
        found = pool.map(lambda row: bitface.nearest(codes[row], codes, 1)[1].item(), range(60))
    assert list(found) == list(range(60))


@needs_posix
def test_after_a_fork_beside_prange_and_after_the_main_thread_ends():
    script = """
        import multiprocessing, numba, threading
        numba.njit(parallel=True)(lambda values: (values + 1).sum())(np.arange(1000))
        check()
        with multiprocessing.get_context("fork").Pool(2) as pool:
            print(*[pool.apply(check) for _ in range(2)])
        threading.Thread(target=lambda: (threading.main_thread().join(), print(check()))).start()
    """
    assert output(start(CHECK, script)) == ["right"] * 3


def test_cold_processes_at_once_leave_a_cache_that_works(tmp_path):
    script = CHECK, "print(check())"
    cold = [start(*script, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)]
    assert [output(process) for process in cold] == [["right"]] * 2
    script += ("import sys; print('scipy.linalg' in sys.modules)",)
    printed = output(start(*script, NUMBA_CACHE_DIR=str(tmp_path), NUMBA_DEBUG_CACHE="1"))
    assert printed[-2:] == ["right", "False"]
    assert "loaded" in printed
    assert "saved" not in printed


def run_tiny_kernel(folder, factor, **environment):
    (folder / "part.py").write_text(
        f"from bitface._runtime import jit\n@jit.helper\ndef scale(x): return x * {factor}\n"
    )
    if not (folder / "whole.py").exists():
        (folder / "whole.py").write_text(
            "from bitface._runtime import jit\nfrom part import scale\n"
            "@jit.kernel\ndef run(x): return scale(x)\n"
        )
    script = f"import sys; sys.path.append({str(folder)!r}); import whole; print(whole.run(1))"
    return output(start(script, PYTHONDONTWRITEBYTECODE="1", **environment))


def test_an_edited_helper_leaves_no_stale_kernel(tmp_path):
    assert run_tiny_kernel(tmp_path, 2, NUMBA_CACHE_DIR="") == ["2"]
    assert list(tmp_path.rglob("*.nbc"))
    assert run_tiny_kernel(tmp_path, 3, NUMBA_CACHE_DIR="") == ["3"]


def test_an_upgrade_under_a_running_process_leaves_no_stale_kernel(tmp_path):
    part = "from bitface._runtime import jit\n@jit.helper\ndef scale(x): return x * {}\n"
    (tmp_path / "part.py").write_text(part.format(2))
    (tmp_path / "whole.py").write_text(
        "from bitface._runtime import jit\nfrom part import scale\n"
        "def run(x): return scale(x)\nlater = jit.variants(run)\n"
    )
    load = f"import pathlib, sys; sys.path.append({str(tmp_path)!r}); import whole; "
    upgrade = f"pathlib.Path({str(tmp_path / 'part.py')!r}).write_text({part.format(3)!r}); "
    call = "print(whole.later('a')(1))"
    for script, expected in ((load + upgrade + call, "2"), (load + call, "3")):
        assert output(start(script, PYTHONDONTWRITEBYTECODE="1", NUMBA_CACHE_DIR="")) == [expected]


@needs_posix
def test_nowhere_to_write_a_cache(tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # A file in the way stops root too.
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    assert run_tiny_kernel(tmp_path, 2, **places) == ["2"]
    assert not list(tmp_path.rglob("*.nbc"))


@needs_posix
def test_ctrl_c_stops_a_long_call_and_the_next_call_works():
    script = """
        import os, signal
        from bitface.matching.driver import Job
        signal.signal(signal.SIGINT, signal.default_int_handler)
        bitface.nearest(codes[:1000], codes[:1000])  # Compiled first.
        scan, started = Job.scan, []
        def scan_and_interrupt(*arguments):
            started.append(1)
            if len(started) == 3:
                os.kill(os.getpid(), signal.SIGINT)
            scan(*arguments)
        Job.scan = scan_and_interrupt
        try:
            bitface.nearest(codes, codes, threads=2)
        except KeyboardInterrupt:
            print(len(started) < 10, check())
    """
    assert output(start(CHECK, script)) == ["True", "right"]


@needs_posix
def test_ctrl_c_is_not_lost_while_a_kernel_compiles(tmp_path):
    (tmp_path / "script.py").write_text(
        textwrap.dedent("""
        import os, signal, time, numba.extending
        from bitface._runtime import jit
        signal.signal(signal.SIGINT, signal.default_int_handler)
        class Finalised:
            def __del__(self):
                os.kill(os.getpid(), signal.SIGINT)
                time.sleep(0.2)
        def one(): ...
        pending = [Finalised()]
        @numba.extending.overload(one)
        def compile_one():
            pending.clear()
            return lambda: 1
        @jit.kernel
        def run(): return one()
        try:
            run()
        except KeyboardInterrupt:
            print("stopped", run())
        """)
    )
    script = f"import runpy; runpy.run_path({str(tmp_path / 'script.py')!r}, run_name='__main__')"
    assert output(start(script, NUMBA_CACHE_DIR=str(tmp_path))) == ["stopped", "1"]


@needs_posix
def test_ctrl_c_at_any_moment_leaves_the_pool_and_blas_usable():
    script = """
        import random, signal, threading, threadpoolctl
        from bitface._runtime.blas import one_blas_thread
        from bitface._runtime.parallel import parallel_map
        def work():
            with one_blas_thread():
                parallel_map(abs, range(4), threads=3)
        before = threadpoolctl.threadpool_info()
        work()
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        random.seed(0)
        for _ in range(1500):
            try:
                signal.setitimer(signal.ITIMER_REAL, random.uniform(1e-5, 2e-4))
                for _ in range(10_000):
                    work()
            except KeyboardInterrupt:
                other = threading.Thread(target=work, daemon=True)
                other.start()
                other.join(30)
                assert not other.is_alive()
        together = threading.Barrier(3, timeout=30)
        parallel_map(lambda _: together.wait(), range(3), threads=3)
        print(threadpoolctl.threadpool_info() == before)
    """
    assert output(start(script)) == ["True"]


def test_a_piece_that_exits_on_another_thread_ends_the_call():
    together = threading.Barrier(2, timeout=30)

    def work(_piece):
        together.wait()
        if threading.current_thread().name == "bitface":
            sys.exit(3)

    with pytest.raises(SystemExit):
        parallel_map(work, range(2), threads=2)


def test_the_first_failing_piece_gives_the_error():
    assert parallel_map(lambda n: sum(parallel_map(abs, range(n))), range(5)) == [0, 0, 1, 3, 6]
    with pytest.raises(ValueError, match="'first'"):
        parallel_map(int, ["1"] * 50 + ["first"] + ["later"] * 50, threads=4)


def test_the_portable_kernel_passes_the_same_tests():
    tests = Path(__file__).with_name("test_kernels.py")
    arguments = ["-qx", "-k", "Generic or (FewProbes and searches)", str(tests)]
    script = f"import pytest; raise SystemExit(pytest.main({arguments!r}))"
    assert "passed," in output(start(script, NUMBA_CPU_NAME="generic"))
