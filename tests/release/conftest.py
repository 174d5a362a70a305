import json
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def promised():
    """What release 0.1.0 offered and answered, as recorded from that release."""
    return json.loads((HERE / "promised.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Work in a copy of the files that the release wrote."""
    monkeypatch.chdir(shutil.copytree(HERE / "stored", tmp_path / "stored"))
