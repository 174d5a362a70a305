"""Telling function words from nouns and other topic words, by their counts alone."""

from collections import Counter
from math import exp

from holsum.packs import Pack
from holsum.packs.spec import Stemming
from holsum.packs.stemming import make_stemmer

from .counts import Counts

_MOST_STOP_WORDS = 150
_MOST_COMMON_WORDS = 20
_TOP = 12
"""So many of the commonest words are function words in any language, unless they are names."""


def evenness(word: str, counts: Counts) -> float:
    """Return the passages that hold a word, as a share of those that would by chance.

    A word that carries a topic comes in bursts, so it is in fewer passages than a Poisson
    distribution predicts. This is Church and Gale's residual IDF.
    """
    return counts.spread[word] / (
        counts.passages * (1 - exp(-counts.words[word] / counts.passages))
    )


def induce_stop_words(counts: Counts, stemming: Stemming) -> list[str]:
    """Choose frequent words that are evenly spread, and neither long nor inflected as nouns are."""
    total = counts.words.total()
    mean_length = sum(len(word) * n for word, n in counts.words.items()) / total
    inflected = _inflected(counts, stemming)
    # The spread of a word that is seen only a few times tells nothing.
    least = max(total / 3000, min(8, total / 60), 2)
    chosen, covered = [], 0
    for rank, (word, n) in enumerate(counts.words.most_common(3 * _MOST_STOP_WORDS)):
        if n < least or covered > 0.55 * total:
            break
        if not word[:1].isalpha() or counts.is_name(word):
            continue
        is_short = len(word) <= max(1, 0.6 * mean_length)
        if rank < _TOP and word not in inflected:
            least_even = 0.6
        elif is_short:
            least_even = 0.7 if rank < 50 else 0.8
        elif word in inflected or len(word) > mean_length + 0.5:
            continue
        else:
            least_even = 0.8 if rank < 50 else 0.9
        if evenness(word, counts) >= least_even:
            chosen.append(word)
            covered += n
    return chosen[:_MOST_STOP_WORDS]


def commonest(stop_words: list[str], counts: Counts) -> tuple[str, ...]:
    """Return the stop words that nearly every page holds."""
    by_spread = sorted(stop_words, key=lambda word: -counts.spread[word])[:_MOST_COMMON_WORDS]
    return tuple(word for word in by_spread if counts.spread[word] >= 0.45 * counts.passages)


def _inflected(counts: Counts, rules: Stemming) -> set[str]:
    """Return the words whose stem is often seen with other affixes."""
    words = [word for word, _ in counts.words.most_common(10_000)]
    affixes = Stemming(prefixes=rules.prefixes, suffixes=rules.suffixes, repeat=True, shortest=4)
    stems = dict(zip(words, make_stemmer(affixes, str)(words), strict=True))
    uses: Counter[str] = Counter()
    for word, stem in stems.items():
        uses[stem] += counts.words[word]
    return {w for w, stem in stems.items() if len(stem) > 3 and counts.words[w] < 0.8 * uses[stem]}


def topic_words(counts: Counts, pack: Pack) -> list[str]:
    """Return the stop words that a text uses as it uses names or topic words, commonest first."""
    total = counts.words.total()
    mean_length = sum(len(word) * n for word, n in counts.words.items()) / total
    # These are function words, however they are spread.
    exempt = {*pack.fold_all(pack.spec.stop_words.common), *pack.word_list("dangling")}

    def is_topical(word: str, n: int) -> bool:
        if counts.is_name(word):
            return len(word) > 3 and n >= max(5, total / 2000)
        if len(word) <= max(4, mean_length):
            return False
        # A long word is seldom this frequent, or this bursty, unless the text is about it.
        return n >= max(5, total / 100) or (
            n >= max(8, total / 2000) and evenness(word, counts) < 0.5
        )

    listed = pack.stop_words - exempt
    return [
        word for word, n in counts.words.most_common() if word in listed and is_topical(word, n)
    ]
