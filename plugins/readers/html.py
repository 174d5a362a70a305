"""The main text of a web page.

trafilatura says which paragraphs belong to it. Their words and roles are then taken from the page
itself, since trafilatura's own output has no captions, keeps hidden text and reads 10² as 102.
"""

import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from holsum import Document, read_text

from .blocks import Paragraph, document, is_finished, is_label
from .charsets import declared_charset
from .html_parsing import Passage, parse, passages

with warnings.catch_warnings(action="ignore"):  # Its downloader, unused here, asks for PySocks.
    import trafilatura

_Markup = tuple[tuple[str, str | None], ...]

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_PROBE = 30
"""How many letters in a row identify a paragraph."""


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read the title and the main text of a page."""
    html = read_text(path, encoding, limit=limit, charset=declared_charset(path.read_bytes()))
    tree = parse(html, path, xml=html.startswith("<?xml") or path.suffix.lower() == ".xhtml")
    return document(_main_text(tree), tree.findtext("head/title"))


def _main_text(tree: Any) -> Iterator[Paragraph]:
    """Yield the title, and all from the main text's first paragraph to its last.

    What stands between them and is not main text is marked as boilerplate.
    """
    found = list(passages(tree))
    _remove_false_cues(tree)
    main = _extracted(tree, found) or [p for p in found if not p.is_link] or found
    if not main:
        return
    main = _in_one_article(main)
    main = _without_repeats(main, [p for p in found if p.paragraph.level == 1]) or main
    first, last = found.index(main[0]), found.index(main[-1])
    while first and found[first - 1].paragraph.level > 1:  # The first section's headings.
        first -= 1
    span = found[first : last + 1]
    if all(passage.paragraph.level != 1 for passage in span[:3]):
        yield from [p.paragraph for p in found[:first] if p.paragraph.level == 1][-1:]
    kept = {*main, *_similar(span, main)}
    labels = _stray_labels(main)
    for passage in span:
        paragraph = passage.paragraph
        if passage in labels:
            yield replace(paragraph, role="meta")
        elif passage in kept or not _may_be_prose(paragraph):
            yield paragraph
        else:
            yield replace(paragraph, role="boilerplate")


def _remove_false_cues(tree: Any) -> None:
    """Take away what would make trafilatura drop main text, or word it differently."""
    for note_mark in tree.xpath("//sup[.//a]"):
        note_mark.drop_tree()
    for aside in tree.xpath("//aside[.//h1]"):  # A column of the layout.
        aside.tag = "div"
    # A section's id is made from its heading, which may be "Social history" or "Sharing state".
    for section in tree.xpath("//section[@id != 'comments'][h1|h2|h3|h4] | //*[@class='section']"):
        section.attrib.pop("id", None)


def _extracted(tree: Any, found: list[Passage]) -> list[Passage]:
    """Return the passages that trafilatura takes for main text."""
    text = trafilatura.extract(tree, favor_precision=True, include_comments=False) or ""
    lines = [_letters(line) for line in text.splitlines()]
    probes = {passage: _probes(passage) for passage in found if not passage.is_link}
    whole, wanted = "".join(lines), set().union(*probes.values())
    # A short paragraph must be a whole line, or any menu entry would be found in the text.
    extracted = wanted.intersection(
        whole[at : at + _PROBE] for at in range(len(whole) - _PROBE + 1)
    )
    extracted.update(filter(None, lines))
    return [passage for passage, own in probes.items() if not extracted.isdisjoint(own)]


def _probes(passage: Passage) -> set[str]:
    letters = _letters(passage.paragraph.text)
    return {letters[:_PROBE], letters[-_PROBE:]}


def _in_one_article(main: list[Passage]) -> list[Passage]:
    """Drop the other articles, which are teasers, if one holds most of the text."""
    articles = [p.element.xpath("ancestor-or-self::article[last()]") for p in main]
    sizes: Counter[Any] = Counter()
    for passage, outermost in zip(main, articles, strict=True):
        sizes.update(dict.fromkeys(outermost, len(passage.paragraph.text)))
    most = [article for article, size in sizes.items() if size > 0.6 * _sizes(main).total()]
    return [p for p, own in zip(main, articles, strict=True) if not (most and own) or own == most]


def _without_repeats(main: list[Passage], titles: list[Passage]) -> list[Passage]:
    """Drop repeats of the title, and pull quotes: copies of a paragraph in a rarer markup."""
    sizes = _sizes(main)
    by_rank = [*sorted(main, key=lambda passage: sizes[_markup(passage)]), *titles]
    original = {_letters(passage.paragraph.text): _markup(passage) for passage in by_rank}
    return [
        p for p in main if p.paragraph.level or original[_letters(p.paragraph.text)] == _markup(p)
    ]


def _similar(span: list[Passage], main: list[Passage]) -> list[Passage]:
    """Return the sentences that are marked up as some of the main text is.

    trafilatura drops those with many links, which in documentation are often the main ones, and
    some whole lists. A list is kept if the main text leads into it with a colon.
    """
    markups, kept = set(map(_markup, main)), set(main)
    announced = {
        after.element.getparent()
        for before, after in pairwise(span)
        if after.element.tag == "li"
        and before in kept
        and before.paragraph.text.rstrip().endswith((":", "："))
    }
    return [
        p
        for p in span
        if (_markup(p) in markups or p.element.getparent() in announced)
        and not p.is_link
        and is_finished(p.paragraph.text)
    ]


def _stray_labels(main: list[Passage]) -> set[Passage]:
    """Return the bylines, dates and buttons in a text that is written in sentences.

    They are a few words that stand above the first sentence, or in a markup that no sentence has.
    """
    prose = [p for p in main if _may_be_prose(p.paragraph)]
    sentences = [p for p in prose if is_finished(p.paragraph.text)]
    if 2 * _sizes(sentences).total() <= _sizes(prose).total():
        return set()
    markups, opening = set(map(_markup, sentences)), prose.index(sentences[0])
    return {
        passage
        for at, passage in enumerate(prose)
        if passage.paragraph.role is None
        and (at < opening or _markup(passage) not in markups)
        and not passage.paragraph.text.rstrip().endswith((":", "："))
        and is_label(passage.paragraph.text)
    }


def _may_be_prose(paragraph: Paragraph) -> bool:
    if paragraph.level or ((paragraph.cell or paragraph.bold) and is_label(paragraph.text)):
        return False
    return paragraph.role in (None, "item", "abstract")


def _sizes(passages: list[Passage]) -> Counter[_Markup]:
    """Count the characters in each markup."""
    sizes: Counter[_Markup] = Counter()
    for passage in passages:
        sizes[_markup(passage)] += len(passage.paragraph.text)
    return sizes


def _markup(passage: Passage) -> _Markup:
    """Return the tag and class of a passage's element and of that element's parent."""
    elements = passage.element, passage.element.getparent()
    return tuple((e.tag, e.get("class")) for e in elements if e is not None)


def _letters(text: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKC", text))
