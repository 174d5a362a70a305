"""The fast search against slow, obvious versions of it."""

from itertools import combinations, islice, pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum.search.budget import Budget
from holsum.search.local_search import SCHEDULES, anneal, hill_climb
from holsum.search.objectives import Cosine, LinearObjective
from holsum.search.readability import ReadabilityConstraints
from holsum.search.search_space import SearchSpace
from holsum.search.weighting import WEIGHTINGS
from holsum.spaces import TermSpace
from holsum.spaces.random_indexing import RandomIndex

WORDS = "mill wheel pond flour tide wall stone oak gale bird farm sack the of he however".split()
seeds = st.integers(0, 10**6)
spaces = st.sampled_from([TermSpace(), RandomIndex(dimensions=32)])
weightings = st.sampled_from(["tf", "tfidf", "burst", "position"])


def prose(seed, sentences, vocabulary=WORDS):
    random = Random(seed)
    return " ".join(
        " ".join(random.choices(vocabulary, k=random.randint(2, 9))).capitalize() + "."
        for _ in range(sentences)
    )


def prepare(source):
    return holsum.Summarizer("en").prepare(source)


def slow_cosine(text, space, weights):
    context = space.context_vectors(text.vocabulary, text)
    context = np.eye(len(text.vocabulary)) if context is None else context
    target = weights.target @ context

    def cosine(chosen):
        vector = np.zeros(context.shape[1])
        for term in (t for i in chosen for t in text.terms(text.sentences[i].text)):
            number = text.vocabulary.index(term)
            vector += weights.occurrence[number] * context[number]
        lengths = np.linalg.norm(vector) * np.linalg.norm(target)
        return vector @ target / lengths if lengths else 0.0

    return cosine


def slow_neighbours(chosen, size):
    for removed in (r for count in range(3) for r in combinations(chosen, count)):
        for added in set(range(size)) - set(chosen):
            yield tuple(sorted({*chosen, added} - set(removed)))


def never():
    return False


@given(seeds, spaces, weightings, st.sets(st.integers(0, 7), max_size=4))
def test_neighbour_scores_equal_the_slow_cosine(seed, space, weighting, chosen):
    text, chosen = prepare([prose(seed, 4), prose(seed + 1, 4)]), tuple(sorted(chosen))
    weights = WEIGHTINGS[weighting](text, space)
    search_space = SearchSpace([Cosine.of(text, space, weights)], Budget(np.ones(8, int), 8))
    neighbours = search_space.neighbourhood(chosen)
    allowed = np.flatnonzero(neighbours.scores > -np.inf)
    assert sorted(neighbours[i].chosen for i in allowed) == sorted(slow_neighbours(chosen, 8))
    cosine = slow_cosine(text, space, weights)
    expected = [cosine(neighbours[i].chosen) for i in allowed]
    assert neighbours.scores.flat[allowed] == pytest.approx(expected, abs=1e-6)


@given(seeds, spaces)
def test_a_part_of_the_search_space_scores_as_the_whole_does(seed, space):
    text = prepare(prose(seed, 12, [*WORDS, *(f"w{i}" for i in range(60))] + ["he"] * 20))
    budget = Budget(np.ones(12, int), 12)
    cosine = Cosine.of(text, space, WEIGHTINGS["position"](text, space))
    whole = SearchSpace([cosine, ReadabilityConstraints.of(text, text.body, np.ones(12))], budget)
    outer, inner = np.array([1, 2, 3, 5, 6, 8, 9, 11]), np.array([0, 1, 3, 4, 6])
    part = whole.restrict(outer, [0, 7]).restrict(inner, [2])
    neighbours = part.neighbourhood((1, 3))
    for i in np.flatnonzero(neighbours.scores > -np.inf):
        expected = whole.candidate((0, 7, 3, *outer[inner[list(neighbours[i].chosen)]])).score
        assert neighbours.scores.flat[i] == pytest.approx(expected)
        assert part.candidate(neighbours[i].chosen).score == pytest.approx(expected)


@given(seeds, weightings, st.sampled_from(["lead", "random", "run"]), st.integers(9, 25))
def test_the_result_has_no_better_allowed_neighbour(seed, weighting, start, words):
    source = prose(seed, 8)
    summary = holsum.summarize(
        source, "en", method="paper", words=words, weighting=weighting, start=start, dimensions=32
    )
    text, space = prepare(source), RandomIndex(dimensions=32)
    cosine = slow_cosine(text, space, WEIGHTINGS[weighting](text, space))
    chosen = tuple(sentence.index for sentence in summary.sentences)
    assert summary.similarity == pytest.approx(cosine(chosen))
    for neighbour in slow_neighbours(chosen, 8):
        if sum(len(text.lines[i].split()) for i in neighbour) <= words:
            assert cosine(neighbour) <= summary.similarity + 1e-8


@given(seeds, st.sampled_from(["paper", "holsum"]), st.sampled_from(list(SCHEDULES)))
def test_annealing_is_never_below_greedy(seed, method, schedule):
    options = {"method": method, "words": 25, "seed": seed, "schedule": schedule}
    greedy = holsum.summarize(prose(seed, 20), "en", **options)
    annealed = holsum.summarize(prose(seed, 20), "en", search="anneal", **options)
    assert annealed.similarity >= greedy.similarity
    assert annealed.trace[-1].sentences == annealed.sentences


def test_annealing_alone_sometimes_ends_below_greedy():
    def gain(seed):
        source, options = prose(seed, 40), {"method": "paper", "space": "terms", "words": 40}
        annealed = holsum.summarize(source, "en", search="anneal-only", **options)
        return annealed.similarity - holsum.summarize(source, "en", **options).similarity

    assert any(gain(seed) < -1e-6 for seed in range(40))


def test_annealing_sometimes_finds_what_greedy_misses():
    def gain(seed):
        source, options = prose(seed, 30), {"method": "paper", "space": "terms", "words": 25}
        annealed = holsum.summarize(source, "en", search="anneal", **options)
        return annealed.similarity - holsum.summarize(source, "en", **options).similarity

    assert max(map(gain, range(10))) > 1e-3


@given(seeds)
def test_annealing_returns_only_to_the_best_summary_it_has_seen(seed):
    text = prepare(prose(seed, 25))
    cosine = Cosine.of(text, TermSpace(), WEIGHTINGS["tf"](text, TermSpace()))
    search_space = SearchSpace([cosine], Budget(np.ones(25, int), 4))
    path = [step for step, _ in anneal(search_space, (0, 1, 2, 3), never, "linear", Random(seed))]
    scores = [search_space.candidate(step).score for step in path]
    assert scores[-1] == pytest.approx(max(scores))
    for i, step in enumerate(path):
        if step in path[:i]:
            assert scores[i] == pytest.approx(max(scores[: i + 1]))


def test_the_schedules_are_the_papers():
    assert [SCHEDULES["exponential"](i) for i in (0, 100)] == pytest.approx([1, 0.05])
    assert [SCHEDULES["linear"](i) for i in (0, 50, 100)] == pytest.approx([1, 0.5, 0])


def test_a_long_summary_climbs_by_parts_within_its_budget():
    text = prepare(prose(1, 1500, [f"w{i}" for i in range(900)]))
    costs = np.array([len(words) for words in text.words])
    cosine = Cosine.of(text, TermSpace(), WEIGHTINGS["tfidf"](text, TermSpace()))
    search_space = SearchSpace([cosine], Budget(costs, 1000))
    path = [
        step
        for step, _ in hill_climb(
            search_space, tuple(search_space.budget.prefix(range(1500))), never
        )
    ]
    assert all(search_space.budget.size(step) <= 1000 for step in path)
    assert all(cosine.score(a) < cosine.score(b) for a, b in pairwise(path))
    assert cosine.score(path[-1]) > cosine.score(path[0]) + 0.1
    assert max(path[-1]) > 1400


def test_the_trace_leads_from_the_lead_to_the_result(english):
    summary = holsum.summarize(english, method="paper", sentences=3)
    assert [sentence.index for sentence in summary.trace[0].sentences] == [1, 2, 3]
    assert summary.trace[-1].sentences == summary.sentences
    assert all(a.score < b.score for a, b in pairwise(summary.trace))
    assert summary.trace[-1].score == pytest.approx(summary.similarity)


@pytest.mark.parametrize("search", ["greedy", "anneal"])
def test_with_no_time_the_start_is_the_result(english, search):
    summary = holsum.summarize(english, method="paper", sentences=3, time_limit=0, search=search)
    assert [sentence.index for sentence in summary.sentences] == [1, 2, 3]


def test_starts(english):
    def start(kind, seed):
        summary = holsum.summarize(english, method="paper", sentences=3, start=kind, seed=seed)
        return tuple(sentence.index for sentence in summary.trace[0].sentences)

    runs = {start("run", seed) for seed in range(8)}
    assert len(runs) > 2 and all(b == a + 1 for run in runs for a, b in pairwise(run))
    assert any(b > a + 1 for seed in range(8) for a, b in pairwise(start("random", seed)))
    assert start("random", 3) == start("random", 3)


def test_scores_that_are_not_numbers_end_the_climb():
    space = SearchSpace([LinearObjective(np.full(4, np.nan))], Budget(np.ones(4, int), 2))
    path = islice(hill_climb(space, (0,), lambda: False), 10)
    assert [step.chosen for step in path] == [(0,)]
