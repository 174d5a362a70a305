"""The result of summarizing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .document import Document, Sentence


@dataclass(frozen=True)
class Step:
    """Holds a summary that the search passed through, and its score by the method's objective."""

    sentences: tuple[Sentence, ...]
    score: float


@dataclass(frozen=True)
class Summary:
    """Holds the sentences that were chosen, and how they were found.

    `str(summary)` is its text, and iterating over it gives its sentences.

    Attributes:
        text: One sentence a line, with hard wraps undone.
        sentences: The chosen sentences, each with its place in its document.
        documents: The texts that were summarized, as they were read.
        language: The code of the pack that was used.
        method: The name of the method that was used.
        similarity: The cosine between the summary and the whole text.
        truncated: Whether the best sentence was cut to fit the budget.
        trace: The search's path from its start to this result, as steps with `sentences` and
            `score`. It is empty if the method does not search.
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

    def __iter__(self) -> Iterator[Sentence]:
        return iter(self.sentences)

    def __len__(self) -> int:
        return len(self.sentences)

    def to_dict(self) -> dict[str, Any]:
        """Return plain data for JSON.

        Documents are given by name, and the sentences of the trace as (document, index).
        """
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
