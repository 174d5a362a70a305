"""CPU time and memory from raw text to summary, beside lede and sumy's LexRank.

python benchmarks/speed.py CORPORA

A first pass is over hard-wrapped texts that a fresh process has not met, so most words are new to
it. The summarizers take turns on the same texts, and the median ratio of several processes counts.
"""

import compileall
import gzip
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from textwrap import fill
from traceback import walk_stack

from peers import lede_summary, lexrank

import holsum

WORDS = 100
RUNNERS = {
    "lede": lambda texts: lede_summary(texts, "en", WORDS),
    "`holsum`": lambda texts: holsum.summarize(texts, "en", words=WORDS),
    "With detection": lambda texts: holsum.summarize(texts, words=WORDS),
    "`--weighting position`": lambda texts: holsum.summarize(
        texts, "en", words=WORDS, weighting="position"
    ),
    "sumy LexRank": lambda texts: lexrank(texts, "en", WORDS),
}
STAGES = {
    "Pack.split": "Splitting",
    "segment": "Roles and `Sentence` objects",
    "Text._index": "Tokenizing and stemming",
    "build_objective": "Features and networks",
    "Problem.constrained": "Readability constraints",
    "_search": "Searching",
}
REST = "Options, budget and result"
PEAK = "import re; print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def seconds(run, *arguments, **options):
    start = time.process_time()
    run(*arguments, **options)
    return time.process_time() - start


def wrapped(text):
    return "\n\n".join(fill(line, 72) for line in text.splitlines() if line.strip())


def first_pass(name, warm_up, inputs):
    """Return the mean times of a summarizer and of lede, once a text has loaded what they need."""
    runners = RUNNERS[name], RUNNERS["lede"]
    for run in runners:
        run([warm_up])
    times = [[seconds(run, texts) for run in runners] for texts in inputs]
    return [fmean(column) for column in zip(*times, strict=True)]


def compare(label, warm_up, inputs, processes, with_lexrank=True):
    cells, bases = [], []
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for name in list(RUNNERS)[1:]:
            count = processes if "sumy" not in name else int(with_lexrank)
            runs = [fresh.submit(first_pass, name, warm_up, inputs).result() for _ in range(count)]
            bases += [base for _, base in runs]
            cells.append(f"{median(own / base for own, base in runs):.2f}" if runs else "not run")
    row(label, f"{1000 * median(bases):,.1f} ms", *cells)


def sample_stages(warm_up, inputs):
    """Return how often a timer finds a first pass in each stage. The innermost stage counts."""
    counts = Counter()

    def sample(_, frame):
        names = (caller.f_code.co_qualname for caller, _ in walk_stack(frame))
        counts[next(filter(None, map(STAGES.get, names)), REST)] += 1

    RUNNERS["`holsum`"]([warm_up])
    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    for texts in inputs:
        RUNNERS["`holsum`"](texts)
    signal.setitimer(signal.ITIMER_REAL, 0)
    return counts


def profile(warm_up, kinds):
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        columns = [
            sum(
                (fresh.submit(sample_stages, warm_up, inputs).result() for _ in range(5)), Counter()
            )
            for inputs in kinds.values()
        ]
    row("Stage", *kinds)
    row(*["---"] * (len(kinds) + 1))
    for stage in dict.fromkeys([*STAGES.values(), REST]):
        row(stage, *(f"{counts[stage] / counts.total():.0%}" for counts in columns))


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
    rounds = [(fmean(seconds(run, [t]) for t in tenths), seconds(run, [text])) for _ in range(3)]
    small, large = map(min, zip(*rounds, strict=True))
    small_peak, large_peak = fmean(map(peak, tenths)), peak(text)
    row("Time for 4 MB over time for 0.4 MB", f"{large / small:.1f}")
    row("Memory allocated, the same", f"{large_peak / small_peak:.1f}")


def peak_memory(text, megabytes, path):
    path.write_text((text * (megabytes // 4 + 1))[: megabytes * 990_000], "utf-8")
    summarize = f"holsum.summarize(pathlib.Path({str(path)!r}), 'en', words={WORDS})"
    program = f"import holsum, pathlib; {summarize}; {PEAK}"
    kilobytes = int(subprocess.check_output([sys.executable, "-c", program]))
    row(f"Peak memory of a process that summarizes {megabytes} MB", f"{kilobytes / 1000:,.0f} MB")


def book(text):
    end = holsum.split(text, "en")[9_999].end
    spent = seconds(holsum.summarize, text[:end], "en", ratio=0.1)
    row("A tenth of 10,000 sentences", f"{spent:.1f} s")


def cold_start(path):
    def cost(*command):
        start = time.perf_counter()
        _, _, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        return usage.ru_utime + usage.ru_stime, time.perf_counter() - start

    # Installing compiles the source, but an editable install does not.
    for package in ("holsum", "plugins", "languages"):
        compileall.compile_dir(Path(__file__).parent.parent / package, quiet=1)
    command = Path(sys.executable).with_name("holsum"), "summarize", path
    commands = {
        '`python -c "import numpy"`': (sys.executable, "-c", "import numpy"),
        "`holsum summarize`": command,
        "With `--encoding utf-8`": (*command, "--encoding", "utf-8"),
        "And with `-l en`": (*command, "--encoding", "utf-8", "-l", "en"),
    }
    rounds = [[cost(*each) for each in commands.values()] for _ in range(15)]
    costs = [list(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    row("Command", "CPU time", "Wall time")
    row("---", "---", "---")
    for label, times in zip(commands, costs, strict=True):
        pairs = zip(times, costs[0], strict=True)
        row(label, *(f"{1000 * spent:.0f} ms ({spent / bare:.1f})" for spent, bare in pairs))


def main(corpora, scratch):
    news = holsum.read_corpus(corpora / "abstracts" / "news-en.jsonl")
    warm_up, *articles = [wrapped(task.documents[0]) for task in news]
    with gzip.open(corpora / "raw" / "en.txt.gz", "rt", encoding="utf-8") as raw:
        long_text = raw.read(4_000_000)
    tens = [articles[first : first + 10] for first in range(0, len(articles) - 9, 10)]

    row("Input", *RUNNERS)
    row(*["---"] * 6)
    compare("One article", warm_up, [[text] for text in articles], 5)
    compare("Ten articles", warm_up, tens, 5)
    compare("4 MB", warm_up, [[wrapped(long_text)]], 3, with_lexrank=False)

    print()
    kinds = {"One article": [[text] for text in articles], "Ten articles": tens}
    profile(warm_up, kinds | {"4 MB": [[wrapped(long_text)]]})

    print()
    row("The default", "Measured")
    row("---", "---")
    scaling(long_text)
    for megabytes in (4, 99):
        peak_memory(long_text, megabytes, scratch / "long.txt")
    book(long_text)
    (scratch / "article.txt").write_text(articles[0], "utf-8")
    print()
    cold_start(scratch / "article.txt")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
