"""The baselines beside the default, the lead and the oracle, or beside sumy's.

python benchmarks/baselines.py CORPORA [twelve] [long] [sumy]

sumy gets the same sentences, stems, stop words and budgets. Its KL takes cubic time, so there each
set gives its first 40 tasks of at most 100 sentences.
"""

import argparse
import logging
import warnings
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import fmean

from peers import Tokenizer
from quality import TWELVE
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.kl import KLSummarizer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer

import holsum

SUMY = {
    "textrank": TextRankSummarizer,
    "lexrank": LexRankSummarizer,
    "lsa": LsaSummarizer,
    "klsum": KLSummarizer,
    "sumbasic": SumBasicSummarizer,
}
METHODS = ["holsum", "textrank", "lexrank", "lsa", "mmr", "klsum", "sumbasic", "lead", "oracle"]
MOST_TASKS, MOST_SENTENCES = 40, 100


def body(task):
    text = holsum.Summarizer(task.language).prepare(task.documents)
    return [text.lines[i] for i in text.body]


def sample(path):
    short = (task for task in holsum.read_corpus(path) if len(body(task)) <= MOST_SENTENCES)
    return list(islice(short, MOST_TASKS))


def sumy_summary(name, task):
    """Take sumy's sentences by rank, passing over those that do not fit."""
    pack = holsum.load_pack(task.language)
    summarizer = SUMY[name](cache(lambda word: pack.stem([word])[0]))
    summarizer.stop_words = pack.stop_words

    def fitting(ranked):
        room, chosen = round(fmean(map(holsum.count_words, task.references))), []
        for info in ranked:
            if (size := holsum.count_words(str(info.sentence))) <= room:
                room -= size
                chosen.append(info)
        return chosen or ranked[:1]

    sentences = [Sentence(line, Tokenizer(pack)) for line in body(task)]
    return "\n".join(map(str, summarizer(ObjectDocumentModel([Paragraph(sentences)]), fitting)))


def results(tasks, **rows):
    """Return each row's scores. Only Snowball stems count, not those of a pack's suffix list."""
    no_stem = not holsum.load_pack(tasks[0].language).spec.stemmer.snowball
    return holsum.evaluate(tasks, variants="1,2", no_stem=no_stem, **rows).results


def cell(sets, row):
    """Format a row's ROUGE-1 and ROUGE-2 F1, as means over some sets."""
    means = (fmean(found[row][score] for found in sets) for score in ("rouge1_f", "rouge2_f"))
    return " / ".join(f"{mean:.1f}" for mean in means)


def line(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def comparison(paths):
    line("Set", *(f"`{method}`" for method in METHODS))
    line(*["---"] * (len(METHODS) + 1))
    sets = []
    for path in paths:
        sets.append(results(list(holsum.read_corpus(path)), methods=METHODS))
        line(path.name.partition(".")[0], *(cell(sets[-1:], method) for method in METHODS))
    line("**Mean**", *(cell(sets, method) for method in METHODS))


def beside_sumy(paths):
    samples, sets = list(map(sample, paths)), []
    for tasks in samples:
        theirs = {f"sumy {name}": {t.id: sumy_summary(name, t) for t in tasks} for name in SUMY}
        sets.append(results(tasks, methods=[*SUMY, "mmr"], summaries=theirs))
    line(f"{sum(map(len, samples))} tasks", "holsum's", "sumy's", "Sets with higher ROUGE-1")
    line(*["---"] * 4)
    for name in SUMY:
        wins = sum(found[name]["rouge1_f"] > found[f"sumy {name}"]["rouge1_f"] for found in sets)
        line(f"`{name}`", cell(sets, name), cell(sets, f"sumy {name}"), wins)
    line("`mmr`", cell(sets, "mmr"), "-", "-")


def main(corpora, parts):
    logging.getLogger("holsum").setLevel(logging.ERROR)
    warnings.simplefilter("ignore")
    twelve = [corpora / f"{name}.jsonl" for name in TWELVE]
    tables = {
        "twelve": lambda: comparison(twelve),
        "long": lambda: comparison(sorted(corpora.glob("long/*.jsonl.gz"))),
        "sumy": lambda: beside_sumy(twelve),
    }
    for part in parts or tables:
        print()
        tables[part]()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("parts", nargs="*", help="twelve, long or sumy. Default: all.")
    main(**vars(parser.parse_args()))
