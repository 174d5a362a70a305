import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum


def phrases(source, language="en", count=10):
    return [phrase.text for phrase in holsum.keywords(source, language, count)]


def test_the_best_phrase_comes_first_and_scores_one(english, swedish):
    found = holsum.keywords(english)
    assert len(found) == 10 and found[0].score == 1
    assert "tide mill" in [phrase.text.lower() for phrase in found[:2]]
    assert [phrase.score for phrase in found] == sorted((p.score for p in found), reverse=True)
    assert "nattåg" in phrases(swedish, None, 1)[0].lower()


def test_inflections_are_one_phrase_in_its_commonest_form():
    text = "Tide mills are rare. We saw a tide mill. It is the last tide mill."
    assert phrases(text) == ["tide mill", "rare"]


def test_an_early_phrase_beats_a_late_one():
    assert phrases("It is a pond. It is a weir.") == ["pond", "weir"]
    assert phrases("It is a weir. It is a pond.") == ["weir", "pond"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is wheat, rye (barley) and oats.", ["wheat", "rye", "barley", "oats"]),
        ("It is a state-of-the-art mill.", ["state-of-the-art mill"]),
        ("It is the Bank of England. Is it the Bank of England?", ["Bank of England"]),
        ("The WHO was there, e.g. in 1990.", ["WHO"]),
        ("It is at https://mill.example/tides or anna@mill.example, by the pond.", ["pond"]),
        ("The tide\nmill is there.", ["tide mill"]),
        ("It is what it is.", []),
    ],
)
def test_where_phrases_begin_and_end(text, expected):
    assert phrases(text) == expected


def test_a_phrase_that_extends_a_better_one_must_recur():
    text = "The council is there. It is a council. Is it the council? It is a steering council."
    assert phrases(text) == ["council"]
    assert "steering council" in phrases(3 * "The council is there. " + 2 * "A steering council. ")


@pytest.mark.parametrize(
    ("language", "text", "best"),
    [
        ("zh", "水车在河边。这是水车。我们的水车很大。", "水车"),
        ("ja", "これはコンプライアンスです。コンプライアンスの本。", "コンプライアンス"),
        ("hi", "यह भूकंप है। भूकंप के बाद वे आए।", "भूकंप"),
        ("fr", "C'est la qualité de vie. Et la qualité de vie?", "qualité de vie"),
    ],
)
def test_other_languages(language, text, best):
    assert phrases(text, language, 1) == [best]


def test_several_texts_give_one_list():
    assert phrases(["A weir and a pond.", "A barn and a pond."], count=1) == ["pond"]


def test_captions_and_speakers_give_no_phrases():
    text = "Anna Berg: It is a pond.\n\nPhoto of the weir."
    blocks = holsum.Block(0, 24, "prose", speaker="Anna Berg"), holsum.Block(26, 44, "caption")
    assert phrases(holsum.Document(text, blocks=blocks)) == ["pond"]


PIECES = "the of mill Mills tide-mill Åsa 我们 喜欢 ภาษาไทย コン 4 , . - ( @ \ud800 \n".split(" ")


@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["en", "zh", "und"]))
def test_phrases_are_distinct_and_as_written(pieces, language):
    text = holsum.Summarizer(language).prepare(source := " ".join(["wall", *pieces]))
    found = phrases(source, language, 5)
    assert all(any(phrase in line for line in text.lines) for phrase in found)
    assert len({frozenset(text.pack.stem(text.pack.tokenize(p))) for p in found}) == len(found) <= 5


def test_the_command(cli, english):
    assert cli("keywords", english, "--count", 3).out.splitlines() == phrases(english, count=3)
    best = cli("keywords", english, "--format", "json").json[0]
    assert best == {"text": phrases(english)[0], "score": 1.0}
    assert "1 or more" in cli("keywords", english, "--count", 0).error(2)
