"""Small inputs of the kinds that break summarizers."""

import math

import pytest

import holsum


@pytest.fixture(
    params=[
        {},
        {"weighting": "position"},
        {"method": "paper"},
        {"method": "paper", "weighting": "burst"},
    ],
    ids=["default", "position", "paper", "burst"],
)
def options(request):
    return request.param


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


def test_a_ratio_never_rounds_down_to_nothing(options):
    sentences = [
        "The choir will tour in June.",
        "The tour visits five coastal towns.",
        "The choir last toured a decade ago.",
        "Tickets for the tour go on sale soon.",
    ]
    [line] = lines(" ".join(sentences), options, ratio=0.2)
    assert line in sentences


def test_a_repeated_sentence_is_picked_once(options):
    refrain = "节约用水人人有责。"
    text = f"{refrain}今年水库的水位很低。{refrain}市里将限制洗车用水。{refrain}秋天可能会下雨。"
    summary = holsum.summarize(text, "zh", sentences=3, **options)
    assert len({sentence.text for sentence in summary.sentences}) == 3


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "THE PIER IS CLOSED. |CREWS ARE AT WORK. |FERRIES LEAVE FROM THE QUAY."),
        ("en", "The sensor printed...[305 418 927 160 733 284 591 846 372 609] and then stopped."),
        ("fr", "Le gardien ferma la grille .. |Personne ne revint .... |Le jardin resta vide."),
        ("zh", "“桥已经修好了。”工程师说。|明天恢复通车。"),
        ("hi", "गाँव में नया पुस्तकालय खुला है। |बच्चे वहाँ रोज़ किताबें पढ़ते हैं।"),
    ],
)
def test_sentences_are_exact_slices(language, marked):
    found = holsum.split(marked.replace("|", ""), language)
    assert [s.text for s in found] == [piece.strip() for piece in marked.split("|")]
    assert not any(s.heading for s in found)


def test_accents_survive_the_c_locale_and_an_empty_home(process, tmp_path):
    sentences = ["África exporta más café cada año.", "Los puertos ampliarán sus almacenes."]
    path = tmp_path / "café.txt"
    path.write_text(" ".join(sentences), "utf-8")
    bare = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "HOME": str(tmp_path)}
    done = process("summarize", path, "-l", "es", "--sentences", 2, env=bare)
    assert done.out.splitlines() == sentences


def rouge(summary, reference, language="en"):
    task = holsum.Task("1", [summary], [reference])
    return holsum.evaluate([task], language, summaries={"s": {"1": summary}}).results["s"]


def test_rouge_is_zero_when_no_word_is_shared():
    assert set(rouge("Owls hunt mice. Bakers rise early.", "Copper conducts heat.").values()) == {0}


def test_rouge_is_full_for_identical_text_in_another_script():
    text = "गाँव में नया पुस्तकालय खुला है। बच्चे वहाँ रोज़ किताबें पढ़ते हैं।"
    scores = rouge(text, text, "hi")
    assert scores["rouge1_f"] == scores["rouge2_f"] == scores["rougeL_f"] == 100
    assert holsum.load_pack("hi").tokenize(text) == text.replace("।", "").split()


def test_the_two_kinds_of_rouge_l_are_told_apart():
    first, second = "Snow closed every road.", "Schools will reopen tomorrow."
    scores = rouge(f"{first} {second}", f"{second} {first}")
    assert (scores["rougeL_f"], scores["rougeLplain_f"]) == (100, 50)
