"""A batch's entries on their way to the workers, and what a worker does with them."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from threading import get_ident
from typing import Any

from holsum import registry
from holsum._helpers.decoding import byte_limit, check_encoding, read_bytes
from holsum.contracts.document import Document
from holsum.contracts.summary import Summary
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.io.sources import read_stream, suffix_of
from holsum.packs import Pack
from holsum.summarizer import DEFAULT_METHOD, Summarizer

from .inputs import Entry, File
from .json_lines import Record

_MOST_ENTRIES, _MOST_BYTES = 32, 1 << 16
"""In one parcel: enough to make sending it cheap, few enough to keep every worker busy."""

Results = list[tuple[Record, list[str]]]
"""For each entry of a parcel, its record and the notes that were logged."""


@dataclass(frozen=True)
class Work:
    """Summarizes a parcel. Its copies share a `token`, so a worker sets up only once."""

    language: str | Pack | None = field(compare=False)
    options: Mapping[str, Any] = field(compare=False)
    token: bytes = field(default_factory=lambda: os.urandom(16))

    def check(self) -> None:
        """Raise now what would otherwise be every entry's error."""
        check_encoding(self.options.get("encoding"))
        byte_limit(self.options.get("max_mb"))
        _summarizer(self, None, None)

    def for_elsewhere(self) -> "Work":
        """With paths that hold whatever a worker's current folder is."""
        options = {name: _absolute(name, value) for name, value in self.options.items()}
        return replace(self, options=options)

    def __call__(self, parcel: list[Entry]) -> Results:
        results = []
        for entry in parcel:
            with _collected_notes() as notes:
                try:
                    record = self._summarize(entry).to_dict()
                except HolsumError as error:
                    record = {"error": str(error)}
                except Exception as error:  # Not even lack of memory may stop the other files.
                    record = {"error": f"{entry.id}: failed with {error!r}; try it on its own"}
            results.append(({"id": entry.id, **record}, notes))
        return results

    def _summarize(self, entry: Entry) -> Summary:
        if isinstance(entry, Task):
            if entry.error:
                raise HolsumError(entry.error)
            try:
                return _summarizer(self, entry.language, entry.query)(_documents(entry))
            except HolsumError as error:
                raise HolsumError(f"{entry.origin}: {error}" if entry.origin else error) from error
        source: Path | Document = entry.path
        if entry.data is not None:
            reading = self.options.get("encoding"), self.options.get("max_mb")
            name = str(entry.path)
            source = read_stream(BytesIO(entry.data), name, suffix_of(name), *reading)
        return _summarizer(self, None, None)(source)


def parcels(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    parcel: list[Entry] = []
    size = 0
    for entry in entries:
        parcel.append(entry)
        size += _size(entry)
        if len(parcel) == _MOST_ENTRIES or size >= _MOST_BYTES:
            yield parcel
            parcel, size = [], 0
    if parcel:
        yield parcel


def with_data(entry: Entry, limit: int) -> Entry:
    """A file with its bytes, for a worker that may not see this disk."""
    if isinstance(entry, Task):
        return entry
    try:
        return replace(entry, data=read_bytes(entry.path, limit))
    except HolsumError as error:
        return Task(entry.id, (), error=str(error))


@lru_cache(maxsize=128)
def _summarizer(work: Work, language: str | None, query: str | None) -> Summarizer:
    options = dict(work.options)
    method = registry.find("holsum_methods", options.get("method") or DEFAULT_METHOD, "method")
    if query and any(option.name == "query" for option in method.options):
        options["query"] = query
    return Summarizer(language or work.language, **options)


def _documents(task: Task) -> list[Document]:
    documents = [Document(d) if isinstance(d, str) else d for d in task.documents]
    if len(documents) == 1:
        [only] = documents
        return [replace(only, name=only.name or task.id, title=only.title or task.title)]
    return documents


def _size(entry: Entry) -> int:
    if isinstance(entry, File):
        with suppress(OSError):
            return entry.path.stat().st_size
        return 0
    return sum(len(d if isinstance(d, str) else d.text) for d in entry.documents)


def _absolute(name: str, value: Any) -> Any:
    if name == "packs" and isinstance(value, list | tuple):
        return [_absolute(name, folder) for folder in value]
    named = name in ("packs", "space", "weights") and isinstance(value, str | os.PathLike)
    return Path(value).absolute() if named and Path(value).exists() else value


@contextmanager
def _collected_notes() -> Iterator[list[str]]:
    """Hold back what this thread logs, for the caller to log on its own machine and in order."""
    notes: list[str] = []
    thread = get_ident()

    def passes(note: logging.LogRecord) -> bool:
        if get_ident() == thread:
            notes.append(note.getMessage())
        return get_ident() != thread

    logging.getLogger("holsum").addFilter(passes)
    try:
        yield notes
    finally:
        logging.getLogger("holsum").removeFilter(passes)
