"""PDF: each page's lines of text, with their places and type."""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from threading import Lock
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from holsum import Document, HolsumError

from .blocks import document
from .pdf_layout import Line, blocks

# PDFium gives U+FFFE or U+0002 in place of a hyphen and the line break after it.
_LINE = re.compile(r"[^\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\s\x02\ufffe])?([\x02\ufffe])?")
_BOLD = re.compile(r"(?i)bold|black|heavy|demi|-medi|cmbx|cmb\d|sfbx")
_MONOSPACED = re.compile(r"(?i)mono(?!type)|monl|courier|consol|menlo|cm\w{0,2}tt|sftt")
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "\uf0b7": "•"}
)
_IN_USE = Lock()
"""PDFium is not thread-safe, and a Dask worker has threads."""


def read(path: Path, encoding: str | None, limit: int) -> Document:
    pages, size = [], 0
    try:
        with _IN_USE, closing(pypdfium2.PdfDocument(path)) as file:
            title = file.get_metadata_value("Title")
            for page in file:
                with closing(page):
                    pages.append(list(_lines(page)))
                size += sum(len(line.text) for line in pages[-1])
                if size > limit:
                    raise HolsumError(
                        f"{path}: more than {limit / 1e6:g} MB of text; split it, or raise --max-mb"
                    )
    except (pypdfium2.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", 0) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise HolsumError(f"{path}: encrypted; save a copy without a password") from error
        raise HolsumError(f"{path}: damaged, or not a PDF; get a new copy") from error
    result = document(blocks(pages), title)
    if not any(map(str.isalpha, result.text)):
        raise HolsumError(f"{path}: no text, only images or blank pages; run OCR on it first")
    return result


def _lines(page: Any) -> Iterator[Line]:
    """Only three characters of a line are looked up, since each call to PDFium is slow."""
    letters = page.get_textpage()
    text = letters.get_text_range(errors="replace")
    _, foot, _, head = page.get_bbox()
    astral = counted = 0  # PDFium counts in UTF-16, where some characters take two places.
    for line in _LINE.finditer(text):
        places = []
        for at in (line.start(), (line.start() + line.end()) // 2, line.end() - 1):
            at = max(at - text[at].isspace(), counted)
            astral += len(text[counted:at].encode("utf-16-le")) // 2 - (at - counted)
            counted = at
            places.append(pdfium.FPDFText_GetCharIndexFromTextIndex(letters, at + astral))
        places = [max(place, 0) for place in places]
        fonts = [_font(letters, place) for place in places]
        origins = [_origin(letters, place) for place in places]
        baseline = sorted(y for _, y in origins)[1]
        yield Line(
            line[0].translate(_LIGATURES).rstrip("\x02\ufffe") + ("-" if line[1] else ""),
            left=min(x for x, _ in origins),
            baseline=baseline,
            height=(baseline - foot) / ((head - foot) or 1),
            size=round(sorted(_size(letters, place) for place in places)[1], 1),
            bold=all(map(_BOLD.search, fonts)),
            monospaced=all(map(_MONOSPACED.search, fonts)),
        )


def _origin(letters: Any, place: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetCharOrigin(letters, place, x, y)
    return x.value, y.value


def _size(letters: Any, place: int) -> float:
    """Many writers set type at size 1 and scale it with the matrix."""
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(letters, place, matrix)
    return abs(float(pdfium.FPDFText_GetFontSize(letters, place))) * math.hypot(matrix.c, matrix.d)


def _font(letters: Any, place: int) -> str:
    name = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(letters, place, name, len(name), None)
    return name.value.decode("latin-1")
