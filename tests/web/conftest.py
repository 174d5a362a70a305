import http.client
import json
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from dataclasses import dataclass
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        assert self.status == 200, self.body
        return json.loads(self.body)

    def error(self, status):
        assert self.status == status, self.body
        return json.loads(self.body)["error"]


@pytest.fixture(scope="session")
def web_extra(needs):
    needs(find_spec("fastapi") and find_spec("uvicorn") and find_spec("segno"), "the `web` extra")


@pytest.fixture(scope="session")
def call():
    """Makes a request to the loopback address. A dict is sent as JSON, and keywords as headers."""

    def request(method, url, body=None, **headers):
        parts = urlsplit(url)
        assert parts.hostname == "127.0.0.1"
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if isinstance(body, dict):
            body, headers = json.dumps(body), {"content-type": "application/json"} | headers
        with closing(http.client.HTTPConnection(parts.netloc, timeout=60)) as connection:
            connection.request(method, url.partition(parts.netloc)[2], body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    return request


@pytest.fixture
def serve(web_extra):
    """Serves `make(url)` from a thread, and returns the URL."""
    import uvicorn

    from holsum.web.server import listen

    def start(make):
        listener = stack.enter_context(listen("127.0.0.1", 0))
        server = uvicorn.Server(uvicorn.Config(make(listener.url), log_config=None, lifespan="off"))
        thread = threading.Thread(target=server.run, args=[[listener.socket]], daemon=True)
        thread.start()
        stack.callback(thread.join, 30)
        stack.callback(vars(server).update, should_exit=True, force_exit=True)
        return listener.url

    with ExitStack() as stack:
        yield start


@pytest.fixture
def launch(web_extra):
    """Starts a command that serves, and returns its process and the first link that it prints."""

    def start(*args):
        command = [sys.executable, "-m", "holsum", *map(str, args)]
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(server.kill)
        return server, server.stdout.readline().split()[-1]

    with ExitStack() as stack:
        yield start


@pytest.fixture
def visit(browser):
    """Opens a link on a new device. A script's error, or a request to elsewhere, fails the test."""
    problems = []

    def open_(link, width=1280, **settings):
        context = browser.new_context(viewport={"width": width, "height": 640}, **settings)
        stack.callback(context.close)
        page, origin = context.new_page(), "/".join(link.split("/")[:3])
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        page.on("request", lambda r: r.url.startswith(origin) or problems.append(r.url))
        page.goto(link)
        return page

    with ExitStack() as stack:
        yield open_
    assert problems == []


@pytest.fixture(scope="session")
def fits():
    """Tells whether a page needs no sideways scrolling."""
    return lambda page: page.evaluate("document.documentElement.scrollWidth <= innerWidth")
