from random import Random

import numpy as np
import pytest

import holsum

TOPICS = [
    ("horses ponies donkeys", "graze gallop", "meadows paddocks hay"),
    ("ferries barges trawlers", "sail anchor", "harbours straits fog"),
    ("violins cellos flutes", "echo resound", "concerts chapels encores"),
]


@pytest.fixture(scope="session")
def documents():
    """Each is on one topic, whose subjects are used alike."""
    random = Random(0)

    def sentence(topic):
        subject, verb, place = (random.choice(words.split()) for words in topic)
        return f"The {subject} {verb} in the {place}."

    lines = [" ".join(sentence(TOPICS[n % 3]) for _ in range(5)) for n in range(90)]
    return [*lines, "A pony met a zebra, and a well-known heron (grey).", "It is.", "Zebra!"]


@pytest.fixture
def write(tmp_path):
    def lines_to_file(name, lines):
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return tmp_path / name

    return lines_to_file


@pytest.fixture
def corpus(write, documents):
    return write("corpus.txt", documents)


@pytest.fixture
def train(tmp_path, write, documents):
    def trained(name="en.space", lines=documents, language="en", **options):
        options = {"lines": True, "jobs": 1, "dimensions": 64} | options
        return holsum.train_space(write(f"{name}.txt", lines), language, tmp_path / name, **options)

    return trained


@pytest.fixture
def space(train):
    return train()


@pytest.fixture
def text_of():
    return lambda source, **options: holsum.Summarizer("en", **options).prepare(source)


@pytest.fixture(scope="session")
def slow_index():
    """Random Indexing as the paper's figure 1 draws it: term -> context vector."""

    def index_of(documents, index):
        vectors = {}
        for terms in documents:
            for at, term in enumerate(terms):
                vector = vectors.setdefault(term, np.zeros(index.dimensions))
                for near, label in enumerate(index.random_labels(terms)):
                    if 0 < (steps := abs(near - at)) <= index.window:
                        vector[label[0::2]] += 2 ** (index.window - steps)
                        vector[label[1::2]] -= 2 ** (index.window - steps)
        return vectors

    return index_of


@pytest.fixture
def changed_pack(tmp_path):
    """A folder with a pack that overrides English, by more YAML and perhaps by code."""

    def make(yaml="", plugin=None):
        (folder := tmp_path / "pack").mkdir()
        (folder / "pack.yaml").write_text(f"code: en\nextends: en\n{yaml}\n")
        if plugin:
            (folder / "plugin.py").write_text(f"import holsum\n@holsum.hookimpl\n{plugin}\n")
        return folder

    return make
