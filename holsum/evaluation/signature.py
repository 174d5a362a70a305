"""One line that says what was run, and runs it again."""

import json
import os
import shlex
from collections.abc import Iterable, Mapping
from hashlib import sha256
from importlib.metadata import version
from typing import Any

from holsum.contracts.task import Task
from holsum.packs import Pack

_FLAGS = {"methods": "method", "metrics": "metric", "packs": "pack"}


def signature(
    corpus: str, settings: Mapping[str, Any], tasks: Iterable[Task], summaries: object
) -> str:
    """A command, with the version and a digest of the tasks and outside summaries as a comment."""
    words = ["holsum", "evaluate", corpus]
    for name, value in settings.items():
        flag = f"--{_FLAGS.get(name, name).strip('_').replace('_', '-')}"
        several = isinstance(value, list | tuple)
        if value is True:
            words.append(flag)
        elif several and name in (*_FLAGS, "summaries"):
            words += [word for item in value for word in (flag, _word(item))]
        elif value is not None and value is not False:
            words += [flag, ",".join(map(_word, value)) if several else _word(value)]

    digest = sha256(json.dumps(summaries).encode())
    for task in tasks:
        texts = [d if isinstance(d, str) else d.text for d in task.documents]
        human = task.references, task.sentences, task.extracts
        digest.update(json.dumps([task.id, task.language, task.query, texts, *human]).encode())
    return f"{shlex.join(words)}  # holsum {version('holsum')}, input {digest.hexdigest()[:12]}"


def _word(value: Any) -> str:
    if isinstance(value, Pack):
        return value.code
    # What was opened from a file, such as a space, is named by it.
    value = getattr(value, "path", None) or value
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
