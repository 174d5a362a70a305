import numpy as np
import pytest
from holsum.plugins.leuven.compression import deletion_model
from holsum.plugins.leuven.compression.wordpiece import WordPieces
from holsum.plugins.leuven.syntax import split_words

import holsum

ENGLISH = holsum.load_pack("en")
FILE = ENGLISH.folder / deletion_model.FILE


def cost(marked):
    """Return the cost of deleting the words between the bars."""
    before, cut, _ = (split_words(part, ENGLISH) for part in marked.split("|"))
    words = split_words(marked.replace("|", ""), ENGLISH)
    return deletion_model.load(FILE).costs(words)[len(before), len(before) + len(cut)]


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
    assert cost(marked) < np.log(2)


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
    assert cost(marked) > np.log(10)


@pytest.mark.parametrize("line", ["Bridge", "橋 ภาษา \ud800x 👩‍🔬a", "x-y/z.q, " * 150])
def test_every_stretch_of_any_words_has_a_cost(line):
    words = split_words(line, ENGLISH)
    costs = deletion_model.load(FILE).costs(words)
    assert costs.shape == (len(words) + 1,) * 2
    assert np.isfinite(costs).all() and (costs >= 0).all()


def test_the_model_serves_english_through_any_depth_of_extends(cli, english, tmp_path):
    for code, parent in (("law", "en"), ("tax", "law"), ("vat", "tax")):
        (tmp_path / code).mkdir()
        (tmp_path / code / "pack.yaml").write_text(f"code: {code}\nextends: {parent}\n")
    assert deletion_model.find(holsum.load_pack("vat", tmp_path)) == FILE
    run = "headline", english, "-l", "vat", "--pack", tmp_path, "--no-parse", "--format", "json"
    assert cli(*run).json["method"] == "neural"
    assert deletion_model.find(holsum.load_pack("sv")) is None


def test_a_damaged_or_newer_model_is_one_line(tmp_path):
    (tmp_path / "damaged.npz").write_text("words")
    np.savez(tmp_path / "newer.npz", format=2)
    with pytest.raises(holsum.HolsumError, match="not a deletion model"):
        deletion_model.load(tmp_path / "damaged.npz")
    with pytest.raises(holsum.HolsumError, match="format 2 is not 1"):
        deletion_model.load(tmp_path / "newer.npz")


def test_the_model_holds_numbers_and_single_word_pieces():
    with np.load(FILE) as file:
        arrays = dict(file)
    assert " " not in arrays.pop("vocabulary").tobytes().decode()
    assert {array.dtype.name for array in arrays.values()} == {"int8", "float16", "float32"}


def test_words_become_their_longest_pieces():
    known = ["[CLS]", "[SEP]", "[UNK]", ".", ",", '"', "cafe", "mil", "mill", "##s"]
    words = split_words("Cafés, “mills” ω", ENGLISH)
    pieces = WordPieces.of(words, {piece: n for n, piece in enumerate(known)})
    assert " ".join(known[n] for n in pieces.ids) == '[CLS] cafe ##s , " mill ##s " [UNK] . [SEP]'
    assert pieces.capitals == [0, 1, *[0] * 9]
    assert pieces.firsts == [0, 1, 5, 8, 10]
