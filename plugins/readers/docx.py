"""Word's .docx, transitional or strict, as it reads with all changes accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from lxml import etree

from holsum import Document

from .archives import attribute, local_name, only_images, open_archive
from .blocks import Cell, Paragraph, document
from .notation import equation, subscript, superscript
from .word_processing import (
    HARD_BREAK,
    SOFT_BREAK,
    in_font,
    paginate,
    part_run_in,
    style_level,
    style_role,
)

_CHARACTERS = {
    **dict.fromkeys(["br", "cr"], "\n"),
    **dict.fromkeys(["tab", "ptab"], " "),
    "noBreakHyphen": "-",
    "lastRenderedPageBreak": SOFT_BREAK,
}
_MAX_STYLE_DEPTH = 20


@dataclass(frozen=True, slots=True)
class _Style:
    """Holds the formatting that matters here, of a named style, a paragraph or a run."""

    role: str | None = None
    level: int = 0
    hidden: bool = False
    struck: bool = False
    bold: bool = False
    position: str = "baseline"
    font: str | None = None

    def with_properties(self, element: Any) -> "_Style":
        """Return it with the paragraph or run properties of an element laid over it."""
        changes: dict[str, Any] = {}
        for setting in element.iterfind("{*}pPr/*"):
            name, value = local_name(setting), attribute(setting, "val") or ""
            if name == "outlineLvl" and value.isdecimal():  # From 0, and 9 is body text.
                changes["level"] = (int(value[-1]) + 1) % 10
            elif name == "numPr" and _value(setting, "numId") != "0":
                changes["role"] = self.role or "item"
        for setting in element.iterfind("{*}rPr/*"):
            name, value = local_name(setting), attribute(setting, "val") or ""
            if toggle := {"vanish": "hidden", "b": "bold", "strike": "struck"}.get(name):
                changes[toggle] = value not in ("0", "false", "off")
            elif name == "dstrike" and value not in ("0", "false", "off"):
                changes["struck"] = True
            elif name == "vertAlign":
                changes["position"] = value
            elif name == "rFonts":
                changes["font"] = attribute(setting, "ascii") or self.font
        return replace(self, **changes) if changes else self


class _Styles:
    """Resolves a file's named styles, each of which inherits from the one that it is based on."""

    def __init__(self, styles: Any) -> None:
        self._by_id = {attribute(style, "styleId"): style for style in styles.iter("{*}style")}
        self._resolved: dict[tuple[str | None, _Style], _Style] = {}

    def apply(self, style_id: str | None, base: _Style, depth: int = 0) -> _Style:
        """Return `base` with a named style laid over it."""
        if style_id is None or style_id not in self._by_id or depth > _MAX_STYLE_DEPTH:
            return base
        if (style_id, base) not in self._resolved:
            element = self._by_id[style_id]
            style = self.apply(_value(element, "basedOn"), base, depth + 1).with_properties(element)
            if attribute(element, "type") != "character":
                name = _value(element, "name") or ""
                level = style_level(name)
                role = style_role(name) or (None if level else style.role)
                style = replace(style, role=role, level=level or style.level)
            self._resolved[style_id, base] = style
        return self._resolved[style_id, base]


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read the body with its tables and text boxes, and each note after its paragraph."""
    with open_archive(path, limit, "a Word file") as archive:
        main, root = archive.main_part("document")
        styles = _Styles(archive.first_related(main, "styles"))
        notes = {
            (f"{kind}Reference", attribute(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in archive.first_related(main, f"{kind}s")
        }
        title = archive.office_title()
    _keep_one_cells_breaks(root)
    result = document(paginate(_paragraphs(root, styles, notes)), title)
    if not result.text and next(root.iter("{*}drawing", "{*}pict"), None) is not None:
        raise only_images(path)
    return result


def _paragraphs(
    root: Any, styles: _Styles, notes: dict[tuple[str, str | None], Any]
) -> Iterator[Paragraph]:
    namespace = root.tag.removesuffix(local_name(root))
    mark_deleted = {
        mark.getparent().getparent().getparent()
        for name in ("del", "moveFrom")
        for mark in root.iterfind(f".//{{*}}pPr/{{*}}rPr/{{*}}{name}")
    }
    etree.strip_elements(root, "{*}del", "{*}moveFrom", "{*}rt", "{*}Fallback")
    runs: list[tuple[str, _Style]] = []
    for element in root.iter(f"{namespace}p"):
        style = styles.apply(_value(element, "pPr", "pStyle"), _Style()).with_properties(element)
        runs += _runs(element, style, styles)
        if element in mark_deleted and getattr(element.getnext(), "tag", None) == element.tag:
            continue
        paragraph = _paragraph(element, style, runs)
        yield from part_run_in(paragraph, ((text, run.bold) for text, run in runs))
        runs = []
        for mark in element.iter("{*}footnoteReference", "{*}endnoteReference"):
            note = notes.pop((local_name(mark), attribute(mark, "id")), None)
            if note is not None and not _run_style(mark.getparent(), style, styles).hidden:
                yield from (Paragraph(p.text, role="note") for p in _paragraphs(note, styles, {}))


def _paragraph(element: Any, style: _Style, runs: list[tuple[str, _Style]]) -> Paragraph:
    text = ""
    for position, group in groupby(runs, lambda run: run[1].position):
        piece = "".join(piece for piece, _ in group)
        if position == "superscript":
            piece = superscript(piece, text)
        text += subscript(piece) if position == "subscript" else piece
    role = None if style.level and style.role == "item" else style.role
    for control in element.iterancestors("{*}sdt"):
        if _value(control, "sdtPr", "docPartObj", "docPartGallery") == "Table of Contents":
            role = "contents"
    bold = all(run.bold for piece, run in runs if piece.strip())
    # Numbered clauses often have headings that are only bold.
    role = None if bold and role == "item" else role
    cell = next(map(Cell.of, element.iterancestors("{*}tc")), None)
    return Paragraph(text, style.level, bold, cell, role)


def _runs(parent: Any, base: _Style, styles: _Styles) -> Iterator[tuple[str, _Style]]:
    """Yield the text that is shown. A text box's paragraphs, inside a run, have their own turn."""
    for element in parent:
        name = local_name(element)
        if name == "oMath":
            if not base.hidden and element.find(".//{*}vanish") is None:
                yield equation(element), base
        elif name == "r":
            style = _run_style(element, base, styles)
            if not (style.hidden or style.struck):
                yield "".join(_text(child, style.font) for child in element), style
                for ruby in element.iterfind("{*}ruby/{*}rubyBase"):
                    yield from _runs(ruby, base, styles)
        elif name != "pPr" and element.find("{*}sdtPr/{*}showingPlcHdr") is None:
            yield from _runs(element, base, styles)


def _run_style(run: Any, base: _Style, styles: _Styles) -> _Style:
    return styles.apply(_value(run, "rPr", "rStyle"), base).with_properties(run)


def _text(element: Any, font: str | None) -> str:
    name = local_name(element)
    if name == "t":
        return in_font(element.text or "", font)
    if name == "sym":
        try:
            return in_font(
                chr(int(attribute(element, "char") or "", 16)), attribute(element, "font")
            )
        except (OverflowError, ValueError):
            return "\N{REPLACEMENT CHARACTER}"
    if name == "br" and attribute(element, "type") == "page":  # In a table it breaks no page.
        return HARD_BREAK if next(element.iterancestors("{*}tc"), None) is None else " "
    return _CHARACTERS.get(name, "")


def _keep_one_cells_breaks(root: Any) -> None:
    """Count a page break once, though Word records it in each cell of the row that it crosses."""
    for row in root.iter("{*}tr"):
        cells = sorted((cell.findall(".//{*}lastRenderedPageBreak") for cell in row), key=len)
        for breaks in cells[:-1]:
            for page_break in breaks:
                page_break.getparent().remove(page_break)


def _value(element: Any, *path: str) -> str | None:
    return attribute(element.find("/".join(f"{{*}}{name}" for name in path)), "val")
