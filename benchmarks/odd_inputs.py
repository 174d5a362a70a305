"""See that ten times the text takes about ten times the CPU time, however odd the text.

python benchmarks/odd_inputs.py
"""

import random
import string
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import holsum

CHANCE = random.Random(0)
WORDS = ["".join(CHANCE.choices(string.ascii_lowercase, k=5)) for _ in range(20_000)]
SENTENCE = "The mill grinds flour on every tide of the years. "


def words(size):
    return " ".join(CHANCE.choices(WORDS, k=size // 6))


def sentences(size):
    return " ".join(f"{words(100).capitalize()}." for _ in range(size // 97))


CASES = {
    "No punctuation": (".txt", words),
    "Sentences on one line": (".txt", sentences),
    "Identical sentences (100,000 in 5 MB)": (".txt", lambda size: SENTENCE * (size // 50)),
    "One word": (".txt", lambda size: "a" * size),
    "Markdown, one paragraph": (".md", sentences),
    "HTML, one paragraph": (".html", sentences),
    "Subtitles, one cue": (".vtt", lambda size: f"00:01.000 --> 00:02.000\n{sentences(size)}"),
}


def seconds(path, text):
    path.write_text(text)
    start = time.process_time()
    holsum.summarize(path, "en")
    return time.process_time() - start


def main():
    print("| Input | 0.5 MB, s | 5 MB, s | Ratio |\n|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        for name, (suffix, make) in CASES.items():
            path = Path(scratch, f"input{suffix}")
            _, small, large = (seconds(path, make(size)) for size in (5000, 500_000, 5_000_000))
            print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.1f} |", flush=True)


if __name__ == "__main__":
    main()
