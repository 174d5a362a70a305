"""Telling the line breaks that end a paragraph from those that only wrap it."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..document import Span

_LINE = re.compile(r"[^\s\ufeff](?:[^\n\r\f\v\x85\u2028\u2029]*\S)?")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\x85\u2028]")
LIST_ITEM = re.compile(r"(?:[-*•‣◦▪]|\d{1,2}[.)]|[a-z]\))[ \t]")

_NARROWEST, _WIDEST = 28, 160
"""Lines are taken to be wrapped only at widths between these."""
_FULL = 0.8
"""A line wrapped by eye, or in a proportional font, may leave room for the next word."""


def paragraphs(
    text: str, is_finished: Callable[[str], bool], is_stop_word: Callable[[str], bool]
) -> Iterator[Span]:
    """The spans of paragraphs, headings and list items."""
    for block in _blocks(text):
        start = block[0].start()
        if len(block) > 1:
            lines = [line[0] for line in block]
            # The odd line that is too long, such as an address, does not set the width.
            width = sorted(map(len, lines))[len(lines) * 9 // 10]
            wrapped = _NARROWEST <= width <= _WIDEST and any(map(is_finished, lines))
            for line, following in pairwise(block):
                if _is_break(line[0], following[0], width * wrapped, is_finished, is_stop_word):
                    yield start, line.end()
                    start = following.start()
        yield start, block[-1].end()


def _blocks(text: str) -> Iterator[list[re.Match[str]]]:
    """Runs of lines with no blank line between them."""
    block: list[re.Match[str]] = []
    for line in _LINE.finditer(text):
        if block:
            gap = text[block[-1].end() : line.start()]
            if len(_LINE_BREAK.findall(gap)) != 1 or "\u2029" in gap:
                yield block
                block = []
        block.append(line)
    if block:
        yield block


def _is_break(
    line: str,
    following: str,
    width: int,
    is_finished: Callable[[str], bool],
    is_stop_word: Callable[[str], bool],
) -> bool:
    """Whether the writer meant the break after `line`. `width` is 0 if lines are not wrapped."""
    finished = is_finished(line)
    full = width > 0 and len(line) + 1 + len(following.split(maxsplit=1)[0]) > _FULL * width
    if LIST_ITEM.match(following):
        return finished or not full or line.endswith(":") or LIST_ITEM.match(line) is not None
    if full:
        return False
    if finished:
        return not width or len(line.rsplit(maxsplit=1)[-1]) > 5 or not line.endswith(".")
    last = line.rsplit(maxsplit=1)[-1]
    unfinished = line.endswith(",") or (last.islower() and is_stop_word(last) and width > 0)
    return not (unfinished or following[0].islower())
