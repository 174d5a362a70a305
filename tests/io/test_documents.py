import pytest

import holsum
from holsum import Block, Document
from holsum.io import documents
from holsum.io.sources import read_source


@pytest.fixture
def reading(monkeypatch, tmp_path):
    """Make a file whose reader gives this result."""

    def file(result):
        monkeypatch.setattr(documents, "find_reader", lambda *_: lambda path: result)
        (tmp_path / "a.box").touch()
        return tmp_path / "a.box"

    return file


def test_a_reader_may_give_several_documents(reading):
    path = reading(iter([Document("Mills turn."), Document("Owls hunt.", "second")]))
    assert [document.name for document in read_source(path)] == [str(path), "second"]


def test_read_document_joins_them_and_moves_their_spans(reading):
    parts = [
        Document(t, headings=((0, 4),), blocks=(Block(0, 4, "title"),)) for t in ("Mill", "Owls")
    ]
    joined = holsum.read_document(reading(parts))
    assert (joined.text, joined.sentences) == ("Mill\n\nOwls", None)
    assert joined.headings == tuple((b.start, b.end) for b in joined.blocks) == ((0, 4), (6, 10))


@pytest.mark.parametrize("result", [None, "Mills turn.", [Document("Mills turn."), None]])
def test_a_reader_that_gives_something_else_is_blamed(result, reading):
    with pytest.raises(holsum.PluginError, match="its reader gave no Document"):
        holsum.read_document(reading(result))


def test_a_limit_in_bytes_is_taken_as_hooks_get_it(english):
    size = english.stat().st_size
    for read in (holsum.read_document, holsum.read_text):
        assert read(english, limit=size)
        with pytest.raises(holsum.HolsumError, match="more than"):
            read(english, limit=size - 1)
