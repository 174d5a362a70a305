"""Reads CORPORA/parallel: two thirds of its articles to build from, and the rest to test on."""

import gzip
import json


def articles(corpora, held_out):
    """Yield each file's language with every third of its articles, or with the other two thirds."""
    for path in sorted(corpora.glob("parallel/*.jsonl.gz")):
        with gzip.open(path, "rb") as file:
            lines = [line for n, line in enumerate(file) if (n % 3 == 2) == held_out]
        yield path.name.partition(".")[0], list(map(json.loads, lines))
