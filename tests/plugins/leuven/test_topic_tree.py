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
