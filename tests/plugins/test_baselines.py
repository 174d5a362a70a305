import numpy as np
import pytest

import holsum

TEXT = """Harbour news

The harbour reopened on Monday after a long and costly winter. Gulls cried. Ferries sail again.
"""


def lines(text, **options):
    return holsum.summarize(text, "en", **options).text.split("\n")


def test_lead_skips_the_heading_and_stops_at_the_first_sentence_that_does_not_fit():
    assert lines(TEXT, method="lead", words=15)[1:] == ["Gulls cried."]
    assert lines(TEXT, method="lead", words=3) == ["The harbour reopened"]


def test_random_follows_its_seed(english):
    draws = [lines(english, method="random", words=60, seed=seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.parametrize("space", ["terms", "random"])
def test_sentence_takes_the_closest_and_strikes_its_terms(english, space):
    text = holsum.Summarizer("en").prepare(english)
    index = holsum.choose_space(space, None, None, 0)
    context = index.context_vectors(text.vocabulary, text)
    context = np.eye(len(text.vocabulary)) if context is None else context
    amounts = np.array([text.counts.total([i]) for i in range(len(text))]) * np.log(index.idf(text))
    target, expected = amounts.sum(axis=0) @ context, []
    for _ in range(4):
        vectors = amounts @ context
        cosines = vectors @ target / np.maximum(np.linalg.norm(vectors, axis=1), 1e-12)
        expected.append(max(set(text.body.tolist()) - set(expected), key=cosines.__getitem__))
        amounts[:, amounts[expected[-1]] > 0] = 0
    summary = holsum.summarize(english, "en", method="sentence", space=space, sentences=4)
    assert [sentence.index for sentence in summary.sentences] == sorted(expected)


def test_swesum_favours_position_then_keywords_and_numbers():
    plain = "Gulls cried at dawn. Bakers sold bread. Clouds drifted past. Dogs barked twice. "
    assert lines(plain, method="swesum", sentences=1) == ["Gulls cried at dawn."]
    assert "Ferries towed ferries." in lines(
        f"{plain}Ferries towed ferries.", method="swesum", sentences=2
    )
    assert "Cats caught 12 mice." in lines(
        f"{plain}Cats caught 12 mice.", method="swesum", sentences=4
    )


@pytest.mark.parametrize("method", ["lead", "random", "sentence", "swesum"])
@pytest.mark.parametrize("text", ["Harbour.", "It is. It was.", "Boats sank. Boats sank."])
def test_any_text_with_words_gets_a_summary(method, text):
    assert holsum.summarize(text, "en", method=method).text


def test_parentheses_are_dropped_from_the_text_only_when_asked():
    text = "The harbour (built in 1902 (or so)) reopened today. Gulls cried."
    summary = holsum.summarize(text, "en", method="lead", words=4, drop_parentheses=True)
    assert summary.text == "The harbour reopened today." and not summary.truncated
    [sentence] = summary.sentences
    assert sentence.text == text[sentence.start : sentence.end] and "1902" in sentence.text
    assert "1902" in lines(text, method="lead", sentences=1)[0]


def test_a_connective_joins_the_sentence_before_only_when_asked():
    text = "The harbour reopened. However, no ferry sailed. Gulls cried."
    assert lines(text, method="lead", sentences=1) == ["The harbour reopened."]
    joined = lines(text, method="lead", sentences=1, join_connectives=True)
    assert joined == ["The harbour reopened. However, no ferry sailed."]
