import shlex

import pytest

import holsum
from holsum import registry


def as_task(record):
    return holsum.Task(**record)


def kth(record, methods, **options):
    return holsum.evaluate([as_task(record)], methods=methods, metrics="kth", **options)


def chosen(evaluation):
    return {outcome.method: list(outcome.sentences) for outcome in evaluation.outcomes}


@pytest.fixture
def offer(monkeypatch):
    """Adds a method or a metric, as a plugin would."""
    return lambda hook, item: monkeypatch.setitem(registry.offered(hook), item.name, item)


def test_the_kth_measures_are_the_papers(task):
    results = kth(task, ["lead", "majority"], sentences=2).results
    assert results["lead"] == pytest.approx({"included": 400 / 6, "ignored": 50, "perfect": 0})
    assert results["majority"] == pytest.approx(
        {"included": 500 / 6, "ignored": 100 / 3, "perfect": 1}
    )


def test_each_person_is_judged_against_the_others(task):
    scores = kth(task, "human").results["human"]
    included, ignored = (75 + 100 / 3 + 75) / 3, (50 + 100 + 50) / 3
    assert scores == pytest.approx({"included": included, "ignored": ignored, "perfect": 1})


def test_the_human_ceiling_of_rouge_leaves_one_out():
    tasks = [
        holsum.Task("two", ["Red fox."], ["red fox", "red hen ran off"]),
        holsum.Task("one", ["Red fox."], ["red fox"]),
    ]
    evaluation = holsum.evaluate(tasks, "en", methods=["lead", "human"])
    assert evaluation.results["human"]["rouge1_recall"] == pytest.approx((25 + 50) / 2)
    assert evaluation.to_dict()["tasks"] == {"lead": 2, "human": 1}
    assert "task one: only one person" in evaluation.notes[0]


def test_empty_extracts_are_skipped_with_a_note(task, caplog):
    padded = kth(task | {"extracts": [[], *task["extracts"], " "]}, ["human", "lead"])
    assert padded.results == kth(task, ["human", "lead"]).results
    assert len(padded.notes) == 2 and "extract 1 is empty" in caplog.text


def test_extracts_given_as_text_score_as_their_numbers_do(task):
    texts = [" ".join(task["sentences"][i] for i in extract) for extract in task["extracts"]]
    texts[0] += " Penguins were nowhere to be seen."
    for change in ({"extracts": texts}, {"extracts": [], "references": texts, "sentences": []}):
        evaluation = kth(task | change, ["human", "lead"])
        assert evaluation.results == kth(task, ["human", "lead"]).results
        [note] = evaluation.notes
        assert "extract 1" in note and "Penguins" in note


def test_the_corpus_split_and_its_documents_are_kept(offer):
    seen = []
    offer("holsum_methods", holsum.Method("spy", lambda text, budget: seen.append(text) or [0]))
    sentences = ["One came. Two left", "then all slept.", "OSLO - A new day."]
    documents = ["One came. Two left\nthen all slept.", "A new day."]
    kth({"id": "a", "documents": documents, "sentences": sentences, "extracts": [[0]]}, "spy")
    assert [(s.text, s.document) for s in seen[0].sentences] == list(
        zip(sentences, [0, 0, 1], strict=True)
    )


def test_joined_sentences_count_as_both(task):
    sentences = [task["sentences"][0], "But ferries will not sail.", *task["sentences"][2:]]
    record = task | {"sentences": sentences}
    assert chosen(kth(record, "lead", sentences=1, join_connectives=True)) == {"lead": [0, 1]}


@pytest.mark.parametrize(
    ("length", "least", "most"), [("reference", 0, 19), ("short", 17, 19), ("long", 17, 24)]
)
def test_lengths_follow_the_human_summaries(task, offer, length, least, most):
    seen = []
    offer("holsum_methods", holsum.Method("spy", lambda text, budget: seen.append(budget) or [0]))
    kth(task, "spy", length=length)
    assert (seen[0].minimum, seen[0].limit) == (least, most)


def test_lead_and_random_match_the_first_system(task, offer):
    offer("holsum_methods", holsum.Method("terse", lambda text, budget: [3]))
    evaluation = kth(task, ["lead", "random", "terse"], length="long")
    assert chosen(evaluation) == {"lead": [0], "random": [3], "terse": [3]}
    assert chosen(kth(task, "lead", length="long")) == {"lead": [0, 1]}
    assert chosen(kth(task, ["lead", "terse"], words=25))["lead"] == [0, 1, 2]


def test_swesum_runs_just_below_and_just_above_the_mean(task):
    words = kth(task, "swesum", length="short").to_dict()["words"]
    assert words == {"swesum-below": 17, "swesum-above": 23}


def test_scores_are_means_over_seeds_and_random_has_a_hundred(task, offer):
    def select(text, budget, seed):
        return [seed]

    offer("holsum_methods", holsum.Method("nth", select, [holsum.Option("seed", 0, type=int)]))
    assert kth(task, "nth", seeds=2, seed=2).results["nth"]["included"] == pytest.approx(100 / 3)
    votes = [3, 1, 2, 0, 1]
    drawn = [
        holsum.summarize(task["documents"], "en", method="random", sentences=1, seed=seed)
        for seed in range(100)
    ]
    expected = sum(votes[summary.sentences[0].index] for summary in drawn) / 3
    assert kth(task, "random", sentences=1).results["random"]["included"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("budget", "text"),
    [
        ({"words": 3}, "Två öar.\nTre"),
        ({"ratio": 0.5}, "Två öar."),
        ({"bytes": 6}, "Två "),
        ({"chars": 6}, "Två öa"),
        ({"sentences": 1}, "Två öar."),
        ({"words": 99}, "Två öar.\nTre små skär."),
    ],
)
def test_opening_is_cut_exactly_at_the_budget(budget, text):
    task = holsum.Task("a", ["Två öar. Tre små skär."], ["Öar."])
    assert holsum.evaluate([task], "sv", methods="opening", **budget).outcomes[0].text == text


def test_options_and_queries_go_to_those_who_declare_them(task, offer):
    seen = []

    def select(text, budget, **options):
        seen.append(options)
        return [0]

    def score(task, summary, pack, tone):
        return {"tone": tone}

    tone = holsum.Option("tone", 0, type=int)
    offer("holsum_methods", holsum.Method("spy", select, [holsum.Option("query"), tone]))
    offer("holsum_evaluators", holsum.Evaluator("ear", score, [tone], needs=None))
    tasks = [as_task(task | {"query": "Which boats?"})]
    evaluation = holsum.evaluate(tasks, methods=["spy", "lead"], metrics="ear", tone="7")
    assert seen == [{"query": "Which boats?", "tone": 7}]
    assert evaluation.results == {"spy": {"tone": 7}, "lead": {"tone": 7}}


def test_headline_methods_get_75_bytes(task, offer):
    offer("holsum_headline_methods", holsum.HeadlineMethod("size", lambda text, n: f"{n} boats"))
    evaluation = holsum.evaluate([as_task(task)], methods=["size", "opening"])
    size, opening = (outcome.text for outcome in evaluation.outcomes)
    assert size == "75 boats" and len(opening) == 75
    with pytest.raises(holsum.UsageError, match="budget in bytes"):
        holsum.evaluate([as_task(task)], methods="size", words=10)


def test_two_metrics_keep_their_scores_apart(corpus):
    scores = holsum.evaluate(corpus, metrics=["kth", "rouge", "rouge-1.5.5"]).results["lead"]
    assert {"included", "rouge1_f", "rouge-1.5.5/rouge1_f"} < scores.keys()


def test_a_batch_is_judged_as_its_method_is(cli, corpus, tmp_path):
    assert (
        cli("batch", corpus, "-o", tmp_path / "out.jsonl", "--words", 20, "--jobs", 1).status == 0
    )
    flags = "--words", 20, "--metric", "kth", "--metric", "rouge", "--format", "json"
    ran = cli(
        "evaluate", corpus, "--method", "holsum", "--summaries", tmp_path / "out.jsonl", *flags
    )
    assert ran.json["results"]["out"] == ran.json["results"]["holsum"] and not ran.err


def test_what_an_outside_summary_adds_is_reported(cli, corpus, jsonl, task):
    texts = {"harbour": [task["sentences"][0], "Gulls cried."], "other": "", "third": "More."}
    ours = jsonl("ours.jsonl", *({"id": name, "text": text} for name, text in texts.items()))
    ran = cli("evaluate", corpus, "--summaries", ours, "--metric", "kth", "--format", "json")
    assert ran.json["results"]["ours"]["included"] == 50
    assert "Gulls cried." in ran.err and "'third'" in ran.err


def test_ids_match_however_they_are_written(task):
    tasks = [as_task(task | {"id": name}) for name in ("a\u030ar", "7")]
    texts = dict.fromkeys(["år", 7], task["sentences"][0])
    evaluation = holsum.evaluate(tasks, summaries={"ours": texts}, metrics="kth")
    assert evaluation.results["ours"]["included"] == 100 and not evaluation.notes


def test_the_signature_repeats_the_run(cli, corpus, jsonl, task):
    flags = "--method paper --method random --start random --seeds 2 --seed 5 --no-stem --raw"
    first = cli("evaluate", corpus, *flags.split(), "--variants", "1,L", "--format", "json").json
    program, *arguments = shlex.split(first["signature"], comments=True)
    assert program == "holsum" and cli(*arguments, "--format", "json").json == first
    jsonl(corpus.name, task)
    assert cli(*arguments, "--format", "json").json["signature"] != first["signature"]


def test_progress_adds_up_to_one(corpus):
    shares = []
    holsum.evaluate(corpus, progress=shares.append)
    assert shares == [0.5, 0.5]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--method humna", "did you mean 'human'"),
        ("--metric rogue", "did you mean 'rouge'"),
        ("--length shrot", "did you mean 'short'"),
        ("--length short --words 9", "give only one"),
        ("--min-length 9", "needs a budget"),
        ("--seeds 0", "1 or more"),
        ("--words 0", "1 or more"),
        ("--variants 7", "choose among"),
        ("--method lead --weighting tf", "no method or metric of this run has"),
    ],
)
def test_bad_usage(cli, corpus, flags, message):
    assert message in cli("evaluate", corpus, *flags.split()).error(2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": "harbour"}, "line 2: the id 'harbour' is taken"),
        ({"language": "elvish"}, "line 2: unknown language"),
        ({"documents": ["..."]}, "line 2: task second: no words"),
        ({"extracts": [[5]]}, "line 2: an extract names sentence 5"),
    ],
)
def test_a_bad_task_is_named_by_file_and_line(cli, jsonl, task, change, message):
    path = jsonl("bad.jsonl", task, task | {"id": "second"} | change)
    assert f"{path}, {message}" in cli("evaluate", path).error()


def test_a_corpus_with_nothing_to_judge_by(cli, jsonl):
    assert "no tasks" in cli("evaluate", jsonl("empty.jsonl")).error()
    bare = jsonl("bare.jsonl", {"text": "The harbour is open.", "language": "en"})
    assert "no task has the human references" in cli("evaluate", bare).error()


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([{"id": "harbour", "text": "A."}], "no summary with the id 'other'"),
        ([{"id": "other", "text": "A."}] * 2, "line 2: the id 'other' is used twice"),
        ([{"id": "harbour"}], "line 1: a summary needs an `id` and a `text`"),
    ],
)
def test_bad_summaries(cli, corpus, jsonl, records, message):
    assert message in cli("evaluate", corpus, "--summaries", jsonl("s.jsonl", *records)).error()


def test_a_batchs_output_is_matched_to_a_folders_tasks(cli, english, tmp_path):
    for part, text in (("documents", english.read_bytes()), ("references", b"The mill grinds.")):
        (tmp_path / part).mkdir()
        (tmp_path / part / "mill.txt").write_bytes(text)
    out = tmp_path / "ours.jsonl"
    assert cli("batch", tmp_path / "documents", "-o", out, "--jobs=1", "--words=30").status == 0
    run = "evaluate", tmp_path, "-l", "en", "--summaries", out
    assert cli(*run, "--format=json").json["results"]["ours"]["rouge1_recall"] == 100
    out.write_text('{"id": "mill.txt", "error": "it is empty"}\n')
    assert "made no summary of 'mill.txt' (it is empty)" in cli(*run).error()


def test_position_goes_to_the_default_and_leaves_the_paper_as_it_is(english):
    tasks = [holsum.Task("mill", [english.read_text("utf-8")], ["The mill grinds flour."] * 2)]
    plain, turned = (
        holsum.evaluate(tasks, "en", methods=["holsum", "paper"], words=90, position=p).outcomes
        for p in (0, 4)
    )
    expected = holsum.summarize(tasks[0].documents, "en", words=90, position=4).text
    assert plain[1].text == turned[1].text and plain[0].text != turned[0].text == expected


def test_the_perl_metric_says_that_it_cannot_read_chinese(caplog):
    tasks = [holsum.Task("mill", ["磨坊将在五月重新开始磨面。"], ["磨坊重新磨面。"])]
    holsum.evaluate(tasks, "zh", metrics="rouge-1.5.5", words=30)
    assert "use --metric rouge" in caplog.text
