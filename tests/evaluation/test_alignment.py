import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum.evaluation.alignment import align

SENTENCES = [
    "Storm shuts café",
    "Yes.",
    "The harbour (built in 1902) reopened on Monday after the storm.",
    "It rained. It poured.",
    "ferries will sail twice a day",
    "until spring comes to the islands.",
    "Yes.",
]


def aligned(text):
    return align(text, SENTENCES, holsum.load_pack("en"))


@given(st.sets(st.sampled_from([0, 2, 3, 4, 5])).map(sorted))
def test_layout_and_form_do_not_matter(numbers):
    lines = [SENTENCES[number] for number in numbers]
    running = " ".join(lines)
    for text in (
        "\r\n".join(lines),
        running,
        textwrap.fill(running, 30),
        unicodedata.normalize("NFD", running.upper()),
    ):
        assert aligned(text) == (numbers, [])


def test_equal_sentences_are_taken_in_turn():
    assert aligned("Yes.") == ([1], []) and aligned("Yes. Yes.") == ([1, 6], [])
    assert align("- No.", ["No.", "- No.", "No!"], holsum.load_pack("en")) == ([1], [])


@pytest.mark.parametrize(
    "text",
    [
        "The harbour reopened on Monday after the storm.",
        "The harbour (built in 1902) reopened on",
        "The harbor (built in 1902) reopened on Monday after the storm.",
    ],
)
def test_a_cut_or_lightly_edited_sentence_aligns(text):
    assert aligned(text) == ([2], [])


@pytest.mark.parametrize("stray", ["Yes, said the mayor.", "The harbour.", "Gulls cried."])
def test_the_rest_is_reported(stray):
    assert aligned(f"It rained. It poured. {stray}") == ([3], [stray])


def test_scripts_without_spaces():
    sentences = ["村里开了图书馆。", "孩子们每天看书。", "今天下雨。"]
    assert align("村里开了图书馆。今天下雨。", sentences, holsum.load_pack("zh")) == ([0, 2], [])


@given(st.text(), st.lists(st.text(), max_size=4))
def test_any_text_gives_numbers_of_the_sentences(text, sentences):
    numbers, _ = align(text, sentences, holsum.load_pack("en"))
    assert set(numbers) <= set(range(len(sentences)))
