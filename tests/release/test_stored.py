"""What release 0.1.0 wrote opens whole. Never write the files in `stored/` again."""

import json
from pathlib import Path

import numpy as np
import pytest

import holsum

pytestmark = pytest.mark.usefixtures("stored")
MILL = Path("articles/mill.txt")


@pytest.mark.parametrize("model", ["random", "lsa", "hal", "imported"])
def test_a_space_opens_whole(promised, model, caplog):
    old = promised["spaces"][model]
    space = holsum.WordSpace(f"{model}.space")
    assert {key: getattr(space.info, key) for key in old["info"]} == old["info"]
    np.testing.assert_allclose(space.vectors(old["terms"]), old["vectors"], atol=1e-5)
    np.testing.assert_allclose(space.mean, old["mean"], atol=1e-5)
    assert list(space.document_frequencies(old["terms"])) == old["document_frequencies"]
    assert space.similar("mill", 3)[0][0] == old["nearest"]
    assert holsum.summarize(MILL, "en", words=30, method="paper", space=space).sentences
    notes = caplog.messages
    if holsum.train_space(MILL, "en", "new.space").info.stemmer == space.info.stemmer:
        assert not notes, "the English pack must still give the terms that it gave"


def test_a_random_index_still_grows():
    grown = holsum.add_to_space("random.space", MILL, jobs=1)
    whole = holsum.train_space(
        [Path("lines.txt"), MILL], "en", "whole.space", dimensions=16, jobs=1
    )
    terms = holsum.load_pack("en").terms(MILL.read_text(encoding="utf-8"))
    np.testing.assert_array_equal(grown.vectors(terms), whole.vectors(terms))


def test_weights_choose_the_same_sentences(promised):
    summary = holsum.summarize(MILL, "en", words=60, weights="weights.json")
    assert [sentence.text for sentence in summary.sentences] == promised["weights"]


def test_a_channel_model_writes_a_headline(cli):
    arguments = "--method", "channel", "--channel-model", "channel.json", "--no-parse"
    result = cli("headline", MILL, "-l", "en", *arguments)
    assert result.status == 0, result.err
    assert "mill" in result.out


def test_a_pack_gives_the_same_terms(promised, cli):
    assert cli("languages", "check", "pack").status == 0
    pack = holsum.load_pack("qaa", packs=["pack"])
    assert list(pack.terms(MILL.read_text(encoding="utf-8"))) == promised["pack"]


def test_a_half_finished_batch_resumes(cli):
    before = Path("half.jsonl").read_bytes()
    arguments = "-l", "en", "--words", 30, "--jobs", 1
    result = cli("batch", "articles", "-o", "half.jsonl", "--resume", *arguments)
    after = Path("half.jsonl").read_bytes()
    assert after.startswith(before[: before.rindex(b"\n") + 1]), result.err
    records = [json.loads(line) for line in after.splitlines()]
    assert [record["id"] for record in records] == ["empty.txt", "mill.txt", "short.txt"]
    assert ["error" in record for record in records] == [True, False, False]


def test_a_pack_with_code_still_splits_stems_and_reads_its_corpus(promised):
    assert not holsum.check_pack("tpi").problems
    pack = holsum.load_pack("tpi", packs=["tpi"])
    terms = [pack.terms(task.documents[0]) for task in holsum.read_corpus("stori.tsv", pack)]
    assert terms == promised["tpi"]
