"""Running a method on a text, and holding what it chooses to the budget."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from holsum import registry
from holsum.contracts.document import Sentence
from holsum.contracts.method import Method
from holsum.contracts.summary import Step, Summary
from holsum.errors import PluginError
from holsum.text import Text

from .budget import Budget, Length
from .holistic import SearchResult, default_cosine


@dataclass(frozen=True)
class Extract:
    """Holds what a method chose from a text.

    Attributes:
        source: The text.
        method: The method's name.
        chosen: Numbers of `source.sentences`.
        sentences: Those sentences, the only one cut if it had to be.
        too_short: Whether the minimum length was missed.
        search: The search's path and measure of similarity, if the method gave them.
    """

    source: Text
    method: str
    chosen: list[int]
    sentences: list[Sentence]
    too_short: bool
    search: SearchResult | None

    @property
    def text(self) -> str:
        return "\n".join(self.source.line(sentence.text) for sentence in self.sentences)

    def summary(self) -> Summary:
        """Build the public `Summary`."""
        source = self.source
        if self.too_short:
            logging.getLogger("holsum").warning(
                "%s: no summary of the minimum length was found", source.documents[0].name
            )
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


def extract(text: Text, method: Method, length: Length, options: Mapping[str, Any]) -> Extract:
    """Run a method with its resolved options. If no whole sentence fits, cut the best one."""
    budget = length.budget(text)
    chosen, search = _select(text, method, budget, options)
    if chosen:
        too_short = bool(length.minimum) and budget.size(chosen) < budget.minimum
        sentences = [text.sentences[i] for i in chosen]
        return Extract(text, method.name, chosen, sentences, too_short, search)
    chosen, search = _select(text, method, Budget(np.ones(len(text), np.intp), 1, 1), options)
    chosen = chosen or [int(text.body[0])]
    best = text.sentences[chosen[0]]
    kept = length.cut(best.text, text.line)
    cut = replace(best, text=kept, end=best.start + len(kept))
    return Extract(text, method.name, chosen, [cut], False, search)


def _select(
    text: Text, method: Method, budget: Budget, options: Mapping[str, Any]
) -> tuple[list[int], SearchResult | None]:
    """Call the method, check what it returns, and keep the sentences that fit."""
    with registry.blame_plugins():
        result: Iterable[int] = method.select(text, budget, **options)
        wanted = list(dict.fromkeys(result))
    if not all(isinstance(i, int | np.integer) and 0 <= i < len(text) for i in wanted):
        raise PluginError(f"method {method.name} must give numbers of `text.sentences`")
    chosen = budget.fill(i for i in wanted if text.lengths[i])
    search = result if isinstance(result, SearchResult) else None
    return chosen if method.keeps_order else sorted(chosen), search
