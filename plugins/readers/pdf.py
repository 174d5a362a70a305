"""The reader of PDF files, through PDFium."""

import logging
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from threading import Lock

import pypdfium2
import pypdfium2.raw as pdfium

from holsum import Document, HolsumError

from .blocks import Paragraph, document
from .pdf_flow import paragraphs_of
from .pdf_furniture import without_furniture
from .pdf_layout import BodyType, boxes_of, in_reading_order
from .pdf_lines import Line, lines_of
from .pdf_roles import mark_roles

_IN_USE = Lock()
"""PDFium is not thread-safe, and a Dask worker has threads."""
_GARBLED = re.compile(
    "[\x00-\x08\x80-\x9f\ue000-\uf8ff\ufffd]|[\u0900-\u0dff][A-Za-zÀ-ÿ=*^]+[\u0900-\u0dff]"
)
"""Signs of a font without a mapping: codes that are no letters, and Latin inside an Indic word."""
_WORDS = re.compile("[a-z]{2} [a-z]{2}")
"""An old font may have no mapping and need none, since its codes are those of ASCII."""
_MOST_GARBLED = 0.2
"""The share of lines that may have such a sign, as formulas and icons do, without a note."""


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read a PDF's text, with a block for each paragraph on each page.

    Raises:
        HolsumError: If the file is encrypted or damaged, has no text, or has more than `limit`.
    """
    pages: list[list[Line]] = []
    size = 0
    try:
        with _IN_USE, closing(pypdfium2.PdfDocument(path)) as file:
            title = file.get_metadata_value("Title")
            for page in file:
                with closing(page):
                    pages.append(lines_of(page, len(pages) + 1))
                size += sum(len(line.text) for line in pages[-1])
                if size > limit:
                    raise HolsumError(
                        f"{path}: more than {limit / 1e6:g} MB of text; split it, or raise --max-mb"
                    )
    except (pypdfium2.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", 0) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise HolsumError(f"{path}: encrypted; save a copy without a password") from error
        raise HolsumError(f"{path}: damaged, or not a PDF; get a new copy") from error
    result = document(_paragraphs(pages, title), title)
    if not any(map(str.isalpha, result.text)):
        raise HolsumError(f"{path}: no text, only images or blank pages; run OCR on it first")
    if _is_garbled(list(chain.from_iterable(pages))):
        logging.getLogger("holsum").warning(
            "%s: a font does not say what its letters are, so the text is garbled;"
            " use the file that the PDF was made from, or run OCR on it",
            path,
        )
    return result


def _paragraphs(pages: list[list[Line]], title: str) -> Iterator[Paragraph]:
    """Work out the paragraphs and their roles from the lines on each page."""
    if not any(pages):
        return iter(())
    body = BodyType.of(list(chain.from_iterable(pages)))
    lines = list(chain.from_iterable(without_furniture(pages, body.size)))
    boxes = list(in_reading_order(boxes_of(lines, body)))
    mark_roles(boxes, body, title)
    return paragraphs_of(boxes)


def _is_garbled(lines: list[Line]) -> bool:
    """Tell whether many of the full lines come from fonts with no usable mapping to Unicode."""
    full = [line for line in lines if len(line.text) > 20]
    worded = [bool(_WORDS.search(line.text)) for line in full if line.unmapped]
    is_ascii = sum(worded) > len(worded) / 3  # The other lines may be code or formulas.
    garbled = [
        (line.unmapped and not is_ascii) or bool(_GARBLED.search(line.text, 1)) for line in full
    ]
    return sum(garbled) > _MOST_GARBLED * len(garbled)
