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
        "<script>say('Hello there.')</script><style>p {{}}</style>{}<pre>run(mill)</pre>",
        "<p hidden>Not shown.</p><p style='display: none'>Nor this.</p>{}<!-- Nor that. -->",
        "<table><tr><td><a href=a>Home</a><td>{}<tr><td>1934<td>12 tonnes</table>",
        "<figure><img alt='A wheel.'><figcaption>The wheel.</figcaption></figure>{}",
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
        "Five",
        "six",
    ]
    assert read("a.htm", page) == expected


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
    assert read("a.html", "<font size=2><p>It turns.<br>" * 3000) == ["It turns."] * 3000


def test_endless_nesting_is_refused(read):
    with pytest.raises(holsum.HolsumError, match=r"a\.html: elements nest over"):
        read("a.html", "<div>" * 100_000 + STORY)
