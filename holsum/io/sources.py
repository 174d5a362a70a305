"""Turns whatever a caller hands over (texts, paths, bytes, open files) into documents."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from io import BytesIO, IOBase
from pathlib import Path
from typing import Any, Protocol, cast

from holsum._helpers.files import Stream
from holsum._helpers.notes import note
from holsum.contracts.document import Document
from holsum.errors import HolsumError, UsageError, too_large

from .documents import read_file, read_stream
from .options import ReadOptions
from .paths import is_folder, read_folder, suffix_of


class Readable(Protocol):
    """Stands for a file opened as binary, or a web framework's uploaded file."""

    def read(self, size: int, /) -> Any:
        """Return at most `size` bytes."""


Bytes = bytes | bytearray | memoryview
Item = str | os.PathLike[str] | Bytes | Readable | Document
Source = Item | Iterable[Item]
"""One text or several. A str is always text, never a path. A folder stands for its files."""

_LONGEST_PATH = 2000
_URL = r"(?i)(?:[a-z]+://|www\.)\S+"
_SUFFIX = r"txt|md|rst|x?html?|pdf|docx?|odt|rtf|pptx?|epub|ipynb|eml|mbox|srt|vtt|[ct]sv|jsonl?|gz"
"""Those of documents. With any other, "I love Node.js" would be a file's name."""
_PATH = (
    r"(?i)(?:[~.]{1,2}/|/\S+/|[a-z]:\\)\S+"
    rf"|(?:.*[/\\])?(?:[^\s/\\]+ ){{0,4}}[^\s/\\]+\.(?:{_SUFFIX})"
)
_NOT_IN_A_PATH = r"://|@|[.!?] "
_HTML = r"(?is)\s*(?:<!doctype html|<(html|head|body|main|article|section|div|h1|p)[\s>].*?</\1>)"


def read_source(
    source: Source,
    encoding: str | None = None,
    max_mb: float | None = None,
    column: str | None = None,
) -> tuple[Document, ...]:
    """Return the documents of a source. One without a name is named by its number.

    `max_mb` limits all their text together. `column` names the texts in a table.
    """
    options = ReadOptions.of(encoding, max_mb, column)
    refuse_table(source)
    several = isinstance(source, Iterable) and not (isinstance(source, str) or is_data(source))
    documents: list[Document] = []
    size = 0
    for item in cast(Iterable[Item], source if several else [source]):
        for document in _read_item(item, options):
            if not document.name:
                document = replace(document, name=f"text {len(documents) + 1}")
            documents.append(document)
            text = document.text
            plain = text.isascii() or len(text) > options.limit
            size += len(text if plain else text.encode(errors="surrogatepass"))
            if size > options.limit:
                others = " and the rest" if len(documents) > 1 else ""
                raise too_large(f"{documents[0].name}{others}", options.limit)
    return tuple(documents)


def refuse_table(source: object) -> None:
    """Raise UsageError for a dict or a data frame, which iterates over its keys and not texts."""
    if isinstance(source, Mapping) or hasattr(type(source), "columns"):
        kind = type(source).__name__
        raise UsageError(f"cannot summarize a {kind}; give its values, or one column of texts")


def is_data(item: object) -> bool:
    """Tell whether an item is a file's content: bytes, an open file or an upload."""
    return isinstance(item, Bytes) or callable(getattr(item, "read", None))


def open_data(item: Any) -> tuple[Stream, str]:
    """Return a binary stream for what `is_data`, and its file's name, or "" if it has none."""
    if isinstance(item, Bytes):
        return BytesIO(item), ""
    # In Flask's and FastAPI's uploads the file's name is `filename`; `name` is the form's field.
    has_filename = not isinstance(item, IOBase) and hasattr(item, "filename")
    name = item.filename if has_filename else getattr(item, "name", None)
    stream = getattr(item, "file", item)  # FastAPI's own `read` is a coroutine.
    if not isinstance(stream.read(0), bytes):
        raise UsageError(f"cannot summarize {type(item).__name__}; give a file opened as binary")
    # An upload that has been saved or summarized once stands at its end.
    if hasattr(stream, "seekable") and stream.seekable() and (position := stream.tell()):
        stream.seek(position if stream.read(1) else 0)
    name = name if isinstance(name, str) else ""
    return stream, "standard input" if name == "<stdin>" else name


def note_if_not_prose(text: str) -> None:
    """Say what to pass if a str is only a URL or a path, or is plainly HTML."""
    line = text.strip() if len(text) < _LONGEST_PATH else ""
    if re.fullmatch(_URL, line):
        note(f"{line!r} is taken as text, and nothing is downloaded; pass the page's bytes")
    elif re.fullmatch(_PATH, line) and not re.search(_NOT_IN_A_PATH, line):
        note(f"{line!r} is taken as text, as every str is; for the file, pass it as a Path")
    elif re.match(_HTML, text):
        note("a str is taken as text, but this one looks like HTML; pass it as html.encode()")


def _read_item(item: Item, options: ReadOptions) -> Iterable[Document]:
    if isinstance(item, Document):
        return [item]
    if isinstance(item, str):
        note_if_not_prose(item)
        return [Document(item)]
    if isinstance(item, os.PathLike):
        path = Path(item)
        return _read_folder(path, options) if is_folder(path) else read_file(path, options)
    if is_data(item):
        stream, name = open_data(item)
        return read_stream(stream, name or "stream", suffix_of(name), options)
    raise UsageError(
        f"cannot summarize {type(item).__name__}; give a str, a Path, bytes or a binary file"
    )


def _read_folder(folder: Path, options: ReadOptions) -> Iterator[Document]:
    document = None
    for document in read_folder(folder, partial(read_file, options=options)):
        yield document
    if document is None:
        raise HolsumError(f"{folder}: no file in it can be read; check the path")
