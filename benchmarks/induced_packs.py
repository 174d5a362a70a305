"""Packs induced from raw text, against the curated ones and the generic one.

python benchmarks/induced_packs.py CORPORA

Every summary is scored with the curated pack, so that ROUGE stems all of them alike.
"""

import sys
import tempfile
import time
from pathlib import Path

import holsum

SETS = [
    ("sv", "extracts/kth-sv", "summary"),
    ("sv", "abstracts/regeringen-sv", "summary"),
    ("sw", "headlines/masakhanews-sw", "summary"),
    ("sw", "headlines/masakhanews-sw", "one sentence"),
    ("sw", "headlines/masakhanews-sw", "keywords"),
    ("zu", "headlines/afrihg-zu", "summary"),
    ("zu", "headlines/afrihg-zu", "one sentence"),
    ("zu", "headlines/afrihg-zu", "keywords"),
]


def write(task, pack, kind):
    if kind == "keywords":
        return holsum.headline(task.documents, pack, "keywords")
    if kind == "one sentence":
        return holsum.summarize(task.documents, pack, sentences=1).text
    words = sum(map(holsum.count_words, task.references)) / len(task.references)
    return holsum.summarize(task.documents, pack, words=round(words)).text


def main(corpora, scratch):
    induced = {}
    for code in dict.fromkeys(code for code, _, _ in SETS):
        began = time.process_time()
        induced[code] = holsum.new_pack(code, scratch / code, corpora / "raw" / f"{code}.txt.gz")
        print(f"{code}: induced in {time.process_time() - began:.1f} s", file=sys.stderr)

    print("| Set | Texts | Output | Curated | Induced | Difference | p | Generic |")
    print("|---|---|---|---|---|---|---|---|")
    for code, name, kind in SETS:
        tasks = list(holsum.read_corpus(corpora / f"{name}.jsonl"))
        packs = {"curated": code, "induced": induced[code], "generic": "und"}
        summaries = {
            label: {task.id: write(task, pack, kind) for task in tasks}
            for label, pack in packs.items()
        }
        evaluation = holsum.evaluate(tasks, code, summaries=summaries)
        curated, ours, generic = (evaluation.results[label]["rouge1_f"] for label in packs)
        print(
            f"| {name} | {len(tasks)} | {kind} | {curated:.1f} | {ours:.1f} | {ours - curated:+.1f}"
            f" | {evaluation.p_values['induced']['rouge1_f']:.2f} | {generic:.1f} |"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
