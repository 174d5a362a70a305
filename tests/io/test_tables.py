import csv

import pytest

from holsum import HolsumError
from holsum.io.tables import read_table

ROWS = [
    ["Shop", "Review"],
    ["Åre", 'Good, cheap; and "fast".\nWe will be back.'],
    ["Umeå", ""],
    ["Luleå", "Slow."],
]
CELLS = [{"Shop": shop, "review": review} for shop, review in ROWS[1:]]


@pytest.fixture
def table(tmp_path):
    def read(content, columns=("review",)):
        (tmp_path / "a.csv").write_bytes(content.encode())
        return list(read_table(tmp_path / "a.csv", columns))

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("above", [[], [["Reviews, May; all shops", ""], ["", ""], []]])
def test_a_table_reads_the_same_however_it_was_saved(above, delimiter, encoding, tmp_path):
    with (tmp_path / "a.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([*above, *ROWS, ["", ""], []])
    rows = list(read_table(tmp_path / "a.csv", ["review"]))
    assert rows == list(enumerate(CELLS, len(above) + 2))
    assert list(next(read_table(tmp_path / "a.csv"))[1]) == ROWS[0]


def test_excels_separator_line_is_no_row(table):
    assert table("sep=;\nid;review\n1;Good, cheap.\n") == [
        (2, {"id": "1", "review": "Good, cheap."})
    ]


def test_one_column_keeps_its_commas_and_its_blank_cells(table):
    rows = table('review\nGood, cheap.\n""\n\nSlow, dear.\n')
    assert [cells["review"] for _, cells in rows] == ["Good, cheap.", "", "Slow, dear."]


def test_quotation_marks_may_be_plain_text_between_tabs(table):
    assert table('id\treview\n1\t"Good" is the word.\n')[0][1]["review"] == '"Good" is the word.'


def test_short_rows_and_unnamed_columns_lose_nothing(table):
    assert table(",review,x,x\n7,Good.\n") == [
        (2, {"column 1": "7", "review": "Good.", "x": "", "column 4": ""})
    ]


def test_a_cell_may_hold_a_book(table):
    assert len(table(f"id,review\n1,{'a' * 200_000}\n")[0][1]["review"]) == 200_000


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id;text\n1;Good.\n", "no column 'review'; choose from 'id', 'text'"),
        ("Review,REVIEW\na,b\n", "2 columns are named 'review'"),
        ("id,review\n1,Good.\n2,Slow, dear.\n", "row 3 has more cells than the header"),
        ('id,review\n1,Good.\n2,"Slow.\n3,Dear.\n', "row 3 has an unmatched quotation mark"),
        ("\n\n", "no table in it"),
    ],
)
def test_a_fault_is_named(content, message, table):
    with pytest.raises(HolsumError, match=message):
        table(content)
