"""From lines on pages to boxes: the paragraphs, headings and cells that the eye sees."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeVar

from .blocks import is_finished
from .pdf_lines import Line

Value = TypeVar("Value")

LARGER, SMALLER = 1.1, 0.92
"""Than the body's type."""
BULLET = re.compile(r"[•‣◦▪●○■□➢►▶▸–*-] ")
_NUMBERED = re.compile(r"\(?(?:\d{1,2}|[a-z])[.)] |\[\d{1,3}\] ")
_MOST_ORDERED = 200
"""A page with more boxes is a table or a drawing, and not worth the time to put in order."""
_DIGIT_OR_STOP = re.compile(r"[\d.]")
_FIRST_WORD = re.compile(r"[^\s\u3000-\u9fff]*")


@dataclass(frozen=True)
class BodyType:
    """Describes the type of a document's running text.

    Attributes:
        size: Its size in points.
        font: Its font's name.
        bold: Whether it is bold.
        monospaced: Whether it is typewriter type.
        leading: The step from one line to the next, as a multiple of the size.
    """

    size: float
    font: str
    bold: bool
    monospaced: bool
    leading: float

    @classmethod
    def of(cls, lines: list[Line]) -> "BodyType":
        """Find it. Tables and references may outweigh it, but their lines are full of digits."""
        wordy = [line for line in lines if len(_DIGIT_OR_STOP.findall(line.text)) < 2] or lines
        size = usual(wordy[: max(len(wordy) * 2 // 3, 50)], lambda line: line.size)
        lines = [line for line in lines if line.size == size]
        steps = Counter(
            round((above.baseline - below.baseline) / size, 1)
            for above, below in pairwise(lines)
            if above.baseline - below.baseline > size / 2 > 0 and runs_on(above.text, below.text)
        )
        leading = min(steps.most_common(1)[0][0], 3) if steps else 1.5
        return cls(
            size, *usual(lines, lambda line: (line.font, line.bold, line.monospaced)), leading
        )


@dataclass(slots=True)
class Box:
    """Holds lines of one type that belong together, within one column.

    Attributes:
        lines: Its lines.
        text: Their text, with spaces between them.
        size: The size of most of its type.
        left: Where its leftmost line begins.
        right: Where its rightmost line ends.
        role: What it is, if its type and place tell.
        level: For a heading, its depth from 1.
    """

    lines: list[Line]
    text: str
    size: float
    left: float
    right: float
    role: str | None = None
    level: int = 0

    @property
    def page(self) -> int:
        """Gives its page, from 1."""
        return self.lines[0].page

    def is_above(self, other: "Box") -> bool:
        """Tell whether this box ends above another on its page, in the same column."""
        if self.lines[-1].baseline < other.lines[0].baseline + other.size / 2:
            return False
        shared = min(self.right, other.right) - max(self.left, other.left)
        return shared > min(self.right - self.left, other.right - other.left) / 5


def usual(lines: Iterable[Line], trait: Callable[[Line], Value]) -> Value:
    """Return the value of a trait that most of the characters have."""
    counts: Counter[Value] = Counter()
    for line in lines:
        counts[trait(line)] += len(line.text)
    return counts.most_common(1)[0][0]


def runs_on(text: str, following: str) -> bool:
    """Tell whether a sentence is left open, and the following text does not open on a capital."""
    return not is_finished(text) and following[0].lower() == following[0]


def boxes_of(lines: list[Line], body: BodyType) -> Iterator[Box]:
    """Group lines into boxes by their type and spacing, and by where they stop short."""
    start = 0
    for at in range(1, len(lines) + 1):
        if at == len(lines) or _is_apart(lines[at - 1], lines[at], body):
            for some in _paragraphs(lines[start:at], body):
                text = " ".join(line.text for line in some)
                left, right = min(line.left for line in some), max(line.right for line in some)
                yield Box(some, text, usual(some, lambda line: line.size), left, right)
            start = at


def in_reading_order(boxes: Iterable[Box]) -> Iterator[Box]:
    """Keep the file's order, but put each box before any on its page that stands under it."""
    for _, some in groupby(boxes, lambda box: box.page):
        page = list(some)
        if len(page) > _MOST_ORDERED:
            yield from page
            continue
        ordered: list[Box] = []
        for box in page:
            under = (at for at, other in enumerate(ordered) if box.is_above(other))
            ordered.insert(next(under, len(ordered)), box)
        yield from ordered


def _is_apart(last: Line, line: Line, body: BodyType) -> bool:
    """Tell whether two lines differ in type or column, or have more than the usual gap."""
    step = last.baseline - line.baseline
    beside = line.left > last.right + line.size or line.right < last.left
    if line.page != last.page or step < -line.size or beside:
        return True
    smaller, larger = sorted((last.size, line.size))
    continues = line.text[0].islower() and not is_finished(last.text)
    in_sentence = runs_on(last.text, line.text) and not line.text[0].isdigit()
    if larger > smaller * (1.15 if in_sentence and larger <= LARGER * body.size else 1.07):
        return True
    if step > (body.leading + (1 if continues else 0.25)) * larger:
        return True
    if last.monospaced != line.monospaced:
        # A sentence of prose may be wrapped onto a line of typewriter type, and off it again.
        wrapped = len(last.text) >= 50 and not (is_finished(last.text) or last.text.endswith(":"))
        aligned = abs(last.left - line.left) < line.size / 4
        return not (aligned and (continues if last.monospaced else wrapped))
    # In small type, a bold line and the plain ones under it are one caption.
    caption = last.bold and larger < SMALLER * body.size and len(last.text) > 40
    return last.bold != line.bold and not (continues or caption)


def _paragraphs(lines: list[Line], body: BodyType) -> Iterator[list[Line]]:
    """Split lines that follow closely, at each break that the writer meant."""
    start = 0
    for at, (last, line) in enumerate(pairwise(lines), 1):
        margin = max(near.right for near in lines[max(at - 3, 0) : at + 2])
        is_code = last.monospaced and not body.monospaced
        if not is_code and _is_meant_break(last, line, margin, lines[start], body):
            yield lines[start:at]
            start = at
    yield lines[start:]


def _is_meant_break(last: Line, line: Line, margin: float, first: Line, body: BodyType) -> bool:
    """Tell whether a paragraph that began on the line `first` ends between two lines."""
    finished = is_finished(last.text)
    short = has_room(last, line, margin)
    if BULLET.match(line.text):
        return line.text[0] not in "–*-" or finished or short or last.text.endswith(":")
    if _NUMBERED.match(line.text) and (finished or short or last.text.endswith((":", ";"))):
        return True
    if line.size > LARGER * body.size or (line.text[0].islower() and not finished):
        return False
    if last.size < SMALLER * body.size and first.text[:1].isalpha() and finished:
        return short and margin - last.right > 10 * line.size
    hanging = last is first and bool(BULLET.match(first.text) or _NUMBERED.match(first.text))
    indented = 0.8 * line.size < line.left - last.left < 5 * line.size and not hanging
    return (short and not last.text.endswith((",", "-"))) or (indented and finished)


def has_room(last: Line, line: Line, margin: float) -> bool:
    """Tell whether the first word of a line would easily have fitted on the line before it."""
    first_word = _FIRST_WORD.match(line.text)
    letter = (line.right - line.left) / len(line.text)
    needed = min(letter, line.size) * (len(first_word[0] if first_word else "") + 1)
    slack = line.size * (1 if is_finished(last.text) else 3)
    return margin - last.right > needed + slack
