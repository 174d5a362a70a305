from itertools import pairwise

from holsum.plugins.leuven import topics

import holsum

HARBOUR = (
    "The harbour is being rebuilt by the town. The harbour has silted up. "
    "The ferry needs deeper water. The ferry carries cars. The ferry leaves twice daily. "
    "The lighthouse is older. The lighthouse has a museum. The lighthouse stays lit. "
    "The town expects the harbour to reopen."
)


def test_subtopics_span_the_sentences_that_are_about_them(no_parse):
    root = topics(HARBOUR, "en", no_parse=no_parse)
    assert (root.terms, root.start, root.end) == (("harbour", "town"), 0, len(HARBOUR))
    found = {topic.terms: HARBOUR[topic.start : topic.end] for topic in root.subtopics}
    assert found[("ferry",)].startswith("The ferry needs") and found[("ferry",)].endswith("daily.")
    assert found[("lighthouse",)].count("lighthouse") == 3


def test_ranges_nest_and_do_not_overlap(english, swedish, no_parse):
    for path in (english, swedish):
        text, root = holsum.read_text(path), topics(path, no_parse=no_parse)
        assert max(depth for depth, _ in root.walk()) >= 2
        for _, topic in root.walk():
            assert all(term in text[topic.start : topic.end] for term in topic.terms)
            assert all(topic.start <= s.start < s.end <= topic.end for s in topic.subtopics)
            assert all(a.end <= b.start for a, b in pairwise(topic.subtopics))


def test_a_heading_opens_a_topic():
    text = f"{HARBOUR}\n\nParking\n\nCars wait on the quay. Buses turn by the church."
    last = topics(text, "en", no_parse=True).subtopics[-1]
    assert (last.terms, last.start, last.end) == (("Parking",), text.index("Parking"), len(text))


def test_the_command(cli, english, tmp_path):
    lines = cli("topics", english, "--no-parse").out.splitlines()
    assert lines[0] == "mill tide 0 1875" and lines[1].startswith("  ")
    [root] = cli("topics", english, "--no-parse", "--format", "json").json
    assert root["terms"] == ["mill", "tide"] and root["subtopics"]
    assert "one document" in cli("topics", english.parent, "-l", "en").error(2)
    assert "gone.txt" in cli("topics", tmp_path / "gone.txt").error()


def test_depth_and_count_prune_the_tree(english):
    whole = list(topics(english, no_parse=True).walk())
    shallow = topics(english, depth=1, no_parse=True).walk()
    assert [t.start for _, t in shallow] == [t.start for depth, t in whole if depth <= 1]
    lengths = sorted(t.end - t.start for _, t in topics(english, count=4, no_parse=True).walk())
    assert lengths == sorted(t.end - t.start for _, t in whole)[-4:]


def test_the_command_prints_a_screenful_unless_asked_for_more(cli, tmp_path):
    names = [first + last for first in "bdfgklmp" for last in ("orn", "isk", "ulp", "amb", "eft")]
    (path := tmp_path / "long.txt").write_text(" ".join(f"The {n} is here. " * 2 for n in names))
    run = "topics", path, "-l", "en", "--no-parse"
    assert len(cli(*run).out.splitlines()) == 25
    assert len(cli(*run, "--depth", 9).out.splitlines()) == 39
    assert len(cli(*run, "--format", "json").json[0]["subtopics"]) == 38
    assert "1 or more" in cli(*run, "--count", 0).error(2)


def test_what_is_set_aside_is_no_topic(with_roles):
    references = [("heading", "References"), ("reference", "Zebras of Kent. Zebras today.")]
    document = with_roles(("caption", "A zebra on the quay."), ("prose", HARBOUR), *references)
    terms = {term for _, t in topics(document, "en", no_parse=True).walk() for term in t.terms}
    assert "ferry" in terms and not terms & {"zebra", "Zebras", "References"}
