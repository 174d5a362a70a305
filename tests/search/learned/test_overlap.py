"""The fast expected overlap against a slow, obvious one."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum.search.budget import Budget
from holsum.search.learned import model, weights
from holsum.search.learned.model import calibrate
from holsum.search.learned.ngrams import NgramOccurrences
from holsum.search.learned.overlap import ExpectedOverlap
from holsum.search.search_space import SearchSpace

WORDS = "mill wheel pond flour tide wall the of".split()
SIZE, REFERENCE = 9, 12.0
seeds = st.integers(0, 10**6)


def setting(seed):
    """Return a search space with a random value for each occurrence, and its slow score."""
    random = Random(seed)
    lines = [random.choices(WORDS, k=random.randint(1, 9)) for _ in range(SIZE)]
    text = holsum.Summarizer("en").prepare(" ".join(f"{' '.join(w).capitalize()}." for w in lines))
    numbers = np.random.default_rng(seed)
    found = NgramOccurrences(text, numbers.random(SIZE), REFERENCE, 1)
    values = numbers.random(len(found))
    overlap = ExpectedOverlap(
        found.ngram, found.sentence, found.repeat, values, text.lengths, REFERENCE
    )

    worth = {}
    for ngram, k, value in zip(found.ngram, found.k, values, strict=True):
        pair = text.vocabulary[found.left[ngram]], text.vocabulary[found.right[ngram]]
        worth[pair[0] if ngram < text.vocabulary_size else pair, k] = value

    def slow(chosen):
        ngrams = Counter(ngram for i in chosen for ngram in [*lines[i], *pairwise(lines[i])])
        shared = sum(worth[ngram, k + 1] for ngram, count in ngrams.items() for k in range(count))
        return shared / (REFERENCE + sum(len(lines[i]) for i in chosen))

    return SearchSpace([overlap], Budget(np.ones(SIZE, int), SIZE)), slow


def allowed(neighbourhood):
    return [neighbourhood[i] for i in np.flatnonzero(neighbourhood.scores > -np.inf)]


@given(seeds, st.sets(st.integers(0, SIZE - 1), max_size=4))
def test_neighbour_scores_equal_the_slow_overlap(seed, chosen):
    (search_space, slow), chosen = setting(seed), tuple(sorted(chosen))
    assert search_space.candidate(chosen).score == pytest.approx(slow(chosen))
    candidates = allowed(search_space.neighbourhood(chosen))
    ways = sum(len(list(combinations(chosen, count))) for count in range(3))
    assert len(candidates) == ways * (SIZE - len(chosen))
    assert [candidate.score for candidate in candidates] == pytest.approx(
        [slow(candidate.chosen) for candidate in candidates]
    )


@given(seeds)
def test_a_part_scores_as_the_whole_does(seed):
    search_space, slow = setting(seed)
    outer, inner = np.array([1, 2, 3, 5, 6, 8]), np.array([0, 1, 3, 4, 5])
    part = search_space.restrict(outer, [0, 7]).restrict(inner, [2])
    for candidate in allowed(part.neighbourhood((1, 3))):
        expected = slow([0, 7, 3, *outer[inner[list(candidate.chosen)]]])
        assert candidate.score == pytest.approx(expected)
        assert part.candidate(candidate.chosen).score == pytest.approx(expected)


@given(seeds, st.integers(20, 200))
def test_calibrated_probabilities_keep_their_order_and_expect_the_budget(english, seed, words):
    text = holsum.Summarizer("en").prepare(english)
    logits = np.random.default_rng(seed).normal(0, 1, len(text))
    probabilities = calibrate(logits, text, words)
    assert (probabilities.argsort() == logits.argsort()).all()
    assert probabilities @ text.lengths == pytest.approx(words, rel=0.02)


def test_a_huge_text_is_narrowed_to_its_likeliest_sentences(english, monkeypatch):
    monkeypatch.setattr(model, "_MAX_WORDS", 100)
    monkeypatch.setattr(model, "_MIN_SUMMARIES", 2)
    text = holsum.Summarizer("en").prepare(english)
    objective = weights.load(weights.SHIPPED).objective(text, Budget(text.lengths, 45), 1, None)
    kept = np.unique(objective.sentence)
    assert 100 <= text.lengths[kept].sum() < 150 and text.body[0] in kept
    neighbours = SearchSpace([objective], Budget(text.lengths, 999)).neighbourhood((kept[0],))
    for candidate in allowed(neighbours):
        assert candidate.score == pytest.approx(objective.score(candidate.chosen))
    for options in ({}, {"objective": "cosine"}):
        assert holsum.summarize(english, "en", words=45, **options).text.startswith("The tide mill")
