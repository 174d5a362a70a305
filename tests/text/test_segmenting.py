import holsum
from holsum import Block, Document


def split(text, *blocks):
    return holsum.split(Document(text, blocks=blocks, headings=()), "en")


def test_no_sentence_crosses_a_block_and_text_outside_blocks_is_kept():
    found = split("left out the mill and its pond at last", Block(9, 17, "caption"), Block(18, 30))
    assert [s.text for s in found] == ["left out", "the mill", "and its pond", "at last"]
    assert found[1].role == "caption"


def test_a_paragraph_runs_over_a_page_break():
    text = "The mill is old. It grinds corn\nat every tide. The pond is new."
    found = split(text, Block(0, 31, page=1), Block(32, len(text), page=2))
    assert [(s.text[:9], s.page) for s in found] == [
        ("The mill ", 1),
        ("It grinds", 1),
        ("The pond ", 2),
    ]


def test_a_new_speaker_begins_a_sentence():
    blocks = Block(0, 7, time=1.0, speaker="Ann"), Block(8, 15, time=2.5, speaker="Bo")
    found = split("I think we know", *blocks)
    assert [(s.text, s.time, s.speaker) for s in found] == [
        ("I think", 1.0, "Ann"),
        ("we know", 2.5, "Bo"),
    ]


def test_sections_come_from_headings_unless_a_block_names_its_own():
    text = "Mills\n\nTides\n\nThey turn.\n\nPonds\n\nThey fill.\n\nThey dry."
    found = split(
        text,
        Block(0, 5, "heading", level=1),
        Block(7, 12, "heading", level=2),
        Block(14, 24),
        Block(26, 31, "heading", level=2),
        Block(33, 43),
        Block(45, 54, section=("Summer",)),
    )
    assert [s.section for s in found if not s.heading] == [
        ("Mills", "Tides"),
        ("Mills", "Ponds"),
        ("Summer",),
    ]
