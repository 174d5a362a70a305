"""What a trained space does to summaries, in English and Swedish.

python benchmarks/spaces_quality.py CORPORA [FOLDER]

The spaces are trained on CORPORA/raw. With FOLDER they are kept there, and reused on the next run.
"""

import sys
import time
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import holsum

SETS = {
    "abstracts/news-en": "en",
    "abstracts/opinosis-en": "en",
    "extracts/kth-sv": "sv",
    "abstracts/regeringen-sv": "sv",
}
MODELS = {"random": {}, "lsa": {"min_count": 5}, "hal": {"min_count": 5}}
PUBLISHED = {"short": "42 / 34 / 1", "long": "38 / 35 / 0"}
"""Included, ignored and perfect for Holistic-500 in the paper's table 2: means over four seeds."""


def trained(corpora, folder, language, model="random", seed=0):
    path = folder / f"{language}-{model}-{seed}.space"
    if not path.exists():
        start, raw = time.process_time(), corpora / "raw" / f"{language}.txt.gz"
        options = {"model": model, "seed": seed, **MODELS[model]}
        holsum.train_space(raw, language, path, lines=True, jobs=1, **options)
        print(f"trained {path.name} in {time.process_time() - start:.0f} s", file=sys.stderr)
    return path


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def table_two(corpora, folder):
    row("Length", "Published", "Measured", "Included, by seed")
    row(*["---"] * 4)
    kth = corpora / "extracts" / "kth-sv.jsonl"
    spaces = [trained(corpora, folder, "sv", seed=seed) for seed in range(4)]
    for length, published in PUBLISHED.items():
        options = {"methods": "paper", "metrics": "kth", "length": length}
        runs = [holsum.evaluate(kth, space=space, **options).results["paper"] for space in spaces]
        means = (fmean(run[score] for run in runs) for score in ("included", "ignored", "perfect"))
        by_seed = ", ".join(f"{run['included']:.1f}" for run in runs)
        row(length, published, " / ".join(f"{mean:.1f}" for mean in means), by_seed)


def rouge(corpora, folder):
    row("Method", "Space", *(Path(name).name for name in SETS), "Mean")
    row(*["---"] * (len(SETS) + 3))
    for method, in_memory in (("paper", ["terms", "random"]), ("holsum", [None])):
        for space, model in [*((name, None) for name in in_memory), *((None, m) for m in MODELS)]:
            scores = []
            for name, language in SETS.items():
                used = trained(corpora, folder, language, model) if model else space
                run = holsum.evaluate(corpora / f"{name}.jsonl", methods=method, space=used)
                scores.append([run.results[method][f"rouge{n}_f"] for n in (1, 2)])
            scores.append([fmean(column) for column in zip(*scores, strict=True)])
            label = f"trained, {model}" if model else f"`{space}`" if space else "none"
            row(f"`{method}`", label, *(f"{one:.1f} / {two:.1f}" for one, two in scores))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        corpora, folder = Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch)
        folder.mkdir(exist_ok=True)
        table_two(corpora, folder)
        print()
        rouge(corpora, folder)
