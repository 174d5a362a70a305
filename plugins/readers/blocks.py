"""The paragraphs that every reader makes of its format, and the document built from them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from holsum import Block, Document, count_words

RUN_IN = re.compile(r"((?:\d[\d.]{0,7} +)?[^\d,.:?]{5,70}[.?]) +(?=[^\d\s])")
"""Opens a paragraph as its heading, if it is bold: "2. Payment. The buyer pays on delivery."."""
_SPACE = re.compile(r"[^\S\n]+")
_INVISIBLE = re.compile("[\xad\ufeff]")
_MAX_LABEL_WORDS = 16
_MAX_BLOCKS_ABOVE_TITLE = 2
_HEADING_ROLES = ("title", "heading")


class Cell(NamedTuple):
    """Places a table's cell: by any object that stands for its row, and its column from 0."""

    row: object
    column: int

    @classmethod
    def of(cls, element: Any) -> "Cell":
        """Return the place of an XML element that is a cell."""
        return cls(element.getparent(), element.getparent().index(element))


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Holds a piece of a file's text, before it has a place in a document.

    Attributes:
        text: Its text. Line breaks are kept, and blank lines dropped.
        level: Its depth from 1 if it is a heading, else 0.
        bold: Whether all of it is bold, which makes a few words a heading.
        cell: Its cell if it stands in a table, where a few words are data.
        role: Its role if the format marks one. None leaves the role to be inferred.
        page: Its page or slide, from 1.
        time: How many seconds into a recording it begins.
        speaker: Who says it.
        separator: What parts it from the text before. With " " or "", it continues the paragraph
            before it on another page or at another time, and a sentence can run across the two.
    """

    text: str
    level: int = 0
    bold: bool = False
    cell: Cell | None = None
    role: str | None = None
    page: int | None = None
    time: float | None = None
    speaker: str | None = None
    separator: str = "\n\n"


def document(paragraphs: Iterable[Paragraph], title: str | None = None) -> Document:
    """Join paragraphs into a document that has a block for each.

    The title is the first paragraph with that role, else a first-level heading that opens the
    text, else `title`.
    """
    pieces: list[str] = []
    blocks: list[Block] = []
    headings: list[tuple[int, int]] = []
    own_title, end = None, 0
    for paragraph in _with_rows_joined(paragraphs):
        if not (text := _tidy(paragraph.text)):
            continue
        role = _role(paragraph, text, not headings and len(blocks) <= _MAX_BLOCKS_ABOVE_TITLE)
        separator = paragraph.separator if blocks else ""
        start = end + len(separator)
        end = start + len(text)
        if role in _HEADING_ROLES:
            text = text.replace("\n", " ")
            headings.append((start, end))
        if role == "title":
            own_title = own_title or text
        pieces += separator, text
        place = paragraph.page, paragraph.time, paragraph.speaker
        blocks.append(Block(start, end, role, (), *place, paragraph.level))
    return Document(
        "".join(pieces),
        title=own_title or " ".join((title or "").split()) or None,
        headings=tuple(headings) or None,
        blocks=tuple(blocks),
    )


def is_link(paragraph: Paragraph, linked: int) -> bool:
    """Tell whether `linked` characters of link text make a paragraph an entry in a menu."""
    share = linked / (len(paragraph.text.strip()) or 1)
    return not paragraph.level and share > (0.95 if is_finished(paragraph.text) else 0.6)


def is_finished(text: str) -> bool:
    """Tell whether a text ends in a sentence mark of any script, quotes and brackets aside."""
    for character in reversed(text):
        category = unicodedata.category(character)
        if category not in ("Pe", "Pf", "Pi", "Zs") and character not in "\"'\n":
            return category == "Po" and character not in ",;:%*#/&،，、："
    return False


def is_label(text: str) -> bool:
    """Tell whether a text is a few words that are no sentence."""
    return not is_finished(text) and count_words(text) <= _MAX_LABEL_WORDS


def _with_rows_joined(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Join the data in a table's row into one line. A cell that holds sentences stays apart."""

    def data_row(paragraph: Paragraph) -> object:
        if paragraph.cell is None or paragraph.level or paragraph.role:
            return None
        return paragraph.cell.row if is_label(paragraph.text) else None

    for row, group in groupby((p for p in paragraphs if p.text.strip()), data_row):
        if row is None:
            yield from group
            continue
        cells = list(group)
        columns = [paragraph.cell.column for paragraph in cells if paragraph.cell]
        bars = ["", *(" |" * (right - left) for left, right in pairwise(columns))]
        text = "".join(f"{bar} {cell.text}" for bar, cell in zip(bars, cells, strict=True))
        yield replace(cells[0], text=text.replace("\n", " "), role="table")


def _tidy(text: str) -> str:
    lines = _SPACE.sub(" ", _INVISIBLE.sub("", text)).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def _role(paragraph: Paragraph, text: str, opens: bool) -> str | None:
    if paragraph.role:
        return paragraph.role
    if paragraph.level:
        is_title = paragraph.level == 1 and opens and not text.startswith("1. ")
        return "title" if is_title else "heading"
    return "heading" if paragraph.bold and is_label(text) else None
