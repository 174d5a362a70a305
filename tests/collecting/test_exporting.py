import json

import pytest

import holsum
from holsum.collecting.creating import create_study
from holsum.collecting.exporting import export_study
from holsum.collecting.records import Answer


@pytest.fixture
def export(cli, study, tmp_path):
    """Ana and Bo have finished both texts, Cy is left out, and Di is half way through one."""
    for name, chosen in ("Ana", (1, 2)), ("Bo", (1, 4)), ("Cy", (7,)):
        answers = [Answer(text, chosen, True, revision=1) for text in (1, 2)]
        study.save(name[0].lower() * 32, name, answers)
    study.save("d" * 32, "Di", [Answer(1, (3,), revision=1)])
    study.leave_out(3)

    def run(*flags):
        result = cli("collect", "export", study.path, "-o", tmp_path / "c.jsonl", *flags)
        lines = (tmp_path / "c.jsonl").read_text("utf-8").splitlines()
        return result, [json.loads(line)["extracts"] for line in lines]

    return run


def test_names_are_given_only_when_asked_for(export):
    result, extracts = export()
    assert extracts == [{"P1": [1, 2], "P2": [1, 4]}] * 2
    assert "unfinished extracts that are left out: 1" in result.err
    assert export("--names", "--unfinished")[1][0] == {"Ana": [1, 2], "Bo": [1, 4], "Di": [3]}


def test_agreement_and_evaluate_read_the_corpus_as_it_is(export, cli, tmp_path):
    export("--names")
    corpus = tmp_path / "c.jsonl"
    assert set(holsum.agreement(corpus).people) == {"Ana", "Bo"}
    human = cli("evaluate", corpus, "--metric", "kth", "--method", "human", "--format", "json")
    assert human.json["results"]["human"]["included"] == 50


def test_tune_reads_the_corpus_as_it_is(cli, english, swedish, tmp_path):
    with create_study([english, swedish] * 3, tmp_path / "s") as study:
        study.save("a" * 32, "Ana", [Answer(text, (1, 2), True) for text in study.texts])
        export_study(study, tmp_path / "c.jsonl")
    result = cli("tune", tmp_path / "c.jsonl", "-o", tmp_path / "weights.json")
    assert result.status == 0, result.err


def test_nothing_is_written_without_extracts_or_over_the_study(cli, study, tmp_path):
    assert (
        "no extracts yet"
        in cli("collect", "export", study.path, "-o", tmp_path / "c.jsonl").error()
    )
    assert ".jsonl" in cli("collect", "export", study.path, "-o", study.path).error(2)
    assert "both input and output" in cli("collect", "page", study.path, "-o", study.path).error(2)
    assert list(tmp_path.iterdir()) == [study.path]
