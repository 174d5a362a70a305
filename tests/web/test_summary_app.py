"""`holsum serve`: its JSON interface, and its page in Chromium."""

import gzip
import tempfile

import pytest
from fpdf import FPDF

import holsum

MARKUP = "</textarea><img src=x onerror=alert(1)>"


@pytest.fixture
def url(serve):
    from holsum.web.summary_app import Library, summary_app

    return serve(lambda url: summary_app(Library(max_mb=0.2)))


@pytest.fixture
def upload(call):
    def post(url, name, data):
        head = f'--part\r\nContent-Disposition: form-data; name="files"; filename="{name}"\r\n\r\n'
        body = head.encode() + data + b"\r\n--part--\r\n"
        return call("POST", url, body, content_type="multipart/form-data; boundary=part")

    return post


@pytest.fixture
def pdf(english, tmp_path):
    """The example text, with its last three paragraphs on a second page."""
    file = FPDF()
    file.set_font("Helvetica", size=11)
    for number, paragraph in enumerate(english.read_text("utf-8").split("\n\n")):
        if number in (0, 5):
            file.add_page()
        file.multi_cell(0, 6, " ".join(paragraph.split()), align="L")
        file.ln(6)
    file.output(tmp_path / "mill.pdf")
    return tmp_path / "mill.pdf"


@pytest.mark.parametrize(
    "options", [{}, {"words": 40}, {"method": "answer", "query": "Who buys flour?", "sentences": 1}]
)
def test_the_interface_gives_what_the_library_gives(options, url, call, english):
    text = english.read_text("utf-8")
    expected = holsum.summarize(text, **options).to_dict() | {"notes": []}
    del expected["trace"]
    assert call("POST", f"{url}/api/summarize", {"text": text, **options}).json == expected


def test_key_phrases(url, call, english):
    found = call("POST", f"{url}/api/keywords", {"text": english.read_text("utf-8"), "count": 3})
    expected = [phrase.text for phrase in holsum.keywords(english, count=3)]
    assert [phrase["text"] for phrase in found.json["keywords"]] == expected


def test_a_file_keeps_its_structure_and_is_not_kept(url, call, upload, pdf, tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    expected = holsum.summarize(pdf, ratio=0.5).to_dict()["sentences"]
    direct = upload(f"{url}/api/summarize/files?ratio=0.5", "../mill.pdf", pdf.read_bytes()).json
    documents = upload(f"{url}/api/read", "mill.pdf", pdf.read_bytes()).json["documents"]
    in_steps = call("POST", f"{url}/api/summarize", {"documents": documents, "ratio": 0.5}).json
    assert direct["sentences"] == in_steps["sentences"] == expected
    assert upload(f"{url}/api/read", "cut.pdf", b"%PDF-1.4").error(422).startswith("cut.pdf: ")
    assert not list((tmp_path / "scratch").iterdir())


def test_a_request_cannot_name_a_path_or_a_model(url, call, upload, english, root):
    for option in "packs", "space", "weights", "encoder", "tokenizer", "max_mb":
        body = {"text": "A text.", option: str(root)}
        assert call("POST", f"{url}/api/summarize", body).error(422).startswith(f"{option}: Extra")
        assert upload(f"{url}/api/summarize/files?{option}=x", "a.txt", b"A text.").status == 422
    body = {"text": "A text.", "language": "../languages/sv"}
    assert "unknown language" in call("POST", f"{url}/api/summarize", body).error(422)
    result = call("POST", f"{url}/api/summarize", {"text": str(english), "words": 50}).json
    assert "Saltmarsh" not in result["text"]


def test_bad_requests_get_one_line(url, call):
    causes = [
        ({}, "either `text` or `documents`"),
        ({"text": " "}, "no words"),
        ({"text": "Hi.", "words": 0}, "words is 0"),
        ({"text": "Hi.", "words": "many"}, "words: Input should be a valid integer"),
        ({"text": "Hi.", "method": "magic"}, "unknown method"),
        ({"text": "Hi.", "method": "answer"}, "query"),
        ({"documents": [{"text": "Hi.", "sentences": [[0, 9]]}]}, "inside the text"),
        ({"documents": [{"text": "Hi.", "blocks": [{"start": 0, "end": 3, "role": "x"}]}]}, "role"),
        ("text=Hi.", "not JSON"),
    ]
    for body, cause in causes:
        assert cause in call("POST", f"{url}/api/summarize", body).error(422)
    half_an_emoji = {"text": "The mill \ud83d opens."}
    assert half_an_emoji.items() <= call("POST", f"{url}/api/summarize", half_an_emoji).json.items()


def test_too_much_is_refused(url, call, upload):
    # The refusal comes although no body does.
    declared = call("POST", f"{url}/api/read", content_length="300000")
    in_chunks = call("POST", f"{url}/api/summarize", iter([b" " * 200_001]))
    assert declared.error(413) == in_chunks.error(413) == "more than 0.2 MB; send less at a time"
    packed = upload(f"{url}/api/read", "a.txt.gz", gzip.compress(b"word " * 100_000))
    assert "a.txt.gz: more than 0.2 MB" in packed.error(422)


def test_only_the_servers_own_page_and_programs_may_post(url, call):
    def status(**headers):
        return call("POST", f"{url}/api/split", {"text": "Hi."}, **headers).status

    assert status() == status(origin=url) == status(host="localhost:1") == 200
    assert status(origin="https://proxy.example", sec_fetch_site="same-origin") == 200
    assert status(origin="http://127.0.0.1:1") == status(origin="null") == 403
    assert status(sec_fetch_site="cross-site") == status(sec_fetch_site="same-site") == 403
    assert status(host="rebound.example", origin="http://rebound.example") == 421
    assert call("GET", f"{url}/").headers["content-security-policy"] == "frame-ancestors 'none'"


def test_the_description_lists_every_call_with_the_keys_that_it_gives(url, call, upload):
    described = call("GET", f"{url}/openapi.json").json["components"]["schemas"]
    text = {"text": "The tide mill is open. A tide mill needs a pond."}
    split, found = (call("POST", f"{url}/api/{name}", text).json for name in ("split", "keywords"))
    summary = call("POST", f"{url}/api/summarize", text).json
    given = {
        "SummaryResult": summary,
        "Sentence": summary["sentences"][0],
        "SplitResult": split,
        "ShownSentence": split["sentences"][0],
        "KeywordsResult": found,
        "Keyword": found["keywords"][0],
        "ReadResult": upload(f"{url}/api/read", "a.txt", b"Hi.").json,
    }
    for name, result in given.items():
        assert set(result) == set(described[name]["properties"])
    paths = call("GET", f"{url}/openapi.json").json["paths"]
    calls = "summarize", "summarize/files", "read", "split", "keywords"
    assert set(paths) == {"/health", *(f"/api/{name}" for name in calls)}


def test_a_server_that_others_can_reach_needs_its_token(launch, call, cli, monkeypatch):
    from holsum.web.server import Listener

    apps = []
    monkeypatch.setattr(Listener, "run", lambda self, app: apps.append(app))
    links = [cli("serve", "--port", 0, "--url", "https://example.org/sum/").out for _ in "ab"]
    assert links[0] != links[1] and links[0].startswith("Open https://example.org/sum/")
    assert len(links[0].split("/")[-2]) >= 22
    assert cli("serve", "--port", 0).out.count("/") == 3

    _, link = launch("serve", "--port", 0, "--token", "t" * 16)
    root = link.removesuffix(f"{'t' * 16}/")
    assert call("POST", f"{link}api/summarize", {"text": "Hi."}).json["text"] == "Hi."
    assert call("POST", f"{root}api/summarize", {"text": "Hi."}).status == 404
    assert call("GET", root).status == call("GET", f"{root}openapi.json").status == 404
    assert call("GET", f"{root}health").json == {"status": "ok"}
    assert call("HEAD", f"{root}health").status == 200
    assert (
        "give another --host or --port" in cli("serve", "--port", root.split(":")[2][:-1]).error()
    )


def settled(page):
    page.wait_for_selector("#summary li")
    page.wait_for_selector("body:not(.working)")
    return page.locator("#source mark").all_inner_texts()


@pytest.mark.parametrize("width", [320, 1280])
def test_paste_slide_ask_and_copy(width, url, visit, fits, english):
    text = english.read_text("utf-8")
    page = visit(url, width, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Text to summarize").fill(text)
    assert settled(page) == holsum.summarize(text, words=80).text.splitlines() and fits(page)
    page.get_by_role("slider").press("ArrowLeft")
    shorter = holsum.summarize(text, words=60).text
    assert settled(page) == shorter.splitlines()
    page.get_by_role("button", name="Copy").click()
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == shorter.splitlines()
    assert "tide mill" in page.locator("#keywords button").all_inner_texts()

    page.get_by_label("Ask a question").fill("What do the birdwatchers fear?")
    page.get_by_role("heading", name="Answer").wait_for()
    page.get_by_role("link", name="Birdwatchers fear").click()
    assert page.locator("mark:focus").inner_text().startswith("Birdwatchers fear")


def test_dropped_files_show_their_pages_and_a_bad_one_its_cause(url, visit, pdf):
    page = visit(url)
    files = {"mill.pdf": list(pdf.read_bytes()), "cut.pdf": list(b"%PDF-1.4")}
    drop = """files => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of Object.entries({...files, "big.txt": 300000}))
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        dispatchEvent(new DragEvent("drop", {dataTransfer}));
    }"""
    page.evaluate(drop, files)
    assert settled(page)
    assert page.locator(".page").all_inner_texts() == ["Page 1", "Page 2"]
    assert page.locator("#summary .tag").first.inner_text().startswith("p. 1")
    alert = page.get_by_role("alert").inner_text()
    assert "cut.pdf: " in alert and "big.txt: more than 0.2 MB" in alert
    page.get_by_role("button", name="Remove mill.pdf").click()
    page.locator("#result").wait_for(state="hidden")


def test_a_table_asks_for_its_column(url, visit, tmp_path):
    (tmp_path / "a.csv").write_text("name,what they said\nAna,The bread is very good here.\n")
    page = visit(url)
    page.locator("#choose").set_input_files(tmp_path / "a.csv")
    page.get_by_text("name its text below, one of 'what they said', 'name'").wait_for()
    page.get_by_label("The column with the text").fill("what they said")
    page.keyboard.press("Enter")
    assert settled(page) == ["The bread is very good here."]
    assert page.locator("#error").inner_text() == ""


def test_right_to_left_and_markup(url, visit, fits):
    text = f"عاد الجسر إلى العمل بعد ستة أشهر من الإصلاح. فرح الناس في القرية كثيرا {MARKUP}."
    page = visit(url, 320, color_scheme="dark")
    page.get_by_label("Text to summarize").fill(text)
    assert MARKUP in " ".join(settled(page))
    assert page.get_attribute("#summary a", "dir") == page.get_attribute("article", "dir") == "rtl"
    assert page.locator("img").count() == 0 and fits(page)
