import pytest

import holsum

each_default = pytest.mark.parametrize("options", [{}, {"weighting": "position"}])


def lines(text, **options):
    return holsum.summarize(text, "en", **options).text.split("\n")


@each_default
def test_no_sentence_comes_twice_even_across_documents(options):
    text = "The ferry sails at noon. Crews repaired the pier."
    assert lines([text, text.upper(), text], words=100, **options) == [
        "The ferry sails at noon.",
        "Crews repaired the pier.",
    ]


@each_default
def test_near_duplicates_exclude_each_other(options):
    text = (
        "The storm closed the harbour bridge on Monday. "
        "On Monday a storm closed the old harbour bridge. Buses took the tunnel instead of it."
    )
    summary = lines(text, sentences=3, **options)
    assert len(summary) == 2 and summary[1].startswith("Buses")


@each_default
def test_fragments_do_not_fill_the_budget(options):
    text = "The council voted to rebuild the flooded library. She asked. Why not? Library vote."
    assert lines(text, words=100, **options) == [text[: text.index(" She")]]


@each_default
@pytest.mark.parametrize("opening", ["He", "However,", "In addition,"])
def test_a_dangling_sentence_loses_to_an_equal_one(options, opening):
    documents = [f"Rain fell. {first} painted oak doors green." for first in (opening, "We")]
    for source in (documents, documents[::-1]):
        assert lines(source, words=8, **options) == ["We painted oak doors green."]


def test_paper_stays_as_published():
    text = "The ferry sails at noon. The ferry sails at noon. She asked."
    assert len(lines(text, sentences=3, method="paper")) == 3


def test_a_long_summary_has_no_repeats_either():
    text = " ".join(
        f"Crew a{i} moved b{i} past c{i} into d{i} {when}."
        for when in ("today", "tonight")
        for i in range(100)
    )
    crews = [line.split()[1] for line in lines(text, ratio=0.8)]
    assert len(crews) == len(set(crews)) > 90


def test_a_speakers_name_does_not_make_a_sentence_of_a_fragment():
    said = [
        "Head Miller: The wheel needs a new oak shaft before the mill opens.",
        *("Head Miller: Mm-hmm.", "Head Miller: Yes, of course.", "Head Miller: Right."),
        "Stone Mason: The pond wall will hold until the winter gales.",
    ]
    summary = holsum.summarize("\n".join(said), "en", sentences=4)
    assert summary.text.splitlines() == [said[0], said[-1]]


def test_a_short_turn_that_says_something_is_no_fragment():
    said = ["Anna: The supplier went bankrupt.", "Anna: The launch is postponed.", "Anna: Yes."]
    said += ["Bo: Have a nice weekend and enjoy lunch."]
    summary = holsum.summarize("\n".join(said), "en", sentences=4)
    assert summary.text.splitlines() == [said[0], said[1], said[3]]


BRIDGE = "The town will rebuild the stone bridge over the river. Work on the bridge begins in May."


@each_default
@pytest.mark.parametrize(
    "flawed",
    [
        "However, the town will rebuild the river bridge in stone in May.",
        "The town will rebuild the river bridge in May in three stages:\n\n- Piers\n- Deck",
        'The town said: "We will rebuild the stone river bridge in May. Nobody objected."',
        "Will the town rebuild the stone river bridge in May?",
    ],
)
def test_a_sentence_that_stands_alone_is_preferred(options, flawed):
    source = f"{BRIDGE} Ducks nest on the bank nearby. {flawed}\n\nFishing goes on all summer."
    assert lines(source, sentences=1, position=0, **options)[0] in BRIDGE


def test_a_lead_in_may_come_with_its_list():
    items = "- Masons will rebuild the bridge.\n- Volunteers will dredge the pond."
    source = f"A storm struck in May. The town agreed on the following two plans:\n\n{items}"
    assert len(lines(source, words=100)) == 4


def test_a_meeting_is_summarized_by_its_statements():
    said = [
        "Anna: Okay, um, I think that we can start, can you all hear me?",
        "Bo: Yeah, I think that we can hear you, so I think that we can start.",
        "Anna: Um, yeah, I think that it is, uh, kind of like that stuff, you know.",
        "Bo: The new oak shaft for the wheel costs four thousand pounds.",
        "Anna: So is the shaft for the wheel what we think that it is?",
        "Bo: The grant will pay for the shaft if the wheel turns by June.",
        "Anna: Okay, yeah, I think that we can stop, thanks and sorry, bye all.",
    ]
    assert lines("\n".join(said), sentences=2) == [said[3], said[5]]
