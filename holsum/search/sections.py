"""Dividing a text into its sections or chapters, and sharing one budget among them."""

import math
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

from .budget import Budget, Length
from .extraction import budget_of, cost_of, extract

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
    name, sections = text.documents[0].name, find_sections(text)
    if not any(section.headings for section in sections):
        note(f"{name}: no headings were found, so it is one section")
        return [((), extract(text, method, length, options, show_source).summary())]
    sections = _matching(sections, text, options.get("query"))
    if length.unit is None:
        length = replace(length, amount=max(length.amount, _DEFAULT_WORDS * len(sections)))
    budget = budget_of(text, length, show_source)
    sizes = np.array([text.lengths[section.body].sum() for section in sections])
    charges = np.array([_heading_cost(section, length, text) for section in sections])

    # Each section gets room for its best sentence or, if the budget is tight, for a typical one.
    floors = budget.costs[[_best_sentence(s, text, method, options) for s in sections]]
    room = budget.limit if length.unit else max(budget.limit, int(floors.sum()))
    room = min(room, int(budget.costs.sum() + charges.sum()))
    if (floors + charges).sum() > room:
        floors = np.minimum(floors, [math.ceil(np.median(budget.costs[s.body])) for s in sections])
    longest_first = np.argsort(-sizes, kind="stable").tolist()
    kept = Budget(floors + charges, room).prefix(longest_first) or longest_first[:1]
    if len(kept) < len(sections):
        counts = f"{len(kept)} of {len(sections)}"
        note(f"{name}: the budget has room for only the longest {counts} sections")
    room -= int(charges[kept].sum())
    quotas = floors + max(room - floors[kept].sum(), 0) * sizes / sizes[kept].sum()

    # What a section leaves unused goes to the longer ones, which come after it.
    summaries, owed = {}, float(quotas[kept].sum())
    for number in reversed(kept):
        share, body = int(room * quotas[number] / owed + 1e-6), sections[number].body
        # A method may have its best sentence cut; then it is offered only those that fit.
        for offered in (body, [i for i in body if budget.costs[i] <= share] or body):
            part = text.take([*_headings_of(body, text), *offered])
            chosen = extract(part, method, length.with_limit(share), options, show_source)
            summaries[number] = chosen.summary()
            if not summaries[number].truncated:
                break
        room -= cost_of(chosen, length, show_source)
        owed -= quotas[number]
    return [(sections[number].headings, summaries[number]) for number in sorted(summaries)]


def _best_sentence(section: Section, text: Text, method: Method, options: Mapping[str, Any]) -> int:
    """Return the number of the sentence that a method would choose alone from a section."""
    numbers = sorted({*_headings_of(section.body, text), *section.body})
    return numbers[extract(text.take(numbers), method, Length("sentences", 1), options).chosen[0]]


def _matching(sections: list[Section], text: Text, query: str | None) -> list[Section]:
    """Keep the sections that share a term with the query, if there is one and any does."""
    matches = text.counts.dot(text.shared_with(query or "").astype(float))
    return [s for s in sections if matches[_headings_of(s.body, text) + s.body].any()] or sections


def _headings_of(body: Sequence[int], text: Text) -> list[int]:
    """Return the numbers of the headings directly above a section's sentences, and among them."""
    first = body[0]
    while first and text.is_heading[first - 1] and text.sentences[first].index:
        first -= 1
    return [i for i in range(first, body[-1]) if text.is_heading[i]]


def _heading_cost(section: Section, length: Length, text: Text) -> int:
    if length.unit not in _EXACT_UNITS:
        return 0
    return int(length.costs([heading_line(section.headings), ""], text.pack).sum())
