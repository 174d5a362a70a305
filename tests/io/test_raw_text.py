import gzip

import pytest

from holsum import HolsumError, UsageError, load_pack
from holsum.io import raw_text
from holsum.io.raw_text import corpus_size, read_raw

LINES = ["Räven åt äpplen på ön i går.", "Sedan sov den länge under björken vid sjön."]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, pack, newline, encoding):
    path = tmp_path / "corpus"
    path.write_bytes(pack(newline.join([LINES[0], "", LINES[1], ""]).encode(encoding)))
    assert list(read_raw(path, lines=True)) == LINES
    assert list(read_raw(path)) == ["\n\n".join(LINES)]


def test_a_folder_is_read_in_order_and_what_is_not_text_is_noted(tmp_path, caplog):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "two.txt.gz").write_bytes(gzip.compress(b"two"))
    (tmp_path / "b" / "up").symlink_to(tmp_path)
    (tmp_path / "a.txt").write_text("one")
    (tmp_path / ".hidden").write_text("none")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "photo.bin").write_bytes(bytes(range(256)) * 9)
    assert list(read_raw(tmp_path)) == ["one", "two"]
    [note] = caplog.messages
    assert "photo.bin: not a text file" in note


def test_a_file_in_a_folder_that_breaks_off_is_an_error(tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"some words\n" * 200_000)[:-12])
    with pytest.raises(HolsumError, match=r"cut\.gz: damaged"):
        list(read_raw(tmp_path, lines=True))


def test_only_what_is_read_whole_has_a_limit(tmp_path):
    for name in ("long.txt", "long.html"):
        (tmp_path / name).write_text("<p>some words</p>\n" * 100)
    assert len(list(read_raw(tmp_path / "long.txt", lines=True, max_mb=0.001))) == 100
    with pytest.raises(HolsumError, match="--max-mb"):
        list(read_raw(tmp_path / "long.html", max_mb=0.001))


def test_a_gzipped_file_goes_to_its_reader(tmp_path):
    (tmp_path / "page.html.gz").write_bytes(gzip.compress(f"<p>{LINES[0]}</p>".encode()))
    assert [text.strip() for text in read_raw(tmp_path)] == LINES[:1]


def test_progress_adds_up_to_the_size(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"one\ntwo\n"))
    (tmp_path / "b.txt").write_text("three\n")
    amounts = []
    assert len(list(read_raw(tmp_path, lines=True, advance=amounts.append))) == 3
    assert sum(amounts) == corpus_size(tmp_path) > 6


@pytest.mark.parametrize("lines", [False, True])
def test_a_long_text_is_cut_between_words(tmp_path, monkeypatch, lines):
    monkeypatch.setattr(raw_text, "LONGEST", 50)
    words = [f"word{n}" for n in range(100)]
    (tmp_path / "long").write_text(" ".join(words))
    documents = list(read_raw(tmp_path / "long", lines=lines))
    assert " ".join(documents).split() == words
    assert max(map(len, documents)) < 60


def test_utf8_after_a_long_opening_in_ascii(tmp_path):
    (tmp_path / "late").write_text("plain words\n" * 100_000 + LINES[0], "utf-8")
    assert list(read_raw(tmp_path / "late", lines=True))[-1] == LINES[0]


def test_bad_files_are_named(tmp_path):
    with pytest.raises(HolsumError, match="gone: no such file"):
        read_raw([tmp_path, tmp_path / "gone"])
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"some words " * 99)[:-12])
    with pytest.raises(HolsumError, match=r"cut\.gz: damaged"):
        list(read_raw(tmp_path / "cut.gz"))
    (tmp_path / "latin").write_bytes(LINES[0].encode("latin-1"))
    with pytest.raises(HolsumError, match="latin: not ascii text"):
        list(read_raw(tmp_path / "latin", encoding="ascii"))
    with pytest.raises(UsageError, match="unknown encoding"):
        list(read_raw(tmp_path / "latin", encoding="runes"))


def test_a_loop_of_links_is_skipped_and_no_plugin_is_blamed(tmp_path, caplog):
    (tmp_path / "a.txt").write_text("one")
    (tmp_path / "loop").symlink_to("loop")
    assert list(read_raw(tmp_path, load_pack("en"))) == ["one"] and corpus_size(tmp_path) == 3
    assert caplog.messages[0].startswith(f"skipped {tmp_path / 'loop'}: ")


@pytest.mark.parametrize("lines", [False, True])
def test_stray_bytes_are_replaced_if_utf8_is_named(lines, tmp_path, caplog):
    (tmp_path / "a").write_bytes(f"{LINES[0]}\n".encode() + b"\xff!")
    text = "\n".join(read_raw(tmp_path / "a", encoding="utf-8", lines=lines))
    assert text == f"{LINES[0]}\n\ufffd!" and "line 2 (byte 0xFF" in caplog.text


def test_a_table_is_plain_text(tmp_path):
    (tmp_path / "a.tsv").write_text("1\tone\n2\ttwo\n")
    assert list(read_raw(tmp_path / "a.tsv", lines=True)) == ["1\tone", "2\ttwo"]
