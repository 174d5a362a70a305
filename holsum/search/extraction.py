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
from .holistic import Found, default_cosine


@dataclass(frozen=True)
class Extract:
    """The numbers `chosen` of `source.sentences`, and those `sentences`, cut if they had to be."""

    source: Text
    method: str
    chosen: list[int]
    sentences: list[Sentence]
    too_short: bool
    found: Found | None

    @property
    def text(self) -> str:
        return "\n".join(self.source.line(sentence.text) for sentence in self.sentences)

    def summary(self) -> Summary:
        source = self.source
        if self.too_short:
            logging.getLogger("holsum").warning(
                "%s: no summary of the minimum length was found", source.documents[0].name
            )
        found = self.found or Found([], default_cosine(source))
        return Summary(
            text=self.text,
            sentences=tuple(self.sentences),
            documents=source.documents,
            language=source.pack.code,
            method=self.method,
            similarity=found.cosine.score(self.chosen),
            truncated=self.sentences[0].end != source.sentences[self.chosen[0]].end,
            trace=tuple(
                Step(tuple(source.sentences[i] for i in step), score) for step, score in found.path
            ),
        )


def extract(text: Text, method: Method, length: Length, options: Mapping[str, Any]) -> Extract:
    """`options` are settled. If no whole sentence fits, the best one is cut."""
    budget = length.budget(text)
    chosen, found = _select(text, method, budget, options)
    if chosen:
        too_short = bool(length.minimum) and budget.size(chosen) < budget.minimum
        sentences = [text.sentences[i] for i in chosen]
        return Extract(text, method.name, chosen, sentences, too_short, found)
    chosen, found = _select(text, method, Budget(np.ones(len(text), np.intp), 1, 1), options)
    chosen = chosen or [int(text.body[0])]
    best = text.sentences[chosen[0]]
    kept = length.cut(best.text, text.line)
    cut = replace(best, text=kept, end=best.start + len(kept))
    return Extract(text, method.name, chosen, [cut], False, found)


def _select(
    text: Text, method: Method, budget: Budget, options: Mapping[str, Any]
) -> tuple[list[int], Found | None]:
    with registry.blame_plugins():
        result: Iterable[int] = method.select(text, budget, **options)
        wanted = list(dict.fromkeys(result))
    if not all(isinstance(i, int | np.integer) and 0 <= i < len(text) for i in wanted):
        raise PluginError(f"method {method.name} must give numbers of `text.sentences`")
    chosen = budget.fill(i for i in wanted if text.lengths[i])
    found = result if isinstance(result, Found) else None
    return chosen if method.keeps_order else sorted(chosen), found
