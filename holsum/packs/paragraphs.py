"""Telling the line breaks that end a paragraph from those that only wrap it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from holsum._helpers.words import is_wide
from holsum.contracts.document import Span

LIST_ITEM = re.compile(r"(?:[-*•‣◦▪]|\d{1,2}[.)]|[a-z]\))[ \t]")

_ITEM_OR_CLAUSE = re.compile(
    rf"{LIST_ITEM.pattern}|(?:\d{{1,2}}(?:\.\d{{1,2}})+\.|\((?:[a-z]|[ivx]+|\d\d?)\))[ \t]"
)

_NARROWEST, _WIDEST = 28, 160
"""Lines are taken to be wrapped only at widths between these."""
_NARROWEST_WIDE = 8
"""The narrowest column of Han, kana or Hangul, in characters."""
_FULL = 0.8
"""A line wrapped by eye, or in a proportional font, may leave room for the next word."""

Test = Callable[[str], bool]
_Line = tuple[str, int, int]
"""A line without the space around it, where it starts, and how many blank lines precede it."""


def paragraphs(text: str, is_finished: Test, is_stop_word: Test) -> Iterator[Span]:
    """Yield the spans of paragraphs, headings and list items."""
    if text.isprintable() and (line := text.strip()):  # One line, as a reader's block often is.
        yield text.find(line[0]), text.find(line[0]) + len(line)
        return
    lines = _lines(text)
    for block in _blocks(lines, int(_is_double_spaced(lines, is_finished))):
        start = block[0][1]
        if len(block) > 1:
            width = _wrapped_at([line for line, _, _ in block], is_finished)
            full = _FULL * width or len(text)
            for (line, at, _), (following, following_at, _) in pairwise(block):
                if len(line) > full and following[:2].isalpha():
                    continue  # Most lines of wrapped text: full, and no list item follows.
                if _is_break(line, following, width, is_finished, is_stop_word):
                    yield start, at + len(line)
                    start = following_at
        line, at, _ = block[-1]
        yield start, at + len(line)


def _lines(text: str) -> list[_Line]:
    """Return the lines that are not blank."""
    lines, at, blanks = [], 0, 0
    wholes = text.splitlines(keepends=True)
    stripped = list(map(str.strip, wholes))
    if "\N{BYTE ORDER MARK}" in text:
        stripped = [line.lstrip("\N{BYTE ORDER MARK}").lstrip() for line in stripped]
    for whole, line in zip(wholes, stripped, strict=True):
        if line:
            lines.append((line, at + whole.find(line[0]), blanks))
            blanks = 0
        elif whole != "\N{FORM FEED}":  # A sentence may run on to the next page.
            blanks += 1
        if whole[-1] == "\N{PARAGRAPH SEPARATOR}":
            blanks += 2
        at += len(whole)
    return lines


def _blocks(lines: list[_Line], spacing: int) -> Iterator[list[_Line]]:
    """Yield runs of lines with no more than `spacing` blank lines between them."""
    starts = [i for i, (_, _, blanks) in enumerate(lines) if blanks > spacing or i == 0]
    return (lines[start:end] for start, end in pairwise([*starts, len(lines)]))


def _is_double_spaced(lines: list[_Line], is_finished: Test) -> bool:
    """Tell whether a blank line follows every line, even where a sentence plainly runs on."""
    if len(lines) < 3 or not all(blanks for _, _, blanks in lines[1:]):
        return False
    texts = [line for line, _, _ in lines]
    if not (width := _wrapped_at(texts, is_finished)):
        return False
    running_on = sum(
        _is_full(line, following, width)
        and not (is_finished(line) or following[0].isupper() or LIST_ITEM.match(following))
        for line, following in pairwise(texts)
    )
    return running_on >= max(2, len(lines) / 4)


def _wrapped_at(lines: Sequence[str], is_finished: Test) -> int:
    """Return the width at which the lines may have been wrapped, or 0."""
    # The odd line that is too long, such as an address, does not set the width.
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    if width < _NARROWEST and is_wide(lines[0]):
        # Such text is cut at any character, so its lines are alike and hold marks anywhere.
        full = [line for line in lines if len(line) > _FULL * width]
        marked = any(is_finished(line[:end]) for line in lines[:20] for end in range(1, width + 2))
        running_on = sum(not is_finished(line) for line in full)
        return width if width >= _NARROWEST_WIDE and marked and 2 * running_on >= len(lines) else 0
    return width if _NARROWEST <= width <= _WIDEST and any(map(is_finished, lines[::-1])) else 0


def _is_full(line: str, following: str, width: int) -> bool:
    word = following.split(maxsplit=1)[0]
    # A line of Han or kana may end after any character.
    size = 1 if "\u3001" <= word < "\ua000" else len(word)
    return len(line) + 1 + size > _FULL * width


def _is_break(line: str, following: str, width: int, is_finished: Test, is_stop_word: Test) -> bool:
    """Tell whether the writer meant the break after `line`. `width` is 0 for unwrapped lines."""
    full = width > 0 and _is_full(line, following, width)
    if _ITEM_OR_CLAUSE.match(following):
        ends = is_finished(line) or line.endswith((":", ";"))
        return not full or ends or bool(_ITEM_OR_CLAUSE.match(line))
    if full:
        return False
    if is_finished(line):
        return not width or len(line.rsplit(maxsplit=1)[-1]) > 5 or not line.endswith(".")
    last = line.rsplit(maxsplit=1)[-1]
    unfinished = line.endswith(",") or (last.islower() and is_stop_word(last) and width > 0)
    return not (unfinished or following[0].islower())
