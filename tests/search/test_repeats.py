import pytest

import holsum


def count(source, language="en"):
    return len(holsum.summarize(source, language, sentences=2).sentences)


@pytest.mark.parametrize("case", [str, str.upper, str.capitalize])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The board approved the merger with Acme", "The board approved the merger with Zenith"),
        ("Acme closed the old stone bridge", "Zenith closed the old stone bridge"),
        ("Sweden beat Norway in the cup final", "Norway beat Denmark in the cup final"),
        ("The mill sold 40 sacks of rye flour", "The mill sold 90 sacks of rye flour"),
        ("The price of rye flour rose sharply", "The price of rye flour fell sharply"),
    ],
)
def test_a_minimal_pair_states_two_facts_whatever_its_capitals(first, second, case):
    assert count(" ".join(case(f"{s} on Monday.") for s in (first, second))) == 2


@pytest.mark.parametrize(
    ("language", "frame", "names"),
    [
        ("zh", "董事会周一批准了与{}公司的合并计划和新的投资方案。", ["腾讯", "联想"]),
        ("hi", "{} ने सोमवार को पुणे में नया कारखाना खोलने की घोषणा की। ", ["टाटा", "रिलायंस"]),
    ],
)
def test_names_tell_facts_apart_in_scripts_without_capitals(language, frame, names):
    assert count("".join(map(frame.format, names)), language) == 2


def test_a_point_made_again_in_other_words_is_a_repeat():
    first = "Officials closed the old stone bridge on Monday."
    assert count(f"{first} The old stone bridge was closed by engineers on Monday.") == 1


def test_two_documents_that_differ_in_a_word_report_one_fact():
    assert count([f"{who} closed the old stone bridge." for who in ("Officials", "Engineers")]) == 1
