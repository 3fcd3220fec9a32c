"""The reference holds every public name, with what its arguments mean and an example."""

import ast
import inspect
import pkgutil
import re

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


def test_each_entry_explains_its_arguments_and_has_an_example():
    lacking = []
    for name, shows_arguments in callables():
        target = pkgutil.resolve_name(name)
        prose, _, example = (target.__doc__ or "").partition(">>> ")
        words = {"self", *re.findall(r"\w+", prose.lower())}
        has_signature = shows_arguments and not name.endswith("Error")
        arguments = inspect.signature(target).parameters if has_signature else ()
        lacking += [f"{name}: {argument}" for argument in arguments if argument not in words]
        lacking += [f"{name}: an example"] * (not example)
    assert lacking == []
