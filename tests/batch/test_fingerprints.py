import json

import pytest

import holsum

TEXTS = ["Mills turn.", "Owls hunt.", "Tides rise."]


def write(path, texts):
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return path


@pytest.fixture
def begun(tmp_path, out):
    """The input of a batch whose last task is still to do."""
    holsum.summarize_batch(write(tmp_path / "t.jsonl", TEXTS[:2]), out, "en", words=9, jobs=1)
    return write(tmp_path / "t.jsonl", TEXTS)


@pytest.fixture
def resume(begun, out, cli):
    return lambda *args: cli("batch", begun, "-o", out, "--resume", "-j", 1, *args)


def drop_fingerprints(path):
    records = [json.loads(line) for line in path.read_text().splitlines()]
    for record in records:
        del record["fingerprint"]
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("texts", [TEXTS[1:], ["Added first.", *TEXTS], [TEXTS[0], "Owls sleep."]])
def test_changed_tasks_without_ids_are_noticed(texts, is_old, begun, out, resume):
    if is_old:
        drop_fingerprints(out)
    before = out.read_bytes()
    write(begun, texts)
    assert "has changed" in resume("-l", "en", "--words", 9).error()
    assert out.read_bytes() == before


def test_a_changed_file_is_noticed(tmp_path, out):
    (file := tmp_path / "a.txt").write_text("Mills turn.")
    holsum.summarize_batch([file], out, "en", jobs=1)
    file.write_text("Mills burn.")
    with pytest.raises(holsum.HolsumError, match=r"a\.txt' has changed"):
        holsum.summarize_batch([file], out, "en", jobs=1, resume=True)


@pytest.mark.parametrize(
    "args", ["--words 9", "-l sv --words 9", "-l en --words 8", "-l en --words 9 --method lead"]
)
def test_changed_options_are_noticed(args, resume):
    assert "begun with other options" in resume(*args.split()).error()


def test_a_changed_space_is_noticed(begun, english, out, tmp_path):
    options = {"method": "paper", "space": tmp_path / "s", "jobs": 1}
    holsum.train_space(english, "en", options["space"], jobs=1)
    holsum.summarize_batch(begun, out, "en", **options)
    holsum.add_to_space(options["space"], english, jobs=1)
    with pytest.raises(holsum.HolsumError, match="other options"):
        holsum.summarize_batch(begun, out, "en", resume=True, **options)


@pytest.mark.parametrize("is_old", [False, True])
def test_the_same_options_may_be_spelt_otherwise(is_old, out, resume):
    if is_old:
        drop_fingerprints(out)
    result = resume("--words", 9, "-l", "english", "--method", "holsum", "--max-mb", 5)
    assert result.status == 0 and ("older holsum" in result.err) == is_old
    assert [json.loads(line)["text"] for line in out.read_text().splitlines()] == TEXTS
