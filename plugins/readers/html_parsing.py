"""The visible prose of an HTML page, each passage with the element that it stands in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree

from holsum import HolsumError

from .blocks import Paragraph, is_link


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


_NOT_PROSE = _set(
    "script style template noscript svg math canvas iframe object audio video pre textarea select"
    " button label dialog nav aside footer menu figcaption caption rt rp del s strike"
)
_NOT_PROSE_ROLES = _set(
    "navigation banner contentinfo complementary search menu menubar toolbar dialog alertdialog"
    " doc-noteref doc-backlink doc-toc"
)
_BLOCKS = _set(
    "address article aside blockquote body center dd details dir div dl dt fieldset figure footer"
    " form h1 h2 h3 h4 h5 h6 header hgroup hr html li main nav ol p pre section summary table td"
    " th tr ul"
)
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_UNSHOWN_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
_UNSHOWN_CLASSES = _set(
    "sr-only visually-hidden screen-reader-text headerlink mw-editsection footnote-ref"
)
_PERMALINKS = _set("# ¶ § 🔗 ↩")
_WHITESPACE = re.compile(r"[ \t\r\n\f]+")
_FONT = re.compile(r"(?i)</?font\b[^<>]*>")
"""Old pages open one for each paragraph and close none, which would pass for deep nesting."""
_DEEPEST = 2048
"""Nesting without a bound takes quadratic time to parse."""
_CHUNK = 1 << 14


@dataclass(eq=False, slots=True)
class Element:
    """The flags are inherited from `parent`. `names` are its class, id and role."""

    tag: str
    names: str = ""
    parent: "Element | None" = None
    skipped: bool = False
    linked: bool = False
    bold: bool = False
    cell: bool = False
    level: int = 0


@dataclass(frozen=True, slots=True)
class Passage:
    block: Paragraph
    element: Element
    is_link: bool


@dataclass
class Page:
    """Built by lxml's parser, which calls the methods. A parent precedes its child elements."""

    path: Path
    title: str = ""
    passages: list[Passage] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    _open: list[Element] = field(default_factory=lambda: [Element("")])
    _pieces: list[tuple[str, Element]] = field(default_factory=list)

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > _DEEPEST:
            raise HolsumError(f"{self.path}: elements nest over {_DEEPEST} deep; save it as text")
        parent = self._open[-1]
        if tag == "br" and self._pieces and self._pieces[-1][0] != "\n":
            self._pieces.append(("\n", parent))
        elif tag in _BLOCKS or tag == "br":
            self._end_passage()
        element = Element(
            tag,
            _names_of(tag, attributes) if attributes else "",
            parent,
            skipped=parent.skipped or _is_not_prose(tag, attributes, parent),
            linked=parent.linked or (tag == "a" and "href" in attributes),
            bold=parent.bold or tag in ("b", "strong"),
            cell=parent.cell or tag in ("td", "th"),
            level=_LEVELS.get(tag, parent.level),
        )
        self._open.append(element)
        self.elements.append(element)

    def end(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_passage()
        if len(self._open) > 1:
            self._open.pop()

    def data(self, text: str) -> None:
        element = self._open[-1]
        if element.skipped or (element.linked and text.strip() in _PERMALINKS):
            return
        if element.tag == "title":
            self.title += text
        elif not text.isspace() or (self._pieces and self._pieces[-1][0] != "\n"):
            self._pieces.append((_WHITESPACE.sub(" ", text), element))

    def close(self) -> None:
        self._end_passage()

    def _end_passage(self) -> None:
        pieces, self._pieces = self._pieces, []
        worded = [(text, element) for text, element in pieces if not text.isspace()]
        if not worded:
            return
        text = "".join(text for text, _ in pieces)
        _, element = max(worded, key=lambda piece: len(piece[0]))
        linked = sum(len(text) for text, element in worded if element.linked)
        block = Paragraph(text, element.level, all(e.bold for _, e in worded), element.cell)
        while element.tag not in _BLOCKS and element.parent:
            element = element.parent
        self.passages.append(Passage(block, element, is_link(block, linked)))


def parse(html: str, path: Path) -> Page:
    page = Page(path)
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True, no_network=True)
    data = _FONT.sub("", html).encode(errors="replace")
    for start in range(0, len(data) or 1, _CHUNK):
        parser.feed(data[start : start + _CHUNK] or b" ")
    parser.close()
    return page


def _names_of(tag: str, attributes: Mapping[str, str]) -> str:
    classes, name, role = (attributes.get(key, "") for key in ("class", "id", "role"))
    # A section's id is made from its heading, which may be about anything.
    if "section" in (tag, *classes.split()) and name != "comments":
        name = ""
    return f"{classes} {name} {role}"


def _is_not_prose(tag: str, attributes: Mapping[str, str], parent: Element) -> bool:
    if tag in _NOT_PROSE:
        return True
    if not attributes or tag in ("html", "body"):  # Scripts hide a whole page until it has loaded.
        return False
    return (
        "hidden" in attributes
        # On a block it may only mean that a dialog was open when the page was saved.
        or (attributes.get("aria-hidden") == "true" and tag not in _BLOCKS)
        or attributes.get("role") in _NOT_PROSE_ROLES
        or _UNSHOWN_STYLE.search(attributes.get("style", "")) is not None
        or (tag == "a" and parent.tag == "sup")  # The mark of a footnote.
        or not _UNSHOWN_CLASSES.isdisjoint(attributes.get("class", "").split())
    )
