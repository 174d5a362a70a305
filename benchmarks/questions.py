"""How many answers survive when an article is cut to a tenth for a question.

python benchmarks/questions.py CORPORA [--encoder NAME] [--skip-default]

An answer is kept if it lies whole in a chosen sentence. The budget is a tenth of the article's
words. Weights were set on the even-numbered articles, so the odd ones are also given alone.
"""

import argparse
import json
import logging
import math
from collections import Counter
from pathlib import Path
from statistics import fmean
from time import process_time

import holsum


def plain_bm25(text, words):
    """Make a peer that ranks by BM25 over the pack's terms, and takes the sentences that fit."""
    bags = [Counter(text.terms(line)) for line in text.lines]
    holders = Counter(term for bag in bags for term in bag)
    mean = fmean(bag.total() for bag in bags)

    def score(bag, terms):
        saturation = 1.2 * (0.25 + 0.75 * bag.total() / mean)
        idf = {t: math.log(1 + (len(bags) - holders[t] + 0.5) / (holders[t] + 0.5)) for t in terms}
        return sum(idf[t] * 2.2 * bag[t] / (bag[t] + saturation) for t in terms)

    def choose(query):
        terms, room = set(text.terms(query)), words
        for i in sorted(range(len(bags)), key=lambda i: -score(bags[i], terms)):
            if (size := holsum.count_words(text.lines[i])) <= room:
                room -= size
                yield text.sentences[i]

    return choose


def holsum_with(**options):
    def system(text, words):
        summarizer = holsum.Summarizer(text.pack, words=words, **options)
        return lambda query: summarizer.summarize(text, query=query)

    return system


def kept(system, articles, queries):
    """Return, for each article, whether each of its answers was kept."""
    outcomes = []
    for article, text in articles:
        choose = system(text, round(holsum.count_words(article["text"]) / 10))
        outcomes.append(
            [
                any(s.start <= q["start"] and q["end"] <= s.end for s in choose(queries(q)))
                for q in article["questions"]
            ]
        )
    return outcomes


def share(outcomes):
    return 100 * fmean(outcome for article in outcomes for outcome in article)


def table(systems, languages, queries):
    print(f"\n| | {' | '.join(languages)} | Mean | Odd articles |")
    print("|---" * (len(languages) + 3) + "|")
    for name, system in systems.items():
        found = [kept(system, articles, queries) for articles in languages.values()]
        cells = [f"{share(outcomes):.0f}" for outcomes in found]
        means = fmean(map(share, found)), fmean(share(outcomes[1::2]) for outcomes in found)
        print(f"| {name} | {' | '.join(cells)} | {means[0]:.1f} | {means[1]:.1f} |", flush=True)


def further_questions(corpora, queries):
    """Time a first question to a megabyte, reading included, and the mean of twenty more."""
    source = (corpora / "raw").glob("en*")
    with holsum.open_text(next(source)) as file:
        megabyte = file.read(1_000_000)
    summarizer = holsum.Summarizer("en", method="answer", words=100)
    start = process_time()
    text = summarizer.prepare(megabyte)
    summarizer.summarize(text, query=queries[0])
    first = process_time() - start
    for query in queries[1:21]:
        summarizer.summarize(text, query=query)
    further = (process_time() - start - first) / 20
    print(f"\n1 MB: first {first:.2f} s, further {1000 * further:.0f} ms: {further / first:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--encoder", help="Add the rows with this sentence encoder.")
    parser.add_argument("--skip-default", action="store_true", help="It takes most of the time.")
    arguments = parser.parse_args()
    logging.getLogger("holsum").setLevel(logging.ERROR)

    languages = {}
    for path in sorted((arguments.corpora / "answers").glob("*.jsonl")):
        for article in map(json.loads, path.read_bytes().splitlines()):
            text = holsum.Summarizer(article["language"]).prepare(article["text"])
            languages.setdefault(article["language"], []).append((article, text))
    english = {q["id"]: q["query"] for article, _ in languages["en"] for q in article["questions"]}

    systems = {"`answer`": holsum_with(method="answer")}
    if arguments.encoder:
        systems["`answer` with the encoder"] = holsum_with(encoder=arguments.encoder)
    peers = {"BM25": plain_bm25} | ({} if arguments.skip_default else {"Default": holsum_with()})
    table(peers | systems, languages, lambda question: question["query"])
    del languages["en"]
    table(systems, languages, lambda question: english[question["id"]])
    further_questions(arguments.corpora, list(english.values()))


if __name__ == "__main__":
    main()
