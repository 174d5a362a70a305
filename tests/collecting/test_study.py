import sqlite3
import time
from contextlib import closing

import pytest

from holsum import HolsumError
from holsum.collecting.progress import study_agreement, study_progress
from holsum.collecting.records import Answer
from holsum.collecting.study import Study

ANA, BO, CY, DI = (letter * 32 for letter in "abcd")


def arrive(study, key):
    study.save(key, key[0], [])
    return study.assign(study.person(key))


def finish(study, key, text, chosen=(1,), seconds=0):
    study.save(key, key[0], [Answer(text, chosen, True, seconds, revision=1)])


def test_the_latest_revision_is_kept_in_any_order(study):
    assert study.save(ANA, "Ana", [Answer(1, (3, 1, 3), revision=5)]) == 1
    assert study.save(ANA, "Ana", [Answer(1, (2,), revision=4)]) == 0
    with Study(study.path) as again:
        assert again.person(ANA).answers == (Answer(1, (1, 3), revision=5),)


@pytest.mark.parametrize(
    "bad", [Answer(3), Answer(1, (-1,)), Answer(1, (999,)), Answer(1, revision=2**64)]
)
def test_a_bad_answer_stores_nothing(bad, study):
    with pytest.raises(HolsumError):
        study.save(ANA, "Ana", [Answer(2, (0,), revision=1), bad])
    assert study.people() == []


def test_people_with_one_name_stay_apart(study):
    for key, name in (ANA, "Zoë (2)"), (BO, " Zoe\u0308\n"), (CY, "\u202eZoë"), (DI, "\0"):
        study.save(key, name, [])
    assert [person.name for person in study.people()] == ["Zoë (2)", "Zoë", "Zoë (3)", "?"]


def test_people_who_start_together_get_different_texts(study):
    assert [arrive(study, key) for key in (ANA, BO, CY, DI, BO)] == [1, 2, 1, 2, 2]


def test_a_text_that_was_abandoned_is_given_again(study, monkeypatch):
    arrive(study, ANA)
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert arrive(study, BO) == 1


def test_only_extracts_that_count_satisfy_a_text(study):
    finish(study, ANA, 1)
    finish(study, BO, 1)
    finish(study, CY, 2, chosen=())
    assert (arrive(study, CY), arrive(study, DI)) == (None, 2)
    study.leave_out(study.person(BO).number)
    assert arrive(study, CY) == 1


def test_progress(study):
    assert study_agreement(study_progress(study).texts) is None
    for key, chosen in (ANA, (1, 2)), (BO, (1, 2)), (CY, (9,)):
        finish(study, key, 1, chosen, seconds=40)
    finish(study, ANA, 2, chosen=())
    arrive(study, DI)
    progress = study_progress(study)
    assert (progress.gathered, progress.wanted) == (2, 4)
    assert progress.texts[0].votes == {1: 2, 2: 2, 9: 1}
    assert (progress.texts[1].unfinished, progress.texts[1].skipped) == (1, 1)
    ana = progress.people[0]
    assert (ana.extracts, ana.length, ana.seconds) == (1, 40 / study.texts[1].target, 40)
    assert study_agreement(progress.texts).people["c"].low

    study.leave_out(study.person(CY).number)
    assert study_agreement(study_progress(study).texts).alpha == 1


def test_what_is_not_a_study_is_refused_and_left_alone(cli, study, english, tmp_path):
    with closing(sqlite3.connect(study.path)) as database:
        database.execute("PRAGMA user_version = 2")
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(study.path.read_bytes()[:150])
    causes = {
        study.path: "format 2 is newer",
        english: "not a study",
        tmp_path / "empty": "not a study",
        tmp_path / "cut": "malformed",
        tmp_path / "missing": "no such study",
    }
    for path, cause in causes.items():
        assert cause in cli("collect", "page", path, "-o", tmp_path / "page.html").error()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cut", "empty", "news.study"]
