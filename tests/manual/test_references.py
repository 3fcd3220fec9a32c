"""What the manual points to exists."""

from urllib.parse import unquote, urlsplit

import pytest

from tests.manual import pages

each_page = pytest.mark.parametrize("page", pages.PAGES, ids=pages.name)


def resolves(page, link):
    target = page.parent / unquote(link.path) if link.path else page
    if not target.exists():
        return False
    return not link.fragment or unquote(link.fragment) in pages.anchors(target)


@each_page
def test_links_and_anchors_resolve(page):
    relative = [link for link in map(urlsplit, pages.links(page)) if not link.scheme]
    assert [link.geturl() for link in relative if not resolves(page, link)] == []


@each_page
def test_the_benchmarks_that_a_page_names_exist(page):
    code = [text for _, text, _ in pages.blocks(page)]
    code += [span.content for span in pages.inline(page, "code_inline")]
    named = {word for word in " ".join(code).split() if word[:11] in ("benchmarks.", "benchmarks/")}
    paths = {word: word.removesuffix(".py").replace(".", "/") for word in named}
    assert [
        word
        for word, path in paths.items()
        if not ((pages.ROOT / path).exists() or (pages.ROOT / f"{path}.py").exists())
    ] == []
