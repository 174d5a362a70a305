"""The result of summarizing."""

from dataclasses import dataclass, field
from typing import Any

from .document import Document, Sentence


@dataclass(frozen=True)
class Step:
    """A summary that the search stood on, and its score by the method's objective."""

    sentences: tuple[Sentence, ...]
    score: float


@dataclass(frozen=True)
class Summary:
    """Sentences chosen from `documents`.

    Attributes:
        text: one sentence a line, with hard wraps undone.
        similarity: the cosine between the summary and the whole text.
        truncated: no whole sentence fitted, so the best one was cut.
        trace: the search's path from its start to this result; empty if the method does not search.
    """

    text: str
    sentences: tuple[Sentence, ...] = field(repr=False)
    documents: tuple[Document, ...] = field(repr=False)
    language: str
    method: str
    similarity: float
    truncated: bool
    trace: tuple[Step, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON: documents by name, the trace's sentences as (document, index)."""
        return {
            "text": self.text,
            "language": self.language,
            "method": self.method,
            "similarity": self.similarity,
            "truncated": self.truncated,
            "documents": [document.name for document in self.documents],
            "sentences": [sentence.to_dict() for sentence in self.sentences],
            "trace": [
                {"sentences": [[s.document, s.index] for s in step.sentences], "score": step.score}
                for step in self.trace
            ],
        }
