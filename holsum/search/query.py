"""What a query makes more important (the paper's section 3.2.1)."""

from dataclasses import dataclass

import numpy as np

from holsum._helpers.arrays import Floats, bincount
from holsum._helpers.notes import note
from holsum.spaces import Space
from holsum.text import Text

from .bm25 import ngram_scores, term_scores
from .weighting import TermWeights

_SENTENCE_GAIN, _PASSAGE_GAIN = 3.0, 4.0
"""The logit gained by the sentence that best matches the query, and by the best passage."""
_DECAY_LENGTH = 5
"""Over this many sentences, or a twentieth of a short text, a match's effect falls to 1/e."""
_NGRAMS = 2.0
"""The weight of the match of character n-grams, beside 1 for the match of terms."""
_CLEAR_LEAD = 1.2
"""The best match is clear if it is this many times the next."""
_UNRELATED = 0.5
"""Up to this centred cosine with a term of the query, a term counts for nothing."""


@dataclass(frozen=True)
class Query:
    """Holds how well a text's terms and sentences match a query.

    Attributes:
        terms: (vocabulary,), 1 for a term of the query and less for a related one.
        logits: (sentences,), what the query adds to each sentence's logit.
        best: The sentence that clearly matches best, if there is one.
    """

    terms: Floats
    logits: Floats
    best: int | None

    @classmethod
    def of(cls, query: str, text: Text, space: Space) -> "Query | None":
        """Match a query against a text. Return None, with a note, if nothing matches."""
        in_query, size = text.shared_with(query), len(text)
        related = _related_terms(query, text, space) * ~in_query
        matches = term_scores(text, query)
        if related.any():
            matches += text.counts.dot(related) / max(len(set(text.terms(query))), 1)
        if matches.any():
            matches = _pass_to_sections(matches + _NGRAMS * ngram_scores(text, query), text)
        if not matches.any():
            name = text.documents[0].name
            note(f"{name}: no term of the query occurs in it, so the summary is general")
            return None
        # An answer runs on around the sentences that name its subject.
        decay_length = min(_DECAY_LENGTH, size / 20)
        span = int(4 * decay_length) + 1
        kernel = np.exp(-np.abs(np.arange(-span, span + 1)) / decay_length)
        places = np.arange(size) + span * text.sentence_document
        around = np.convolve(np.bincount(places, matches), kernel)[places + span]
        logits = _SENTENCE_GAIN * matches / matches.max() + _PASSAGE_GAIN * around / around.max()
        return cls(np.maximum(in_query, related), logits, _clear_best(matches, text))

    def reweight(self, weights: TermWeights, text: Text) -> TermWeights:
        """Add to the text's vector one twice as long, for the passages that match."""
        counts = text.counts
        amounts = counts.values * np.expm1(self.logits)[counts.rows]
        matching = weights.occurrence * bincount(counts.columns, amounts, text.vocabulary_size)
        scale = 2 * np.linalg.norm(weights.target) / (np.linalg.norm(matching) + 1e-9)
        return TermWeights(weights.occurrence, weights.target + scale * matching)


def _clear_best(matches: Floats, text: Text) -> int | None:
    """Return the sentence whose match is well above that of every other, if there is one."""
    *others, best = text.distinct[matches[text.distinct].argsort()[-2:]].tolist()
    return best if matches[best] > _CLEAR_LEAD * matches[others].sum() else None


def _pass_to_sections(matches: Floats, text: Text) -> Floats:
    """Move each heading's match to the sentences under it, most to the first of them."""
    if not text.is_heading.any() or text.is_heading[text.body].any():
        return matches
    each = np.arange(len(text))
    heading = np.maximum.accumulate(each * text.is_heading)
    under = text.is_heading[heading] & (text.sentence_document[heading] == text.sentence_document)
    inherited = under * matches[heading] * np.exp((heading + 1 - each) / _DECAY_LENGTH)
    return np.where(text.is_heading, 0, matches + inherited)


def _related_terms(query: str, text: Text, space: Space) -> Floats:
    """Rate each term's closeness to the query from 0 to 1. Without a stored space it is 0."""
    related = np.zeros(text.vocabulary_size)
    if hasattr(space, "vectors") and hasattr(space, "mean"):
        of_query, of_text = space.vectors(text.terms(query)), space.vectors(text.vocabulary)
        known = of_text.any(axis=1)
        # Raw context vectors share one large direction, which would make all words alike.
        of_query, of_text = of_query[of_query.any(axis=1)] - space.mean, of_text[known] - space.mean
        lengths = np.outer(np.linalg.norm(of_text, axis=1), np.linalg.norm(of_query, axis=1))
        related[known] = (of_text @ of_query.T / (lengths + 1e-9)).max(axis=1, initial=0)
    return ((related - _UNRELATED) / (1 - _UNRELATED)).clip(0, 1)
