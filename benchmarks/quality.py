"""How close summaries come to people's, with what is measured left out of the weights' fit.

python benchmarks/quality.py CORPORA [--peers] [--older WEIGHTS] [--only TABLE ...]

With --peers the first table has sumy's LexRank too. --older adds other weights to the long sets.
"""

import argparse
import json
import logging
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

import holsum
from holsum.tuning.examples import train
from holsum.tuning.tune import read_examples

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


def read(path):
    return list(holsum.read_corpus(path))


def name_of(path):
    """Return such as `wiki-en`."""
    return Path(path).name.partition(".")[0]


def scores(tasks, **options):
    """ROUGE-1 and ROUGE-2 F1. Only Snowball stems count, not those of a pack's suffix list."""
    no_stem = not holsum.load_pack(tasks[0].language).spec.stemmer.snowball
    [found] = holsum.evaluate(tasks, variants="1,2", no_stem=no_stem, **options).results.values()
    return found["rouge1_f"], found["rouge2_f"]


def cell(some):
    return " / ".join(f"{score:.1f}" for score in some)


def mean_row(label, rows):
    row(label, *(cell(map(fmean, zip(*column, strict=True))) for column in zip(*rows, strict=True)))


def lexrank_scores(tasks):
    from peers import lexrank

    def summary(task):
        words = round(fmean(map(holsum.count_words, task.references)))
        return lexrank(task.documents, task.language, words)

    return scores(tasks, summaries={"sumy": {task.id: summary(task) for task in tasks}})


def rouge_table(corpora, without, peers):
    head("Set", *["sumy LexRank"] * peers, *FIXED, "**`holsum`**", "`holsum`, fitted on it")

    def measure(name):
        tasks = read(corpora / f"{name}.jsonl")
        cells = [lexrank_scores(tasks)] if peers else []
        cells += [scores(tasks, **options) for options in FIXED.values()]
        cells += [scores(tasks, methods="holsum", weights=w) for w in (without(name[-2:]), None)]
        row(name, *map(cell, cells))
        return cells

    mean_row("**Mean of twelve**", [measure(name) for name in TWELVE])
    for name in OTHERS:
        measure(name)


def long_table(corpora, without, older):
    head("Set", "`lead`", *["Older weights"] * bool(older), "**`holsum`**")
    rows = []
    for path in sorted(corpora.glob("long/*")):
        tasks, source = read(path), name_of(path).partition("-")[0]
        weights = [older, without(source)] if older else [without(source)]
        cells = [scores(tasks, methods="holsum", weights=w) for w in weights]
        rows.append([scores(tasks, methods="lead"), *cells])
        row(name_of(path), *map(cell, rows[-1]))
    mean_row("**Mean**", rows)


def own_summary_table(corpora, without):
    head("With the reference put back under the title", "Share of three sentences from it")
    for path in [*corpora.glob("long/plos-*"), *sorted(corpora.glob("long/wiki-*"))]:
        weights, shares = without(name_of(path).partition("-")[0]), []
        for task in read(path):
            title, body = task.documents[0].split("\n\n", 1)
            top = "\n\n".join([title, *task.references[0].splitlines()])
            summary = holsum.summarize(
                f"{top}\n\n{body}", task.language, sentences=3, weights=weights
            )
            shares.append(fmean(sentence.start < len(top) for sentence in summary.sentences))
        row(name_of(path), f"{fmean(shares):.0%}")

    head("Papers as files", "ROUGE-1 / ROUGE-2 against the abstract")
    entries = map(json.loads, (corpora / "files" / "manifest.jsonl").read_bytes().splitlines())
    papers = [
        holsum.Task(
            e["file"],
            [holsum.read_document(corpora / "files" / e["file"])],
            [e["abstract"]],
            e["language"],
        )
        for e in entries
        if e.get("abstract")
    ]
    row(f"{len(papers)} papers", cell(scores(papers, methods="holsum")))


def small_budget_table(corpora):
    head("At a headline's length", "Opening words", "`holsum`")
    for path in sorted(corpora.glob("headlines/*.jsonl")):
        tasks = read(path)
        row(name_of(path), *(cell(scores(tasks, methods=m)) for m in ("opening", "holsum")))


def kth_table(corpora, without):
    head("KTH corpus, short", "Included / ignored")
    kth = corpora / "extracts" / "kth-sv.jsonl"
    options = {"metrics": "kth", "length": "short", "methods": "holsum", "weights": without("sv")}
    for position in (1, 2, 3):
        found = holsum.evaluate(kth, position=position, **options).results["holsum"]
        row(f"`--position {position}`", cell([found["included"], found["ignored"]]))


def query_table(corpora, without):
    head("queries/qmsum-en", "ROUGE-1 / ROUGE-2")
    tasks = read(corpora / "queries" / "qmsum-en.jsonl")
    general = [replace(task, query=None) for task in tasks]
    options = {"methods": "holsum", "weights": without("en")}
    row("No query", cell(scores(general, **options)))
    row("The task's query", cell(scores(tasks, **options)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--peers", action="store_true")
    parser.add_argument("--older", type=Path, metavar="WEIGHTS")
    parser.add_argument("--only", nargs="+", metavar="TABLE", help="short long own small kth query")
    arguments = parser.parse_args()
    corpora = arguments.corpora
    logging.getLogger("holsum").setLevel(logging.ERROR)

    @cache
    def examples():
        folders = "extracts", "abstracts", "long"
        return list(
            read_examples([p for f in folders for p in sorted(corpora.glob(f"{f}/*.json*"))])
        )

    @cache
    def without(part):
        """Fit weights as the shipped ones are, but on no set of this language or source."""
        others = [e for e in examples() if part not in name_of(e.corpus).split("-")]
        return train(others, None, seed=0)

    tables = {
        "short": lambda: rouge_table(corpora, without, arguments.peers),
        "long": lambda: long_table(corpora, without, arguments.older),
        "own": lambda: own_summary_table(corpora, without),
        "small": lambda: small_budget_table(corpora),
        "kth": lambda: kth_table(corpora, without),
        "query": lambda: query_table(corpora, without),
    }
    for name in arguments.only or tables:
        tables[name]()


if __name__ == "__main__":
    main()
