import re

import pytest

from tests.support import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


def list_anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_documentation_links_resolve(page):
    for target in re.findall(r"\]\((?!https?:)([^) ]+)\)", page.read_text("utf-8")):
        path, _, anchor = target.partition("#")
        linked_page = page.parent / path if path else page
        assert linked_page.exists(), target
        assert not anchor or anchor in list_anchors(linked_page), target


def test_readme_links_every_documentation_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = [page.relative_to(ROOT).as_posix() for page in (ROOT / "docs").rglob("*.md")]
    assert [page for page in pages if f"({page})" not in readme] == []


def test_source_references_to_documentation_resolve():
    sources = [path for suffix in ("py", "yml") for path in (ROOT / "builder").rglob(f"*.{suffix}")]
    references = {name for path in sources for name in re.findall(r"docs/[\w/.-]+\.md", path.read_text("utf-8"))}
    assert references
    assert [name for name in sorted(references) if not (ROOT / name).exists()] == []
