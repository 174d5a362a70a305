"""Corpora in the forms in which data sets are handed out."""

import csv
import gzip
import json
import unicodedata
from contextlib import suppress
from importlib.util import find_spec

import pytest

import holsum

ROWS = [
    {"article": 'Färjan går; "snart", sa hon.\nDen är ny.', "highlights": "Färjan går."},
    {"article": "Hamnen är stängd. Det blåser.", "highlights": "Stängd hamn."},
]
EXPECTED = [([row["article"]], [row["highlights"]]) for row in ROWS]
FOUR = ["Boats sank.", "Gulls cried.", "Rain fell.", "Ice came."]


def pairs(path, **columns):
    return [(t.documents, t.references) for t in holsum.read_corpus(path, **columns)]


def table(path, rows, above="", **dialect):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        file.write(above)
        csv.writer(file, **dialect).writerows([rows[0], *(row.values() for row in rows)])
    return path


@pytest.fixture
def lines(tmp_path):
    def write(*records):
        (path := tmp_path / "c.jsonl").write_text("\n".join(map(json.dumps, records)))
        return path

    return write


@pytest.mark.parametrize(("name", "mark"), [("a.csv", ","), ("A.CSV", ";"), ("a.tsv", "\t")])
def test_tables_as_spreadsheets_save_them(tmp_path, name, mark):
    rows = [{key.title(): value for key, value in row.items()} for row in ROWS]
    path = table(tmp_path / name, rows, f"Our corpus{mark}\r\n{mark}\r\n", delimiter=mark)
    assert pairs(path) == EXPECTED
    assert [task.id for task in holsum.read_corpus(path)] == ["1", "2"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS, indent=1),
        json.dumps({"version": 1, "data": ROWS}),
        json.dumps({"columns": [*ROWS[0]], "index": [0, 1], "data": [[*r.values()] for r in ROWS]}),
        json.dumps({"a": ROWS[0], "b": ROWS[1]}),
        json.dumps({key: [row[key] for row in ROWS] for key in ROWS[0]}),
        json.dumps({key: {"0": ROWS[0][key], "1": ROWS[1][key]} for key in ROWS[0]}),
        "\n".join(map(json.dumps, ROWS)),
    ],
)
def test_the_shapes_of_json(tmp_path, text):
    (tmp_path / "a.json.gz").write_bytes(gzip.compress(text.encode()))
    assert pairs(tmp_path / "a.json.gz") == EXPECTED


def test_parquet(tmp_path, needs):
    needs(find_spec("pyarrow"), "the `research` extra")
    from pyarrow import Table, parquet

    parquet.write_table(Table.from_pylist(ROWS), path := tmp_path / "a.parquet")
    assert pairs(path) == EXPECTED
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(holsum.HolsumError, match="damaged"):
        pairs(path)


def test_other_columns_are_named_and_errors_list_those_there_are(cli, tmp_path):
    path = table(tmp_path / "a.csv", [{"Story": "Boats sank.", "Ann": "Sank.", "Bo": "Boats."}])
    assert "--text-column: Story, Ann, Bo" in cli("evaluate", path).error()
    run = "evaluate", path, "-l", "en", "--text-column", "story"
    assert "--reference-column: story, Ann, Bo" in cli(*run).error()
    assert "'Story', 'Ann', 'Bo'" in cli(*run, "--reference-column", "Cy").error()
    named = {"text_column": "story", "reference_column": ["ann", "bo"]}
    assert pairs(path, **named) == [(["Boats sank."], ["Sank.", "Boats."])]


def test_numbered_columns_and_lists_in_cells_are_several_references(tmp_path):
    numbered = {"text": "A.", "Summary 1": "B.", "Summary 2": "C.", "Summary 3": ""}
    for row in (numbered, {"text": "A.", "references": str(["B.", "C."])}):
        assert pairs(table(tmp_path / "a.csv", [row])) == [(["A."], ["B.", "C."])]


def test_references_may_be_named(lines):
    [task] = holsum.read_corpus(lines({"text": "A.", "references": {"Ann": "B.", "Bo": "C."}}))
    assert (task.people, task.references) == (["Ann", "Bo"], ["B.", "C."])


def test_what_could_be_read_two_ways_is_noted_once(lines, caplog):
    record = {"article": ["a b .", "c d ."], "abstract": ["a .", "c ."], "target": "x"}
    assert pairs(lines(record, record)) == [(["a b .\n\nc d ."], ["a .\nc ."])] * 2
    assert len(caplog.messages) == 2
    assert "not 'target'" in caplog.text and "the sentences of one summary" in caplog.text


def test_a_row_with_a_blank_text_is_skipped_with_a_note(tmp_path):
    path = table(tmp_path / "a.csv", [ROWS[0], {"article": " ", "highlights": "Inget."}, ROWS[1]])
    evaluation = holsum.evaluate(path, "sv", methods="lead", sentences=1)
    assert [outcome.task.id for outcome in evaluation.outcomes] == ["1", "3"]
    assert "row 3: 'article' is blank" in evaluation.notes[0]


def test_a_batch_takes_no_notice_of_columns_that_could_be_references(cli, lines):
    ran = cli("batch", lines({"text": "Boats sank.", "summary": 7}), "-l", "en", "--jobs", 1)
    assert ran.json["text"] == "Boats sank."


@pytest.mark.parametrize(
    "given",
    [
        {"extracts": [[0, 0, 1, 1]]},
        {"extracts": [0, 0, 1, 1]},
        {"extracts": [[False, False, True, True]]},
        {"labels": [0, 0, 1, 1]},
        {"label": [2, 3]},
    ],
)
def test_labels_are_read_as_labels(lines, given):
    path = lines({"sentences": FOUR} | given)
    assert next(holsum.read_corpus(path)).extracts == [[2, 3]]
    assert holsum.evaluate(path, "en", metrics="kth").results["lead"]["included"] == 0


def test_too_few_labels_are_an_error(lines):
    with pytest.raises(holsum.HolsumError, match="3 labels of 0 or 1, but the task has 4"):
        pairs(lines({"sentences": FOUR, "extracts": [[0, 1, 1]]}))


def test_two_sentences_are_ambiguous_unless_the_corpus_has_shown_its_form(lines, caplog):
    def last(*before):
        records = [{"sentences": FOUR, "extracts": [extract]} for extract in before]
        *_, task = holsum.read_corpus(
            lines(*records, {"sentences": FOUR[:2], "extracts": [[0, 1]]})
        )
        return task.extracts

    assert last([0, 1, 0, 0]) == [[1]] and last([3]) == [[0, 1]] and not caplog.text
    assert last() == [[0, 1]] and "is read as sentence numbers" in caplog.text


@pytest.mark.parametrize(
    ("record", "summary"),
    [
        ({"text": "# Storm\n\nThe **wall** fell."}, "The wall fell."),
        ({"text": "The **wall** fell.", "format": "markdown"}, "The wall fell."),
        ({"text": "The **wall** fell.", "format": "interview"}, "The **wall** fell."),
        ({"text": "<p>The <b>wall</b> fell.</p>", "format": "html"}, "The wall fell."),
    ],
)
def test_a_task_says_or_shows_that_it_is_marked_up(lines, record, summary):
    evaluation = holsum.evaluate(lines(record | {"summary": "A."}), "en", methods="lead", words=9)
    assert evaluation.outcomes[0].text == summary


def test_a_folder_as_it_comes_out_of_an_archive(tmp_path):
    composed, decomposed = "år", unicodedata.normalize("NFD", "år")
    files = {
        f"documents/{decomposed}.txt.gz": gzip.compress(" ".join(FOUR).encode()),
        "documents/__MACOSX/x.txt": b"\0",
        f"extracts/{composed}.Ann.txt": b"0, 2\r\n",
        f"extracts/{composed}.Bo.txt.gz": gzip.compress(b"0 1 0 1"),
        f"extracts/{composed}.Cy.txt": b"Ice came.",
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    with suppress(OSError):  # Windows lets few users make links.
        (tmp_path / "documents" / "loop").symlink_to(tmp_path / "documents")
    [outcome] = holsum.evaluate(tmp_path, "en", methods="lead", metrics="kth").outcomes
    task = outcome.task
    assert (task.id, task.people) == (composed, ["Ann", "Bo", "Cy"])
    assert task.extracts == [[0, 2], [1, 3], [3]]
