import io
import json

import pytest

import holsum

TABLE = """Product,Review,Stars
kettle,"It boils fast,
and quietly.",5
lamp,,3
kettle ,The lid leaks.,2
fan, ,1
lamp,Very bright.,4
"""


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "reviews.csv").write_text(TABLE)
    return path


def run(inputs, **options):
    return list(holsum.summarize_each(inputs, "en", column="review", words=20, jobs=1, **options))


def test_each_row_gets_a_record_with_its_other_cells(table, cli):
    result = cli("batch", table, "--column", "Review", "-l", "en", "-j", 1)
    records = [json.loads(line) for line in result.out.splitlines()]
    assert [record["id"] for record in records] == list("12345")
    assert records[0]["text"] == "It boils fast, and quietly."
    assert "the cell is blank" in records[1]["error"] and "2 of 5 failed" in result.error()
    assert records[1]["fields"] == {"Product": "lamp", "Stars": "3"}


def test_an_id_column_names_the_records(table):
    table.write_text("ID;Review\nx7;It boils.\n;It leaks.\n")
    assert [record["id"] for record in run(table)] == ["x7", "2"]


def test_each_group_gets_one_summary(table):
    assert [(r["id"], r.get("text")) for r in run(table, group_by="product")] == [
        ("kettle", "It boils fast, and quietly.\nThe lid leaks."),
        ("lamp", "Very bright."),
        ("fan", None),
    ]


def test_a_table_may_be_piped_or_lie_in_a_folder(table):
    assert [r.get("text") for r in run(io.BytesIO(TABLE.encode()))] == [
        r.get("text") for r in run(table)
    ]
    table.with_name("notes.txt").write_text("Owls hunt.")
    assert [r["id"] for r in run(table.parent)][:2] == ["notes.txt", "reviews.csv:1"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--column Text", "Review"),
        ("--column Review --group-by prodct", "did you mean 'Product'?"),
        ("--group-by Product", "name it with --column"),
        ("", "--column"),
    ],
)
def test_a_wrong_column_is_named(args, cause, table, cli):
    result = cli("batch", table, "-j", 1, *args.split())
    assert result.status and cause in result.err


def test_values_that_look_the_same_are_one_group_and_another_case_is_noted(table, caplog):
    places = ["Café Nord", "Cafe\u0301\xa0Nord", "CAFÉ NORD"]
    table.write_text("place,review\n" + "".join(f"{p},It is warm.\n" for p in places), "utf-8")
    assert [record["id"] for record in run(table, group_by="place")] == places[::2]
    assert "'Café Nord' and 'CAFÉ NORD' are separate groups" in caplog.text
