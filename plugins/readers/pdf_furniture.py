"""A PDF's page furniture: running headers and footers, and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from .blocks import is_finished
from .pdf_layout import LARGER, SMALLER
from .pdf_lines import Line

_MARGIN, _EDGE_LINES = 0.2, 3
"""How near the edge headers and footers are: as a share of the page's height, and in lines."""
_CHAPTER_NAME = 20
"""In characters."""
_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(?:\w+\.? )?(?:\d+|[ivxlc]+)(?:\W+(?:\w+ )?\d+)?\W*")


def without_furniture(pages: list[list[Line]], body: float) -> Iterator[list[Line]]:
    """Leave out what stands apart in a margin and recurs, numbers a page, or is small print."""

    def pattern(line: Line) -> tuple[str, bool, float]:
        # A header in capitals may name the chapter, and then a section that changes on each page.
        text = line.text[:_CHAPTER_NAME] if line.text.isupper() else line.text
        return _NUMBER.sub("0", text), line.height > 0.5, line.size

    margins = [_margins(page) for page in pages]
    seen = Counter(chain.from_iterable({pattern(line) for line in lines} for lines in margins))

    def is_furniture(line: Line, apart: bool) -> bool:
        times = seen[pattern(line)]
        if len(line.text) < 40 and _PAGE_NUMBER.fullmatch(line.text) and line.size <= LARGER * body:
            return apart or times > 1
        if not apart:
            in_sentence = is_finished(line.text) or line.text[0].islower()
            return times > max(1, 0.8 * len(pages)) and not in_sentence
        if times > 1:  # "Chapter 2" recurs at the head of a few pages only.
            return line.size <= LARGER * body or times > len(pages) / 2
        small = line.size < SMALLER * body
        numbered = line.size <= body and not line.bold and _has_page_number(line.text)
        return (small or numbered) and not is_finished(line.text)

    for page, margin in zip(pages, margins, strict=True):
        yield [line for line in page if line not in margin or not is_furniture(line, margin[line])]


def _margins(page: list[Line]) -> dict[Line, bool]:
    """Return the outermost lines, and whether a wide gap parts each from the rest of the page."""
    found = {}
    downward = sorted(page, key=lambda line: -line.baseline)
    for inward in (downward, downward[::-1]):
        apart = False
        for at in reversed(range(min(_EDGE_LINES, len(inward)))):
            line = inward[at]
            if _MARGIN < line.height < 1 - _MARGIN or (line.height > 0.5) != (inward is downward):
                continue
            gap = abs(line.baseline - inward[at + 1].baseline) if at + 1 < len(inward) else 1e9
            found[line] = apart = apart or gap > 1.9 * line.size
    return found


def _has_page_number(text: str) -> bool:
    words = text.split()
    return len(words) <= 12 and (words[0].isdigit() or words[-1].isdigit())
