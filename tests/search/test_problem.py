"""When a sentence is cut, and when a query's match overrules the readability constraints."""

import pytest

import holsum

MAIN = "The council voted on Monday to rebuild the flooded town library on higher ground."
STORY = (
    f"{MAIN} Nobody brought any cake. The flooded library had served the town for ninety years."
    " The council hopes that the rebuilt library will open on higher ground next spring."
)
BUDGET = (
    "The council met on Monday to agree the budget. The budget gives more money to road repairs."
    " Road repairs will begin in the spring, and it is hoped that they will help us all."
)


@pytest.mark.parametrize("weighting", ["learned", "position"])
def test_the_best_sentence_is_cut_rather_than_lose_to_a_trivial_one(weighting):
    summary = holsum.summarize(STORY, "en", words=9, weighting=weighting)
    assert summary.truncated and "flooded" in summary.text


def test_at_an_ordinary_budget_a_fair_whole_sentence_beats_a_cut_one():
    long_opening = f"{MAIN[:-1]}, after a storm in March had ruined most of the library's books."
    summary = holsum.summarize(STORY.replace(MAIN, long_opening), "en", words=22)
    assert not summary.truncated and "library" in summary.text


def test_a_good_sentence_that_fits_is_kept_whole():
    short = "The council will rebuild the town library."
    assert holsum.summarize(f"{STORY} {short}", "en", words=9).text == short


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("IT", "The IT department is moving to the old school."),
        ("US", "A firm from the US will lay the asphalt."),
        ("WHO", "Advice from the WHO shaped the clinic."),
        ("to be or not to be", "Actors asked whether to be or not to be."),
        ("Why is the pool shut?", "However, the pool stays shut for lack of lifeguards."),
        ("pool", "Pool shut."),
        ("pool", 'The mayor said: "The pool stays shut.'),
    ],
)
@pytest.mark.parametrize("budget", [{"sentences": 1}, {"words": 12}])
def test_the_clear_best_match_of_a_query_is_always_chosen(caplog, query, answer, budget):
    assert answer in holsum.summarize(f"{BUDGET} {answer}", "en", query=query, **budget).text
    assert not caplog.text
