from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

import holsum
from holsum.evaluation.agreement import agreement


def study(texts, careless=None, seed=0):
    """Five of seven people read each text, and mostly choose among its first sentences."""
    random, tasks = Random(seed), []
    for text in range(texts):
        size = random.randrange(12, 25)
        extracts = {
            name: random.sample(range(size if name == careless else 5), random.randrange(3, 5))
            for name in random.sample("Ann Bo Cy Di Ed Fa Gu".split(), 5)
        }
        sentences = [f"Boat {number} sank." for number in range(size)]
        tasks.append(holsum.Task(str(text), [], sentences=sentences, extracts=extracts))
    return tasks


def test_alpha_is_that_of_an_independent_implementation(needs):
    needs(find_spec("krippendorff"), "the `oracles` extra")
    import krippendorff

    def expected(tasks, left_out=None):
        def row(name, task):
            chosen = dict(zip(task.people, task.extracts, strict=True)).get(name)
            return [np.nan if chosen is None else n in chosen for n in range(len(task.sentences))]

        names = {name for task in tasks for name in task.people} - {left_out}
        data = [np.concatenate([row(name, task) for task in tasks]) for name in names]
        return pytest.approx(
            krippendorff.alpha(np.array(data, float), level_of_measurement="nominal")
        )

    tasks = study(8, careless="Cy")
    found = agreement(tasks)
    assert found.alpha == expected(tasks)
    assert found.texts["3"] == expected(tasks[3:4])
    assert found.people["Cy"].alpha_without == expected(tasks, "Cy")


def test_two_people_by_hand():
    # Of 10 units they differ on 4; 6 of the 20 values are 1. Alpha = 1 - 19 * 4 / (6 * 14).
    extracts = {"Meg": [1, 8], "Owen": [0, 1, 2, 5]}
    found = agreement([holsum.Task("a", [], sentences=list("abcdefghij"), extracts=extracts)])
    assert found.alpha == pytest.approx(2 / 21)
    assert [person.alpha for person in found.people.values()] == pytest.approx([2 / 21] * 2)
    assert found.interval[0] < found.alpha < found.interval[1]


def test_a_careless_person_comes_first_and_alone_is_marked():
    found = agreement(study(12, careless="Di"))
    assert [name for name, person in found.people.items() if person.low] == ["Di"]
    assert next(iter(found.people)) == "Di" and found.people["Di"].alpha_without > found.alpha


def test_the_interval_narrows_with_more_texts():
    few, many = (agreement(study(texts)).interval for texts in (6, 96))
    assert many[1] - many[0] < (few[1] - few[0]) / 2


def test_the_command_names_people_whose_extracts_are_numbers_labels_or_text(cli, jsonl, task):
    text = f"{task['sentences'][0]} {task['sentences'][2]}"
    extracts = {"Åsa": [0, 2], "Bo": [1, 0, 1, 0, 0], "李": text, "Idle": []}
    ran = cli("agreement", jsonl("c.jsonl", task | {"extracts": extracts}), "--format", "json")
    assert ran.json["alpha"] == 1 and list(ran.json["people"]) == ["Åsa", "Bo", "李"]
    assert "the extract of 'Idle' is empty" in ran.err


def test_people_without_names_are_numbered_with_a_note(cli, corpus):
    ran = cli("agreement", corpus)
    assert ran.out.startswith("Krippendorff's alpha: ") and "numbered in each text" in ran.err


@pytest.mark.parametrize(
    ("extracts", "message"),
    [([[0]], "no text has the extracts of two"), ([[0, 1, 2, 3, 4]] * 2, "every sentence")],
)
def test_where_no_one_can_disagree(cli, jsonl, task, extracts, message):
    assert message in cli("agreement", jsonl("c.jsonl", task | {"extracts": extracts})).error()


def test_abstracts_are_not_taken_for_extracts(cli, jsonl, task):
    references = ["The port is open. All is well.", f"{task['sentences'][0]} Good. Very good."]
    path = jsonl("c.jsonl", task | {"extracts": [], "references": references})
    assert "copied from the text" in cli("agreement", path).err.splitlines()[0]
    assert "no task has the human extracts" in cli("evaluate", path, "--metric", "kth").error()
