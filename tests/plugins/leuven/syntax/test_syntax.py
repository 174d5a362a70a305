import json
import subprocess
import sys

import pytest
from holsum.plugins.leuven.syntax import ROOT, clean_sentence, split_words
from holsum.plugins.leuven.syntax.clauses import guess_tree
from holsum.plugins.leuven.syntax.projection import project
from holsum.plugins.leuven.syntax.spacy_parser import parser_for
from holsum.plugins.leuven.syntax.tree import projectivize
from hypothesis import given
from hypothesis import strategies as st

import holsum

ENGLISH = holsum.load_pack("en")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Mr. Ek's tie-up cost $1.2bn, or 7%.", "Mr.|Ek's|tie-up|cost|$1.2bn|or|7%"),
        ('The players\' "big day"—at last...', "The|players'|big|day|at|last"),
        ("It fell to -4 in the U.S.", "It|fell|to|-4|in|the|U.S."),
        ("Ek 's dog did n't say 'no'", "Ek 's|dog|did n't|say|no"),
        ("我们喜欢音乐。", "我们|喜欢|音乐"),
    ],
)
def test_words_are_whole(line, words):
    assert [word.text for word in split_words(line, ENGLISH)] == words.split("|")


@pytest.mark.parametrize(
    ("sentence", "language", "verb"),
    [
        ("The council has closed the bridge.", "en", "closed"),
        ("Two men held in the raid were freed on Monday.", "en", "freed"),
        ("When the tide falls, the miller opens the gate.", "en", "opens"),
        ("The mill, which burned in 1930, reopened in May.", "en", "reopened"),
        ("Film star Ada Holm, the woman praised by critics, has died.", "en", "died"),
        ("Regionen betalar för trafiken.", "sv", "betalar"),
        ("Kommunen som äger bron har stängt den.", "sv", "har"),
    ],
)
def test_the_main_verb_is_found_without_a_parser(tree_of, sentence, language, verb):
    tree = tree_of(sentence, language)
    assert tree.words[tree.verb].text == verb


def test_clauses(tree_of, no_parse):
    tree = tree_of("The mill closed because a storm broke the wall.", no_parse=no_parse)
    assert tree.parsed != no_parse
    assert tree.clauses == [range(3), range(3, 9)]


def test_spacy_gives_tags_trees_and_names(spacy):
    [tokens] = ENGLISH.parser(["Anna Berg opened the mill."])
    assert tokens[1] == holsum.Token("Berg", 5, "PROPN", 2, "nsubj", "PERSON")
    assert holsum.load_pack("und").parser is None


@pytest.mark.parametrize(("subject", "used"), [("nsubj", True), ("sb", False)])
def test_a_spacy_model_is_used_only_if_its_labels_are_understood(
    spacy, monkeypatch, tmp_path, subject, used
):
    (model := tmp_path / "de_mock_sm").mkdir()
    (model / "__init__.py").touch()
    (model / "meta.json").write_text(json.dumps({"labels": {"parser": ["ROOT", subject]}}))
    (info := tmp_path / "de_mock_sm-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: de_mock_sm\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[spacy_models]\nde_mock_sm = de_mock_sm\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert (parser_for(holsum.load_pack("de")) is not None) == used


@pytest.mark.parametrize(
    ("line", "clean"),
    [
        ("The mill (built in 1902) shut.", "The mill shut."),
        ("The mill (LDC)shut.", "The mill shut."),
        ("The mill (old (1902) [sic]), shut.", "The mill, shut."),
        ("(All of it.)", "(All of it.)"),
    ],
)
def test_parentheses_are_left_out(line, clean):
    assert clean_sentence(line) == clean


def test_a_parser_that_gives_a_cycle_is_refused():
    tokens = [holsum.Token("a", 0, "X", 1, "dep"), holsum.Token("b", 2, "X", 0, "dep")]
    with pytest.raises(ValueError, match="tree"):
        project(tokens, split_words("a b", ENGLISH))


def test_crossing_arcs_are_lifted():
    assert projectivize([1, ROOT, 1, 0]) == [1, ROOT, 1, 1]


WORDS = 'the a of to and that who after has was will not said closed opens up mill Ek 4 , - " it'


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14))
def test_any_words_make_a_tree_of_unbroken_subtrees(words):
    tree = guess_tree(split_words(" ".join([*words, "wall"]), ENGLISH), ENGLISH)
    assert len(tree.children[ROOT]) == 1
    for head, span in enumerate(tree.spans):
        assert set(span) == {i for i in range(len(tree)) if head in (i, *tree.ancestors(i))}


def test_spacy_is_imported_only_to_parse(english):
    program = """if True:
        import holsum, pathlib, sys
        path = pathlib.Path(sys.argv[1])
        holsum.summarize(path)
        assert not [name for name in sys.modules if name.startswith("holsum.plugins.leuven.")]
        holsum.headline(path, no_parse=True)
        assert "spacy" not in sys.modules
        sys.modules["spacy"] = None  # As if it were not installed.
        assert holsum.headline(path) == holsum.headline(path, no_parse=True)
    """
    subprocess.run([sys.executable, "-c", program, english], check=True)
