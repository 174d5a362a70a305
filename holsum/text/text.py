"""A source after its language pack: sentences, and their terms as numbers."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from holsum._helpers.arrays import Bools, Ints, SparseRows, factorize
from holsum._helpers.words import has_words, unwrap
from holsum.contracts.document import Document
from holsum.packs import Pack

from .lexicon import decode, lexicon
from .segmenting import segment

_PARENTHESIS = re.compile(r" ?[(（][^()（）]*[)）]")


class Text:
    """What a method chooses from. Sentences are numbered through all the documents.

    Attributes:
        sentences: every sentence and heading.
        lines: each as it would stand in a summary.
        lengths: each one's number of words.
        word_stem, word_sentence, word_is_term: for each running word, its stem's number in the
            vocabulary, its sentence, and whether it is not a stop word.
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
        self._unwrapped = [unwrap(sentence.text) for sentence in self.sentences]
        self.lines = list(map(self.line, self._unwrapped)) if drop_parentheses else self._unwrapped

        self._lexicon = lexicon(pack, raw)
        self._encoded = self._lexicon.encode(self._unwrapped)
        codes, self.lengths = decode(self._encoded)
        self.word_stem, self._first_uses = factorize(codes | 1)
        self.word_sentence: Ints = np.arange(len(self)).repeat(self.lengths)
        self.word_is_term: Bools = (codes & 1).astype(bool)
        self.vocabulary_size = len(self._first_uses)
        self._stem_codes = codes[self._first_uses] | 1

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
        return self._lexicon.analyse(words)

    def terms(self, other: str) -> list[str]:
        """The terms of another string, such as a query, found as this text's were."""
        return [stem for stem, stop in self.analyse(self.pack.tokenize(other)) if not stop]

    def shared_with(self, other: str) -> Bools:
        """(vocabulary,): which stems are terms of another string."""
        return np.isin(self._stem_codes, decode(self._lexicon.encode([other]))[0])

    def opening_with(self, name: str) -> list[int]:
        """The sentences that begin with an entry of the pack's list `name`."""
        # Codes rule out most sentences at little cost, but can't tell "still" from "stills".
        alike, pack = self._lexicon.opening_like(name, self._encoded), self.pack
        return [i for i in alike if pack.opens_with(name, pack.tokenize(self.lines[i][:32]))]

    @cached_property
    def words(self) -> list[list[str]]:
        """Each sentence's words as written."""
        return list(map(self.pack.tokenize, self._unwrapped))

    @cached_property
    def vocabulary(self) -> list[str]:
        """The distinct stems, stop words' too, by first use. With `raw`, the folded words."""
        running = list(chain.from_iterable(self.words))
        return [stem for stem, _ in self.analyse([running[i] for i in self._first_uses.tolist()])]

    @cached_property
    def counts(self) -> SparseRows:
        """(sentences, vocabulary): how often each term occurs in each sentence."""
        terms = self.word_is_term
        shape = len(self), self.vocabulary_size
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
        body = (self.lengths * ~self.is_heading).nonzero()[0]
        return body if len(body) else self.lengths.nonzero()[0]

    @cached_property
    def distinct(self) -> Ints:
        """The body, less each sentence whose stems are those of an earlier one."""
        first = {self._encoded[i]: i for i in self.body[::-1].tolist()}
        return self.body if len(first) == len(self.body) else np.sort(list(first.values()))

    @cached_property
    def position(self) -> Ints:
        """How many sentences of its document come before each. Headings are not counted."""
        return self.offsets(~self.is_heading)

    def offsets(self, sizes: Ints | Bools) -> Ints:
        """For each sentence, the sum of `sizes` over those before it in its document."""
        before: Ints = sizes.cumsum() - sizes
        if len(self.documents) > 1:
            before -= before[self.sentence_document.searchsorted(self.sentence_document)]
        return before
