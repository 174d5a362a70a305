import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from holsum.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def error(self, status=1):
        """The one line that a failure must be."""
        assert self.status == status, self.err
        [line] = [line for line in self.err.splitlines() if not line.startswith("holsum: note:")]
        return line


@pytest.fixture(autouse=True)
def _no_user_packs(monkeypatch):
    monkeypatch.delenv("HOLSUM_PACKS", raising=False)


@pytest.fixture
def cli(capfd):
    """Runs the command in this process."""

    def run(*args):
        capfd.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(arg) for arg in args])
        return Result(stopped.value.code, *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def process():
    """Runs the command in a process of its own. Keywords go to `subprocess.run`."""

    def run(*args, env=None, **keywords):
        command = [sys.executable, "-m", "holsum", *map(str, args)]
        done = subprocess.run(
            command, capture_output=True, env=os.environ | (env or {}), timeout=300, **keywords
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode())

    return run


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def english():
    return ROOT / "examples" / "tide-mill.txt"


@pytest.fixture(scope="session")
def swedish():
    return ROOT / "examples" / "nattag.txt"


@pytest.fixture(scope="session")
def needs():
    """`needs(found, what)` skips a test whose optional tool is missing; in CI it fails it."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")

    return check


@pytest.fixture(scope="module")
def browser(needs):
    """Headless Chromium, driven by Playwright."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    needs(chromium and find_spec("playwright"), "Chromium and the `oracles` extra")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture(scope="module")
def cluster(needs):
    """A real Dask cluster of two worker processes, on the loopback address."""
    needs(find_spec("distributed"), "the `dask` extra")
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as local:
        yield local
