"""Time `holsum batch` on 1,000 news articles, start-up included, and see that memory stays flat.

    python benchmarks/batch.py CORPORA

The peer is a plain loop over the same files with the `lede` package, in one process.
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import holsum

PEER = """
import json, pathlib, sys, lede
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    summary = lede.summarize(path.read_text("utf-8"), max_length=600).summary
    print(json.dumps({"id": path.name, "text": summary}))
"""


def measure(*command):
    """Wall seconds, CPU seconds of all the processes, and the largest one's peak megabytes."""
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, *map(str, command)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def write_tasks(path, articles, count):
    with path.open("w") as file:
        for text in itertools.islice(itertools.cycle(articles), count):
            print(json.dumps({"text": text}), file=file)
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="the fastest one counts")
    args = parser.parse_args()
    corpus = holsum.read_corpus(args.corpora / "abstracts" / "news-en.jsonl")
    articles = [task.documents[0] for task in corpus]
    words = sum(map(holsum.count_words, articles)) / len(articles)
    print(f"{len(articles)} articles of {words:.0f} words on average, repeated\n")

    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "articles")).mkdir()
        for number, text in zip(range(1000), itertools.cycle(articles)):
            (folder / f"{number:04}.txt").write_text(text, "utf-8")
        tasks = write_tasks(Path(scratch, "tasks.jsonl"), articles, 1000)
        many = write_tasks(Path(scratch, "many.jsonl"), articles, 10_000)
        batch = ["-m", "holsum", "batch", "-o", Path(scratch, "out.jsonl"), "--words", 100]
        commands = {
            "lede, 1,000 files, one process": ["-c", PEER, folder],
            "1,000 files, `-l en --jobs 1`": [*batch, folder, "-l", "en", "--jobs", 1],
            "1,000 files, `-l en --jobs 2`": [*batch, folder, "-l", "en", "--jobs", 2],
            "1,000 files, `--jobs 2`": [*batch, folder, "--jobs", 2],
            "1,000 tasks, `-l en --jobs 2`": [*batch, tasks, "-l", "en", "--jobs", 2],
            "10,000 tasks, `-l en --jobs 2`": [*batch, many, "-l", "en", "--jobs", 2],
        }
        print("| Run | Wall, s | CPU, s | CPU ÷ lede's | Largest process, MB |")
        print("|---|---|---|---|---|")
        peer = None
        for name, command in commands.items():
            wall, cpu, memory = min(measure(*command) for _ in range(args.runs))
            peer = peer or cpu
            ratio = "" if many in command else f"{cpu / peer:.2f}"
            print(f"| {name} | {wall:.1f} | {cpu:.1f} | {ratio} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
