"""The docs say what the code does."""

import doctest
import re
import runpy
import shutil
from importlib.util import find_spec

import pytest

import holsum


def test_the_reference_page_is_that_of_the_docstrings(root):
    page = runpy.run_path(str(root / "docs" / "make_reference.py"))["page"]()
    current = page == (root / "docs" / "reference.md").read_text("utf-8")
    assert current, "run `python docs/make_reference.py`"


@pytest.mark.parametrize("page", ["reference.md", "recipes.md"])
def test_the_examples_give_what_they_show(page, root, tmp_path, monkeypatch, needs):
    shutil.copytree(root / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    text = (root / "docs" / page).read_text("utf-8")
    if "import pandas" in text:
        needs(find_spec("pandas"), "the `oracles` extra")
    examples = "\n".join(re.findall(r"(?ms)^```pycon\n(.*?)^```", text))
    test = doctest.DocTestParser().get_doctest(examples, {"holsum": holsum}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted and not failed


def test_every_link_leads_to_a_file_and_a_heading(root):
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [*root.glob("*.md"), *root.glob("docs/**/*.md"), *root.glob("benchmarks/**/*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []
