"""The coded words against the pack's own analysis."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum.text import lexicon

PIECES = (
    "Mill mills the The, wheel's well-known 3.5 (pond) U.S. år Åren l'eau 水车 — ... still".split()
)
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=30).map(" ".join)


def check(source, language):
    text = holsum.Summarizer(language).prepare(f"Mill {source}")
    expected = [text.pack.analyse(text.pack.tokenize(line)) for line in text.lines]
    stems = [text.vocabulary[number] for number in text.word_stem]
    assert list(zip(stems, ~text.word_is_term, strict=True)) == sum(expected, [])  # noqa: RUF017
    assert text.lengths.tolist() == list(map(len, expected))
    assert len(set(text.vocabulary)) == text.vocabulary_size


@given(texts, st.sampled_from(["en", "sv", "fr", "zh"]))
def test_codes_agree_with_the_packs_analysis(source, language):
    check(source, language)


@pytest.mark.parametrize("limit", [0, 20])
def test_forgetting_pieces_changes_nothing(english, monkeypatch, limit):
    monkeypatch.setattr(lexicon, "_CACHED_CHARACTERS", limit)
    check(english.read_text("utf-8"), "en")


def test_words_are_numbered_alike_in_chunks(monkeypatch):
    texts = ["The mill turns.", "", "Tides turn the mills.", "It stops.", "The tide stops."]
    encoded = lexicon.lexicon(holsum.load_pack("en"), False).encode(texts)
    whole = lexicon.number_words(encoded)
    monkeypatch.setattr(lexicon, "_BATCH", 2)
    assert [a.tolist() for a in lexicon.number_words(encoded)] == [a.tolist() for a in whole]
