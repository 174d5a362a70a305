import pytest

import holsum


def test_only_what_is_said_is_read(read):
    srt = (
        "1\n00:00:01,000 --> 00:00:02,000\n[door creaks]\n♪ La la la ♪\n\n"
        "2\n00:00:02,000 --> 00:00:04,000\n"
        '{\\an8}<font color="red">ANNA: The mill was built in</font>\n'
        "1790\n\n"
        "3\n00:00:04,000 --> 00:00:06,000\nand it still...\n"
        "4\n00:00:06,000 --> 00:00:08,000\n...turns.\n\n"
        "5\n00:00:08,000 --> 00:00:09,000\n- Does it?\n- ANNA: (laughs) Yes.\n"
    )
    assert read("a.srt", srt) == [
        "The mill was built in 1790 and it still turns.",
        "Does it?",
        "Yes.",
    ]


def test_webvtt_blocks_settings_and_voices_stay_out(read):
    vtt = (
        "WEBVTT - Mills\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nNOTE\nCheck this.\n\n"
        "intro\n00:01.000 --> 00:03.000 align:start\n<v Anna>Wheat &amp; rye <00:02.000>grow.</v>\n"
    )
    assert read("a.vtt", vtt) == ["Wheat & rye grow."]


def test_rolling_captions_are_read_once_and_parted_at_pauses(read):
    vtt = (
        "WEBVTT\n\n00:01.000 --> 00:02.000\n \nthe mill turns\n\n"
        "00:02.000 --> 00:03.000\nthe mill turns\non every tide\n\n"
        "00:09.000 --> 00:10.000\nflour is sold\n"
    )
    assert read("a.vtt", vtt) == ["the mill turns on every tide", "flour is sold"]


def test_prose_named_as_subtitles_is_refused(read):
    with pytest.raises(holsum.HolsumError, match="no subtitles"):
        read("a.srt", "Just a sentence.")


def cues(*texts):
    """A cue every three seconds."""
    timed = (f"00:{3 * n:02}.000 --> 00:{3 * n + 3:02}.000\n{text}" for n, text in enumerate(texts))
    return "\n\n".join(["WEBVTT", *timed])


@pytest.mark.parametrize("turn", ["{}: {}", "<v {}>{}</v>"])
def test_a_sentence_has_its_speaker_and_the_time_of_its_first_cue(turn, split):
    turns = [
        ("Ada Brook", "The pump failed,"),
        ("Ada Brook", "so we ordered one. It is red"),
        ("tom", "It comes on Friday."),
        ("Ada Brook", "Note: I can fit it."),
    ]
    sentences = split("a.vtt", cues(*(turn.format(*parts) for parts in turns)))
    assert [(s.speaker, s.time, s.text) for s in sentences] == [
        ("Ada Brook", 0, "The pump failed, so we ordered one."),
        ("Ada Brook", 3, "It is red"),
        ("tom", 6, "It comes on Friday."),
        ("Ada Brook", 9, "Note: I can fit it."),
    ]


def test_a_label_that_no_other_cue_has_is_text(read):
    texts = ["NASA: a history.", "COVID-19: what we know.", "The drug\n(not aspirin) helped."]
    assert read("a.vtt", cues(*texts)) == [text.replace("\n", " ") for text in texts]


def test_three_line_roll_up_captions_are_read_once(read):
    a, b, c, d = "The council met", "and approved", "the budget.", "Work begins."
    vtt = cues(a, f"{a}\n{b}", f"{a}\n{b}\n{c}", f"{b}\n{c}\n{d}")
    assert read("a.vtt", vtt) == [f"{a} {b} {c}", d]


def test_of_two_languages_the_upper_is_read(tmp_path, caplog):
    texts = ["（音乐）\n(music)", "磨坊每天\nThe mill turns", "都在转动。\nevery day."]
    (tmp_path / "a.vtt").write_text(cues(*texts), "utf-8")
    assert holsum.read_document(tmp_path / "a.vtt").text == "磨坊每天都在转动。"
    assert "two languages" in caplog.text


def test_the_subtitlers_credit_is_not_speech(read):
    texts = ["Subtitles by www.example.org", "Go to www.example.com", "to see the mill."]
    srt = "".join(f"00:0{n},000 --> 00:0{n + 1},000\n{text}\n\n" for n, text in enumerate(texts))
    assert read("a.srt", srt) == ["Go to www.example.com to see the mill."]
