import io
import zipfile

import pytest

import holsum

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def zipped(*names):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "<a/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.xlsx", zipped("[Content_Types].xml", "xl/workbook.xml"), "an Excel workbook"),
        ("a.docx", zipped("[Content_Types].xml", "xl/workbook.xml"), "an Excel workbook"),
        ("a", zipped("notes.txt"), "an archive"),
        ("a.xls", OLE, "an Excel workbook"),
        ("a.doc", OLE, "a Word 97-2003 file"),
        ("a.msg", OLE, "an Outlook message"),
        ("a.docx", OLE, "encrypted, or in an older Office format"),
        ("a.docx", b"{\\rtf1\\ansi A mill.}", "a Rich Text"),
        ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(99), "an image (PNG)"),
        ("a.mp3", b"ID3\x03" + bytes(99), "a recording (MP3)"),
        ("a.json", b'{\n"text": "It turns."\n}', "JSON data"),
        ("a", b"<?xml version='1.0'?><rss/>", "XML"),
        ("a", b"% A paper.\n\\documentclass{article}", "LaTeX source"),
        ("a.py", b"# It turns.", "source code"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_format_with_no_reader_is_named(name, content, kind, split, tmp_path):
    with pytest.raises(holsum.HolsumError) as refusal:
        split(name, content)
    assert str(refusal.value).startswith(f"{tmp_path / name}: {kind}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["BMW sells cars.", "MZ made bikes.", "GIF is a format."])
def test_text_that_opens_like_a_magic_number_is_text(text, encoding, read):
    assert read("a.doc", text.encode(encoding)) == [text]
