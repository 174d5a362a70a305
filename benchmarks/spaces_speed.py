"""The cost of training a word space, beside tokenizing the text and beside gensim's word2vec.

python benchmarks/spaces_speed.py CORPORA [--runs N] [--large]

--large measures memory, and the cost of opening the space, at 100 million words. That text is the
English corpus repeated, each time with a suffix on some words so that they make new terms. It
needs 1.3 GB of temporary files.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

import holsum
from holsum.io.raw_text import read_raw

WORDS, TERMS = 100_000_000, 290_000
HOLSUM = [sys.executable, "-m", "holsum"]
ARTICLE = Path(__file__).parent.parent / "examples" / "tide-mill.txt"


def clocks():
    """Seconds of CPU, finished child processes included, and on the wall."""
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages), time.perf_counter()


def timed(function, *args, **options):
    before = clocks()
    function(*args, **options)
    return [end - start for start, end in zip(before, clocks(), strict=True)]


def tokenizing(raw, language):
    tokenize = holsum.load_pack(language).tokenize
    return timed(sum, map(len, map(tokenize, read_raw(raw, lines=True))))


def stemming(raw, language):
    terms = holsum.load_pack(language).terms
    return timed(sum, map(len, map(terms, read_raw(raw, lines=True))))


def training(raw, language, jobs):
    with TemporaryDirectory() as folder:
        return timed(holsum.train_space, raw, language, Path(folder, "s"), lines=True, jobs=jobs)


def word2vec(raw, language, workers):
    """The epoch alone: the terms are in memory and the vocabulary is built before it starts."""
    from gensim.models import Word2Vec

    documents = list(map(holsum.load_pack(language).terms, read_raw(raw, lines=True)))
    model = Word2Vec(vector_size=500, window=2, min_count=1, workers=workers)
    model.build_vocab(documents)
    return timed(model.train, documents, total_examples=len(documents), epochs=1)


STEPS = {
    "Reading and tokenizing": (tokenizing,),
    "The same, with stop list and stems": (stemming,),
    "Training, one process": (training, 1),
    "Training, two workers": (training, 2),
    "word2vec, one thread": (word2vec, 1),
    "word2vec, two threads": (word2vec, 2),
}


def speed(corpora, language, runs):
    """Each step has a new process, so that none profits from another's caches."""
    raw, times = corpora / "raw" / f"{language}.txt.gz", {name: [] for name in STEPS}
    for _ in range(runs):
        for name, (step, *args) in STEPS.items():
            with ProcessPoolExecutor(1, get_context("fork")) as process:
                times[name].append(process.submit(step, raw, language, *args).result())
    best = {name: [*map(min, zip(*each, strict=True))] for name, each in times.items()}
    base = best["Reading and tokenizing"][0]
    print(f"| {raw.name} | CPU, s | Wall, s | CPU / tokenizing |\n|---|---|---|---|")
    for name, (cpu, wall) in best.items():
        print(f"| {name} | {cpu:.1f} | {wall:.1f} | {cpu / base:.2f} |")
    print(flush=True)


def write_large(corpora, path):
    pack = holsum.load_pack("en")
    text = "\n".join(read_raw(corpora / "raw" / "en.txt.gz", lines=True)) + "\n"
    pieces = re.split("( )", text)
    words = sorted(word for word in set(pieces) - pack.stop_words if re.fullmatch("[a-z]+", word))
    rounds = -(-WORDS // len(text.split()))
    new_each_round = (TERMS - len(set(pack.terms(text)))) // (rounds - 1) + 1
    with path.open("w", encoding="utf-8") as file:
        file.write(text)
        for number in range(1, rounds):
            varied = {w: f"{w}q{number}" for w in Random(number).sample(words, new_each_round)}
            file.write("".join(map(varied.get, pieces, pieces)))


def peak_memory(command):
    """The most resident bytes that a process and its children had together, sampled at 20 Hz."""
    process, peak = psutil.Popen(command), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.05)
    assert process.returncode == 0
    return peak


def large(corpora, folder):
    text, space = folder / "large.txt", folder / "large.space"
    with ProcessPoolExecutor(1) as process:
        process.submit(write_large, corpora, text).result()
    cpu, wall = clocks()
    train = ["space", "train", text, "-l", "en", "--lines", "--jobs", "2", "-o", space]
    peak = peak_memory([*HOLSUM, *train])
    print(f"\n{clocks()[0] - cpu:.0f} s of CPU, {clocks()[1] - wall:.0f} s on the wall")
    print(f"peak memory {peak / 1e9:.2f} GB, file {space.stat().st_size / 1e9:.2f} GB")

    for method in ("paper", "holsum"):
        command = [*HOLSUM, "summarize", ARTICLE, "-l", "en", "--method", method]
        quiet = {"check": True, "stdout": subprocess.DEVNULL}
        pairs = [
            [timed(subprocess.run, command + more, **quiet) for more in ([], ["--space", space])]
            for _ in range(9)
        ]
        for clock, name in enumerate(("CPU", "wall")):
            without, using = (median(pair[n][clock] for pair in pairs) for n in (0, 1))
            print(f"summarize, {method}, {name}: {without:.3f} s, with the space {using:.3f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="the fastest one counts")
    parser.add_argument("--large", action="store_true", help="100 million words instead")
    args = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"
    if args.large:
        with TemporaryDirectory() as scratch:
            large(args.corpora, Path(scratch))
    else:
        for code in ("en", "sv"):
            speed(args.corpora, code, args.runs)


if __name__ == "__main__":
    main()
