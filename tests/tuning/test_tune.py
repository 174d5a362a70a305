import json
from random import Random

import pytest

import holsum
from holsum.search.learned import weights

SYLLABLES = [c + v for c in "bdfgklmnprstv" for v in "aeiou"]


def task(seed, language="en"):
    """Twelve sentences of made-up words, whose summary is the last two: no news is like that."""
    random = Random(seed)
    words = ["".join(random.choices(SYLLABLES, k=3)) for _ in range(60)]
    lines = [" ".join(random.choices(words, k=8)).capitalize() + "." for _ in range(12)]
    text, summary = " ".join(lines), " ".join(lines[-2:])
    return {"id": str(seed), "language": language, "documents": [text], "references": [summary]}


def write(path, tasks):
    path.write_text("".join(f"{json.dumps(task)}\n" for task in tasks))
    return path


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    corpus = write(folder / "endings.jsonl", map(task, range(30)))
    return folder / "endings.json", holsum.tune(corpus, folder / "endings.json", folds=2)


def chosen(**options):
    summary = holsum.summarize(task(99)["documents"], words=16, **{"language": "en", **options})
    return [sentence.index for sentence in summary.sentences]


def test_tuned_weights_follow_the_users_summaries(tuned):
    path, tuning = tuned
    assert min(chosen(weights=path)) >= 9 and min(chosen()) < 3
    assert list(tuning.tasks.values()) == [30] and tuning.gain["rouge2_f"] > 30
    assert "Cross-validated gain" in str(tuning)


def test_a_clear_gain_has_an_interval_above_zero_and_is_to_be_kept(tuned):
    tuning = tuned[1]
    low, high = tuning.interval["rouge2_f"]
    assert 0 < low < tuning.gain["rouge2_f"] < high
    assert tuning.to_dict()["keep"] is True and "Keep these weights" in str(tuning)


@pytest.mark.parametrize(
    ("gain", "interval", "advice"), [(1, (-1, 3), "may be chance"), (-2, (-3, -1), "worse")]
)
def test_a_doubtful_gain_or_a_loss_is_not_to_be_kept(gain, interval, advice):
    def both(value):
        return dict.fromkeys(["rouge1_f", "rouge2_f"], value)

    tuning = holsum.Tuning({"c": 9}, {"c": both(30)}, {"c": both(30 + gain)}, both(interval))
    assert tuning.keep is False and advice in str(tuning)


def test_a_pack_may_name_its_weights(tuned, tmp_path):
    (tmp_path / "own.json").write_bytes(tuned[0].read_bytes())
    (tmp_path / "pack.yaml").write_text("code: en\nextends: en\nweights: own.json\n")
    assert chosen(packs=tmp_path) == chosen(weights=tuned[0])
    assert chosen(packs=tmp_path, weights=weights.SHIPPED) == chosen()


def test_weights_hold_no_text_of_the_corpus(tuned):
    def strings(value):
        if isinstance(value, dict | list):
            items = value.values() if isinstance(value, dict) else value
            return {string for item in items for string in strings(item)}
        return {value} if isinstance(value, str) else set()

    names = {name for some in weights.FEATURES.values() for name in some}
    assert strings(json.loads(tuned[0].read_text())) == {"holsum weights", *names}


def test_the_command_holds_out_each_language(cli, tmp_path):
    tasks = [task(seed, "en" if seed % 2 else "sv") for seed in range(12)]
    corpus, path = write(tmp_path / "two.jsonl", tasks), tmp_path / "new.json"
    report = cli("tune", corpus, "-o", path, "--from-scratch", "--folds=languages", "--format=json")
    assert report.json["tasks"] == {str(corpus): 12} and report.json["gain"]["rouge1_f"] > 20
    assert min(chosen(weights=path)) >= 8


@pytest.mark.parametrize(
    ("count", "options", "message"),
    [
        (3, {}, "3 tasks have human summaries"),
        (6, {"folds": "languages"}, "one language"),
        (6, {"folds": 1}, "2 or more"),
    ],
)
def test_a_failed_fit_leaves_the_old_weights(tmp_path, count, options, message):
    (path := tmp_path / "old.json").write_bytes(weights.SHIPPED.read_bytes())
    with pytest.raises(holsum.HolsumError, match=message):
        holsum.tune(write(tmp_path / "few.jsonl", map(task, range(count))), path, **options)
    assert path.read_bytes() == weights.SHIPPED.read_bytes()


def test_a_corpus_named_as_the_output_is_not_overwritten(cli, tmp_path):
    corpus = write(tmp_path / "corpus.jsonl", map(task, range(6)))
    before = corpus.read_bytes()
    assert "holds no weights" in cli("tune", corpus, "-o", corpus).error()
    assert corpus.read_bytes() == before
