"""The English sentences that the deletion model learns from, and the labels of some of them."""

import gzip
import re
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import numpy as np
from holsum.plugins.leuven.syntax import Word, clean_sentence, split_words

import holsum

LABELS = Path(__file__).with_name("labels.txt")
PACK = holsum.load_pack("en")
TASKS = "headlines/bbc-en", "abstracts/news-en", "compression/google-en"
RAW = {"oanc": range(778), "abc": range(778, 3968), "reuters": range(4032, 19100)}
"""The lines of raw/en.txt.gz, by source."""
# ABC's titles run into their first sentences. Where no word shows the join, both are left out.
TITLE = re.compile(
    r"[^.]{10,}?[a-z] (?=(?:The|An?|There|One|Some|More|Many|Australia's"
    r"|[A-Z][a-z]+(?:ers|ists|ors|ians?)) [A-Za-z])"
)


@dataclass
class Sentence:
    text: str
    source: str
    lead: bool
    words: list[Word]

    @property
    def key(self):
        return sha256(self.text.encode()).hexdigest()[:10]

    @property
    def held_out(self):
        """The first sentences on which the networks are checked, and the search's weights set."""
        sampled = self.source == "abc" and self.key[0] in "012"
        return self.lead and (sampled or self.source in TASKS[:2])


def documents(corpora):
    """Every tenth raw document and the scored tasks are kept back."""
    with gzip.open(corpora / "raw/en.txt.gz", "rt", encoding="utf-8") as file:
        lines = file.read().split("\n")
    for source, numbers in RAW.items():
        yield from ((source, lines[n]) for n in numbers if n % 10)
    for name in TASKS:
        for n, task in enumerate(holsum.read_corpus(corpora / f"{name}.jsonl")):
            if n % 5 < 3:
                yield name, getattr(task.documents[0], "text", task.documents[0])


def read_sentences(corpora):
    found = {}
    for source, document in documents(corpora):
        for n, sentence in enumerate(holsum.split(document, "en")):
            text = " ".join(sentence.text.split())
            if n == 0 and source == "abc":
                if not (title := TITLE.match(text)):
                    continue
                text = text[title.end() :]
            if is_prose(text := clean_sentence(text)):
                found.setdefault(text, Sentence(text, source, n == 0, split_words(text, PACK)))
    return [sentence for sentence in found.values() if len(sentence.words) > 5]


def is_prose(text):
    whole = 10 <= len(text.split()) <= 45 and text[0].isupper() and text[-1] in '.?"”'
    return whole and not text.isupper() and not re.search("[<>|=]", text)


def read_labels():
    """By a sentence's key, the (start, stop) of each stretch of words that can be deleted."""
    rows = (line.split() for line in LABELS.read_text().splitlines() if not line.startswith("#"))
    return {key: {tuple(map(int, s.split("-"))) for s in stretches} for key, *stretches in rows}


def label_tables(sentences):
    """By text. Two stretches that can each be deleted, side by side, can be deleted together."""
    labels, tables = read_labels(), {}
    for sentence in sentences:
        if sentence.key in labels:
            table = np.zeros((len(sentence.words) + 1,) * 2, np.float16)
            for start, stop in labels[sentence.key]:
                table[start, stop] = 1
            for middle in range(len(table)):
                table = np.maximum(table, np.outer(table[:, middle], table[middle]))
            table[0, -1] = 0
            tables[sentence.text] = table
    return tables
