import gc
import json
import math
import weakref

import numpy as np
import pytest

import holsum
from holsum.search.bm25 import InvertedIndex

MINUTES = """The council met on Monday to agree the budget. The budget gives more money to roads.
Road repairs will begin in the spring. However, the library will close on Fridays.
Anna Berg chairs the harbour board. She resigned over the dredging contract.
It was a long meeting, and it ended late. The IT department is moving to the old school."""


def answer(source, query, language="en", **options):
    return holsum.summarize(source, language, method="answer", query=query, **options).text


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("When does the library close?", "However, the library will close on Fridays."),
        ("IT", "The IT department is moving to the old school."),
        ("Where is IT going?", "The IT department is moving to the old school."),
        ("however", "However, the library will close on Fridays."),
        ("libary", "However, the library will close on Fridays."),
    ],
)
def test_the_best_match_is_chosen_however_it_reads(query, expected):
    assert answer(MINUTES, query, sentences=1) == expected


@pytest.mark.parametrize("acronym", ["IT", "US", "WHO"])
def test_an_acronym_is_not_taken_for_its_stop_word(acronym):
    text = (
        "It is a nice day and it rains. The IT department moved to Leeds. Give us a call about us."
        " The US signed the treaty in May. Who knows who came. The WHO declared an emergency."
    )
    assert acronym in answer(text, acronym, sentences=1).split()


def test_a_pronoun_brings_its_antecedent_if_there_is_room():
    query = "Who resigned over dredging, and is the library affected?"
    assert answer(MINUTES, query, words=6) == "She resigned over the dredging contract."
    assert answer(MINUTES, query, sentences=2).startswith("Anna Berg chairs")


def test_inflected_forms_match_without_a_stemmer():
    text = "Sää oli eilen kaunis. Kirjastossa on uusia kirjoja. Satamaan saapui laiva."
    assert answer(text, "kirjaston", "und", sentences=1) == "Kirjastossa on uusia kirjoja."


def test_chinese_matches_across_word_boundaries():
    text = "议会周一开会。图书馆周五关闭。道路维修春天开始。"
    assert answer(text, "图书馆什么时候关闭", "zh", sentences=1) == "图书馆周五关闭。"


def test_a_run_in_heading_brings_its_clause():
    text = (
        "Notice period. Either side may end this contract with a month's warning in writing."
        " Holidays are taken in the summer period. Post a notice of your absence on the board."
    )
    assert "a month's warning" in answer(text, "What is the notice period?", sentences=2)


def test_a_repeat_is_skipped():
    text = (
        "The new ferry sails from the north pier at noon. Tickets are sold on board the ferry."
        " The new ferry sails daily from the north pier at noon."
    )
    lines = answer(text, "When does the ferry sail?", sentences=2).splitlines()
    assert sum("noon" in line for line in lines) == 1 and len(lines) == 2


@pytest.fixture
def manual(tmp_path):
    (path := tmp_path / "manual.md").write_text(
        "# Manual\n\n## Setup\n\nThis takes a minute on most machines.\n\n"
        "```\nmillctl start --port 8080\n```\n\n## Refunds\n\nWrite to us within thirty days.\n\n"
        "## Prices\n\n| Plan | Monthly fee |\n|---|---|\n"
        "| Basic | 5 euros |\n| Harbour | 9 euros |\n"
    )
    return path


def test_headings_code_and_table_rows_serve(manual):
    assert answer(manual, "refunds", sentences=1) == "Write to us within thirty days."
    assert answer(manual, "which port?", sentences=1) == "millctl start --port 8080"
    header, row = answer(manual, "Harbour", sentences=2).splitlines()
    assert "Monthly fee" in header and "9 euros" in row


def test_a_clear_answer_is_cut_rather_than_replaced():
    text = "Dredging of the harbour starts in June and lasts all through the summer. Hello there."
    assert answer(text, "When does dredging start?", words=7).endswith("starts in June")


def test_no_match_gives_the_opening_and_a_note(caplog):
    assert answer(MINUTES, "zzz", sentences=1).startswith("The council met")
    assert "no term of the query" in caplog.text


def test_a_question_is_needed(cli, english):
    assert "--query" in cli("summarize", english, "--method", "answer").error(2)


def test_several_files_are_cited(cli, manual, english):
    args = "summarize", manual, english, "--method=answer", "--query=refunds", "--sentences=1"
    assert cli(*args).out == f"Write to us within thirty days. [{manual}, § Refunds]\n"
    assert cli(*args, "--no-show-source").out == "Write to us within thirty days.\n"


def test_each_task_of_a_batch_asks_its_own_question(cli, tmp_path):
    tasks = [{"id": q, "documents": [MINUTES], "query": q} for q in ("library", "harbour")]
    (path := tmp_path / "tasks.jsonl").write_text("\n".join(map(json.dumps, tasks)))
    out = cli("batch", path, "--method=answer", "--sentences=1", "-l", "en", "-j", 1).out
    records = [json.loads(line) for line in out.splitlines()]
    assert len(records) == 2 and all(record["id"] in record["text"] for record in records)


def test_a_prepared_text_is_encoded_once_and_freed_afterwards():
    calls = []

    def encode(texts):
        calls.append(len(texts))
        return [["library" in text or "Bücher" in text, 0.1] for text in texts]

    summarizer = holsum.Summarizer("en", encoder=encode, sentences=1)
    text = summarizer.prepare(MINUTES)
    for _ in range(2):
        assert "library" in summarizer.summarize(text, query="Bücher").text
    assert calls == [8, 1, 1]
    alive = weakref.ref(text)
    del text
    gc.collect()
    assert alive() is None


def test_bm25_agrees_with_its_formula():
    sentences = [[1, 2, 2, 3], [2], [], [4, 1, 1, 1, 5, 6]]
    owners = np.arange(4).repeat(list(map(len, sentences)))
    index = InvertedIndex.of(np.concatenate(sentences).astype(int), owners, 4)
    idf = math.log(1 + 2.5 / 2.5)
    expected = [
        sum(idf * s.count(k) * 2.2 / (s.count(k) + 0.3 + 0.9 * len(s) / (11 / 3)) for k in (1, 2))
        for s in sentences
    ]
    assert index.scores(np.array([1, 2, 2])) * 2 * idf == pytest.approx(expected)
