"""Reads a corpus through the plugin that knows its layout."""

import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from holsum._helpers.files import GZIP_MAGIC, file_errors
from holsum._helpers.notes import note, with_aliases
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.packs import GENERIC, Pack, load_pack

from .options import ReadOptions
from .paths import check_exists, is_file, is_folder, suffix_of
from .streams import temporary_copy

Columns = Mapping[str, Sequence[str]]
"""The names that the user gave for the "text" and the "reference" columns, which may be none."""

_JSON_LINES = (".jsonl", ".ndjson")
_OPENS_AN_OBJECT = re.compile(rb'\{[ \t]*"[^"\n]*"[ \t]*:')
OPENING = 4096
"""How many bytes of a file `opens_as_json_lines` needs."""


def read_corpus(
    path: str | os.PathLike[str],
    pack: Pack | None = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    *,
    text_column: str | None = None,
    reference_column: str | Iterable[str] = (),
) -> Iterator[Task]:
    """Read the tasks of a corpus, one at a time.

    Args:
        path: A JSON Lines, JSON, CSV, TSV or Parquet file, or a folder in a known layout.
        pack: The corpus's language, for a layout that is particular to it.
        encoding: The encoding of its files, if it is not to be detected.
        max_mb: The most megabytes of text in one task. Default: 100.
        text_column: The column or key that holds the texts, if it has no usual name.
        reference_column: Those that hold the human summaries, one or several, likewise.

    Returns:
        An iterator over the tasks.

    Raises:
        HolsumError: The path is missing or its layout is unknown. A malformed task raises it
            when its turn comes.

    Example:
        >>> tasks = list(holsum.read_corpus("examples/holsum-tok-pisin/data/stori.jsonl"))
    """
    references = [reference_column] if isinstance(reference_column, str) else [*reference_column]
    columns = {"text": [text_column] if text_column else [], "reference": references}
    if any(columns.values()) and is_folder(path):
        note(f"{path} is a folder, so the names of columns have no effect")
    tasks = read_tasks(Path(path), pack, ReadOptions.of(encoding, max_mb), columns)
    return map(_raise_its_error, tasks)


def read_tasks(
    path: Path,
    pack: Pack | None = None,
    options: ReadOptions | None = None,
    columns: Columns | None = None,
) -> Iterator[Task]:
    """Do as `read_corpus`, but give a malformed task in its turn, with its `error`.

    Without `columns`, only the texts are wanted: no table is read, and no column is guessed at
    for the references.
    """
    check_exists(path)
    tasks = find_tasks(path, pack or load_pack(GENERIC), options or ReadOptions.of(), columns)
    if tasks is None:
        # Some layouts belong to a language, and only its pack knows them.
        advice = "" if pack or is_file(path) else ", or name the corpus's language with -l"
        raise HolsumError(
            f"{path}: no corpus reader knows this layout; give a .jsonl, .json, .csv, .tsv or"
            f" .parquet file, or a folder that holds documents/ and references/{advice}"
        )
    return tasks


def find_tasks(
    path: Path, pack: Pack, options: ReadOptions, columns: Columns | None = None
) -> Iterator[Task] | None:
    """Return the tasks at a path, or None if no corpus reader knows it."""
    tasks = pack.read_corpus(
        path, encoding=options.encoding, limit=options.limit, columns=columns or {}
    )
    if tasks is None and is_file(path) and not _has_json_lines_suffix(path) and is_json_lines(path):
        return _read_renamed(path, options, columns)
    return None if tasks is None else iter(tasks)


def read_copied_tasks(
    copy: Path, options: ReadOptions, columns: Columns | None = None
) -> Iterator[Task]:
    """Yield the tasks of a `temporary_copy`, with its alias in their origins and errors."""
    for task in read_tasks(copy, None, options, columns):
        error = task.error and with_aliases(task.error)
        yield replace(task, origin=with_aliases(task.origin), error=error)


def is_json_lines(path: Path) -> bool:
    """Tell whether a file is JSON Lines: by its extension or, if that says little, its opening."""
    if _has_json_lines_suffix(path):
        return True
    # Other formats are JSON too, such as notebooks. Dates and numbers are no extensions.
    suffix = suffix_of(path.name).lower()
    if (suffix in (".json", ".txt") or not suffix[1:].isalpha()) and is_file(path):
        with suppress(OSError), path.open("rb") as file:
            return opens_as_json_lines(file.read(OPENING))
    return False


def opens_as_json_lines(opening: bytes) -> bool:
    """Tell whether the first line of these bytes, gzipped or not, begins a JSON object."""
    if opening.startswith(GZIP_MAGIC):
        with suppress(zlib.error):
            opening = zlib.decompressobj(wbits=31).decompress(opening, OPENING)
    # ASCII is what is left of any Unicode encoding without its byte order mark and zeros.
    opening = opening.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return _OPENS_AN_OBJECT.match(opening) is not None


def _has_json_lines_suffix(path: Path) -> bool:
    return suffix_of(path.name).lower() in _JSON_LINES


def _read_renamed(path: Path, options: ReadOptions, columns: Columns | None) -> Iterator[Task]:
    """Yield the tasks of JSON Lines under another name. Corpus readers go by the extension."""
    with (
        file_errors(path),
        path.open("rb") as file,
        temporary_copy(file, str(path), ".jsonl", sys.maxsize) as copy,
    ):
        yield from read_copied_tasks(copy, options, columns)


def _raise_its_error(task: Task) -> Task:
    if task.error:
        raise HolsumError(task.error)
    return task
