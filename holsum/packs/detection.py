"""Which pack a text is written for: a vote of the stop lists of the packs whose letters fit."""

import logging
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import exp, fsum, log, sqrt
from unicodedata import normalize

from holsum._helpers.words import find_words, has_words
from holsum.contracts.document import Document

from .catalog import Catalog
from .pack import Pack
from .spec import GENERIC

_SAMPLE = 4000
"""Characters that vote."""
_PIECES = 10
_TELLING = 500
"""Characters that it takes to be sure of one document."""
_MOST_MISSPELT = 0.015
"""The share of words, names apart, that may mix the pack's letters with others."""
_LEAST_COMMON, _LEAST_COMMON_UNOPPOSED = 0.6, 0.4
"""A text must hold this share of the common words that are expected at its length."""
_SHORT_LIST = 400
"""A shorter stop list counts as this long, or it would win the words it shares with a relative."""
_LEAST_LISTED = 0.15
"""For a pack that names no common words: the share of the text that its stop list must cover."""


def detect(documents: Sequence[Document], catalog: Catalog) -> Pack:
    """Return the pack that fits the text best, or the generic one with a note."""
    pack = best_fit(documents, catalog)
    if pack.code == GENERIC and any(has_words(document.text) for document in documents):
        logging.getLogger("holsum").warning(
            "%s: no pack claims this language, so the generic one is used; name it with -l",
            documents[0].name,
        )
    elif len(documents) > 1:
        _note_other_languages(documents, pack, catalog)
    return pack


def _note_other_languages(documents: Sequence[Document], pack: Pack, catalog: Catalog) -> None:
    """Only a few of the documents are tried, since each takes as long as a summary."""
    telling = [document for document in documents if len(document.text) >= _TELLING]
    for document in telling[:: len(telling) // 4 + 1]:
        if (own := best_fit([document], catalog)).code not in (pack.code, GENERIC):
            logging.getLogger("holsum").warning(
                "%s: it seems to be in %s but is read as %s; summarize each language on its own",
                *(document.name, own.name, pack.name),
            )
            return


def best_fit(documents: Sequence[Document], catalog: Catalog) -> Pack:
    generic = catalog.find(GENERIC)
    sample = _sample(documents, _SAMPLE)
    if 20 * len(sample.split()) < len(sample):
        # Without spaces a character says more, and words are slower to find.
        sample = _sample(documents, _SAMPLE // 4)
    words = Counter(word for word in find_words(sample) if not word[0].isdigit())
    scores = sorted(_scores(words, catalog.packs, generic), key=_LanguageScore.rank, reverse=True)
    # Spelling costs more than the vote, so it is checked only until a winner and a rival pass.
    fitting = filter(_LanguageScore.is_spelt_right, scores)
    best = next(fitting, None)
    if words and best and best.is_convincing(opposed=any(fitting)):
        return best.pack
    return generic


def _sample(documents: Sequence[Document], length: int) -> str:
    """Pieces from all over the text, since a preface or an abstract may be in another language."""
    texts = [document.text for document in documents[:: len(documents) // _PIECES + 1]]
    if sum(map(len, texts)) <= length:
        return " ".join(texts)
    each = _PIECES // len(texts)
    size = length // (each * len(texts))
    starts = ((text, range(0, len(text), max(size, len(text) // each + 1))) for text in texts)
    return " ".join(text[start : start + size] for text, some in starts for start in some)


class _FoldedSample:
    """The sample's distinct words in one folded form, which many packs share."""

    def __init__(self, words: Counter[str], forms: list[str]) -> None:
        self.words = words
        self.forms = forms
        self.counts: dict[str, int] = {}
        for form, count in zip(forms, words.values(), strict=True):
            self.counts[form] = self.counts.get(form, 0) + count
        self.vocabulary = frozenset(self.counts)

    @cached_property
    def letters(self) -> str:
        return "".join(sorted(filter(str.isalpha, set("".join(self.counts)))))

    def letters_in(self, alphabet: str) -> Iterator[str]:
        for first, last in _ranges(alphabet):
            at, end = bisect_left(self.letters, first), bisect_right(self.letters, last)
            yield from self.letters[at:end]


@dataclass(frozen=True)
class _LanguageScore:
    pack: Pack
    reading: _FoldedSample

    def rank(self) -> tuple[float, int]:
        """The evidence for the pack. In a tie, a pack goes before those that extend it."""
        listed, common, counts = self.pack.stop_words, _common(self.pack), self.reading.counts
        # log P(word | language) - log P(word | chance). A long list says less for each of its
        # words, and a short word is on many lists by chance.
        if_common, if_listed = log(0.015) + 6, log(0.2 / max(len(listed), _SHORT_LIST)) + 6
        evidence = fsum(
            sqrt(counts[word])
            * max(1, (if_common if word in common else if_listed) + min(len(word), 5))
            for word in listed & self.reading.vocabulary
        )
        return evidence, -len(self.pack._lineage)

    def is_spelt_right(self) -> bool:
        """Words in another script may be quoted, but a stray letter betrays a neighbour."""
        if not (alphabet := self.pack.spec.words.letters):
            return True
        words, letters = self.reading.words, self.reading.letters
        own = set(self.reading.letters_in(alphabet))
        if not own or not (foreign := set(letters) - own):
            return bool(own)
        native = misspelt = 0
        for (word, count), form in zip(words.items(), self.reading.forms, strict=True):
            if not own.isdisjoint(form):
                native += count
                misspelt += not (foreign.isdisjoint(form) or word[0].isupper())
                if misspelt > 1 + _MOST_MISSPELT * len(words):
                    return False
        return 2 * native >= words.total()

    def is_convincing(self, opposed: bool) -> bool:
        """Whether the text is in this language, not merely nearest to it."""
        counts, common = self.reading.counts, _common(self.pack)
        total = sum(counts.values())
        listed = sum(counts[word] for word in self.pack.stop_words & self.reading.vocabulary)
        if not common:
            return listed >= _LEAST_LISTED * total
        # A common word is taken to come once in 250 words, if the text is in its script.
        in_script = sum(word[:1] in self.reading.letters for word in common)
        # A log or a form repeats itself, and its repeats bring no new words.
        expected = in_script * (1 - exp(-min(total, 4 * len(counts)) / 250))
        seen = len(common & self.reading.vocabulary)
        if not opposed:
            return seen >= int(_LEAST_COMMON_UNOPPOSED * expected)
        return listed > 1 and seen >= int(_LEAST_COMMON * expected)


def _scores(words: Counter[str], packs: list[Pack], generic: Pack) -> Iterator[_LanguageScore]:
    """One for each pack that has a stop list and a letter in common with the text."""
    plain = _FoldedSample(words, generic.fold_all(words))
    readings: dict[object, _FoldedSample] = {}
    for pack in packs:
        rules = pack.spec.words
        if rules.letters and not any(plain.letters_in(rules.letters)):
            continue
        folding = rules.ignore, rules.elisions, *rules.replace.items()
        if folding not in readings:
            forms = pack.fold_all(words)
            readings[folding] = plain if forms == plain.forms else _FoldedSample(words, forms)
        if pack.stop_words:
            yield _LanguageScore(pack, readings[folding])


@cache
def _common(pack: Pack) -> frozenset[str]:
    return frozenset(pack.fold_all(pack.spec.stop_words.common))


@cache
def _ranges(alphabet: str) -> list[tuple[str, str]]:
    """An alphabet such as a-zé as the first and last letter of each range."""
    found = re.findall("(.)(?:-(.))?", normalize("NFC", alphabet))
    return [(first, last or first) for first, last in found]
