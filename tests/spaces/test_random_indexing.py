import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum.spaces.random_indexing import NON_ZERO, RandomIndex


@given(st.lists(st.text(), max_size=5), st.integers(NON_ZERO, 600), st.integers())
def test_a_label_has_eight_distinct_dimensions(terms, dimensions, seed):
    for label in RandomIndex(dimensions, seed=seed).random_labels(terms).tolist():
        assert len(set(label) & set(range(dimensions))) == NON_ZERO


def test_a_label_depends_on_the_term_and_the_seed_alone():
    labels = RandomIndex().random_labels(["tide", "mill"]).tolist()
    assert RandomIndex().random_labels(["mill"]).tolist() == labels[1:]
    assert RandomIndex(seed=1).random_labels(["mill"]).tolist() != labels[1:]
    # Stored spaces were summed from these: a change here needs a new format.
    assert labels[1] == [494, 229, 114, 422, 379, 320, 246, 417]


def test_labels_use_all_dimensions_evenly():
    labels = RandomIndex(20).random_labels([str(n) for n in range(5000)])
    assert np.bincount(labels.ravel()) == pytest.approx([2000] * 20, rel=0.08)


@pytest.mark.parametrize("window", [1, 2, 5])
def test_folding_in_adds_the_neighbours_labels(text_of, slow_index, documents, window):
    sources, index = documents[-5:], RandomIndex(32, window, seed=3)
    text = text_of(sources)
    expected = slow_index([text.terms(source) for source in sources], index)
    for stem, vector in zip(text.vocabulary, index.fold_in(text), strict=True):
        assert vector.tolist() == expected.get(stem, np.zeros(32)).tolist()


def test_a_term_without_context_gets_its_own_label(text_of):
    text, index = text_of("Zebra!"), RandomIndex()
    vectors = index.context_vectors([*text.vocabulary, "heron"], text)
    for vector, label in zip(vectors, index.random_labels(["zebra", "heron"]), strict=True):
        assert np.flatnonzero(vector).tolist() == sorted(label)
        assert vector @ vector == pytest.approx(1)


def test_terms_with_the_same_neighbours_point_the_same_way(text_of):
    text = text_of(["Brown horses graze.", "Brown ponies graze.", "Rusty barges sail."])
    vectors = dict(
        zip(text.vocabulary, RandomIndex().context_vectors(text.vocabulary, text), strict=True)
    )
    assert vectors["hors"] @ vectors["poni"] == pytest.approx(1)
    assert abs(vectors["hors"] @ vectors["barg"]) < 0.2


@pytest.mark.parametrize("option", [{"dimensions": 7}, {"window": 0}, {"window": 21}])
def test_impossible_settings_are_refused(option):
    with pytest.raises(holsum.UsageError, match="cannot be"):
        holsum.Summarizer("en", method="paper", **option)
