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
        "5\n00:00:08,000 --> 00:00:09,000\n- Does it?\n- (laughs) Yes.\n"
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
