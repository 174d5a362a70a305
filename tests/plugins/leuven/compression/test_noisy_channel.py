import json
import re
from functools import partial
from itertools import combinations, pairwise
from math import log

import pytest
from holsum.plugins.leuven import train_channel
from holsum.plugins.leuven.compression import channel_model, noisy_channel
from holsum.plugins.leuven.compression.bigrams import BigramCorpus, Bigrams
from holsum.plugins.leuven.compression.boundary_rules import BoundaryRules
from holsum.plugins.leuven.compression.rendering import render
from holsum.plugins.leuven.compression.subtree_rules import SubtreeRules
from holsum.plugins.leuven.syntax import ROOT

import holsum

ENGLISH = holsum.load_pack("en")


def slow_score(tree, kept, counts, search):
    """A reduction's score, summed over its tree instead of along its path."""
    rules, boundaries, score = SubtreeRules(tree, ENGLISH), BoundaryRules(tree, ENGLISH), 0.0
    for i, head in enumerate(tree.heads):
        chance = counts.deletion(channel_model.context(tree, i, ENGLISH))
        if i in kept:
            row = ["*" if k == i else tree.relations[k] for k in kept if i in (k, tree.heads[k])]
            shapes = [counts.shape(tree.tags[i], *pair) for pair in pairwise(["#", *row, "#"])]
            score += log(1 - chance) + 3 + noisy_channel._SHAPE * sum(shapes)
        elif head in kept:
            score += log(chance) - rules.deletion(i)
    for i, j in pairwise([ROOT, *kept, ROOT]):
        deleted = range(i + 1, len(tree) if j == ROOT else j)
        score -= boundaries.cost(i, j, tree.subtree_roots(deleted))
        score += noisy_channel._BIGRAM * search._bigram(i, j)
    return score


@pytest.mark.parametrize("limit", [12, 25, 40, 70])
def test_the_search_finds_the_best_of_all_reductions(tree_of, no_parse, limit):
    tree = tree_of("The old mill, long shut, grinds wheat for local bakers.", no_parse=no_parse)
    counts = channel_model.shipped().guessed if no_parse else channel_model.shipped().parsed
    search = noisy_channel.NoisyChannel(
        tree, ENGLISH, [3] * len(tree), counts, [Bigrams.of([tree.words])]
    )
    best = max(
        slow_score(tree, kept, counts, search)
        for size in range(1, len(tree) + 1)
        for kept in combinations(range(len(tree)), size)
        if all(tree.heads[i] in (*kept, ROOT) for i in kept) and len(render(tree, kept)) <= limit
    )
    assert search.reduce(limit).score == pytest.approx(best)


def test_the_keyword_prior_decides_what_stays():
    first = "The mill, a museum, and the barn, a school, have reopened. "
    write = partial(holsum.headline, language="en", method="channel", bytes=32, no_parse=True)
    lines = {topic: write(first + f"The {topic} is busy. " * 3) for topic in ("museum", "school")}
    assert all(topic in line for topic, line in lines.items())
    assert lines["museum"] != lines["school"]


def test_the_shipped_model_holds_only_tags_and_relations(root):
    model = json.loads((root / "plugins/leuven/compression/channel.json").read_bytes())
    assert model["format"] == 1
    keys = [key for way in ("guessed", "parsed") for table in model[way].values() for key in table]
    symbols = {symbol for key in keys for symbol in re.split("[ -]", key)}
    assert len(keys) > 1000 and len(symbols) < 90


@pytest.fixture
def pairs(tmp_path):
    """People who drop the start of a sentence, or its end."""

    def write(reference):
        sentence = "In the valley, the mill closed, despite the protests."
        task = {"language": "en", "documents": [sentence], "references": [reference]}
        path = tmp_path / "pairs.jsonl"
        path.write_text("".join(json.dumps(task | {"id": str(n)}) + "\n" for n in range(60)))
        return path

    return write


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("In the valley, the mill closed.", "In the north, the school opened"),
        ("The mill closed, despite the protests.", "The school opened, despite the rain"),
    ],
)
def test_a_trained_model_deletes_as_its_pairs_do(cli, pairs, tmp_path, reference, expected):
    model, story = tmp_path / "model.json", tmp_path / "story.txt"
    assert cli("train-channel", pairs(reference), "-o", model, "--no-parse").status == 0
    assert "valley" not in model.read_text()
    story.write_text("In the north, the school opened, despite the rain.")
    result = cli(
        "headline", story, "-l", "en", "--bytes", 35, "--no-parse", "--channel-model", model
    )
    assert result.out == expected + "\n"


def test_training_with_a_parser_counts_both_kinds_of_tree(spacy, pairs):
    model = train_channel(pairs("The mill closed."))
    assert model.pairs == 60 and model.parsed.reductions["prep"] == (120, 120)


def test_references_that_are_not_reductions_are_refused(cli, pairs, tmp_path):
    result = cli("train-channel", pairs("Quite other words."), "-o", tmp_path / "m", "--no-parse")
    assert "no pair to learn from" in result.error() and not (tmp_path / "m").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[]", "not a channel model"),
        ("words", "not a channel model"),
        ('{"format": 2}', "format 2"),
        ('{"format": 1, "pairs": 1, "guessed": {"shapes": {"A # *": -1}}}', ">= 0"),
    ],
)
def test_a_bad_model_is_one_line(cli, english, tmp_path, content, cause):
    (model := tmp_path / "model.json").write_text(content)
    line = cli("headline", english, "--channel-model", model).error()
    assert cause in line and "model.json" in line


def test_bigrams_come_from_a_corpus_too(tmp_path, cli, english):
    (corpus := tmp_path / "corpus.txt").write_text("We rely on tides. " * 9)
    assert BigramCorpus(corpus).counts(ENGLISH).probability("rely", "on") == 0.9
    assert cli("headline", english, "--no-parse", "--bigrams", corpus).status == 0
    assert "gone" in cli("headline", english, "--no-parse", "--bigrams", tmp_path / "gone").error()


def test_training_does_not_overwrite_its_corpus(cli, pairs):
    before = (path := pairs("The mill closed.")).read_bytes()
    assert "both input and output" in cli("train-channel", path, "-o", path, "--no-parse").error(2)
    assert path.read_bytes() == before


def test_a_saved_model_opens_and_begins_with_its_signature(pairs, tmp_path):
    model = train_channel(pairs("The mill closed."), no_parse=True)
    model.save(path := tmp_path / "model.json")
    assert channel_model.load(path) == model
    assert path.read_bytes().startswith(channel_model.SIGNATURE)
