import json

import pytest
from holsum.plugins.leuven.headlines.metric import agreed, score

import holsum

ENGLISH = holsum.load_pack("en")
TASK = holsum.Task(
    "bridge",
    ["Snow fell all night. The council closed the old bridge. Drivers avoid the bridge."],
    ["Council closes bridge"],
    "en",
)


@pytest.mark.parametrize(
    ("headline", "count"),
    [
        ("The council closes the bridge", 926),
        ("Two drivers arrested in Bergen", 459),
        ("Council closes the bridge and opens a ferry", 25),
        ("Cheaper bridge tolls", 10),
        ("New bridge for Bergen", 57),
        ("Under the bridge", 5),
        ("The council closed the bridge; drivers are angry", 394),
        ("Bergen bridge: the council has voted", 49),
        ("council, bridge, snow, drivers", 240),
    ],
)
def test_structure_is_scored_by_the_papers_frequencies(headline, count, no_parse):
    assert score(TASK, headline, ENGLISH, no_parse)["structure"] == pytest.approx(count / 9.26)


@pytest.mark.parametrize(
    ("headline", "count"),
    [
        ("The mayor says the bridge is safe", 79),
        ("The bridge closed because the river rose", 98),
        ("Police find the driver who hit the bridge", 20),
        ("The bridge has closed", None),
    ],
)
def test_clause_type(headline, count, no_parse):
    expected = count and pytest.approx(count / 0.98)
    assert score(TASK, headline, ENGLISH, no_parse).get("clause_type") == expected


@pytest.mark.parametrize(
    ("headline", "name", "value"),
    [
        ("The council closes the bridge", "articles", 0),
        ('Mayor calls bridge "a disgrace"', "articles", 100),
        ("The storm harms the sense of safety", "articles", 50),
        ("Council closes old bridge today", "length", 50),
        ("Snow closed bridges", "coverage", 200 / 3),
        ("Council closed old bridge", "ideal_sentence", 100),
        ("Snow fell all night", "ideal_sentence", 0),
        ("Zebras", "headline_words", 0),
        ("", "headline", 0),
    ],
)
def test_scores(headline, name, value):
    assert score(TASK, headline, ENGLISH, no_parse=True)[name] == pytest.approx(value)


def test_the_ideal_sentence_is_the_first_that_two_agree_on():
    assert (agreed([0, 4, 2, 4, 2]), agreed([5, 3, 7])) == (2, 3)


def test_a_language_without_grammar_lists_gets_no_syntactic_scores():
    scores = score(TASK, "Council closes bridge", holsum.load_pack("und"))
    assert set(scores) == {"headline", "length", "coverage", "headline_words", "ideal_sentence"}


def test_evaluate_runs_headline_methods(cli, tmp_path):
    task = {"id": "1", "language": "en", "documents": TASK.documents, "references": TASK.references}
    (corpus := tmp_path / "corpus.jsonl").write_text(json.dumps(task))
    run = ["evaluate", corpus, "--method", "channel", "--metric", "headline", "--bytes", 75]
    for from_, accuracy in (("first", 0), ("keywords", 100)):
        results = cli(*run, "--from", from_, "--no-parse", "--format", "json").json["results"]
        assert results["channel"]["ideal_sentence"] == accuracy
