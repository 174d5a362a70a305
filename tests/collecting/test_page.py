"""The page that works without a network, in Chromium."""

import json

import pytest

from holsum.collecting.page import write_page


@pytest.fixture
def open_page(browser, study, tmp_path):
    """Opens the page as a file on a new phone that has no network."""
    write_page(study, tmp_path / "page.html")
    contexts, problems = [], []

    def open_(before=""):
        contexts.append(browser.new_context(viewport={"width": 320, "height": 560}, offline=True))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.add_init_script(before)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield open_
    for context in contexts:
        context.close()
    assert problems == []


def begin(page, name, *numbers):
    page.get_by_label("Your name or nickname").fill(name)
    page.get_by_role("button", name="Start").click()
    for number in numbers:
        page.get_by_role("checkbox").nth(number).check()


def save(page, path):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my answers").click()
    download.value.save_as(path)
    return path


def test_from_taps_to_the_study(open_page, cli, study, tmp_path):
    page = open_page()
    begin(page, "Ana", 1, 3)
    page.reload()
    page.wait_for_selector("#extract p", state="attached")
    assert page.get_by_role("checkbox", checked=True).count() == 2
    page.get_by_role("button", name="Next text").click()
    page.get_by_role("button", name="Skip").press("Enter")
    page.get_by_role("heading", name="Thank you").wait_for()
    assert cli("collect", "import", study.path, save(page, tmp_path / "ana.json")).status == 0
    [ana] = study.people()
    assert ana.name == "Ana"
    assert [(a.chosen, a.done) for a in ana.answers] == [((1, 3), True), ((), True)]

    # The file also carries the work to another phone.
    other = open_page()
    (tmp_path / "wrong.json").write_text('{"study": "another"}')
    other.locator("#open-file").set_input_files(tmp_path / "wrong.json")
    other.get_by_text("That file does not hold answers").wait_for()
    other.locator("#open-file").set_input_files(tmp_path / "ana.json")
    other.get_by_role("link", name="Done").click()
    other.get_by_role("checkbox").nth(3).uncheck()
    other.go_back()
    cli("collect", "import", study.path, save(other, tmp_path / "later.json"))
    assert [person.answers[0].chosen for person in study.people()] == [(1,)]


def test_people_who_share_a_phone_keep_their_own_answers(open_page, tmp_path):
    page = open_page()
    for name, numbers in ("Ana", [1]), ("Bo", [2]):
        begin(page, name, *numbers)
        assert page.get_by_role("checkbox", checked=True).count() == 1
        page.get_by_role("link", name="Your texts").click()
        page.get_by_role("button", name="Let someone else").click()
    begin(page, "ana")
    saved = json.loads(save(page, tmp_path / "ana.json").read_text("utf-8"))
    assert (saved["name"], [answer["chosen"] for answer in saved["answers"]]) == ("Ana", [[1]])


def test_a_browser_without_storage_says_so_and_still_saves(open_page, tmp_path):
    page = open_page("Storage.prototype.setItem = () => { throw new Error('full'); }")
    begin(page, "Ana", 2)
    assert "forgets your choices" in page.get_by_role("alert").inner_text()
    page.get_by_role("link", name="Your texts").click()
    assert json.loads(save(page, tmp_path / "a.json").read_bytes())["answers"][0]["chosen"] == [2]


def test_the_page_holds_no_secret_and_nobodys_name(study, tmp_path):
    study.save("a" * 32, "Anastasia", [])
    write_page(study, tmp_path / "page.html")
    html = (tmp_path / "page.html").read_text("utf-8")
    assert not any(s in html for s in (study.owner_token, study.speaker_token, "Anastasia"))
