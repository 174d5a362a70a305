"""A PDF page's lines of text, with their places and type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from .blocks import RUN_IN
from .pdf_characters import Characters

# PDFium gives U+FFFE or U+0002 in place of a hyphen and the line break after it.
_PIECE = re.compile(r"([^\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\s\x02\ufffe])?)([\x02\ufffe])?")
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|cmbx|cmb\d|sfbx|[.-]bd?i?(?:\+\w+)?$")
_MONOSPACED = re.compile(r"(?i)mono(?!type)|monl|courier|consol|menlo|cm\w{0,2}tt|sftt|t1?xtt")
_MATH = re.compile(r"(?i)cmmi|cmsy")
"""TeX may take the < and > in a line of code from these."""
_LINE_NUMBER = re.compile(r"(?m)^ ?(\d{1,4})(?: +|\r?$)|(?<= )(\d{1,4}) ?\r?$")
_DROP_CAP = re.compile(r"[B-HJ-Z] [a-z]")
"""A paragraph's large first letter, parted from its word. "A" and "I" may be words themselves."""
_FEWEST_NUMBERED = 5

Piece = tuple[int, int, bool]
"""Where a part of a line begins and ends in the page's text, and whether a hyphen follows it."""


@dataclass(frozen=True, slots=True)
class Line:
    """Holds a line of type. Measures are in points, in the frame of `Characters`.

    Attributes:
        text: Its letters.
        page: Its page, from 1.
        left: Where it begins.
        right: About where it ends.
        baseline: The height that it stands on.
        height: That height as a share of the page's.
        size: The size of its type.
        font: The name of the font that most of it is in.
        bold: Whether all of it is bold.
        run_in: Whether it opens on a bold heading that the paragraph's text follows.
        monospaced: Whether all of it is in typewriter type.
        spaced: Whether the file has a space at its end.
        unmapped: Whether its font does not say what its letters are.
    """

    text: str
    page: int
    left: float
    right: float
    baseline: float
    height: float
    size: float
    font: str
    bold: bool
    run_in: bool
    monospaced: bool
    spaced: bool
    unmapped: bool


def lines_of(page: Any, number: int) -> list[Line]:
    """Return a page's lines in reading order, without line numbers and text that runs across."""
    characters = Characters(page)
    found = (_line(pieces, characters, number) for pieces in _visual_lines(characters))
    lines = [line for line in found if line]
    return list(_from_first_column(lines)) if characters.is_vertical else lines


def _line(pieces: list[Piece], characters: Characters, page: int) -> Line | None:
    """Measure a line by three of its characters, since each call to PDFium is slow."""
    start, end, _ = max(pieces, key=lambda piece: piece[1] - piece[0])
    middle = (start + end - 1) // 2
    samples = pieces[0][0], middle - characters.text[middle].isspace(), pieces[-1][1] - 1
    text = "".join(_texts(pieces, characters)).strip()
    if not text or characters.is_askew(samples[1]):
        return None
    fonts = [characters.font(at) for at in samples]
    xs, ys = zip(*map(characters.origin, samples), strict=True)
    baseline, size = sorted(ys)[1], sorted(map(characters.size, samples))[1]
    if _DROP_CAP.match(text) and characters.size(samples[0]) > 1.8 * size:
        text = text.replace(" ", "", 1)
    may_run_in = text[0].isdigit() or bool(_BOLD.search(fonts[0]))
    return Line(
        text,
        page,
        left=min(xs),
        right=max(xs) + size / 2,
        baseline=baseline,
        height=characters.height(baseline),
        size=round(size, 1),
        font=fonts[0] if fonts[0] == fonts[2] else fonts[1],
        bold=all(map(_BOLD.search, fonts)),
        run_in=may_run_in and _has_run_in(pieces[0], characters),
        monospaced=_is_monospaced(fonts),
        spaced=characters.text.startswith(" ", pieces[-1][1]),
        unmapped=characters.is_unmapped(samples[1]),
    )


def _visual_lines(characters: Characters) -> Iterator[list[Piece]]:
    """Group the pieces of each line. PDFium may break one at raised or lowered type."""
    pieces: list[Piece] = []
    for found in _PIECE.finditer(_without_line_numbers(characters.text)):
        if pieces and (pieces[-1][2] or not characters.adjoin(pieces[-1][1] - 1, found.start())):
            yield pieces
            pieces = []
        pieces.append((*found.span(1), bool(found[2])))
    if pieces:
        yield pieces


def _without_line_numbers(text: str) -> str:
    """Blank out the numbers in a margin that count every line, or every fifth."""
    starts = re.sub("[\x02\ufffe]", "\n", text)
    lines = starts.count("\n") + 1
    for side in (1, 2):
        numbers = [found for found in _LINE_NUMBER.finditer(starts) if found[side]]
        for step in (1, 5):
            counting = {
                found
                for pair in pairwise(numbers)
                if int(pair[1][side]) == int(pair[0][side]) + step
                and int(pair[0][side]) % step == 0
                for found in pair
            }
            if len(counting) >= max(_FEWEST_NUMBERED, 0.4 * lines / step):
                characters = list(text)
                for start, end in (found.span(side) for found in counting):
                    characters[start:end] = " " * (end - start)
                return "".join(characters)
    return text


def _texts(pieces: list[Piece], characters: Characters) -> Iterator[str]:
    for n, (start, end, hyphenated) in enumerate(pieces):
        if n and characters.are_spaced(pieces[n - 1][1] - 1, start):
            yield " "
        # A note's number that PDFium took for a line of its own.
        if not (n and _is_note_number(pieces[n - 1], pieces[n], characters)):
            yield characters.letters(start, end) + "-" * hyphenated


def _is_note_number(before: Piece, piece: Piece, characters: Characters) -> bool:
    last, start = before[1] - 1, piece[0]
    return (
        characters.text[last] in ".!?,;:”"
        and characters.text[start : piece[1]].replace(",", "").isdigit()
        and characters.size(start) < characters.size(last)
    )


def _has_run_in(piece: Piece, characters: Characters) -> bool:
    """Tell whether bold type ends where a few words and a full stop do."""
    if not (heading := RUN_IN.match(characters.text, *piece[:2])):
        return False
    last, following = characters.font(heading.end(1) - 2), characters.font(heading.end())
    return bool(_BOLD.search(last)) and not _BOLD.search(following)


def _is_monospaced(fonts: list[str]) -> bool:
    lettered = [font for font in fonts if not _MATH.search(font)]
    return bool(lettered) and all(map(_MONOSPACED.search, lettered))


def _from_first_column(lines: list[Line]) -> Iterator[Line]:
    """Reverse each run of columns that PDFium gives from the left, which is from the last."""
    run: list[Line] = []
    for line in lines:
        if run and line.baseline < run[-1].baseline:
            yield from reversed(run)
            run = []
        run.append(line)
    yield from reversed(run)
