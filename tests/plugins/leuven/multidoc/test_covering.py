from itertools import combinations

import numpy as np
import pytest
from holsum.plugins.leuven.multidoc.clustering import EXACT, cover

import holsum


def similarities(size, seed):
    vectors = np.random.default_rng(seed).random((size, 5)) ** 3
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    similarity = (vectors @ vectors.T).round(9)
    np.fill_diagonal(similarity, 1)
    return similarity


def brute_force(similarity, threshold):
    for size in range(1, len(similarity) + 1):
        nearest = [
            similarity[list(m)].max(axis=0) for m in combinations(range(len(similarity)), size)
        ]
        if totals := [row.sum() for row in nearest if row.min() >= threshold]:
            return size, max(totals)
    raise AssertionError


@pytest.mark.parametrize("threshold", [0.3, 0.6, 0.8, 0.95])
def test_small_sets_have_the_fewest_medoids_and_then_the_greatest_similarity(threshold):
    for seed in range(36):
        similarity = similarities(1 + seed % EXACT, seed)
        clusters = cover(similarity, threshold)
        total = sum(similarity[c.medoid, list(c.members)].sum() for c in clusters)
        assert (len(clusters), total) == pytest.approx(brute_force(similarity, threshold))


@pytest.mark.parametrize("threshold", [0.3, 0.6, 0.9])
def test_large_sets_are_still_covered(threshold):
    similarity = similarities(150, 0)
    clusters = cover(similarity, threshold)
    assert sorted(i for cluster in clusters for i in cluster.members) == list(range(150))
    assert all(similarity[c.medoid, list(c.members)].min() >= threshold for c in clusters)


def test_a_cluster_that_was_split_is_merged_again():
    groups = np.arange(90) % 3
    assert len(cover(np.where(groups[:, None] == groups, 1.0, 0.0), 0.5)) == 3


REPORTS = [
    "A storm closed the harbour on Monday. Ferries stayed in port all day.",
    "The storm closed the harbour early on Monday. Schools sent their pupils home.",
    "On Monday a fierce storm closed the harbour. Ferries stayed in port.",
]


def test_what_is_said_several_times_is_said_once(no_parse):
    text = holsum.summarize(REPORTS, "en", method="covering", words=30, no_parse=no_parse).text
    assert (text.count("storm"), text.count("Ferries"), text.count("Schools")) == (1, 1, 1)


@pytest.mark.parametrize("words", [3, 30, 60, 150])
def test_the_sweep_fits_the_budget(english, words):
    summary = holsum.summarize(english, method="covering", words=words, no_parse=True)
    assert 0.7 * words <= holsum.count_words(summary.text) <= words


def test_a_long_text_is_clustered_in_batches():
    text = " ".join(f"Farm f{n} sells g{n} near h{n}." for n in range(900))
    summary = holsum.summarize(text, "en", method="covering", ratio=0.5, no_parse=True)
    assert len(summary.sentences) == 450


@pytest.mark.parametrize(
    "options", [{"min_similarity": 0.8}, {"max_similarity": 2}, {"thresholds": 0}]
)
def test_bad_thresholds(english, options):
    with pytest.raises(holsum.UsageError, match=next(iter(options))):
        holsum.summarize(english, method="covering", **options)
