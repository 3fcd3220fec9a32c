"""Builds the manual: `sphinx-build --fail-on-warning docs build/manual`."""

import subprocess
import sys

import bitface

project = "bitface"
release = bitface.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
html_theme = "furo"
html_title = f"bitface {release}"
html_show_copyright = False

myst_heading_anchors = 4
smartquotes = False  # It would turn --out into a dash.
default_role = "py:obj"  # A name in backticks links to its entry, if it has one.
autodoc_member_order = "bysource"
autodoc_typehints = "none"
autodoc_preserve_defaults = True
toc_object_entries_show_parents = "hide"
# These two let one entry describe several names.
napoleon_use_param = False
napoleon_custom_sections = [("Attributes", "params_style")]

# The pages that come first in each part of the sidebar. The others follow by name.
NAVIGATION = {
    "guides": ["recognise", "compare", "search"],
    "reference": ["api", "commands"],
    "results": ["speed", "jobs", "data"],
}


def sidebar(folder, first=()):
    pages = "".join(f"{folder}/{page}\n" for page in [*first, "*"])
    caption = f":caption: {folder.title()}\n" if first else ""
    return f"\n```{{toctree}}\n{caption}:hidden:\n:glob:\n\n{pages}```\n"


def help_of_each_command():
    typer = [sys.executable, "-X", "utf8", "-m", "typer", "bitface.cli"]
    page = subprocess.check_output([*typer, "utils", "docs", "--name", "bitface"], encoding="utf-8")
    return page[page.index("\n## ") :]


def complete(app, page, source):
    """Add what only the site has, so that these pages' files stay plain Markdown."""
    if page == "index":
        source[0] += "".join(sidebar(*part) for part in NAVIGATION.items())
    elif page == "reference/api":
        source[0] += sidebar("api")
    elif page == "reference/commands":
        source[0] += help_of_each_command()


def setup(app):
    app.connect("source-read", complete)
