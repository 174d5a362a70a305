import pytest

import holsum

TABLE = 'Shop;Review\nÅre;"The bread is good.\nWe will be back"\nUmeå;\n'


@pytest.mark.parametrize(
    ("name", "delimiter"), [("a.csv", ";"), ("a.tsv", "\t"), ("a.txt", "\t"), ("a", ",")]
)
def test_each_row_is_a_document_with_its_other_cells(name, delimiter, tmp_path):
    (path := tmp_path / name).write_text(TABLE.replace(";", delimiter), "utf-8-sig")
    documents = holsum.summarize(path, "en", column="review").documents
    assert [(d.name, d.text, d.fields) for d in documents] == [
        (f"{path}, row 2", "The bread is good.\nWe will be back", {"Shop": "Åre"}),
        (f"{path}, row 3", "", {"Shop": "Umeå"}),
    ]


def test_the_column_must_be_named_unless_there_is_only_one(read):
    assert read("a.csv", "review\nThe bread is good.\n") == ["The bread is good."]
    with pytest.raises(holsum.HolsumError, match="--column, one of 'Review', 'Shop'"):
        read("a.csv", TABLE)
