import json
import re
import sys
from importlib.util import find_spec

import numpy as np
import pytest

import holsum
from holsum import registry


def pieces(text):
    """Tokens of three characters at most, between two special ones."""
    return ["<s>", *re.findall(r"\S{1,3}|\n", text), "</s>"]


def dear_line_breaks(text):
    """No sum over the lines foresees what the finished text costs."""
    return len(text.split()) + 7 * text.count("\n") ** 2 * (len(text) > 20)


METHODS = [name for name, m in registry.offered("holsum_methods").items() if not m.uses_references]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("tokenizer", [pieces, dear_line_breaks])
def test_the_finished_text_keeps_the_budget(method, tokenizer, english):
    options = {"answer": {"query": "mill"}, "who": {"who": "mill"}}.get(method, {})
    if method in ("who", "covering"):
        options["no_parse"] = True
    for tokens in (5, 45, 120):
        summary = holsum.summarize(
            english, "en", method=method, tokens=tokens, tokenizer=tokenizer, **options
        )
        size = tokenizer(summary.text)
        assert 0 < (size if isinstance(size, int) else len(size)) <= tokens


def test_a_budget_that_is_just_enough_is_used_whole():
    text = "Mills grind corn.\nOwls hunt mice."
    options = {"method": "lead", "tokenizer": pieces}
    assert holsum.summarize(text, "en", tokens=len(pieces(text)), **options).text == text
    assert "\n" not in holsum.summarize(text, "en", tokens=len(pieces(text)) - 1, **options).text


def test_the_sources_are_counted_too(english):
    summary = holsum.summarize(english, tokens=150, tokenizer=pieces, show_source=True)
    assert summary.text.endswith("]") and len(pieces(summary.text)) <= 150


def test_the_text_is_tokenized_about_once_however_many_questions():
    source, seen = " ".join(f"Ferry {n} sails from pier {n % 7}." for n in range(500)), []
    summarizer = holsum.Summarizer(
        "en", method="answer", tokens=60, tokenizer=lambda text: seen.append(text) or pieces(text)
    )
    text = summarizer.prepare(source)
    for n in range(5):
        assert f"Ferry {n + 100} " in summarizer.summarize(text, query=f"ferry {n + 100}").text
    assert sum(map(len, seen)) < 1.2 * len(source)


@pytest.mark.parametrize(
    "form",
    [
        len,
        iter,
        lambda t: [t],
        lambda t: {"input_ids": t, "mask": t},
        lambda t: np.zeros((1, len(t))),
    ],
    ids=["number", "iterator", "batch", "mapping", "tensor"],
)
def test_tokens_in_any_usual_form(form, english):
    expected = holsum.summarize(english, tokens=90, tokenizer=pieces).text
    assert (
        holsum.summarize(english, tokens=90, tokenizer=lambda t: form(pieces(t))).text == expected
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tokens": 9}, "name one with --tokenizer"),
        ({"tokenizer": pieces}, "add --tokens"),
        ({"tokens": 9, "tokenizer": 3}, "give a function"),
        ({"tokens": 9, "tokenizer": lambda text: None}, "give tokens or their number"),
    ],
)
def test_misuse(options, message, english):
    with pytest.raises(holsum.UsageError, match=message):
        holsum.summarize(english, **options)


def test_a_tokenizer_file_is_used_without_its_padding(needs, cli, english, tmp_path):
    needs(find_spec("tokenizers"), "the `tokens` extra")
    from tokenizers import Tokenizer, models, pre_tokenizers

    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.enable_truncation(8)
    tokenizer.enable_padding(length=8)
    tokenizer.save(str(path := tmp_path / "tokenizer.json"))
    expected, budget = holsum.summarize(english, words=50).text, ("--tokens", 50, "--tokenizer")
    assert cli("summarize", english, *budget, path).out == f"{expected}\n"
    assert json.loads(cli("batch", english, *budget, tmp_path, "-j", 2).out)["text"] == expected
    assert holsum.summarize(english, tokens=50, tokenizer=tokenizer).text == expected
    assert "give a tokenizer.json" in cli("summarize", english, *budget, english).error()


def test_without_the_extra_the_remedy_is_given(monkeypatch, cli, english):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    line = cli("summarize", english, "--tokens", 9, "--tokenizer", "any").error()
    assert "`tokens` extra" in line


def test_a_budget_that_the_source_alone_fills_says_so():
    with pytest.raises(holsum.HolsumError, match="allow more than 3, or give --no-show-source"):
        holsum.summarize("The mill turns.", "en", tokens=2, tokenizer=str.split, show_source=True)
