import gzip
import json

import pytest

import holsum

SENTENCES = ["Zo sr. Kalo tavi.", "Mi tavik kalot;", "Ek brenu 3. Mai lumi.", "Zo sr. Sola tavi."]
LEMMAS = {"tavik": "tavi", "kalot": "kalo"}


def conllu(with_text=True):
    lines = []
    for sentence in SENTENCES:
        lines += [f"# text = {sentence}"] * with_text
        words = [*sentence[:-1].split(), sentence[-1]]
        for n, word in enumerate(words, 1):
            misc = "SpaceAfter=No" if n == len(words) - 1 else "_"
            tag = "NOUN" if word == "brenu" else "X"
            lines.append("\t".join([str(n), word, LEMMAS.get(word, word), tag, *"_____", misc]))
        lines.append("")
    return "\n".join(lines)


@pytest.fixture
def check(tmp_path):
    def run(settings, gold, name="gold.txt"):
        (tmp_path / "pack.yaml").write_text(f"code: qaa\n{settings}")
        (tmp_path / name).write_bytes(gold if isinstance(gold, bytes) else gold.encode())
        return holsum.check_pack(tmp_path, gold=tmp_path / name).gold

    return run


@pytest.mark.parametrize(
    ("name", "gold"),
    [
        ("gold.txt", "\n".join(SENTENCES)),
        ("gold.txt", "\r\n\r\n".join(SENTENCES).encode("utf-16")),
        ("gold.jsonl", json.dumps({"text": " ".join(SENTENCES), "sentences": SENTENCES})),
        ("gold.conllu", conllu()),
        ("gold", conllu(with_text=False).replace("\n", "\r\n")),
        ("gold.conllu.gz", gzip.compress(conllu().encode(), mtime=0)),
    ],
    ids=range(6),
)
def test_boundaries_and_the_keys_that_mend_them(check, name, gold):
    found = check("", gold, name)
    assert (found.boundaries.precision, found.boundaries.recall) == (2 / 5, 2 / 3)
    assert [(miss.count, miss.key) for miss in found.misses[:3]] == [
        (2, "sentences.abbreviations"),
        (1, "sentences.marks"),
        (1, "sentences.ordinals"),
    ]
    mended = "sentences: {abbreviations: [sr.], marks: [;], ordinals: true}"
    assert check(mended, gold, name).boundaries.f1 == 1


def test_stems_and_stop_words_against_lemmas(check):
    found = check("stemmer: {suffixes: [k]}\nstop_words: {add: [brenu]}", conllu())
    assert (found.stems.precision, found.stems.recall, found.first_four_letters.f1) == (1, 0.5, 1)
    assert [(miss.fault, miss.key) for miss in found.misses[-2:]] == [
        ("the ending 't' stays on", "stemmer.suffixes"),
        ("the noun 'brenu' is a stop word", "stop_words.keep"),
    ]


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        (conllu() + "\n1\tZo\tzo\n", "is not CoNLL-U"),
        ('{"text": "Zo."}', "line 1: .* `sentences`"),
        ("Zo kalo.", "no two sentences"),
        ("", "no two sentences"),
    ],
    ids=range(4),
)
def test_a_gold_file_that_cannot_be_used(check, gold, message):
    with pytest.raises(holsum.HolsumError, match=message):
        check("", gold)


def test_the_command_prints_scores_and_misses(cli, tmp_path):
    (tmp_path / "gold.conllu").write_text(conllu())
    arguments = "languages", "check", "und", "--gold", tmp_path / "gold.conllu"
    assert "split after 'sr.'; see `sentences.abbreviations`" in cli(*arguments).out
    assert cli(*arguments, "--format", "json").json["gold"]["boundaries"]["total"] == 3
