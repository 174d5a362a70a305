"""PowerPoint's .pptx: each slide's title, text, tables, diagrams and speaker's notes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from lxml import etree

from holsum import Document

from .archives import Archive, attribute, local_name, only_images, open_archive
from .blocks import Cell, Paragraph, document, is_finished
from .notation import equation, subscript, superscript
from .word_processing import in_font

_ROLES_BY_PLACEHOLDER = {
    "title": "heading",
    "ctrTitle": "heading",
    "subTitle": "meta",
    **dict.fromkeys(["dt", "ftr", "hdr", "sldNum"], "boilerplate"),
}
_TYPEWRITER = re.compile(r"Courier|Consol|Menlo|Monaco|\bMono\b|\bCode\b")
_MIN_REPEATS = 3


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read the slides that are shown, in order. A hidden slide keeps its number."""
    with open_archive(path, limit, "a PowerPoint file") as archive:
        main, presentation = archive.main_part("presentation")
        parts = archive.related(main, "slide")
        names = [parts.get(attribute(s, "id") or "") for s in presentation.iterfind("*/{*}sldId")]
        unread = {*names} - {None}
        paragraphs: list[Paragraph] = []
        for number, name in enumerate(names, 1):
            if name is not None and name in unread:
                unread.remove(name)
                paragraphs += (replace(p, page=number) for p in _slide(archive, name, number))
        result = document(_without_footers(paragraphs, len(names)), archive.office_title())
        if not result.text and any(archive.related(name, "image") for name in parts.values()):
            raise only_images(path)
    return result


def _slide(archive: Archive, name: str, number: int) -> Iterator[Paragraph]:
    slide = archive.xml(name)
    if slide.get("show") in ("0", "false"):
        return
    etree.strip_elements(slide, "{*}Fallback")
    shapes = slide.iter("{*}sp", "{*}graphicFrame")
    for shape in sorted(shapes, key=lambda shape: _role(shape) != "heading"):
        role = _role(shape)
        if role == "boilerplate" or shape.find("*/{*}cNvPr[@hidden='1']") is not None:
            continue
        if role == "heading":
            yield Paragraph(
                " ".join(map(_text, shape.iter("{*}p"))), 1, role="title" if number == 1 else role
            )
        else:
            yield from _points(shape, role)
    for diagram in archive.related(name, "diagramData").values():
        yield from _points(archive.xml(diagram))
    for shape in archive.first_related(name, "notesSlide").iter("{*}sp"):
        if _role(shape) is None:
            yield from _points(shape)


def _points(shape: Any, role: str | None = None) -> Iterator[Paragraph]:
    for paragraph in shape.iter("{*}p"):
        text = _text(paragraph)
        cell = next(map(Cell.of, paragraph.iterancestors("{*}tc")), None)
        if _is_code(paragraph, text):
            yield Paragraph(text, role="code")
        else:
            is_fragment = not (cell or is_finished(text))
            yield Paragraph(text, cell=cell, role=role or ("item" if is_fragment else None))


def _is_code(paragraph: Any, text: str) -> bool:
    """Tell code by its typewriter font, or by its braces if it is broken into lines."""
    fonts = [run.find("{*}rPr/{*}latin") for run in paragraph.iterfind("{*}r")]
    if fonts and all(f is not None and _TYPEWRITER.search(f.get("typeface", "")) for f in fonts):
        return True
    return paragraph.find("{*}br") is not None and ("{" in text or "}" in text)


def _role(shape: Any) -> str | None:
    placeholder = shape.find("*/{*}nvPr/{*}ph")
    return None if placeholder is None else _ROLES_BY_PLACEHOLDER.get(placeholder.get("type"))


def _text(paragraph: Any) -> str:
    text = ""
    for run in paragraph:
        if local_name(run) == "br":
            text += " "
        elif local_name(run) == "m":
            text += equation(run)
        elif run.find("{*}rPr[@strike='sngStrike']") is None:
            text += _run_text(run, text)
    return text


def _run_text(run: Any, before: str) -> str:
    text = run.findtext("{*}t") or ""
    if (properties := run.find("{*}rPr")) is None:
        return text
    if properties.find("{*}latin[@typeface='Symbol']") is not None:
        text = in_font(text, "Symbol")
    elif properties.find("{*}sym[@typeface='Symbol']") is not None:  # Not for the ASCII in the run.
        text = "".join(in_font(c, "Symbol") if c >= "\uf000" else c for c in text)
    text, baseline = in_font(text, None), properties.get("baseline", "0")
    if baseline.startswith("-"):
        return subscript(text)
    return text if baseline.startswith("0") else superscript(text, before)


def _without_footers(paragraphs: list[Paragraph], slides: int) -> Iterator[Paragraph]:
    """Mark as boilerplate the text that stands on a third of the slides, as a typed footer does."""
    repeats = Counter(text for text, _ in {(p.text.strip(), p.page) for p in paragraphs})
    for paragraph in paragraphs:
        repeated = repeats[paragraph.text.strip()] >= max(_MIN_REPEATS, slides / 3)
        yield (
            replace(paragraph, role="boilerplate")
            if repeated and not paragraph.level
            else paragraph
        )
