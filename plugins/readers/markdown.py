"""Markdown, by way of the HTML that it stands for."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from holsum import Document, read_text

from .blocks import document
from .html_parsing import parse

_FRONT_MATTER = re.compile(
    r"(?s)(---|\+\+\+)[ \t]*\n(\w[\w-]*[ \t]*[:=].*?)\n(?:\1|\.\.\.)[ \t]*\n"
)
_TITLE = re.compile(r"(?m)^title[ \t]*[:=](.*)")
# What CommonMark leaves in the text: footnotes and their marks, check boxes, alerts, headings' ids.
_EXTENSIONS = re.compile(
    r"(?m)^\[\^[\w-]+\]:.*|\[\^[\w-]+\]|(?<=[-*+] )\[[ xX]\] |(?<=> )\[![A-Z]+\]| \{#[\w-]+\}$"
)


def read(path: Path, encoding: str | None, limit: int) -> Document:
    text = read_text(path, encoding, limit / 1e6).replace("\r\n", "\n").replace("\r", "\n")
    title = None
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if named := _TITLE.search(front[2]):
            title = named[1].strip(" \t\"'")
    converter = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = parse(converter.render(_EXTENSIONS.sub("", text)), path)
    return document((passage.block for passage in page.passages if not passage.is_link), title)
