"""The K.U.Leuven system's figures, with and without spaCy.

python benchmarks/leuven.py CORPORA [headlines|criteria|compression|covering|speed|rates|train]...

Three of every five tasks of each corpus serve for training, and the other two are scored.
`train` writes the shipped channel model again, and `rates` prints the metric's HEADLINE_RATES.
"""

import sys
import time
from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean

from holsum.plugins import leuven
from holsum.plugins.leuven.compression import training
from holsum.plugins.leuven.headlines import metric
from holsum.plugins.leuven.headlines.story import Story

import holsum

PARSING = {"no parser": True, "spaCy": False}
HEADLINES = ["opening", "keywords", "span", "channel", "neural"]
COMPRESSING = HEADLINES[3:]


def tasks(path, held_out=True):
    return [task for n, task in enumerate(holsum.read_corpus(path)) if (n % 5 >= 3) == held_out]


def row(*cells):
    print("|", " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells), "|")


def header(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def ways(corpus):
    return PARSING.items() if corpus[0].language == "en" else [("no parser", True)]


def headlines(corpora):
    """ROUGE-1 recall at 75 bytes. The last column is table 2's other sentence."""
    header("Corpus", "Tasks", "Trees", *HEADLINES, "channel, from keywords")
    plain = []
    for path in sorted(corpora.glob("headlines/*.jsonl")):
        corpus = tasks(path)
        methods = HEADLINES if corpus[0].language == "en" else HEADLINES[:-1]
        for way, no_parse in ways(corpus):
            run = partial(holsum.evaluate, corpus, bytes=75, variants="1", no_parse=no_parse)
            results = [run(methods=methods), run(methods="channel", from_="keywords")]
            *recalls, other = (
                r["rouge1_recall"] for each in results for r in each.results.values()
            )
            row(path.stem, len(corpus), way, *[*recalls, ""][: len(HEADLINES)], other)
            plain += [[*recalls[:4], other]] if no_parse else []
    *means, other = map(fmean, zip(*plain, strict=True))
    row("Mean", "", "no parser", *means, "", other)


def criteria(corpora):
    """The metric `headline`, and table 1 by the sentence that is really chosen."""
    corpus = tasks(corpora / "headlines/bbc-en.jsonl")
    scores = "structure", "clause_type", "articles", "length", "coverage", "headline_words"
    editors = {"editors": {task.id: task.references[0] for task in corpus}}
    header("Headlines", "Trees", "headline", *scores)
    for way, no_parse in PARSING.items():
        results = holsum.evaluate(
            corpus,
            methods=HEADLINES,
            summaries=editors,
            metrics="headline",
            bytes=75,
            no_parse=no_parse,
        ).results
        for name, own in results.items():
            row(name, way, *(own.get(score, "") for score in ("headline", *scores)))

    header("Trees", "--from first", "--from keywords")
    for way, no_parse in PARSING.items():
        hits = []
        for task in corpus:
            text = holsum.Summarizer("en").prepare(task.documents)
            story = Story.of(text, no_parse)
            if ideal := metric.ideal_sentences(text, map(text.terms, task.references)):
                chosen = [story.sentences(from_)[0] for from_ in ("first", "keywords")]
                hits.append([100 * (i == metric.agreed(ideal)) for i in chosen])
        row(way, *map(fmean, zip(*hits, strict=True)))


def token_f1(candidate, reference):
    tokenize = holsum.load_pack("en").tokenize
    ours, theirs = (Counter(tokenize(line.lower())) for line in (candidate, reference))
    return 200 * (ours & theirs).total() / (ours.total() + theirs.total())


def truncated(sentence, limit):
    words = sentence.split()
    while len(words) > 1 and len(" ".join(words).encode()) > limit:
        words.pop()
    return " ".join(words)


def compressed(sentence, method, limit, no_parse):
    try:
        return holsum.headline(sentence, "en", method, limit, no_parse=no_parse)
    except holsum.HolsumError:  # Nothing true fits.
        return ""


def compression(corpora):
    """Token F1 against each pair's first reference, whose length in bytes is the budget."""
    systems = list(product(COMPRESSING, PARSING))
    header("Corpus", "Pairs", "Truncation", *(f"{m}, {w}" for m, w in systems))
    for path in sorted(corpora.glob("compression/*.jsonl")):
        scores = []
        for task in tasks(path):
            sentence, reference = task.documents[0], task.references[0]
            if not holsum.load_pack("en").tokenize(reference):
                continue
            sentence, limit = getattr(sentence, "text", sentence), len(reference.encode())
            whole = holsum.Document(sentence, sentences=((0, len(sentence)),))
            lines = [truncated(sentence, limit)]
            lines += [compressed(whole, m, limit, PARSING[w]) for m, w in systems]
            scores.append([token_f1(line, reference) for line in lines])
        row(path.stem, len(scores), *map(fmean, zip(*scores, strict=True)))


def covering(corpora):
    """At the mean length of the references."""
    scores = "rouge1_recall", "rouge1_f", "rouge2_recall", "rouge2_f"
    header("Corpus", "Tasks", "Method", *scores)
    for name in ("extracts/cstnews-pt", "abstracts/opinosis-en"):
        corpus = tasks(corpora / f"{name}.jsonl")
        runs = [
            ("lead", "lead", None),
            *((f"covering, {w}", "covering", p) for w, p in ways(corpus)),
        ]
        for label, method, no_parse in runs:
            results = holsum.evaluate(corpus, methods=method, variants="1,2", no_parse=no_parse)
            row(name, len(corpus), label, *(results.results[method][score] for score in scores))


def speed(corpora):
    """CPU milliseconds for ten articles, once the pack and the parser are loaded."""
    texts = (task.documents[0] for task in tasks(corpora / "headlines/bbc-en.jsonl"))
    texts = [getattr(text, "text", text) for text in texts]
    ten = [text for text in texts if "Blair" in text][:10]
    jobs = {
        "topics": lambda **options: [leuven.topics(text, "en", **options) for text in ten],
        **{
            name: lambda name=name, **options: [
                holsum.headline(text, "en", name, **options) for text in ten
            ]
            for name in HEADLINES[1:]
        },
        "covering": partial(holsum.summarize, ten, "en", words=100, method="covering"),
        "who": partial(holsum.summarize, ten, "en", words=100, who="Tony Blair"),
    }
    holsum.headline(texts[0], "en")
    header(f"{sum(map(holsum.count_words, ten))} words", *PARSING)
    for name, job in jobs.items():
        times = []
        for no_parse in PARSING.values():
            start = time.process_time()
            job(no_parse=no_parse)
            times.append(round(1000 * (time.process_time() - start)))
        row(name, *times)


def rates(corpora):
    used, seen = Counter(), Counter()
    for path in corpora.glob("headlines/*.jsonl"):
        for task in tasks(path, held_out=False):
            text = holsum.Summarizer(task.language).prepare(task.documents)
            stems = set(text.pack.stem(text.pack.tokenize(task.references[0])))
            for stem, kind in metric.word_kinds(text).items():
                seen[kind] += 1
                used[kind] += stem in stems
    print({kind: round(used[kind] / seen[kind], 3) for kind in sorted(seen)})


def train(corpora):
    pack = holsum.load_pack
    paths = sorted(corpora.glob("compression/*.jsonl"))
    pairs = [(task, pack(task.language)) for path in paths for task in tasks(path, held_out=False)]
    training.train(pairs).save(Path(training.__file__).with_name("channel.json"))


if __name__ == "__main__":
    for part in sys.argv[2:] or ["headlines", "criteria", "compression", "covering", "speed"]:
        globals()[part](Path(sys.argv[1]))
