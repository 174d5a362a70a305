"""Divides a batch's entries into chunks, and summarizes a chunk in a worker."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, Self

from holsum import registry
from holsum._helpers.files import read_bytes
from holsum._helpers.notes import held_notes
from holsum.contracts.document import Document
from holsum.contracts.summary import Summary
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.io.documents import read_file, read_stream
from holsum.io.options import ReadOptions
from holsum.io.paths import suffix_of
from holsum.io.tasks import documents_of
from holsum.packs import Pack
from holsum.summarizer import DEFAULT_METHOD, Summarizer

from .fingerprints import PATH_OPTIONS, fingerprint, hash_options
from .inputs import Entry
from .json_lines import Record

_MOST_ENTRIES, _MOST_BYTES = 32, 1 << 16
"""In one chunk: enough to make sending it cheap, few enough to keep every worker busy."""

Results = list[tuple[Record, list[str]]]
"""For each entry of a chunk, its record and the notes that were logged."""


@dataclass(frozen=True)
class Work:
    """Summarizes a chunk when called. Its copies share a `token`, so a worker sets up only once."""

    language: str | Pack | None = field(compare=False)
    options: Mapping[str, Any] = field(compare=False)
    reading: ReadOptions = field(compare=False)
    options_hash: str = field(default="", compare=False)
    token: bytes = field(default_factory=lambda: os.urandom(16))

    @classmethod
    def of(
        cls,
        language: str | Pack | None,
        options: Mapping[str, Any],
        column: str | None,
        group_by: str | None,
    ) -> Self:
        """Set up the work, and raise now what would otherwise be every entry's error."""
        reading = ReadOptions.of(options.get("encoding"), options.get("max_mb"), column)
        work = cls(language, options, reading)
        _summarizer(work, None)
        settings = {**options, "column": column, "group_by": group_by}
        return replace(work, options_hash=hash_options(language, settings))

    def with_absolute_paths(self) -> Self:
        """Return a copy whose paths hold whatever a worker's current folder is."""
        paths = {name: _absolute(self.options[name]) for name in self.options.keys() & PATH_OPTIONS}
        return replace(self, options={**self.options, **paths})

    def __call__(self, chunk: list[Entry]) -> Results:
        results = []
        for entry in chunk:
            with held_notes() as notes:
                try:
                    result = self._summarize(entry).to_dict()
                except HolsumError as error:
                    result = {"error": str(error)}
                except Exception as error:  # Not even lack of memory may stop the other files.
                    result = {"error": f"{entry.id}: failed with {error!r}; try it on its own"}
            results.append((self.record(entry, result), notes))
        return results

    def record(self, entry: Entry, result: Mapping[str, Any]) -> Record:
        """Return an entry's record: its summary or error, among what identifies it."""
        record = {"id": entry.id, **result}
        first = entry.documents[0] if isinstance(entry, Task) and entry.documents else None
        if isinstance(first, Document) and first.fields:
            record["fields"] = dict(first.fields)
        return record | {"fingerprint": fingerprint(self.options_hash, entry, self.reading.limit)}

    def _summarize(self, entry: Entry) -> Summary:
        if isinstance(entry, Task):
            if entry.error:
                raise HolsumError(entry.error)
            try:
                documents = _documents(entry, self.options.get("max_mb"))
                asks = entry.query and _takes_query(self.options.get("method"))
                query = entry.query if asks else None
                return _summarizer(self, entry.language)(documents, query=query)
            except HolsumError as error:
                raise HolsumError(f"{entry.origin}: {error}" if entry.origin else error) from error
        if entry.data is None:
            documents = read_file(entry.path, self.reading)
        else:
            name = str(entry.path)
            documents = read_stream(BytesIO(entry.data), name, suffix_of(name), self.reading)
        return _summarizer(self, None)(documents)


def chunks(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """Yield the entries in lists that are worth sending to a worker."""
    chunk: list[Entry] = []
    size = 0
    for entry in entries:
        chunk.append(entry)
        size += _size(entry)
        if len(chunk) == _MOST_ENTRIES or size >= _MOST_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def with_data(entry: Entry, limit: int) -> Entry:
    """Return a file with its bytes, for a worker that may not see this disk."""
    if isinstance(entry, Task) or entry.data is not None:
        return entry
    try:
        return replace(entry, data=read_bytes(entry.path, limit))
    except HolsumError as error:
        return Task(entry.id, (), error=str(error))


@lru_cache(maxsize=128)
def _summarizer(work: Work, language: str | None) -> Summarizer:
    return Summarizer(language or work.language, **work.options)


def _takes_query(method_name: str | None) -> bool:
    method = registry.find("holsum_methods", method_name or DEFAULT_METHOD, "method")
    return any(option.name == "query" for option in method.options)


def _documents(task: Task, max_mb: float | None) -> list[Document]:
    documents = [Document(d) if isinstance(d, str) else d for d in documents_of(task, max_mb)]
    if len(documents) == 1:
        [only] = documents
        return [replace(only, name=only.name or task.id, title=only.title or task.title)]
    return documents


def _size(entry: Entry) -> int:
    if isinstance(entry, Task):
        return sum(len(d if isinstance(d, str) else d.text) for d in entry.documents)
    if entry.data is None:
        with suppress(OSError):
            return entry.path.stat().st_size
    return len(entry.data or b"")


def _absolute(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_absolute(folder) for folder in value]
    is_path = isinstance(value, str | os.PathLike) and Path(value).exists()
    return Path(value).absolute() if is_path else value
