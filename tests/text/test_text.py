import numpy as np
import pytest

from holsum import Block, Document, Text, UsageError, load_pack

MILL = "The mill grinds corn at every tide."
POND = "Its pond fills twice a day."


def document(*parts):
    """A document with a block for each (text, role)."""
    blocks, start = [], 0
    for text, role in parts:
        blocks.append(Block(start, start + len(text), role))
        start += len(text) + 2
    return Document("\n\n".join(text for text, _ in parts), blocks=tuple(blocks), headings=())


def text_of(*parts, **options):
    return Text([document(*parts)], load_pack("en"), **options)


def body(text):
    return [text.lines[i] for i in text.body]


CLUTTERED = [
    ("Tide mills", "title"),
    ("By Ann Lee, who knows corn.", "meta"),
    (MILL, "prose"),
    ("The wheel, seen from the pond.", "caption"),
    (POND, "prose"),
]


def test_what_is_set_aside_weighs_nothing_and_takes_no_position():
    text = text_of(*CLUTTERED)
    clean = text_of(*(CLUTTERED[i] for i in (0, 2, 4)))
    kept = ~text.is_set_aside
    assert kept.tolist() == [True, False, True, False, True]
    assert body(text) == [MILL, POND]
    assert text.vocabulary == clean.vocabulary
    assert text.word_stem.tolist() == clean.word_stem.tolist()
    assert text.idf.tolist() == clean.idf.tolist()
    assert text.position[kept].tolist() == clean.position.tolist() == [0, 0, 1]
    assert text.offsets(np.full(5, 10)).tolist() == [0, 10, 10, 20, 20]
    assert list(map(len, text.words)) == text.lengths.tolist() == [2, 0, 7, 0, 6]


def test_idf_is_the_log_of_one_plus_sentences_over_sentence_frequency():
    text = text_of((MILL, None), (POND, None), ("The mill is old.", None))
    idf = dict(zip(text.vocabulary, text.idf, strict=True))
    assert (idf["mill"], idf["pond"]) == pytest.approx((np.log(2.5), np.log(4)))


def test_roles_say_what_may_be_chosen():
    assert body(text_of(*CLUTTERED, roles=["caption"])) == ["The wheel, seen from the pond."]
    assert body(text_of(*CLUTTERED, roles=["title", "prose"])) == ["Tide mills", MILL, POND]
    with pytest.raises(UsageError, match="'captions'"):
        text_of(*CLUTTERED, roles=["captions"])


def test_without_prose_the_rest_is_let_in_and_headings_last():
    assert body(text_of(("Mills", "heading"), ("***", "prose"), (MILL, "caption"))) == [MILL]
    assert body(text_of(("Mills", "heading"))) == ["Mills"]


def test_items_must_be_sentences_unless_there_is_little_else():
    items = [("two stones", "item"), ("It is old.", "item")]
    assert body(text_of((MILL, "prose"), *items)) == [MILL, "It is old."]
    assert body(text_of((MILL, "prose"), *items, roles=["item"])) == ["two stones", "It is old."]
    slides = [(f"Point {n} of the talk", "item") for n in range(9)]
    assert len(text_of((MILL, "prose"), *slides).body) == 10


def test_take_keeps_the_sentences_and_counts_anew():
    text = text_of(*CLUTTERED)
    part = text.take([4, 3])
    assert part.documents is text.documents
    assert part.sentences[1] is text.sentences[4]
    assert (body(part), part.position.tolist()) == ([POND], [0, 0])
    assert "mill" not in part.vocabulary
