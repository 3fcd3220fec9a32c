"""The reference holds every public name, with what its arguments mean and an example."""

import ast
import inspect
import pkgutil
import re
import subprocess
import sys

import pytest

import bitface
from tests.manual import pages

REFERENCE = pages.ROOT / "docs/reference"
DIRECTIVE = re.compile(r"^\.\. (\w+):: ([\w.]+)(\(\))?\n((?: +:.*\n)*)", re.MULTILINE)


def entries():
    """Each entry's full name, whether it shows its arguments, and its options."""
    for page in sorted(REFERENCE.glob("api/*.md")):
        for kind, name, no_arguments, options in DIRECTIVE.findall(page.read_text("utf-8")):
            if kind == "currentmodule":
                module = name
            else:
                lists = re.findall(r":([\w-]+):(.*)", options)
                options = {option: re.findall(r"\w+", names) for option, names in lists}
                yield f"{module}.{name}", not no_arguments, options


def methods(owner, options):
    """The methods that autodoc shows under a class, and those that it drops as undocumented."""
    if "members" not in options:
        return []
    classes = owner.__mro__ if "inherited-members" in options else [owner]
    ours = [one for one in classes if one.__module__.startswith("bitface.")]
    names = options["members"] or sorted({name for one in ours for name in vars(one)})
    return [
        name
        for name in names
        if not name.startswith("_")
        and name not in options.get("exclude-members", ())
        and callable(getattr(owner, name, None))
    ]


def callables():
    for name, shows_arguments, options in entries():
        yield name, shows_arguments
        yield from ((f"{name}.{one}", True) for one in methods(pkgutil.resolve_name(name), options))


def in_reference(name):
    """A module counts if the reference has an entry from it."""
    target = pkgutil.resolve_name(name)
    if inspect.ismodule(target):
        return any(entry.startswith(f"{name}.") for entry, _, _ in entries())
    return any(pkgutil.resolve_name(entry) is target for entry, _, _ in entries())


def imports(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_export_has_an_entry_and_is_in_the_table():
    assert [name for name in bitface.__all__ if not in_reference(f"bitface.{name}")] == []
    assert pages.listed(REFERENCE / "api.md", "The Python interface", 1) == set(bitface.__all__)


@pytest.mark.parametrize("page", pages.PAGES, ids=pages.name)
def test_every_import_that_a_page_shows_has_an_entry(page):
    code = [text for language, text, _ in pages.blocks(page) if language == "python"]
    names = {name for text in code for name in imports(text) if name.startswith("bitface.")}
    assert [name for name in names if not in_reference(name)] == []


def test_an_internal_name_has_no_entry():
    assert not in_reference("bitface.templates.packing.pack_rows")
    assert not in_reference("bitface.templates.packing")


def test_each_entry_has_an_example():
    names = [name for name, _ in callables()]
    assert [
        name for name in names if ">>> " not in (pkgutil.resolve_name(name).__doc__ or "")
    ] == []


def functions():
    targets = {name: inspect.unwrap(pkgutil.resolve_name(name)) for name, _ in callables()}
    return {name: target for name, target in targets.items() if inspect.isroutine(target)}


def lint(paths):
    """The linter's complaints, with short docstrings checked too, as (file, function, text)."""
    options = (
        "--skip-checking-short-docstrings=False",
        "--show-filenames-in-every-violation-message=True",
    )
    command = [sys.executable, "-c", "from pydoclint.main import main; main()", "--quiet", *options]
    done = subprocess.run([*command, *paths], cwd=pages.ROOT, capture_output=True, text=True)
    return re.findall(
        r"^(.+):\d+: (DOC\d+: \w+(?:/\w+)? `([\w.]+)`.*)", done.stderr + done.stdout, re.MULTILINE
    )


def test_the_docstring_linter_passes_every_public_function(tmp_path):
    (lacking := tmp_path / "lacking.py").write_text(
        'def f(x: int) -> int:\n    """Short."""\n    return x\n'
    )
    public = {(inspect.getfile(one), one.__qualname__) for one in functions().values()}
    public.add((str(lacking), "f"))
    found = [
        (path, text)
        for path, text, name in lint({path for path, _ in public})
        if (path, name) in public
    ]
    assert [text for path, text in found if path != str(lacking)] == []
    assert found


def test_no_public_function_takes_or_gives_any():
    bare = re.compile(r"(^|\| |\[)(typing\.)?Any($| \|)")
    assert [
        f"{name}: {argument}"
        for name, target in functions().items()
        for argument, kind in target.__annotations__.items()
        if bare.search(kind if isinstance(kind, str) else repr(kind))
    ] == []
