"""The kit's stemmer against the lemmas of four treebanks, beside cutting words to four letters.

python benchmarks/stemming.py CORPORA
"""

import logging
import sys
import tempfile
from pathlib import Path

from parallel_articles import articles

import holsum
from holsum.porting.gold import read_gold

NEWS = {"cy": "cym", "ug": "uig", "wo": "wol"}
"""The treebanks' languages that CORPORA/parallel has."""


def scores(texts, treebank):
    with tempfile.TemporaryDirectory() as scratch:
        corpus, folder = Path(scratch, "raw.txt"), Path(scratch, "pack")
        corpus.write_text("\n".join(texts), "utf-8")
        holsum.new_pack("qaa", folder, corpus, lines=True)
        return holsum.check_pack(folder, gold=treebank).gold


def main(corpora):
    logging.disable()
    news = dict(articles(corpora, held_out=False))
    print("| Treebank | First four letters | Induced from its own text | Induced from news |")
    print("|---|---|---|---|")
    for path in sorted(corpora.glob("treebanks/*.conllu.gz")):
        own = scores([s for p in read_gold(path).paragraphs for s in p.sentences], path)
        row = [own.first_four_letters, own.stems, None]
        if language := NEWS.get(path.name.partition("_")[0]):
            row[2] = scores([article["text"] for article in news[language]], path).stems
        cells = (f"{100 * score.f1:.1f}" if score else "–" for score in row)
        print(f"| {path.name.partition('-')[0]} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
