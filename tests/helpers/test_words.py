import pytest

from holsum._helpers.words import count_words, unwrap, word_spans


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The tide - mill", 4),
        ("ዝናቡ፡ትናንት፡ማታ፡ጣለ፡፡ መንገዱ ፡ ተዘጋ።", 6),
        ("ཟམ་པ་གསར་པ་འདུག་། ལམ།", 6),
        ("پل \u200f باز \u200e\u200f شد", 3),
        ("今天天气很好。", 3),
        ("ျမန္မာႏိုင္ငံ ေကာင္းသည္။", 2),  # Zawgyi, which no dictionary reads.
    ],
)
def test_words_are_counted_and_found_alike(text, count):
    assert count_words(text) == len(list(word_spans(text))) == count


def test_a_wrap_in_chinese_leaves_no_space():
    assert unwrap("他说：\r\n“好”\n，就走了 in\nMay") == "他说：“好”，就走了 in May"
