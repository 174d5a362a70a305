"""OpenDocument text (.odt), as it reads with all changes accepted."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from lxml import etree

from holsum import Document

from .archives import (
    Archive,
    DamagedError,
    attribute,
    encrypted,
    local_name,
    only_images,
    open_archive,
    resolve,
)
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

_Style = dict[str, str]
"""Attributes of a style and of its properties, by their local names."""

_NOT_SHOWN = ("tracked-changes", "annotation", "note-citation", "ruby-text", "hidden-text")
_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n", "soft-page-break": SOFT_BREAK}
_ROLES_BY_CONTAINER = {
    "note": "note",
    "bibliography": "reference",
    **dict.fromkeys(["table-of-content", "illustration-index", "table-index"], "contents"),
    "alphabetical-index": "contents",
}
_MAX_STYLE_DEPTH = 20


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read the body with its tables and frames, and each note after its paragraph."""
    with open_archive(path, limit, "an OpenDocument text") as archive:
        manifest = "META-INF/manifest.xml"
        if manifest in archive and b":encryption-data" in archive.read(manifest):
            raise encrypted(path)
        content = archive.xml("content.xml")
        body = content.find("{*}body/{*}text")
        if body is None:
            raise DamagedError
        styles = _styles([archive.xml("styles.xml")] if "styles.xml" in archive else [], content)
        title = archive.xml("meta.xml").findtext("*/{*}title") if "meta.xml" in archive else None
        _write_out_equations(body, archive)
    etree.strip_elements(body, *(f"{{*}}{name}" for name in _NOT_SHOWN), with_tail=False)
    result = document(paginate(_paragraphs(body, styles)), title)
    if not result.text and body.find(".//{*}image") is not None:
        raise only_images(path)
    return result


def _styles(shared: list[Any], content: Any) -> dict[str | None, _Style]:
    """Resolve each style, with what it inherits and the role and level of its name."""
    elements = chain.from_iterable(root.iter("{*}style") for root in [*shared, content])
    by_name = {attribute(element, "name"): element for element in elements}

    def resolved(name: str | None, depth: int = 0) -> _Style:
        if name is None or name not in by_name or depth > _MAX_STYLE_DEPTH:
            return {}
        element = by_name[name]
        style = resolved(attribute(element, "parent-style-name"), depth + 1)
        for part in element.iter():
            style |= {key.rpartition("}")[2]: value for key, value in part.items()}
        shown = name.replace("_20_", " ")
        if (role := style_role(shown)) or style_level(shown):
            style |= {"role": role or "", "level": str(style_level(shown) or "")}
        return style

    return {name: resolved(name) for name in by_name}


def _write_out_equations(body: Any, archive: Archive) -> None:
    """Replace each frame that holds a formula with the formula's text."""
    formulas: dict[str, str] = {}
    for embedded in body.findall(".//{*}frame/{*}object"):
        name = resolve("", f"{attribute(embedded, 'href')}/content.xml")
        if name not in formulas:
            root = archive.xml(name) if name in archive else embedded
            formulas[name] = equation(root) if local_name(root) == "math" else ""
        frame = embedded.getparent()
        if formulas[name] and frame is not None:
            frame.clear(keep_tail=True)
            frame.tag, frame.text = "span", formulas[name]


def _paragraphs(
    parent: Any, styles: dict[str | None, _Style], role: str | None = None
) -> Iterator[Paragraph]:
    for element in parent:
        name = local_name(element)
        if name == "soft-page-break":
            # One inside a paragraph is in that paragraph's text.
            if next(element.iterancestors("{*}p", "{*}h"), None) is None:
                yield Paragraph(SOFT_BREAK)
        elif name in ("p", "h"):
            style = styles.get(attribute(element, "style-name"), {})
            if element.find("{*}hidden-paragraph") is None:
                spans = list(_spans(element, style, styles))
                paragraph = _paragraph(element, style, spans, role)
                yield from part_run_in(paragraph, ((text, _is_bold(span)) for text, span in spans))
                yield from _paragraphs(element, styles)  # Its frames and notes.
        elif attribute(element, "display") != "none":
            inner = _ROLES_BY_CONTAINER.get(name) or role or ("item" if name == "list" else None)
            yield from _paragraphs(element, styles, inner)


def _is_bold(span: _Style) -> bool:
    return span.get("font-weight") == "bold"


def _paragraph(
    element: Any, style: _Style, spans: list[tuple[str, _Style]], role: str | None
) -> Paragraph:
    text, bold = "", True
    for piece, span in spans:
        position = span.get("text-position", "0")
        if position.startswith(("sub", "-")):
            piece = subscript(piece)
        elif not position.startswith("0"):
            piece = superscript(piece, text)
        text += piece
        bold &= _is_bold(span) or not piece.strip()
    if style.get("break-before") == "page":
        text = HARD_BREAK + text
    if style.get("break-after") == "page":
        text += HARD_BREAK
    depth = attribute(element, "outline-level") or "1" if local_name(element) == "h" else ""
    depth = depth or style.get("level", "")
    level = int(depth) if depth.isdecimal() and len(depth) < 3 else 0
    role = style.get("role") or role
    cell = next(map(Cell.of, element.iterancestors("{*}table-cell")), None)
    # Numbered headings stand in lists.
    return Paragraph(text, level, bold, cell, None if role == "item" and (level or bold) else role)


def _spans(
    element: Any, style: _Style, styles: dict[str | None, _Style]
) -> Iterator[tuple[str, _Style]]:
    """Yield the text that is shown, less the frames and notes, which hold paragraphs."""
    struck = style.get("text-line-through-style", "none") != "none"
    shown = style.get("display") != "none" and not struck

    def own(text: str | None) -> Iterator[tuple[str, _Style]]:
        if text and shown:
            yield in_font(text.replace("\n", " "), style.get("font-name")), style

    yield from own(element.text)
    for child in element:
        name = local_name(child)
        if name in _CHARACTERS:
            yield _CHARACTERS[name], style
        elif name not in ("frame", "note", "custom-shape", "g", "p", "h"):
            span = styles.get(attribute(child, "style-name"), {}) if name == "span" else {}
            yield from _spans(child, style | span, styles)
        yield from own(child.tail)
