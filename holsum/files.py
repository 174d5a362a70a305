"""From what a caller hands over to documents."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from . import registry
from .document import Document
from .errors import HolsumError, UsageError

Source = str | os.PathLike[str] | Document | Iterable[str | os.PathLike[str] | Document]
"""One text or several. A str is always text, never a path."""


def read_source(
    source: Source, encoding: str | None = None, max_mb: float | None = None
) -> tuple[Document, ...]:
    """The documents of a source. One without a name is named by its number."""
    several = isinstance(source, Iterable) and not isinstance(source, str | bytes)
    documents = []
    for item in source if several else [source]:  # type: ignore[union-attr]
        if isinstance(item, os.PathLike):
            documents.append(read_document(Path(item), encoding, max_mb))
        elif isinstance(item, str | Document):
            document = Document(item) if isinstance(item, str) else item
            documents.append(replace(document, name=document.name or f"text {len(documents) + 1}"))
        else:
            raise UsageError(f"cannot summarize {type(item).__name__}; give a str or a Path")
    return tuple(documents)


def read_document(path: Path, encoding: str | None = None, max_mb: float | None = None) -> Document:
    """A file as its reader sees it; plain text if no plugin claims it."""
    limit = int((max_mb or 100) * 1e6)
    reader = registry.hooks().holsum_document_reader(path=path, encoding=encoding, limit=limit)
    document: Document = reader(path) if reader else Document(read_text(path, encoding))
    return replace(document, name=document.name or str(path))


def read_text(path: Path, encoding: str | None = None) -> str:
    """A text file's characters, unaltered. The encoding is detected unless it is given."""
    try:
        return decode(path.read_bytes(), str(path), encoding)
    except OSError as error:
        raise HolsumError(f"{path}: {error.strerror}; check the path") from error


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    import chardet

    encoding = encoding or chardet.detect(data, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise HolsumError(f"{name}: not a text file; convert it to text first")
    try:
        return data.decode(encoding)
    except LookupError:
        raise UsageError(f"unknown encoding {encoding!r}; try utf-8 or cp1252") from None
    except UnicodeError as error:
        raise HolsumError(f"{name}: not {encoding} text; name its encoding (--encoding)") from error
