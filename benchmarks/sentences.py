"""Sentence boundaries against Universal Dependencies treebanks, beside ICU's splitter.

python benchmarks/sentences.py CORPORA
"""

import json
import sys
from itertools import accumulate
from pathlib import Path
from statistics import mean

from icu4py.breakers import SentenceBreaker

import holsum

APART = "th"
"""Thai marks no sentence ends, so it is left out of the mean."""


def boundaries(sentences):
    """Where sentences end, in characters other than space. The paragraph's own end is free."""
    ends = list(accumulate(len("".join(sentence.split())) for sentence in sentences))
    return set(ends) - {0, ends[-1]}


def f1(paragraphs, split):
    right = total = 0
    for paragraph in paragraphs:
        gold, found = boundaries(paragraph["sentences"]), boundaries(split(paragraph["text"]))
        right += len(gold & found)
        total += len(gold) + len(found)
    return 200 * right / total


def scores(path):
    paragraphs = [json.loads(line) for line in path.read_text("utf-8").splitlines()]

    def ours(text):
        return [text[start:end] for start, end in holsum.load_pack(path.stem).split(text)]

    def icu(text):
        return list(SentenceBreaker(text, f"{path.stem}@ss=standard"))

    return f1(paragraphs, ours), f1(paragraphs, icu)


def main(corpora):
    rows = {path.stem: scores(path) for path in sorted(corpora.glob("sentences/*.jsonl"))}
    apart = rows.pop(APART)
    rows[f"**Mean of {len(rows)}**"] = tuple(map(mean, zip(*rows.values(), strict=True)))
    print("| Language | holsum | ICU |")
    print("|---|---|---|")
    for name, row in (rows | {APART: apart}).items():
        print(f"| {name} | {' | '.join(f'{score:.1f}' for score in row)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
