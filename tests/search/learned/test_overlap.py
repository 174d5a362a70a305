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
from holsum.search.learned.model import calibrate
from holsum.search.learned.ngrams import Uses
from holsum.search.learned.overlap import Overlap
from holsum.search.search_space import Landscape

WORDS = "mill wheel pond flour tide wall the of".split()
SIZE, REFERENCE = 9, 12.0
seeds = st.integers(0, 10**6)


def setting(seed):
    """A landscape over random values for each use of a gram, and its slow score."""
    random = Random(seed)
    lines = [random.choices(WORDS, k=random.randint(1, 9)) for _ in range(SIZE)]
    text = holsum.Summarizer("en").prepare(" ".join(f"{' '.join(w).capitalize()}." for w in lines))
    numbers = np.random.default_rng(seed)
    uses = Uses(text, numbers.random(SIZE), REFERENCE, 1)
    values = numbers.random(len(uses))
    overlap = Overlap(uses.gram, uses.sentence, uses.repeat, values, text.lengths, 0, REFERENCE)

    worth = {}
    for gram, k, value in zip(uses.gram, uses.k, values, strict=True):
        pair = text.vocabulary[uses.left[gram]], text.vocabulary[uses.right[gram]]
        worth[pair[0] if gram < text.vocabulary_size else pair, k] = value

    def slow(chosen):
        grams = Counter(gram for i in chosen for gram in [*lines[i], *pairwise(lines[i])])
        shared = sum(worth[gram, k + 1] for gram, count in grams.items() for k in range(count))
        return shared / (REFERENCE + sum(len(lines[i]) for i in chosen))

    return Landscape([overlap], Budget(np.ones(SIZE, int), SIZE)), slow


def allowed(neighbourhood):
    return [neighbourhood[i] for i in np.flatnonzero(neighbourhood.heights > -np.inf)]


@given(seeds, st.sets(st.integers(0, SIZE - 1), max_size=4))
def test_neighbour_scores_equal_the_slow_overlap(seed, chosen):
    (landscape, slow), chosen = setting(seed), tuple(sorted(chosen))
    assert landscape.spot(chosen).height == pytest.approx(slow(chosen))
    spots = allowed(landscape.neighbourhood(chosen))
    ways = sum(len(list(combinations(chosen, count))) for count in range(3))
    assert len(spots) == ways * (SIZE - len(chosen))
    assert [spot.height for spot in spots] == pytest.approx([slow(spot.chosen) for spot in spots])


@given(seeds)
def test_a_part_scores_as_the_whole_does(seed):
    landscape, slow = setting(seed)
    outer, inner = np.array([1, 2, 3, 5, 6, 8]), np.array([0, 1, 3, 4, 5])
    part = landscape.within(outer, [0, 7]).within(inner, [2])
    for spot in allowed(part.neighbourhood((1, 3))):
        expected = slow([0, 7, 3, *outer[inner[list(spot.chosen)]]])
        assert spot.height == pytest.approx(expected)
        assert part.spot(spot.chosen).height == pytest.approx(expected)


@given(seeds, st.integers(20, 200))
def test_calibrated_chances_keep_their_order_and_expect_the_budget(english, seed, words):
    text = holsum.Summarizer("en").prepare(english)
    odds = np.random.default_rng(seed).normal(0, 1, len(text))
    chances = calibrate(odds, text, words)
    assert (chances.argsort() == odds.argsort()).all()
    assert chances @ text.lengths == pytest.approx(words, rel=0.02)
