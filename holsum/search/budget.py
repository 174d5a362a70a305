"""How long a summary may be: as the user asks for it, and as it applies to one text."""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from holsum._helpers.arrays import Ints
from holsum._helpers.words import count_words, word_spans
from holsum.errors import HolsumError, UsageError
from holsum.packs import Pack
from holsum.text import Text

from .tokens import TokenCounter

_DEFAULT_RATIO, _DEFAULT_MOST_WORDS = 0.2, 250


def _words(line: str) -> int:
    """Count the words of a line, which has single spaces. Counting those is faster than a split."""
    return line.count(" ") + 1 if line.isascii() else count_words(line)


_MEASURES: dict[str, Callable[[str], int]] = {
    "words": _words,
    "sentences": lambda _: 1,
    "chars": lambda line: len(unicodedata.normalize("NFC", line)),
    "bytes": lambda line: len(unicodedata.normalize("NFC", line).encode(errors="surrogatepass")),
}


@dataclass(frozen=True)
class Budget:
    """Says which sets of a text's sentences are short enough, whatever unit the user chose.

    Attributes:
        costs: An array with each sentence's length in that unit. In characters, bytes and tokens
            it includes a line break.
        limit: The most that the costs of a summary's sentences may add up to.
        minimum: The sum that they should reach.

    Example:
        >>> import numpy as np
        >>> budget = holsum.Budget(np.array([5, 9, 3]), limit=10)
        >>> budget.prefix([0, 1, 2]), budget.fill([0, 1, 2]), budget.size([0, 2])
        ([0], [0, 2], 8)
    """

    costs: Ints
    limit: int
    minimum: int = 0

    def size(self, sentences: Iterable[int]) -> int:
        """Return the sum of the costs of some sentences, given by number."""
        return int(sum(map(self.costs.item, sentences)))

    def prefix(self, sentences: Iterable[int]) -> list[int]:
        """Return the sentences up to the first that does not fit."""
        chosen, room = [], self.limit
        for sentence in sentences:
            room -= self.costs.item(sentence)
            if room < 0:
                break
            chosen.append(int(sentence))
        return chosen

    def fill(self, sentences: Iterable[int]) -> list[int]:
        """Return the sentences that fit when taken in turn, passing over those that do not."""
        chosen, room = [], self.limit
        for sentence in sentences:
            if (cost := self.costs.item(sentence)) <= room:
                chosen.append(int(sentence))
                room -= cost
        return chosen


@dataclass(frozen=True)
class Length:
    """Holds a length as the user asks for it. With no `unit` it is a fifth, at most 250 words."""

    unit: str | None
    amount: float
    minimum: float | None = None
    token_counter: TokenCounter | None = None

    @classmethod
    def of(
        cls, minimum: float | None = None, tokenizer: Any = None, **amounts: float | None
    ) -> "Length":
        """Check the budgets that the user gave, such as `words=100`. At most one may be set."""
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
        if unit == "tokens" and tokenizer is None:
            raise UsageError("tokens differ from model to model; name one with --tokenizer")
        if unit != "tokens" and tokenizer is not None:
            raise UsageError("a tokenizer only counts for a budget of tokens; add --tokens N")
        return cls(unit, amount, minimum, None if tokenizer is None else TokenCounter.of(tokenizer))

    def budget(self, text: Text, costs: Ints | None = None) -> Budget:
        """Apply the length to a text, whose lines' `costs` may be known already."""
        costs = self.costs(text.lines, text.pack) if costs is None else costs
        whole = int(costs[~text.is_set_aside].sum())
        limit, minimum = self.amount, self.minimum or 0
        if self.unit == "ratio":
            limit, minimum = round(limit * whole, 6), round(minimum * whole, 6)
        elif self.unit is None:
            limit = min(limit, max(round(_DEFAULT_RATIO * whole, 6), minimum))
        elif self.unit == "sentences" and self.minimum is None:
            minimum = limit  # Whoever asks for three sentences does not want two.
        least = math.ceil(minimum) + self._surcharge if minimum else 0
        return Budget(costs, min(int(limit) + self._surcharge, 2**62), min(least, whole))

    def costs(self, lines: Sequence[str], pack: Pack) -> Ints:
        """Return what each line adds to a summary's length, with its line break."""
        sizes = np.fromiter(map(self._measure(pack), lines), np.intp, len(lines))
        return np.maximum(sizes + self._surcharge, 1)

    def with_limit(self, limit: int) -> "Length":
        """Return the length, counted as this one is, whose `Budget.limit` is `limit`."""
        unit = "words" if self.unit in (None, "ratio") else self.unit
        return Length(unit, max(limit - self._surcharge, 1), None, self.token_counter)

    def cut(self, sentence: str, line: Callable[[str], str], pack: Pack | None = None) -> str:
        """Return as much of a lone sentence as may stay. `line` gives its form in the summary."""

        def size(end: int) -> int:
            return self._measure(pack)(line(sentence[:end]))

        if self.unit == "ratio" or size(len(sentence)) <= self.amount:
            return sentence
        word_ends = [end for _, end in word_spans(pack.with_spaces(sentence) if pack else sentence)]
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

    def _measure(self, pack: Pack | None) -> Callable[[str], int]:
        """Return the function that gives a line's length in this unit."""
        measure = self.token_counter or _MEASURES.get(self.unit or "", _words)
        if measure is _words and pack and pack.spec.words.separators:
            return lambda line: count_words(pack.with_spaces(line))
        return measure

    @property
    def _surcharge(self) -> int:
        """Gives a line's cost beyond its own length: a line break, less a tokenizer's overhead.

        A summary has one line break fewer than lines, and the overhead once, so the limit is
        moved by the same amount.
        """
        if self.token_counter:
            return self.token_counter.line_break - self.token_counter.overhead
        return int(self.unit in ("chars", "bytes"))
