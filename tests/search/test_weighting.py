from math import log, sqrt
from statistics import mean, pstdev

import pytest

import holsum
from holsum.search.weighting import WEIGHTINGS
from holsum.spaces import TermSpace

TEXT = "Oak oak pond. Oak wall pond. Gale farm sack. The oak fell."


def target(weighting, source=TEXT, **options):
    text = holsum.Summarizer("en", **options).prepare(source)
    return dict(zip(text.vocabulary, WEIGHTINGS[weighting](text, TermSpace()).target, strict=True))


def test_tf_counts_terms_and_no_stop_words():
    weights = target("tf")
    assert (weights["oak"], weights["pond"], weights["the"]) == (4, 2, 0)


def test_raw_keeps_stop_words_and_endings():
    assert target("tf", "The oaks and the oak.", raw=True) == {
        "the": 2,
        "oaks": 1,
        "and": 1,
        "oak": 1,
    }


def test_tfidf_takes_sentences_for_documents():
    weights = target("tfidf")
    assert (weights["oak"], weights["gale"]) == pytest.approx((4 * log(4 / 3), log(4)))


def test_burst_is_tf_times_deviation_over_mean_and_tf_alone_for_rare_terms():
    weights, distances = target("burst"), [1, 2, 7]
    assert weights["oak"] == pytest.approx(4 * pstdev(distances) / mean(distances))
    assert (weights["pond"], weights["gale"]) == (2, 1)


def test_position_discounts_later_sentences_of_each_document():
    weights = target("position")
    assert weights["gale"] / weights["wall"] == pytest.approx(sqrt(2 / 3))
    weights = target("position", ["Oak oak oak oak fell. Gale blew.", "Pond froze. Wall held."])
    assert weights["wall"] == pytest.approx(weights["gale"])
    assert weights["oak"] == pytest.approx(2 * weights["pond"])
