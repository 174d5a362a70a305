"""How close summaries come to people's, each set's language left out of the weights' fit.

python benchmarks/quality.py CORPORA [--peers]

With --peers the first table has sumy's LexRank too, which takes most of the time.
"""

import argparse
import logging
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import holsum

TWELVE = [
    *("extracts/kth-sv", "extracts/easc-ar", "extracts/psc-pl", "extracts/cstnews-pt"),
    *("extracts/bnlpc-bn", "extracts/corpures-ur", "abstracts/news-en", "abstracts/opinosis-en"),
    *("abstracts/norsumm-nb", "abstracts/basse-eu", "abstracts/regeringen-sv", "abstracts/news-zh"),
]
OTHERS = ["extracts/aclsum-en", "abstracts/thaigov-th"]
FIXED = {
    "Opening words": {"methods": "opening"},
    "`lead`": {"methods": "lead"},
    "`paper`": {"methods": "paper"},
    "`position`": {"methods": "holsum", "weighting": "position"},
}


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def head(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def scores(tasks, **options):
    """ROUGE-1 and ROUGE-2 F1. Only Snowball stems count, not those of a pack's suffix list."""
    no_stem = not holsum.load_pack(tasks[0].language).spec.stemmer.snowball
    [found] = holsum.evaluate(tasks, variants="1,2", no_stem=no_stem, **options).results.values()
    return found["rouge1_f"], found["rouge2_f"]


def cell(some):
    return " / ".join(f"{score:.1f}" for score in some)


def lexrank_scores(tasks):
    from peers import lexrank

    def summary(task):
        words = round(fmean(map(holsum.count_words, task.references)))
        return lexrank(task.documents, task.language, words)

    return scores(tasks, summaries={"sumy": {task.id: summary(task) for task in tasks}})


def rouge_table(corpora, without, peers):
    head("Set", *["sumy LexRank"] * peers, *FIXED, "**`holsum`**", "`holsum`, fitted on it")

    def measure(name):
        tasks = list(holsum.read_corpus(corpora / f"{name}.jsonl"))
        cells = [lexrank_scores(tasks)] if peers else []
        cells += [scores(tasks, **options) for options in FIXED.values()]
        cells += [scores(tasks, methods="holsum", weights=w) for w in (without(name[-2:]), None)]
        row(name, *map(cell, cells))
        return cells

    columns = zip(*[measure(name) for name in TWELVE], strict=True)
    row("**Mean of twelve**", *(cell(map(fmean, zip(*c, strict=True))) for c in columns))
    for name in OTHERS:
        measure(name)


def kth_table(corpora, without):
    head("KTH corpus, short", "Included / ignored")
    kth = corpora / "extracts" / "kth-sv.jsonl"
    options = {"metrics": "kth", "length": "short", "methods": "holsum", "weights": without("sv")}
    for position in (1, 2, 3):
        found = holsum.evaluate(kth, position=position, **options).results["holsum"]
        row(f"`--position {position}`", cell([found["included"], found["ignored"]]))


def query_table(corpora, without):
    head("queries/qmsum-en", "ROUGE-1 / ROUGE-2")
    tasks = list(holsum.read_corpus(corpora / "queries" / "qmsum-en.jsonl"))
    general = [replace(task, query=None) for task in tasks]
    options = {"methods": "holsum", "weights": without("en")}
    row("No query", cell(scores(general, **options)))
    row("No query, `--position 0`", cell(scores(general, position=0, **options)))
    row("The task's query", cell(scores(tasks, **options)))


def main(corpora, peers, scratch):
    @cache
    def without(language):
        """Weights by the shipped recipe, from the sets in the other languages."""
        sets = [
            *sorted(corpora.glob("extracts/*.jsonl")),
            *sorted(corpora.glob("abstracts/*.jsonl")),
        ]
        others = [path for path in sets if not path.stem.endswith(f"-{language}")]
        holsum.tune(others, scratch / f"{language}.json", folds=0, from_scratch=True)
        return scratch / f"{language}.json"

    logging.getLogger("holsum").setLevel(logging.ERROR)
    rouge_table(corpora, without, peers)
    kth_table(corpora, without)
    query_table(corpora, without)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--peers", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        main(arguments.corpora, arguments.peers, Path(folder))
