"""What holds for every format."""

import gzip
import io
import random
import sys
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum

TEXTUAL = ["md", "html", "srt", "vtt"]
ZIPPED = ["docx", "odt", "pptx", "epub"]
FORMATS = [*TEXTUAL, *ZIPPED, "pdf", "ipynb", "eml"]


@pytest.fixture
def make(article, tmp_path):
    def write(kind):
        path = tmp_path / f"MILL.{kind.upper()}"
        getattr(article, kind)(path)
        return path

    return write


@pytest.mark.parametrize("kind", [*FORMATS, "rst"])
def test_a_file_gives_the_sentences_of_the_plain_text(kind, make, article, english, lines):
    titled = kind not in ("srt", "vtt")
    assert lines(make(kind)) == lines(english)[0 if titled else 1 :]
    assert holsum.read_document(make(kind)).title == (article.title if titled else None)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("kind", FORMATS)
def test_standard_input_takes_every_format(kind, pack, make, cli, monkeypatch):
    path = make(kind)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pack(path.read_bytes()))))
    piped = cli("summarize", "-l", "en", "--format", "json").json
    assert piped["documents"] == ["standard input"]
    assert piped["sentences"] == holsum.summarize(path, "en").to_dict()["sentences"]


def test_the_format_of_standard_input_can_be_named(cli, monkeypatch):
    for flags, expected in [((), "A _big_ mill.\n"), (("--stdin-format", "md"), "A big mill.\n")]:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"A _big_ mill.")))
        assert cli("summarize", "-l", "en", *flags).out == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("kind", TEXTUAL)
def test_files_saved_on_windows_read_the_same(kind, encoding, make, lines):
    path = make(kind)
    expected = lines(path)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert lines(path) == expected
    assert lines(io.BytesIO(path.read_bytes())) == expected


def test_a_txt_file_is_never_taken_for_markup(tmp_path):
    text = "<html> is a tag.\n\n# This is **not** Markdown.\n"
    (tmp_path / "a.txt").write_text(text)
    assert holsum.read_document(tmp_path / "a.txt").text == text


def test_one_summary_of_several_formats_names_each_source(make, cli, tmp_path):
    (tmp_path / "more").mkdir()
    other = tmp_path / "more" / "owls.txt"
    other.write_text("Barn owls hunt voles over the marsh at dusk.")
    paths = make("pdf"), make("html"), other.parent
    out = cli("summarize", *paths, "--sentences", 99, "--method", "paper", "--show-source").out
    assert f"last turned. [{paths[0]}, p. " in out and f"last turned. [{paths[1]}]\n" in out
    assert out.endswith(f"Barn owls hunt voles over the marsh at dusk. [{other}]\n")


@pytest.mark.parametrize("kind", FORMATS)
def test_an_empty_or_binary_file_is_one_line(kind, cli, tmp_path):
    path = tmp_path / f"bad.{kind}"
    for content in (b"", random.Random(0).randbytes(3000)):
        path.write_bytes(content)
        assert cli("summarize", path).error().startswith(f"holsum: {path}: ")


@pytest.mark.parametrize("kind", [*ZIPPED, "pdf"])
def test_a_damaged_file_is_read_or_refused(kind, make):
    path, chance = make(kind), random.Random(0)
    whole, refused = path.read_bytes(), 0
    for _ in range(40):
        at = chance.randrange(len(whole))
        rest = chance.choice([b"", chance.randbytes(4) + whole[at + 4 :]])
        path.write_bytes(whole[:at] + rest)
        try:
            holsum.read_document(path)
        except holsum.HolsumError as error:
            refused += str(error).startswith(f"{path}: ")
    assert refused >= 10


@pytest.mark.parametrize("kind", ZIPPED)
def test_the_limit_counts_the_unpacked_size(kind, make, cli):
    with zipfile.ZipFile(path := make(kind), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", " " * 2_000_000)
    assert "unpacks to more than 1.5 MB" in cli("summarize", path, "--max-mb", 1.5).error()
    assert cli("summarize", path, "-l", "en", "--max-mb", 4).status == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.ipynb", '{"cells": ' + "[" * 100_000),
        ("a.eml", "From: a@b\n" + "Content-Type: message/rfc822\n\n" * 2000),
        ("a.html", "<p>It is <math>" + "<mrow>" * 1500),
        ("a.rst", "".join(f"{' ' * depth}It turns.\n\n" for depth in range(400))),
    ],
    ids=lambda value: value[:7],
)
def test_endless_nesting_is_refused(name, content, split):
    with pytest.raises(holsum.HolsumError, match="nested too deeply"):
        split(name, content)


SYNTAX = (
    "<p>|</p>|<h1>|<td>|<br>|<a href=x>|<main>|<div class=ad>|<b>|<!--|&#0;|&#xD800;|<title>|# |```"
    "|---\n|title: |[^1]|](|**|> |- |\n|\n\n|\r|WEBVTT|00:01.000 --> 00:09,5\n|...|Word. |ANN: "
    '|From: a@b\n|Subject: Fwd: |-- |,|"|.. math:: |<sup>|<math>|(|[|<v Ann>|Ann 0:05'
)
marked_up = st.lists(st.text(max_size=8) | st.sampled_from(SYNTAX.split("|")), max_size=30)


@pytest.mark.parametrize(
    "suffix", ["", ".txt", ".eml", ".rst", ".csv", *(f".{k}" for k in TEXTUAL)]
)
@given(pieces=marked_up)
def test_any_text_gives_a_summary_or_a_holsum_error(suffix, tmp_path, pieces):
    path = tmp_path / f"any{suffix}"
    path.write_bytes("".join(pieces).encode())
    with suppress(holsum.HolsumError):
        summary = holsum.summarize(path, "en", encoding="utf-8")
        texts = [document.text for document in summary.documents]
        assert summary.text
        assert all(texts[s.document][s.start : s.end] == s.text for s in summary.sentences)
        assert all(0 <= a < b <= len(texts[0]) for a, b in summary.documents[0].headings or ())
