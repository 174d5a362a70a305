"""Which reader a file is for, by its extension or else by its content."""

import re
from pathlib import Path

from .unsupported import describe

_BY_SUFFIX = {
    suffix: name
    for name, suffixes in {
        "markdown": ".md .markdown .mdown .mkd .mdx .rmd .qmd",
        "rst": ".rst",
        "html": ".html .htm .xhtml",
        "subtitles": ".srt .vtt",
        "mail": ".eml .mbox",
        "notebook": ".ipynb",
        "rows": ".csv .tsv",
        "pdf": ".pdf",
        "docx": ".docx .docm .dotx",
        "pptx": ".pptx .pptm .ppsx",
        "odt": ".odt .ott",
        "epub": ".epub",
    }.items()
    for suffix in suffixes.split()
}
_PLAIN_SUFFIXES = (".txt", ".text")
_HEAD_BYTES = 1 << 14

_BY_ZIP_MEMBER = {
    "word/": "docx",
    "ppt/": "pptx",
    "META-INF/container.xml": "epub",
    "application/vnd.oasis.opendocument.text": "odt",
}
_BY_OPENING = {
    rb"(?is)(?:<\?xml[^>]*>\s*|<!--(?>.*?-->)\s*)*+"
    rb"<(?:!doctype html|html|head|meta|title|body|main|article|div|h1|p)[\s>]": "html",
    rb"WEBVTT\s|(?:\d+\s+)?\d+:\d\d:\d\d[,.]\d+ *-->": "subtitles",
    rb'\{\s*"cells"\s*:\s*\[': "notebook",
    # Headers, among them one that a mail program writes and the typist of a memo does not.
    rb"(?i)(?:From \S+ .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?"
    rb"(?:(?:Message-ID|MIME-Version|Return-Path):|From:.*@)": "mail",
}
# Front matter, a heading, a fence, an underlined heading, a link, or bold type.
_MARKDOWN = (
    rb"(?m)\A---\s+(?:#.*\s+)*+\w+:|(?:\A|\n\r?\n)#{1,6} \S|^```\w*\s*$|\S\r?\n={3,}\s*$"
    rb"|\[[^][\n]+\]\([\w/#.][^\s()]*[./][^\s()]+\)|(?<!\S)\*\*\w[^*\n]*\*\*"
)
GUTENBERG_START = (
    r"(?m)^\*\*\* ?START OF TH\w+ PROJECT GUTENBERG[^*]*\*+|^\*END\*? ?THE SMALL PRINT.*"
)


def format_of(path: Path, has_column: bool = False) -> str | None:
    """Return the name of the module that reads a file, or None for plain text.

    Args:
        path: The file.
        has_column: Whether the user named a column, and so expects a table.
    """
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError:
        return None
    if head.startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(b"PK\x03\x04") and (name := _zipped_format(path, head)):
        return name
    # Markup is ASCII, which is left of any Unicode encoding once the BOM and the zeros are gone.
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    text = re.sub(rb"\r(?!\n)", b"\n", text)
    suffix = path.suffix.lower()
    name = _BY_SUFFIX.get(suffix)
    if not name and suffix not in _PLAIN_SUFFIXES:
        name = next((name for start, name in _BY_OPENING.items() if re.match(start, text)), None)
    if describe(path, head, is_text_claimed=bool(name) or suffix in _PLAIN_SUFFIXES):
        return "unsupported"
    if name:
        return name
    # Excel saves "Unicode Text" as a .txt file with tabs.
    if has_column and (suffix not in _PLAIN_SUFFIXES or b"\t" in text.partition(b"\n")[0]):
        return "rows"
    if re.search(GUTENBERG_START.encode(), text):
        return "gutenberg"
    return "markdown" if not suffix and re.search(_MARKDOWN, text) else None


def _zipped_format(path: Path, head: bytes) -> str | None:
    """Tell a zipped format by its members. If the zip is damaged, go by the extension."""
    import zipfile

    try:
        with zipfile.ZipFile(path) as archive:
            # OpenDocument stores its media type uncompressed, near the start.
            names = [*archive.namelist(), head[38:100].decode("latin-1")]
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        return _BY_SUFFIX.get(path.suffix.lower())
    found = (kind for start, kind in _BY_ZIP_MEMBER.items() for n in names if n.startswith(start))
    is_odt = path.suffix.lower() == ".odt" and "content.xml" in names
    is_epub = path.suffix.lower() == ".epub"  # It may have been zipped with its folder.
    return next(found, "odt" if is_odt else "epub" if is_epub else None)
