"""One item of a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from holsum.errors import HolsumError

from .document import Document


@dataclass(frozen=True)
class Task:
    """Documents to summarize together, and what people made of them.

    Attributes:
        references: human summaries. Sentences that are known stand one a line.
        sentences: the corpus's own split of the documents, if it has one.
        extracts: for each person, the 0-based numbers of the `sentences` chosen, or their text.
        origin: where the task stands, such as a file and a line, for messages.
        error: why the task could not be read. A reader that yields such a task in place of raising
            lets a batch go on to the next; `read_corpus` raises it.
    """

    id: str
    documents: Sequence[Document | str]
    references: Sequence[str] = ()
    language: str | None = None
    query: str | None = None
    title: str | None = None
    sentences: Sequence[str] = ()
    extracts: Sequence[Sequence[int] | str] = ()
    origin: str = field(default="", compare=False)
    error: str | None = None

    def __post_init__(self) -> None:
        count = len(self.sentences)
        numbers = (n for extract in self.extracts if not isinstance(extract, str) for n in extract)
        for number in numbers:
            if not 0 <= number < count:
                have = f"they are numbered 0 to {count - 1}" if count else "it has no `sentences`"
                raise HolsumError(
                    f"{self.origin or self.id}: an extract names sentence {number}, but {have};"
                    " correct the task"
                )
