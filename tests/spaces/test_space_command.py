import json

import holsum


def test_from_raw_text_to_a_summary(cli, corpus, documents, english, tmp_path):
    one, both = tmp_path / "one.space", tmp_path / "both.space"
    settings = "--lines --dimensions 100 --window 3 --seed 7 --jobs 1".split()
    assert cli("space", "train", corpus, "-l", "English", "-o", one, *settings).status == 0
    assert cli("space", "add", one, corpus, "--lines").status == 0
    assert cli("space", "merge", one, one, "-o", both, "--min-count", 5).status == 0

    info = cli("space", "info", both, "--format", "json").json
    expected = {"language": "en", "dimensions": 100, "window": 3, "seed": 7, "can_grow": False}
    assert info.items() >= (expected | {"documents": 4 * len(documents)}).items()
    assert "dimensions  100\n" in cli("space", "info", both).out

    nearest = cli("space", "similar", both, "violins", "-n", 2, "--format", "json").json
    assert {neighbour["word"] for neighbour in nearest} == {"cellos", "flutes"}
    assert cli("space", "similar", both, "violins").out.split()[1] == nearest[0]["word"]

    summary = cli("summarize", english, "--method", "paper", "--space", both, "--format", "json")
    expected = holsum.summarize(english, method="paper", space=both)
    assert (summary.json["similarity"], summary.err) == (expected.similarity, "")


def test_a_batchs_workers_open_the_space(cli, space, english, write, tmp_path):
    task = {"documents": [english.read_text("utf-8")]}
    tasks = write("tasks.jsonl", [json.dumps(task | {"id": str(n)}) for n in range(2)])
    options = "--method", "paper", "--space", space.path, "--jobs", 2
    assert cli("batch", tasks, "-o", tmp_path / "out.jsonl", *options).status == 0
    last = json.loads((tmp_path / "out.jsonl").read_text("utf-8").splitlines()[-1])
    assert last["similarity"] == holsum.summarize(english, method="paper", space=space).similarity


def test_import(cli, write, tmp_path):
    vectors = write("en.vec", ["2 2", "mill 1 0", "tide 1 1"])
    assert cli("space", "import", vectors, "-l", "en", "-o", tmp_path / "out").status == 0
    assert cli("space", "similar", tmp_path / "out", "mills").out == "0.7071  tide\n"


def test_a_word_is_understood_in_an_ascii_locale(process, train):
    space = train(lines=["räven åt äpplen", "hästen åt äpplen"], language="sv")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = process("space", "similar", space.path, "räven", "-n", 1, env=ascii_only)
    assert result.out == "1.0000  hästen\n"


def test_mistakes_are_one_line(cli, corpus, english, space, tmp_path):
    assert "no such file" in cli("space", "train", "gone", "-l", "en", "-o", space.path).error()
    assert "--language" in cli("space", "train", corpus, "-o", space.path).error(2)
    assert "not a holsum word space" in cli("space", "add", corpus, space.path).error()
    assert "gone.space: No such" in cli("summarize", english, "--space", "gone.space").error()
    assert "Is a directory" in cli("space", "info", tmp_path).error()
    assert "count cannot be 0" in cli("space", "similar", space.path, "fog", "-n", 0).error(2)
