"""From lines on pages to paragraphs and headings. A PDF itself records neither."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import TypeVar

from .blocks import Block, is_finished
from .pdf_code import is_notation, without_code
from .pdf_lines import Line

Value = TypeVar("Value")

_MARGIN, _EDGE_LINES = 0.2, 3
"""How near the edge headers and footers are: as a share of the page's height, and in lines."""
_LARGER, _SMALLER = 1.1, 0.92
"""Than the body's type."""
_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(?:\w+\.? )?(?:\d+|[ivxlc]+)(?:\W+(?:\w+ )?\d+)?\W*")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\s{0,9}\w{1,5}$")
_WORD = re.compile(r"\w+(?:-\w+)*")
_HYPHENS = ("-", "\xad", "\u2010")


def blocks(pages: list[list[Line]]) -> Iterator[Block]:
    everything = list(chain.from_iterable(pages))
    if not everything:
        return
    body = _usual(everything, lambda line: line.size)
    all_bold = _usual(everything, lambda line: line.bold)
    words = Counter(word.lower() for line in everything for word in _WORD.findall(line.text))
    lines = [
        line
        for page in _without_furniture(pages, body)
        for line in page
        if not _CONTENTS_ENTRY.search(line.text[-30:])
    ]
    if not _usual(everything, lambda line: line.monospaced):
        lines = list(without_code(lines))
    largest = max((line.size for line in lines), default=0)
    for paragraph in _paragraphs(lines, body):
        text, first = _dehyphenated([line.text for line in paragraph], words), paragraph[0]
        if is_notation(text):
            continue
        # A standfirst is set large too, but it is made of sentences.
        large = first.size > _LARGER * body and len(paragraph) <= 3
        if large and not (is_finished(text) and (len(paragraph) > 1 or text.endswith("."))):
            yield Block(text, level=1 if first.size == largest else 2)
        else:
            yield Block(text, bold=not all_bold and all(line.bold for line in paragraph))


def _usual(lines: Iterable[Line], trait: Callable[[Line], Value]) -> Value:
    """What most of the characters have."""
    counts: Counter[Value] = Counter()
    for line in lines:
        counts[trait(line)] += len(line.text)
    return counts.most_common(1)[0][0]


def _without_furniture(pages: list[list[Line]], body: float) -> Iterator[list[Line]]:
    """Leave out what stands apart in a margin and recurs, numbers a page, or is small print."""

    def pattern(line: Line) -> tuple[str, bool, float]:
        return _NUMBER.sub("0", line.text), line.height > 0.5, line.size

    margins = [_margins(page) for page in pages]
    seen = Counter(chain.from_iterable({pattern(line) for line in lines} for lines in margins))

    def is_furniture(line: Line, apart: bool) -> bool:
        times = seen[pattern(line)]
        if (
            len(line.text) < 40
            and _PAGE_NUMBER.fullmatch(line.text)
            and line.size <= _LARGER * body
        ):
            return apart or times > 1
        if not apart:
            return times > max(1, 0.8 * len(pages)) and not is_finished(line.text)
        if times > 1:  # "Chapter 2" recurs at the head of a few pages only.
            return line.size <= _LARGER * body or times > len(pages) / 2
        small = line.size < _SMALLER * body
        numbered = line.size <= body and not line.bold and _has_page_number(line.text)
        return (small or numbered) and not is_finished(line.text)

    for page, margin in zip(pages, margins, strict=True):
        yield [line for line in page if line not in margin or not is_furniture(line, margin[line])]


def _margins(page: list[Line]) -> dict[Line, bool]:
    """The outermost lines, and whether a wide gap parts each from the rest of the page."""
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


def _paragraphs(lines: list[Line], body: float) -> Iterator[list[Line]]:
    """Lines of one type that follow closely. The splitter tells which of their breaks are wraps."""
    steps = Counter(
        round((above.baseline - below.baseline) / body, 1)
        for above, below in pairwise(lines)
        if above.size == below.size == body > 0
        and above.baseline - below.baseline > body / 2
        and not is_finished(above.text)
        and below.text[0].lower() == below.text[0]
    )
    leading = min(steps.most_common(1)[0][0], 3) if steps else 1.5
    paragraph: list[Line] = []
    notes: list[Line] = []
    for line in lines:
        last = paragraph[-1] if paragraph else line
        apart = abs(last.baseline - line.baseline) > (leading + 0.1) * body
        footnote = apart and line.size < _SMALLER * body and line.height < 0.35
        if footnote and last.size == body and not (last.bold or is_finished(last.text)):
            notes.append(line)  # It waits for the end of the paragraph that it interrupts.
            continue
        if paragraph and _is_break(last, line, body, leading):
            yield from filter(None, (paragraph, notes))
            paragraph, notes = [], []
        paragraph.append(line)
    yield from filter(None, (paragraph, notes))


def _is_break(last: Line, line: Line, body: float, leading: float) -> bool:
    smaller, larger = sorted((last.size, line.size))
    if larger > smaller * (1.05 if larger > _LARGER * body else 1.15):
        return True
    if line.text[0].islower() and not is_finished(last.text):
        return False
    if last.bold != line.bold:
        return True
    step = last.baseline - line.baseline
    if step < -line.size:  # A new column or page.
        return larger > _LARGER * body or line.bold
    indented = 0.8 * line.size < line.left - last.left < 5 * line.size
    return step > (leading + 0.25) * line.size or (indented and is_finished(last.text))


def _dehyphenated(lines: list[str], words: Counter[str]) -> str:
    """Rejoin words broken across lines, on the first of the two so that its width stays."""
    joined = [lines[0]]
    for line in lines[1:]:
        last = joined[-1]
        before, after = _WORD.findall(last[-60:]), _WORD.match(line)
        if last.endswith(_HYPHENS) and last[-2:-1].isalnum() and before and after:
            rest, _, line = line.partition(" ")
            keeps = last[-1] != "\xad" and _keeps_hyphen(before[-1], after[0], words)
            joined[-1] = last[:-1] + ("-" if keeps else "") + rest
        if line:
            joined.append(line)
    return "\n".join(joined)


def _keeps_hyphen(before: str, after: str, words: Counter[str]) -> bool:
    """As the word is spelled elsewhere; else only by a capital, a digit or another hyphen."""
    solid, hyphenated = words[f"{before}{after}".lower()], words[f"{before}-{after}".lower()]
    if solid != hyphenated:
        return hyphenated > solid
    same_case = before[-1].isupper() == after[0].isupper()
    return not (same_case and f"{before[-1]}{after[0]}".isalpha()) or "-" in before + after
