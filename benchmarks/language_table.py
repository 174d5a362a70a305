"""Rewrite the table in docs/languages.md from the packs, and measure each language.

python benchmarks/language_table.py [CORPORA]

With CORPORA, sentence boundaries, word counts and detection are measured on the held-out third of
CORPORA/parallel, and their means are printed. Without it, the table keeps the figures that it has.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import holsum
from holsum.packs import catalog
from holsum.packs.detection import best_fit
from holsum.porting.gold import Paragraph
from holsum.porting.measuring import score_boundaries

PAGE = Path(__file__).parent.parent / "docs" / "languages.md"
HEAD = ["Code", "Language", "Made", "Stop words", "Stemmer", "Boundary F1", "Articles", "Sentences"]


def measure(language, articles):
    """Return boundary F1, and the shares of articles and sentences that are detected rightly."""
    pack = holsum.load_pack(language)

    def detected(texts):
        return fmean(best_fit([holsum.Document(text)], catalog()) is pack for text in texts)

    paragraphs = [Paragraph(article["sentences"], article["text"]) for article in articles]
    return (
        100 * score_boundaries(pack, paragraphs)[0].f1,
        100 * detected(paragraph.text for paragraph in paragraphs),
        100 * detected(sentence for paragraph in paragraphs for sentence in paragraph.sentences),
    )


def measured_figures(corpora):
    from parallel_articles import articles

    scores, words, by_pack = {}, {}, defaultdict(list)
    for language, some in articles(corpora, held_out=True):
        scores[language] = measure(language, some)
        words[language] = sum(holsum.count_words(article["text"]) for article in some)
        by_pack[holsum.load_pack(language).code].append(scores[language])
    for column, name in enumerate(HEAD[-3:]):
        ranked = sorted((row[column], language) for language, row in scores.items())
        lowest = ", ".join(f"{language} {score:.1f}" for score, language in ranked[:6])
        print(f"{name}: mean {fmean(score for score, _ in ranked):.2f}; lowest {lowest}")
    ratios = sorted((round(n / words["eng"], 2), language) for language, n in words.items())
    print(f"Words for each English word: from {ratios[0]} to {ratios[-1]}")
    return {
        code: [f"{fmean(column):.0f}" for column in zip(*rows, strict=True)]
        for code, rows in by_pack.items()
    }


def printed_figures():
    rows = re.findall(r"(?m)^\| `([\w-]+)` (\|.*)\|$", PAGE.read_text("utf-8"))
    cells = ((code, [cell.strip() for cell in rest.split("|")]) for code, rest in rows)
    return {code: row[-3:] for code, row in cells if len(row) == len(HEAD)}


def stemmer(rules):
    parts = {
        "Snowball": rules.snowball,
        "prefixes": rules.prefixes,
        "suffixes": rules.suffixes,
        f"first {rules.length}": rules.length,
    }
    return ", ".join(name for name, present in parts.items() if present) or "none"


def row(pack, figures):
    is_induced = (pack.folder / "pack.yaml").read_text("utf-8").startswith("# Induced")
    return [
        f"`{pack.code}`",
        pack.name,
        "induced" if is_induced else "written",
        f"{len(pack.stop_words)}{'†' if pack.spec.stop_words.stopwordsiso else ''}",
        stemmer(pack.spec.stemmer),
        *figures.get(pack.code, ["–"] * 3),
    ]


def table(figures=None):
    built_in, figures = holsum.load_pack("und").folder.parent, figures or printed_figures()
    packs = [p for p in holsum.list_packs() if p.folder.parent == built_in and p.code != "und"]
    rows = [HEAD, ["---"] * len(HEAD), *(row(pack, figures) for pack in packs)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in rows)


if __name__ == "__main__":
    new = table(measured_figures(Path(sys.argv[1])) if sys.argv[1:] else None)
    page = PAGE.read_text("utf-8")
    PAGE.write_text(re.sub(r"(?m)^\| Code .*\n(?:\|.*\n)*", lambda _: new, page), "utf-8")
