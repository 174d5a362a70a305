"""Running a method on a text, and holding what it chooses to the budget."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from holsum import registry
from holsum._helpers.arrays import Ints
from holsum._helpers.notes import note
from holsum.contracts.citation import cited
from holsum.contracts.document import Sentence
from holsum.contracts.method import Method
from holsum.contracts.summary import Step, Summary
from holsum.errors import HolsumError, PluginError
from holsum.text import Text

from .budget import Budget, Length
from .holistic import SearchResult, default_cosine
from .text_cache import cached_per_text


@dataclass(frozen=True)
class Extract:
    """Holds what a method chose from a text.

    Attributes:
        source: The text.
        method: The method's name.
        chosen: Numbers of `source.sentences`.
        sentences: Those sentences, the only one cut if it had to be.
        lines: Each of them as it is printed.
        too_short: Whether the minimum length was missed.
        search: The search's path and measure of similarity, if the method gave them.
    """

    source: Text
    method: str
    chosen: list[int]
    sentences: list[Sentence]
    lines: list[str]
    too_short: bool
    search: SearchResult | None

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def summary(self) -> Summary:
        """Build the public `Summary`."""
        source = self.source
        if self.too_short:
            note(f"{source.documents[0].name}: no summary of the minimum length was found")
        search = self.search or SearchResult([], default_cosine(source))
        return Summary(
            text=self.text,
            sentences=tuple(self.sentences),
            documents=source.documents,
            language=source.pack.code,
            method=self.method,
            similarity=search.cosine.score(self.chosen),
            truncated=self.sentences[0].end != source.sentences[self.chosen[0]].end,
            trace=tuple(
                Step(tuple(source.sentences[i] for i in step), score) for step, score in search.path
            ),
        )


def extract(
    text: Text,
    method: Method,
    length: Length,
    options: Mapping[str, Any],
    show_source: bool = False,
) -> Extract:
    """Run a method with its resolved options. If no whole sentence fits, cut the best one."""
    budget, reduction = budget_of(text, length, show_source), 0
    while budget.limit > 0:
        chosen, search = _select(text, method, budget, options)
        if not chosen:
            break
        sentences = [text.sentences[i] for i in chosen]
        lines = [_line(text, sentence, show_source) for sentence in sentences]
        # Tokens may form across a line break, so the finished text is counted too.
        excess = (
            length.token_counter("\n".join(lines)) - length.amount if length.token_counter else 0
        )
        if excess <= 0:
            too_short = bool(length.minimum) and budget.size(chosen) < budget.minimum
            return Extract(text, method.name, chosen, sentences, lines, too_short, search)
        # Doubling the reduction bounds the number of rounds.
        reduction = max(int(excess), 2 * reduction)
        budget = replace(budget, limit=budget.size(chosen) - reduction)
    return _cut_best(text, method, length, options, show_source)


def budget_of(text: Text, length: Length, show_source: bool = False) -> Budget:
    """Apply a length to a text."""
    costs = _costs(text, length.with_limit(1), _source_counts(length, show_source))
    return length.budget(text, costs.copy())


def cost_of(chosen: Extract, length: Length, show_source: bool) -> int:
    """Return how much of a budget an extract uses up."""
    text, source_counts = chosen.source, _source_counts(length, show_source)
    lines = [_line(text, sentence, source_counts) for sentence in chosen.sentences]
    return int(length.costs(lines, text.pack).sum())


def _source_counts(length: Length, show_source: bool) -> bool:
    """Tell whether a line's source counts toward the length, which it does only in tokens."""
    return show_source and length.unit == "tokens"


@cached_per_text
def _costs(text: Text, length: Length, show_source: bool) -> Ints:
    lines = [_line(text, s, True) for s in text.sentences] if show_source else text.lines
    return length.costs(lines, text.pack)


def _line(text: Text, sentence: Sentence, show_source: bool) -> str:
    line = text.line(sentence.text)
    return cited(line, sentence, text.documents[sentence.document]) if show_source else line


def _cut_best(
    text: Text, method: Method, length: Length, options: Mapping[str, Any], show_source: bool
) -> Extract:
    """Ask the method for one sentence of any length, and keep as much of it as fits."""
    chosen, search = _select(text, method, Budget(np.ones(len(text), np.intp), 1, 1), options)
    chosen = chosen or [int(text.body[0])]
    best, source_counts = text.sentences[chosen[0]], _source_counts(length, show_source)

    def counted_line(part: str) -> str:
        return _line(text, replace(best, text=part), source_counts)

    if source_counts and length.token_counter:
        needed = length.token_counter(counted_line(best.text[0]))
        if needed > length.amount:
            raise HolsumError(
                f"{length.amount} tokens leave no room beside a sentence's source;"
                f" allow more than {needed}, or give --no-show-source"
            )
    kept = length.cut(best.text, counted_line, text.pack)
    cut = replace(best, text=kept, end=best.start + len(kept))
    return Extract(text, method.name, chosen, [cut], [_line(text, cut, show_source)], False, search)


def _select(
    text: Text, method: Method, budget: Budget, options: Mapping[str, Any]
) -> tuple[list[int], SearchResult | None]:
    """Call the method, check what it returns, and keep the sentences that fit."""
    with registry.blame_plugins():
        result: object = method.select(text, budget, **options)
        wanted: list[Any] = list(result) if isinstance(result, Iterable) else [None]
    if not all(isinstance(i, int | np.integer) and 0 <= i < len(text) for i in wanted):
        raise PluginError(f"method {method.name} must give numbers of `text.sentences`")
    chosen = budget.fill(i for i in dict.fromkeys(wanted) if text.lengths[i])
    search = result if isinstance(result, SearchResult) else None
    return chosen if method.keeps_order else sorted(chosen), search
