"""The main text of a web page."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from holsum import Document, read_text

from .blocks import document
from .html_parsing import Element, Page, Passage, parse

# What web designers, whatever their own language, call the things around the text.
_FURNITURE = re.compile(
    r"(?i)(?<![a-z])(?:ads?|advert\w*|banner|breadcrumbs?|byline|caption|consent|cookies?"
    r"|copyright|footer|infobox|masthead|menu|modal|nav|navbar|navbox|navigation|newsletter"
    r"|pagination|popup|promo|recommended|references|related|share|sharing|sidebar|skip|social"
    r"|sponsored|subscribe|teaser|toc|toolbar)(?![a-z])"
)
_HEADER = re.compile(r"(?i)(?<![a-z])header(?![a-z])")
_COMMENTS = re.compile(r"(?i)(?<![a-z])(?:comments?|disqus|replies)(?![a-z])")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def read(path: Path, encoding: str | None, limit: int) -> Document:
    page = parse(read_text(path, encoding, limit / 1e6), path)
    return document((passage.block for passage in _main_text(page)), page.title)


def _main_text(page: Page) -> list[Passage]:
    """Drop the furniture, then narrow down to the <main> and the <article> that hold the text."""
    passages = [passage for passage in page.passages if not passage.is_link]
    prose = _sums(page, passages, lambda passage: len(passage.block.text))
    titles = _sums(page, passages, lambda passage: passage.block.level == 1)
    total = sum(len(passage.block.text) for passage in passages)

    dropped: set[Element] = set()
    in_article: set[Element] = set()
    for element in page.elements:
        if element.parent in in_article or element.tag == "article" or _is_main(element):
            in_article.add(element)
        if element.parent in dropped or (
            prose[element]
            and _is_furniture(
                element, prose[element] / total, titles[element] > 0, element in in_article
            )
        ):
            dropped.add(element)
    kept = [passage for passage in passages if passage.element not in dropped] or passages
    kept = _narrow(page, kept, _is_main, 0.25)
    kept = _narrow(page, kept, lambda element: element.tag == "article", 0.6)

    # The title often stands above the article, in a header.
    if not any(passage.block.level == 1 for passage in kept):
        before = passages[: passages.index(kept[0])] if kept else []
        kept[:0] = [passage for passage in before if passage.block.level == 1][-1:]
    return kept


def _is_furniture(element: Element, share: float, has_title: bool, in_article: bool) -> bool:
    """By its name, unless it holds most of the text: a wrapper may be called `has-sidebar`."""
    if element.tag in ("html", "body", "main") or element.level:
        return False
    names = _CAMEL.sub(" ", element.names)
    if _COMMENTS.search(names):
        return not has_title and share < 0.95
    if share > 0.5 or (has_title and in_article):
        return False
    if element.tag == "header" or _HEADER.search(names):
        return not in_article
    return element.tag == "form" or _FURNITURE.search(names) is not None


def _is_main(element: Element) -> bool:
    return element.tag == "main" or "main" in element.names.split()


def _narrow(
    page: Page, passages: list[Passage], wanted: Callable[[Element], bool], share: float
) -> list[Passage]:
    """The passages of the largest wanted element, if it holds that share of the text."""
    prose = _sums(page, passages, lambda passage: len(passage.block.text))
    best = max(filter(wanted, page.elements), key=prose.__getitem__, default=None)
    if best is None or prose[best] < share * sum(len(p.block.text) for p in passages):
        return passages
    inside = {best}
    for element in page.elements:
        if element.parent in inside:
            inside.add(element)
    return [passage for passage in passages if passage.element in inside]


def _sums(
    page: Page, passages: list[Passage], amount: Callable[[Passage], int]
) -> Counter[Element]:
    """For each element, the amounts of all the passages below it."""
    sums: Counter[Element] = Counter()
    for passage in passages:
        sums[passage.element] += amount(passage)
    for element in reversed(page.elements):
        if element.parent and element in sums:
            sums[element.parent] += sums[element]
    return sums
