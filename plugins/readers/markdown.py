"""Markdown: CommonMark, with the usual extensions and front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.footnote import footnote_plugin

from holsum import Document, read_text

from .blocks import Cell, Paragraph, document, is_link
from .notation import subscript, superscript

_FRONT_MATTER = re.compile(
    r"(?s)\s*(---|\+\+\+)[ \t]*\n(?:[ \t]*(?:#[^\n]*)?\n)*+"
    r"([\"']?\w[\w .-]{0,40}[\"']?[ \t]*[:=].*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
)
_TITLE = re.compile(r"(?im)^title[ \t]*[:=](.*)")
# What CommonMark leaves in the text: check boxes, alerts, headings' ids, the fences of containers,
# the tags of site generators, and the imports of MDX.
_EXTENSIONS = re.compile(
    r"(?m)\A\[[ xX]\] |\A\[![A-Za-z]+\]| \{ ?#[\w-]+ ?\}\Z|^:::.*|^\{[{%].*[%}]\}$"
    r"|^import .* from [\"'].*"
)
_STRETCH = re.compile(r"(?s).{1,8000}(?:\s|\Z)|.{8000}")
"""The parser takes quadratic time within a paragraph, so a huge one is given to it in parts."""
_TOKENS_PER_CELL = 3
_ROLES_BY_TOKEN = {"list_item": "item", "footnote_reference": "note", "admonition_title": "meta"}
_BLOCKS = (
    MarkdownIt("commonmark", {"maxNesting": 100})
    .enable("table")
    .use(admon_plugin)
    .use(footnote_plugin, inline=False, move_to_end=False)
    .disable("inline")
)
_INLINE = (
    MarkdownIt("commonmark")
    .enable("strikethrough")
    .use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
)


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read a file. Of its front matter only the title is kept."""
    text = read_text(path, encoding, limit=limit).replace("\r\n", "\n").replace("\r", "\n")
    title = None
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if named := _TITLE.search(front[2]):
            title = named[1].strip(" \t\"'")
    return document(paragraphs(text, path), title)


def paragraphs(text: str, path: Path) -> Iterator[Paragraph]:
    """Yield the paragraphs of Markdown text from the file `path`."""
    references: dict[str, Any] = {}
    tokens = _BLOCKS.parse(text.replace("\xa0", " "), references)  # As is easily typed after a #.
    roles: list[str | None] = [None]
    row = 0
    for at, token in enumerate(tokens):
        row = at if token.type == "tr_open" else row
        if token.nesting > 0:
            own = _ROLES_BY_TOKEN.get(token.type.removesuffix("_open"))
            roles.append("note" if roles[-1] == "note" else own or roles[-1])
        elif token.nesting < 0:
            roles.pop()
        elif token.type in ("fence", "code_block") or token.content.startswith("$$"):
            yield Paragraph(token.content, role="code")
        elif token.type == "inline":
            stretches = _STRETCH.findall(_EXTENSIONS.sub("", token.content))
            parts = (_INLINE.parseInline(stretch, references)[0] for stretch in stretches)
            inline = (child for part in parts for child in part.children or ())
            tag = tokens[at - 1].tag
            cell = Cell(row, (at - row) // _TOKENS_PER_CELL) if tag in ("td", "th") else None
            yield _paragraph(inline, tag, roles[-1], cell)
        elif token.type == "html_block":
            from .html_parsing import parse, passages

            for passage in passages(parse(token.content, path)):
                yield (
                    replace(passage.paragraph, role="contents")
                    if passage.is_link
                    else passage.paragraph
                )


def _paragraph(tokens: Iterator[Token], tag: str, role: str | None, cell: Cell | None) -> Paragraph:
    pieces: list[str] = []
    linked, bold, html_tag = 0, True, ""
    depth = {"a": 0, "s": 0, "strong": 0}
    for token in tokens:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type in ("text", "code_inline") and not depth["s"]:
            text = token.content
            if html_tag == "<sup>":
                text = "" if depth["a"] else superscript(text, pieces[-1] if pieces else "")
            pieces.append(subscript(text) if html_tag == "<sub>" else text)
            linked += len(text) if depth["a"] else 0
            bold &= bool(depth["strong"]) or not text.strip()
        elif token.tag == "br" or token.content.lower().startswith("<br"):
            pieces.append("\n")
        elif token.type == "html_inline":
            html_tag = token.content.lower()
    level = int(tag[1]) if tag.startswith("h") else 0
    paragraph = Paragraph("".join(pieces), level, bold, cell, None if level else role)
    return replace(paragraph, role="contents") if is_link(paragraph, linked) else paragraph
