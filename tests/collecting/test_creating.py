import json
import os
import shutil

import pytest

import holsum
from holsum.collecting.creating import create_study
from holsum.collecting.study import Study


def test_the_packs_split_is_frozen(study, english):
    text = study.texts[1]
    assert (text.id, text.language, text.direction) == ("tide-mill", "en", "ltr")
    assert [u.text for u in text.units] == [" ".join(s.text.split()) for s in holsum.split(english)]
    assert text.title == text.units[0].text and text.units[0].heading
    assert [u.opens_paragraph for u in text.units[:5]] == [True, True, False, False, True]
    assert study.texts[2].language == "sv"


@pytest.mark.parametrize(
    ("length", "measure", "target"),
    [
        ({}, "words", 2),
        ({"ratio": 0.5}, "words", 5),
        ({"words": 7}, "words", 7),
        ({"words": 70}, "words", 10),
        ({"sentences": 2}, "sentences", 2),
    ],
)
def test_the_target_length(length, measure, target, tmp_path):
    (tmp_path / "a.txt").write_text("The mill is open. It grinds flour. People buy it.")
    with create_study([tmp_path / "a.txt"], tmp_path / "s", "en", **length) as study:
        assert (study.measure, study.texts[1].target) == (measure, target)
        assert study.texts[1].length_of((0, 2)) == (7 if measure == "words" else 2)


def test_a_corpus_keeps_its_ids_split_and_query(cli, tmp_path):
    tasks = [
        {"id": "own", "sentences": ["One. Two.", "Three."], "language": "en", "query": "Why?"},
        {"id": "two", "documents": ["عاد الجسر إلى العمل. فرح الناس.", "وصلت السيارات إلى السوق."]},
        {"id": "short", "text": "Only one."},
        {"id": "odd", "text": "Half a pair \ud83d stays. So does this.", "language": "en"},
    ]
    (tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, tasks)))
    result = cli("collect", "new", tmp_path / "c.jsonl", "-o", tmp_path / "s", "--format", "json")
    assert result.json["texts"] == 3 and "line 3: skipped" in result.err
    with Study(tmp_path / "s") as study:
        own, two, odd = study.texts.values()
        assert study.documents(2) == tasks[1]["documents"]
    assert (own.id, own.query, [u.text for u in own.units]) == (
        "own",
        "Why?",
        tasks[0]["sentences"],
    )
    assert (two.direction, len(two.units), len(odd.units)) == ("rtl", 3, 2)


def test_each_file_of_a_folder_is_a_text_with_an_id_of_its_own(english, tmp_path):
    for folder in "ab":
        (tmp_path / "in" / folder).mkdir(parents=True)
        shutil.copy(english, tmp_path / "in" / folder)
    with create_study([tmp_path / "in"], tmp_path / "in" / "s") as study:
        assert [text.id for text in study.texts.values()] == ["tide-mill", "tide-mill (2)"]


def test_only_the_same_id_and_sentences_make_the_same_study(english, swedish, tmp_path):
    def secrets(name, source, **options):
        with create_study([source], tmp_path / name, **options) as study:
            return study.fingerprint, study.speaker_token, study.owner_token

    first, again = secrets("1", english, id="x"), secrets("2", english, id="x")
    others = secrets("3", swedish, id="x"), secrets("4", english), secrets("5", english)
    assert first[0] == again[0]
    assert len({secret for some in (first, again, *others) for secret in some}) == 14


def test_a_study_is_private_and_never_replaced(cli, study, english):
    before = study.path.read_bytes()
    assert "never replaced" in cli("collect", "new", english, "-o", study.path).error()
    assert study.path.read_bytes() == before
    assert os.name == "nt" or study.path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("more", "status", "cause"),
    [
        (["--people", 0], 2, "people is 0"),
        (["--words", 5, "--ratio", 0.5], 2, "only one"),
        (["missing.txt"], 1, "missing.txt"),
        ([""], 2, "a path is empty"),
    ],
)
def test_a_failure_leaves_no_file(more, status, cause, cli, english, tmp_path):
    assert cause in cli("collect", "new", english, *more, "-o", tmp_path / "s").error(status)
    assert not list(tmp_path.iterdir())
