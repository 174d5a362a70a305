"""What is counted in raw text before a pack is induced from it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from holsum.packs import Pack

ENOUGH = 1_500_000
"""Words. The rest of a larger corpus is not read."""
PASSAGE = 250
"""Words. Spread is measured over passages, since a raw corpus may not mark its documents."""

_POINTED = re.compile(r"(?<![^\s(\"“„«])([^\s(\"“„«]{1,30})\.(?= ([^\W_]+))")


@dataclass
class Counts:
    """Words are folded, except in `written` and the followers in `after_point`."""

    words: Counter[str] = field(default_factory=Counter)
    written: Counter[str] = field(default_factory=Counter)
    characters: set[str] = field(default_factory=set)
    passages: int = 0
    spread: Counter[str] = field(default_factory=Counter)
    """In how many passages each word is."""
    after_point: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each word that a full stop follows, the words that came next."""


def count(texts: Iterable[str], generic: Pack) -> Counts:
    counts, pending, total = Counts(), [], 0
    for text in texts:
        written = generic.tokenize(text)
        counts.written.update(written)
        counts.characters.update(text)
        for word, following in _POINTED.findall(" ".join(text.split())):
            counts.after_point[generic.fold(word)].append(following)
        folded = generic.fold_all(written)
        counts.words.update(folded)
        pending += folded
        whole = len(pending) - len(pending) % PASSAGE
        for start in range(0, whole, PASSAGE):
            counts.spread.update(set(pending[start : start + PASSAGE]))
            counts.passages += 1
        del pending[:whole]
        if (total := total + len(written)) >= ENOUGH:
            break
    if not counts.passages:
        counts.spread.update(set(pending))
        counts.passages = 1
    return counts
