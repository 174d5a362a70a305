"""Overlap between a summary and references, counted as ROUGE-1.5.5 counts it.

References are pooled: hits and sizes are summed over all of them before dividing.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from holsum import HolsumError

from .passages import Passage, Words
from .subsequences import common_length, common_places

_W_POWER = 1.2
_SKIP = 4
_MOST_WORDS = {"L": 10_000, "W": 10_000, "Lplain": 100_000}
"""Their time grows with the product of two lengths, which may be at most this squared."""


def scores(
    summary: Passage, references: Sequence[Passage], variants: Sequence[str], decimals: int | None
) -> dict[str, float]:
    """Return each variant's recall, precision and F1, in percent.

    The script rounds recall and precision to five `decimals` before it takes F.
    """
    _check_size(variants, len(summary.words), max(len(r.words) for r in references))

    def share(part: float, whole: float, power: float = 1) -> float:
        value: float = (part / whole) ** (1 / power) if whole else 0.0
        return round(value, decimals) if decimals else value

    result = {}
    for variant in variants:
        overlaps = [_overlap(variant, summary, reference) for reference in references]
        hits, wanted, given = (sum(overlap[i] for overlap in overlaps) for i in range(3))
        power = _W_POWER if variant == "W" else 1
        recall, precision = share(hits, wanted, power), share(hits, given, power)
        result[f"rouge{variant}_recall"] = 100 * recall
        result[f"rouge{variant}_precision"] = 100 * precision
        result[f"rouge{variant}_f"] = 100 * share(2 * recall * precision, recall + precision)
    return result


def _check_size(variants: Sequence[str], summary: int, reference: int) -> None:
    too_slow = [
        v for v in variants if v in _MOST_WORDS and summary * reference > _MOST_WORDS[v] ** 2
    ]
    if too_slow:
        most, others = _MOST_WORDS[too_slow[0]], [v for v in variants if v not in too_slow]
        raise HolsumError(
            f"ROUGE-{too_slow[0]} compares at most {most:,} words with {most:,}, not {summary:,}"
            f" with {reference:,}; give --variants {','.join(others) or '1,2'}, or a smaller budget"
        )


def _overlap(variant: str, summary: Passage, reference: Passage) -> tuple[float, float, float]:
    """Return the hits, and the sizes of the reference and the summary."""
    size = len(summary.words)
    if variant == "Lplain":
        return common_length(reference.words, summary.words), len(reference.words), size
    if variant == "L":
        return _union_hits(summary, reference, 1), sum(map(len, reference.sentences)), size
    if variant == "W":
        # The script weighs the reference's length twice, and published figures follow it.
        wanted = sum(len(sentence) ** _W_POWER for sentence in reference.sentences) ** _W_POWER
        return _union_hits(summary, reference, _W_POWER), wanted, size**_W_POWER
    ours, theirs = _ngrams(summary.words, variant), _ngrams(reference.words, variant)
    shared = ours.keys() & theirs.keys()
    hits = sum(map(min, map(ours.__getitem__, shared), map(theirs.__getitem__, shared)))
    return hits, theirs.total(), ours.total()


@lru_cache(maxsize=256)
def _ngrams(words: Words, variant: str) -> Counter[Words]:
    if variant != "SU4":
        return Counter(zip(*(words[i:] for i in range(int(variant))), strict=False))
    # The script leaves out the last unigram.
    grams: Counter[Words] = Counter(zip(words[:-1], strict=True))
    for distance in range(1, _SKIP + 2):
        grams.update(zip(words, words[distance:], strict=False))
    return grams


def _union_hits(summary: Passage, reference: Passage, power: float) -> float:
    """Count the reference's words in a longest common subsequence with any summary sentence.

    A word is a hit only as often as both texts have it, and a run of k hits counts k ** power.
    """
    ours, theirs = Counter(summary.words), Counter(reference.words)
    hits = 0.0
    for sentence in reference.sentences:
        places = set[int]().union(*(common_places(sentence, s, power) for s in summary.sentences))
        run = 0
        for place in sorted(places):
            word = sentence[place]
            if ours[word] and theirs[word]:
                ours[word] -= 1
                theirs[word] -= 1
                run += 1
                # The script's W loses a run that ends on a word that is used up; its L does not.
                if power == 1 or place + 1 not in places:
                    hits, run = hits + run**power, 0
    return hits
