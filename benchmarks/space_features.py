"""Whether a trained word space would help the learned weighting, as two more features of a word.

python benchmarks/space_features.py CORPORA [FOLDER]

The features are a word's document frequency in the space and its centred cosine with the text.
Weights are fitted on the English sets and measured on the Swedish ones, and the other way round.
The last rows give a query its related words. FOLDER keeps the spaces for the next run.
"""

import logging
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
from quality import cell, head, row, scores
from spaces_quality import SETS, trained

import holsum
from holsum.search.learned import ngrams as uses
from holsum.search.learned import weights
from holsum.spaces.random_indexing import unit
from holsum.tuning import examples

TRIALS = [(), ("idf",), ("similarity",), ("idf", "similarity")]


def word_features(text, space):
    vectors = space.vectors(text.vocabulary)
    centred = unit((vectors - space.mean) * vectors.any(axis=1)[:, None])
    idf = np.log(space.idf(text))
    [whole] = unit(((text.counts.column_sizes * idf) @ centred)[None])
    return {"idf": idf / np.log(space.info.documents), "similarity": centred @ whole}


def with_features(names, spaces):
    """Within this context a gram has those features too: the means over its two words."""
    plain = uses.Uses.features
    by_word = cache(lambda text: word_features(text, spaces[text.pack.code]))

    def features(self, part):
        left, right = self.left[self.gram[part]], self.right[self.gram[part]]
        extra = {name: (v[left] + v[right]) / 2 for name, v in by_word(self._text).items()}
        return {**plain(self, part), **extra}

    stack = ExitStack()
    stack.enter_context(patch.object(uses.Uses, "features", features))
    stack.enter_context(patch.object(examples, "GRAM", uses.GRAM + names))
    stack.enter_context(patch.dict(weights.FEATURES, grams=uses.GRAM + names))
    return stack


def main(corpora, folder):
    spaces = {code: holsum.WordSpace(trained(corpora, folder, code)) for code in ("en", "sv")}
    paths = {corpora / f"{name}.jsonl": code for name, code in SETS.items()}
    head("Features from the space", *(path.stem for path in paths), "Mean")
    for names in TRIALS:
        with with_features(names, spaces):
            for code in spaces:
                others = [path for path, language in paths.items() if language != code]
                holsum.tune(others, folder / f"{code}.json", folds=0, from_scratch=True)
            found = [
                scores(
                    [*holsum.read_corpus(path)], methods="holsum", weights=folder / f"{code}.json"
                )
                for path, code in paths.items()
            ]
        mean = map(fmean, zip(*found, strict=True))
        row(" and ".join(names) or "None", *map(cell, found), cell(mean))

    head("queries/qmsum-en", "ROUGE-1 / ROUGE-2")
    tasks = list(holsum.read_corpus(corpora / "queries" / "qmsum-en.jsonl"))
    for label, space in {"The query's words": None, "And related words": spaces["en"]}.items():
        row(label, cell(scores(tasks, methods="holsum", space=space)))


if __name__ == "__main__":
    logging.getLogger("holsum").setLevel(logging.ERROR)
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
