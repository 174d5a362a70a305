"""A PDF page's lines of text, with their places and type."""

import ctypes
import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium

# PDFium gives U+FFFE or U+0002 in place of a hyphen and the line break after it.
_LINE = re.compile(r"([^\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\s\x02\ufffe])?)([\x02\ufffe])?")
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi|cmbx|cmb\d|sfbx")
_MONOSPACED = re.compile(r"(?i)mono(?!type)|monl|courier|consol|menlo|cm\w{0,2}tt|sftt")
_MATH = re.compile(r"(?i)cmmi|cmsy")
"""TeX may take the < and > in a line of code from these."""
# Fonts name glyphs, not letters: ligatures, Arabic letters' shapes, radicals in place of Han.
_GLYPHS = re.compile("[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]+")
_SYMBOL_BULLET = "\uf0b7"
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_RIGHT_TO_LEFT = re.compile(
    "[\u05d0-\u05ea\u0620-\u065f\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc]{2,}"
)


@dataclass(frozen=True, slots=True)
class Line:
    """Measures are in points, from the lower left; `height` is the baseline's share of the page."""

    text: str
    left: float
    baseline: float
    height: float
    size: float
    bold: bool
    monospaced: bool


class _Letters:
    """A page's text, and what PDFium knows of the character at an offset in it."""

    def __init__(self, page: Any) -> None:
        self._page = page.get_textpage()
        self.text: str = self._page.get_text_range(errors="replace")
        self._astral = [found.start() for found in _ASTRAL.finditer(self.text)]

    def origin(self, at: int) -> tuple[float, float]:
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._page, self._index(at), x, y)
        return x.value, y.value

    def left(self, at: int) -> float:
        return float(self._page.get_charbox(self._index(at))[0])

    def adjoin(self, first: int, second: int) -> bool:
        """Whether the second character follows the first on its line, a little above or below."""
        (x, y), (next_x, next_y) = self.origin(first), self.origin(second)
        size = max(self.size(first), self.size(second))
        return -size / 2 < next_x - x < 2 * size and abs(next_y - y) < 0.7 * size

    def are_spaced(self, first: int, second: int) -> bool:
        right = self._page.get_charbox(self._index(first), loose=True)[2]
        return bool(self.origin(second)[0] - right > self.size(second) / 6)

    def size(self, at: int) -> float:
        """Many writers set type at size 1 and scale it with the matrix."""
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._page, self._index(at), matrix)
        nominal: float = pdfium.FPDFText_GetFontSize(self._page, self._index(at))
        return abs(nominal) * math.hypot(matrix.c, matrix.d)

    def font(self, at: int) -> str:
        name = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self._page, self._index(at), name, len(name), None)
        return name.value.decode("latin-1")

    def _index(self, at: int) -> int:
        """PDFium counts in UTF-16, and counts characters that it leaves out of the text."""
        units = at + bisect_left(self._astral, at)
        return max(int(pdfium.FPDFText_GetCharIndexFromTextIndex(self._page, units)), 0)


def lines_of(page: Any) -> Iterator[Line]:
    """Only three characters of a line are looked up, since each call to PDFium is slow."""
    letters = _Letters(page)
    _, foot, _, head = page.get_bbox()
    for pieces in _visual_lines(letters):
        start, end = max((piece.span(1) for piece in pieces), key=lambda span: span[1] - span[0])
        middle = (start + end - 1) // 2
        samples = pieces[0].start(), middle - letters.text[middle].isspace(), pieces[-1].end(1) - 1
        fonts = [letters.font(at) for at in samples]
        origins = [letters.origin(at) for at in samples]
        baseline = sorted(y for _, y in origins)[1]
        yield Line(
            "".join(_texts(pieces, letters)),
            left=min(x for x, _ in origins),
            baseline=baseline,
            height=(baseline - foot) / ((head - foot) or 1),
            size=round(sorted(map(letters.size, samples))[1], 1),
            bold=all(map(_BOLD.search, fonts)),
            monospaced=_is_monospaced(fonts),
        )


def _visual_lines(letters: _Letters) -> Iterator[list[re.Match[str]]]:
    """PDFium may break a line at raised or lowered type, such as the mark of a footnote."""
    pieces: list[re.Match[str]] = []
    for piece in _LINE.finditer(letters.text):
        if pieces and (pieces[-1][2] or not letters.adjoin(pieces[-1].end() - 1, piece.start())):
            yield pieces
            pieces = []
        pieces.append(piece)
    if pieces:
        yield pieces


def _texts(pieces: list[re.Match[str]], letters: _Letters) -> Iterator[str]:
    for n, piece in enumerate(pieces):
        if n and letters.are_spaced(pieces[n - 1].end() - 1, piece.start()):
            yield " "
        yield _mended(piece[1], piece.start(), letters) + ("-" if piece[2] else "")


def _is_monospaced(fonts: list[str]) -> bool:
    lettered = [font for font in fonts if not _MATH.search(font)]
    return bool(lettered) and all(map(_MONOSPACED.search, lettered))


def _mended(line: str, start: int, letters: _Letters) -> str:
    """With letters for glyphs. From some writers, PDFium gives Arabic words back to front."""
    if line.isascii():
        return line

    def in_reading_order(word: re.Match[str]) -> str:
        first, last = letters.left(start + word.start()), letters.left(start + word.end() - 1)
        return word[0][::-1] if first < last else word[0]

    line = _RIGHT_TO_LEFT.sub(in_reading_order, line)
    line = _GLYPHS.sub(lambda glyphs: unicodedata.normalize("NFKC", glyphs[0]), line)
    return line.replace(_SYMBOL_BULLET, "•")
