"""Lists what a batch is to summarize: one entry for each record that it will write."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import TextIOBase
from numbers import Number
from pathlib import Path
from typing import Any, cast

from holsum._helpers.atomic_write import file_identity, protect_inputs
from holsum._helpers.files import Stream, file_errors, read_chunks
from holsum._helpers.notes import note
from holsum.contracts.document import Document
from holsum.contracts.task import Task
from holsum.errors import HolsumError, PluginError, UsageError
from holsum.io.corpora import (
    OPENING,
    is_json_lines,
    opens_as_json_lines,
    read_copied_tasks,
    read_tasks,
)
from holsum.io.documents import read_file, read_stream
from holsum.io.options import ReadOptions
from holsum.io.paths import check_exists, files_in, is_file, is_folder, is_table, suffix_of
from holsum.io.sources import (
    Bytes,
    Item,
    Readable,
    is_data,
    note_if_not_prose,
    open_data,
    refuse_table,
)
from holsum.io.streams import temporary_copy

from .json_lines import is_batch_output
from .tables import group_tasks, row_tasks

Inputs = os.PathLike[str] | Bytes | Readable | Iterable[Item | Task | float | None]
"""A folder, a JSON Lines file or a table, or any number of those and of texts, files and tasks."""


@dataclass(frozen=True)
class File:
    """Names a file for a worker to read, with its `data` if the worker cannot open it."""

    id: str
    path: Path
    data: bytes | None = None


Entry = File | Task


def is_one_input(inputs: Inputs) -> bool:
    """Tell one path or file from a list. A file opened as text is a list of its lines."""
    return isinstance(inputs, os.PathLike) or (
        is_data(inputs) and not isinstance(inputs, TextIOBase)
    )


def entries(
    inputs: Inputs, options: ReadOptions, group_by: str | None = None, output: Path | None = None
) -> Iterator[Entry]:
    """Return an iterator over the entries, less `output`. A text's id is its number, from 1."""
    if isinstance(inputs, str):
        raise UsageError("a batch takes a Path or a list, and a str is text; write Path(...)")
    refuse_table(inputs)
    if group_by is not None and options.column is None:
        raise UsageError("--group-by needs a table's column of texts; name it with --column")
    alone = is_one_input(inputs)
    lister = _Lister(options, group_by, output, alone)
    items = [inputs] if alone else cast(Iterable[Any], inputs)
    return (entry for n, item in enumerate(items, 1) for entry in lister.list(item, str(n)))


@dataclass(frozen=True)
class _Lister:
    options: ReadOptions
    group_by: str | None
    output: Path | None
    alone: bool
    """Whether there is one input only, so that ids need not say which input they are from."""

    def list(self, item: Any, number: str) -> Iterator[Entry]:
        if isinstance(item, Task):
            yield item
        elif isinstance(item, Document):
            yield Task(item.name or number, [item])
        elif isinstance(item, str):
            note_if_not_prose(item)
            yield Task(number, [item])
        elif isinstance(item, os.PathLike):
            yield from self._path(Path(item))
        elif is_data(item):
            stream, name = open_data(item)
            yield from self._stream(stream, name or number)
        elif item is None or isinstance(item, Number) or _is_missing_in_pandas(item):
            yield Task(number, (), error=f"text {number}: {item} is a missing value or no text")
        else:
            raise UsageError(f"cannot summarize {type(item).__name__}; give a str, Path or Task")

    def _path(self, path: Path) -> Iterator[Entry]:
        if is_folder(path):
            yield from self._folder(path)
            return
        if self.output:
            protect_inputs(self.output, [path])
        if self.alone:
            check_exists(path)
        if file_identity(path) and not is_file(path):  # A pipe can be read only once, and here.
            with file_errors(path), path.open("rb") as stream:
                yield from self._stream(stream, path.as_posix())
        elif is_json_lines(path):
            yield from self._tasks(read_tasks(path, None, self.options), str(path))
        elif suffix_of(path.name).lower() == ".json":
            raise HolsumError(f"{path}: not JSON Lines; write the tasks one a line")
        elif self.options.column is not None:
            prefix = "" if self.alone else f"{path.as_posix()}:"
            yield from self._table(read_file(path, self.options), str(path), prefix)
        else:
            yield File(path.as_posix(), path)

    def _folder(self, folder: Path) -> Iterator[Entry]:
        for path in files_in(folder):
            if (identity := file_identity(path)) and identity == file_identity(self.output):
                continue
            name = (path.relative_to(folder) if self.alone else path).as_posix()
            try:
                yield from self._file_in_folder(path, name)
            except PluginError:
                raise
            except HolsumError as error:
                yield Task(name, (), error=str(error))

    def _file_in_folder(self, path: Path, name: str) -> Iterator[Entry]:
        if self.options.column is not None and is_table(path):
            yield from self._table(read_file(path, self.options), str(path), f"{name}:")
        elif not is_json_lines(path):
            yield File(name, path)
        elif is_batch_output(path):
            note(f"skipped {path}: it is empty, or a batch's output")
        else:
            for task in read_tasks(path, None, self.options):
                is_numbered = task.origin.endswith(f", line {task.id}")
                yield replace(task, id=f"{name}:{task.id}") if is_numbered else task

    def _stream(self, stream: Stream, name: str) -> Iterator[Entry]:
        with file_errors(name):
            opening = stream.read(OPENING)
            whole = cast(Stream, _Rewound(opening, stream))
            if opens_as_json_lines(opening):
                with temporary_copy(whole, name, ".jsonl", sys.maxsize) as copy:
                    yield from self._tasks(read_copied_tasks(copy, self.options), name)
            elif self.options.column is not None:
                rows = read_stream(whole, name, suffix_of(name) or ".csv", self.options)
                yield from self._table(rows, name, "" if self.alone else f"{name}:")
            else:
                try:
                    data = b"".join(read_chunks(whole, name, self.options.limit))
                except HolsumError as error:
                    yield Task(name, (), error=str(error))
                else:
                    yield File(name, Path(name), data)

    def _tasks(self, tasks: Iterator[Task], name: str) -> Iterator[Task]:
        if self.options.column is not None:
            raise UsageError(f"{name}: JSON Lines has its texts under `text`; drop --column")
        return tasks

    def _table(self, rows: Sequence[Document], table: str, prefix: str) -> Iterator[Task]:
        if self.group_by is None:
            return row_tasks(rows, prefix)
        return group_tasks(rows, table, self.group_by, prefix)


@dataclass
class _Rewound:
    """Reads a stream again from its start, after its `opening` has been looked at."""

    opening: bytes
    stream: Stream

    def read(self, size: int) -> bytes:
        opening, self.opening = self.opening, b""
        return opening or self.stream.read(size)


def _is_missing_in_pandas(item: object) -> bool:
    return type(item).__name__ in ("NAType", "NaTType")
