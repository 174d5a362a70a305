from itertools import groupby
from pathlib import Path

import pytest
from fpdf import FPDF
from holsum.plugins.readers.pdf_characters import _BULLET
from holsum.plugins.readers.pdf_lines import _is_monospaced
from PIL import Image

import holsum


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.pdf"


def typeset(*pages):
    """Each line is its text, or that and its font's family, style and size."""
    file = FPDF()
    for page in pages:
        file.add_page()
        for line in page:
            text, *font = (line, "Times", "", 11) if isinstance(line, str) else line
            file.set_font(*font)
            file.cell(0, 5, text, new_x="LMARGIN", new_y="NEXT")
    return file


def roles(path):
    """Each run of sentences of one role, as (role, text)."""
    runs = groupby(holsum.split(path, "en"), lambda sentence: sentence.role)
    return [(role, " ".join(sentence.text for sentence in run)) for role, run in runs]


def test_words_hyphenated_across_lines_and_pages_are_joined(path, lines):
    first = [
        "The well-known mill was rebuilt by a band of volun-",
        "teers from the village, and it is once again a well-",
        "known sight on the creek, dear to many an Anglo-",
        "Saxon scholar and to all who study the recon-",
    ]
    typeset(first, ["struction of mills."]).output(path)
    assert lines(path) == [
        "The well-known mill was rebuilt by a band of volunteers from the village, and it is once"
        " again a well-known sight on the creek, dear to many an Anglo-Saxon scholar and to all who"
        " study the reconstruction of mills."
    ]


def test_a_hyphen_stays_in_a_file_that_breaks_no_words(path):
    filler = [f"The mill ground {n} sacks of flour on that tide." for n in range(60)]
    last = ["The flour of the mill on the creek is praised near-", "universally."]
    typeset(filler[:30], filler[30:] + last).output(path)
    assert holsum.read_document(path).text.endswith("praised near-universally.")


def test_type_tells_headings_and_code(path):
    prose = "The mill grinds flour on every tide of the year."
    page = [
        ("Why mills?", "Helvetica", "", 16),
        prose,
        ("1. The wheel", "Times", "B", 11),
        prose,
        ("mill.run(tide)", "Courier", "", 11),
        "The wall . . . . . . . . . 12",
    ]
    typeset(page).output(path)
    assert roles(path) == [
        ("title", "Why mills?"),
        ("prose", prose),
        ("heading", "1. The wheel"),
        ("prose", prose),
        ("code", "mill.run(tide)"),
        ("contents", "The wall . . . . . . . . . 12"),
    ]


def test_a_sentence_may_wrap_onto_a_line_of_typewriter_type(path, lines):
    opening = "The miller who wants the wheel to turn on the ebb must give"
    page = [opening, ("--open-the-sluice", "Courier", "", 11), "and then wait for the tide."]
    typeset(page).output(path)
    assert lines(path) == [f"{opening} --open-the-sluice and then wait for the tide."]


def test_formulas_and_spaced_out_listings_are_code_but_statistics_are_not(path):
    prose = "The mean was 3.2 (SD = 1.1), t(45) = 2.3, p < .05."
    formula, listing = "P(h, q) = g h q + c(x).", "21 f l o u r [ t i d e ] = 0 ;"
    typeset([prose, "", formula, "", listing, "", "Plan B is a mill."]).output(path)
    assert roles(path) == [
        ("prose", prose),
        ("code", f"{formula} {listing}"),
        ("prose", "Plan B is a mill."),
    ]


def test_code_stays_out_though_its_brackets_are_set_as_mathematics():
    assert _is_monospaced(["CMMI9", "NimbusMonL-Regu", "CMMI9"])
    assert not _is_monospaced(["CMMI9", "NimbusMonL-Regu", "CMR10"])
    assert not _is_monospaced(["CMMI9"] * 3)


def test_raised_type_does_not_break_a_line(path, lines):
    file = typeset([])
    x = 10
    for text, size, y in [
        ("The pond covers 900 m", 11, 50),
        ("2", 7, 48),
        (" at low tide.", 11, 50),
    ]:
        file.set_font("Times", size=size)
        file.text(x, y, text)
        x += file.get_string_width(text)
    file.output(path)
    assert holsum.read_document(path).text == "The pond covers 900 m2 at low tide."


def test_a_typewritten_page_is_not_code(path, lines):
    typeset([("The mill turns.", "Courier", "", 11)]).output(path)
    assert lines(path) == ["The mill turns."]


def test_a_footnote_waits_for_the_sentence_that_it_interrupts(path, lines):
    file = typeset(["The mill was rebuilt over six long years by a band of"])
    file.set_font("Times", size=8)
    file.text(10, 270, "See the trust's report.")
    file.add_page()
    file.set_font("Times", size=11)
    file.cell(0, 5, "volunteers from the village.")
    file.output(path)
    assert lines(path) == [
        "The mill was rebuilt over six long years by a band of volunteers from the village.",
        "See the trust's report.",
    ]


def test_smaller_type_within_a_paragraph_is_no_footnote(path, lines):
    opening = ["The miller keeps a list of the tides, and", "each evening he copies it to the file"]
    page = [*[""] * 45, *opening, ("/mill/tides", "Times", "", 10), "for the next day."]
    typeset(page).output(path)
    assert lines(path) == [f"{' '.join(opening)} /mill/tides for the next day."]


def test_columns_printed_by_a_browser(browser, article, english, path, lines):
    page = browser.new_page()
    body = "".join(f"<p>{paragraph}</p>" for paragraph in article.paragraphs)
    body = body.replace("Volunteers", "Vol&shy;un&shy;teers").replace("ing ", "&shy;ing ")
    page.set_content(f"<h1>{article.title}</h1><div style='columns: 2'>{body}</div>")
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "2cm")
    page.pdf(path=path, width="18cm", height="12cm", margin=margin, display_header_footer=True)
    assert lines(path) == lines(english)


@pytest.mark.parametrize(
    "text", ["بنى المتطوعون جدار الطاحونة في ست سنوات.", "הטחנה תטחן קמח שוב בחודש מאי."]
)
def test_right_to_left_printed_by_a_browser(text, browser, path):
    page = browser.new_page()
    page.set_content(f"<p dir=rtl>{f'{text} ' * 7}")
    page.pdf(path=path)
    assert holsum.read_document(path).text.split() == text.split() * 7


def test_a_password_is_needed_only_if_it_guards_reading(path, cli):
    for password in ("", "secret"):
        file = typeset(["The mill turns."])
        file.set_encryption(owner_password="owner", user_password=password)
        file.output(path)
        result = cli("summarize", path, "-l", "en")
        assert "encrypted" in result.error() if password else result.out == "The mill turns.\n"


def test_a_scan_asks_for_ocr(path):
    Image.new("L", (200, 200)).save(path)
    with pytest.raises(holsum.HolsumError, match=r"a\.pdf: no text, only images.*OCR"):
        holsum.summarize(path)


def sentences(name, language):
    return holsum.split(Path(__file__).with_name("pdf") / f"{name}.pdf", language)


@pytest.mark.parametrize(
    ("name", "language", "number", "expected"),
    [
        ("line-numbers", "en", 1, "We took soil cores from twelve marshes along the northern coast"
         " and dated each layer."),
        ("tex-accents", "de", 1, "Für die Prüfung der Brücke waren fünf Monate nötig."),
        ("lam-alef", "ar", 1, "تبدأ الأعمال في شهر أبريل 2025 ولا تفتح المكتبة إلا بعد عامين."),
        ("columns-ja", "ja", 3, "工事は二年で終わる予定で、費用は町と県が分担する。"),
        ("vertical", "ja", 1, "工事は四月に始まり、二年後に開館する予定である。"),
        ("rotated", "en", 0, "The council met on Monday and approved the budget for the new library"
         " after a long debate that lasted well into the night."),
    ],
)  # fmt: skip
def test_text_is_read_as_the_page_shows_it(name, language, number, expected):
    assert sentences(name, language)[number].text == expected


def test_a_turned_page_loses_its_running_header():
    assert not [s for s in sentences("rotated", "en") if "Page" in s.text or "Annual" in s.text]


def test_a_sentence_ends_before_a_note_number_and_has_the_page_it_starts_on():
    found = sentences("footnotes", "en")
    assert [(s.role, s.page, s.text.split()[-1]) for s in found] == [
        ("prose", 1, "built."),
        ("prose", 1, "harvest."),
        ("prose", 1, "quay."),
        ("prose", 2, "autumn."),
        ("note", 1, "4."),
        ("note", 1, "separately."),
    ]


WRAPPED = ["The mill grinds flour on every tide of the year, and the", "miller sleeps in between."]
PROSE = " ".join(WRAPPED)


def test_the_parts_of_a_paper(path):
    def bold(text):
        return ["", (text, "Times", "B", 11)]

    page = [
        ("Tide mills of the north", "Times", "B", 18),
        "Ann Lee and Bo Ek",
        *(*bold("Abstract"), *WRAPPED),
        *(*bold("1 Introduction"), *WRAPPED * 3),
        *bold("Table 1: Flour by year"),
        *(*bold("Year Flour Bran"), "2019 12 4", "", "2020 15 5"),
        *(*bold("1.1 The pond"), *WRAPPED),
        *(*bold("References"), ("Lee, A. 2009. Mills. Mill Studies 4: 10-19.", "Times", "", 9)),
    ]
    typeset(page).output(path)
    assert [role for role, _ in roles(path)] == [
        *("title", "meta", "heading", "abstract", "heading", "prose", "caption", "table"),
        *("heading", "prose", "heading", "reference"),
    ]
    prose = [sentence for sentence in holsum.split(path, "en") if sentence.role == "prose"]
    assert prose[-1].section == ("1 Introduction", "1.1 The pond")


def test_a_sentence_resumes_after_a_caption(path):
    typeset([*WRAPPED, WRAPPED[0]], ["Figure 1: The wheel.", "", "", "pond fills."]).output(path)
    assert roles(path) == [
        ("prose", f"{PROSE} {WRAPPED[0]} pond fills."),
        ("caption", "Figure 1: The wheel."),
    ]


def test_a_heading_that_is_stored_last_is_read_where_it_stands(path):
    file = typeset([*WRAPPED, "", "", "", *WRAPPED])
    file.set_font("Times", "B", 11)
    file.text(11, 31, "The pond")
    file.output(path)
    assert roles(path) == [("prose", PROSE), ("heading", "The pond"), ("prose", PROSE)]


def test_a_bold_opening_is_a_heading(path):
    file = typeset(WRAPPED)
    file.ln()
    file.multi_cell(0, 5, "**The size of the pond.** It covers an acre.", markdown=True)
    file.output(path)
    assert roles(path)[1:] == [
        ("heading", "The size of the pond."),
        ("prose", "It covers an acre."),
    ]


def test_a_bold_opening_after_a_number_heads_its_clause(path):
    file = typeset(WRAPPED)
    file.ln()
    file.multi_cell(0, 5, "2. **Who owns the pond.** The miller owns it.", markdown=True)
    file.output(path)
    assert holsum.split(path, "en")[-1].section == ("2. Who owns the pond.",)


def test_items_lose_their_bullets(path):
    typeset([*WRAPPED, "\xa7 The wheel is oak.", "\xa7 The wall is stone."]).output(path)
    assert roles(path)[1:] == [("item", "The wheel is oak. The wall is stone.")]


@pytest.mark.parametrize("line", ["\uf0b7 The wheel", "\uf0f0 1.1.2 The wheel"])
def test_any_sign_of_a_symbol_font_may_be_a_bullet(line):
    assert _BULLET.sub("•", line) == f"•{line[1:]}"


def test_a_watermark_is_left_out(path):
    file = typeset(WRAPPED)
    with file.rotation(45, 50, 150):
        file.text(50, 150, "Draft only.")
    file.output(path)
    assert roles(path) == [("prose", PROSE)]


@pytest.mark.parametrize("shift", [0, -29])
def test_a_font_without_a_mapping_gets_a_note_unless_its_codes_are_ascii(shift, path, caplog):
    codes = {code: code + shift for code in range(ord("a"), ord("z") + 1)}
    typeset([line.translate(codes) for line in WRAPPED]).output(path)
    glyphs = b"<</Differences [33 %s]>>" % b" ".join(b"/glyph%d" % n for n in range(90))
    path.write_bytes(path.read_bytes().replace(b"/WinAnsiEncoding", glyphs))
    holsum.read_document(path)
    assert ("garbled" in caplog.text) == bool(shift)


def test_an_author_in_large_type_is_neither_title_nor_section(path):
    prose = "The mill grinds flour on every tide of the year, and the miller sleeps when it stops."
    page = [
        ("Tide mills of the north", "Times", "", 20),
        *("", ("Ann Lee, Mill College", "Times", "", 13), ""),
        *(("Abstract", "Times", "B", 11), prose, ""),
        *(("Introduction", "Times", "B", 16), prose, prose, prose),
    ]
    typeset(page).output(path)
    assert ("meta", "Ann Lee, Mill College") in roles(path)
    assert [s.section for s in holsum.split(path, "en") if s.role == "abstract"] == [("Abstract",)]
    page[:3] = ("Mills", "Times", "", 20), "", ("Ann Lee (ann@example.org)", "Times", "", 14)
    typeset(page).output(path)
    assert holsum.read_document(path).title == "Mills"


def test_a_running_header_may_name_a_new_section_on_each_page(path):
    parts = ["wheel", "pond", "wall"]
    prose = [f"The {part} of the mill was rebuilt by volunteers." for part in parts]
    headers = [f"CHAPTER 1. THE TIDE MILL  1.{n}. {part.upper()}" for n, part in enumerate(parts)]
    typeset(*([header, "", "", text] for header, text in zip(headers, prose, strict=True))).output(
        path
    )
    assert roles(path) == [("prose", " ".join(prose))]


def test_texs_ligatures_are_read_from_a_font_without_a_mapping(path, lines):
    typeset(["The \x1crst mill ground \x10\x1dour\x11 e\x1eciently."]).output(path)
    assert lines(path) == ["The first mill ground “flour” efficiently."]


def test_a_short_title_stands_above_its_author_and_date(path):
    prose = "The mill grinds flour on every tide of the year."
    front = [("Mills", "Times", "", 17), "", ("Ann Lee and Bo Ek", "Times", "", 13), ""]
    front += [("6 May 2023", "Times", "", 13), ""]
    section = [("1 The wheel", "Times", "B", 15), prose, prose]
    typeset(front + section, [("1.1 The pond", "Times", "B", 13), prose]).output(path)
    found = holsum.split(path, "en")
    assert (found[0].role, found[0].text) == ("title", "Mills")
    assert next(s.section for s in found if s.role == "prose") == ("1 The wheel",)


def test_the_next_numbered_heading_is_as_deep_in_another_face(path):
    first, second = ("1. The wheel", "Times", "B", 14), ("2. The pond", "Times", "", 14)
    title = ("On tide mills", "Times", "", 20)
    typeset([title, "", *WRAPPED, "", first, *WRAPPED, "", second, *WRAPPED]).output(path)
    assert holsum.split(path, "en")[-1].section == ("2. The pond",)
