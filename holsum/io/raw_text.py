"""The documents of a raw corpus, one at a time, however large it is."""

import gzip
import logging
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from holsum import registry
from holsum._helpers.decoding import byte_limit, file_errors, is_gzip, text_stream
from holsum.contracts.task import Task
from holsum.errors import HolsumError, PluginError, UsageError
from holsum.packs import GENERIC, Pack, load_pack

from .sources import files_in, read_document

Corpus = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
"""One path or several: folders, files (gzipped or not), or what a corpus reader knows."""
Advance = Callable[[float], object] | None

LONGEST = 1_000_000
"""In characters. A text file or line that is longer is cut, between words, into documents."""
_OPENING = 1_000_000


def read_raw(
    corpus: Corpus,
    pack: Pack | None = None,
    *,
    lines: bool = False,
    encoding: str | None = None,
    max_mb: float | None = None,
    advance: Advance = None,
) -> Iterator[str]:
    """The text of each document that is not blank. With `lines`, a text file's lines.

    A file in a folder that can't be read is skipped with a note; one that is named is an error.
    `max_mb` limits what a reader takes in whole, such as a PDF; plain text may be any size.
    `advance` is called with each amount read, and the amounts add up to `corpus_size`.
    """
    pack, limit = pack or load_pack(GENERIC), byte_limit(max_mb)
    reader = _Reader(pack, lines, encoding, limit, advance or (lambda amount: None))
    paths = paths_of(corpus)
    return (text for path in paths for text in reader.read(path) if text and not text.isspace())


def text_lines(path: Path, encoding: str | None = None, advance: Advance = None) -> Iterator[str]:
    """Every line of a text file, gzipped or not."""
    return _from_text_file(path, iter, encoding, advance)


def corpus_size(corpus: Corpus) -> int:
    """In bytes on disk."""
    return sum(map(_size, paths_of(corpus)))


@dataclass(frozen=True)
class _Reader:
    pack: Pack
    lines: bool
    encoding: str | None
    limit: int
    advance: Callable[[float], object]

    def read(self, path: Path) -> Iterator[str]:
        with file_errors(path):
            tasks = self.pack.read_corpus(path, encoding=self.encoding, limit=self.limit)
            if tasks is not None:
                yield from _texts(tasks)
                self.advance(_size(path))
            elif path.is_dir():
                yield from self._folder(path)
            elif self._has_reader(path):
                yield read_document(path, self.encoding, self.limit / 1e6).text
                self.advance(_size(path))
            else:
                parts = partial(_documents, lines=self.lines)
                yield from _from_text_file(path, parts, self.encoding, self.advance)

    def _folder(self, folder: Path) -> Iterator[str]:
        for path in files_in(folder):
            begun = False
            try:
                for text in self.read(path):
                    begun = True
                    yield text
            except HolsumError as error:
                # What is partly used can't be skipped.
                if begun or isinstance(error, PluginError | UsageError):
                    raise
                logging.getLogger("holsum").warning("skipped %s", error)

    def _has_reader(self, path: Path) -> bool:
        """Readers may look into the file, so they see no pipe, and a gzipped file's opening."""
        if not path.is_file() or (self.lines and not path.suffix):
            return False
        if not is_gzip(path):
            hook = registry.hooks().holsum_document_reader
            return hook(path=path, encoding=self.encoding, limit=self.limit) is not None
        with TemporaryDirectory(prefix="holsum-") as folder, gzip.open(path) as packed:
            opening = Path(folder, path.stem)
            opening.write_bytes(packed.read(_OPENING))
            return not is_gzip(opening) and self._has_reader(opening)


def _from_text_file(
    path: Path,
    parts: Callable[[TextIO], Iterable[str]],
    encoding: str | None,
    advance: Advance,
) -> Iterator[str]:
    reached = 0
    with file_errors(path), path.open("rb") as file, text_stream(file, str(path), encoding) as text:
        for part in parts(text):
            yield part.removeprefix("\ufeff").removesuffix("\n")
            if advance and file.seekable() and (position := file.tell()) > reached:
                advance(position - reached)
                reached = position


def _documents(file: TextIO, lines: bool) -> Iterator[str]:
    read, begun = file.readline if lines else file.read, ""
    while piece := read(LONGEST):
        text, begun = begun + piece, ""
        if len(piece) == LONGEST and (cut := max(map(text.rfind, " \t\n")) + 1):
            text, begun = text[:cut], text[cut:]
        yield text
    yield begun


def _texts(tasks: Iterable[Task]) -> Iterator[str]:
    for task in tasks:
        for document in task.documents:
            yield document if isinstance(document, str) else document.text


def paths_of(corpus: Corpus) -> list[Path]:
    given = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    paths = [Path(path) for path in given]
    if not paths:
        raise UsageError("no corpus was given; name a file or a folder")
    for path in paths:
        if not path.exists():
            raise HolsumError(f"{path}: no such file or folder; check the path")
    return paths


def _size(path: Path) -> int:
    files = files_in(path) if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files if file.exists())
