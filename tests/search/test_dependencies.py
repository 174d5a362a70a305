import pytest

import holsum
from holsum.search.dependencies import Kind, dependencies


def found(*lines, language="en"):
    """The dependencies among sentences that are split just as given."""
    source = "\n".join(lines)
    spans = tuple((source.index(line), source.index(line) + len(line)) for line in lines)
    text = holsum.Summarizer(language).prepare(holsum.Document(source, sentences=spans))
    return list(dependencies(text, text.body.tolist()))


@pytest.mark.parametrize(
    "marks", ['""', "“”", "„“", "„”", "””", "«»", ("« ", " »"), "‘’", "「」", "『』"]
)
def test_the_halves_of_a_quotation_need_each_other(marks):
    halves = f"Anna said: {marks[0]}Mills turn.", "Tides rise.", f"Stones grind.{marks[1]}"
    assert found(*halves) == [(0, 2, Kind.HALF_QUOTATION), (2, 0, Kind.HALF_QUOTATION)]


def test_a_quotation_may_end_inside_a_sentence():
    halves = '"Mills turn.', 'Stones grind," said Anna.'
    assert [needs for _, needs, _ in found(*halves)] == [1, 0]
    halves = "镇长说“大桥春天完工。", "费用由政府承担”然后离开了。"
    assert [needs for _, needs, _ in found(*halves, language="zh")] == [1, 0]


def test_a_quotation_that_never_ends_has_no_other_half():
    assert found('"Mills turn.', '"Stones grind."') == [(0, None, Kind.HALF_QUOTATION)]


@pytest.mark.parametrize(
    "line",
    [
        'Anna said "no" and “yes”.',
        'Oak boards are 12" wide.',
        "Anna’s ‘mill’ won’t turn.",
        "Mills in Hawai‘i turn.",
        'דובר צה"ל מסר הודעה.',
    ],
)
def test_whole_quotations_and_other_uses_of_the_marks_need_nothing(line):
    assert found(line) == []


def test_a_lead_in_needs_what_follows_and_a_pronoun_what_comes_before():
    lines = "Anna bought three things:", "Flour and salt.", "She paid for two:"
    assert found(*lines) == [(0, 1, Kind.LEAD_IN), (2, 1, Kind.DANGLING), (2, None, Kind.LEAD_IN)]
