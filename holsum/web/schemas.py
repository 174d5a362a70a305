"""What the JSON interface takes and gives. The OpenAPI description is made from these.

A request has only the fields listed here, so it can name no path, pack folder or model.
"""

from itertools import chain, pairwise
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from holsum.contracts.document import ROLES, Block, Document, Sentence, Span

Name = Annotated[str, Field(max_length=60)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


class _Result(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    notes: list[str] = []
    """Warnings that did not stop the work."""


class DocumentData(_Request):
    """Holds a text, with its structure if `/api/read` has found one. Spans count code points."""

    text: str
    name: str = ""
    title: str | None = None
    headings: tuple[Span, ...] | None = None
    sentences: tuple[Span, ...] | None = None
    blocks: tuple[Block, ...] | None = None

    @model_validator(mode="after")
    def _check_structure(self) -> Self:
        blocks = [(block.start, block.end) for block in self.blocks or ()]
        for spans in (self.headings or (), self.sentences or (), blocks):
            if any(a > b for a, b in pairwise([0, *chain.from_iterable(spans), len(self.text)])):
                raise ValueError("spans must be in order, apart and inside the text")
        if not {block.role for block in self.blocks or ()} <= {None, *ROLES}:
            raise ValueError(f"a block's role must be one of {', '.join(ROLES)}")
        return self


class Source(_Request):
    """Either one `text` or several `documents`."""

    text: str | None = None
    """Plain text."""
    documents: list[DocumentData] | None = None
    language: Name | None = None
    """Holds a code or name. Default: detected."""

    @model_validator(mode="after")
    def _check_source(self) -> Self:
        if (self.text is None) == (self.documents is None):
            raise ValueError("give either `text` or `documents`")
        return self

    def to_documents(self) -> list[Document]:
        """Return the source as the library takes it."""
        if self.text is not None:
            return [Document(self.text)]
        return [Document(**dict(document)) for document in self.documents or ()]


class SummaryOptions(_Request):
    """At most one length. With none, a summary has a fifth of the words, at most 250."""

    language: Name | None = None
    """Holds a code or name. Default: detected."""
    words: int | None = None
    sentences: int | None = None
    ratio: float | None = None
    chars: int | None = None
    bytes: int | None = None
    method: Name | None = None
    """Default: `holsum`. `answer` takes the sentences that answer the `query`."""
    query: Annotated[str, Field(max_length=2000)] | None = None
    roles: list[Name] | None = None
    """Holds the roles of the sentences that may be chosen. Default: the method's own."""


class FileOptions(SummaryOptions):
    """Holds the options for a summary of files."""

    column: str | None = None
    """Holds the column of a table that holds the texts."""


class SummaryRequest(Source, SummaryOptions):
    """Holds a source, and at most one length."""


class KeywordsRequest(Source):
    """Holds a source, and how many key phrases to find in it."""

    count: Annotated[int, Field(ge=1, le=100)] = 10


class SummaryResult(_Result):
    """Holds a summary, as `holsum summarize --format json` gives it but for the trace."""

    text: str
    """One sentence a line."""
    language: str
    method: str
    similarity: float
    truncated: bool
    """Whether the best sentence was cut to fit."""
    documents: list[str]
    """Holds the documents' names."""
    sentences: list[Sentence]


class ReadResult(_Result):
    """Holds the documents in some files."""

    documents: list[DocumentData]


class ShownSentence(BaseModel):
    """Holds a sentence on one line, with what a page needs to lay it out."""

    text: str
    document: int
    index: int
    role: str
    page: int | None
    speaker: str | None
    place: str
    words: int
    opens_paragraph: bool


class SplitResult(_Result):
    """Every sentence and heading of a source."""

    language: str
    directions: list[str]
    """For each document, `ltr` or `rtl`."""
    sentences: list[ShownSentence]


class Keyword(BaseModel):
    """Holds a key phrase."""

    text: str
    score: float


class KeywordsResult(_Result):
    """Key phrases, the best first."""

    keywords: list[Keyword]


class Refusal(BaseModel):
    """Why a request was refused, in one line."""

    error: str
