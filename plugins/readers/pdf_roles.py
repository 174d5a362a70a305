"""What each box of a PDF is, told by its type and place: a PDF itself does not say.

Roles that take a language's words, such as references and most captions, are left to the core.
"""

import re
from itertools import groupby, pairwise, takewhile

from holsum import count_words

from .blocks import is_finished
from .pdf_layout import BULLET, LARGER, SMALLER, BodyType, Box

_CONTENTS_ENTRY = re.compile(r"(?:[.·…] ?){5}\s{0,9}\w{1,5}$")
_ADDRESS = re.compile(r"(?:\{[^{}]*\}|[^\s@]+)@[\w.-]+|https?://\S+")
_OPERATOR = re.compile("[=+<>|{}\u2200-\u22ff]")
_LETTERS = re.compile(r"[^\W\d_]+")
_VARIABLE = re.compile("[A-Za-z\u0391-\u03c9\U0001d400-\U0001d7cb]")
_WORD = re.compile(r"[^\W\d_]{3}|[\u0900-\ud7ff]{2}")
_NUMBERING = re.compile(r"((?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*)[.)]? +(?=[^\W\d_])")
_RUN_IN = re.compile(r"[^\W\d_]+\s?[:：.–—]")
_LISTED = re.compile(r"\d{1,2}[.)] [^\W\d_]{2}")
_MAYBE_LABEL = re.compile(r"[\d:]| [IVX]+\b")
_NOTE_MARK = re.compile(r"\d{1,3}(?![\d.,%])|[*∗†‡§¶]")
_LONGEST_HEADING, _LONGEST_TITLE, _LONGEST_CELL, _LONGEST_LABEL, _SHORTEST_PROSE = 20, 50, 12, 4, 8
"""In words."""
_FOOT = 0.25
"""The share of a page's height in which small print is a footnote even without a number."""


def mark_roles(boxes: list[Box], body: BodyType, title: str) -> None:
    """Give a role to each box whose type or place tells it. `title` is the file's own claim."""
    for box in boxes:
        box.role = _evident_role(box, body)
    _mark_title(boxes, body, title)
    for box in _cover(boxes):
        box.role = box.role or "meta"
    _mark_headings(boxes, body)
    _mark_standfirst(boxes, body)
    _mark_small_print(boxes, body)
    if any(len(box.lines) > 1 and is_finished(box.text) for box in boxes):
        _mark_fragments(boxes)


def _evident_role(box: Box, body: BodyType) -> str | None:
    if any(_CONTENTS_ENTRY.search(line.text[-30:]) for line in box.lines):
        return "contents"
    typewritten = all(line.monospaced for line in box.lines) and not body.monospaced
    if typewritten and _ADDRESS.fullmatch(box.text):
        return "meta"
    if typewritten or _is_notation(box.text):
        return "code"
    return "item" if BULLET.match(box.text) and box.text[0] != "*" else None


def _is_notation(text: str) -> bool:
    """Tell whether operators and lone letters outnumber the letters in words.

    That is so of a displayed formula, and of a listing in which TeX has spaced out the letters.
    """
    if not (operators := len(_OPERATOR.findall(text))):
        return False
    runs = _LETTERS.findall(text)
    variables = sum(1 for run in runs if _VARIABLE.fullmatch(run))
    return operators + variables > sum(map(len, runs)) - variables


def _is_bold(box: Box, body: BodyType) -> bool:
    return not body.bold and all(line.bold for line in box.lines)


def _is_sparse(box: Box) -> bool:
    """Tell whether a box's lines are far wider than their letters need, as a table's are."""
    width = sum(line.right - line.left for line in box.lines)
    needed = sum(0.8 if character < "\u2e80" else 1.3 for character in box.text[:400])
    return len(box.text) <= 400 and width > needed * box.size + 2 * box.size


def _is_prose(box: Box) -> bool:
    """Tell whether a box is running text, though it may break off at the foot of a column."""
    if box.role not in (None, "item") or _is_sparse(box):
        return False
    text = box.text
    words = text.split()
    numeric = sum(not _WORD.search(word) and not word.isalpha() for word in words) > len(words) / 2
    return not numeric and (is_finished(text) or count_words(text) >= _SHORTEST_PROSE)


def _mark_title(boxes: list[Box], body: BodyType, claimed: str) -> None:
    """Mark the title: on the first page, the text that the file names or else the largest."""
    candidates = [
        box
        for box in boxes
        if box.page == boxes[0].page
        and box.role is None
        and (box.size > LARGER * body.size or (box is boxes[0] and _is_bold(box, body)))
        and _WORD.search(box.text)
        and count_words(box.text) <= _LONGEST_TITLE
        and not box.text.startswith(("1 ", "1. "))
        and not _ADDRESS.search(box.text)
    ]

    def rank(box: Box) -> tuple[bool, float]:
        # A journal's name may be larger than the title, but it is short.
        long = count_words(box.text) >= 3
        named = long and _LETTERS.findall(box.text.lower()) == _LETTERS.findall(claimed.lower())
        return named, box.size * (1 if long else 0.6)

    # If the best is an author's line in a heading's type, a short title may stand first.
    for best in sorted(candidates, key=rank, reverse=True)[:1] + candidates[:1]:
        later = (box for box in boxes if box.page != best.page and _WORD.search(box.text))
        # The first of a report's headings is no title.
        unique = all(box.size != best.size for box in later)
        if rank(best)[0] or best is boxes[0] or unique or _cover(boxes):
            best.role, best.level = "title", 1
            return


def _cover(boxes: list[Box]) -> list[Box]:
    """Return the boxes of the first page if it is a cover: short lines, and not one sentence."""
    first = list(takewhile(lambda box: box.page == 1, boxes))
    has_text = any(len(box.lines) > 3 or box.text.endswith((".", "。")) for box in first)
    return [] if has_text or len(first) > len(boxes) / 2 else first


def _mark_headings(boxes: list[Box], body: BodyType) -> None:
    """Mark what stands out in its type and heads something: a table's bold cells head nothing."""
    heads_text, stacked = False, 0
    for at in reversed(range(len(boxes))):
        box = boxes[at]
        opens_page = at == 0 or boxes[at - 1].page != box.page
        large = box.size > LARGER * body.size
        placed = (heads_text and stacked < 3) or (large and opens_page)
        if box.role is None and placed and _looks_like_heading(box, boxes[max(at - 1, 0)], body):
            box.role, stacked = "heading", stacked + 1
        elif box.role != "code":
            heads_text, stacked = _is_prose(box) or box.role in ("item", "contents"), 0
    _assign_levels([box for box in boxes if box.role == "heading"], body)


def _looks_like_heading(box: Box, before: Box, body: BodyType) -> bool:
    text = box.text
    if len(box.lines) > 3 or count_words(text) > _LONGEST_HEADING or not _WORD.search(text):
        return False
    if text[0].islower() or text.endswith((",", ";")):
        return False
    numbered = bool(_NUMBERING.match(text))
    if box.size > LARGER * body.size:
        # A standfirst is set large too, but it is made of sentences.
        return not (is_finished(text) and (len(box.lines) > 1 or text.endswith(".")))
    if text.endswith((".", "。")) or (_is_sparse(box) and not numbered):
        return False
    if _is_bold(box, body) or (text.isupper() and len(text) > 5):
        return box.size >= 0.75 * body.size
    # Italics or another face, or only a number, on a line of its own after a paragraph.
    other_font = all(line.font != body.font for line in box.lines)
    closed = is_finished(before.text) or _is_bold(before, body) or before.size > box.size
    plain = is_finished(text) or text.endswith(":") or box.size < SMALLER * body.size
    return closed and not plain and (other_font or (numbered and len(box.lines) == 1))


def _assign_levels(headings: list[Box], body: BodyType) -> None:
    """Rank the headings' styles by size, capitals and weight. Numbering goes deeper still.

    A bold line that may be a caption or a date gets no level, which lets the core overrule it.
    """

    def style(box: Box) -> tuple[float, bool, bool]:
        return round(box.size), box.text.isupper(), _is_bold(box, body)

    styles = sorted(set(map(style, headings)), reverse=True)
    top, next_top = 0, None
    for heading in headings:
        heading.level = styles.index(style(heading)) + 2
        if numbering := _NUMBERING.match(heading.text):
            depth = numbering[1].count(".")
            if not depth:
                # The next number in the same size is as deep, though a symbol in it is not bold.
                number, size = int(numbering[1]), round(heading.size)
                top = top if (number, size) == next_top else heading.level
                next_top = number + 1, size
            heading.level = top + depth if top else heading.level
        elif heading.size <= LARGER * body.size and _MAYBE_LABEL.search(heading.text):
            heading.level = 0


def _mark_standfirst(boxes: list[Box], body: BodyType) -> None:
    """Mark as an abstract the large or bold sentences that stand between the title and the text."""
    title = next((at for at, box in enumerate(boxes) if box.role == "title"), len(boxes))
    for before, box in pairwise(boxes[title : title + 6]):
        if box.role is None and len(box.lines) > 1 and box.text.endswith((".", "。")):
            stands_out = box.size > LARGER * body.size or _is_bold(box, body)
            # One that is announced is left to the core, which can read its heading and language.
            announced = before.role == "heading" or _RUN_IN.match(box.text)
            if stands_out and not announced and box.page == boxes[title].page:
                box.role = "abstract" if _is_sentences(box) else None
            return


def _is_sentences(box: Box) -> bool:
    """Tell prose from a list of authors, by how few of its words are capitalised."""
    words = box.text.split()
    return sum(word[0].isupper() for word in words) < len(words) / 2


def _mark_small_print(boxes: list[Box], body: BodyType) -> None:
    """Mark small type as notes and cells, unless it carries on the main text.

    An abstract, a quotation or a whole section may be small too. Those follow a heading, a colon,
    or more of their kind, or come before any of the body.
    """
    begun = False
    main: Box | None = None
    for _, some in groupby(boxes, lambda box: box.page):
        page = list(some)
        for before, box in zip([None, *page], page, strict=False):
            if box.role is None and box.size < SMALLER * body.size:
                box.role = _small_role(box, before, main, page, begun, body)
            if box.role in (None, "item", "heading"):
                main = box
                begun = begun or (abs(box.size - body.size) < 0.3 and len(box.text) > 300)


def _small_role(
    box: Box, before: Box | None, main: Box | None, page: list[Box], begun: bool, body: BodyType
) -> str | None:
    carries_on = main is not None and main.role != "heading" and abs(main.size - box.size) < 0.3
    headed = before is not None and before is main and before.role == "heading"
    if not headed and _is_at_foot(box, page, body):
        after_note = before is not None and before.role == "note" and before.size == box.size
        if after_note or (not carries_on if begun else _NOTE_MARK.match(box.text)):
            return "note"
    if carries_on or headed or not begun:
        return None
    if not _is_prose(box):
        return "table"
    assert main is not None
    gap = main.lines[-1].baseline - box.lines[0].baseline
    quoted = before is main and 0 < gap < 3 * body.size and len(box.lines) > 1
    return None if quoted else "note"


def _is_at_foot(box: Box, page: list[Box], body: BodyType) -> bool:
    """Tell whether a box is low on its page, with none of the body under it."""
    if box.lines[0].height > (2 * _FOOT if _NOTE_MARK.match(box.text) else _FOOT):
        return False
    of_body = (other for other in page if other.size >= SMALLER * body.size)
    return not any(len(other.lines) > 1 and box.is_above(other) for other in of_body)


def _mark_fragments(boxes: list[Box]) -> None:
    """Mark what is no sentence: cells and figures' labels, items, and names on the first page."""
    opening = next((box for box in boxes if box.role is None and not _is_fragment(box)), boxes[0])
    for fragments, some in groupby(boxes, _is_fragment):
        run = list(some)
        for box in run if fragments else ():
            sparse, words = _is_sparse(box), count_words(box.text)
            if box.role is None and _LISTED.match(box.text) and not sparse:
                box.role = "item"
            elif box.page == 1 and (box.is_above(opening) or not (sparse or len(run) >= 3)):
                if box.is_above(opening) or words <= _LONGEST_LABEL or not _is_sentences(box):
                    box.role = "meta"
            elif sparse or len(run) >= 3 or not _LONGEST_LABEL < words <= _LONGEST_CELL:
                box.role = "table"


def _is_fragment(box: Box) -> bool:
    if box.role is not None:
        return box.role == "table"
    if (is_finished(box.text) and _WORD.search(box.text)) or box.text.endswith((":", ",", ";")):
        return False
    return count_words(box.text) <= _LONGEST_CELL or not _is_prose(box)
