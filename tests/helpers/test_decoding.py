import gzip
import textwrap
import unicodedata

import pytest

import holsum


def composed(text):
    return unicodedata.normalize("NFC", text)


LAYOUTS = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "narrow": lambda text: "\n\n".join(
        textwrap.fill(p, 60, break_on_hyphens=False) for p in text.split("\n\n")
    ),
    "a paragraph a line": lambda text: "\n".join(" ".join(p.split()) for p in text.split("\n\n")),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "NFD"])
def test_the_same_text_gives_the_same_summary(encoding, layout, english, swedish, tmp_path):
    for original in (english, swedish):
        text = LAYOUTS[layout](original.read_text("utf-8"))
        if encoding == "NFD":
            text = unicodedata.normalize("NFD", text)
        (tmp_path / "a.txt").write_bytes(text.encode("utf-8" if encoding == "NFD" else encoding))
        summary = holsum.summarize(tmp_path / "a.txt", chars=400)
        assert summary.documents[0].text == text
        assert composed(summary.text) == holsum.summarize(original, chars=400).text


def test_the_locale_makes_no_difference(process, swedish):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = process("summarize", env=ascii_only, input=swedish.read_bytes())
    assert result.out == f"{holsum.summarize(swedish).text}\n"


def test_a_letter_far_into_the_file_counts(tmp_path):
    text = "The mill turns. " * 20_000 + "Smörgåsbord."
    (tmp_path / "a.txt").write_bytes(text.encode())
    assert holsum.read_text(tmp_path / "a.txt") == text


def streamed(path, encoding=None, **options):
    with holsum.open_text(path, encoding, **options) as file:
        return "".join(file)


both_ways = pytest.mark.parametrize("read", [holsum.read_text, streamed])


@both_ways
@pytest.mark.parametrize("named", [{"encoding": "UTF8"}, {"charset": "utf-8"}])
def test_a_stray_byte_in_utf8_is_replaced_and_shown_in_its_place(read, named, tmp_path, caplog):
    (path := tmp_path / "a.txt").write_bytes("Tåg går.\n".encode() + b"That\x92s\nall\x85")
    assert read(path, **named) == "Tåg går.\nThat\ufffds\nall\ufffd"
    [note] = caplog.messages
    assert note.startswith(str(path)) and "line 2 (byte 0x92 after" in note and "That')" in note


def test_strict_errors_show_a_stray_byte_in_its_place(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(b"That\x92s all.")
    with pytest.raises(holsum.HolsumError, match=r"not utf-8 text \(byte 0x92 after 'That'\)"):
        streamed(path, "utf-8", errors="strict")


@both_ways
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_only_a_guess_at_a_code_page_is_noted(read, encoding, swedish, tmp_path, caplog):
    (path := tmp_path / "a.txt").write_bytes(swedish.read_text("utf-8").encode(encoding))
    assert read(path) == swedish.read_text("utf-8")
    assert ["is read as Windows-1252" in m for m in caplog.messages] == [True] * (
        encoding[0] == "c"
    )
    caplog.clear()
    read(path, encoding)
    assert not caplog.messages


@both_ways
def test_a_charset_yields_to_the_user_and_to_a_byte_order_mark(read, tmp_path):
    (path := tmp_path / "a").write_bytes("Tåg".encode("cp850"))
    assert read(path, charset="cp850") == read(path, "cp850", charset="utf-8") == "Tåg"
    for encoding in ("utf-16", "utf-8-sig"):
        path.write_bytes("Tåg".encode(encoding))
        assert read(path, charset="cp850") == read(path, charset="runic") == "Tåg"


@pytest.mark.parametrize("shift", range(3))
def test_the_opening_that_is_looked_at_may_end_inside_a_letter(tmp_path, shift):
    text = "a" * shift + "磨坊的围墙" * 80_000
    (path := tmp_path / "a.txt").write_bytes(text.encode())
    with holsum.open_text(path) as file:
        assert file.read() == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gbk", "志愿者用六年时间重建了磨坊的围墙，磨坊将在五月重新开始磨面。"),
        ("shift_jis", "ボランティアが六年かけて水車小屋の壁を建て直しました。"),
        ("iso2022_jp", "ボランティアが六年かけて水車小屋の壁を建て直しました。"),
        ("cp874", "อาสาสมัครใช้เวลาหกปีในการสร้างกำแพงของโรงสีขึ้นมาใหม่"),
        ("cp1251", "Добровольцы за шесть лет заново построили стену мельницы."),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_other_scripts_in_their_own_encodings(encoding, text, tmp_path):
    (path := tmp_path / "a.txt").write_bytes(text.encode(encoding) * 3)
    with holsum.open_text(path) as file:
        assert file.read() == holsum.read_text(path) == text * 3


def test_a_named_encoding_overrules_and_drops_the_byte_order_mark(tmp_path):
    (path := tmp_path / "a.txt").write_bytes("Tåg".encode("utf-8-sig"))
    assert holsum.read_text(path, "utf-8") == "Tåg"
    assert holsum.read_text(path, "latin-1").endswith("TÃ¥g")
    with pytest.raises(holsum.HolsumError, match=r"a\.txt: not ascii text"):
        holsum.read_text(path, "ascii")
    for unknown in ("utf-9", "hex", "idna", "punycode", "undefined", "unicode_escape"):
        with pytest.raises(holsum.UsageError, match="unknown encoding"):
            holsum.read_text(path, unknown)


def test_gzip_is_unpacked_within_the_limit(tmp_path, monkeypatch):
    (path := tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"mill " * 1000))
    assert holsum.read_text(path, max_mb=0.005) == "mill " * 1000
    monkeypatch.setenv("HOLSUM_MAX_MB", "0.004")
    with pytest.raises(holsum.HolsumError, match=r"more than 0\.004 MB"):
        holsum.read_text(path)
