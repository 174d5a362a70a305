"""Summaries that were made elsewhere: JSON Lines with an `id` and a `text`."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from holsum._helpers.decoding import read_text
from holsum.errors import HolsumError, UsageError

from .corpus import Corpus, File, normal_id, stem_of
from .notes import Notes


def read_summaries(
    files: Sequence[File], encoding: str | None, max_mb: float | None
) -> dict[str, dict[str, str]]:
    """Return each file's texts by id, under the file's name."""
    if len(set(map(stem_of, files))) < len(files):
        raise UsageError("two summaries files have the same name; rename one")
    return {
        stem_of(file): _parse(file, read_text(file, encoding, max_mb, charset="utf-8"))
        for file in files
    }


def by_task(
    row: str, texts: Mapping[str, str], corpora: Mapping[str, Corpus], notes: Notes
) -> dict[str, str]:
    """Key summaries by their tasks' ids, with a note on those that are left over."""
    ids = Counter(task.id for corpus in corpora.values() for task in corpus.tasks)
    if shared := [name for name, count in ids.items() if count > 1]:
        raise UsageError(
            f"two corpora have a task {shared[0]!r}, so the summaries of {row} cannot be matched;"
            " give the tasks distinct ids, or evaluate one corpus at a time"
        )
    exact = {normal_id(name): text for name, text in texts.items()}
    free = ids.keys() - exact.keys()

    def task_of(name: str) -> str:
        # A batch names a summary by its file, and a corpus names the task without the extension.
        return bare if name not in ids and (bare := name.rpartition(".")[0]) in free else name

    matched = {task_of(name): text for name, text in exact.items()}
    if unused := sorted(matched.keys() - ids):
        notes.add("unused", f"{row}: {len(unused)} ids are no task's, such as {unused[0]!r}")
    return matched


def _parse(path: File, content: str) -> dict[str, str]:
    """Return the texts of JSON Lines by id. A text may be a list of sentences."""
    summaries: dict[str, str] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", content), 1):
        if not line.strip():
            continue
        origin = f"{path}, line {number}"
        try:
            record = json.loads(line.lstrip("\ufeff"), strict=False)
        except (ValueError, RecursionError):
            raise HolsumError(f"{origin}: not one JSON object; correct the line") from None
        match record:
            case {"id": str() | int() as name} if str(name) in summaries:
                raise HolsumError(f"{origin}: the id {name!r} is used twice; keep one summary")
            case {"id": str() | int() as name, "text": str(text)}:
                summaries[str(name)] = text
            case {"id": str() | int() as name, "text": [*lines]} if set(map(type, lines)) <= {str}:
                summaries[str(name)] = "\n".join(lines)
            case {"id": name, "error": error}:
                raise HolsumError(
                    f"{origin}: the batch made no summary of {name!r} ({error});"
                    " mend that task, or take it out of this file and the corpus"
                )
            case _:
                raise HolsumError(f"{origin}: a summary needs an `id` and a `text`; add them")
    return summaries
