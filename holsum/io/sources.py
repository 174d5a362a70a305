"""From what a caller hands over to documents."""

import gzip
import logging
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import IOBase, TextIOBase
from pathlib import Path
from typing import cast

from holsum import registry
from holsum._helpers.decoding import (
    GZIP,
    Stream,
    byte_limit,
    chunks,
    file_errors,
    is_gzip,
    read_text,
)
from holsum.contracts.document import Document
from holsum.errors import HolsumError, PluginError, UsageError, too_large

Item = str | os.PathLike[str] | Stream | Document
Source = Item | Iterable[Item]
"""One text or several. A str is always text, never a path. A folder stands for its files."""

_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def read_source(
    source: Source, encoding: str | None = None, max_mb: float | None = None
) -> tuple[Document, ...]:
    """The documents of a source. One without a name is named by its number."""
    several = isinstance(source, Iterable) and not isinstance(source, str | bytes | IOBase)
    documents: list[Document] = []
    limit, size = byte_limit(max_mb), 0
    for item in cast(Iterable[Item], source if several else [source]):
        for document in _read_item(item, encoding, max_mb):
            if not document.name:
                document = replace(document, name=f"text {len(documents) + 1}")
            documents.append(document)
            text = document.text
            plain = text.isascii() or len(text) > limit
            size += len(text if plain else text.encode(errors="surrogatepass"))
            if size > limit:
                others = " and the rest" if len(documents) > 1 else ""
                raise too_large(f"{documents[0].name}{others}", limit)
    return tuple(documents)


def read_document(
    path: str | os.PathLike[str], encoding: str | None = None, max_mb: float | None = None
) -> Document:
    """A file as its reader sees it; plain text if no plugin claims it."""
    path = Path(path)
    with file_errors(path):
        if path.is_file() and not is_gzip(path):
            return _read_file(path, encoding, max_mb)
        with path.open("rb") as stream:
            return read_stream(stream, str(path), suffix_of(path.name), encoding, max_mb)


def read_stream(
    stream: Stream, name: str, suffix: str, encoding: str | None, max_mb: float | None
) -> Document:
    """Readers take paths, so the bytes go to a temporary file whose name ends in `suffix`."""
    from tempfile import TemporaryDirectory

    limit = byte_limit(max_mb)
    with file_errors(name), TemporaryDirectory(prefix="holsum-") as folder:
        packed, copy = Path(folder, "packed"), Path(folder, f"input{suffix}")
        _copy(stream, copy, name, limit)
        if _starts_with(copy, GZIP):
            with gzip.open(copy.rename(packed)) as unpacked:
                _copy(unpacked, copy, name, limit)
            if _starts_with(copy, GZIP):
                raise HolsumError(f"{name}: gzip nested in gzip; unpack it first")
        try:
            return replace(_read_file(copy, encoding, max_mb), name=name)
        except HolsumError as error:
            error.args = (str(error).replace(str(copy), name),)
            raise


def suffix_of(name: str) -> str:
    """The extension that tells the format: of `a.pdf.gz`, `.pdf`."""
    path = Path(name)
    return (Path(path.stem) if is_gzip(path) else path).suffix


def files_in(folder: Path) -> Iterator[Path]:
    """The files below a folder in the order of their paths, less hidden ones and lock files."""
    with file_errors(folder), os.scandir(folder) as entries:
        names = sorted(entry.name for entry in entries)
    for name in names:
        if name.startswith((".", "~$")) or name.lower() in _LITTER:
            continue
        path = folder / name
        if path.is_file() or not path.exists():  # A broken link is for its reader to report.
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from files_in(path)


def _read_item(item: Item, encoding: str | None, max_mb: float | None) -> Iterable[Document]:
    if isinstance(item, str | Document):
        return [Document(item) if isinstance(item, str) else item]
    if isinstance(item, os.PathLike):
        if os.path.isdir(item):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            return _read_folder(Path(item), encoding, max_mb)
        return [read_document(Path(item), encoding, max_mb)]
    if isinstance(item, TextIOBase) or not hasattr(item, "read"):
        kind = type(item).__name__
        raise UsageError(f"cannot summarize {kind}; give a str, a Path or a file opened as binary")
    name = given if isinstance(given := getattr(item, "name", ""), str) and given else "stream"
    return [read_stream(item, name, suffix_of(name), encoding, max_mb)]


def _read_folder(folder: Path, encoding: str | None, max_mb: float | None) -> Iterator[Document]:
    """Folders hold pictures and the like beside the texts, so what can't be read is only noted."""
    found = False
    for path in files_in(folder):
        try:
            yield read_document(path, encoding, max_mb)
            found = True
        except (PluginError, UsageError):
            raise
        except HolsumError as error:
            logging.getLogger("holsum").warning("skipped %s", error)
    if not found:
        raise HolsumError(f"{folder}: no file in it can be read; check the path")


def _read_file(path: Path, encoding: str | None, max_mb: float | None) -> Document:
    limit = byte_limit(max_mb)
    with path.open("rb") as file:  # So that no reader is blamed for a file that won't open.
        if os.fstat(file.fileno()).st_size > limit:
            raise too_large(path, limit)
    with registry.blame_plugins():
        reader = registry.hooks().holsum_document_reader(path=path, encoding=encoding, limit=limit)
        document = reader(path) if reader else Document(read_text(path, encoding, max_mb))
    if not isinstance(document, Document):
        raise PluginError(f"{path}: its reader gave no Document; repair or remove that plugin")
    return document if document.name else replace(document, name=str(path))


def _copy(stream: Stream, path: Path, name: str, limit: int) -> None:
    with path.open("wb") as copy:
        copy.writelines(chunks(stream, name, limit))


def _starts_with(path: Path, magic: bytes) -> bool:
    with path.open("rb") as stream:
        return stream.read(len(magic)) == magic
