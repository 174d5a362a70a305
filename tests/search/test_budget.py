import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum

words = st.sampled_from(
    ["mill", "pond", "the", "He", "wheel", "cafe\u0301", "smörgås", "1,5", "(so)", "—", "Dr."]
)
gaps = st.sampled_from([" ", " ", " ", "  ", "\n", ". ", ". ", "! ", ".\n\n", "\r\n"])
texts = st.lists(st.tuples(words, gaps), max_size=60).map(
    lambda pairs: "Tide " + "".join(word + gap for word, gap in pairs)
)
MEASURES = {
    "words": lambda text: len(text.split()),
    "sentences": lambda text: len(text.split("\n")),
    "chars": lambda text: len(unicodedata.normalize("NFC", text)),
    "bytes": lambda text: len(unicodedata.normalize("NFC", text).encode()),
}
methods = st.sampled_from(["holsum", "paper"])


@given(st.lists(texts, min_size=1, max_size=3), st.integers(1, 60), methods)
@pytest.mark.parametrize("unit", MEASURES)
def test_budgets_hold_and_sentences_are_exact_slices(unit, documents, amount, method):
    summary = holsum.summarize(documents, "en", method=method, **{unit: amount})
    assert summary.text and MEASURES[unit](summary.text) <= amount
    assert [document.text for document in summary.documents] == documents
    for s in summary.sentences:
        assert documents[s.document][s.start : s.end] == s.text
    places = [(s.document, s.start) for s in summary.sentences]
    assert places == sorted(set(places))


@given(texts, st.floats(0.01, 1), methods)
def test_a_ratio_holds_but_gives_one_whole_sentence(text, ratio, method):
    summary = holsum.summarize(text, "en", ratio=ratio, method=method)
    assert not summary.truncated
    size = len(summary.text.split())
    assert len(summary.sentences) == 1 or 0 < size <= ratio * len(text.split()) + 1e-6


@pytest.mark.parametrize("unit", ["chars", "bytes"])
def test_a_budget_can_be_met_exactly(unit):
    lines = ["Bagaren gräddar bröd.", "Mjölnaren mal vete."]
    size = MEASURES[unit]("\n".join(lines))
    assert holsum.summarize(" ".join(lines), "sv", **{unit: size}).text == "\n".join(lines)
    assert len(holsum.summarize(" ".join(lines), "sv", **{unit: size - 1}).sentences) == 1


def test_the_default_is_a_fifth_and_at_most_250_words(english):
    text = english.read_text(encoding="utf-8")
    assert len(text.split()) / 7 < len(holsum.summarize(text).text.split()) <= len(text.split()) / 5
    long = " ".join(f"Crew a{i} moved b{i} past c{i} into d{i} today." for i in range(400))
    assert 240 < len(holsum.summarize(long, "en", weighting="position").text.split()) <= 250
    assert len(holsum.summarize("word " * 3000, "en").text.split()) == 250


@pytest.mark.parametrize("method", ["holsum", "paper"])
def test_a_number_of_sentences_is_met(english, method):
    for count in (1, 2, 5, 12):
        assert len(holsum.summarize(english, sentences=count, method=method).sentences) == count


def test_a_minimum_length_is_reached(english):
    for words in range(40, 100, 7):
        summary = holsum.summarize(english, words=words, min_length=words - 1)
        assert words - 1 <= len(summary.text.split()) <= words


def test_a_minimum_out_of_reach_gets_a_note(caplog):
    text = "Owls hunt mice at night. Bakers rise early every day."
    assert len(holsum.summarize(text, "en", words=8, min_length=7).sentences) == 1
    assert "minimum length" in caplog.text


@pytest.mark.parametrize(
    ("text", "budget", "expected"),
    [
        ("The night train now stops at the lake.", {"words": 3}, "The night train"),
        ("The night\ntrain now stops at the lake.", {"chars": 17}, "The night train"),
        ("Smörgåsbordet dukas.", {"bytes": 3}, "Sm"),
        ("Smo\u0308rga\u030asbordet dukas.", {"chars": 3}, "Smo\u0308"),
        ("今年水库的水位很低。", {"words": 2}, "今年水库"),
    ],
)
def test_when_nothing_fits_the_best_sentence_is_cut(text, budget, expected):
    summary = holsum.summarize(text, "und", **budget)
    assert (summary.text, summary.truncated) == (expected, True)
    [sentence] = summary.sentences
    assert text[sentence.start : sentence.end] == sentence.text


@pytest.mark.parametrize(
    "budget",
    [
        {"words": 0},
        {"sentences": -1},
        {"words": 2.5},
        {"words": "9"},
        {"ratio": 0},
        {"ratio": 20},
        {"ratio": float("nan")},
        {"words": 5, "chars": 50},
        {"words": 5, "min_length": 6},
    ],
)
def test_bad_budgets_are_usage_errors(budget):
    with pytest.raises(holsum.UsageError):
        holsum.Summarizer(**budget)


def test_a_packs_own_word_separators_count(tmp_path):
    (tmp_path / "pack.yaml").write_text('code: dot\nwords: {separators: "·"}\n', "utf-8")
    text = "Tides·turn·the·old·mill. Owls·hunt·the·field·mice."
    for words, expected in (7, "Tides·turn·the·old·mill."), (2, "Tides·turn"):
        summary = holsum.summarize(text, "dot", packs=tmp_path, method="lead", words=words)
        assert summary.text == expected
