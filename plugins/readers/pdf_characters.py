"""A PDF page's characters: where each stands, in what type, and what letter it is."""

import ctypes
import math
import re
import unicodedata
from bisect import bisect_left
from typing import Any

import pypdfium2.raw as pdfium

_RIGHT_TO_LEFT = "\u05d0-\u05ea\u0620-\u065f\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_WORD = re.compile(f"[{_RIGHT_TO_LEFT}]{{2,}}")
_LATIN_THEN_RIGHT_TO_LEFT = re.compile(f"([A-Za-z])(?=[{_RIGHT_TO_LEFT}])")
"""PDFium puts the space after a Latin word on its other side."""
_BEFORE_LAM = re.compile("[\u0622-\u064a]\u0644")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_HAN_OR_KANA = re.compile("[\u3040-\u9fff]")
_LONG_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]{4,}[^\s\x02\ufffe]")
# Fonts name glyphs, not letters: ligatures, Arabic letters' shapes, radicals in place of Han.
_GLYPHS = re.compile("[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]+")
_ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_LOOSE_ACCENT = re.compile(f"[A-Za-zı]?[{''.join(_ACCENTS)}][A-Za-zı]?")
_BULLET = re.compile("^(?:[\x0f\x88§](?= [^\\d])|[\uf020-\uf0ff](?= ))")
"""What TeX's and Word's symbol fonts give for one."""
_TEX_LETTERS = dict(zip("\x10\x11\x15\x16\x1b\x1c\x1d\x1e\x1f", "“”–—ﬀﬁﬂﬃﬄ", strict=True))
"""What TeX's T1 encoding has in the place of control codes. Its bitmap fonts have no mapping."""
_TEX_CODE = re.compile(f"[{''.join(_TEX_LETTERS)}]")
_NOTE_NUMBER = re.compile(
    r"(?:(?<=[^\d\s][.!?,;:)”’\"。])|(?<=\d\d\.)|(?<=[^\W\d_]{4}))"
    r"\d{1,3}(?:[,–-]\d{1,3})*+\)?+(?!\d)"
)
_AFTER_LIGATURE = re.compile(r" (?:(?<=f[il] )|(?<=[\ufb00-\ufb04] ))(?=\w)")
_RAISED = 0.85
"""A note's number is at most this share of the size of the type before it."""


class Characters:
    """Holds a page's text, and tells what PDFium knows of the character at an offset in it.

    Places are in the frame of the page's own writing, however the page is turned and whichever way
    its script runs: x grows along a line, and y from a later line to an earlier one.

    Attributes:
        text: The page's text, with a line break where PDFium sees one.
        is_vertical: Whether it is written in columns, as Japanese may be.
    """

    def __init__(self, page: Any) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        self.text: str = self._text_page.get_text_range(errors="replace")
        self._astral = [found.start() for found in _ASTRAL.finditer(self.text)]
        self.text = _TEX_CODE.sub(self._as_in_tex, self.text)
        self.is_vertical = False
        self._turn, self._mirror = 1 + 0j, 1
        self._upright = self._find_frame()
        left, bottom, right, top = page.get_bbox()
        corners = complex(left, bottom) * self._turn, complex(right, top) * self._turn
        self._foot, self._head = sorted(corner.imag for corner in corners)

    def _find_frame(self) -> complex:
        """Set the frame by the longest lines, and return the direction of their type."""
        lines = sorted(_LONG_LINE.finditer(self.text), key=lambda line: -len(line[0]))[:7]
        if not lines:
            return 1
        directions = [self._direction(line.start()) for line in lines]
        upright = max(directions, key=directions.count)
        line = lines[directions.index(upright)]
        self._turn = upright.conjugate()
        (x, y), (last_x, last_y) = self.origin(line.start()), self.origin(line.end() - 1)
        if y - last_y > abs(last_x - x) and _HAN_OR_KANA.search(line[0]):
            self.is_vertical, self._turn = True, self._turn * 1j
        elif sum(map(len, _RIGHT_TO_LEFT_WORD.findall(self.text))) > len(self.text) / 3:
            self._mirror = -1
        return upright

    def origin(self, at: int) -> tuple[float, float]:
        """Return where a character stands on its baseline, in points."""
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._handle, self._index(at), x, y)
        point = complex(x.value, y.value) * self._turn
        return point.real * self._mirror, point.imag

    def height(self, y: float) -> float:
        """Return how far up the page a baseline is, from 0 to 1."""
        return float((y - self._foot) / ((self._head - self._foot) or 1))

    def size(self, at: int) -> float:
        """Return the size of the type. Many writers set it to 1 and scale it with the matrix."""
        matrix = self._matrix(at)
        nominal: float = pdfium.FPDFText_GetFontSize(self._handle, self._index(at))
        return abs(nominal) * math.hypot(matrix.c, matrix.d)

    def font(self, at: int) -> str:
        """Return the font's name."""
        name = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self._handle, self._index(at), name, len(name), None)
        return name.value.decode("latin-1")

    def is_unmapped(self, at: int) -> bool:
        """Tell whether the font does not say what letter the character is."""
        return bool(pdfium.FPDFText_HasUnicodeMapError(self._handle, self._index(at)) == 1)

    def is_askew(self, at: int) -> bool:
        """Tell whether this text runs across the page's own, as a watermark does."""
        matrix = self._matrix(at)
        along = complex(matrix.a, matrix.b) / self._upright
        return not self.is_vertical and abs(along.imag) > abs(along.real) / 2

    def adjoin(self, first: int, second: int) -> bool:
        """Tell whether the second character follows the first on its line, or a little off it."""
        (x, y), (next_x, next_y) = self.origin(first), self.origin(second)
        size = max(self.size(first), self.size(second))
        return -size / 2 < next_x - x < 2 * size and abs(next_y - y) < 0.7 * size

    def are_spaced(self, first: int, second: int) -> bool:
        """Tell whether there is room for a space between two characters that adjoin."""
        left, bottom, right, top = self._text_page.get_charbox(self._index(first), loose=True)
        ends = complex(left, bottom) * self._turn, complex(right, top) * self._turn
        end = max(corner.real * self._mirror for corner in ends)
        return bool(self.origin(second)[0] - end > self.size(second) / 6)

    def letters(self, start: int, end: int) -> str:
        """Return a span of the text as a reader sees it, less the raised numbers of notes."""
        text = self.text[start:end]
        # The steps that ask PDFium keep the offsets, by leaving NUL for a character that goes.
        text = _NOTE_NUMBER.sub(lambda found: self._unless_raised(found, start), text)
        text = _AFTER_LIGATURE.sub(lambda space: self._unless_covered(space, start), text)
        if not text.isascii() or "`" in text:
            text = _RIGHT_TO_LEFT_WORD.sub(lambda word: self._in_reading_order(word, start), text)
            text = _LOOSE_ACCENT.sub(lambda found: self._composed(found, start), text)
            text = _LATIN_THEN_RIGHT_TO_LEFT.sub(r"\1 ", text)
            text = _GLYPHS.sub(lambda glyphs: unicodedata.normalize("NFKC", glyphs[0]), text)
        return _BULLET.sub("•", text.replace("\0", ""))

    def _as_in_tex(self, code: re.Match[str]) -> str:
        """Read a control code as T1, except in a font for formulas, where it is a bracket."""
        at = code.start()
        is_text = self.is_unmapped(at) and "EX" not in self.font(at).upper()
        return _TEX_LETTERS[code[0]] if is_text else code[0]

    def _unless_raised(self, number: re.Match[str], offset: int) -> str:
        at = offset + number.start()
        size = self.size(at - 1)
        small = self.size(at) < _RAISED * size
        raised = small and self.origin(at)[1] > self.origin(at - 1)[1] + size / 10
        return "\0" * len(number[0]) if raised else number[0]

    def _unless_covered(self, space: re.Match[str], offset: int) -> str:
        """Drop a space that takes no room, which some writers put after a ligature."""
        at = offset + space.start()
        return " " if self.are_spaced(at - 1, at + 1) else "\0"

    def _in_reading_order(self, word: re.Match[str], offset: int) -> str:
        """Undo what PDFium reverses: whole words from some writers, and ligatures from all."""
        start = offset + word.start()
        first, last = self.origin(start)[0], self.origin(start + len(word[0]) - 1)[0]
        if (last - first) * self._mirror > 0:
            return word[0][::-1]

        def swap_ligature(pair: re.Match[str]) -> str:
            at = start + pair.start()
            return pair[0][::-1] if self.origin(at) == self.origin(at + 1) else pair[0]

        return _BEFORE_LAM.sub(swap_ligature, word[0])

    def _composed(self, found: re.Match[str], offset: int) -> str:
        """Put an accent on the letter beside it, if it is drawn over that letter, as TeX does."""
        text, start = found[0], offset + found.start()
        accent = next(at for at, character in enumerate(text) if character in _ACCENTS)
        left, _, right, _ = self._text_page.get_charbox(self._index(start + accent))
        for at in (accent + 1, accent - 1):
            if 0 <= at < len(text):
                box = self._text_page.get_charbox(self._index(start + at), loose=True)
                if box[0] <= (left + right) / 2 <= box[2]:
                    letters = list(text)
                    marked = text[at].replace("ı", "i") + _ACCENTS[text[accent]]
                    letters[at], letters[accent] = unicodedata.normalize("NFC", marked), "\0"
                    return "".join(letters)
        return text

    def _direction(self, at: int) -> complex:
        """Return the quarter turn that is nearest to the way that a character's type runs."""
        matrix = self._matrix(at)
        return 1j ** round(math.atan2(matrix.b, matrix.a) / (math.pi / 2))

    def _matrix(self, at: int) -> Any:
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._handle, self._index(at), matrix)
        return matrix

    def _index(self, at: int) -> int:
        """Return PDFium's index, which is in UTF-16 and counts characters left out of the text."""
        units = at + bisect_left(self._astral, at)
        return max(int(pdfium.FPDFText_GetCharIndexFromTextIndex(self._handle, units)), 0)
