"""Word's .docx: the body with its tables and text boxes, as it reads with changes accepted."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from lxml import etree

from holsum import Document, HolsumError

from .blocks import Paragraph, document
from .formats import OLE, RTF

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}tab": " ", f"{_W}noBreakHyphen": "-"}
_NOT_SHOWN = (f"{_W}del", f"{_W}moveFrom", f"{_W}rt", _FALLBACK)

# A file gives built-in styles their English names whatever the language of the Word that wrote it.
_LEVELS = {"title": 1, "subtitle": 2, **{f"heading {level}": level for level in range(1, 10)}}
_NOT_PROSE = re.compile(
    r"toc |table of |index \d|caption|header$|footer$|macro|html pre|preformatted|.*\bcode\b"
)
_LEFT_OUT = -1


def read(path: Path, encoding: str | None, limit: int) -> Document:
    try:
        _check(path, limit)
        file = docx.Document(str(path))
        levels, title = _levels(file.styles.element), file.core_properties.title
        body = file.element.body
    except etree.XMLSyntaxError as error:
        cause = "nested too deeply" if "depth" in str(error) else "damaged"
        raise HolsumError(f"{path}: its XML is {cause}; save it again from Word") from error
    except (
        *(zipfile.BadZipFile, zlib.error, OpcError, AttributeError, EOFError, KeyError),
        *(OSError, RuntimeError, TypeError, ValueError),
    ) as error:
        raise HolsumError(f"{path}: damaged, or not a Word file; save it as .docx") from error
    if body is None:
        return Document("")
    etree.strip_elements(body, *_NOT_SHOWN)
    result = document(_blocks(body, levels), title)
    if not result.text and next(body.iter(f"{_W}drawing", f"{_W}pict"), None) is not None:
        raise HolsumError(f"{path}: only images, no text; run OCR on it first")
    return result


def _check(path: Path, limit: int) -> None:
    with path.open("rb") as file:
        if file.read(8).startswith((OLE, RTF)):
            raise HolsumError(
                f"{path}: encrypted, or in an older Office format; save it as .docx, no password"
            )
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > limit:
            raise HolsumError(
                f"{path}: unpacks to more than {limit / 1e6:g} MB; split it, or raise --max-mb"
            )
        # Unpacks piece by piece, so it finds a part that understates its size at no cost in memory.
        if archive.testzip() is not None:
            raise zipfile.BadZipFile


def _levels(styles: Any) -> dict[str | None, int]:
    """Each style's level as a heading, inherited from the style that it is based on."""
    by_id = {style.get(f"{_W}styleId"): style for style in styles.iter(f"{_W}style")}

    def level(style: Any, patience: int = 20) -> int:
        if style is None or not patience:
            return 0
        name = (_value(style, "name") or "").lower()
        if _NOT_PROSE.match(name):
            return _LEFT_OUT
        own = _LEVELS.get(name, _outline_level(style))
        return level(by_id.get(_value(style, "basedOn")), patience - 1) if own is None else own

    return {name: level(style) for name, style in by_id.items()}


def _blocks(body: Any, levels: dict[str | None, int]) -> Iterator[Paragraph]:
    for paragraph in body.iter(f"{_W}p"):
        level = _outline_level(paragraph)
        if level is None:
            level = levels.get(_value(paragraph, "pPr", "pStyle"), 0)
        if level == _LEFT_OUT:
            continue
        # A text box's paragraphs stand inside a run, and have their own turn.
        runs = [
            (run, "".join(map(_text, run)))
            for run in paragraph.iter(f"{_W}r")
            if next(run.iterancestors(f"{_W}p")) is paragraph and not _is_on(run, "vanish")
        ]
        yield Paragraph(
            "".join(text for _, text in runs),
            level,
            bold=all(_is_on(run, "b") for run, text in runs if text.strip()),
            cell=paragraph.getparent().tag == f"{_W}tc",
        )


def _text(element: Any) -> str:
    return (element.text or "") if element.tag == f"{_W}t" else _CHARACTERS.get(element.tag, "")


def _outline_level(element: Any) -> int | None:
    """Outline levels count from 0, and 9 is body text."""
    value = _value(element, "pPr", "outlineLvl") or ""
    return (int(value) + 1) % 10 if len(value) == 1 and value.isdecimal() else None


def _is_on(run: Any, toggle: str) -> bool:
    return _value(run, "rPr", toggle) not in (None, "0", "false", "off")


def _value(element: Any, *path: str) -> str | None:
    found = element.find("/".join(_W + name for name in path))
    return None if found is None else str(found.get(f"{_W}val", ""))
