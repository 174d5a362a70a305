import pickle
from importlib import import_module

import pytest

import holsum
from holsum.packs.catalog import forget_packs

PLUGIN = """
import re
from holsum import hookimpl

@hookimpl
def holsum_sentence_splitter():
    return lambda text: [found.span() for found in re.finditer("[^/]+", text)]

@hookimpl
def holsum_stop_words():
    return ["Zo"]

@hookimpl
def holsum_stemmer():
    return lambda words: [word[:2] for word in words]
"""


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("sv", ["sv", "SV", "swe", "Swedish", " svenska", "sv-SE", "sv_FI.UTF-8"]),
        ("no", ["no", "nb", "nn", "nb-NO", "Bokma\u030al"]),
        ("zh", ["zh-Hant-TW", "中文"]),
        ("se", ["Northern Sami", "sme"]),
        ("is", ["is", "Íslenska"]),
    ],
)
def test_codes_names_and_aliases(code, names):
    assert {holsum.load_pack(name) for name in names} == {holsum.load_pack(code)}


@pytest.mark.parametrize("name", ["", "-", "../sv", "x" * 5000, "zz"])
def test_other_names_are_unknown(name):
    with pytest.raises(holsum.UsageError, match="unknown language"):
        holsum.load_pack(name)


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(holsum.UsageError, match="did you mean 'swedish'"):
        holsum.load_pack("sweedish")


@pytest.mark.parametrize("name", ["sv", "Swedish", "sv-SE"])
def test_a_named_language_parses_no_other_pack(name, monkeypatch):
    module, parsed = import_module("holsum.packs.catalog"), []
    read = module.read_settings

    def spy(text, path):
        parsed.append(path.parent.name)
        return read(text, path)

    monkeypatch.setattr(module, "read_settings", spy)
    forget_packs()
    holsum.load_pack(name)
    assert parsed == ["sv", "und"]


def test_extending_adds_to_lists_and_replaces_the_stemmer(write_pack):
    folder = write_pack(
        "code: sv\nextends: sv\nsentences: {abbreviations: [hovr.]}\n"
        "stop_words: {add: [beslut], keep: [aldrig]}\nstemmer: {length: 4}"
    )
    pack = holsum.load_pack("svenska", folder)
    assert (pack.folder, pack.name) == (folder, "Swedish")
    assert len(pack.split("Se t.ex. Svea hovr. Dom 3.")) == 1
    assert pack.terms("och beslut aldrig bilarna") == ["aldr", "bila"]
    assert "beslut" not in holsum.load_pack("sv").stop_words


def test_a_variant_takes_no_name_from_its_parent(write_pack):
    folder = write_pack("code: nb-law\nextends: Norwegian")
    assert holsum.load_pack("nb_LAW", folder).stem(["bilene"]) == ["bil"]
    assert holsum.load_pack("Norwegian", folder).code == "no"


def test_pack_goes_before_holsum_packs_and_both_before_the_built_in(write_pack, monkeypatch):
    upper = write_pack("code: en\nextends: en\nname: Upper\nstop_words: {add: [quay]}", "upper")
    lower = write_pack("code: en\nextends: en\nname: Lower\nstop_words: {add: [pier]}", "lower")
    monkeypatch.setenv("HOLSUM_PACKS", str(lower))
    assert holsum.load_pack("en").name == "Lower"
    assert holsum.load_pack("en", upper).name == "Upper"
    assert holsum.load_pack("en", upper).terms("the quay pier boats") == ["boat"]


def test_an_added_pack_keeps_an_alias_that_is_a_built_in_code(write_pack):
    folder = write_pack("format: 1\ncode: nya\naliases: [ny]\nextends: ny")
    assert [pack.code for pack in holsum.load_pack("ny", folder).lineage] == ["nya", "ny", "und"]


def test_holsum_packs_may_be_empty_but_not_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("HOLSUM_PACKS", str(tmp_path))
    assert holsum.load_pack("en").name == "English"
    monkeypatch.setenv("HOLSUM_PACKS", str(tmp_path / "gone"))
    with pytest.raises(holsum.HolsumError, match=r"gone: no pack\.yaml"):
        holsum.load_pack("en")


def test_the_current_folder_is_not_searched(write_pack, monkeypatch):
    monkeypatch.chdir(write_pack("code: qaa", "qaa").parent)
    with pytest.raises(holsum.UsageError):
        holsum.load_pack("qaa")


@pytest.mark.parametrize("parent", ["qab", "qaa", "nowhere"])
def test_extending_in_a_circle_or_from_nothing(write_pack, parent):
    write_pack("code: qab\nextends: qaa", "b")
    folder = write_pack(f"code: qaa\nextends: {parent}", "a")
    with pytest.raises(holsum.HolsumError, match=r"pack\.yaml: `extends: \w+` names no pack"):
        holsum.load_pack("qaa", folder.parent)


def test_weights_are_found_from_the_pack_that_names_them(write_pack):
    parent = write_pack("code: qaa\nweights: fitted.json", "a")
    write_pack("code: qab\nextends: qaa", "b")
    assert holsum.load_pack("qab", parent.parent).weights == parent / "fitted.json"
    assert holsum.load_pack("en").weights is None


def test_a_plugin_answers_for_its_pack_and_its_heirs_alone(write_pack):
    packs = write_pack("code: qaa", "a", PLUGIN).parent
    write_pack("code: qab\nextends: qaa", "b")
    text = "Zo kalo. Mina / tavi"
    for code in "qaa", "qab":
        assert [s.text for s in holsum.split(text, code, packs=packs)] == ["Zo kalo. Mina", "tavi"]
        assert holsum.load_pack(code, packs).terms(text) == ["ka", "mi", "ta"]
    assert holsum.load_pack("und", packs).terms(text) == ["zo", "kalo", "mina", "tavi"]


def test_a_pack_can_be_sent_to_another_process(write_pack):
    pack = holsum.load_pack("qaa", write_pack("code: qaa", plugin=PLUGIN))
    assert pickle.loads(pickle.dumps(pack)) is pack


def test_listing_runs_no_code_and_using_names_the_culprit(write_pack, cli, english):
    folder = write_pack("code: qaa", plugin="1 / 0")
    listed = cli("languages", "list", "--pack", folder, "--format", "json").json
    assert "qaa" in [language["code"] for language in listed]
    line = cli("summarize", english, "-l", "qaa", "--pack", folder).error()
    assert str(folder / "plugin.py") in line and "ZeroDivisionError" in line
