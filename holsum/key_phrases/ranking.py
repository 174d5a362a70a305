"""Scores candidate phrases, and chooses the best that do not repeat each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from holsum.contracts.options import Option, number_range
from holsum.io.sources import Source
from holsum.packs import Folders, Pack
from holsum.summarizer import Summarizer, refuse_number
from holsum.text.text import Text

from .candidates import Candidate, Stems, find_candidates

DEFAULT_COUNT = 10
_COUNT = Option("count", type=number_range(1))

_PART = 0.5
"""What an occurrence inside a longer run counts for, where a whole run counts 1."""
_SEVERAL_WORDS, _ONE_WORD = 1.5, 0.8
"""The factor on a phrase's frequency, and the power of a single word's, which grows faster."""
_EARLY, _HALF_WAY = 2.0, 30
"""What a phrase gains by opening its document, and after how many words half of that is left."""
_NAME = 0.5
"""What it gains by always having a capital."""


@dataclass(frozen=True, slots=True)
class KeyPhrase:
    """Holds a key phrase of a text.

    Attributes:
        text: The phrase, as the source most often writes it.
        score: Its weight, where the best phrase has 1.
    """

    text: str
    score: float


def keywords(
    source: Source,
    language: str | Pack | None = None,
    count: int = DEFAULT_COUNT,
    *,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
) -> list[KeyPhrase]:
    """Find the key phrases of a text, or of several texts together.

    Args:
        source: A text, a file, a `Document`, or a list of them.
        language: A code, name or `Pack`. None has it detected.
        count: The most phrases to return.
        packs: Folders to look for packs in first.
        encoding: The encoding of text files, when it is not to be detected.
        max_mb: The most megabytes of text to take in. Default: 100.

    Returns:
        The phrases, best first and without near-duplicates. A short text may have fewer than
        `count`, and one of only stop words has none.

    Raises:
        UsageError: If `count` is not a whole number of 1 or more, or the language is unknown.
        HolsumError: If the source cannot be read or has no words.

    Example:
        >>> import holsum
        >>> text = "The tide mill is open. A tide mill needs a pond, and the pond is full."
        >>> [phrase.text for phrase in holsum.keywords(text, "en", count=2)]
        ['tide mill', 'pond']
    """
    refuse_number(language, "count")
    count = _COUNT.convert(count)
    reader = Summarizer(language, packs=packs, encoding=encoding, max_mb=max_mb)
    return rank_phrases(reader.prepare(source), count)


def rank_phrases(text: Text, count: int) -> list[KeyPhrase]:
    """Return the `count` best phrases of a prepared text."""
    candidates = find_candidates(text)
    scores = {key: _score(candidate) for key, candidate in candidates.items()}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return [
        KeyPhrase(_written(candidates[key]), scores[key] / scores[ranked[0]])
        for key in islice(_distinct(ranked, candidates), min(count, len(ranked)))
    ]


def _distinct(ranked: Iterable[Stems], candidates: Mapping[Stems, Candidate]) -> Iterator[Stems]:
    """Yield the phrases that do not repeat one yielded before."""
    by_stem: dict[int, list[frozenset[int]]] = defaultdict(list)
    for key in ranked:
        stems, recurs = frozenset(key), candidates[key].forms.total() > 1
        if not any(_repeats(stems, better, recurs) for stem in stems for better in by_stem[stem]):
            yield key
            for stem in stems:
                by_stem[stem].append(stems)


def _score(candidate: Candidate) -> float:
    """Weigh how often a phrase stands whole by its length, its first place and its capitals."""
    occurrences = candidate.forms.total()
    frequency = candidate.whole + _PART * (occurrences - candidate.whole)
    weight: float = _SEVERAL_WORDS * frequency if candidate.words > 1 else frequency**_ONE_WORD
    place = 1 + _EARLY * _HALF_WAY / (_HALF_WAY + candidate.first)
    return weight * place * (1 + _NAME * candidate.capitalised / occurrences)


def _repeats(stems: frozenset[int], better: frozenset[int], recurs: bool) -> bool:
    """Tell whether a phrase has most of its words from a better one, or adds too little to it.

    After "council", "steering council" is new only if it `recurs`.
    """
    return 2 * len(stems & better) > len(stems) or (better < stems and not recurs)


def _written(candidate: Candidate) -> str:
    """Return the commonest form, and of those that are as common one in lower case."""
    return max(candidate.forms, key=lambda form: (candidate.forms[form], form.islower()))
