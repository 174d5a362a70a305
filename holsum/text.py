"""A source after its language pack: sentences, and their terms as numbers."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from .document import Document
from .packs import Pack
from .segmenting import segment
from .vectors import Bools, Ints, SparseRows
from .words import has_words, unwrap

_PARENTHESIS = re.compile(r" ?[(（][^()（）]*[)）]")


class Text:
    """What a method chooses from. Sentences are numbered through all the documents.

    Attributes:
        sentences: every sentence and heading.
        lines: each as it would stand in a summary.
        words: each one's words as written.
        vocabulary: the distinct stems, stop words' too. With `raw`, the folded words.
    """

    def __init__(
        self,
        documents: Sequence[Document],
        pack: Pack,
        *,
        raw: bool = False,
        drop_parentheses: bool = False,
        join_connectives: bool = False,
    ) -> None:
        self.documents = tuple(documents)
        self.pack = pack
        self.raw = raw
        self.sentences = [
            sentence
            for number, document in enumerate(documents)
            for sentence in segment(document, number, pack, join_connectives)
        ]
        self._drop_parentheses = drop_parentheses
        self.lines = [self.line(sentence.text) for sentence in self.sentences]
        self.words = [pack.tokenize(sentence.text) for sentence in self.sentences]

        running = list(chain.from_iterable(self.words))
        distinct = {word: number for number, word in enumerate(dict.fromkeys(running))}
        analysed = self.analyse(list(distinct))
        stems: dict[str, int] = {}
        stem_of = np.array([stems.setdefault(stem, len(stems)) for stem, _ in analysed], np.intp)
        written = np.fromiter(map(distinct.__getitem__, running), np.intp, len(running))
        self.vocabulary = list(stems)

        # For each running word: its stem's number, its sentence, and whether it is a term.
        self.word_stem: Ints = stem_of[written]
        self.word_sentence: Ints = np.arange(len(self)).repeat([len(w) for w in self.words])
        self.word_is_term: Bools = ~np.array([stop for _, stop in analysed], bool)[written]

    def __len__(self) -> int:
        return len(self.sentences)

    def line(self, sentence: str) -> str:
        """A sentence as it would stand in a summary."""
        line = unwrap(sentence)
        if self._drop_parentheses:
            # Twice, for one level of nesting.
            shorter = _PARENTHESIS.sub("", _PARENTHESIS.sub("", line)).strip()
            return shorter if has_words(shorter) else line
        return line

    def analyse(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """`Pack.analyse`, unless the text is raw."""
        if self.raw:
            return [(self.pack.fold(word), False) for word in words]
        return self.pack.analyse(words)

    def terms(self, other: str) -> list[str]:
        """The terms of another string, such as a query, found as this text's were."""
        return [stem for stem, stop in self.analyse(self.pack.tokenize(other)) if not stop]

    @cached_property
    def counts(self) -> SparseRows:
        """(sentences, vocabulary): how often each term occurs in each sentence."""
        terms = self.word_is_term
        shape = len(self), len(self.vocabulary)
        return SparseRows.count(self.word_sentence[terms], self.word_stem[terms], shape)

    @cached_property
    def sentence_document(self) -> Ints:
        return np.array([sentence.document for sentence in self.sentences], np.intp)

    @cached_property
    def is_heading(self) -> Bools:
        return np.array([sentence.heading for sentence in self.sentences], bool)

    @cached_property
    def body(self) -> Ints:
        """The sentences with words, less the headings unless there is nothing else."""
        worded = np.array([bool(words) for words in self.words], bool)
        body = np.flatnonzero(worded & ~self.is_heading)
        return body if len(body) else np.flatnonzero(worded)

    @cached_property
    def position(self) -> Ints:
        """How many sentences of its document come before each. Headings are not counted."""
        before: Ints = np.cumsum(~self.is_heading) - ~self.is_heading
        first = self.sentence_document.searchsorted(self.sentence_document)
        position: Ints = before - before[first]
        return position
