import pytest

import holsum


@pytest.mark.parametrize(
    ("words", "length"),
    [("even so it", 2), ("even", 1), ("as a result of", 3), ("as a", 0), ("", 0)],
)
def test_the_longest_listed_phrase_is_matched(write_pack, words, length):
    folder = write_pack("code: qaa\nlists: {linking: [Even, even so, as a result]}")
    pack = holsum.load_pack("qaa", folder)
    assert pack.phrase_length("linking", words.split()) == length
    assert pack.opens_with("linking", words.upper().split()) == (length > 0)


def test_the_lineage_goes_down_to_the_generic_pack(write_pack):
    folder = write_pack("code: en\nextends: en")
    own, built_in, generic = holsum.load_pack("en", folder).lineage
    assert (own.folder, built_in.folder.name, generic.code) == (folder, "en", "und")


def test_a_pack_may_name_its_own_word_separators(write_pack):
    folder = write_pack("code: qaa\nwords: {separators: ·}")
    text = "Zo·kalo·mi·tavi·brenu. Mi·sola·lumi. Ek·brenu·mi·zo·lumi·kalo."
    assert holsum.load_pack("qaa", folder).tokenize("Zo·kalo mi") == ["Zo", "kalo", "mi"]
    summary = holsum.summarize(text, "qaa", packs=folder, words=6).text
    assert 3 <= len(summary.replace("·", " ").split()) <= 6  # Not all three sentences, as words.


def test_a_budget_counts_ethiopic_word_spaces():
    text = "ዝናቡ፡ትናንት፡ማታ፡ጣለ። መንገዱ፡ዛሬ፡ጠዋት፡ተዘጋ። ሰዎች፡በቤት፡ውስጥ፡ቆዩ።"
    assert holsum.summarize(text, "am", words=5).text.count("።") == 1


def test_direction_marks_make_no_difference_to_a_word():
    assert holsum.load_pack("fa").terms("\u200fپل\u200f \u200eبزرگ\u200e") == holsum.load_pack(
        "fa"
    ).terms("پل بزرگ")
