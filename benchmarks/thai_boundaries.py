"""Fit languages/th/boundaries.json on two thirds of the Thai articles in CORPORA/parallel.

python benchmarks/thai_boundaries.py CORPORA
"""

import json
import re
import runpy
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
from parallel_articles import articles
from scipy.optimize import minimize
from scipy.special import expit

import holsum

PACK = holsum.load_pack("th")
PLUGIN = runpy.run_path(str(PACK.folder / "plugin.py"))
LEAST_USES = 3
PENALTY = 2.0
"""Of the squared weights."""
LEANING = 0.9
"""Added to the bias. F1 is highest where a boundary is taken at a probability below a half."""


def spaces(article):
    """Yield the features of each space, and whether a sentence ends there."""
    text, ends, at = article["text"], set(), 0
    for sentence in article["sentences"]:
        at = text.index(sentence, at) + len(sentence)
        ends.add(at)
    for start, end in PLUGIN["passages"](text):
        for before, after in pairwise(re.compile(r"\S+").finditer(text, start, end)):
            lengths = before.end() - start, end - after.start()
            yield PLUGIN["features"](PACK, before[0], after[0], *lengths), before.end() in ends
            start = after.start() if before.end() in ends else start


def fit(examples):
    uses = Counter(feature for features, _ in examples for feature in features)
    names = sorted(name for name, n in uses.items() if n >= LEAST_USES)
    x = np.array([[name in features for name in names] for features, _ in examples], float)
    y = np.array([is_end for _, is_end in examples], float)

    def loss(weights):
        logits = x @ weights
        value = np.logaddexp(0, logits).sum() - y @ logits + PENALTY * weights @ weights / 2
        return value, x.T @ (expit(logits) - y) + PENALTY * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    weights[names.index("bias")] += LEANING
    return {name: round(w, 2) for name, w in zip(names, weights, strict=True) if abs(w) >= 0.1}


def main(corpora):
    thai = dict(articles(corpora, held_out=False))["tha"]
    weights = fit([example for article in thai for example in spaces(article)])
    source = "Fitted on NTREX-128 (Federmann, Kocmi and Xin 2022, CC BY-SA 4.0)."
    stored = {"format": 1, "source": source, "weights": weights}
    PLUGIN["WEIGHTS"].write_text(json.dumps(stored, ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
