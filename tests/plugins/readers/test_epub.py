import zipfile

import pytest

import holsum


@pytest.fixture
def epub(write_epub, tmp_path):
    return lambda *chapters, **options: write_epub(tmp_path / "a.epub", chapters, **options)


def test_front_and_back_matter_have_their_roles(epub, read):
    path = epub(
        "<p>All rights are reserved.</p>",
        '<p><a href="x">The wall</a></p>',
        '<h1>The wall</h1><p>It<a id="x"/> stands.<a epub:type="noteref" href="#n">1</a></p>'
        '<aside epub:type="footnote"><p>Mostly.</p></aside>',
        '<section role="doc-bibliography"><ul><li>Lee wrote of mills.</li></ul></section>',
        title="Mills",
        guide='<reference type="copyright-page" href="text/part%200.xhtml"/>',
    )
    assert read(path) == [
        "boilerplate: All rights are reserved.",
        "contents: The wall",
        "# The wall",
        "It stands.",
        "note: Mostly.",
        "reference: Lee wrote of mills.",
    ]
    assert holsum.read_document(path).title == "Mills"


def test_printed_pages_run_on_across_chapters(epub, split):
    path = epub(
        '<span epub:type="pagebreak" title="7">7</span><p>It turns.</p>', "<p>It rests.</p>"
    )
    assert [(s.text, s.page) for s in split(path)] == [("It turns.", 7), ("It rests.", 7)]


def test_drm_is_named_but_obfuscated_fonts_are_no_drm(epub, read):
    def locked(part):
        listing = f'<encryption><CipherReference URI="book/{part}"/></encryption>'
        return epub("<p>It turns.</p>", more={"META-INF/encryption.xml": listing})

    assert read(locked("font.otf")) == ["It turns."]
    with pytest.raises(holsum.HolsumError, match="DRM"):
        read(locked("text/part%200.xhtml"))


def test_endless_nesting_is_refused(epub, read):
    with pytest.raises(holsum.HolsumError, match="nest over"):
        read(epub("<div>" * 5000))


def test_a_book_that_was_zipped_with_its_folder_is_read(epub, read, tmp_path):
    path = tmp_path / "b.epub"
    with zipfile.ZipFile(epub("<p>It turns.</p>")) as book, zipfile.ZipFile(path, "w") as copy:
        for name in book.namelist():
            copy.writestr(f"Mills/{name}", book.read(name))
    assert read(path) == ["It turns."]
