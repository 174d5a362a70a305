"""Rows with options of their own, several corpora, workers, and the notes on a table."""

import multiprocessing
import shlex
from importlib.util import find_spec

import pytest

import holsum
from holsum import registry
from holsum.evaluation.rows import parse_row


@pytest.fixture
def mill(english):
    return [holsum.Task("mill", [english.read_text("utf-8")], ["The mills ground flour."], "en")]


def texts(evaluation):
    return {outcome.method: outcome.text for outcome in evaluation.outcomes}


def test_a_row_has_its_own_options_budget_and_preparation(mill):
    rows = {
        "holsum": {"words": 90},
        "holsum:position=0": {"words": 90, "position": 0},
        "lead:sentences=1": {"method": "lead", "sentences": 1},
        "mmr:lambda=0.2,raw": {"method": "mmr", "words": 90, "lambda_": 0.2, "raw": True},
        "random:seed=3": {"method": "random", "words": 90, "seed": 3},
    }
    evaluation = holsum.evaluate(mill, methods=rows, words=90, variants="1")
    expected = {row: holsum.summarize(mill[0].documents, "en", **rows[row]).text for row in rows}
    assert texts(evaluation) == expected and len(set(expected.values())) == len(rows)
    assert list(evaluation.p_values) == list(rows)[1:]


def test_a_value_may_hold_commas_colons_and_equal_signs():
    parsed = parse_row(r"holsum:query=boats, gulls,weights=C:\a=b.json,drop-parentheses=no")
    expected = {"query": "boats, gulls", "weights": r"C:\a=b.json", "drop_parentheses": False}
    assert parsed.options == expected


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--position 0 --position 2", "--position is given 2 times"),
        ("--method holsum:position=0,position=2", "position is given twice"),
        ("--method holsum:postion=0", "did you mean 'position'"),
        ("--method lead:position=0", "lead has no option 'position'"),
        ("--method holsum:position", "has no value"),
        ("--method holsum:position=99", "position cannot be"),
        ("--method human:words=3", "takes no options"),
        ("--score rouge9_f", "unknown score"),
        ("--roles prase", "holsum: no role is called 'prase'"),
        ("--tokens 9", "--tokenizer"),
        ("--jobs 0", "1 or more"),
    ],
)
def test_bad_usage(cli, corpus, flags, message):
    assert message in cli("evaluate", corpus, *flags.split()).error(2)


@pytest.mark.parametrize(
    ("options", "note"),
    [
        ({"methods": ["holsum", "paper"], "position": 0}, "position has no effect on paper"),
        ({"methods": ["lead", "lead:raw"]}, "lead:raw gave the same summaries as lead"),
        ({"methods": ["lead", "lead"]}, "lead is given more than once"),
        ({"methods": ["lsa", "random"], "seeds": 2}, "the seeds have no effect on lsa"),
        ({"methods": "lead", "words": 2}, "cut to fit (lead: 1 of 1)"),
        ({"methods": "lead:words=90"}, "even that of lead:words=90"),
        ({"methods": "holsum"}, None),
    ],
)
def test_notes_on_a_table(mill, options, note):
    notes = holsum.evaluate(mill, **{"words": 60, "variants": "1", **options}).notes
    assert [note in given for given in notes] == ([True] if note else [])


def test_one_annotator_makes_a_score_meaningless(task):
    alone = holsum.Task(**task | {"extracts": [[0]]})
    assert "ignored means nothing" in holsum.evaluate([alone], metrics="kth", words=20).notes[0]


def test_a_budget_in_tokens(mill):
    def pairs_of_letters(text):
        return -(-len(text) // 2)

    options = {"tokens": 90, "tokenizer": pairs_of_letters}
    made = texts(holsum.evaluate(mill, methods=["lead", "opening"], **options))
    assert made["lead"] == holsum.summarize(mill[0].documents, "en", method="lead", **options).text
    assert 80 < pairs_of_letters(made["opening"]) <= 90


def pack(folder, extra=""):
    folder.mkdir(exist_ok=True)
    (folder / "pack.yaml").write_text(f"format: 1\ncode: xx\nname: Plain\n{extra}")
    return folder


def test_rows_that_differ_in_pack_are_scored_by_one(tmp_path):
    task = holsum.Task("a", ["Boats sank."], ["A boat sank."], "en")
    rows = ["lead", f"lead:pack={pack(tmp_path / 'xx')}", "lead:language=und"]
    evaluation = holsum.evaluate([task], methods=rows)
    assert [scores["rouge1_precision"] for scores in evaluation.results.values()] == [100] * 3
    assert "usual pack tokenizes and stems" in evaluation.notes[0]


def test_a_row_is_summarized_with_its_pack(mill, tmp_path):
    row = f"klsum:pack={pack(tmp_path / 'xx')}"
    made = texts(holsum.evaluate(mill, methods=["klsum", row], words=60))
    options = {"packs": tmp_path / "xx", "method": "klsum", "words": 60}
    assert made["klsum"] != made[row] == holsum.summarize(mill[0].documents, "xx", **options).text


def test_the_signature_changes_with_a_pack_weights_or_a_space(mill, english, tmp_path):
    from holsum.search.learned.weights import SHIPPED

    folder, weights, space = pack(tmp_path / "xx"), tmp_path / "w.json", tmp_path / "a.space"
    weights.write_bytes(SHIPPED.read_bytes())
    holsum.train_space([english], holsum.load_pack("en"), space, dimensions=16, jobs=1)
    rows = [f"lead:pack={folder}", f"holsum:weights={weights}", f"paper:space={space}"]

    def signed():
        return holsum.evaluate(mill, methods=rows, words=30, variants="1").signature

    seen = [signed()]
    assert signed() == seen[0]
    for change in (
        lambda: pack(folder, "aliases: [plainer]\n"),
        lambda: weights.write_bytes(SHIPPED.read_bytes() + b"\n"),
        lambda: holsum.train_space([english], holsum.load_pack("en"), space, dimensions=32, jobs=1),
    ):
        change()
        seen.append(signed())
    assert len(set(seen)) == 4


def test_a_plugins_method_can_ask_for_the_references(monkeypatch, task):
    def select(text, budget, references):
        return [text.lines.index(references[0].split("\n")[-1])]

    method = holsum.Method("peek", select, uses_references=True)
    monkeypatch.setitem(registry.offered("holsum_methods"), "peek", method)
    evaluation = holsum.evaluate([holsum.Task(**task)], methods="peek")
    assert texts(evaluation) == {"peek": task["sentences"][2]}


def test_corpora_weigh_alike_in_the_mean_and_its_test():
    def corpus(size, reference):
        return [
            holsum.Task(str(i), ["Boats sank. Ice came."], [reference], "en") for i in range(size)
        ]

    corpora = {"small": corpus(2, "Boats sank."), "large": corpus(12, "Ice came.")}
    evaluation = holsum.evaluate(corpora, methods=["lead", "oracle", "opening"], variants="1")
    assert evaluation.corpora["small"].results["lead"]["rouge1_f"] == 100
    assert evaluation.results["lead"]["rouge1_f"] == 50
    assert evaluation.intervals["lead"]["rouge1_f"] == pytest.approx((50, 50))
    data = evaluation.to_dict()
    raw = data["uncorrected_p_values"]["oracle"]["rouge1_f"]
    assert data["p_values"]["oracle"]["rouge1_f"] == 2 * raw < 0.01
    assert [line.split() for line in str(evaluation).splitlines()[:4]] == [
        ["rouge1_recall", "lead", "oracle", "opening"],
        ["small", "100.0", "100.0", "100.0"],
        ["large", "0.0", "100.0*", "0.0"],
        ["mean", "50.0", "100.0*", "50.0"],
    ]
    assert evaluation.to_csv().startswith("corpus,id,") and "large" in evaluation.to_html()


def test_the_signature_repeats_a_run_of_several_corpora_and_rows(cli, corpus, jsonl, task):
    flags = "--method holsum:position=0,raw --method lead --score rouge2_f --format json"
    first = cli("evaluate", corpus, jsonl("more.jsonl", task), *flags.split()).json
    assert list(first["corpora"]) == ["corpus", "more"]
    _, *arguments = shlex.split(first["signature"], comments=True)
    assert cli(*arguments, "--format", "json").json == first


@pytest.mark.parametrize("start", sorted({multiprocessing.get_all_start_methods()[0], "spawn"}))
def test_workers_change_nothing(corpus, monkeypatch, start):
    monkeypatch.setattr(multiprocessing, "get_start_method", lambda allow_none=False: start)
    options = {"methods": ["holsum:position=0", "human", "majority"], "metrics": ["kth", "rouge"]}
    one, two = (holsum.evaluate(corpus, "en", jobs=jobs, **options) for jobs in (1, 2))
    assert one.to_dict() == two.to_dict() and one.outcomes == two.outcomes


def test_chrf_is_sacrebleus_whatever_the_pack(needs):
    needs(find_spec("sacrebleu"), "the `research` extra")
    from sacrebleu import sentence_chrf

    task = holsum.Task("a", ["Båtarna sjönk."], ["En båt sjönk.", "Ba\u030atarna for."])
    expected = sentence_chrf("Båtarna sjönk.", ["En båt sjönk.", "Båtarna for."]).score
    for language in ("sv", "und"):
        results = holsum.evaluate([task], language, methods="lead", metrics="chrf").results
        assert results["lead"]["chrf"] == pytest.approx(expected)


def test_rouge_refuses_what_would_take_minutes():
    long = holsum.Task("a", ["Boats sank."], ["Boats sank. " * 5001], "en")
    options = {"summaries": {"ours": {"a": long.references[0]}}}
    with pytest.raises(holsum.HolsumError, match="give --variants 1,2,3,4,Lplain,SU4"):
        holsum.evaluate([long], **options)
    assert (
        holsum.evaluate([long], variants="Lplain", **options).results["ours"]["rougeLplain_f"]
        == 100
    )
