"""Dividing a text into its sections or chapters, and sharing one budget among them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

import numpy as np

from holsum._helpers.notes import note
from holsum._helpers.words import unwrap
from holsum.contracts.method import Method
from holsum.contracts.summary import Summary
from holsum.text import Text

from .budget import Length
from .extraction import budget_of, extract

Headings = tuple[str, ...]

_LONGEST_SECTION = 10_000
"""In words. A longer section is divided by its own headings, as a book's part is into chapters."""
_DEFAULT_WORDS = 60
"""With no budget, the usual ceiling on words rises to this many for each section."""
_EXACT_UNITS = ("chars", "bytes", "tokens")
"""A limit in these units holds for all that is printed, so the headings are charged too."""


@dataclass(frozen=True)
class Section:
    """Holds a section's headings, outermost first, and the numbers of its body's sentences."""

    headings: Headings
    body: list[int]


def find_sections(text: Text) -> list[Section]:
    """Divide the body by document, and then by the outermost headings that divide it well."""
    longest = min(_LONGEST_SECTION, int(text.lengths[text.body].sum()) / 2)

    def divide(body: list[int], depth: int) -> Iterator[Section]:
        for headings, group in groupby(body, lambda i: text.sentences[i].section[:depth]):
            part = list(group)
            deeper = any(len(text.sentences[i].section) > depth for i in part)
            if deeper and text.lengths[part].sum() > longest:
                yield from divide(part, depth + 1)
            else:
                yield Section(headings, part)

    sections = []
    for number, body in groupby(text.body.tolist(), text.sentence_document.item):
        document = text.documents[number]
        above = (document.title or document.name,) if len(text.documents) > 1 else ()
        sections += [Section(above + s.headings, s.body) for s in divide(list(body), 0)]
    return sections


def heading_line(headings: Headings) -> str:
    """Return the line that stands above a section's summary, in Markdown."""
    return f"## {unwrap(' > '.join(headings))}" if headings else ""


def extract_sections(
    text: Text, method: Method, length: Length, options: Mapping[str, Any], show_source: bool
) -> list[tuple[Headings, Summary]]:
    """Summarize each section with a share of the budget that follows its length."""
    sections = _matching(find_sections(text), text, options.get("query"))
    if length.unit is None:
        length = replace(length, amount=max(length.amount, _DEFAULT_WORDS * len(sections)))
    budget = budget_of(text, length, show_source)
    sizes = np.array([text.lengths[section.body].sum() for section in sections])
    charges = np.array([_heading_cost(section, length, text) for section in sections])
    # A sentence that is worth choosing is seldom a short one.
    floors = np.array([np.ceil(np.quantile(budget.costs[s.body], 0.75)) for s in sections])

    room = budget.limit if length.unit else max(budget.limit, int(floors.sum()))
    room = min(room, int(budget.costs.sum() + charges.sum()))
    longest_first = np.argsort(-sizes, kind="stable")
    kept = longest_first[
        : max((floors + charges)[longest_first].cumsum().searchsorted(room + 1), 1)
    ]
    if len(kept) < len(sections):
        note(
            f"{text.documents[0].name}: the budget has room for only the longest {len(kept)} of"
            f" {len(sections)} sections"
        )
    room -= int(charges[kept].sum())
    quotas = floors + max(room - floors[kept].sum(), 0) * sizes / sizes[kept].sum()

    # What a section leaves unused goes to the longer ones, which come after it.
    summaries, owed = {}, float(quotas[kept].sum())
    for number in kept[::-1].tolist():
        share = int(room * quotas[number] / owed + 1e-6)
        part = text.take(_with_headings(sections[number].body, text))
        chosen = extract(part, method, length.with_limit(share), options, show_source)
        summaries[number] = chosen.summary()
        room -= int(length.costs(chosen.lines, text.pack).sum())
        owed -= quotas[number]
    return [(sections[number].headings, summaries[number]) for number in sorted(summaries)]


def _matching(sections: list[Section], text: Text, query: str | None) -> list[Section]:
    """Keep the sections that share a term with the query, if there is one and any does."""
    matches = text.counts.dot(text.shared_with(query or "").astype(float))
    return [s for s in sections if matches[_with_headings(s.body, text)].any()] or sections


def _with_headings(body: Sequence[int], text: Text) -> range:
    """Extend a section's sentences to the headings directly above them."""
    first = body[0]
    while first and text.is_heading[first - 1] and text.sentences[first].index:
        first -= 1
    return range(first, body[-1] + 1)


def _heading_cost(section: Section, length: Length, text: Text) -> int:
    if length.unit not in _EXACT_UNITS:
        return 0
    return int(length.costs([heading_line(section.headings), ""], text.pack).sum())
