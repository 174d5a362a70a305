import json
import runpy
import shutil
import subprocess
import unicodedata
from importlib.util import find_spec
from random import Random
from statistics import fmean

import pytest
from holsum.plugins.rouge.irregular import BASES
from holsum.plugins.rouge.subsequences import common_length, common_places
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum import registry


def rouge(summary, *references, language="en", metric="rouge", **options):
    evaluator = registry.find("holsum_evaluators", metric, "metric")
    task = holsum.Task("t", [summary], references)
    return evaluator.score(task, summary, holsum.load_pack(language), **options)


@pytest.mark.parametrize("metric", ["rouge", "rouge-1.5.5"])
@pytest.mark.parametrize("summary", ["Owls hunt mice. Bakers rise early.", "", "?!"])
def test_nothing_shared_scores_zero(metric, summary):
    scores = rouge(summary, "Copper conducts heat.", metric=metric)
    assert len(scores) == 24 and set(scores.values()) == {0}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("hi", "गाँव में नया पुस्तकालय खुला है। बच्चे वहाँ रोज़ किताबें पढ़ते हैं।"),
        ("zh", "村里开了一家新图书馆。孩子们每天都去看书。"),
        ("ar", "افتتحت مكتبة جديدة في القرية. يقرأ الأطفال فيها كل يوم."),
        ("sv", "Byn har fått ett bibliotek. Där läser barnen på kvällarna."),
    ],
)
def test_a_text_matches_itself_in_any_script_and_form(language, text):
    scores = rouge(unicodedata.normalize("NFD", text), text, language=language)
    assert [scores[f"rouge{v}_f"] for v in ("1", "2", "L", "Lplain", "SU4")] == [100] * 5


def test_vowel_signs_stay_in_their_words():
    assert rouge("गाँव खुला", "गाँव में नया पुस्तकालय", language="hi")["rouge1_recall"] == 25


def test_summary_level_l_is_told_from_plain_l_without_line_breaks():
    scores = rouge(
        "Snow closed every road. Schools will reopen tomorrow.",
        "Schools will reopen tomorrow. Snow closed every road.",
    )
    assert (scores["rougeL_f"], scores["rougeLplain_f"]) == (100, 50)


def test_references_are_pooled_and_hits_clipped():
    scores = rouge("red red fox", "red fox", "one red hen ran off")
    assert scores["rouge1_recall"] == pytest.approx(100 * 3 / 7)
    assert scores["rouge1_precision"] == pytest.approx(100 * 3 / 6)


def test_stems_are_the_packs():
    assert rouge("bilarna", "bilen", language="sv")["rouge1_f"] == 100
    assert rouge("bilarna", "bilen", language="sv", no_stem=True)["rouge1_f"] == 0


def test_limits_cut_summary_and_references():
    assert rouge("one two nine", "one two three four", words=2)["rouge1_f"] == 100
    assert rouge("år ett två", "år ett tre", language="sv", bytes=7)["rouge1_f"] == 100
    assert rouge("孩子们看书", "孩子们游泳", language="zh", words=1)["rouge1_f"] == 100


def slow_places(reference, summary, power):
    """The whole table, as in Lin 2004. Each cell holds its value, run and places."""
    table = {}
    for i, word in enumerate(reference):
        for j, other in enumerate(summary):
            up, left, corner = (
                table.get(cell, (0, 0, ())) for cell in [(i - 1, j), (i, j - 1), (i - 1, j - 1)]
            )
            if word == other:
                value, run, places = corner
                table[i, j] = value + (run + 1) ** power - run**power, run + 1, (i, *places)
            else:
                value, _, places = up if up[0] >= left[0] else left
                table[i, j] = value, 0, places
    return table.get((len(reference) - 1, len(summary) - 1), (0, 0, ()))[2]


@given(st.text("abcxy", max_size=14).map(tuple), st.text("abcpq", max_size=14).map(tuple))
def test_the_fast_subsequences_are_those_of_the_whole_table(reference, summary):
    for power in (1, 1.2):
        assert common_places(reference, summary, power) == slow_places(reference, summary, power)
    assert common_length(reference, summary) == len(slow_places(reference, summary, 1))


@pytest.fixture(scope="module")
def script(needs, root):
    """Runs the real ROUGE-1.5.5, with its table of irregular forms filled."""
    package, perl = find_spec("rouge_metric"), shutil.which("perl")
    parses = perl and not subprocess.run([perl, "-MXML::Parser", "-e1"], check=False).returncode
    needs(package and parses, "Perl with XML::Parser, and the `oracles` extra")
    return runpy.run_path(str(root / "benchmarks" / "rouge_agreement.py"))["script_scores"]


@pytest.fixture(scope="module")
def cases(english):
    """Summaries and references from a real text, with words dropped, repeated and odd."""
    random = Random(0)
    sentences = [s.text.split() for s in holsum.split(english, "en")]
    odd = ["well-kept", "$4.50", "naïve", "U.S.", "--", "it's", "the", "the", "mill", "\t"]

    def line():
        words = [w for w in random.choice(sentences) if random.random() < 0.8] or ["mill"]
        for word in random.sample(odd, 2):
            words.insert(random.randrange(len(words) + 1), word)
        return " ".join(words)

    def text():
        return "\n".join(line() for _ in range(random.randint(1, 4)))

    return [[text() for _ in range(random.randint(2, 4))] for _ in range(25)]


@pytest.mark.parametrize(
    ("flags", "limit"),
    [
        ([], {}),
        (["-l", "25"], {"words": 25}),
        (["-b", "75"], {"bytes": 75}),
        (["-b", "200"], {"bytes": 200}),
    ],
)
def test_unstemmed_scores_are_the_scripts_on_each_summary(script, cases, flags, limit):
    for texts, theirs in zip(cases, script(cases, *flags), strict=True):
        ours = rouge(*texts, metric="rouge-1.5.5", no_stem=True, **limit)
        assert len(theirs) == 21
        assert {name: ours[name] for name in theirs} == pytest.approx(theirs, abs=0.0011)


def test_stemmed_scores_are_near_the_scripts_on_a_corpus(script, cases):
    theirs = script(cases, "-m")
    ours = [rouge(*texts, metric="rouge-1.5.5") for texts in cases]
    for name in theirs[0]:
        assert fmean(s[name] for s in ours) == pytest.approx(
            fmean(s[name] for s in theirs), abs=0.5
        )


def test_irregular_forms_meet_their_bases_as_in_the_script(script):
    cases = [[form, base] for form, base in BASES.items() if base != "good"]  # Or "well".
    theirs = [scores["rouge1_f"] for scores in script(cases, "-m")]
    assert [rouge(*case, metric="rouge-1.5.5")["rouge1_f"] for case in cases] == theirs


def test_the_command_passes_the_budget_on_as_the_limit(cli, tmp_path):
    task = {"id": "a", "documents": ["Cats sleep here."], "references": ["Cats sleeping all day."]}
    (tmp_path / "c.jsonl").write_text(json.dumps(task))
    (tmp_path / "s.jsonl").write_text(json.dumps({"id": "a", "text": "Cats sleep here."}))

    def score(*flags):
        common = "-l", "en", "--summaries", tmp_path / "s.jsonl", "--format", "json"
        return cli("evaluate", tmp_path / "c.jsonl", *common, *flags).json["results"]["s"]

    assert score("--words", 2)["rouge1_recall"] == 100
    assert score("--words", 2, "--no-stem")["rouge1_recall"] == 50
    assert score("--metric", "rouge-1.5.5", "--bytes", 4)["rouge1_recall"] == 100
    assert list(score("--variants", "2")) == ["rouge2_recall", "rouge2_precision", "rouge2_f"]
