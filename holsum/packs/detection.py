"""Which pack a text is written for: a vote of the stop lists of the packs whose letters fit."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt

from ..document import Document
from ..words import find_words, has_words
from .catalog import Catalog
from .pack import Pack
from .spec import GENERIC

_SAMPLE = 4000
"""Characters that vote."""
_PIECES = 10
_MOST_MISSPELT = 0.015
"""The share of words, names apart, that may mix the pack's letters with others."""
_LEAST_COMMON, _LEAST_COMMON_UNOPPOSED = 0.6, 0.4
"""A text must hold this share of the common words that are expected at its length."""
_LEAST_LISTED = 0.15
"""For a pack that names no common words: the share of the text that its stop list must cover."""


def detect(documents: Sequence[Document], catalog: Catalog) -> Pack:
    """The pack that fits the text best, or the generic one with a note."""
    pack = best_fit(documents, catalog)
    if pack.code == GENERIC and any(has_words(document.text) for document in documents):
        logging.getLogger("holsum").warning(
            "%s: no pack claims this language, so the generic one is used; name it with -l",
            documents[0].name,
        )
    return pack


def best_fit(documents: Sequence[Document], catalog: Catalog) -> Pack:
    words = Counter(word for word in find_words(_sample(documents)) if not word[0].isdigit())
    ballots = [ballot for pack in catalog.packs if (ballot := _ballot(pack, words))]
    best = max(ballots, key=_Ballot.rank, default=None)
    if words and best and best.is_convincing(opposed=len(ballots) > 1):
        return best.pack
    return catalog.find(GENERIC)


def _sample(documents: Sequence[Document]) -> str:
    """Pieces from all over the text, since a preface or an abstract may be in another language."""
    texts = [document.text for document in documents[:: len(documents) // _PIECES + 1]]
    if sum(map(len, texts)) <= _SAMPLE:
        return " ".join(texts)
    each = _PIECES // len(texts)
    size = _SAMPLE // (each * len(texts))
    starts = ((text, range(0, len(text), max(size, len(text) // each + 1))) for text in texts)
    return " ".join(text[start : start + size] for text, some in starts for start in some)


@dataclass(frozen=True)
class _Ballot:
    """The text's words as one pack folds them."""

    pack: Pack
    counts: dict[str, int]
    common: frozenset[str]

    def rank(self) -> tuple[float, int]:
        """The evidence for the pack. In a tie, a pack goes before those that extend it."""
        listed = self.pack.stop_words
        evidence = 0.0
        for word in listed.intersection(self.counts):
            # log P(word | language) - log P(word | chance). A long list says less for each of its
            # words, and a short word is on many lists by chance.
            likelihood = 0.015 if word in self.common else 0.2 / len(listed)
            evidence += sqrt(self.counts[word]) * max(1, log(likelihood) + 6 + min(len(word), 5))
        return evidence, -len(self.pack._lineage)

    def is_convincing(self, opposed: bool) -> bool:
        """Whether the text is in this language, not merely nearest to it."""
        total = sum(self.counts.values())
        listed = sum(self.counts[word] for word in self.pack.stop_words.intersection(self.counts))
        if not self.common:
            return listed >= _LEAST_LISTED * total
        # A common word is taken to come once in 250 words, if the text is in its script.
        letters = set("".join(self.counts))
        expected = sum(word[:1] in letters for word in self.common) * (1 - exp(-total / 250))
        seen = len(self.common.intersection(self.counts))
        if not opposed:
            return seen >= int(_LEAST_COMMON_UNOPPOSED * expected)
        return listed > 1 and seen >= int(_LEAST_COMMON * expected)


def _ballot(pack: Pack, words: Counter[str]) -> _Ballot | None:
    """None if the text is not written in the pack's letters."""
    folded = pack.fold_all(words)
    if pack.spec.words.letters and not _is_spelt_in(pack.spec.words.letters, words, folded):
        return None
    if not pack.stop_words:
        return None
    counts: dict[str, int] = {}
    for form, count in zip(folded, words.values(), strict=True):
        counts[form] = counts.get(form, 0) + count
    return _Ballot(pack, counts, frozenset(pack.fold_all(pack.spec.stop_words.common)))


def _is_spelt_in(alphabet: str, words: Counter[str], folded: list[str]) -> bool:
    """Words in another script may be quoted, but a stray letter betrays a neighbouring language."""
    used = set(filter(str.isalpha, set("".join(folded))))
    own = used.intersection(alphabet)
    for first, last in re.findall("(.)-(.)", alphabet):
        own.update(letter for letter in used if first <= letter <= last)
    if not own or not (foreign := used - own):
        return bool(own)
    native = misspelt = 0
    for (word, count), form in zip(words.items(), folded, strict=True):
        if not own.isdisjoint(form):
            native += count
            misspelt += not (foreign.isdisjoint(form) or word[0].isupper())
    return 2 * native >= words.total() and misspelt <= 1 + _MOST_MISSPELT * len(words)
