"""Ranking sentences by their relevance to a question, and filling the budget with them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Ints
from holsum._helpers.notes import note
from holsum.errors import UsageError
from holsum.search.bm25 import ngram_scores, term_scores
from holsum.search.budget import Budget
from holsum.search.repeats import without_repeats
from holsum.search.text_cache import cached_per_text
from holsum.text import Text

from .encoder import Encoder, encoder_scores

_NGRAMS, _ENCODER = 2.0, 1.5
"""The weights of the other two matches, beside 1 for the match of terms."""
_PREVIOUS, _NEXT, _HEADING = 0.2, 0.1, 0.5
"""The shares that a sentence gets of the match of its neighbours and of its heading."""
_RUN_IN, _LONGEST_RUN_IN = 0.8, 5
"""A few words may be a run-in heading, so the next sentence scores at least this share of them."""
_NOISE = 0.2
"""Up to this share of the best score, a match is taken for chance."""
_CLEAR_LEAD = 2.0
"""A sentence that scores this many times more than any that fits is cut rather than left out."""


@dataclass(frozen=True)
class _Context:
    """Says what each sentence is read with. Each array is (sentences,), and -1 means none.

    Attributes:
        follows: Whether it runs on from the sentence before it.
        heading: The heading above it.
        antecedent: The sentence that its opening pronoun or connective leans on, or for a table's
            row the header.
    """

    follows: Bools
    heading: Ints
    antecedent: Ints


def select(text: Text, budget: Budget, query: str | None, encoder: Encoder | None) -> list[int]:
    """Return the most relevant sentences that fit, the best first, without repeats."""
    if not query or query.isspace():
        raise UsageError("method answer needs a question; give it with --query")
    scores = relevance(text, query, encoder)
    relevant = text.distinct[scores[text.distinct] > _NOISE * scores[text.distinct].max()]
    if not len(relevant):
        return budget.prefix(text.distinct)
    ranking = relevant[np.argsort(-scores[relevant], kind="stable")]
    fitting = ranking[budget.costs[ranking] <= budget.limit]
    if not len(fitting) or scores[ranking[0]] > _CLEAR_LEAD * scores[fitting[0]]:
        return []
    return _fill(text, budget, fitting.tolist())


def relevance(text: Text, query: str, encoder: Encoder | None) -> Floats:
    """Score each sentence, (sentences,), by its own match with a query and by its context's."""
    terms = term_scores(text, query)
    match = terms + _NGRAMS * ngram_scores(text, query)
    if encoder:
        match += _ENCODER * encoder_scores(text, query, encoder)
    elif not terms.any():
        name = text.documents[0].name
        note(f"{name}: no term of the query occurs in it, so this may be no answer")
    context = _context(text)
    scores: Floats = match + _HEADING * np.append(match, 0)[context.heading]
    scores[1:] += _PREVIOUS * context.follows[1:] * match[:-1]
    scores[:-1] += _NEXT * context.follows[1:] * match[1:]
    is_run_in = context.follows[1:] & (text.lengths[:-1] <= _LONGEST_RUN_IN)
    scores[1:] = np.maximum(scores[1:], _RUN_IN * is_run_in * scores[:-1])
    return scores


def _fill(text: Text, budget: Budget, ranking: Iterable[int]) -> list[int]:
    """Take the sentences that fit in turn, each with its antecedent if that fits too."""
    chosen: dict[int, None] = {}
    room, antecedents = budget.limit, _context(text).antecedent
    fitting = (i for i in ranking if i in chosen or budget.costs.item(i) <= room)
    for sentence in without_repeats(text, fitting):
        for i in (sentence, antecedents.item(sentence)):
            if i >= 0 and i not in chosen and budget.costs.item(i) <= room:
                chosen[i] = None
                room -= budget.costs.item(i)
    return list(chosen)


@cached_per_text
def _context(text: Text) -> _Context:
    each, document = np.arange(len(text)), text.sentence_document
    in_body = np.isin(each, text.body)
    is_row = np.array([sentence.role == "table" for sentence in text.sentences]) & in_body
    joined = np.append(False, (document[1:] == document[:-1]) & in_body[1:] & in_body[:-1])
    heading = np.maximum.accumulate(np.where(text.is_heading, each, -1))
    heading[document[heading] != document] = -1

    dangling = np.isin(each, text.opening_with("dangling")) & joined
    later_row = is_row & np.roll(is_row, 1) & joined
    header = np.maximum.accumulate(each * ~later_row)
    antecedent = np.select([later_row, dangling], [header, each - 1], -1)
    return _Context(joined & ~later_row, heading, antecedent)
