"""Corpus layouts that serve every language."""

from collections.abc import Iterator
from pathlib import Path

from holsum import Task, hookimpl


@hookimpl(trylast=True)
def holsum_corpus_reader(path: Path) -> Iterator[Task] | None:
    if path.is_file() and path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson")):
        from .json_lines import read_json_lines

        return read_json_lines(path, None, 100_000_000)
    return None
