import gzip
import io
import os
import sys
import zipfile

import pytest

import holsum


def names(source, **options):
    return [document.name for document in holsum.summarize(source, "en", **options).documents]


def test_a_folder_stands_for_its_files_in_order(tmp_path, caplog):
    for name in ("b.txt", "a/z.md", "a/.hidden", ".git/config", "~$lock.docx", "Thumbs.db"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("The mill turns.")
    (tmp_path / "c.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(99))
    (tmp_path / "loop").symlink_to(tmp_path)
    assert names(tmp_path) == [str(tmp_path / "a/z.md"), str(tmp_path / "b.txt")]
    [note] = caplog.messages
    assert note.startswith(f"skipped {tmp_path / 'c.png'}: an image (PNG)")


def test_a_folder_with_nothing_to_read_is_an_error(tmp_path):
    with pytest.raises(holsum.HolsumError, match="no file in it can be read"):
        holsum.summarize(tmp_path)


def test_texts_paths_and_open_files_mix(english):
    with english.open("rb") as file:
        source = ["It turns.", english, file, io.BytesIO(b"It stops.")]
        assert names(source) == ["text 1", str(english), str(english), "stream"]
    with english.open() as file, pytest.raises(holsum.UsageError, match="opened as binary"):
        holsum.summarize(file)


def test_a_pipe_is_read_once():
    out, into = os.pipe()
    os.write(into, b"<p>The mill turns.</p>")
    os.close(into)
    assert holsum.read_document(f"/dev/fd/{out}").text == "The mill turns."
    os.close(out)


def test_a_gzipped_file_is_read_as_what_it_holds(tmp_path):
    (path := tmp_path / "A.MD.GZ").write_bytes(gzip.compress(b"The *mill* turns."))
    document = holsum.read_document(path)
    assert (document.text, document.name) == ("The mill turns.", str(path))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(b"The mill turns.")[:-9], "damaged"),
        (gzip.compress(gzip.compress(b"The mill turns.")), "gzip nested in gzip"),
        (gzip.compress(b"%PDF-1.7"), "damaged, or not a PDF"),
    ],
    ids=["cut", "nested", "holds a bad file"],
)
def test_a_bad_gzip_file_is_named(content, cause, tmp_path, cli):
    (path := tmp_path / "a.gz").write_bytes(content)
    assert cli("summarize", path).error().startswith(f"holsum: {path}: {cause}")


def test_the_limit_is_on_all_the_text_together():
    texts = ["Tåg går. " * 60] * 2
    assert len(names(texts, max_mb=0.00132)) == 2
    with pytest.raises(holsum.HolsumError, match="text 1 and the rest: more than"):
        names(texts, max_mb=0.0013)


def sparse(path):
    with path.open("wb") as file:
        file.truncate(5 * 10**9)


def gzip_bomb(path):
    path.write_bytes(gzip.compress(b"a " * 5_000_000) * 500)


def zip_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b" " * 101_000_000)


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@pytest.mark.parametrize(
    ("name", "write"),
    [("a.txt", sparse), ("a.txt.gz", gzip_bomb), ("a.docx", zip_bomb), ("-", sparse)],
)
def test_too_much_is_refused_under_a_memory_cap(name, write, tmp_path, process):
    import resource

    write(tmp_path / name)
    with (tmp_path / name).open("rb") as file:
        result = process(
            *("summarize", name),
            cwd=tmp_path,
            stdin=file,
            env={"OPENBLAS_NUM_THREADS": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (150_000_000,) * 2),
        )
    assert "more than 100 MB; split it, or raise --max-mb" in result.error()


PAGE = b"The *mill* turns."


class FlaskUpload:
    name, filename = "field", "a.md"

    def __init__(self):
        self.stream = io.BytesIO(PAGE)

    def __getattr__(self, name):
        return getattr(self.stream, name)

    def __iter__(self):
        return iter(self.stream)


class DjangoUpload:
    name = "a.md"

    def __init__(self):
        self.file = io.BytesIO(PAGE)
        self.read = self.file.read

    def __iter__(self):
        return iter(self.file)


class FastApiUpload:
    filename = "a.md"

    def __init__(self):
        self.file = io.BytesIO(PAGE)

    async def read(self, size=-1):
        return self.file.read(size)


class StreamlitUpload(io.BytesIO):
    name = "a.md"

    def __init__(self):
        super().__init__(PAGE)


@pytest.mark.parametrize("kind", [FlaskUpload, DjangoUpload, FastApiUpload, StreamlitUpload])
def test_an_upload_is_read_as_its_name_says_and_more_than_once(kind):
    upload = kind()
    for source in (upload, [upload]):
        [document] = holsum.summarize(source, "en").documents
        assert (document.name, document.text) == ("a.md", "The mill turns.")


@pytest.mark.parametrize("name", ["a.\0", "a." + "x" * 300, "../../a.b:c", "", None])
def test_an_upload_may_have_any_name(name):
    upload = FastApiUpload()
    upload.filename = name
    assert "mill" in holsum.summarize(upload, "en").text


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview, gzip.compress])
def test_bytes_are_a_files_content(kind):
    assert holsum.summarize(kind(b"<p>The mill turns.</p>"), "en").text == "The mill turns."


def test_a_note_on_a_stream_does_not_name_its_temporary_copy(swedish, caplog):
    holsum.summarize(swedish.read_text("utf-8").encode("cp1252"), "sv")
    assert caplog.messages[0].startswith("stream is not UTF-8")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("https://example.org/a?b=c\n", "nothing is downloaded"),
        ("report.pdf", "as a Path"),
        ("My annual report 2024.docx", "as a Path"),
        (r"C:\Users\Ada Byron\notes.txt", "as a Path"),
        ("~/articles", "as a Path"),
        ("<!DOCTYPE html><title>Mill</title>", "html.encode()"),
        ("\n<div class='a'><p>The mill turns.</p></div>", "html.encode()"),
        ("The mill turns.", None),
        ("Version 3.11", None),
        ("The fair is in May. Details are at https://example.org/fair.html", None),
        ("Write to ann@example.se", None),
        ("See example.com", None),
        ("I love Node.js", None),
        ("Fast delivery.good", None),
        ("/s", None),
        ("/home/ada/README", "as a Path"),
        ("It turns and/or stops, as you can read in report.pdf", None),
        ("See https://example.org for more", None),
        ("<p> opens a paragraph in HTML.", None),
    ],
)
def test_a_str_that_is_not_prose_gets_a_note(text, advice, caplog):
    assert holsum.split(text, "en")
    assert [advice in note for note in caplog.messages] == ([True] if advice else [])


def test_an_open_file_is_read_from_where_it_stands():
    file = gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(b"Skipped. The mill turns.")))
    file.read(9)
    assert holsum.summarize(file, "en").text == "The mill turns."


class DataFrame:
    columns = ("text",)

    def __iter__(self):
        return iter(self.columns)


@pytest.mark.parametrize("run", [holsum.summarize, holsum.summarize_each])
@pytest.mark.parametrize("table", [{"a": "The mill turns."}, DataFrame()])
def test_the_keys_of_a_table_are_not_taken_for_texts(run, table):
    with pytest.raises(holsum.UsageError, match="one column of texts"):
        run(table, "en")
