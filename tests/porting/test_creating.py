import gzip
from random import Random

import pytest

import holsum

STOP_WORDS = ["zo", "mi", "ek", "no", "on", "yes"]


@pytest.fixture(scope="module")
def language():
    """An invented language: 60 topics, two endings, a title, a closing abbreviation, ordinals."""
    random = Random(0)
    syllables = [c + v for c in "bdgklprstv" for v in "aeiuø"]
    roots = ["".join(random.choices(syllables, k=2)) + random.choice("lmr") for _ in range(600)]

    def sentence(topic):
        words = []
        for _ in range(5):
            ending = random.choice(["", "", "ak", "ut"])
            words += [random.choice(STOP_WORDS), random.choice(topic) + ending]
        words.insert(3, random.choice(["sr. Quill", "etk.", "3.", *[topic[0]] * 5]))
        return " ".join([words[0].capitalize(), *words[1:]]) + random.choice("....᙮")

    topics = [roots[start : start + 10] for start in range(0, 600, 10)]
    return roots, [" ".join(sentence(topic) for _ in range(40)) for topic in topics]


@pytest.fixture(scope="module")
def induced(language, tmp_path_factory):
    folder = tmp_path_factory.mktemp("induced")
    (folder / "raw.txt.gz").write_bytes(gzip.compress("\n".join(language[1]).encode()))
    return holsum.new_pack("qaa", folder / "pack", folder / "raw.txt.gz", name="Zo: the language")


def test_stop_words_are_those_that_belong_to_no_topic(induced, language):
    assert set(STOP_WORDS) <= induced.stop_words
    assert induced.stop_words.isdisjoint([*language[0], "quill"])


def test_sentence_rules(induced):
    rules = induced.spec.sentences
    assert rules.abbreviations == ("etk.", "sr.")
    assert rules.ordinals and rules.marks[-1] == "᙮"


def test_endings_are_taken_off(induced):
    assert len(set(induced.stem(["dalur", "dalurak", "dalurut"]))) == 1
    assert len(set(induced.stem(["dalur", "dalum"]))) == 2


def test_the_pack_is_sound_and_detected(induced, language):
    check = holsum.check_pack(induced.folder, language[1][0])
    assert (check.name, check.problems, check.detected) == ("Zo: the language", (), "qaa")


def test_a_script_without_capitals_or_spaces(tmp_path):
    text = "今年的雨水很多。河上的桥是新的。城里的人都在桥上看水。" * 40
    (tmp_path / "raw.txt").write_text(text, "utf-8")
    pack = holsum.new_pack("qaa", tmp_path / "pack", tmp_path / "raw.txt")
    assert "的" in pack.stop_words and pack.spec.stemmer.length is None


def test_a_skeleton_works_as_it_is(cli, tmp_path, english):
    assert cli("languages", "new", "qaa", "-o", tmp_path).status == 0
    assert cli("languages", "check", tmp_path).status == 0
    assert cli("summarize", english, "-l", "qaa", "--pack", tmp_path).out


def test_a_skeleton_for_a_known_language_changes_nothing(tmp_path):
    assert holsum.new_pack("de", tmp_path).terms("die Häuser") == ["haus"]
    assert holsum.load_pack("German", tmp_path).spec.sentences.ordinals


def test_nothing_is_replaced_without_force_and_cases_never_are(cli, tmp_path):
    for name in "pack.yaml", "cases.yaml":
        (tmp_path / name).write_text("mine")
    assert "--force" in cli("languages", "new", "qaa", "-o", tmp_path).error()
    assert (tmp_path / "pack.yaml").read_text() == "mine"
    assert cli("languages", "new", "qaa", "-o", tmp_path, "--force").status == 0
    assert (tmp_path / "cases.yaml").read_text() == "mine"


def test_bad_input_writes_nothing(cli, tmp_path):
    (tmp_path / "blank.txt").write_text(" . \n")
    new = ["languages", "new", "-o", tmp_path / "pack"]
    assert "no words" in cli(*new, "qaa", "--corpus", tmp_path / "blank.txt").error()
    assert "no such file" in cli(*new, "qaa", "--corpus", tmp_path / "gone.txt").error()
    assert "can't be a new code" in cli(*new, "../qaa").error(2)
    assert not (tmp_path / "pack").exists()


def test_a_small_corpus_gets_a_note(cli, tmp_path, swedish):
    done = cli("languages", "new", "qaa", "--corpus", swedish, "-o", tmp_path)
    assert done.status == 0 and "the pack is rough" in done.err


def induce_from(tmp_path, paragraphs):
    (tmp_path / "raw.txt").write_text("\n\n".join(paragraphs), "utf-8")
    return holsum.new_pack("qaa", tmp_path / "pack", tmp_path / "raw.txt")


def test_elisions_and_prefixes_are_found_and_names_and_nouns_are_spared(tmp_path, language):
    random, roots = Random(1), language[0]

    def noun(root):
        return random.choice(["", "", "w'", "n'"]) + random.choice(["igi", "ibi", "u", "ma"]) + root

    def sentence(topic):
        words = [
            w for _ in range(4) for w in (random.choice(STOP_WORDS), noun(random.choice(topic)))
        ]
        return " ".join(["Zo", noun("hugul"), *words, "Ukraine"]) + "."

    topics = [roots[start : start + 10] for start in range(0, 300, 10)]
    pack = induce_from(tmp_path, [" ".join(sentence(t) for _ in range(40)) for t in topics])
    assert len(set(pack.stem(["igihugul", "ibihugul", "w'igihugul", "n’uhugul"]))) == 1
    assert pack.stem(["Ukraine"]) == ["ukraine"]
    assert pack.stop_words == set(STOP_WORDS)


def test_a_comma_is_not_taken_for_a_full_stop(tmp_path):
    pack = induce_from(tmp_path, ["zo kalo၊ mi tavi༔ ek brenu၊ zo lumi། mi sola၊ ek kalo།"] * 30)
    assert set(pack.spec.sentences.marks) - set(pack.lineage[-1].spec.sentences.marks) == {"།"}
    assert not pack.spec.sentences.capitals


def test_a_word_of_any_length_is_harmless(tmp_path):
    assert induce_from(tmp_path, ["a" * 100_000, "zo kalo"]).spec.stemmer.suffixes == ()
