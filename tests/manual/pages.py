"""Reads the manual's pages: their code blocks, command lines, links and anchors."""

import re
import shlex
from itertools import groupby
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def name(page):
    return page.relative_to(ROOT).as_posix()


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def blocks(page):
    """The language, the text, and the number of lines above each fenced block's text."""
    return [(one.info, one.content, one.map[0] + 1) for one in tokens(page) if one.type == "fence"]


def commands(script):
    """The words of each command of a shell block, without comments, pipes and redirections."""
    for line in script.replace("\\\n", " ").splitlines():
        words = shlex.shlex(line, posix=True, punctuation_chars=True)
        words.whitespace_split = True
        for is_operator, command in groupby(words, {"&&", "||", ";", "|", ">"}.__contains__):
            if not is_operator:
                yield list(command)


def bitface_arguments(command):
    """What a command gives to bitface, or None if it runs something else."""
    if command[1:3] == ["-m", "bitface"]:
        return command[3:]
    return command[1:] if Path(command[0]).name == "bitface" else None


def inline(page, kind):
    return [child for one in tokens(page) for child in one.children or () if child.type == kind]


def links(page):
    targets = [link.attrs["href"] for link in inline(page, "link_open")]
    return targets + [image.attrs["src"] for image in inline(page, "image")]


def anchors(page):
    """The headings, as GitHub names them."""
    parts = tokens(page)
    headings = (parts[at + 1] for at, one in enumerate(parts) if one.type == "heading_open")
    texts = ("".join(child.content for child in heading.children) for heading in headings)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in texts}


def listed(page, heading, column=0):
    """The code spans in one column of the table under a heading."""
    section = page.read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n#")[0]
    cells = [line.split("|")[column + 1] for line in section.splitlines() if line.startswith("|")]
    return set(re.findall(r"`(.+?)`", " ".join(cells)))
