import json

import pytest

from holsum.collecting.creating import create_study


@pytest.fixture
def study(english, swedish, tmp_path):
    """Text 1 is English and text 2 Swedish. Each wants two extracts."""
    with create_study([english, swedish], tmp_path / "news.study", people=2) as study:
        yield study


@pytest.fixture
def answers_file(study, tmp_path):
    """Writes a file as the page saves it, with one answer, for text 1."""

    def write(name="Ana", chosen=(1, 2), revision=1, **changes):
        answer = {"text": 1, "chosen": chosen, "done": True, "seconds": 30, "revision": revision}
        data = {"format": 1, "study": study.fingerprint, "title": study.title, "name": name}
        data |= {"key": name.encode().hex()[:32].ljust(32, "0"), "answers": [answer]} | changes
        path = tmp_path / "answers" / f"{name}-{revision}.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(data, ensure_ascii=False), "utf-8")
        return path

    return write
