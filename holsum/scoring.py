"""How close any summary is to a text, a person's too (the paper's section 3.2.1)."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from holsum import registry
from holsum._helpers.arrays import cosine
from holsum.contracts.options import resolve_options
from holsum.contracts.summary import Summary
from holsum.errors import UsageError
from holsum.io.sources import Source, read_source
from holsum.packs import Folders, Pack
from holsum.search.weighting import WEIGHTINGS, position
from holsum.spaces.options import choose_space
from holsum.summarizer import DEFAULT_METHOD, Summarizer

OPTIONS = ("space", "dimensions", "window", "weighting", "seed")
"""The options of a method that bear on the cosine."""


def score(
    source: Source,
    summaries: Source | Summary | Sequence[Summary],
    language: str | Pack | None = None,
    *,
    method: str | None = None,
    raw: bool = False,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    **options: Any,
) -> list[float]:
    """Measure how close some summaries are to a source, whoever wrote them.

    A term that the source lacks weighs as much as its weightiest, so padding lowers the score.

    Args:
        source: The text, as for `summarize`.
        summaries: The candidates, each a text, a file or a `Summary`.
        language: A code, name or pack. None has it detected.
        method: The method whose word space and weighting to use: "holsum" or "paper".
        raw: Use no stop list and no stemmer.
        packs: Folders to look for packs in first.
        encoding: The encoding of files, when it is not to be detected.
        max_mb: The most megabytes of text to take in.
        **options: `space`, `dimensions`, `window`, `weighting` and `seed`, as for the method.

    Returns:
        For each summary, its cosine with the source.

    Raises:
        HolsumError: A file can't be read, or the source has no words.
        UsageError: An option is wrong.
    """
    chosen = registry.find("holsum_methods", method or DEFAULT_METHOD, "method")
    declared = [option for option in chosen.options if option.name in OPTIONS]
    if len(declared) < len(OPTIONS):
        raise UsageError(f"method {chosen.name} has no word space to score in; use holsum or paper")
    settings = resolve_options("score", declared, options)
    # The learned weighting depends on a budget, and its summaries report the cosine of `position`.
    weighting = WEIGHTINGS.get(settings.pop("weighting"), position)
    space = choose_space(**settings)

    text = Summarizer(language, raw=raw, packs=packs, encoding=encoding, max_mb=max_mb).prepare(
        source
    )
    given: Any = [summaries] if isinstance(summaries, Summary) else summaries
    if isinstance(given, list | tuple):
        given = [summary.text if isinstance(summary, Summary) else summary for summary in given]
    with registry.blame_plugins():
        candidates = [text.terms(summary.text) for summary in read_source(given, encoding, max_mb)]
    terms = list(dict.fromkeys(chain(text.vocabulary, *candidates)))
    numbers = {term: number for number, term in enumerate(terms)}
    weights, new = weighting(text, space), (0, len(terms) - len(text.vocabulary))
    occurrence = np.pad(weights.occurrence, new, mode="maximum")
    context = space.context_vectors(terms, text)

    def vector(amounts: Any) -> Any:
        return amounts if context is None else amounts @ context

    def closeness(candidate: Sequence[str]) -> float:
        counts = np.bincount(np.array([numbers[t] for t in candidate], int), minlength=len(terms))
        return cosine(vector(counts * occurrence), vector(np.pad(weights.target, new)))

    return [closeness(candidate) for candidate in candidates]
