"""Project Gutenberg's plain text, with the notices round the book marked as boilerplate."""

import re
from pathlib import Path

from holsum import Block, Document, read_text

from .charsets import actual_charset
from .formats import GUTENBERG_START

_PARAGRAPH = r"[^\r\n]*(?:\r?\n[^\S\r\n]*\S[^\r\n]*)*+"
_CREDITS = re.compile(
    r"(?i)(?:[\s\[]*(?:produced by|(?:this )?e-?(?:text|book) (?:was )?(?:prepared|produced)"
    rf"|transcribed (?:from|by)|transcriber['’]s note|note: project gutenberg){_PARAGRAPH})*+"
)
_CHARSET = re.compile(rb"Character set encoding: ([\w-]+)")
_HEADER_BYTES = 1 << 14
_END = re.compile(r"(?im)^(?:\*\*\* ?)?End of (?:the |this )?Project Gutenberg")
_TITLE = re.compile(rf"Title: ({_PARAGRAPH})")


def read(path: Path, encoding: str | None, limit: int) -> Document:
    """Read a book. The text is left as it is, and the roles within the book are left to infer."""
    data = path.read_bytes()
    label = _CHARSET.search(data, 0, _HEADER_BYTES)
    charset = actual_charset(data, label[1].decode() if label else None)
    original = read_text(path, encoding, limit=limit, charset=charset)
    text = re.sub(r"\r(?!\n)", "\n", original)  # The offsets stay the same.
    if (marker := re.search(GUTENBERG_START, text)) is None:
        return Document(original)
    credits = _CREDITS.match(text, marker.end())
    start = credits.end() if credits else marker.end()
    end = found.start() if (found := _END.search(text, start)) else len(text)
    blocks = Block(0, start, "boilerplate"), Block(start, end), Block(end, len(text), "boilerplate")
    title = _TITLE.search(text, 0, marker.start())
    return Document(
        original,
        title=" ".join(title[1].split()) if title else None,
        blocks=tuple(block for block in blocks if block.start < block.end),
    )
