"""The documents of a task, read in the format that the task names."""

import io
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from holsum.contracts.document import Document
from holsum.contracts.task import FORMATS, Task

from .sources import read_source


def documents_of(task: Task, max_mb: float | None = None) -> list[Document | str]:
    """Return a task's documents, each marked-up string as the reader of its format sees it."""
    if task.format in (None, "text"):
        return list(task.documents)
    documents: list[Document | str] = []
    for given in task.documents:
        if isinstance(given, Document):
            documents.append(given)
            continue
        stream = io.BytesIO(given.encode(errors="replace"))
        stream.name = f"task {task.id}{FORMATS[task.format]}"
        documents += [
            replace(d, name=f"task {task.id}") for d in read_source(stream, "utf-8", max_mb)
        ]
    return documents


def document_of_sentences(sentences: Sequence[str]) -> Document:
    """Return a document that has these sentences, one a line, and is never split anew."""
    starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
    spans = tuple((start, start + len(s)) for start, s in zip(starts, sentences, strict=False))
    return Document("\n".join(sentences), sentences=spans)
