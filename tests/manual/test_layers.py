"""Imports run one way, downwards, and nobody pays for a library that they do not use."""

import ast
import graphlib
import subprocess
import sys

import pytest

from tests.manual.pages import ROOT

# From the top. Parts of one layer do not import each other. `errors` lies below them all.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"grouping"},
    {"evaluation", "gallery"},
    {"video"},
    {"decisions"},
    {"systems", "metrics"},
    {"faces"},
    {"matching"},
    {"matching.kernels"},
    {"templates"},
    {"_support"},
    {"_runtime"},
]
HEAVY = {"sklearn", "scipy.stats", "matplotlib", "jinja2", "rich", "huggingface_hub", "dask"}


def place(module):
    """A module's part of the package, and that part's depth."""
    for depth, parts in reversed(list(enumerate(LAYERS))):
        for part in parts:
            if f"{module}.".startswith(f"bitface.{part}."):
                return part, depth
    return None, len(LAYERS)


def imported(path):
    """Every name that a file imports, inside functions and for type checking too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            if node.module == "bitface":  # Its lazy names would hide where they come from.
                yield from (f"bitface.{LAZY.get(alias.name, alias.name)}" for alias in node.names)
            else:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


LAZY = {
    alias.name: node.module
    for node in ast.parse((ROOT / "bitface/__init__.pyi").read_text("utf-8")).body
    if isinstance(node, ast.ImportFrom)
    for alias in node.names
}


def test_every_folder_has_a_layer():
    folders = {path.parent.name for path in ROOT.glob("bitface/*/__init__.py")}
    assert folders <= set().union(*LAYERS)


def test_the_root_holds_few_files():
    assert len([path for path in (ROOT / "bitface").iterdir() if path.is_file()]) <= 6


def test_imports_run_downwards():
    upwards = []
    for path in ROOT.glob("bitface/**/*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        own_part, own_depth = place(module)
        for name in imported(path):
            part, depth = place(name)
            if part != own_part and depth <= own_depth:
                upwards.append(f"{module} imports {name}")
    assert upwards == []


def import_graph(root):
    """For each module, the modules whose names it imports."""
    paths = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.glob("bitface/**/*.py")
    }

    def module_of(name):
        while name and name not in paths:
            name = name.rpartition(".")[0]
        return name

    return {
        module: {module_of(name) for name in imported(path)} - {"", module}
        for module, path in paths.items()
    }


def test_no_imports_run_in_a_circle():
    graph = import_graph(ROOT)
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(graph)


def test_a_circle_through_a_function_would_be_found(tmp_path):
    (tmp_path / "bitface").mkdir()
    (tmp_path / "bitface/a.py").write_text("from bitface.b import name")
    (tmp_path / "bitface/b.py").write_text("def name():\n    import bitface.a")
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(import_graph(tmp_path)).prepare()


@pytest.mark.parametrize(("folder", "other"), [("tests", "benchmarks"), ("benchmarks", "tests")])
def test_tests_and_benchmarks_stay_apart(folder, other):
    assert [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in ROOT.glob(f"{folder}/**/*.py")
        for name in imported(path)
        if name.partition(".")[0] == other
    ] == []


def test_the_default_command_loads_no_heavy_library():
    script = f"""
import atexit, runpy, sys
import bitface.cli
print("at the start", {{"numpy", "numba", "cv2"}} & set(sys.modules))
atexit.register(lambda: print("at the end", {HEAVY} & set(sys.modules)))
runpy.run_module("bitface", run_name="__main__")
"""
    output = subprocess.check_output(
        [sys.executable, "-c", script, "evaluate"], text=True, cwd=ROOT
    )
    assert "Improvement factor" in output
    assert output.startswith("at the start set()\n")
    assert output.endswith("at the end set()\n")
