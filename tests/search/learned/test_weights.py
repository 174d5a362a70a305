import json

import numpy as np
import pytest

import holsum
from holsum.search.learned import weights


@pytest.fixture
def shipped():
    return json.loads(weights.SHIPPED.read_bytes())


def test_a_model_is_written_as_it_was_read():
    assert weights.to_json(weights.load(weights.SHIPPED)) == weights.SHIPPED.read_text()


def test_format_1_means_what_the_docs_say(tmp_path):
    network = {"features": ["compression"], "low": [-1], "high": [1], "hidden": [[2]]}
    network |= {"bias": [0.5], "output": [3], "direct": [-1], "offset": 0.25}
    grams = network | {"features": ["k"]}
    data = {"kind": "holsum weights", "format": 1, "placed": network, "unplaced": network}
    (tmp_path / "one.json").write_text(json.dumps(data | {"grams": grams}))
    logits = weights.load(tmp_path / "one.json").with_position(
        {"compression": np.array([0.0, 7.0])}
    )
    assert logits == pytest.approx([3 * np.tanh(0.5) + 0.25, 3 * np.tanh(2.5) - 0.75])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_weights_saved_on_windows_give_the_same_summary(english, shipped, tmp_path, encoding):
    path = tmp_path / "saved.json"
    path.write_text(json.dumps(shipped, indent=2), encoding, newline="\r\n")
    assert holsum.summarize(english, weights=path) == holsum.summarize(english)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(format=2), "format 2 is newer"),
        (lambda data: data.update(kind="other"), "not a weights file"),
        (lambda data: data.pop("grams"), "damaged"),
        (lambda data: data["grams"]["bias"].pop(), "damaged"),
        (lambda data: data["placed"].update(offset=float("nan")), "damaged"),
        (lambda data: data["placed"].update(features=["colour"] * 15), "damaged"),
    ],
)
def test_bad_weights_are_refused_at_set_up(shipped, tmp_path, damage, message):
    damage(shipped)
    (tmp_path / "bad.json").write_text(json.dumps(shipped))
    with pytest.raises(holsum.HolsumError, match=f"bad.json.*{message}"):
        holsum.Summarizer(weights=tmp_path / "bad.json")


def test_a_missing_file_is_named(cli, english, tmp_path):
    assert "none.json" in cli("summarize", english, "--weights", tmp_path / "none.json").error()
