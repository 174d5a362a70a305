"""Hashes a batch's options and each input, so that `--resume` notices when either has changed.

A record's fingerprint is `FORMAT-OPTIONS-INPUT`: the number 1 and two hexadecimal hashes.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from holsum._helpers.files import CHUNK, read_bytes
from holsum.contracts.document import Document
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.io.paths import is_file
from holsum.packs import Pack, load_pack
from holsum.spaces.stored import WordSpace
from holsum.summarizer import DEFAULT_METHOD

from .inputs import Entry, File
from .json_lines import Record

FORMAT = "1"
PATH_OPTIONS = ("packs", "space", "weights", "tokenizer", "encoder")
"""The options whose value may be a path."""


def hash_options(language: str | Pack | None, options: Mapping[str, Any]) -> str:
    """Hash the options that decide what a summary holds. Those that are not set don't count."""
    if isinstance(language, str):
        language = load_pack(language, options.get("packs"))
    settings = {**options, "language": language and language.code, "max_mb": None}
    settings["method"] = options.get("method") or DEFAULT_METHOD
    described = {
        name: _describe(value, name in PATH_OPTIONS)
        for name, value in settings.items()
        if value is not None and value is not False
    }
    return _hash(sorted(item for item in described.items() if item[1]), 4)


def fingerprint(options_hash: str, entry: Entry, limit: int) -> str:
    """Return the fingerprint of an entry's record."""
    content: Any = None
    if isinstance(entry, File):
        with suppress(HolsumError):
            data = read_bytes(entry.path, limit) if entry.data is None else entry.data
            content = blake2b(data).hexdigest()
    elif entry.error is None:
        content = [_texts(entry), entry.language, entry.query, entry.title, entry.format]
    return f"{FORMAT}-{options_hash}-{_hash(content, 8)}"


def difference(record: Record, entry: Entry | None, options_hash: str, limit: int) -> str | None:
    """Say why a stored record is not this entry's, or return None if it is."""
    if entry is None or entry.id != record["id"]:
        expected = "nothing more" if entry is None else repr(entry.id)
        return f"it has {record['id']!r} where the input has {expected}"
    changed = f"the input of {entry.id!r} has changed since it was summarized"
    if "fingerprint" not in record:
        return None if _could_be_from(record, entry) else changed
    stored = str(record["fingerprint"])
    if not stored.startswith(f"{FORMAT}-"):
        return "it was begun by a newer holsum"
    if not stored.startswith(f"{FORMAT}-{options_hash}-"):
        return "it was begun with other options"
    return None if stored == fingerprint(options_hash, entry, limit) else changed


def _could_be_from(record: Record, entry: Entry) -> bool:
    """Check a record of holsum 0.1.0, which has no fingerprint, by finding its sentences."""
    if isinstance(entry, File) or entry.format:
        return True
    texts = _texts(entry)
    try:
        return all(
            texts[s["document"]][s["start"] : s["end"]] == s["text"]
            for s in record.get("sentences", ())
        )
    except (LookupError, TypeError):
        return False


def _texts(task: Task) -> list[str]:
    return [d.text if isinstance(d, Document) else d for d in task.documents]


def _describe(value: Any, may_be_path: bool) -> str:
    """Describe an option's value the same way in every run, from Python or the command line."""
    if isinstance(value, list | tuple | set | frozenset):
        parts = [_describe(part, may_be_path) for part in value]
        return ",".join(parts if isinstance(value, list | tuple) else sorted(parts))
    if isinstance(value, WordSpace):
        value = value.path
    if may_be_path and isinstance(value, str | os.PathLike):
        if not is_file(value):
            return Path(value).name
        with Path(value).open("rb") as file:  # A space is large, but begins with its counts.
            return blake2b(file.read(CHUNK)).hexdigest()
    if isinstance(value, str | int | float):
        return str(value).removesuffix(".0")
    return str(getattr(value, "__qualname__", type(value).__qualname__))


def _hash(data: Any, size: int) -> str:
    return blake2b(json.dumps(data).encode(), digest_size=size).hexdigest()
