"""Ten key phrases against those that people gave, beside YAKE.

python benchmarks/keywords.py CORPORA

The score is F1 on stemmed phrases, as a mean over the texts of a set.
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import fmean

import yake

import holsum

COUNT = 10


def ours(language):
    return lambda text: [phrase.text for phrase in holsum.keywords(text, language, COUNT)]


def theirs(language):
    extractor = yake.KeywordExtractor(lan=language, n=3, top=COUNT)
    return lambda text: [phrase for phrase, _ in extractor.extract_keywords(text)]


def f1(found, wanted, pack):
    found, wanted = ({tuple(pack.stem(pack.tokenize(p))) for p in each} for each in (found, wanted))
    return 200 * len(found & wanted) / (len(found) + len(wanted))


def row(*cells):
    print("|", " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells), "|")


def main(corpora):
    row("Set", "Texts", "holsum", "YAKE")
    print("|---" * 4 + "|")
    rows, seconds = [], Counter()
    for path in sorted(corpora.glob("keywords/*.jsonl")):
        tasks = [json.loads(line) for line in path.read_bytes().splitlines()]
        pack = holsum.load_pack(tasks[0]["language"])
        scores = []
        for system in (ours, theirs):
            start = time.process_time()
            extract = system(pack.code)
            found = [extract(task["documents"][0]) for task in tasks]
            seconds[system] += time.process_time() - start
            scores.append([f1(f, t["keywords"], pack) for f, t in zip(found, tasks, strict=True)])
        rows.append(list(map(fmean, scores)))
        row(path.stem, len(tasks), *rows[-1])
    row("Mean", "", *map(fmean, zip(*rows, strict=True)))
    ratio = seconds[ours] / seconds[theirs]
    print(f"\nCPU: holsum {seconds[ours]:.1f} s, YAKE {seconds[theirs]:.1f} s, ratio {ratio:.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
