"""One item of a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import cast

from holsum.errors import HolsumError, suggestion

from .document import Document

Extract = Sequence[int] | str
FORMATS = {"text": ".txt", "markdown": ".md", "html": ".html"}
"""The formats that a task's documents can have, each with its file name extension."""


@dataclass(frozen=True)
class Task:
    """Holds documents to summarize together, and the summaries that people made of them.

    Attributes:
        id: Its name, which no other task of the corpus has.
        documents: The texts.
        references: Human summaries. Sentences that are known stand one a line. A mapping from
            names is turned into a list and `people`.
        language: A code or name. Default: detected.
        query: What the summary is to answer.
        title: What reports call the task, beside its id.
        sentences: The corpus's own split of the documents, if it has one.
        extracts: For each person, the 0-based numbers of the `sentences` chosen, or their text.
            A 0/1 label for each sentence is turned into numbers, and a mapping from names into
            a list and `people`.
        origin: Where the task stands, such as a file and a line, for messages.
        error: Why the task could not be read. A reader that yields such a task in place of raising
            lets a batch go on to the next; `read_corpus` raises it.
        people: Who made each of the `extracts` or, if there are none, each of the `references`.
            The names are dropped unless there is one for each.
        format: "markdown" or "html", if the documents that are strings are not plain "text".
        columns: The columns of the table that the task was read from, for messages.

    Raises:
        HolsumError: An extract does not fit the `sentences`, or the format is unknown.

    Example:
        >>> votes = {"Ann": [0], "Bo": [1, 0, 1]}
        >>> task = holsum.Task("a", [], sentences=["One.", "Two.", "Three."], extracts=votes)
        >>> task.people, task.extracts
        (['Ann', 'Bo'], [[0], [0, 2]])
    """

    id: str
    documents: Sequence[Document | str]
    references: Sequence[str] = ()
    language: str | None = None
    query: str | None = None
    title: str | None = None
    sentences: Sequence[str] = ()
    extracts: Sequence[Extract] | Mapping[str, Extract] = ()
    origin: str = field(default="", compare=False)
    error: str | None = None
    people: Sequence[str] = ()
    format: str | None = None
    columns: Sequence[str] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.format is not None and self.format not in FORMATS:
            remedy = suggestion(self.format, FORMATS)
            raise HolsumError(f"{self.origin or self.id}: unknown format {self.format!r}; {remedy}")
        if isinstance(named := cast(object, self.references), Mapping):
            object.__setattr__(self, "references", list(named.values()))
            object.__setattr__(self, "people", () if self.extracts else list(map(str, named)))
        extracts = self.extracts
        if isinstance(extracts, Mapping):
            object.__setattr__(self, "people", list(map(str, extracts)))
            extracts = list(extracts.values())
        if extracts:
            extracts = [e if isinstance(e, str) else self._numbers(e) for e in extracts]
        object.__setattr__(self, "extracts", extracts)
        if len(self.people) != len(extracts or self.references):
            object.__setattr__(self, "people", ())

    def _numbers(self, extract: Sequence[int]) -> Sequence[int]:
        """Return an extract as the numbers of its sentences, checked."""
        count, where, values = len(self.sentences), self.origin or self.id, set(extract)
        # No one chooses a sentence twice, so zeros and ones that repeat can only be labels.
        repeats = values <= {0, 1} and len(values) < len(extract)
        if repeats or (count == 1 and values == {1}) or any(isinstance(v, bool) for v in values):
            if len(extract) != count:
                raise HolsumError(
                    f"{where}: an extract has {len(extract)} labels of 0 or 1, but the task has"
                    f" {count} `sentences`; give a label for each, or the numbers of those chosen"
                )
            return [number for number, label in enumerate(extract) if label]
        for number in extract:
            if not 0 <= number < count:
                have = f"they are numbered 0 to {count - 1}" if count else "it has no `sentences`"
                raise HolsumError(
                    f"{where}: an extract names sentence {number}, but {have}; correct the task"
                )
        return extract
