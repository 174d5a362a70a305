from pathlib import Path

import pytest

import holsum


@pytest.mark.parametrize("method", ["holsum", "paper"])
def test_an_extract_scores_its_own_similarity(english, method):
    summary = holsum.summarize(english, words=60, method=method)
    assert holsum.score(english, summary.text, method=method) == pytest.approx([summary.similarity])


@pytest.mark.parametrize("method", ["holsum", "paper"])
def test_a_persons_summary_beats_a_padded_one_and_a_stray_one(english, method):
    good = "Volunteers rebuilt a tide mill, its wheel and its pond wall, to grind flour again."
    stray = "Parliament debated pension reform, inflation and satellite launches."
    scores = holsum.score(english, [good, f"{good} {stray}", stray, ""], method=method)
    assert scores[0] > scores[1] > scores[2] and scores[3] == 0
    assert holsum.score(english, good, method=method) == pytest.approx(scores[:1])


def test_the_command_ranks_files(cli, english, tmp_path):
    (tmp_path / "poor.txt").write_text("Birds feed in mud.")
    (tmp_path / "good.txt").write_text("The tide mill will grind flour again.")
    files = [tmp_path / "poor.txt", tmp_path / "good.txt"]
    ranked = cli("score", english, "--summary", *files, "--format", "json").json
    assert [row["summary"] for row in ranked] == [str(file) for file in reversed(files)]


def test_a_folder_of_candidates_is_ranked_by_file(cli, english, tmp_path):
    (tmp_path / "bad.txt").write_text("Parliament debated pension reform.")
    (tmp_path / "good.txt").write_text("The tide mill will grind flour.")
    ranked = cli("score", english, "--summary", tmp_path, "--format=json").json
    assert [Path(row["summary"]).stem for row in ranked] == ["good", "bad"]


def test_a_summary_can_be_scored_as_it_is(english):
    summary = holsum.summarize(english, words=50)
    [expected] = holsum.score(english, summary.text)
    assert holsum.score(english, summary) == holsum.score(english, [summary]) == [expected]
