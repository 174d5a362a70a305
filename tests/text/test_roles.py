"""The roles, sections and speakers that are inferred in plain text."""

import textwrap
import unicodedata
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import holsum

MILL = "The mill grinds corn at every tide of the year, and the miller sleeps when it stops."
POND = "Its pond fills twice a day through a gate that the rising water pushes open by itself."
WALL = "The wall of the pond was rebuilt by a band of volunteers from the village on the hill."
BODY = "\n\n".join([MILL, POND, WALL])
CITED = "Lee, A. and Ek, B. 2009. Tide mills of the north. Mill Studies 4(2): 10-19."


def split(*paragraphs, language="en"):
    return holsum.split("\n\n".join(paragraphs), language)


def roles(*paragraphs, language="en"):
    """The role of each run of sentences that have the same one."""
    return [role for role, _ in groupby(s.role for s in split(*paragraphs, language=language))]


def texts(found, role):
    return [" ".join(s.text.split()) for s in found if s.role == role]


@pytest.mark.parametrize(
    ("role", "paragraph"),
    [
        ("caption", "Figure 2: The wheel at low tide. It is made of oak."),
        ("caption", "Fig. 2 The wheel at low tide."),
        ("caption", "TABLE IV. Flour ground in each year"),
        ("caption", "Photo: Ann Lee"),
        ("caption", "The wheel turns at dawn on Tuesday. (Ann Lee/Mill Press)"),
        ("caption", "The wheel turns at dawn on Tuesday. Photograph: Ann Lee"),
        ("meta", "READ MORE: Why the mill has been losing money for years."),
        ("item", "(a) on thirty days' written notice; or"),
        ("boilerplate", "Copyright c 2001 The Mill Trust."),
        ("boilerplate", "Permission is granted\r\n    to copy this manual."),
        (
            "boilerplate",
            "This is private. If you are not the intended reader, stop. Tell us. Then delete it.",
        ),
        ("meta", "By Ann Lee and Bo Ek"),
        ("meta", "Keywords: tides, mills, flour."),
        ("meta", "Published 12 March 2020"),
        ("meta", "https://example.org/mills"),
        ("boilerplate", "© 2020 The Mill Trust."),
        ("boilerplate", "Subscribe to our newsletter for more on mills."),
        ("boilerplate", "* * *"),
        ("note", "[1] The trust keeps the accounts."),
        ("reference", "Lee, A. (2009). Tide mills of the north. Mill Press."),
        ("contents", "The wheel ........ 12"),
        ("code", "```python\nmill.run(tide)\n\nThe end. Of it.\n```"),
        ("code", "flour = mill.grind(corn)"),
        ("code", ">>> mill.run()\nIt turns."),
        ("table", "| Year | Flour |\n|---|---|\n| 2019 | It was a good year. |"),
        ("table", "Year\tFlour\tBran"),
        ("item", "- The wheel is made of oak."),
        ("heading", "2.1 The wheel"),
        ("heading", "CHAPTER II."),
    ],
)
def test_shape_and_labels_tell_a_role(role, paragraph):
    assert roles(BODY, paragraph, BODY) == ["prose", role, "prose"]


@pytest.mark.parametrize(
    "paragraph",
    [
        "Figure 2 shows the wheel at low tide.",
        "Table 1 (see below) gives the flour ground in each year.",
        "By Monday, Ann Lee had left the mill.",
        "From 1990 to 2000 the mill stood still.",
        "Time: that is what the miller lacks most of all.",
        "Abstract art hangs on the walls of the mill.",
        "Summary dismissal was the fate of the last miller.",
        "After the storm, the town agreed on two plans:",
        "Keywords are painted on the sacks.",
        "Chapter 11 protects the trust from its creditors.",
        "The copyright in the drawings belongs to the trust.",
        "The accounts are at https://example.org/mills for all to read.",
    ],
)
def test_prose_that_only_looks_like_something_else_stays(paragraph):
    assert roles(BODY, paragraph, BODY) == ["prose"]


@pytest.mark.parametrize("heading", ["References", "Sources", "Notes", "Contents", "Funding"])
def test_a_heading_alone_sets_no_prose_aside(heading):
    found = split(BODY, heading, BODY, "The wheel", BODY, BODY)
    assert {s.role for s in found} == {"prose", "heading"}


@pytest.mark.parametrize("width", [1000, 60])
def test_a_paper(width):
    paragraphs = [
        "Tide mills",
        "Ann Lee, Bo Ek",
        "University of the North, ann@example.org",
        "Abstract",
        f"{MILL} {POND}",
        "Keywords: tides, mills",
        "1. Introduction",
        *[WALL] * 6,
        "1.1 The pond",
        *[POND] * 6,
        "Acknowledgements",
        "We thank the miller.",
        "References",
        CITED,
        "Ek, B. The pond and its wall. Mill Press.",
        "Appendix A",
        MILL,
    ]
    found = split(*(textwrap.fill(paragraph, width) for paragraph in paragraphs))
    assert [role for role, _ in groupby(s.role for s in found)] == [
        *("title", "meta", "heading", "abstract", "meta", "heading", "prose", "heading", "prose"),
        *("heading", "boilerplate", "heading", "reference", "heading", "prose"),
    ]
    assert list(dict.fromkeys(s.section for s in found if not s.heading)) == [
        (),
        ("Abstract",),
        ("1. Introduction",),
        ("1. Introduction", "1.1 The pond"),
        ("Acknowledgements",),
        ("References",),
        ("Appendix A",),
    ]


@pytest.mark.parametrize(
    "opening",
    ["Abstract: ", "ABSTRACT—", "**Summary.** ", "## Executive summary\n\n", "TL;DR\n=====\n\n"],
)
def test_an_abstract_is_found_however_it_is_announced(opening):
    found = split("# Mills", opening + MILL, "## The pond", POND, WALL)
    assert texts(found, "abstract") == [MILL]


def test_a_closing_summary_is_no_abstract():
    assert "abstract" not in roles("Mills", BODY, "Summary", MILL)


def test_an_abstract_without_an_end_is_one_paragraph():
    assert texts(split("Abstract", BODY), "abstract") == [MILL]


def test_the_translation_of_an_abstract_is_set_aside():
    own = "Le moulin tourne avec la marée et le meunier dort dans la maison de la digue. " * 3
    other = f"Abstract. {MILL} {POND} {WALL}"
    found = split("Moulins", f"Résumé. {own}", other, "1 La roue", *[own] * 9, language="fr")
    assert len(texts(found, "abstract")) == 3
    assert texts(found, "meta") == [MILL, POND, WALL]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("language", "prose", "label", "role"),
    [
        ("sv", "Kvarnen mal säd.", "Källa: Kvarnens vänner", "caption"),
        ("hu", "A malom őröl.", "2. ábra: A kerék.", "caption"),
        ("ru", "Мельница мелет зерно.", "Ключевые слова: мельница, прилив.", "meta"),
        ("zh", "磨坊每天都在磨面。", "图1：低潮时的水轮。", "caption"),
        ("zh", "磨坊每天都在磨面。", "图1显示了低潮时的水轮。", "prose"),
    ],
)
def test_labels_come_from_the_pack(language, prose, label, role, form):
    found = split(prose, unicodedata.normalize(form, label), prose, language=language)
    assert found[1].role == role


def test_a_table_of_contents_ends_where_its_first_entry_comes_again():
    found = split("Mills", "Contents", "The wheel\nThe pond", "The wheel", BODY, "The pond", BODY)
    assert texts(found, "contents") == ["The wheel", "The pond"]
    assert texts(found, "heading") == ["Contents", "The wheel", "The pond"]


def test_a_bibliography_needs_no_heading():
    assert roles(*[BODY] * 7, *[CITED] * 3) == ["prose", "reference"]


def test_chapters_stand_within_parts():
    found = split("PART I", "Chapter 1. The Wheel", BODY, "Chapter 2", BODY, "PART II", BODY)
    assert list(dict.fromkeys(s.section for s in found if not s.heading)) == [
        ("PART I", "Chapter 1. The Wheel"),
        ("PART I", "Chapter 2"),
        ("PART II",),
    ]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r", " \n"])
def test_underlines_and_literal_blocks(line_break):
    text = f"Wheel\n=====\n\nOak\n---\n\nRun it so::\n\n    Turn it. Now.\n\n{MILL}\n\nPond\n====\n"
    found = holsum.split(f"{text}\n{POND}".replace("\n", line_break), "en")
    assert texts(found, "code") == ["Turn it. Now."]
    assert [s.section for s in found if s.text in (MILL, POND)] == [("Wheel", "Oak"), ("Pond",)]


@pytest.mark.parametrize(
    "turn",
    ["[{time}] {name}: ", "{name} ({time}): ", "{name}  {time}\n", "00:{time}\n{name}: "],
)
def test_a_transcript_has_speakers_and_times(turn):
    turns = [
        ("00:03", "Ann Lee", "It is old. We like it"),
        ("01:10", "Bo", "yes"),
        ("02:00", "Ann Lee", "Good."),
    ]
    text = "\n".join(turn.format(time=time, name=name) + said for time, name, said in turns)
    spoken = [s for s in holsum.split(text, "en") if s.role != "meta"]
    assert [(s.role, s.speaker, s.time, s.text.split(": ")[-1]) for s in spoken] == [
        ("prose", "Ann Lee", 3, "It is old."),
        ("prose", "Ann Lee", 3, "We like it"),
        ("prose", "Bo", 70, "yes"),
        ("prose", "Ann Lee", 120, "Good."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Wheel: it is oak.\nPond: it is full.\nWall: it is new.",
        "Note: It turns.\n\nIt grinds.\n\nNote: It rests.\n\nTip: Go early.",
        "09:00 We meet.\n10:30 We grind.\n12:00 We eat.",
    ],
)
def test_definitions_and_agendas_are_no_transcripts(text):
    assert {(s.speaker, s.time) for s in holsum.split(text, "en")} == {(None, None)}


def test_names_alone_make_a_transcript():
    found = holsum.split("Ann: It is old. We like it.\nBo: Yes\nAnn: Good.\n", "en")
    assert [(s.role, s.speaker) for s in found] == [
        ("prose", n) for n in ("Ann", "Ann", "Bo", "Ann")
    ]


def test_a_corpus_that_brings_its_own_split_gets_no_roles():
    document = holsum.Document("Figure 1: A mill. It turns.", sentences=((0, 17), (18, 27)))
    assert [s.role for s in holsum.split(document, "en")] == ["prose", "prose"]


PIECES = [
    *("\n", "\n", "\n\n", "\r\n", " ", "    ", ":", "::", ".", "# ", "```", "===", "| a |", "- "),
    *("Abstract", "References", "Contents", "Notes", "Funding", "Keywords", "Figure 1", "By "),
    *("Ann: ", "Bo: ", "[0:01]", "0:02", "1. ", "I.", "2019", "é", "图", "\ufeff", MILL, CITED),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_nothing_is_lost_and_something_can_be_chosen(text):
    found = holsum.Text([holsum.Document(text)], holsum.load_pack("en"))

    def letters(some):
        return "".join(some.replace("\ufeff", "").split())

    assert letters("".join(s.text for s in found.sentences)) == letters(text)
    assert all(s.text == text[s.start : s.end] == s.text.strip() != "" for s in found.sentences)
    assert len(found.body) or not any(map(str.isalnum, text))


@pytest.mark.parametrize(
    "paragraph",
    [
        "The mill will close in May, the trust said. (Reuters)",
        "The wheel turns. It is driven by the tide and/or the stream",
        f"{MILL} {POND} {WALL} Photo: Ann Lee",
        f"{MILL} {POND} {WALL} Follow us on the towpath.",
        "Planning permission is granted to the trust.",
        "The pump failed.\0",
        "\x1b[31mThe pump failed.\x1b[0m",
    ],
)
def test_prose_with_an_odd_ending_or_a_notices_words_stays_prose(paragraph):
    assert roles(MILL, paragraph, POND) == ["prose"]


def test_numbered_clauses_on_licences_are_prose_but_a_papers_thanks_are_not():
    clauses = "6. Fees", BODY, "7. License", MILL, "8. Disclaimer", POND, "9. Term", WALL
    assert "boilerplate" not in roles(*clauses)
    paper = "1. Mills", BODY, "2. Funding", MILL, "3. Acknowledgements", POND, "References", CITED
    assert texts(split(*paper), "boilerplate") == [MILL, POND]


def test_a_clause_that_leads_into_a_list_is_no_heading():
    clause = "4. TERM. Either party may end this agreement:"
    assert roles(MILL, clause, "(a) on notice; or", "(b) at once.", POND, WALL) == [
        "prose",
        "item",
        "prose",
    ]


def test_numbered_questions_head_their_answers_and_do_not_end_the_contents():
    first, second = "1.1. When does the mill grind?", "1.2. How does the pond fill?"
    found = split("Mills", "Contents", first, second, first, MILL, second, POND, WALL)
    assert texts(found, "contents") == [first, second]
    assert [s.section for s in found if s.role == "prose"] == [(first,), (second,), (second,)]


def test_an_entry_in_the_contents_may_go_on_after_its_question():
    first, second = "1.1. Why is it shut? I was told that it grinds!", "1.2. How does it fill?"
    found = split("Mills", "Contents", first, second, first, MILL, second, POND, WALL)
    assert " ".join(texts(found, "contents")) == f"{first} {second}"


def test_a_list_of_questions_holds_no_heading():
    assert "heading" not in roles(MILL, "1. Who grinds the corn?", "2. Who pays for it?", POND)


def test_a_numbered_title_heads_its_clause_with_or_without_a_full_stop():
    found = split(MILL, "1. Use of Mill Ponds.", POND, "2. Repairs.", WALL, "3. It is old.", MILL)
    assert texts(found, "heading") == ["1. Use of Mill Ponds.", "2. Repairs."]


@pytest.mark.parametrize(
    "item", ["1. has the keys of the mill;", "1. The miller has these duties:"]
)
def test_an_item_that_runs_on_is_no_heading(item):
    assert "heading" not in roles(MILL, item, "2. The wall is kept whole.", POND, WALL)


def test_an_appendix_is_no_part_of_the_last_chapter():
    found = split("Chapter 1", BODY, "Chapter 2", BODY, "Appendix A", BODY)
    assert found[-1].section == ("Appendix A",)
