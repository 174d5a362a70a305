import json
import os
import signal
from collections import Counter
from random import Random
from unicodedata import normalize

import numpy as np
import pytest

import holsum
from holsum import HolsumError, UsageError
from holsum.spaces import format, training
from holsum.spaces.random_indexing import RandomIndex


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(training, "_BATCH", 700)


def stored(space, array):
    contents = format.read(space.path)
    return dict(zip(contents.counts().terms, contents.arrays[array].tolist(), strict=True))


@pytest.mark.parametrize("window", [1, 3])
def test_training_is_the_papers_random_indexing(
    train, documents, slow_index, window, small_batches
):
    space, pack = train(window=window, seed=5), holsum.load_pack("en")
    terms = [pack.terms(document) for document in documents]
    expected = slow_index(terms, RandomIndex(64, window, 5))
    assert stored(space, "vectors") == {term: row.tolist() for term, row in expected.items()}
    assert stored(space, "occurrences") == Counter(t for some in terms for t in some)
    assert stored(space, "document_frequencies") == Counter(t for some in terms for t in set(some))
    assert space.info.documents == len(documents)
    assert space.info.words == sum(len(pack.tokenize(document)) for document in documents)


def test_the_mean_is_that_of_the_running_text(space, documents):
    terms = holsum.load_pack("en").terms(" ".join(documents))
    assert space.mean == pytest.approx(space.vectors(terms).mean(axis=0), abs=1e-5)


def test_a_plugins_tokenizer_may_look_across_spaces(train, changed_pack):
    packs = changed_pack(plugin="def holsum_tokenizer(): return lambda text: text.split('|')")
    space = train(lines=["tide pond|heron"], packs=packs)
    assert stored(space, "occurrences") == {"tide pond": 1, "heron": 1}


@pytest.mark.parametrize("jobs", [1, 2, 3])
def test_any_order_and_any_workers_give_the_same_bytes(
    space, train, documents, jobs, small_batches
):
    shuffled = Random(jobs).sample(documents, len(documents))
    assert train("other", shuffled, jobs=jobs).path.read_bytes() == space.path.read_bytes()


@pytest.mark.parametrize("min_count", [1, 3])
def test_adding_and_merging_equal_training_at_once(train, write, documents, tmp_path, min_count):
    whole = train(min_count=min_count).path.read_bytes()
    parts = [train(f"part{n}", documents[n::3]).path for n in (2, 0, 1)]
    merged = holsum.merge_spaces(parts, tmp_path / "merged", min_count=min_count)
    assert merged.path.read_bytes() == whole

    holsum.add_to_space(parts[0], write("b", documents[1::3]), lines=True, jobs=1)
    holsum.add_to_space(parts[0], write("a", documents[0::3]), lines=True, min_count=min_count)
    assert parts[0].read_bytes() == whole


def test_sums_too_large_for_32_bits_are_exact(train, tmp_path):
    line, index = "tide " * 900, RandomIndex(64, 20)
    part = train("part", [line], window=20)
    merged = holsum.merge_spaces([part.path] * 3, tmp_path / "merged")
    expected = 3 * sum(2 * (900 - steps) * 2 ** (20 - steps) for steps in range(1, 21))
    label = index.random_labels(["tide"])[0]
    assert stored(merged, "vectors")["tide"][label[0]] == expected > 2**31
    assert merged.path.read_bytes() == train("all", [line] * 3, window=20).path.read_bytes()


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(space, train, cluster, monkeypatch):
    monkeypatch.setattr(training, "_BATCH", 700)
    victim, batches, killed = cluster.workers[0].pid, training._batches, []

    def killing_midway(documents):
        for number, batch in enumerate(batches(documents)):
            if number == 10:
                os.kill(victim, signal.SIGKILL)
                killed.append(victim)
            yield batch

    monkeypatch.setattr(training, "_batches", killing_midway)
    remote = train("remote", scheduler=cluster.scheduler_address)
    assert killed
    assert remote.path.read_bytes() == space.path.read_bytes()


def test_pruning_drops_rare_terms_and_changes_no_other(space, train, corpus):
    pruned = train("pruned", min_count=2)
    rare = {term for term, count in stored(space, "occurrences").items() if count < 2}
    assert "heron" in rare
    kept = {term: row for term, row in stored(space, "vectors").items() if term not in rare}
    assert stored(pruned, "vectors") == kept
    with pytest.raises(HolsumError, match="--min-count has pruned"):
        holsum.add_to_space(pruned.path, corpus)
    with pytest.raises(HolsumError, match="no term occurs 9999 times"):
        train("none", min_count=9999)


@pytest.mark.parametrize(
    "other", [{"language": "sv"}, {"dimensions": 32}, {"window": 3}, {"seed": 1}, {"raw": True}]
)
def test_spaces_with_other_settings_do_not_merge(space, train, other, tmp_path):
    with pytest.raises(HolsumError, match=f"other: has {next(iter(other))} "):
        holsum.merge_spaces([space.path, train("other", **other).path], tmp_path / "merged")
    assert not (tmp_path / "merged").exists()


def test_parts_from_two_versions_of_a_pack_merge_with_a_note(
    space, train, changed_pack, tmp_path, caplog
):
    paths = [space.path, train("other", packs=changed_pack("stop_words: {add: [fog]}")).path]
    one, other = (holsum.merge_spaces(paths[::n], tmp_path / f"{n}") for n in (1, -1))
    assert "another version of the pack" in caplog.text
    assert one.info == other.info


def test_a_corpus_reader_supplies_documents(space, write, documents, tmp_path):
    tasks = (json.dumps({"id": str(n), "documents": [d]}) for n, d in enumerate(documents))
    read = holsum.train_space(write("a.jsonl", tasks), "en", tmp_path / "read", dimensions=64)
    assert read.path.read_bytes() == space.path.read_bytes()


def test_decomposed_letters_give_the_same_bytes(train):
    line = "Räven åt äpplen på ön."
    one, other = (train(form, [normalize(form, line)], "sv") for form in ("NFC", "NFD"))
    assert one.path.read_bytes() == other.path.read_bytes()


def test_a_space_kept_in_its_corpus_folder_is_not_read_as_text(corpus, tmp_path):
    runs = [holsum.train_space(tmp_path, "en", tmp_path / "en.space", jobs=1).info for _ in "12"]
    assert runs[0] == runs[1]


def test_one_long_document_gets_a_hint(corpus, tmp_path, caplog):
    assert holsum.train_space(corpus, "en", tmp_path / "one", jobs=1).info.documents == 1
    assert "give --lines" in caplog.text


@pytest.mark.parametrize("lines", [[], ["?!"], ["It is."]])
@pytest.mark.parametrize("model", ["random", "lsa", "hal"])
def test_a_corpus_without_terms_is_an_error(train, lines, model, tmp_path):
    with pytest.raises(HolsumError, match="no words to learn from"):
        train(lines=lines, model=model)
    assert [path.name for path in tmp_path.iterdir()] == ["en.space.txt"]


@pytest.mark.parametrize(
    "options",
    [
        {"model": "lda"},
        {"dimensions": 0},
        {"dimensions": 10**20},
        {"window": 0},
        {"min_count": 0},
        {"jobs": -1},
        {"model": "lsa", "window": 2},
    ],
)
def test_bad_options_are_usage_errors(train, options):
    with pytest.raises(UsageError):
        train(**options)


@pytest.mark.parametrize("model", ["lsa", "hal"])
def test_other_models_cannot_grow(train, corpus, model, tmp_path):
    space = train(model=model)
    with pytest.raises(HolsumError, match=f"{model} cannot grow"):
        holsum.add_to_space(space.path, corpus)
    with pytest.raises(HolsumError, match=f"{model} cannot grow"):
        holsum.merge_spaces([space.path, space.path], tmp_path / "merged")


@pytest.mark.parametrize("dimensions", [8, 200])
def test_lsa_is_the_svd_of_terms_by_documents(train, documents, dimensions, small_batches):
    space = train(model="lsa", dimensions=dimensions)
    vectors, pack = stored(space, "vectors"), holsum.load_pack("en")
    counts = np.array([[pack.terms(d).count(term) for d in documents] for term in vectors])
    shares = counts / counts.sum(axis=1, keepdims=True)
    entropy = -(shares * np.log(shares + (shares == 0))).sum(axis=1, keepdims=True)
    left, values, _ = np.linalg.svd(np.log1p(counts) * (1 - entropy / np.log(len(documents) + 1)))
    expected, found = (left * values)[:, :dimensions], np.array(list(vectors.values()))
    assert found @ found.T == pytest.approx(expected @ expected.T, abs=1e-4)


def test_hal_counts_what_comes_before_and_after_apart(train, small_batches):
    vectors = stored(train(lines=["tide mill heron"] * 100, model="hal", window=3), "vectors")
    weights = {term: sorted(filter(None, row)) for term, row in vectors.items()}
    assert weights == {"tide": [200, 300], "mill": [300, 300], "heron": [200, 300]}
    assert np.dot(vectors["tide"], vectors["heron"]) == 0
