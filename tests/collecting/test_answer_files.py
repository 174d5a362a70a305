import pytest


def test_importing_twice_or_out_of_order_doubles_and_undoes_nothing(cli, study, answers_file):
    old, new = answers_file(chosen=[1], revision=1), answers_file(chosen=[2, 3], revision=2)
    result = cli("collect", "import", study.path, new, new, old, "--format", "json").json
    assert [file["changed"] for file in result] == [1, 0, 0]
    [person] = study.people()
    assert [answer.chosen for answer in person.answers] == [(2, 3)]


def test_a_refused_file_does_not_stop_the_others(cli, study, answers_file):
    answers_file("Ana", study="0" * 16, title="Sport")
    result = cli("collect", "import", study.path, answers_file("Bo").parent)
    assert "Ana-1.json: these answers belong to another study, titled 'Sport'" in result.error()
    assert result.out == "Bo: answers 1, new or changed 1\n"
    assert [person.name for person in study.people()] == ["Bo"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "answers": None}, "format 2 is newer"),
        ({"chosen": [500]}, "text 1 has no sentence 500"),
        ({"answers": "none"}, "not a file of answers"),
        ({"key": "short"}, "key"),
    ],
)
def test_a_bad_file(change, cause, cli, study, answers_file):
    assert cause in cli("collect", "import", study.path, answers_file(**change)).error()
    assert study.people() == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again(encoding, cli, study, answers_file):
    path = answers_file("Åsa")
    path.write_text(path.read_text("utf-8") + "\r\n", encoding)
    assert cli("collect", "import", study.path, path).out.startswith("Åsa: answers 1")
