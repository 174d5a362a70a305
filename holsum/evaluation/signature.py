"""One line that says what was run, and runs it again."""

import json
import os
import shlex
from collections.abc import Iterable, Iterator, Mapping
from hashlib import file_digest, sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from holsum._helpers.files import file_errors
from holsum.io.paths import files_in, is_file, is_folder
from holsum.packs import Pack
from holsum.search.learned.weights import SHIPPED

from .corpus import Corpus
from .plan import Plan

_REPEATED = {"methods": "method", "metrics": "metric", "scores": "score", "packs": "pack"}
_REPEATED |= {"summaries": "summaries", "reference_column": "reference_column"}
"""The arguments whose flag is given once for each value."""
_DIGITS = 12


def signature(
    plan: Plan, corpora: Mapping[str, Corpus], arguments: Mapping[str, Any], packs: Iterable[Pack]
) -> str:
    """Return the command, with the version and digests of the input and models as a comment."""
    words = ["holsum", "evaluate", *(corpus.path for corpus in corpora.values())]
    length = plan.length if isinstance(plan.length, str) else None
    for name, value in {**arguments, "length": length}.items():
        flag = f"--{_REPEATED.get(name, name).strip('_').replace('_', '-')}"
        if value is True:
            words.append(flag)
        elif name in _REPEATED:
            words += [word for item in value for word in (flag, _word(item))]
        elif isinstance(value, list | tuple):
            words += [flag, ",".join(map(_word, value))]
        elif value is not None and value is not False:
            words += [flag, _word(value)]
    digests = f"input {_input_digest(plan, corpora)}, models {_models_digest(plan, packs)}"
    return f"{shlex.join(words)}  # holsum {version('holsum')}, {digests}"


def _input_digest(plan: Plan, corpora: Mapping[str, Corpus]) -> str:
    """Digest the tasks and the summaries that were made elsewhere."""
    digest = sha256(json.dumps(plan.request.summaries).encode())
    for task in (task for corpus in corpora.values() for task in corpus.tasks):
        texts = [d if isinstance(d, str) else d.text for d in task.documents]
        facts: list[Any] = [
            task.id,
            task.language,
            task.query,
            texts,
            task.references,
            task.sentences,
        ]
        facts += [task.extracts, *filter(None, [task.format])]
        digest.update(json.dumps(facts, default=lambda array: array.tolist()).encode())
    return digest.hexdigest()[:_DIGITS]


def _models_digest(plan: Plan, usual: Iterable[Pack]) -> str:
    """Digest the content of the packs, and of every file that an option names."""
    packs = {*usual, *(row.pack(pack) for row in plan.rows.values() if row.pack for pack in usual)}
    options = [plan.request.options, *(row.spec.options for row in plan.rows.values() if row.spec)]
    named = [_word(v) for some in options for k, v in some.items() if k not in ("query", "pack")]
    paths: set[Any] = {SHIPPED, *named, *(str(pack.weights) for pack in packs if pack.weights)}
    paths |= {ancestor.folder for pack in packs for ancestor in pack.lineage}
    digests = [" ".join(sorted(pack.stop_words)).encode(errors="replace") for pack in packs]
    for file in (file for path in paths for file in _files(Path(path))):
        with file_errors(file), file.open("rb") as stream:
            digests.append(file_digest(stream, "sha256").digest())
    return sha256(b"".join(sorted(digests))).hexdigest()[:_DIGITS]


def _files(path: Path) -> Iterator[Path]:
    for file in files_in(path) if is_folder(path) else [path]:
        if is_file(file) and file.suffix != ".pyc":
            yield file


def _word(value: Any) -> str:
    if isinstance(value, Pack):
        return value.code
    # What was opened from a file, such as a space, is named by it.
    value = getattr(value, "path", None) or value
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
