import gzip
import io
import json
import os
from pathlib import Path

import pytest

import holsum

TASKS = '{"id": "a", "text": "Mills [turn](a.html)."}\n{"text": "Tåg går."}\n'
SUMMARIES = [("a", "Mills [turn](a.html)."), ("2", "Tåg går.")]


def summaries(inputs, **options):
    records = holsum.summarize_each(inputs, "en", jobs=1, **options)
    return [(record["id"], record.get("text")) for record in records]


@pytest.mark.parametrize("name", ["t", "t.json", "part.001", "t.gz", "t.JSONL"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_is_known_by_its_content(name, encoding, tmp_path):
    data = TASKS.encode(encoding)
    (path := tmp_path / name).write_bytes(gzip.compress(data) if "gz" in name else data)
    assert summaries(path) == summaries(io.BytesIO(path.read_bytes())) == SUMMARIES


def test_json_lines_on_standard_input(process):
    result = process("batch", "-", "-l", "en", "-j", 1, input=f"{TASKS}{{oops\n".encode())
    *good, bad = map(json.loads, result.out.splitlines())
    assert [(record["id"], record["text"]) for record in good] == SUMMARIES
    assert bad["error"].startswith("standard input, line 3:")


def test_json_lines_in_a_pipe():
    out, into = os.pipe()
    os.write(into, TASKS.encode())
    os.close(into)
    assert summaries(Path(f"/dev/fd/{out}")) == SUMMARIES
    os.close(out)


def test_a_folder_gives_its_tasks_but_not_earlier_summaries(tmp_path):
    (tmp_path / "a.txt").write_text("Owls hunt.")
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(TASKS.encode())[:30])
    (tmp_path / "t.jsonl").write_text(TASKS, "utf-8")
    holsum.summarize_batch(tmp_path, tmp_path / "earlier.jsonl", "en", jobs=1)
    assert summaries(tmp_path) == [
        ("a.txt", "Owls hunt."),
        ("cut.jsonl.gz", None),
        SUMMARIES[0],
        ("t.jsonl:2", "Tåg går."),
    ]


@pytest.mark.parametrize("name", ["t", "t.jsonl"])
def test_json_lines_is_never_prose(name, tmp_path, cli):
    (path := tmp_path / name).write_text(TASKS, "utf-8")
    assert "`holsum batch`" in cli("summarize", path).error()
    assert holsum.train_space(path, "en", tmp_path / "s", jobs=1).info.documents == 2


class NAType:
    """Behaves as pandas' missing value."""

    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")


def test_a_missing_value_gets_its_record():
    found = summaries(["Mills turn.", None, float("nan"), NAType(), "", b"Owls hunt."])
    assert [text for _, text in found] == ["Mills turn.", None, None, None, None, "Owls hunt."]
    assert [name for name, _ in found] == list("123456")


def test_a_file_opened_as_text_is_its_lines():
    assert len(summaries(io.StringIO("Mills turn.\nOwls hunt.\n"))) == 2


def test_a_str_that_is_a_path_gets_a_note(caplog):
    summaries(["report.pdf"])
    assert "as a Path" in caplog.text


def test_a_task_is_read_in_its_format():
    task = holsum.Task("a", ["The *mill* turns."], format="markdown")
    assert summaries([task]) == [("a", "The mill turns.")]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_token_budget_and_roles_reach_the_workers(jobs):
    page = b"<h1>Mills</h1><p>The mill turns on each tide. It stops.</p>"
    for options, text in [
        ({"tokens": 7}, "The mill turns on each tide."),
        ({"tokens": 9, "roles": ["title", "heading"]}, "Mills"),
    ]:
        [record] = holsum.summarize_each(
            [page], "en", jobs=jobs, tokenizer=lambda text: text.split(), **options
        )
        assert record["text"] == text
