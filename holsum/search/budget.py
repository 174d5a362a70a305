"""How long a summary may be."""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral, Real

import numpy as np

from holsum._helpers.arrays import Ints
from holsum._helpers.words import count_words, word_spans
from holsum.errors import HolsumError, UsageError
from holsum.text import Text

_DEFAULT_RATIO, _DEFAULT_MOST_WORDS = 0.2, 250


def _words(line: str) -> int:
    """A line has single spaces, and counting those is several times as fast as splitting."""
    return line.count(" ") + 1 if line.isascii() else count_words(line)


_MEASURES: dict[str, Callable[[str], int]] = {
    "words": _words,
    "sentences": lambda _: 1,
    "chars": lambda line: len(unicodedata.normalize("NFC", line)),
    "bytes": lambda line: len(unicodedata.normalize("NFC", line).encode(errors="surrogatepass")),
}


@dataclass(frozen=True)
class Budget:
    """A length as it applies to one text: a summary's `costs` add up to at most `limit`.

    `minimum` is the sum that it should reach.
    """

    costs: Ints
    limit: int
    minimum: int = 0

    def size(self, sentences: Iterable[int]) -> int:
        return int(sum(map(self.costs.item, sentences)))

    def prefix(self, sentences: Iterable[int]) -> list[int]:
        """The sentences up to the first that does not fit."""
        chosen, room = [], self.limit
        for sentence in sentences:
            room -= self.costs.item(sentence)
            if room < 0:
                break
            chosen.append(int(sentence))
        return chosen

    def fill(self, sentences: Iterable[int]) -> list[int]:
        """The sentences that fit when taken in turn, passing over those that do not."""
        chosen, room = [], self.limit
        for sentence in sentences:
            if (cost := self.costs.item(sentence)) <= room:
                chosen.append(int(sentence))
                room -= cost
        return chosen


@dataclass(frozen=True)
class Length:
    """A length as the user asks for it. No `unit` is the default: a fifth, at most 250 words."""

    unit: str | None
    amount: float
    minimum: float | None = None

    @classmethod
    def of(cls, minimum: float | None = None, **amounts: float | None) -> "Length":
        """From `words=`, `sentences=`, `ratio=`, `chars=` and `bytes=`, at most one of them set."""
        given = {unit: amount for unit, amount in amounts.items() if amount is not None}
        if len(given) > 1:
            raise UsageError(f"{' and '.join(given)} each set a budget; give only one")
        unit, amount = next(iter(given.items()), (None, _DEFAULT_MOST_WORDS))
        if unit == "ratio":
            if not (isinstance(amount, Real) and 0 < amount <= 1):
                raise UsageError(f"ratio is {amount!r}; give a share above 0 and at most 1")
        elif isinstance(amount, bool) or not (isinstance(amount, Integral) and amount > 0):
            raise UsageError(f"{unit} is {amount!r}; give a whole number of 1 or more")
        if minimum is not None and not (isinstance(minimum, Real) and 0 <= minimum <= amount):
            raise UsageError(f"the minimum length is {minimum!r}; give one from 0 to {amount}")
        return cls(unit, amount, minimum)

    def budget(self, text: Text) -> Budget:
        # Every line is charged for a line break, and the limit allows for the last one's.
        line_break = int(self.unit in ("chars", "bytes"))
        costs = np.fromiter(map(self._measure, text.lines), np.intp, len(text)) + line_break
        whole = int(costs.sum())
        limit, minimum = self.amount, self.minimum or 0
        if self.unit == "ratio":
            limit, minimum = round(limit * whole, 6), round(minimum * whole, 6)
        elif self.unit is None:
            limit = min(limit, max(round(_DEFAULT_RATIO * whole, 6), minimum))
        elif self.unit == "sentences" and self.minimum is None:
            minimum = limit  # Whoever asks for three sentences does not want two.
        least = math.ceil(minimum) + line_break if minimum else 0
        return Budget(costs, min(int(limit) + line_break, 2**62), min(least, whole))

    def cut(self, sentence: str, line: Callable[[str], str]) -> str:
        """As much of a lone sentence as may stay. `line` gives its form in the summary."""

        def size(end: int) -> int:
            return self._measure(line(sentence[:end]))

        if self.unit == "ratio" or size(len(sentence)) <= self.amount:
            return sentence
        word_ends = [end for _, end in word_spans(sentence)]
        letter_ends = (
            end
            for end in range(1, word_ends[0])
            if not unicodedata.category(sentence[end]).startswith("M")
        )
        ends = word_ends if size(word_ends[0]) <= self.amount else list(letter_ends)
        fitting = bisect_right(ends, self.amount, key=size)
        if not fitting:
            raise HolsumError(f"not one letter fits in {self.amount} {self.unit}; allow more")
        return sentence[: ends[fitting - 1]]

    @property
    def _measure(self) -> Callable[[str], int]:
        return _MEASURES.get(self.unit or "", _words)
