import re

import pytest

import holsum
from holsum import registry

ARABIC = (
    "UNESCO أعلنت أن الطاحونة القديمة ستعمل من جديد في الربيع. بنى المتطوعون جدار الطاحونة"
    " خلال ست سنوات. تطحن الطاحونة القمح من مزرعتين قريبتين. يخشى البعض أن ترحل الطيور."
)


@pytest.fixture
def show(browser):
    """Opens a page, and afterwards checks that it asked for nothing."""
    pages, requests = [], []

    def open_page(html, width=1100, **settings):
        pages.append(page := browser.new_page(viewport={"width": width, "height": 800}, **settings))
        page.on("request", lambda request: requests.append(request.url))
        page.set_content(html)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not requests


def texts(page, selector):
    return [text.strip() for text in page.locator(selector).all_text_contents()]


def test_the_page_shows_the_source_the_terms_and_the_path(show, english, cli):
    summary = holsum.summarize(english, method="paper", words=50)
    page = show(cli("summarize", english, "--method", "paper", "--words", 50, "--format=html").out)
    assert texts(page, "mark") == texts(page, "#summary a") == summary.text.split("\n")
    assert page.inner_text("article").split() == english.read_text("utf-8").split()
    assert len(texts(page, "article p")) == 7 and texts(page, "h4") == texts(page, "h1")

    pack = holsum.load_pack("en")
    stems = {stem for stem, _ in pack.analyse(pack.tokenize(summary.text))}
    covered, missed = (texts(page, f".{kind} .word") for kind in ("covered", "missed"))
    assert covered[0] == "mill" and {stem for stem, _ in pack.analyse(covered)} <= stems
    assert missed and stems.isdisjoint(stem for stem, _ in pack.analyse(missed))

    assert len(summary.trace) > 1
    assert texts(page, ".step span") == [f"{step.score:.3f}" for step in summary.trace]
    page.locator(".removed").first.click()
    assert page.locator(":target").count() == 1


@pytest.mark.parametrize(
    "options",
    [
        *(
            {"method": name}
            for name, method in registry.offered("holsum_methods").items()
            if name not in ("who", "answer") and not method.uses_references
        ),
        {"method": "answer", "query": "When will the mill open?"},
        {"join_connectives": True, "ratio": 0.9},
        {"words": 3},
    ],
    ids=str,
)
def test_every_method_is_explained_and_every_link_leads_somewhere(options, english):
    summary = holsum.summarize([english, "Owls hunt. Voles hide."], "en", **options)
    html = holsum.explain(summary)
    marked = " ".join(re.findall(r"<mark[^>]*>(.*?)</mark>", html)).replace("&#39;", "'")
    assert sorted(marked.split()) == sorted(summary.text.split())
    assert set(re.findall(r'href="#(.*?)"', html)) <= set(re.findall(r' id="(.*?)"', html))


def test_users_text_stays_text(show):
    markup = '<img src=x onerror="document.title=1"></article><script>document.title=1</script>'
    documents = [holsum.Document(f"Mills {markup} turn.", name=markup), holsum.Document("Owls.")]
    for source in (documents, holsum.Document("Mills turn.", title=f"</title>{markup}")):
        page = show(holsum.explain(holsum.summarize(source, "en", sentences=2)))
        assert page.locator("img, script").count() == 0 and markup in page.inner_text("body")


def test_it_fits_a_phone_in_the_dark_and_right_to_left(show):
    html = holsum.explain(holsum.summarize(f"{ARABIC} {'ب' * 300}.", "ar", sentences=2))
    page = show(html, 340, color_scheme="dark")

    def style(selector, name):
        return page.locator(selector).first.evaluate(f"e => getComputedStyle(e).{name}")

    def brightness(selector, name):
        return sum(map(int, re.findall(r"\d+", style(selector, name)))) / 3

    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert {style(part, "direction") for part in ("article p", "#summary", "#terms")} == {"rtl"}
    assert brightness("body", "backgroundColor") < 40 and brightness("mark", "color") > 200
    assert brightness("mark", "backgroundColor") < 80


def test_the_page_is_the_same_whether_or_not_the_lines_show_their_source(english):
    plain, cited = (holsum.summarize(english, show_source=shown) for shown in (False, True))
    assert holsum.explain(cited) == holsum.explain(plain)
