"""The visible text of HTML, as paragraphs with the roles that its elements give them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import lxml.html
from lxml import etree
from selectolax.lexbor import LexborHTMLParser

from holsum import HolsumError

from .blocks import Cell, Paragraph, is_link
from .notation import equation, subscript, superscript


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


_BLOCK_TAGS = _set(
    "address article aside blockquote body caption center dd details dir div dl dt fieldset"
    " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html li main nav ol p pre"
    " section summary table td th tr ul"
)
_LEVELS = {f"h{level}": level for level in range(1, 7)}

_NOT_TEXT_TAGS = _set(
    "head title script style template noscript noframes noembed svg canvas iframe object audio"
    " video textarea select button label dialog rt rp del s strike"
)
_NOT_TEXT_TYPES = _set("dialog alertdialog noteref backlink annoref")
_NOT_TEXT_CLASSES = _set(
    "sr-only visually-hidden screen-reader-text headerlink mw-editsection footnote-ref"
    " footnote-reference"
)
_HIDING_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_PERMALINKS = _set("# ¶ § 🔗 ↩")

_ROLES_BY_TAG = {
    "pre": "code",
    "li": "item",
    "nav": "contents",
    "address": "meta",
    **dict.fromkeys(["dt", "summary"], "heading"),
    **dict.fromkeys(["figcaption", "caption"], "caption"),
}
# The words of epub:type and of ARIA's role, less its "doc-", and the classes named after them.
_ROLES_BY_TYPE = {
    "abstract": "abstract",
    **dict.fromkeys(_set("bibliography biblioentry references"), "reference"),
    **dict.fromkeys(_set("toc landmarks page-list index loi lot"), "contents"),
    **dict.fromkeys(_set("footnote footnotes endnote endnotes rearnote rearnotes"), "note"),
    **dict.fromkeys(_set("cover titlepage halftitlepage dedication epigraph credit"), "meta"),
    **dict.fromkeys(_set("colophon imprint copyright-page pg-boilerplate"), "boilerplate"),
}
_ROLE_CLASSES = _set("abstract bibliography references toc footnote footnotes pg-boilerplate")
_CAPTION_CLASS = re.compile(r"(?i)(?<!has-)(?<!with-)(?<!no-)caption(?:-text)?(?!\S)")

_WHITESPACE = re.compile(r"[ \t\r\n\f]+")
_FONT = re.compile(r"(?i)</?font\b[^<>]*>")
"""Old pages open one for each paragraph and close none, which would pass for deep nesting."""
_SELF_CLOSED = re.compile(r"<(?!br\b)([a-z][\w:]*+)([^<>]*)/>")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """Holds a paragraph, the block element that it stands in, and whether it is only a link."""

    paragraph: Paragraph
    element: Any
    is_link: bool


@dataclass(frozen=True, slots=True)
class _Context:
    """Holds what text inherits from the elements around it."""

    block: Any = None
    role: str | None = None
    level: int = 0
    bold: bool = False
    cell: Cell | None = None
    linked: bool = False
    code: bool = False


def parse(html: str, path: Path, xml: bool = False) -> Any:
    """Parse a page or a fragment as a browser would, into an lxml tree of what it shows.

    Args:
        html: The markup.
        path: The file, for messages.
        xml: Whether it is XHTML, in which any element may close itself.
    """
    html = _FONT.sub("", _SELF_CLOSED.sub(r"<\1\2></\1>", html) if xml else html)
    # libxml2 stops at a fixed depth, whereas the standard's algorithm would take quadratic time.
    _lxml_tree(html, path)
    return _lxml_tree(_NOT_XML.sub(" ", LexborHTMLParser(html).html or ""), path)


def passages(tree: Any, page: int | None = None) -> Iterator[Passage]:
    """Yield the paragraphs of a tree in order, from `page` on if it marks a book's pages."""
    contexts = [_Context()]
    pieces: list[tuple[str, _Context]] = []
    for event, element in (walk := etree.iterwalk(tree, ("start", "end"))):
        tag = element.tag
        if tag in _BLOCK_TAGS or (tag == "br" and event == "start" and _after_break(pieces)):
            yield from _passage(pieces, page)
            pieces = []
        if event == "end":
            contexts.pop()
            text = element.tail
        else:
            contexts.append(_context(element, contexts[-1]))
            text = _whole_text(element, pieces[-1][0] if pieces else "")
            if "pagebreak" in _types(element):
                page, text = _page_number(element) or page, ""
            if text is None:
                text = element.text
            else:
                walk.skip_subtree()
        if tag == "br" and event == "start":
            pieces.append(("\n", contexts[-1]))
        elif text and (not text.isspace() or (pieces and not _after_break(pieces))):
            context = contexts[-1]
            pieces.append((text if context.role == "code" else _WHITESPACE.sub(" ", text), context))


def is_hidden(element: Any) -> bool:
    """Tell whether an element's attributes keep it from being shown as text."""
    attributes = element.attrib
    # Scripts hide a whole page until it has loaded.
    if not attributes or element.tag in ("html", "body"):
        return False
    return (
        attributes.get("hidden", "until-found") != "until-found"
        # On a block it may only mean that a dialog was open when the page was saved.
        or (attributes.get("aria-hidden") == "true" and element.tag not in _BLOCK_TAGS)
        or _HIDING_STYLE.search(attributes.get("style", "")) is not None
        or not _NOT_TEXT_TYPES.isdisjoint(_types(element))
        or not _NOT_TEXT_CLASSES.isdisjoint(attributes.get("class", "").split())
    )


def _lxml_tree(html: str, path: Path) -> Any:
    parser = lxml.html.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True
    )
    tree = etree.fromstring(html.encode(errors="replace"), parser)
    if any("depth" in error.message for error in parser.error_log.filter_from_fatals()):
        raise HolsumError(f"{path}: elements nest over 2048 deep; save it as text")
    return lxml.html.Element("html") if tree is None else tree


def _whole_text(element: Any, before: str) -> str | None:
    """Return the text of an element that is read as a whole, or None if it is to be walked."""
    tag = element.tag
    if tag in _NOT_TEXT_TAGS or is_hidden(element):
        return ""
    if tag == "sup":
        is_note_mark = element.find(".//a") is not None or element.getparent().tag == "a"
        return "" if is_note_mark else superscript(element.text_content(), before)
    if tag == "sub":
        return subscript(element.text_content())
    if tag == "math":
        return equation(element)
    return "" if tag == "a" and element.text_content().strip() in _PERMALINKS else None


def _context(element: Any, parent: _Context) -> _Context:
    tag = element.tag
    if tag in _BLOCK_TAGS:
        role = _own_role(element)
        # The items of a bibliography are references.
        role = role or parent.role if parent.role in (None, "item") else parent.role
        level = _LEVELS.get(tag, parent.level)
        cell = Cell.of(element) if tag in ("td", "th") else parent.cell
        return _Context(element, role, level, parent.bold, cell, parent.linked)
    if tag in ("b", "strong"):
        return replace(parent, bold=True)
    if tag in ("code", "tt", "samp"):
        return replace(parent, code=True)
    return replace(parent, linked=True) if tag == "a" and "href" in element.attrib else parent


def _own_role(element: Any) -> str | None:
    classes = "" if element.tag in ("html", "body") else element.get("class", "")
    for kind in [*_types(element), *(name for name in classes.split() if name in _ROLE_CLASSES)]:
        if kind in _ROLES_BY_TYPE:
            return _ROLES_BY_TYPE[kind]
    if element.tag == "figure" or _CAPTION_CLASS.search(classes):
        return None if element.xpath(".//blockquote|.//pre|.//table") else "caption"
    return _ROLES_BY_TAG.get(element.tag)


def _passage(pieces: list[tuple[str, _Context]], page: int | None) -> Iterator[Passage]:
    worded = [(text, context) for text, context in pieces if not text.isspace()]
    if not worded:
        return
    context = worded[0][1]
    role = context.role
    if context.level and role in (None, "item", "heading", "abstract", "reference", "note"):
        role = None
    elif role is None and all(context.code for _, context in worded):
        role = "code"
    bold = all(context.bold for _, context in worded)
    text = "".join(text for text, _ in pieces)
    paragraph = Paragraph(text, context.level, bold, context.cell, role, page)
    linked = sum(len(text) for text, context in worded if context.linked)
    yield Passage(paragraph, context.block, is_link(paragraph, linked))


def _after_break(pieces: list[tuple[str, _Context]]) -> bool:
    return bool(pieces) and pieces[-1][0] == "\n" and pieces[-1][1].role != "code"


def _types(element: Any) -> list[str]:
    words = f"{element.get('role', '')} {element.get('epub:type', '')}".split()
    return [word.removeprefix("doc-") for word in words]


def _page_number(element: Any) -> int | None:
    label = element.get("title") or element.get("aria-label") or element.text_content().strip()
    return int(label) if label.isdecimal() and len(label) < 7 else None
