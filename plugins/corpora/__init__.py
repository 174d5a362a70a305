"""Corpus layouts that serve every language."""

from collections.abc import Iterator
from pathlib import Path

from holsum import Task, hookimpl

_BESIDE = ("references", "extracts", "queries")


@hookimpl(trylast=True)
def holsum_corpus_reader(path: Path, encoding: str | None, limit: int) -> Iterator[Task] | None:
    if path.is_file() and path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")):
        from .json_lines import read_json_lines

        return read_json_lines(path, encoding, limit)
    if (path / "documents").is_dir() and any((path / kind).is_dir() for kind in _BESIDE):
        from .folders import read_folders

        return read_folders(path, encoding, limit)
    return None
