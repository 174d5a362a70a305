"""What a batch is to summarize, one entry for each record that it will write."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from holsum.contracts.document import Document
from holsum.contracts.task import Task
from holsum.errors import HolsumError, UsageError
from holsum.io.corpora import read_tasks
from holsum.io.sources import files_in

Input = str | os.PathLike[str] | Document | Task
Inputs = os.PathLike[str] | Iterable[Input]
"""A folder, a JSON Lines file, or any number of those and of texts, files and tasks."""

_TASKS = (".jsonl", ".ndjson")


@dataclass(frozen=True)
class File:
    """A file for a worker to read. It brings its `data` if the worker is on another machine."""

    id: str
    path: Path
    data: bytes | None = None


Entry = File | Task


def entries(
    inputs: Inputs, encoding: str | None, max_mb: float | None, output: Path | None = None
) -> Iterator[Entry]:
    """Lazily, less the `output` itself. A text's id is its number, counted from 1."""
    if isinstance(inputs, str | bytes):
        raise UsageError("a batch takes a Path or a list, and a str is text; write Path(...)")
    alone = isinstance(inputs, os.PathLike)
    for number, item in enumerate([inputs] if isinstance(inputs, os.PathLike) else inputs, 1):
        if isinstance(item, Task):
            yield item
        elif isinstance(item, str | Document):
            yield Task(getattr(item, "name", "") or str(number), [item])
        elif not isinstance(item, os.PathLike):
            raise UsageError(f"cannot summarize {type(item).__name__}; give a str, Path or Task")
        elif os.path.isdir(path := Path(item)):  # noqa: PTH112
            for file in files_in(path):
                if not is_same_file(file, output):
                    yield File((file.relative_to(path) if alone else file).as_posix(), file)
        elif is_same_file(path, output):
            raise UsageError(f"{path} is both input and output; write to another file")
        elif (name := path.name.lower().removesuffix(".gz")).endswith(_TASKS):
            yield from read_tasks(path, None, encoding, max_mb)
        elif name.endswith(".json"):
            raise HolsumError(f"{path}: tasks go one a line, in a file named .jsonl; rename it")
        elif alone and not os.path.lexists(path):
            raise HolsumError(f"{path}: no such file or folder; check the path")
        else:
            yield File(path.as_posix(), path)


def is_same_file(path: Path, other: Path | None) -> bool:
    try:
        return other is not None and path.samefile(other)
    except OSError:
        return False
