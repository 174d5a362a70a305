"""From a PDF's boxes to paragraphs: across columns and pages, and with broken words rejoined."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, starmap

from .blocks import RUN_IN, Paragraph, is_finished
from .pdf_layout import BULLET, Box, has_room
from .pdf_lines import Line

_WORD = re.compile(r"\w+(?:-\w+)*")
_HYPHENS = ("-", "\xad", "\u2010")
_LABELLED = re.compile(r"[^\W\d_]+\.? ?[\dIVX]+[.:|]")
"""Opens a caption in any language, as "Figure 2:" does."""
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff01-\uff9f]")
_HANGUL = re.compile("[\uac00-\ud7a3]")
_FURTHEST = 2
"""How many pages on a paragraph may resume, since a table may fill one."""
_RARE_BREAKS = 0.02
"""The share of lines that may end within a compound where a typesetter breaks no words."""


def paragraphs_of(boxes: list[Box]) -> Iterator[Paragraph]:
    """Yield the paragraphs. What interrupts one, such as a footnote, comes after its end."""
    joiner = _Joiner([line for box in boxes for line in box.lines])
    taken: set[int] = set()
    for at, box in enumerate(boxes):
        if at in taken:
            continue
        lines, last = list(box.lines), at
        while (following := _continuation(boxes, last)) is not None and following not in taken:
            taken.add(following)
            lines += boxes[following].lines
            last = following
        if box.role == "item" and BULLET.match(box.text) and box.text[0] not in "–-":
            lines[0] = replace(lines[0], text=lines[0].text[1:].lstrip() or lines[0].text)
        heading = RUN_IN.match(lines[0].text) if lines[0].run_in else None
        if heading and box.role in (None, "item"):
            yield Paragraph(heading[1], role="heading", page=box.page)
            lines[0] = replace(lines[0], text=lines[0].text[heading.end() :])
        for separator, page, text in joiner.pages(lines, box.role in ("code", "contents")):
            yield Paragraph(text, box.level, role=box.role, page=page, separator=separator)


def _continuation(boxes: list[Box], at: int) -> int | None:
    """Return the box in which a paragraph goes on, if it broke off in the middle of a sentence."""
    box = boxes[at]
    in_brackets = box.text.rfind("(", -60) > box.text.rfind(")")  # As after "(Lee et al."
    closed = (is_finished(box.text) or box.text.endswith(":")) and not in_brackets
    if box.role not in (None, "item") or closed:
        return None
    last = box.lines[-1]
    passed_prose = False
    for following in range(at + 1, min(at + 200, len(boxes))):
        other = boxes[following]
        first = other.lines[0]
        if other.page > box.page + _FURTHEST:
            break
        if other.role is not None or abs(other.size - box.size) > 0.04 * box.size:
            passed_prose = passed_prose or other.role in ("heading", "item")
            continue
        # A new column may be narrower, but a line that stops well short of it was not wrapped.
        margin = box.right if len(box.lines) > 1 else box.left + 0.8 * (other.right - other.left)
        full = not has_room(last, first, margin)
        moved = other.page > box.page or first.baseline > last.baseline
        if first.text[0].islower() and (len(other.lines) > 1 or is_finished(other.text) or moved):
            adjacent = following == at + 1
            return following if full or (adjacent and moved and len(box.lines) > 1) else None
        if _LABELLED.match(first.text):
            continue
        if full and moved and not passed_prose and len(last.text) > 15:
            return following if len(other.lines) > 1 or is_finished(other.text) else None
        if len(other.lines) > 3:
            break
        passed_prose = True
    return None


def _broken_word(last: Line, line: Line) -> tuple[str, str] | None:
    """Return what stands before and after a hyphen that ends the line `last`, if one does."""
    text = last.text
    if text.endswith(_HYPHENS) and text[-2:-1].isalnum() and (after := _WORD.match(line.text)):
        return _WORD.findall(text)[-1], after[0]
    return None


class _Joiner:
    """Joins wrapped lines, by how the document spells its words and spaces its lines."""

    def __init__(self, lines: list[Line]) -> None:
        self._words = Counter(_WORD.findall("\n".join(line.text for line in lines).lower()))
        # Korean is wrapped within words too, and only a space kept at a line's end tells.
        self._keeps_spaces = sum(line.spaced for line in lines) > len(lines) / 5
        self._breaks_words = self._is_hyphenated(lines)

    def _is_hyphenated(self, lines: list[Line]) -> bool:
        """Tell whether the typesetter breaks words, or only compounds at their own hyphens."""
        breaks = filter(None, starmap(_broken_word, pairwise(lines)))
        words = [(before + after).lower() for before, after in breaks]
        return len(words) > _RARE_BREAKS * len(lines) or any(map(self._words.get, words))

    def pages(self, lines: list[Line], verbatim: bool) -> Iterator[tuple[str, int, str]]:
        """Yield a paragraph page by page, as (separator, page, text)."""
        separator, pieces = "\n\n", [lines[0].text]
        for last, line in pairwise(lines):
            pieces[-1], gap = (last.text, "\n") if verbatim else self._seam(last, line)
            if line.page == last.page:
                pieces += gap, line.text
            else:
                yield separator, last.page, "".join(pieces)
                separator, pieces = gap, [line.text]
        yield separator, lines[-1].page, "".join(pieces)

    def _seam(self, last: Line, line: Line) -> tuple[str, str]:
        """Return the first line without a hyphen that only breaks a word, and what follows it."""
        text = last.text
        if halves := _broken_word(last, line):
            keeps = text[-1] != "\xad" and self._keeps_hyphen(*halves)
            return text[:-1] + "-" * keeps, ""
        if _HANGUL.match(text[-1]) and _HANGUL.match(line.text):
            return text, " " * (last.spaced or not self._keeps_spaces)
        ends = _UNSPACED.match(text[-1]), _UNSPACED.match(line.text)
        return text, " " * (not all(ends) or (last.spaced and text[-1] < "\u3000"))

    def _keeps_hyphen(self, before: str, after: str) -> bool:
        """Tell by the word's spelling elsewhere, or by a capital, a digit or another hyphen."""
        solid, hyphenated = (self._words[f"{before}{gap}{after}".lower()] for gap in ("", "-"))
        if solid != hyphenated:
            return hyphenated > solid
        same_case = before[-1].isupper() == after[0].isupper()
        may_be_one_word = same_case and f"{before[-1]}{after[0]}".isalpha()
        return not (self._breaks_words and may_be_one_word) or "-" in before + after
