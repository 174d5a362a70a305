import numpy as np
import pytest
from holsum.plugins.leuven import cuts
from holsum.plugins.leuven.damage import Damage
from holsum.plugins.leuven.pieces import Pieces
from holsum.plugins.leuven.syntax import ROOT, split_words

import holsum

ENGLISH = holsum.load_pack("en")


def risk(marked):
    """Of deleting the words between the bars."""
    before, cut, _ = (split_words(part, ENGLISH) for part in marked.split("|"))
    words = split_words(marked.replace("|", ""), ENGLISH)
    return cuts.cut_model(ENGLISH).risks(words)[len(before), len(before) + len(cut)]


@pytest.mark.parametrize(
    "marked",
    [
        "The old bridge, |which was built in 1902,| will close for a year.",
        "The council has closed the bridge |after a lorry struck one of its piers|.",
        "The bridge will close for repairs in June, |the council said|.",
        "|Former transport minister| Anna Berg has opened a bridge over the river.",
    ],
)
def test_what_a_sentence_can_spare_is_likely_to_go(marked):
    assert risk(marked) < np.log(2)


@pytest.mark.parametrize(
    "marked",
    [
        "The council has |not| closed the bridge over the river.",
        "The council has urged drivers |to avoid the bridge over the river|.",
        "The council says the cost of repairs to the bridge |will double next year|.",
        "|The council| has closed the bridge over the river.",
    ],
)
def test_what_a_sentence_needs_is_unlikely_to_go(marked):
    assert risk(marked) > np.log(10)


@pytest.mark.parametrize("line", ["Bridge", "橋 ภาษา \ud800x 👩‍🔬a", "x-y/z.q, " * 150])
def test_every_stretch_of_any_words_has_a_risk(line):
    words = split_words(line, ENGLISH)
    risks = cuts.cut_model(ENGLISH).risks(words)
    assert risks.shape == (len(words) + 1,) * 2
    assert np.isfinite(risks).all() and (risks >= 0).all()


def test_the_model_serves_english_and_the_packs_made_from_it(tmp_path):
    (tmp_path / "pack.yaml").write_text("code: law\nextends: en\n")
    assert cuts.cut_model(holsum.load_pack("law", tmp_path)) is cuts.cut_model(ENGLISH) is not None
    assert cuts.cut_model(holsum.load_pack("sv")) is None


def test_the_model_holds_numbers_and_single_word_pieces():
    with np.load(cuts.path("en")) as file:
        arrays = dict(file)
    assert " " not in arrays.pop("vocabulary").tobytes().decode()
    assert {array.dtype.name for array in arrays.values()} == {"int8", "float16", "float32"}


def test_words_become_their_longest_pieces():
    known = ["[CLS]", "[SEP]", "[UNK]", ".", ",", '"', "cafe", "mil", "mill", "##s"]
    words = split_words("Cafés, “mills” ω", ENGLISH)
    pieces = Pieces.of(words, {piece: n for n, piece in enumerate(known)})
    assert " ".join(known[n] for n in pieces.ids) == '[CLS] cafe ##s , " mill ##s " [UNK] . [SEP]'
    assert pieces.capitals == [0, 1, *[0] * 9]
    assert pieces.firsts == [0, 1, 5, 8, 10]


def test_only_a_model_lets_a_cut_go_against_the_tree(tree_of):
    tree = tree_of("The council has closed the bridge after a lorry struck it.")
    model, clause, verb = cuts.cut_model(ENGLISH), range(6, len(tree)), range(3, len(tree))
    damage = Damage(tree, ENGLISH, model.risks(tree.words))
    assert damage.overrules_tree(clause) and not damage.overrules_tree(verb)
    assert damage.of(5, ROOT, clause) < damage.of(2, ROOT, verb)
    assert not Damage(tree, ENGLISH, None).overrules_tree(clause)
