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


def with_body(path, xml, edit=lambda name, content: content):
    """A file from python-docx, its body replaced and each part passed through `edit`."""
    docx.Document().save(plain := io.BytesIO())
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            body = f"<w:document {nsdecls('w', 'm')}><w:body>{xml}</w:body></w:document>"
            content = body.encode() if name == "word/document.xml" else old.read(name)
            new.writestr(name, edit(name, content))
    return path


def run(text, properties="", tag="t"):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'


def test_styles_tell_headings_and_what_is_no_prose(path, read):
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
    assert read(path) == [
        "contents: The wall 3",
        "# The wall stands.",
        "item: Masons laid it.",
        "code: run(mill)",
        "caption: The wall in 1934.",
        "# Costs",
        "Stone was the dearest part.",
        "table: 4,000",
        "It is paid for.",
    ]


def test_changes_are_accepted_and_links_fields_and_boxes_read(path, lines):
    file = docx.Document()
    file.element.body.insert(
        0,
        parse_xml(
            f"<w:sdt {nsdecls('w')}><w:sdtContent><w:p>{run('The ')}"
            f"<w:del>{run('old ', tag='delText')}</w:del><w:ins>{run('new ')}</w:ins>"
            f"<w:r><w:pict><w:txbxContent><w:p>{run('A box.')}</w:p></w:txbxContent></w:pict></w:r>"
            f"{run('REF x', tag='instrText')}<w:hyperlink>{run('mill')}</w:hyperlink>"
            f"{run(' turns.')}</w:p></w:sdtContent></w:sdt>"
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


def test_endless_nesting_is_refused(path, cli):
    with_body(path, "<w:sdt>" * 5000 + "</w:sdt>" * 5000)
    assert "nested too deeply" in cli("summarize", path).error()


@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run("g"), "5 µg"),
        (run("mg", '<w:rFonts w:ascii="Symbol"/>'), "5 µγ"),
        (run("\uf0b1", '<w:rFonts w:ascii="Symbol"/>') + run(" 1"), "5 ± 1"),
        (run("× 10") + run("-3", '<w:vertAlign w:val="superscript"/>'), "5 × 10⁻³"),
        ("<m:oMath><m:r><m:t>%</m:t></m:r></m:oMath>", "5 %"),
        (
            "<m:oMath><m:f><m:fPr/><m:num><m:r><m:t>a+1</m:t></m:r></m:num>"
            "<m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
            "5 (a+1)/2",
        ),
        (run("kg", "<w:strike/>") + run("g"), "5 g"),
    ],
)
def test_units_powers_and_equations_keep_their_meaning(xml, expected, path, read):
    with_body(path, f"<w:p>{run('The dose was 5 ')}{xml}{run(' a day.')}</w:p>")
    assert read(path) == [f"The dose was {expected} a day."]


def test_text_hidden_by_a_style_is_left_out(path, read):
    file = docx.Document()
    file.styles.add_style("Draft", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    file.styles.add_style("Remark", WD_STYLE_TYPE.PARAGRAPH).base_style = file.styles["Draft"]
    file.styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    file.add_paragraph("Do not show the client. ", "Remark").add_run("Shown.").font.hidden = False
    file.add_paragraph("We agree.").add_run(" For now.", "Aside")
    file.save(path)
    assert read(path) == ["Shown.", "We agree."]


def test_a_style_that_only_mentions_code_is_prose(path, read):
    file = docx.Document()
    file.styles.add_style("Code of Conduct", WD_STYLE_TYPE.PARAGRAPH)
    file.add_paragraph("Staff must treat customers with respect.", "Code of Conduct")
    file.save(path)
    assert read(path) == ["Staff must treat customers with respect."]


def test_a_deleted_paragraph_mark_joins_two_paragraphs(path, read):
    mark = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"
    with_body(path, f"<w:p>{mark}{run('The council met ')}</w:p><w:p>{run('on Monday.')}</w:p>")
    assert read(path) == ["The council met on Monday."]


def strict(name, content):
    for old, new in [
        ("wordprocessingml/2006", "wordprocessingml"),
        ("officeDocument/2006", "officeDocument"),
    ]:
        content = content.replace(
            f"schemas.openxmlformats.org/{old}".encode(), f"purl.oclc.org/ooxml/{new}".encode()
        )
    return content


def with_missing_image(name, content):
    link = b'<Relationship Id="x" Type="urn:x/image" Target="media/gone.png"/></Relationships>'
    return content.replace(b"</Relationships>", link)


@pytest.mark.parametrize("edit", [strict, with_missing_image])
def test_files_from_other_writers_open(edit, path, read):
    style = '<w:pPr><w:pStyle w:val="Caption"/></w:pPr>'
    with_body(path, f"<w:p>{run('It turns.')}</w:p><w:p>{style}{run('A wheel.')}</w:p>", edit)
    assert read(path) == ["It turns.", "caption: A wheel."]


def test_a_footnote_follows_its_paragraph(path, read):
    def link_notes(name, content):
        link = b'<Relationship Id="x" Type="urn:x/footnotes" Target="notes.xml"/></Relationships>'
        return content.replace(b"</Relationships>", link)

    mark = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    with_body(
        path, f"<w:p>{run('It turns.')}{mark}</w:p><w:p>{run('It grinds.')}</w:p>", link_notes
    )
    note = f'<w:footnote w:id="2"><w:p>{run("Mostly.")}</w:p></w:footnote>'
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("word/notes.xml", f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>")
    assert read(path) == ["It turns.", "note: Mostly.", "It grinds."]


def test_pages_are_those_that_word_last_laid_out(path, split):
    soft, hard = "<w:r><w:lastRenderedPageBreak/></w:r>", '<w:r><w:br w:type="page"/></w:r>'
    cell = f"<w:tc><w:p>{soft}{run('Rye sells.')}</w:p></w:tc>"
    with_body(
        path,
        f"<w:p>{run('The wheel ')}{soft}{run('turns. It grinds.')}{hard}</w:p>"
        f"<w:p>{soft}{run('It rests.')}</w:p><w:tbl><w:tr>{cell * 2}</w:tr></w:tbl>"
        f"<w:p>{run('It ends.')}</w:p>",
    )
    pages = {s.text: s.page for s in split(path)}
    assert pages == {
        "The wheel turns.": 1,
        "It grinds.": 2,
        "It rests.": 3,
        "Rye sells.": 4,
        "It ends.": 4,
    }
    with_body(path, f"<w:p>{run('It turns.')}{hard}</w:p>")
    assert split(path)[0].page is None


@pytest.mark.parametrize(
    ("bold", "rest", "expected"),
    [
        ("Who owns it.", " The miller does.", ["# Who owns it.", "The miller does."]),
        ("2. Repairs", ". The miller pays.", ["# 2. Repairs.", "The miller pays."]),
        ("The mill", " is old. It turns.", ["The mill is old.", "It turns."]),
        ("The mill is old. It turns.", "", ["The mill is old.", "It turns."]),
    ],
)
def test_a_bold_opening_that_ends_with_its_sentence_is_a_heading(path, read, bold, rest, expected):
    assert read(with_body(path, f"<w:p>{run(bold, '<w:b/>')}{run(rest)}</w:p>")) == expected
