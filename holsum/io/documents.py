"""Reads the documents of one file, through the plugin that knows its format."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from holsum import registry
from holsum._helpers.decoding import read_text
from holsum._helpers.files import GZIP_MAGIC, Stream, file_errors, is_gzip, starts_with
from holsum._helpers.notes import with_aliases
from holsum.contracts.document import Block, Document, Span
from holsum.errors import HolsumError, PluginError, too_large

from .corpora import is_json_lines
from .options import ReadOptions
from .paths import is_file, suffix_of
from .streams import temporary_copy

Reader = Callable[[Path], Document | Iterable[Document]]


def read_document(
    path: str | os.PathLike[str],
    encoding: str | None = None,
    max_mb: float | None = None,
    *,
    limit: int | None = None,
) -> Document:
    """Read a file with the reader for its format, or as plain text if no reader claims it.

    Args:
        path: The file, gzipped or not.
        encoding: Its encoding, if that is not to be detected.
        max_mb: The most megabytes to read or unpack. Default: `HOLSUM_MAX_MB`, or else 100.
        limit: The most bytes, as a hook is given it, in place of `max_mb`.

    Returns:
        The document. Several in one file, as in a mailbox, are joined with blank lines.

    Raises:
        HolsumError: The file is missing, damaged, too large, or in a format that cannot be read.

    Example:
        >>> document = holsum.read_document("examples/tide-mill.txt")
    """
    options = ReadOptions.of(encoding, max_mb) if limit is None else ReadOptions(encoding, limit)
    documents = read_file(Path(path), options)
    return documents[0] if len(documents) == 1 else _join(documents, str(Path(path)))


def read_file(path: Path, options: ReadOptions) -> list[Document]:
    """Return the documents of a file, which may be gzipped or a pipe."""
    with file_errors(path):
        if is_file(path) and not (is_gzip(path) or starts_with(path, GZIP_MAGIC)):
            return _read_regular_file(path, options)
        with path.open("rb") as stream:
            return read_stream(stream, str(path), suffix_of(path.name), options)


def read_stream(stream: Stream, name: str, suffix: str, options: ReadOptions) -> list[Document]:
    """Return the documents of an open file, read as if its extension were `suffix`."""
    with temporary_copy(stream, name, suffix, options.limit) as copy:
        documents = _read_regular_file(copy, options)
        return [replace(document, name=with_aliases(document.name)) for document in documents]


def find_reader(path: Path, options: ReadOptions) -> Reader | None:
    """Return the function that a plugin offers for reading a file, if one does."""
    reader: Reader | None = registry.hooks().holsum_document_reader(
        path=path, encoding=options.encoding, limit=options.limit, column=options.column
    )
    return reader


def _read_regular_file(path: Path, options: ReadOptions) -> list[Document]:
    with path.open("rb") as file:  # So that no reader is blamed for a file that won't open.
        if os.fstat(file.fileno()).st_size > options.limit:
            raise too_large(path, options.limit)
    with registry.blame_plugins():
        reader = find_reader(path, options)
        # Without an extension a reader only guesses, and JSON's strings may hold any markup.
        if not (reader and path.suffix) and is_json_lines(path):
            raise HolsumError(f"{path}: JSON Lines, not prose; give it to `holsum batch`")
        if reader is None:
            return [Document(read_text(path, options.encoding, limit=options.limit), str(path))]
        result = reader(path)
        documents = list(result) if isinstance(result, Iterable) else [result]
    if not all(isinstance(document, Document) for document in documents):
        raise PluginError(f"{path}: its reader gave no Document; repair or remove that plugin")
    if not documents:
        raise HolsumError(f"{path}: it holds no text; check the file")
    return [d if d.name else replace(d, name=str(path)) for d in documents]


def _join(documents: Sequence[Document], name: str) -> Document:
    """Make one document of several. Structure is kept where every one of them has it."""
    headings: list[Span] = []
    sentences: list[Span] = []
    blocks: list[Block] = []
    at = 0
    for document in documents:
        headings += [(start + at, end + at) for start, end in document.headings or ()]
        sentences += [(start + at, end + at) for start, end in document.sentences or ()]
        blocks += [replace(b, start=b.start + at, end=b.end + at) for b in document.blocks or ()]
        at += len(document.text) + len("\n\n")
    return Document(
        "\n\n".join(document.text for document in documents),
        name,
        documents[0].title,
        tuple(headings) if all(d.headings is not None for d in documents) else None,
        tuple(sentences) if all(d.sentences is not None for d in documents) else None,
        tuple(blocks) if all(d.blocks is not None for d in documents) else None,
    )
