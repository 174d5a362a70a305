"""What every reader makes of its format: paragraphs and headings, and a document of them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from holsum import Document, count_words

_SPACE = re.compile(r"[^\S\n]+")
_UNSEEN = re.compile("[\xad\ufeff]")
_LONGEST_HEADING, _LONGEST_LABEL = 16, 3
"""In words."""


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, or a heading if it has a `level`. A title's is 1. Line breaks are kept.

    `bold` is true if all of it is, and `cell` if it stands in a table.
    """

    text: str
    level: int = 0
    bold: bool = False
    cell: bool = False


def document(blocks: Iterable[Block], title: str | None = None) -> Document:
    """Without any heading among the blocks, headings are told from the layout as in plain text.

    A first-level heading that opens the text is the title; `title` serves if there is none.
    """
    texts: list[str] = []
    headings: list[tuple[int, int]] = []
    start = 0
    for block in blocks:
        lines = _SPACE.sub(" ", _UNSEEN.sub("", block.text)).split("\n")
        text = "\n".join(filter(None, map(str.strip, lines)))
        if not text or (block.cell and not block.level and _is_short(text, _LONGEST_LABEL)):
            continue
        if block.level or (block.bold and _is_short(text, _LONGEST_HEADING)):
            text = text.replace("\n", " ")
            if block.level == 1 and not headings and len(texts) <= 2:
                title = text
            headings.append((start, start + len(text)))
        texts.append(text)
        start += len(text) + 2
    title = " ".join((title or "").split()) or None
    return Document("\n\n".join(texts), title=title, headings=tuple(headings) or None)


def is_link(block: Block, linked: int) -> bool:
    """Whether `linked` characters of link text make it an entry in a menu or a list of links."""
    share = linked / (len(block.text.strip()) or 1)
    return not block.level and share > (0.95 if is_finished(block.text) else 0.6)


def is_finished(text: str) -> bool:
    """Whether it ends in a sentence mark of any script, closing quotes and brackets aside."""
    for character in reversed(text):
        category = unicodedata.category(character)
        if category not in ("Pe", "Pf", "Pi", "Zs") and character not in "\"'\n":
            return category == "Po" and character not in ",;:%*#/&،，、："
    return False


def _is_short(text: str, words: int) -> bool:
    """A few words that are no sentence."""
    return not is_finished(text) and count_words(text) <= words
