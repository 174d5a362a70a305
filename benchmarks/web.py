"""Compare the rate of `holsum serve` with the library's, and load `holsum collect serve`.

    python benchmarks/web.py CORPORA

Both servers run on 127.0.0.1, each in a process of its own, and need the `web` extra.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil

import holsum

HOLSUM = [sys.executable, "-m", "holsum"]
SPEAKERS, TAPS = 50, 20


@contextmanager
def serving(*command):
    """Run a server, and yield its process and the first link that it prints."""
    arguments = [*HOLSUM, *command, "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield psutil.Process(server.pid), urlsplit(server.stdout.readline().split()[-1])
        finally:
            server.terminate()


def request(connection, method, path, body, **headers):
    headers["Content-Type"] = "application/json"
    connection.request(method, path, json.dumps(body).encode(), headers)
    response = connection.getresponse()
    result = json.load(response)
    if response.status != 200:
        sys.exit(f"failed: {result}")
    return result


def compare(articles, runs):
    """Print the median of runs that take turns, after one to warm both up."""
    with serving("serve") as (server, link), closing(HTTPConnection(link.netloc)) as connection:

        def timed(summarize, cpu_time):
            wall, cpu = time.perf_counter(), cpu_time()
            texts = list(map(summarize, articles))
            return texts, time.perf_counter() - wall, cpu_time() - cpu

        print("| Language | Library, a second | Interface, a second | Ratio | By CPU time |")
        print("|---|---|---|---|---|")
        for language in "en", None:
            options = {"language": language, "words": 100}

            def library(text, options=options):
                return holsum.summarize(text, **options).text

            def interface(text, options=options):
                body = {"text": text, **options}
                return request(connection, "POST", "/api/summarize", body)["text"]

            rows = []
            for _ in range(runs + 1):
                expected, wall, cpu = timed(library, time.process_time)
                texts, served_wall, served_cpu = timed(
                    interface, lambda: sum(server.cpu_times()[:2])
                )
                if texts != expected:
                    sys.exit("failed: the interface and the library differ")
                rates = len(texts) / wall, len(texts) / served_wall
                rows.append((*rates, wall / served_wall, cpu / served_cpu))
            own, served, ratio, by_cpu = map(statistics.median, zip(*rows[1:], strict=True))
            name = "Given" if language else "Detected"
            print(f"| {name} | {own:.0f} | {served:.0f} | {ratio:.2f} | {by_cpu:.2f} |")


def load(corpus):
    """Print how fast taps are acknowledged when every speaker taps without a pause."""

    def speak(number):
        waits, key = [], f"Bearer {number:032x}"
        with closing(HTTPConnection(link.netloc)) as connection:
            for revision in range(1, TAPS + 1):
                answer = {"text": number + 1, "chosen": [revision % 2], "revision": revision}
                body, start = {"name": str(number), "answers": [answer]}, time.perf_counter()
                request(connection, "PUT", f"{link.path}answers", body, Authorization=key)
                waits.append(time.perf_counter() - start)
        return waits

    with TemporaryDirectory() as folder:
        study = Path(folder, "news.study")
        subprocess.run([*HOLSUM, "collect", "new", corpus, "-o", study], check=True)
        with serving("collect", "serve", study) as (_, link), ThreadPoolExecutor(SPEAKERS) as pool:
            start = time.perf_counter()
            waits = [wait for some in pool.map(speak, range(SPEAKERS)) for wait in some]
            rate = len(waits) / (time.perf_counter() - start)
    print(f"{SPEAKERS} speakers: {rate:.0f} taps a second, longest wait {max(waits):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="the median counts")
    args = parser.parse_args()
    corpus = args.corpora / "abstracts" / "news-en.jsonl"
    compare([task.documents[0] for task in holsum.read_corpus(corpus)], args.runs)
    load(corpus)


if __name__ == "__main__":
    main()
