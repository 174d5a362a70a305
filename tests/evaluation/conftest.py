import json

import pytest

SENTENCES = [
    "The harbour reopened on Monday after the storm.",
    "Ferries will sail twice a day until spring.",
    "The storm tore 40 boats from the harbour wall.",
    "A baker handed out warm bread.",
    "Repairs to the wall will take two years.",
]


@pytest.fixture
def jsonl(tmp_path):
    """Writes records to a JSON Lines file."""

    def write(name, *records):
        path = tmp_path / name
        path.write_text("".join(f"{json.dumps(record)}\n" for record in records), "utf-8")
        return path

    return write


@pytest.fixture
def task():
    """Its sentences have 8, 8, 9, 6 and 8 words, and 3, 1, 2, 0 and 1 votes."""
    return {
        "id": "harbour",
        "language": "en",
        "documents": [" ".join(SENTENCES)],
        "sentences": SENTENCES,
        "extracts": [[0, 2], [0, 1, 4], [0, 2]],
    }


@pytest.fixture
def corpus(jsonl, task):
    other = task | {"id": "other", "extracts": [[1], [1, 2], [3, 4]]}
    return jsonl("corpus.jsonl", task, other)
