import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum.io.corpora import read_tasks

TEXT = "Färjan går två gånger om dagen. På söndagar ligger den vid kajen över natten."
RECORDS = [
    {"id": 7, "language": "sv", "documents": [TEXT], "references": ["Färjan går."], "more": 1},
    {"text": TEXT, "references": "Den går.", "query": "När?", "extracts": [["Ett.", "Två."]]},
]
TASKS = [
    holsum.Task("7", [TEXT], ["Färjan går."], "sv", sentences=[], extracts=[]),
    holsum.Task("2", [TEXT], ["Den går."], query="När?", sentences=[], extracts=["Ett.\nTvå."]),
]


@pytest.mark.parametrize("name", ["tasks.jsonl", "TASKS.JSONL.GZ"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines_however_saved(tmp_path, name, encoding):
    text = "".join(f"{json.dumps(record, ensure_ascii=False)}\r\n" for record in RECORDS)
    data = f"{text} \r\n".encode(encoding)
    (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith("GZ") else data)
    assert list(holsum.read_corpus(tmp_path / name)) == TASKS


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"id": "a", "text": "cut', "not one JSON object"),
        (b"[1]", "Expected `object`"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"id": "a"}', "no `documents`"),
        (b'{"documents": [1]}', "$.documents[0]"),
        (b'{"text": "A.", "extracts": [[0]]}', "no `sentences`"),
        (b'{"sentences": ["A."], "extracts": [[-1]]}', "numbered 0 to 0"),
        (b'{"sentences": ["A."], "extracts": [[0, "A."]]}', "mixes"),
        (b'{"text": "\xff"}', "encoding"),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_line_is_named_and_the_rest_are_read(tmp_path, line, cause):
    path = tmp_path / "tasks.jsonl"
    path.write_bytes(b'{"text": "One."}\n\n%b\n{"text": "Two."}' % line)
    first, bad, last = read_tasks(path)
    assert (first.documents, last.documents) == (["One."], ["Two."])
    assert bad.error.startswith(f"{path}, line 3: ") and cause in bad.error
    tasks = holsum.read_corpus(path)
    assert next(tasks) == first
    with pytest.raises(holsum.HolsumError, match="line 3"):
        next(tasks)


def test_a_stray_byte_costs_its_own_line_and_garbles_no_other(tmp_path):
    line = json.dumps({"text": TEXT}, ensure_ascii=False).encode()
    (path := tmp_path / "tasks.jsonl").write_bytes(b'%b\n{"text": "It\x92s."}\n%b' % (line, line))
    first, bad, last = read_tasks(path)
    assert first.documents == last.documents == [TEXT]
    assert "line 2" in bad.error and "encoding" in bad.error


def test_json_is_never_guessed_to_be_in_a_code_page(tmp_path):
    (path := tmp_path / "a.jsonl").write_text(
        json.dumps({"text": TEXT}, ensure_ascii=False), "cp1252"
    )
    with pytest.raises(holsum.HolsumError, match="line 1: bytes that are not UTF-8"):
        list(holsum.read_corpus(path))
    assert next(holsum.read_corpus(path, encoding="cp1252")).documents == [TEXT]


def test_the_limit_is_on_a_line_not_on_the_file(tmp_path):
    path = tmp_path / "tasks.jsonl.gz"
    path.write_bytes(gzip.compress(b'{"text": "One."}\n' * 100 + b" " * 2000))
    tasks = holsum.read_corpus(path, max_mb=0.001)
    assert len([next(tasks) for _ in range(100)]) == 100
    with pytest.raises(holsum.HolsumError, match="--max-mb"):
        next(tasks)


def test_a_damaged_gzip_file(tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(b'{"text": "One."}\n')[:-9])
    with pytest.raises(holsum.HolsumError, match="damaged, or not a gzip file"):
        list(holsum.read_corpus(tmp_path / "a.jsonl.gz"))


KEYS = st.sampled_from("id documents text references sentences extracts language".split())
VALUES = st.recursive(st.none() | st.integers(-1, 2) | st.text(max_size=9), st.lists, max_leaves=5)


@given(st.binary() | st.dictionaries(KEYS, VALUES).map(lambda d: json.dumps(d).encode()))
def test_any_file_gives_a_result_or_a_holsum_error(tmp_path, data):
    (tmp_path / "any.jsonl").write_bytes(data)
    with suppress(holsum.HolsumError):
        assert holsum.evaluate(tmp_path / "any.jsonl", "en", metrics=["kth", "rouge"]).results


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


def test_a_folder_made_by_hand(tmp_path):
    files = {
        "documents/storm.txt": "It blew. Boats sank.",
        "documents/storm.v2/a.md": "The **wall** fell.",
        "documents/storm.v2/b.txt": "It was old.",
        "documents/.DS_Store": "",
        "documents/Thumbs.db": "",
        "references/storm.ann.txt": "Wind.",
        "references/storm.bo.txt": "Loss.",
        "references/storm.v2/ann.txt": "A wall.",
        "extracts/storm.txt": "Boats sank.",
        "queries/storm.v2.txt": "What fell?\n",
    }
    write(tmp_path, files)
    one, two = sorted(holsum.read_corpus(tmp_path), key=lambda task: task.id)
    assert (one.id, one.references, one.extracts) == ("storm", ["Wind.", "Loss."], ["Boats sank."])
    assert (two.id, two.references, two.query) == ("storm.v2", ["A wall."], "What fell?")
    assert [document.text.strip() for document in two.documents] == [
        "The wall fell.",
        "It was old.",
    ]


def test_a_reference_without_a_document_is_an_error(tmp_path):
    write(tmp_path, {"documents/storm.txt": "It blew.", "references/strom.txt": "Wind."})
    with pytest.raises(holsum.HolsumError, match=r"strom\.txt: no document has this name"):
        list(holsum.read_corpus(tmp_path))


def test_an_unknown_layout(cli, tmp_path):
    assert "no corpus reader knows" in cli("evaluate", tmp_path).error()
    assert "no such file" in cli("evaluate", tmp_path / "gone.jsonl").error()
