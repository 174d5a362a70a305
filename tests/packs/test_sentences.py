import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum._helpers.words import unwrap

PROSE = [
    "The ferry to the outer islands has run from the same stone quay since the war ended.",
    "Dr. Lind, who keeps the timetable, says that it has missed only nine days in all that time.",
    "Most of those were lost to ice in one very hard winter, when people walked across instead.",
    "A bridge has been promised twice, and twice the money has gone to a road on the mainland.",
]


def split(text, language="en"):
    return [unwrap(sentence.text) for sentence in holsum.split(text, language)]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Mr. Ek met Prof. Li. |They spoke."),
        ("en", "It went to Acme Inc. |The price was low."),
        ("en", "Acme Inc. Chairman Ek left."),
        ("en", "He left the U.S. |But he came back."),
        ("en", "The U.S. Navy sailed."),
        ("en", "J. A. Smith wrote it."),
        ("en", "See No. 5 for more. |I said no. |Five left."),
        ("en", "It costs 3.50 at example.com. |Pay now!"),
        ("en", '"Stop!" she said. |"Why?" |He shrugged.'),
        ("en", "It sank in 1628.[3] |It was raised in 1961."),
        ("en", "Call holsum.Pack or System.Console for it."),
        ("en", "The pier closed.|The boats left."),
        ("en", "The pier closed.|Boats left.|Crews waited.|Gulls stayed."),
        ("en", "the pier closed. |boats left."),
        ("de", "Er kam am 3. Mai. |Es war 1990. |Sie wurde 3. |Das reichte."),
        ("de", "„Es regnet.“ |Wir bleiben hier."),
        ("fr", "« Il pleut ! » |Nous restons."),
        ("ar", "وصل القطار .|نزل الركاب.|ثم غادر عام 300 ق.م تقريبا."),
        ("zh", "乔治.布什来了。|他说：“好。”|大家都笑了。"),
        ("ja", "値は３．５だ。|高い。"),
    ],
)
def test_boundaries(language, marked):
    assert split(marked.replace("|", ""), language) == [s.strip() for s in marked.split("|")]


@pytest.mark.parametrize("width", [32, 45, 60, 72, 100])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n  ", "\n\n", "\r\n\r\n", "\n\f"])
def test_wraps_are_undone(width, newline):
    assert split(newline.join(textwrap.wrap(" ".join(PROSE), width))) == PROSE


@pytest.mark.parametrize("gap", [" ", "  ", "\n", "\n\n", "\u2029", "\xa0"])
def test_any_gap_may_part_sentences(gap):
    assert split("\ufeff" + gap.join(PROSE)) == PROSE


def test_decomposed_text_splits_alike():
    text = "Han kom t.ex. från Åmål m.m. Än är han kvar. Å. Öberg åkte."
    found = split(unicodedata.normalize("NFD", text), "sv")
    assert [unicodedata.normalize("NFC", s) for s in found] == split(text, "sv")
    assert len(found) == 3


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_headings_are_kept_and_marked(gap):
    text = gap.join(["The last ferry", PROSE[0], "Ice and money", *PROSE[1:]])
    found = holsum.split(text, "en")
    assert [s.text for s in found if s.heading] == ["The last ferry", "Ice and money"]
    assert [s.text for s in found if not s.heading] == PROSE


def test_list_items_stand_alone():
    items = ["Bring these:", "- a warm coat", "- dry socks", "1. Buy a ticket.", "2. Go aboard."]
    assert split("\n".join(items)) == items


def test_paragraphs_of_like_length_are_not_taken_for_wraps():
    lines = [f"Ferry number {n} leaves the quay at dawn" for n in range(6)] + ["That is all."]
    assert split("\n\n".join(lines)) == lines


PIECES = [*'.!?。"”“()[]-,;ab1Жกあ', " ", "\n", "\n\n", "\r", "\f", "\x1c", "Dr.", "The", "[1]"]


@pytest.mark.parametrize("language", ["en", "de", "ar", "th"])
@given(text=st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_spans_are_in_order_and_lose_nothing(language, text):
    pieces = [text[start:end] for start, end in holsum.load_pack(language).split(text)]
    assert all(piece == piece.strip() != "" for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
