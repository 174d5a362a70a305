"""Whatever the text, the outcome is a sound result or a HolsumError."""

import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum import registry

PIECES = [
    *'. ! ? … 。 ؟ । " ” ( ) - • 1. Mr. a.m. The mill turns tåg 水车 โรงสี طاحونة İ ß'.split(),
    *(" ", " ", " ", "\n", "\n\n", "\r", "\t", "\0", "\x1c", "\x85", "\xa0", "\xad", "\u0301"),
    *("\u200b", "\u200d", "\u2028", "\ufeff", "\ud800", "\U0001f600"),
]
texts = st.lists(
    st.text(st.characters(exclude_categories=()), max_size=6) | st.sampled_from(PIECES), max_size=50
).map("".join)
languages = st.sampled_from([None, "en", "sv", "ar", "th", "zh", "tr", "und"])
budgets = st.dictionaries(
    st.sampled_from(["words", "sentences", "chars", "bytes"]), st.integers(1, 40), max_size=1
)


@given(texts, languages)
def test_the_splitter_loses_nothing(text, language):
    end = 0
    for sentence in holsum.split(text, language):
        assert end <= sentence.start < sentence.end
        assert text[sentence.start : sentence.end] == sentence.text
        assert not text[end : sentence.start].replace("\ufeff", "").strip()
        end = sentence.end
    assert not text[end:].replace("\ufeff", "").strip()


@pytest.mark.parametrize(
    "method",
    [
        name
        for name, method in registry.offered("holsum_methods").items()
        if name != "who" and not method.uses_references
    ],
)
@given(st.lists(texts, min_size=1, max_size=2), languages, budgets)
def test_a_summary_is_taken_from_the_text_and_keeps_its_budget(method, source, language, budget):
    query = f"{source[0][-20:]}?" if method == "answer" else None
    try:
        summary = holsum.summarize(source, language, method=method, query=query, **budget)
    except holsum.HolsumError as error:
        assert "no words" in str(error) or "not one letter" in str(error)
        return
    assert summary.text.strip()
    assert all(source[s.document][s.start : s.end] == s.text for s in summary.sentences)
    composed = unicodedata.normalize("NFC", summary.text)
    sizes = {
        "words": holsum.count_words(summary.text),
        "sentences": len(summary.sentences),
        "chars": len(composed),
        "bytes": len(composed.encode(errors="surrogatepass")),
    }
    assert all(sizes[unit] <= amount for unit, amount in budget.items())


@given(texts, languages, budgets)
def test_any_summary_can_be_explained(text, language, budget):
    with suppress(holsum.HolsumError):
        assert "<mark" in holsum.explain(holsum.summarize(text, language, **budget))


@given(st.binary(max_size=200))
def test_any_bytes_are_read_or_refused(tmp_path, data):
    (tmp_path / "any").write_bytes(data)
    with suppress(holsum.HolsumError):
        assert holsum.summarize(tmp_path / "any", "en").text


values = st.recursive(st.none() | st.integers() | texts, lambda inner: st.lists(inner, max_size=2))
keys = st.sampled_from("id text documents language query title sentences extracts".split())


@given(st.lists(texts | st.dictionaries(keys, values).map(json.dumps), max_size=3))
def test_any_line_of_tasks_becomes_a_record(tmp_path, lines):
    (tmp_path / "t.jsonl").write_bytes("\n".join(lines).encode(errors="replace"))
    for record in holsum.summarize_each(tmp_path / "t.jsonl", "en", jobs=1, encoding="utf-8"):
        assert record.get("text") or "failed with" not in record["error"]


YAML = ["name: ", "extends: ", "sentences:\n  marks: ", "words:\n  letters: ", "\n", "[", "]", "{"]


@given(st.lists(texts | st.sampled_from([*YAML, "&a ", "*a", "!!", "- ", "? "]), max_size=5))
def test_any_pack_is_loaded_or_refused(tmp_path_factory, pieces):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "pack.yaml").write_bytes(f"code: xx\n{''.join(pieces)}".encode(errors="replace"))
    with suppress(holsum.HolsumError):
        assert holsum.summarize("The mill turns. Owls hunt.", "xx", packs=folder).text
