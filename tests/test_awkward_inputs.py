"""Small inputs of the kinds that break summarizers."""

import math

import pytest

import holsum

pytestmark = pytest.mark.parametrize(
    "options",
    [{}, {"weighting": "position"}, {"method": "paper"}, {"method": "paper", "weighting": "burst"}],
    ids=["default", "position", "paper", "burst"],
)


def lines(text, options, **budget):
    summary = holsum.summarize(text, "en", **options, **budget)
    assert math.isfinite(summary.similarity)
    return summary.text.split("\n")


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "THE NORTH PIER IS CLOSED UNTIL FRIDAY.",
            "CREWS ARE REPAIRING STORM DAMAGE TO THE PIER.",
            "FERRIES WILL LEAVE FROM THE SOUTH QUAY.",
        ],
        [
            "The keeper looked at the lamp.",
            "She wanted a brighter lamp.",
            "The lamp was replaced and now looks new.",
        ],
        ["It is what it is.", "They were there.", "So are we."],
        ["The night train now stops at the lake."],
        ["Yes.", "No."],
    ],
    ids=["capitals", "stems to a stop word", "only stop words", "one sentence", "only scraps"],
)
@pytest.mark.parametrize("budget", [{"sentences": 1}, {"ratio": 0.2}, {}])
def test_a_short_text_gives_one_whole_sentence(sentences, options, budget):
    [line] = lines(" ".join(sentences), options, **budget)
    assert line in sentences


def test_words_with_hyphens_and_digits_are_terms(options):
    text = holsum.Summarizer("en", **options).prepare("Its low-carbon B-52 reports over 5G.")
    assert {"low", "carbon", "52", "5g"} <= {text.vocabulary[i] for i in text.counts.columns}


def test_thousands_of_like_sentences(options):
    text = " ".join(
        f"Pump {n} moved water to the upper tank. The crew checked valve {n} on the tank. "
        f"Water pressure in zone {n} stayed normal."
        for n in range(700)
    )
    summary = " ".join(lines(text, options, words=60))
    assert all(word in summary for word in ("Pump", "valve", "pressure"))


def test_hard_wraps_are_undone(options):
    text = (
        "The museum has reopened its map room after a\nrepair that took two years. Visitors to the "
        "map\nroom can now see charts that were kept in\nstorage. Entry to the museum is free."
    )
    assert lines(text, options, sentences=3) == [
        "The museum has reopened its map room after a repair that took two years.",
        "Visitors to the map room can now see charts that were kept in storage.",
        "Entry to the museum is free.",
    ]


@pytest.mark.parametrize("budget", [{"sentences": 1}, {}])
def test_stray_full_stops_are_never_picked(options, budget):
    text = "     .     .     ".join(["how to mend it and more."] * 3)
    [line] = lines(text, options, **budget)
    assert line.count("how to mend it and more.") == 1


def test_an_unpunctuated_transcript_is_cut_to_the_budget(options):
    text = "okay so today we are fixing a flat tyre first you take the wheel off the bike " * 5
    summary = holsum.summarize(text, "en", words=20, **options)
    assert summary.truncated and summary.text == " ".join(text.split()[:20])
