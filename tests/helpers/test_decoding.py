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


def test_a_byte_outside_the_named_encoding_is_shown_in_its_place(swedish, tmp_path):
    (path := tmp_path / "a.txt").write_bytes(swedish.read_bytes() + b"That\x92s all.")
    fault = r"a\.txt: not utf-8 text \(byte 0x92 after '.*That'\)"
    with pytest.raises(holsum.HolsumError, match=fault):
        holsum.read_text(path, "utf-8")
    with pytest.raises(holsum.HolsumError, match=fault), holsum.open_text(path, "utf-8") as file:
        file.read()
    with holsum.open_text(path, "utf-8", errors="replace") as file:
        assert file.read() == f"{swedish.read_text('utf-8')}That\ufffds all."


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
    for unknown in ("utf-9", "hex"):
        with pytest.raises(holsum.UsageError, match="unknown encoding"):
            holsum.read_text(path, unknown)


def test_gzip_is_unpacked_within_the_limit(tmp_path, monkeypatch):
    (path := tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"mill " * 1000))
    assert holsum.read_text(path, max_mb=0.005) == "mill " * 1000
    monkeypatch.setenv("HOLSUM_MAX_MB", "0.004")
    with pytest.raises(holsum.HolsumError, match=r"more than 0\.004 MB"):
        holsum.read_text(path)
