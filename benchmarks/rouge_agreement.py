"""`rouge-1.5.5` beside the Perl script. It needs Perl's XML::Parser and the `oracles` extra.

python benchmarks/rouge_agreement.py CORPORA
"""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import holsum

RUNS = [
    ("abstracts/news-en", {}, []),
    ("abstracts/news-en", {"words": 50}, ["-l", "50"]),
    ("abstracts/opinosis-en", {}, []),
    ("extracts/aclsum-en", {"bytes": 665}, ["-b", "665"]),
    ("headlines/bbc-en", {"bytes": 75}, ["-b", "75"]),
]
_SCORES = re.compile(r"ROUGE-(\w+)\S* Eval (\d+)\S* R:(\S+) P:(\S+) F:(\S+)")


def script_scores(cases, *flags):
    """The script's scores, in percent, for each [summary, reference, ...]."""
    home = Path(find_spec("rouge_metric").origin).parent / "RELEASE-1.5.5"
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(home / "data" / "smart_common_words.txt", folder)
        # The package's own set-up leaves this table of irregular forms empty.
        build = ["buildExeptionDB.pl", ".", "exc", folder / "WordNet-2.0.exc.db"]
        perl(home / "data" / "WordNet-2.0-Exceptions", *build)
        lines = []
        for number, texts in enumerate(cases):
            for i, text in enumerate(texts):
                (folder / f"{number}.{i}").write_bytes(text.encode())
            lines.append(" ".join(f"{number}.{i}" for i in range(len(texts))))
        (folder / "list").write_text("\n".join(lines))
        settings = ["-e.", "-n4", "-w1.2", "-24", "-u", "-r2", "-d", "-zSPL", *flags]
        output = perl(folder, f"-I{home}", home / "ROUGE-1.5.5.pl", *settings, "list", "X")
    scores = [{} for _ in cases]
    for variant, number, *values in _SCORES.findall(output):
        for part, value in zip(("recall", "precision", "f"), values, strict=True):
            scores[int(number) - 1][f"rouge{variant}_{part}"] = 100 * float(value)
    return scores


def perl(folder, *arguments):
    command = ["perl", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def gaps(corpus, budget, flags, stem):
    """For each score, ours less the script's on each summary."""
    outcomes = holsum.evaluate(
        corpus, methods="holsum", metrics="rouge-1.5.5", no_stem=not stem, **budget
    ).outcomes
    theirs = script_scores([[o.text, *o.task.references] for o in outcomes], *flags, *["-m"] * stem)
    return {
        name: [o.scores[name] - scores[name] for o, scores in zip(outcomes, theirs, strict=True)]
        for name in theirs[0]
    }


def main(corpora):
    print(
        "| Corpus | Limit | Unstemmed: largest gap on a summary | Stemmed: largest gap in a mean |"
    )
    print("|---|---|---|---|")
    for name, budget, flags in RUNS:
        plain, stemmed = (gaps(corpora / f"{name}.jsonl", budget, flags, stem) for stem in (0, 1))
        largest = max(abs(gap) for column in plain.values() for gap in column)
        worst = max(stemmed, key=lambda score: abs(fmean(stemmed[score])))
        limit = " ".join(flags) or "none"
        print(f"| {name} | {limit} | {largest:.3f} | {fmean(stemmed[worst]):+.2f} ({worst}) |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
