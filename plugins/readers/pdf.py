"""PDF, through PDFium."""

from contextlib import closing
from pathlib import Path
from threading import Lock

import pypdfium2
import pypdfium2.raw as pdfium

from holsum import Document, HolsumError

from .blocks import document
from .pdf_layout import blocks
from .pdf_lines import lines_of

_IN_USE = Lock()
"""PDFium is not thread-safe, and a Dask worker has threads."""


def read(path: Path, encoding: str | None, limit: int) -> Document:
    pages, size = [], 0
    try:
        with _IN_USE, closing(pypdfium2.PdfDocument(path)) as file:
            title = file.get_metadata_value("Title")
            for page in file:
                with closing(page):
                    pages.append(list(lines_of(page)))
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
