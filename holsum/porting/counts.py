"""Counting raw text, for a pack to be induced from or checked against."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from holsum._helpers.words import INVISIBLE
from holsum.packs import Pack
from holsum.packs.marks import CLOSERS

ENOUGH = 1_500_000
"""Words. The rest of a larger corpus is not read."""
PASSAGE = 250
"""Words. Spread is measured over passages, since a raw corpus may not mark its documents."""

_POINTED = re.compile(r"(?<![^\s(\"“„«])([^\s(\"“„«]{1,30})\.(?= ([^\W_]+))")
_PUNCTUATION = re.compile(r"([^\w\s])\1?")
_BETWEEN_LETTERS = re.compile(r"(?<=[^\W\d])[^\w\s](?=[^\W\d])")
_WIDEST_WRAP = 160


@dataclass
class Counts:
    """Holds the counts of a corpus. Words are folded, except in `written` and after a full stop."""

    words: Counter[str] = field(default_factory=Counter)
    written: Counter[str] = field(default_factory=Counter)
    runs: Counter[str] = field(default_factory=Counter)
    """What stands between spaces, as written."""
    passages: int = 0
    spread: Counter[str] = field(default_factory=Counter)
    """In how many passages each word is."""
    after_point: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each word that a full stop follows, the words that came next."""
    punctuation: Counter[str] = field(default_factory=Counter)
    """Characters that are no letter or digit. One that is doubled counts as a mark of its own."""
    between_letters: Counter[str] = field(default_factory=Counter)
    spaces: int = 0
    paragraph_starts: Counter[str] = field(default_factory=Counter)
    paragraph_ends: Counter[str] = field(default_factory=Counter)

    def is_name(self, word: str) -> bool:
        """Tell whether a folded word is nearly always written with a capital."""
        return self.written[word.capitalize()] > 5 * self.written[word]


def count(texts: Iterable[str], pack: Pack) -> Counts:
    """Count the words and punctuation of some texts, as `pack` tokenizes and folds them."""
    counts, pending, total = Counts(), [], 0
    for text in texts:
        text = INVISIBLE.sub("", text)
        _count_punctuation(text, counts)
        counts.runs.update(text.split())
        written = pack.tokenize(text)
        counts.written.update(written)
        for word, following in _POINTED.findall(" ".join(text.split())):
            counts.after_point[pack.fold(word)].append(following)
        folded = pack.fold_all(written)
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


def _count_punctuation(text: str, counts: Counts) -> None:
    counts.punctuation.update(mark[0] for mark in _PUNCTUATION.finditer(text))
    counts.between_letters.update(_BETWEEN_LETTERS.findall(text))
    counts.spaces += len(text.split())
    lines = [line.strip() for line in text.splitlines()]
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        # A hard-wrapped line may begin and end anywhere in a sentence.
        is_long = len(line) > _WIDEST_WRAP
        if line and (is_long or not before):
            counts.paragraph_starts[line[0]] += 1
        if (is_long or not after) and (end := line.rstrip(f"{CLOSERS} ")[-2:]):
            counts.paragraph_ends[end if end[0] == end[-1] else end[-1]] += 1
