import pytest

import holsum
from holsum.search.own_summary import own_summary

LEAD = [
    "Saltmarsh Mill is a tide mill on the east coast, and the oldest that still grinds flour.",
    "Volunteers restored its wheel and pond after a storm, and now sell flour to local bakers.",
]


def article(english, opening):
    paragraphs = english.read_text("utf-8").split("\n\n")[1:]
    sections = (f"## Part {n}\n\n{paragraph}" for n, paragraph in enumerate(paragraphs, 1))
    return "\n\n".join(["# Saltmarsh Mill", opening, *sections])


def own(source):
    text = holsum.Summarizer("en").prepare(source)
    return [text.lines[i] for i in own_summary(text).nonzero()[0]]


@pytest.mark.parametrize("heading", ["", "## Abstract\n\n", "## Executive summary\n\n"])
@pytest.mark.parametrize("weighting", ["learned", "position"])
def test_a_short_summary_comes_from_the_documents_own(english, heading, weighting):
    source = article(english, heading + " ".join(LEAD))
    assert own(source) == LEAD
    assert holsum.summarize(source, "en", sentences=2, weighting=weighting).text.split("\n") == LEAD


def test_one_sentence_is_the_first_of_the_lead(english):
    assert holsum.summarize(article(english, " ".join(LEAD)), "en", sentences=1).text == LEAD[0]


def test_each_document_has_its_own(english):
    assert own([article(english, line) for line in LEAD]) == LEAD


@pytest.mark.parametrize(
    "opening", ["Copied from the old site.", f"## Introduction\n\n{LEAD[0]}", " ".join(LEAD * 9)]
)
def test_a_remark_a_first_section_or_a_long_opening_is_no_lead(english, opening):
    assert own(article(english, opening)) == []


def test_a_query_overrules_it(english):
    summary = holsum.summarize(article(english, " ".join(LEAD)), "en", sentences=1, query="birds")
    assert "bird" in summary.text
