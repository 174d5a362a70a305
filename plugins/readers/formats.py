"""Which reader a file is for."""

import re
from pathlib import Path

_BY_SUFFIX = {
    **dict.fromkeys([".md", ".markdown", ".mdown", ".mkd"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".srt", ".vtt"], "subtitles"),
    **dict.fromkeys([".txt", ".text"], None),
    ".pdf": "pdf",
    ".docx": "docx",
}

OLE, RTF = b"\xd0\xcf\x11\xe0", b"{\\rtf"
"""How the files of older versions of Word begin. An encrypted .docx is an OLE file too."""

_BY_MAGIC = {b"%PDF-": "pdf", OLE: "docx", RTF: "docx"}
_BY_OPENING = {
    rb"(?is)(?:<\?xml[^>]*>\s*|<!--(?>.*?-->)\s*)*+"
    rb"<(?:!doctype html|html|head|meta|title|body|main|article|div|h1|p)[\s>]": "html",
    rb"WEBVTT\s|(?:\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *-->": "subtitles",
    rb"(?s)PK\x03\x04.*(?:word/|\[Content_Types\])": "docx",
}
# Front matter, a heading, a fence, an underlined heading, a link, or bold type.
_MARKDOWN = (
    rb"(?m)\A---\s+\w+:|(?:\A|\n\r?\n)#{1,6} \S|^```\w*\s*$|\S\r?\n={3,}\s*$"
    rb"|\[[^][\n]+\]\([\w/#.][^\s()]*[./][^\s()]+\)|(?<!\S)\*\*\w[^*\n]*\*\*"
)


def format_of(path: Path) -> str | None:
    """The name of a reader's module, by extension or else by content. None is plain text."""
    try:
        with path.open("rb") as file:
            head = file.read(8192)
    except OSError:
        return None
    for magic, name in _BY_MAGIC.items():
        if head.startswith(magic):
            return name
    if (suffix := path.suffix.lower()) in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    # Markup is ASCII, which is left of any Unicode encoding once the BOM and the zeros are gone.
    head = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    for opening, name in _BY_OPENING.items():
        if re.match(opening, head):
            return name
    return "markdown" if not suffix and re.search(_MARKDOWN, head) else None
