"""`holsum collect serve`: its routes, and its pages in Chromium."""

import http.client
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest

from holsum.collecting.creating import create_study
from holsum.collecting.records import Answer
from holsum.collecting.study import Study

ANA, BO, CY = (letter * 32 for letter in "abc")
MARKUP = "</script><img src=x onerror=alert(1)>"


@dataclass
class Served:
    study: Study
    speakers: str
    owner: str


@pytest.fixture
def serve_study(serve, english, swedish, tmp_path):
    from holsum.web.study_app import owner_link, speaker_link, study_app

    def start(sources=(english, swedish), **options):
        study = create_study(sources, tmp_path / "news.study", people=2, **options)
        url = serve(lambda url: study_app(study, url))
        return Served(study, speaker_link(study, url), owner_link(study, url))

    return start


def begin(page, name):
    page.get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")
    page.get_by_role("checkbox").first.wait_for()


def saved(page, study):
    page.get_by_text("Saved", exact=True).wait_for()
    return {answer.text: answer.chosen for answer in study.people()[0].answers}


def test_a_speakers_link_opens_nothing_of_others(serve_study, call):
    served = serve_study()
    study, link = served.study, served.speakers
    study.save(ANA, "Anastasia", [Answer(1, (4,), True, revision=1)])
    call(
        "PUT", f"{link}answers", {"name": "Anastasia", "answers": []}, authorization=f"Bearer {BO}"
    )
    assert call("GET", f"{link}person", authorization=f"Bearer {BO}").json["answers"] == []
    assert call("GET", f"{link}person").status == 401
    for path in "", "texts/1":
        body = call("GET", link + path).body.decode()
        assert not any(secret in body for secret in (ANA, "Anastasia", study.owner_token))

    guessed = served.owner.replace(study.owner_token, study.speaker_token)
    for wrong in guessed, guessed[:-1], f"{guessed}text-1", f"{link[:-2]}%C3%A9/", f"{link}texts/9":
        assert call("GET", wrong).error(404) == "check the link"
    assert call("POST", f"{guessed}people", "person=1&left_out=True").status == 404
    assert call("GET", link[:-1]).headers["location"] == f"{study.speaker_token}/"


def test_another_site_cannot_leave_someone_out(serve_study, call):
    served = serve_study()
    served.study.save(ANA, "Ana", [])
    form = {"content_type": "application/x-www-form-urlencoded", "origin": "https://example.org"}
    assert call("POST", f"{served.owner}people", "person=1&left_out=True", **form).status == 403
    assert not served.study.person(ANA).left_out


def test_a_speaker_on_a_phone(serve_study, visit, fits):
    served = serve_study(words=40)
    page = visit(served.speakers, 320, has_touch=True)
    begin(page, "Ana")
    page.get_by_role("checkbox", name="The tide mill at Saltmarsh").tap()
    page.get_by_role("checkbox", name="A tide mill stores").tap()
    assert page.locator("#length").inner_text() == "Words: 25 of about 40"
    page.get_by_role("button", name="Your summary").tap()
    assert page.locator("#extract").inner_text().endswith("A tide mill stores the sea.")
    assert saved(page, served.study) == {1: (1, 4)} and fits(page)

    page.get_by_role("button", name="Next text").dblclick()
    page.get_by_role("heading", name="Text 2").wait_for()
    page.go_back()
    page.get_by_role("checkbox", name="A tide mill stores").uncheck()
    assert saved(page, served.study) == {1: (1,), 2: ()}
    assert [answer.done for answer in served.study.people()[0].answers] == [True, False]

    page.get_by_role("link", name="Your texts").tap()
    page.get_by_text("Go on with another device").tap()
    other = visit(page.locator("#own-link").inner_text())
    other.get_by_role("link", name="Tide mill").click()
    assert other.get_by_role("checkbox", name="The tide mill at Saltmarsh").is_checked()
    assert "me=" not in other.url and fits(page)


def test_the_keyboard_alone_is_enough(serve_study, visit):
    served = serve_study()
    page = visit(served.speakers, 320)
    page.get_by_role("textbox").wait_for()
    for keys in "Tab", "A", "Enter":
        page.keyboard.press(keys)
    page.get_by_role("checkbox").first.wait_for()
    for key in "Tab Tab ArrowDown Space ArrowDown ArrowDown Enter".split():
        page.keyboard.press(key)
    focused, panel = page.locator(":focus").bounding_box(), page.locator("#panel").bounding_box()
    assert focused["y"] + focused["height"] <= panel["y"]
    for key in "End Tab Tab Enter".split():
        page.keyboard.press(key)
    page.get_by_role("heading", name="Text 2").wait_for()
    assert page.locator(":focus").inner_text() == "Text 2"
    assert saved(page, served.study)[1] == (1, 3)


def test_taps_outlast_a_lost_connection_and_a_reload(serve_study, visit):
    served = serve_study()
    page = visit(served.speakers)
    begin(page, "Ana")
    page.context.set_offline(True)
    page.get_by_role("checkbox").nth(2).check()
    page.get_by_text("No connection").wait_for()
    page.context.set_offline(False)
    assert saved(page, served.study) == {1: (2,)}

    page.route("**/answers", lambda route: route.abort())
    page.get_by_role("checkbox").nth(5).check()
    page.get_by_text("No connection").wait_for()
    page.goto("about:blank")
    page.unroute("**/answers")
    page.goto(served.speakers)
    page.get_by_role("button", name="Go on").click()
    assert saved(page, served.study) == {1: (2, 5)}


def test_two_tabs_do_not_undo_each_other(serve_study, visit):
    served = serve_study()
    page = visit(served.speakers)
    begin(page, "Ana")
    tab = page.context.new_page()
    tab.goto(page.url)
    tab.get_by_role("checkbox").nth(2).check()
    page.get_by_role("checkbox", checked=True).wait_for()
    page.get_by_role("checkbox").nth(4).check()
    assert saved(page, served.study) == {1: (2, 4)}


def test_right_to_left_and_markup(serve_study, visit, fits, tmp_path):
    text = f"عاد الجسر إلى العمل بعد ستة أشهر من الإصلاح. فرح الناس في القرية كثيرا {MARKUP}."
    task = {"id": MARKUP, "title": MARKUP, "text": text, "format": "text", "query": MARKUP}
    (tmp_path / "c.jsonl").write_text(json.dumps(task))
    (tmp_path / "ar.yaml").write_text("language: ar\ninstructions: اقرأ النص\n", "utf-8")
    served = serve_study([tmp_path / "c.jsonl"], title=MARKUP, wording=tmp_path / "ar.yaml")
    page = visit(served.speakers, 320, color_scheme="dark")
    begin(page, MARKUP)
    page.get_by_role("checkbox", name=MARKUP).check()
    assert [page.get_attribute(part, "dir") for part in ("html", "#sentences")] == ["rtl"] * 2
    assert fits(page)
    page.get_by_role("button", name="Next text").click()
    page.get_by_role("heading", name=MARKUP).wait_for()
    for link in served.owner, f"{served.owner}text-1":
        page.goto(link)
        assert MARKUP in page.inner_text("h1") and page.locator("img").count() == 0 and fits(page)


def test_the_owner_sees_votes_and_leaves_someone_out(serve_study, visit, fits):
    served = serve_study()
    page = visit(served.owner)
    assert "Nobody has begun" in page.inner_text("main")
    for key, name, chosen in (ANA, "Ana", (1, 2)), (BO, "Bo", (1, 2)), (CY, "Cy", (9, 10)):
        served.study.save(key, name, [Answer(1, chosen, True, 75, 1)])
    page.reload()
    cells = page.get_by_role("row", name="Cy").inner_text().split()
    assert cells[:4] == ["Cy", "agrees", "little", "1"] and "1:15" in cells
    page.get_by_role("button", name="Leave out Cy").click()
    page.get_by_role("button", name="Take back Cy").wait_for()
    assert page.locator(".figure").all_inner_texts()[1].startswith("1.00")
    page.get_by_role("link", name="Tide mill").click()
    page.locator(".votes").wait_for()
    assert page.locator(".majority .tag").all_inner_texts() == ["Ana", "Bo"] * 2
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(served.owner)
    assert served.speakers in page.inner_text("main") and fits(page)
    page.get_by_role("link", name="QR code").click()
    page.wait_for_url(f"{served.speakers}invitation")
    assert served.study.owner_token not in page.content() and fits(page)
    assert page.get_by_role("img").evaluate("image => image.naturalWidth") > 20


def test_fifty_speakers_lose_no_acknowledged_answer_to_a_kill(launch, call, english, tmp_path):
    path, speakers, taps = tmp_path / "news.study", 50, 4
    with create_study([english], path, people=speakers):
        server, link = launch("collect", "serve", path, "--port", 0)
    acknowledged, counted, deadline = {}, threading.Semaphore(0), time.monotonic() + 120
    killed, checked = threading.Event(), threading.Event()

    def speak(number):
        key, choose = f"{number:032x}", random.Random(number)
        for revision in range(1, taps + 1):
            answer = {
                "text": 1,
                "chosen": sorted(choose.sample(range(20), 3)),
                "revision": revision,
            }
            body = {"name": f"Speaker {number}", "answers": [answer]}
            while time.monotonic() < deadline:
                try:
                    [stored] = call(
                        "PUT", f"{link}answers", body, authorization=f"Bearer {key}"
                    ).json
                    break
                except (OSError, http.client.HTTPException):
                    killed.set()
                    checked.wait(60)
            assert stored["chosen"] == answer["chosen"]
            acknowledged[key] = revision, tuple(answer["chosen"])
            counted.release()

    def on_disk():
        with Study(path) as study:
            return {p.key: (a.revision, a.chosen) for p in study.people() for a in p.answers}

    with ThreadPoolExecutor(speakers) as pool:
        results = pool.map(speak, range(speakers))
        try:
            assert all(counted.acquire(timeout=60) for _ in range(speakers * taps // 2))
            server.kill()  # SIGKILL, with requests under way.
            server.wait()
            assert killed.wait(60)
            before, survived = dict(acknowledged), on_disk()
            assert all(survived[key] >= state for key, state in before.items())
            assert launch("collect", "serve", path, "--port", urlsplit(link).port)[1] == link
        finally:
            checked.set()
        list(results)
    assert on_disk() == acknowledged and len(acknowledged) == speakers
    assert {revision for revision, _ in acknowledged.values()} == {taps}
