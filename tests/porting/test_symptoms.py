import pytest

import holsum

SENTENCE = "Zo kalo mi tavi zo brenu ek lumi"


@pytest.mark.parametrize(
    ("text", "stop_words", "keys"),
    [
        (f"{SENTENCE}. " * 40, "zo", []),
        (f"{SENTENCE}᙮ " * 40, "zo", ["list it under `sentences.marks`", "huge sentences: 1"]),
        (f"{SENTENCE}། " * 40, "zo", ["the text has much of །"]),
        (f"{SENTENCE}| {SENTENCE}|\n\n" * 20, "zo", ["'|' (vertical line) seems to end sentences"]),
        (f"{SENTENCE}. ".replace(" ", "⸱", 7) * 40, "zo", ["`words.separators`"]),
        (f"{SENTENCE.lower()}. " * 40, "zo", ["`sentences.capitals: false`"]),
        (f"{SENTENCE}. " * 40, "qq", ["only 0% of the words are stop words"]),
        (f"{SENTENCE}. " * 40, "zo, brenu", ["seem to carry a topic: brenu;"]),
    ],
    ids=range(8),
)
def test_what_looks_wrong_is_named_with_its_key(tmp_path, text, stop_words, keys):
    (tmp_path / "pack.yaml").write_text(f"code: qaa\nstop_words: {{add: [{stop_words}]}}")
    check = holsum.check_pack(tmp_path, text)
    assert check.problems == ()
    for warning, key in zip(check.warnings, keys, strict=True):
        assert key in warning


def test_a_sound_pack_gets_no_warning(english, swedish):
    assert holsum.check_pack("en", english).warnings == ()
    assert holsum.check_pack("sv", swedish).warnings == ()
