import pytest

import holsum


def stems(write_pack, settings, words):
    return holsum.load_pack("qaa", write_pack(f"code: qaa\nstemmer: {settings}")).stem(
        words.split()
    )


@pytest.mark.parametrize(
    ("word", "stem"),
    [
        ("किताबें", "किता"),
        ("ಸೇತುವೆ", "ಸೇತು"),
        ("विद्यालय", "विद्या"),
        ("ab\u0329\u0301cd", "ab\u0329\u0301"),
    ],
)
def test_a_stem_does_not_end_inside_a_grapheme(write_pack, word, stem):
    assert stems(write_pack, "{length: 3}", word) == [stem]


def test_a_prefix_is_not_parted_from_its_vowel_sign(write_pack):
    assert stems(write_pack, "{prefixes: [क]}", "किताब कमलें") == ["किताब", "मलें"]


@pytest.mark.parametrize(("repeat", "stem"), [("true", "kalo"), ("false", "kalolar")])
def test_suffixes_may_be_taken_off_one_after_another(write_pack, repeat, stem):
    assert stems(write_pack, f"{{suffixes: [lar, da], repeat: {repeat}}}", "kalolarda") == [stem]


def test_compounds_keep_more_and_exceptions_keep_all(write_pack):
    settings = "{prefixes: [u], length: 4, compound: 9, exceptions: [Ukraine]}"
    found = stems(write_pack, settings, "ukalomi kalotavimi Ukraine")
    assert found == ["kalo", "kalotav", "ukraine"]
