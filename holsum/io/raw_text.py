"""Streams the documents of a raw corpus, however large it is."""

import gzip
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from holsum._helpers.decoding import text_stream
from holsum._helpers.files import GZIP_MAGIC, file_errors, starts_with
from holsum.contracts.task import Task
from holsum.errors import UsageError
from holsum.packs import GENERIC, Pack, load_pack

from .corpora import find_tasks
from .documents import find_reader, read_file
from .options import ReadOptions
from .paths import check_exists, files_in, is_file, is_folder, is_table, read_folder, suffix_of

Corpus = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
"""One path or several: folders, files (gzipped or not), or what a corpus reader knows."""
Progress = Callable[[float], object] | None
"""A function to call with each amount read, in bytes on disk."""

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
    advance: Progress = None,
) -> Iterator[str]:
    """Yield the text of each document that is not blank, or with `lines` each line of text files.

    A file in a folder that can't be read is skipped with a note; one that is named is an error.
    `max_mb` limits what a reader takes in whole, such as a PDF; plain text may be any size.
    The amounts that `advance` is called with add up to `corpus_size`.
    """
    options = ReadOptions.of(encoding, max_mb)
    reader = _Reader(pack or load_pack(GENERIC), lines, options, advance or (lambda amount: None))
    paths = paths_of(corpus)
    return (text for path in paths for text in reader.read(path) if text and not text.isspace())


def utf8_lines(path: Path, encoding: str | None = None, advance: Progress = None) -> Iterator[str]:
    """Yield the lines of a file, gzipped or not, whose format is UTF-8 unless the user says not."""
    return _read_text_file(path, iter, encoding, advance, charset="utf-8")


def corpus_size(corpus: Corpus) -> int:
    """Return how many bytes a corpus takes on disk."""
    return sum(map(_size, paths_of(corpus)))


def paths_of(corpus: Corpus) -> list[Path]:
    """Return a corpus's paths as a list, having checked that there are some and they exist."""
    given = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    paths = [Path(path) for path in given]
    if not paths:
        raise UsageError("no corpus was given; name a file or a folder")
    for path in paths:
        check_exists(path)
    return paths


@dataclass(frozen=True)
class _Reader:
    pack: Pack
    lines: bool
    options: ReadOptions
    advance: Callable[[float], object]

    def read(self, path: Path) -> Iterator[str]:
        with file_errors(path):
            path.stat()  # So that no plugin is blamed for a broken link or a loop of them.
            if (tasks := find_tasks(path, self.pack, self.options)) is not None:
                yield from _texts(tasks)
                self.advance(_size(path))
            elif is_folder(path):
                yield from read_folder(path, self.read)
            elif self._has_reader(path):
                yield from (document.text for document in read_file(path, self.options))
                self.advance(_size(path))
            else:
                split = partial(_split_into_documents, lines=self.lines)
                yield from _read_text_file(path, split, self.options.encoding, self.advance)

    def _has_reader(self, path: Path) -> bool:
        """Tell whether a plugin reads the file. None is shown a pipe, or a whole gzip file."""
        if not is_file(path) or (self.lines and not path.suffix):
            return False
        if is_table(path):  # Its words count whichever column they are in.
            return False
        if not starts_with(path, GZIP_MAGIC):
            return find_reader(path, self.options) is not None
        with TemporaryDirectory(prefix="holsum-") as folder, gzip.open(path) as packed:
            opening = Path(folder, f"opening{suffix_of(path.name)}")
            opening.write_bytes(packed.read(_OPENING))
            return not starts_with(opening, GZIP_MAGIC) and self._has_reader(opening)


def _read_text_file(
    path: Path,
    split: Callable[[TextIO], Iterable[str]],
    encoding: str | None,
    advance: Progress,
    charset: str | None = None,
) -> Iterator[str]:
    reached = 0
    with (
        file_errors(path),
        path.open("rb") as file,
        text_stream(file, str(path), encoding, charset=charset) as text,
    ):
        for part in split(text):
            yield part.removeprefix("\ufeff").removesuffix("\n")
            if advance and file.seekable() and (position := file.tell()) > reached:
                advance(position - reached)
                reached = position


def _split_into_documents(file: TextIO, lines: bool) -> Iterator[str]:
    read, rest = file.readline if lines else file.read, ""
    while piece := read(LONGEST):
        text, rest = rest + piece, ""
        if len(piece) == LONGEST and (cut := max(map(text.rfind, " \t\n")) + 1):
            text, rest = text[:cut], text[cut:]
        yield text
    yield rest


def _texts(tasks: Iterable[Task]) -> Iterator[str]:
    for task in tasks:
        for document in task.documents:
            yield document if isinstance(document, str) else document.text


def _size(path: Path) -> int:
    files = files_in(path) if is_folder(path) else [path]
    return sum(file.stat().st_size for file in files if is_file(file))
