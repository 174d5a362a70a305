"""CPU time and memory from raw text to summary, beside lede and sumy's LexRank.

python benchmarks/speed.py CORPORA

The summarizers take turns on the same texts, and each text's fastest round counts. That is the
cost in a process that has met the words before; "first pass" is for texts that it has not met.
"""

import gzip
import os
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from peers import lede_summary, lexrank

import holsum

WORDS = 100
RUNNERS = {
    "lede": lambda texts: lede_summary(texts, "en", WORDS),
    "`holsum`": lambda texts: holsum.summarize(texts, "en", words=WORDS),
    "`--weighting position`": lambda texts: holsum.summarize(
        texts, "en", words=WORDS, weighting="position"
    ),
    "sumy LexRank": lambda texts: lexrank(texts, "en", WORDS),
}
PEAK = "import re; print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def seconds(run, *arguments, **options):
    start = time.process_time()
    run(*arguments, **options)
    return time.process_time() - start


def compare(label, inputs, rounds, lexrank_inputs):
    times = {name: [[] for _ in inputs] for name in RUNNERS}
    for turn in range(rounds):
        for name, run in RUNNERS.items():
            count = len(inputs) if "sumy" not in name else 0 if turn else lexrank_inputs
            for found, texts in zip(times[name], inputs[:count], strict=False):
                found.append(seconds(run, texts))
    best = {name: [min(some) for some in found if some] for name, found in times.items()}
    base = fmean(best["lede"])
    row(label, *(beside(fmean(some), base) if some else "not run" for some in best.values()))


def beside(spent, base):
    return f"{1000 * spent:,.1f} ms ({spent / base:.2f})"


def unseen(name, articles):
    """After one other text has loaded what there is to load."""
    RUNNERS[name](articles[:1])
    return fmean(seconds(RUNNERS[name], [text]) for text in articles[1:])


def first_pass(articles):
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        best = [min(fresh.map(unseen, [name] * 3, [articles] * 3)) for name in list(RUNNERS)[:3]]
    row("One article, first pass", *(beside(spent, best[0]) for spent in best), "not run")


def scaling(text):
    """Each small text is every tenth line of the large one, so that they are of one kind."""

    def peak(part):
        tracemalloc.start()
        run([part])
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    run, lines = RUNNERS["`holsum`"], text.splitlines(keepends=True)
    tenths = ["".join(lines[first::10]) for first in range(10)]
    rounds = [(fmean(seconds(run, [t]) for t in tenths), seconds(run, [text])) for _ in range(7)]
    small, large = map(min, zip(*rounds, strict=True))
    small_peak, large_peak = fmean(map(peak, tenths)), peak(text)
    row("Time for 4 MB over time for 0.4 MB", f"{large / small:.1f}")
    row("Memory allocated, the same", f"{large_peak / small_peak:.1f}")


def whole_process(path):
    summarize = f"holsum.summarize(pathlib.Path({str(path)!r}), 'en', words={WORDS})"
    program = f"import holsum, pathlib; {summarize}; {PEAK}"
    kilobytes = int(subprocess.check_output([sys.executable, "-c", program]))
    row("Peak memory of a process that summarizes 4 MB", f"{kilobytes / 1000:.0f} MB")


def book(text):
    end = holsum.split(text, "en")[9_999].end
    spent = seconds(holsum.summarize, text[:end], "en", ratio=0.1)
    row("A tenth of 10,000 sentences", f"{spent:.1f} s")


def cold_start(path):
    def cost(*command):
        start = time.perf_counter()
        _, _, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        return usage.ru_utime + usage.ru_stime, time.perf_counter() - start

    command = Path(sys.executable).with_name("holsum"), "summarize", "-l", "en", path
    pairs = [(*cost(*command), *cost(sys.executable, "-c", "import numpy")) for _ in range(15)]
    cpu, wall, numpy_cpu, numpy_wall = map(median, zip(*pairs, strict=True))
    for kind, ours, bare in (("CPU", cpu, numpy_cpu), ("wall", wall, numpy_wall)):
        label = f"A cold `holsum summarize -l en` over `import numpy`, {kind} time"
        row(label, f"{ours / bare:.1f} ({1000 * ours:.0f} ms, {1000 * bare:.0f} ms)")


def main(corpora, scratch):
    news = holsum.read_corpus(corpora / "abstracts" / "news-en.jsonl")
    articles = [task.documents[0] for task in news]
    with gzip.open(corpora / "raw" / "en.txt.gz", "rt", encoding="utf-8") as raw:
        long_text = raw.read(4_000_000)
    tens = [articles[first : first + 10] for first in range(0, len(articles) - 9, 10)]

    row("Input", *RUNNERS)
    row(*["---"] * 5)
    first_pass(articles)
    compare("One article", [[text] for text in articles], 9, len(articles))
    compare("Ten articles", tens, 9, len(tens))
    compare("4 MB", [[long_text]], 3, 0)

    print()
    row("The default", "Measured")
    row("---", "---")
    scaling(long_text)
    (scratch / "long.txt").write_text(long_text, "utf-8")
    whole_process(scratch / "long.txt")
    book(long_text)
    (scratch / "article.txt").write_text(articles[0], "utf-8")
    cold_start(scratch / "article.txt")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
