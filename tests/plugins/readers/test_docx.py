import io
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.docx"


def with_body(path, xml):
    """A file from python-docx, its body replaced."""
    docx.Document().save(plain := io.BytesIO())
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            body = f"<w:document {nsdecls('w')}><w:body>{xml}</w:body></w:document>"
            new.writestr(name, body if name == "word/document.xml" else old.read(name))
    return path


def test_styles_tell_headings_and_what_is_no_prose(path, lines):
    file = docx.Document()
    file.styles.add_style("Rubrik", WD_STYLE_TYPE.PARAGRAPH).base_style = file.styles["Heading 2"]
    for name in ("toc 1", "Source Code"):
        file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    file.add_paragraph("The wall\t3", "toc 1")
    file.add_paragraph("The wall stands.", "Rubrik")
    file.add_paragraph("Masons laid it.", "List Bullet")
    file.add_paragraph("run(mill)", "Source Code")
    file.add_paragraph("The wall in 1934.", "Caption")
    file.add_paragraph().add_run("Costs").bold = True
    cells = file.add_table(1, 3).rows[0].cells
    cells[0].merge(cells[1]).text, cells[2].text = "Stone was the dearest part.", "4,000"
    file.add_paragraph("It is paid for.").add_run(" Hidden.").font.hidden = True
    file.save(path)
    assert lines(path) == [
        "# The wall stands.",
        "Masons laid it.",
        "# Costs",
        "Stone was the dearest part.",
        "It is paid for.",
    ]


def test_changes_are_accepted_and_links_fields_and_boxes_read(path, lines):
    def run(text, tag="t"):
        return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'

    file = docx.Document()
    file.element.body.insert(
        0,
        parse_xml(
            f"<w:sdt {nsdecls('w')}><w:sdtContent><w:p>{run('The ')}"
            f"<w:del>{run('old ', 'delText')}</w:del><w:ins>{run('new ')}</w:ins>"
            f"<w:r><w:pict><w:txbxContent><w:p>{run('A box.')}</w:p></w:txbxContent></w:pict></w:r>"
            f"{run('REF x', 'instrText')}<w:hyperlink>{run('mill')}</w:hyperlink>{run(' turns.')}"
            "</w:p></w:sdtContent></w:sdt>"
        ),
    )
    file.save(path)
    assert lines(path) == ["The new mill turns.", "A box."]


def test_only_pictures(path, cli):
    Image.new("L", (9, 9)).save(picture := io.BytesIO(), "PNG")
    file = docx.Document()
    file.add_picture(picture)
    file.save(path)
    assert "only images" in cli("summarize", path).error()


@pytest.mark.parametrize("start", [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", b"{\\rtf1\\ansi A mill.}"])
def test_encrypted_and_older_files_are_named_as_such(start, path, cli):
    path.write_bytes(start + bytes(512))
    assert "encrypted, or in an older Office format" in cli("summarize", path).error()


def test_the_limit_counts_the_unpacked_size(path, cli):
    with_body(path, f"<w:p><w:r><w:t>It turns.{' ' * 2_000_000}</w:t></w:r></w:p>")
    assert "unpacks to more than 1.5 MB" in cli("summarize", path, "--max-mb", 1.5).error()
    assert cli("summarize", path, "-l", "en", "--max-mb", 4).out == "It turns.\n"


def test_endless_nesting_is_refused(path, cli):
    with_body(path, "<w:sdt>" * 5000 + "</w:sdt>" * 5000)
    assert "nested too deeply" in cli("summarize", path).error()
