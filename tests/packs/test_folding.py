import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum


@pytest.mark.parametrize(
    ("language", "word", "folded"),
    [
        ("und", "A\u030aR", "år"),
        ("und", "Don’t", "don't"),
        ("und", "co\xadop", "coop"),
        ("tr", "DİYARBAKIR", "diyarbakır"),
        ("tr", "ISI", "ısı"),
        ("fr", "Jusqu’ici", "ici"),
        ("fr", "aujourd'hui", "aujourd'hui"),
        ("cy", "mae'r", "mae"),
        ("ru", "за\u0301мок", "замок"),
        ("ru", "мой", "мой"),
        ("ar", "كِتَـاب", "كتاب"),
    ],
)
def test_folding(language, word, folded):
    assert holsum.load_pack(language).fold(word) == folded


@pytest.mark.parametrize("language", ["und", "tr", "ca", "el", "yo"])
@given(words=st.lists(st.text("lI'’Σς\u0301é \nﷺ", max_size=5), max_size=6))
def test_folding_many_is_folding_each(language, words):
    pack = holsum.load_pack(language)
    assert pack.fold_all(words) == [pack.fold(word) for word in words]


def test_a_word_that_folds_to_nothing_is_no_term():
    assert holsum.load_pack("ar").analyse(["ـ"]) == [("ـ", True)]


def test_affixes_and_length(write_pack):
    rules = "stemmer: {prefixes: [u, uku], suffixes: [a, ana], shortest: 3, length: 5}"
    pack = holsum.load_pack("qaa", write_pack(f"code: qaa\n{rules}"))
    words = ["Ukubonana", "ukuda", "uba", "elephantine", "1234567"]
    assert pack.stem(words) == ["bon", "kud", "uba", "eleph", "1234567"]
