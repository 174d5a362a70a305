"""A source after its language pack has read it: sentences, and their terms as numbers."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, islice

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Ints, SparseRows
from holsum._helpers.words import has_words, unwrap
from holsum.contracts.document import Document, Sentence
from holsum.packs import Pack

from .eligibility import checked_roles, eligible
from .lexicon import decode, lexicon, number_words
from .segmenting import segment

_PARENTHESIS = re.compile(r" ?[(（][^()（）]*[)）]")


class Text:
    """Holds what a method chooses from: sentences, and their words and terms as arrays.

    Sentences are numbered from 0 through all the documents, and `len(text)` counts them all. A
    *stem* is a word after folding and stemming, and a *term* is the stem of a word that is not a
    stop word. In shapes, `words` is the number of running words and `vocabulary` of stems.

    Choose from `body`. A sentence that may not be chosen, such as a caption or a reference, is
    *set aside*: it keeps its number and its line, but counts as having no words, so it weighs
    nothing and takes no position. Headings are not in the body either, but their words count.

    Args:
        documents: The documents to summarize together.
        pack: Their language.
        roles: The roles of the sentences that may be chosen. The default is prose, abstracts and
            the list items that are sentences. If no sentence has one of them, others are let in.
        raw: Whether to do without stemming and the stop list.
        drop_parentheses: Whether `lines` leave out what is in round brackets.
        join_connectives: Whether a sentence that opens on a word such as "But" is made one with
            the sentence before it.

    Attributes:
        documents: The documents, as a tuple.
        pack: Their language.
        raw: Whether words are only folded.
        sentences: Every `Sentence`, headings and those set aside included.
        lines: Each sentence as it would stand in a summary.
        is_set_aside: (sentences,) Whether each is set aside.
        lengths: (sentences,) Each one's number of words; 0 if it is set aside.
        vocabulary_size: The number of distinct stems, those of stop words included.
        word_stem: (words,) Each running word's stem, as its number in `vocabulary`.
        word_sentence: (words,) The sentence that each running word is in.
        word_is_term: (words,) Whether each running word is not a stop word.

    Raises:
        UsageError: If one of `roles` is not a role.

    Example:
        >>> from holsum import Document, Text, load_pack
        >>> text = Text([Document("Tides turn the mill. The mill grinds corn.")], load_pack("en"))
        >>> text.body.tolist(), text.lengths.tolist()
        ([0, 1], [4, 4])
        >>> [text.vocabulary[stem] for stem in text.counts.row(1)]
        ['mill', 'grind', 'corn']
    """

    def __init__(
        self,
        documents: Sequence[Document],
        pack: Pack,
        *,
        roles: Iterable[str] | None = None,
        raw: bool = False,
        drop_parentheses: bool = False,
        join_connectives: bool = False,
    ) -> None:
        self.documents = tuple(documents)
        self.pack = pack
        self.raw = raw
        self._roles = checked_roles(roles)
        self._drop_parentheses = drop_parentheses
        found = (segment(d, n, pack, join_connectives) for n, d in enumerate(self.documents))
        self._index(list(chain.from_iterable(found)))

    def _index(self, sentences: list[Sentence]) -> None:
        """Set every attribute that depends on the sentences."""
        self.sentences = sentences
        lines = [unwrap(sentence.text) for sentence in sentences]
        self.lines = list(map(self.line, lines)) if self._drop_parentheses else lines

        self._eligible = eligible(sentences, self._roles, self.pack)
        self.is_set_aside: Bools = ~(self._eligible | self.is_heading)
        self._counted_lines = lines.copy()
        for i in self.is_set_aside.nonzero()[0].tolist():
            self._counted_lines[i] = ""

        self._lexicon = lexicon(self.pack, self.raw)
        self._encoded = self._lexicon.encode(self._counted_lines)
        words = number_words(self._encoded)
        self.lengths, self.word_stem, self.word_is_term, self._first_uses, self._stem_hashes = words
        self.word_sentence: Ints = np.arange(len(self)).repeat(self.lengths)
        self.vocabulary_size = len(self._first_uses)

    def __len__(self) -> int:
        """Return the number of sentences, headings and those set aside included."""
        return len(self.sentences)

    def take(self, numbers: Iterable[int]) -> "Text":
        """Return a text of just some sentences, such as a section, without splitting again.

        Args:
            numbers: Numbers of `sentences`, in any order.

        Returns:
            A text with the same documents, options and `Sentence` objects, in the source's order.
            Its numbers, positions and vocabulary are its own.
        """
        part = object.__new__(Text)
        part.documents, part.pack, part.raw = self.documents, self.pack, self.raw
        part._roles, part._drop_parentheses = self._roles, self._drop_parentheses
        part._index([self.sentences[i] for i in sorted(set(numbers))])
        return part

    def line(self, sentence: str) -> str:
        """Return a sentence as it would stand in a summary.

        Args:
            sentence: Any text, such as a sentence that was cut short.

        Returns:
            It on one line with single spaces, and without parentheses if those are dropped.
        """
        line = unwrap(sentence)
        if self._drop_parentheses:
            # Twice, for one level of nesting.
            shorter = _PARENTHESIS.sub("", _PARENTHESIS.sub("", line)).strip()
            return shorter if has_words(shorter) else line
        return line

    def analyse(self, words: Sequence[str]) -> list[tuple[str, bool]]:
        """Stem words as this text's were stemmed.

        Args:
            words: Words as written.

        Returns:
            For each word, its stem and whether it is a stop word. If the text is `raw`, the stem
            is the folded word and none is a stop word.
        """
        return self._lexicon.analyse(words)

    def terms(self, other: str) -> list[str]:
        """Find the terms of another string as this text's were found.

        Args:
            other: Any text, such as a query.

        Returns:
            Its terms in order, with repeats, whether or not they are in `vocabulary`.
        """
        return [stem for stem, stop in self.analyse(self.pack.tokenize(other)) if not stop]

    def shared_with(self, other: str) -> Bools:
        """Mark the stems of this text that are terms of another string.

        Args:
            other: Any text, such as a query or a title.

        Returns:
            A mask of shape (vocabulary,).
        """
        # Unlike np.isin, this does not import numpy.ma, which would slow a cold start.
        hashes = np.sort(np.append(decode(self._lexicon.encode([other]))[0], 0))
        found = hashes.take(hashes.searchsorted(self._stem_hashes), mode="clip")
        shared: Bools = found == self._stem_hashes
        return shared

    def opening_with(self, name: str, among: Sequence[int] | None = None) -> list[int]:
        """Find the sentences that begin with an entry of one of the pack's word lists.

        Args:
            name: The list's key under `lists:` in the pack, such as "dangling".
            among: The numbers of the sentences to look at. Default: all.

        Returns:
            Their numbers, in order. None of them is set aside.
        """
        # Hashes rule out most sentences at little cost, but can't tell "still" from "stills".
        numbers, pack = range(len(self)) if among is None else among, self.pack
        found = []
        for at, size in self._lexicon.opening_like(name, map(self._encoded.__getitem__, numbers)):
            chunks = filter(has_words, self.lines[numbers[at]][:32].split(" "))
            if pack.opens_with(name, pack.tokenize(" ".join(islice(chunks, size)))):
                found.append(numbers[at])
        return found

    def offsets(self, sizes: Ints | Bools) -> Ints:
        """Sum a size over the sentences before each one in its document.

        Args:
            sizes: (sentences,) Such as `lengths`. Those of sentences set aside count as 0.

        Returns:
            The sums, of shape (sentences,). A document's first sentence has 0.
        """
        sizes = sizes * ~self.is_set_aside
        before: Ints = sizes.cumsum() - sizes
        if len(self.documents) > 1:
            before -= before[self.sentence_document.searchsorted(self.sentence_document)]
        return before

    @cached_property
    def body(self) -> Ints:
        """Holds the numbers of the sentences that may be chosen, ascending. Each has a word."""
        return (self.lengths * self._eligible).nonzero()[0]

    @cached_property
    def words(self) -> list[list[str]]:
        """Lists each sentence's words as written; none for a sentence that is set aside."""
        return list(map(self.pack.tokenize, self._counted_lines))

    @cached_property
    def vocabulary(self) -> list[str]:
        """Lists the distinct stems, stop words' too, by first use. If `raw`, the folded words."""
        running = list(chain.from_iterable(self.words))
        return [stem for stem, _ in self.analyse([running[i] for i in self._first_uses.tolist()])]

    @cached_property
    def counts(self) -> SparseRows:
        """Holds the term matrix: how often each term occurs in each sentence.

        It is sparse, of shape (sentences, vocabulary). The columns of stop words and the rows of
        sentences set aside are empty. Its members are these, where `entries` is the number of
        cells that are not zero:

        - `shape`: the pair (sentences, vocabulary).
        - `rows`, `columns`, `values`: (entries,) each such cell, sorted by row and then column.
        - `row_sizes`: (sentences,) how many distinct terms each sentence has.
        - `column_sizes`: (vocabulary,) how many sentences hold each term.
        - `row(i)`: the columns of sentence i's terms.
        - `dot(vector)`: the matrix times a vector, from (vocabulary,) to (sentences,).
        - `total(numbers)`: (vocabulary,) the sum of some sentences' rows.
        - `squares()`: (sentences,) each row's squared length.
        - `scaled(weights)`: the matrix with each column times its weight, such as `idf`.
        - `take(numbers)`: the matrix of just some rows, given as an array.

        For SciPy, write `csr_array((counts.values, (counts.rows, counts.columns)), counts.shape)`.
        """
        terms = self.word_is_term
        shape = len(self), self.vocabulary_size
        return SparseRows.count(self.word_sentence[terms], self.word_stem[terms], shape)

    @cached_property
    def inverse_sentence_frequency(self) -> Floats:
        """Gives each stem, (vocabulary,), the number of sentences over the number that hold it.

        Sentences set aside are not counted, and a stop word is taken to be in one sentence.
        """
        counted = len(self) - np.count_nonzero(self.is_set_aside)
        return counted / np.maximum(self.counts.column_sizes, 1)

    @cached_property
    def idf(self) -> Floats:
        """Gives each stem, (vocabulary,), log(1 + `inverse_sentence_frequency`).

        The sentences' tf-idf vectors are `counts.scaled(idf)`.
        """
        idf: Floats = np.log1p(self.inverse_sentence_frequency)
        return idf

    @cached_property
    def sentence_document(self) -> Ints:
        """Gives each sentence, (sentences,), the number of its document."""
        return np.array([sentence.document for sentence in self.sentences], np.intp)

    @cached_property
    def is_heading(self) -> Bools:
        """Tells of each sentence, (sentences,), whether it is a title or a heading."""
        return np.array([sentence.heading for sentence in self.sentences], bool)

    @cached_property
    def distinct(self) -> Ints:
        """Holds the `body`, less each sentence whose stems are those of an earlier one."""
        first = {self._encoded[i]: i for i in self.body[::-1].tolist()}
        return self.body if len(first) == len(self.body) else np.sort(list(first.values()))

    @cached_property
    def position(self) -> Ints:
        """Gives each sentence, (sentences,), the number of those before it in its document.

        Headings and sentences set aside are not counted, so the opening is the sentence of the
        `body` whose position is 0.
        """
        return self.offsets(~self.is_heading)
