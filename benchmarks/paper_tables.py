"""The grids of the paper's tables 1 to 5, with a column for each corpus.

python benchmarks/paper_tables.py CORPUS... [-l CODE] [--space PATH]... [--seeds N]

Without --space, each text is indexed on its own, at 1000, 500 and 250 dimensions. Stored spaces
take the place of those three, and one trained with --raw serves the row RAW.
"""

import argparse
import logging
from functools import cache
from pathlib import Path

import holsum

DIMENSIONS = (1000, 500, 250)
EXTRACT_METHODS = {
    "short": ["human", "majority", "lead", "random", "swesum", "paper"],
    "long": ["lead", "random", "paper"],
}
VARIANTS = {
    "Table 3: weightings": {
        "Burstiness": {"weighting": "burst"},
        "tf · log(idf)": {},
        "tf": {"weighting": "tf"},
    },
    "Table 4: annealing": {
        "Schedule 1": {"search": "anneal-only", "schedule": "exponential"},
        "Schedule 2": {"search": "anneal-only", "schedule": "linear"},
        "Better of schedule 1 and greedy": {"search": "anneal", "schedule": "exponential"},
        "Better of schedule 2 and greedy": {"search": "anneal", "schedule": "linear"},
        "Greedy": {},
    },
    "Table 5: starting points": {
        "rand": {"start": "random"},
        "randlead": {"start": "run"},
        "lead": {},
    },
}


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("-l", "--language")
    parser.add_argument("--space", action="append", default=[], type=holsum.WordSpace)
    parser.add_argument("--seeds", type=int, default=3, help="the paper has 10; default: 3")
    parser.add_argument("--metric", default="rouge", choices=["rouge", "rouge-1.5.5"])
    parser.add_argument("--words", type=int, help="default: the references' mean length")
    parser.add_argument("--bytes", type=int, help="the paper has 665")
    return parser.parse_args()


def indexes(stored):
    """Return the options for each size of index, and for the row RAW."""
    sizes = {space.info.dimensions: {"space": space} for space in stored if not space.info.raw}
    raw = next(({"space": space} for space in stored if space.info.raw), {})
    return sizes or {size: {"dimensions": size} for size in DIMENSIONS}, {**raw, "raw": True}


def table(title, columns, rows):
    print(f"\n### {title}\n\n| | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name, values in rows:
        cells = ("-" if value is None else f"{value:.1f}" for value in values)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def extract_rows(corpus, given, index):
    """Yield the rows of table 2. The lead and random rows match the length of `paper`."""
    for length, methods in EXTRACT_METHODS.items():
        for method, scores in kth(corpus, given, methods, length, index).items():
            yield method if method == "human" else f"{method}, {length}", scores.values()
        yield f"holsum, {length}", kth(corpus, given, ["holsum"], length, {})["holsum"].values()


def kth(corpus, given, methods, length, index):
    settings = {"methods": methods, "metrics": "kth", "length": length, "seeds": given.seeds}
    return holsum.evaluate(corpus, given.language, **settings, **index).results


def main(given):
    logging.getLogger("holsum").setLevel(logging.ERROR)
    pack = given.language and holsum.load_pack(given.language)
    corpora = {path.stem: list(holsum.read_corpus(path, pack)) for path in given.corpora}
    sizes, raw = indexes(given.space)
    usual = sizes.get(500) or next(iter(sizes.values()))
    common = {"words": given.words, "bytes": given.bytes, "seeds": given.seeds, "variants": "1"}

    @cache
    def row(method, **options):
        def recall(tasks):
            if method == "human" and all(len(t.references or t.extracts) < 2 for t in tasks):
                return None
            settings = {"methods": method, "metrics": given.metric, **common, **options}
            return holsum.evaluate(tasks, pack, **settings).results[method]["rouge1_recall"]

        return [recall(tasks) for tasks in corpora.values()]

    def rouge_table(title, grid):
        rows = {"Human": {"method": "human"}, **grid, "Lead": {"method": "lead"}}
        scores = ((name, row(**{"method": "paper", **options})) for name, options in rows.items())
        table(f"{title} (ROUGE-1 recall)", corpora, scores)

    first = {f"Holistic-{size}": index for size, index in sizes.items()}
    first |= {"Holistic-RAW": raw, "Holistic-noRI": {"space": "terms"}}
    first |= {"Sentence by sentence": {"method": "sentence", **usual}}
    rouge_table("Table 1: spaces", first | {"holsum": {"method": "holsum"}})
    for name, tasks in corpora.items():
        if any(task.extracts for task in tasks):
            rows = extract_rows(tasks, given, usual)
            table(f"Table 2: extracts of {name}", ["Included", "Ignored", "Perfect"], rows)
    for title, variants in VARIANTS.items():
        grid = {
            f"{name}, {size}": index | options
            for name, options in variants.items()
            for size, index in sizes.items()
        }
        rouge_table(title, grid)


if __name__ == "__main__":
    try:
        main(arguments())
    except holsum.HolsumError as error:
        raise SystemExit(str(error)) from None
