import pytest

import holsum

STORY = "<p>The mill grinds flour on every tide. It opened in May after six years of work.</p>"
SENTENCES = ["The mill grinds flour on every tide.", "It opened in May after six years of work."]


@pytest.mark.parametrize(
    "page",
    [
        "<header><p>Your local paper.</p></header><main>{}</main><aside>Read this too.</aside>",
        "<div id=header>Your local paper.</div><div>{}</div><div class=site-footer>Call us.</div>",
        "<div class=cookieBanner><p>We use cookies.</p></div>{}",
        "<div class='page has-sidebar'>{}<div class=sidebar>Sunny today.</div></div>",
        "<ul><li><a href=a>Home</a><li><a href=b>Sport</a></ul>{}<a href=c>A bridge fell.</a>",
        "<article>{}</article><article><p>Another story, in brief.</p></article>",
        "{}<section id=comments>" + "<p>I grew up by that mill and I love it.</p>" * 9,
        "<div aria-hidden=true>{}</div><div role=dialog>Please accept cookies.</div>",
        "<form id=everything>{}</form><form><p>Sign up today.</p><input></form>",
        "<script>say('Hello there.')</script><style>p {{}}</style>{}",
        "<p hidden>Not shown.</p><p style='display: none'>Nor this.</p>{}<!-- Nor that. -->",
        "<table><tr><td><a href=a>Home</a><td>{}<tr><td>1934<td>12 tonnes</table>",
        "<figure><img alt='A wheel.'><figcaption>The wheel.</figcaption></figure>{}",
        "{}<noframes><p>Your browser <b>lacks</b> frames.</p></noframes><noembed><b>No.</b>",
        "<p style='display:none'><span>Never closed.{}",
        "<div class=cookie-notice><p>We use cookies.</p></div><aside><h1></h1>{}</aside>",
    ],
)
def test_only_the_main_text_is_read(page, read):
    assert read("a.html", page.format(STORY)) == SENTENCES


def test_blocks_part_text_and_inline_elements_do_not(read):
    page = (
        "<header><h1>A <i>mi</i>ll<a href=#>¶</a></h1></header><article>"
        "<div>One &lt;b&gt; caf&eacute;<sup><a href=#n>[1]</a></sup></div><div>Two</div>"
        "<h2><a href=#m>More, really.</a></h2>Three<br><br>four<ul><li>Five<li>six</ul></article>"
    )
    expected = [
        "# A mill",
        "One <b> café",
        "Two",
        "# More, really.",
        "Three",
        "four",
        "item: Five",
        "item: six",
    ]
    assert [line.removeprefix("meta: ") for line in read("a.htm", page)] == expected


def test_a_section_is_kept_whatever_its_heading_is_about(read):
    page = f"{STORY * 9}<section id=social-history><h2>Social history</h2>Millers sang.</section>"
    assert read("a.html", page)[-2:] == ["# Social history", "Millers sang."]


def test_the_title_element_is_a_title_and_no_sentence(tmp_path):
    (tmp_path / "a.html").write_text(f"<title>Mill news</title>{STORY}")
    document = holsum.read_document(tmp_path / "a.html")
    assert (document.title, document.text) == ("Mill news", " ".join(SENTENCES))


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-8"])
def test_a_declared_encoding_holds_unless_the_bytes_are_utf8(encoding, tmp_path):
    page = "<meta charset=iso-8859-1><p>Tåget går över älven.</p>"
    (tmp_path / "a.html").write_bytes(page.encode(encoding))
    assert holsum.read_document(tmp_path / "a.html").text == "Tåget går över älven."


def test_tags_left_open_cost_no_text(read):
    assert read("a.html", "<font size=2><p>It turns.<br>" * 2100) == ["It turns."] * 2100


def test_endless_nesting_is_refused(read):
    with pytest.raises(holsum.HolsumError, match=r"a\.html: elements nest over"):
        read("a.html", "<div>" * 100_000 + STORY)


def test_what_stands_within_the_main_text_has_its_role(read):
    page = (
        f"<article><h1>Mill</h1><p>By Ann Lee, 3 May</p>{STORY}<div class=overlay>Mill</div>"
        "<figure><img><div>The wheel turns.</div></figure><pre>run(mill)</pre>"
        "<div class=share-buttons><p>Tell your friends.</p></div><ul><li>It grinds rye.</ul>"
        "<table><tr><td>1934<td><td>12 tonnes</table>"
        "<p>The miller sells the flour at the market on Fridays.</p>"
    )
    assert read("a.html", page) == [
        "# Mill",
        "meta: By Ann Lee, 3 May",
        *SENTENCES,
        "boilerplate: Mill",
        "caption: The wheel turns.",
        "code: run(mill)",
        "boilerplate: Tell your friends.",
        "item: It grinds rye.",
        "table: 1934 | | 12 tonnes",
        "The miller sells the flour at the market on Fridays.",
    ]


def test_a_pull_quote_is_read_where_it_belongs(read):
    quote = "Nobody in the village had heard the stones turn."
    page = f"<article><div class=big>{quote}</div>{STORY}<p>{quote}</p></article>"
    assert read("a.html", page) == [*SENTENCES, quote]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("10<sup>2</sup>", "10²"),
        ("2<sup>n</sup>", "2^n"),
        ("10<sup>1.5</sup>", "10^(1.5)"),
        ("the 2<sup>nd</sup>", "the 2nd"),
        ("CO<sub>2</sub>", "CO₂"),
        ("small,<sup>3</sup>", "small,"),
        ("<math><mi>π</mi><msup><mi>r</mi><mn>2</mn></msup></math>", "πr^2"),
        (
            "<math><msqrt><mi>a</mi><mo>+</mo><mn>1</mn></msqrt><annotation>x</annotation></math>",
            "√(a+1)",
        ),
    ],
)
def test_raised_text_and_equations_keep_their_meaning(markup, expected, read):
    assert read("a.html", f"<p>The area is {markup} in all.") == [f"The area is {expected} in all."]


def test_a_stray_byte_does_not_overrule_the_declared_encoding(read):
    page = "<meta charset=utf-8><p>Le comité a approuvé.</p>".encode() + b"<!-- \xa9 -->"
    assert read("a.html", page) == ["Le comité a approuvé."]


def test_latin_1_is_read_as_browsers_read_it(read):
    page = "<meta charset=ISO-8859-1><p>It costs “€5”.</p>"
    assert read("a.html", page.encode("cp1252")) == ["It costs “€5”."]


def test_in_xhtml_any_element_may_close_itself(read):
    assert read("a.xhtml", f"<html><head><script/></head><body>{STORY}</body></html>") == SENTENCES


def test_a_list_that_the_text_leads_into_is_main_text(split):
    items = "<li>It needs no fuel.</li><li>It runs at night.</li>"
    page = f"{STORY * 3}<p>Its merits are these:</p><ol class=related>{items}</ol>{STORY}"
    found = split("a.html", f"<article>{page}</article>")
    assert [s.text for s in found if s.role == "item"] == ["It needs no fuel.", "It runs at night."]


def test_a_first_section_is_not_the_title(split):
    found = split("a.html", f"<title>Mills</title><h1>1. Overview</h1>{STORY}")
    assert found[-1].section == ("1. Overview",)


def test_the_first_section_keeps_its_heading(split):
    page = f"<h1>Mills</h1><div class=titlepage><div><h2>The wheel</h2></div></div>{STORY * 4}"
    assert split("a.html", page)[-1].section == ("The wheel",)
