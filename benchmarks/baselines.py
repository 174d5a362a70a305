"""The six baselines beside sumy's, on the same sentences, stems, stop words and budgets.

python benchmarks/baselines.py CORPORA

sumy's KL takes cubic time, so each set gives its first 40 tasks of at most 100 sentences.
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


def results(tasks):
    """Score both. Only Snowball stems count, not those of a pack's suffix list."""
    theirs = {f"sumy {name}": {t.id: sumy_summary(name, t) for t in tasks} for name in SUMY}
    no_stem = not holsum.load_pack(tasks[0].language).spec.stemmer.snowball
    options = {"methods": [*SUMY, "mmr"], "variants": "1,2", "no_stem": no_stem}
    return holsum.evaluate(tasks, summaries=theirs, **options).results


def main(corpora):
    logging.getLogger("holsum").setLevel(logging.ERROR)
    warnings.simplefilter("ignore")
    samples = [sample(corpora / f"{name}.jsonl") for name in TWELVE]
    sets = list(map(results, samples))

    def cell(row):
        means = (fmean(found[row][score] for found in sets) for score in ("rouge1_f", "rouge2_f"))
        return " / ".join(f"{mean:.1f}" for mean in means)

    print(f"{sum(map(len, samples))} tasks\n")
    print("| Method | holsum's | sumy's | Sets with higher ROUGE-1 |\n|---|---|---|---|")
    for name in SUMY:
        wins = sum(found[name]["rouge1_f"] > found[f"sumy {name}"]["rouge1_f"] for found in sets)
        print(f"| `{name}` | {cell(name)} | {cell(f'sumy {name}')} | {wins} |")
    print(f"| `mmr` | {cell('mmr')} | - | - |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    main(parser.parse_args().corpora)
