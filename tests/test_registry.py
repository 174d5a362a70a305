"""A plugin that breaks its contract gets one line."""

import sys
from importlib.metadata import EntryPoint

import pytest

import holsum
from holsum import registry


@pytest.mark.parametrize(
    ("method", "message"),
    [
        (holsum.Method("odd", lambda text: [0]), r"a function of \(text, budget\)"),
        (holsum.Method("odd", lambda text, budget: [0], [holsum.Option("depth")]), "'depth'"),
        (holsum.Method("odd", "select"), "not str"),
        (holsum.Method("odd", lambda text, budget: None), "numbers of `text.sentences`"),
        (holsum.Method("odd", lambda text, budget: [[0]]), "numbers of `text.sentences`"),
    ],
)
def test_a_method(method, message, monkeypatch, english):
    monkeypatch.setitem(registry.offered("holsum_methods"), "odd", method)
    with pytest.raises(holsum.PluginError, match=f"method odd must give.*{message}"):
        holsum.summarize(english, method="odd")


def test_a_headline_method(monkeypatch, cli, english):
    method = holsum.HeadlineMethod("odd", lambda text: "")
    monkeypatch.setitem(registry.offered("holsum_headline_methods"), "odd", method)
    assert "a function of (text, bytes)" in cli("headline", english, "--method", "odd").error()


@pytest.mark.parametrize(
    ("hook", "message"),
    [
        ("holsum_stemmer(pack): return lambda: []", "a function of (words)"),
        ("holsum_tokenizer(pack): return ['a']", "not list"),
        ("holsum_stemmer(language): pass", "does not fit holsum's hooks"),
    ],
)
def test_a_language_hook(hook, message, cli, english, tmp_path):
    (tmp_path / "pack.yaml").write_text("code: odd\n")
    (tmp_path / "plugin.py").write_text(f"import holsum\n@holsum.hookimpl\ndef {hook}\n")
    assert message in cli("summarize", english, "-l", "odd", "--pack", tmp_path).error()


def test_two_entry_points_for_one_module_are_one_plugin(monkeypatch):
    twice = [EntryPoint(name, "holsum.search.answer", "holsum") for name in "ab"]
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: twice)
    [(_, plugin)] = registry._installed.__wrapped__()
    assert plugin is sys.modules["holsum.search.answer"]
