"""Markdown: CommonMark, with the usual extensions and front matter."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from holsum import Document, read_text

from .blocks import Paragraph, document, is_link

_FRONT_MATTER = re.compile(
    r"(?s)(---|\+\+\+)[ \t]*\n(\w[\w-]*[ \t]*[:=].*?)\n(?:\1|\.\.\.)[ \t]*\n"
)
_TITLE = re.compile(r"(?m)^title[ \t]*[:=](.*)")
# What CommonMark leaves in the text: footnotes and their marks, check boxes, alerts, headings' ids.
_EXTENSIONS = re.compile(
    r"(?m)^\[\^[\w-]+\]:.*|\[\^[\w-]+\]|(?<=[-*+] )\[[ xX]\] |(?<=> )\[![A-Z]+\]| \{#[\w-]+\}$"
)
_STRETCH = re.compile(r"(?s).{1,8000}(?:\s|\Z)|.{8000}")
"""The parser takes quadratic time within a paragraph, so a huge one is given to it in parts."""
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable("inline")
_INLINE = MarkdownIt("commonmark").enable("strikethrough")


def read(path: Path, encoding: str | None, limit: int) -> Document:
    text = read_text(path, encoding, limit / 1e6).replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\xa0", " ")  # As is easily typed after a #.
    title = None
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if named := _TITLE.search(front[2]):
            title = named[1].strip(" \t\"'")
    return document(_blocks(_EXTENSIONS.sub("", text), path), title)


def _blocks(text: str, path: Path) -> Iterator[Paragraph]:
    references: dict[str, Any] = {}
    tokens = _BLOCKS.parse(text, references)
    for at, token in enumerate(tokens):
        if token.type == "inline":
            parts = (_INLINE.parseInline(s, references)[0] for s in _STRETCH.findall(token.content))
            inline = (child for part in parts for child in part.children or ())
            yield from _paragraph(inline, tokens[at - 1].tag)
        elif token.type == "html_block":
            from .html_parsing import parse

            yield from (p.block for p in parse(token.content, path).passages if not p.is_link)


def _paragraph(tokens: Iterator[Token], tag: str) -> Iterator[Paragraph]:
    pieces, linked, bold = [], 0, True
    depth = {"a": 0, "s": 0, "strong": 0}
    for token in tokens:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.type in ("text", "code_inline") and not depth["s"]:
            pieces.append(token.content)
            linked += len(token.content) if depth["a"] else 0
            bold &= bool(depth["strong"]) or not token.content.strip()
        elif token.tag == "br" or token.content.lower().startswith("<br"):
            pieces.append("\n")
    level = int(tag[1]) if tag.startswith("h") else 0
    block = Paragraph("".join(pieces), level, bold, cell=tag in ("td", "th"))
    if not is_link(block, linked):
        yield block
