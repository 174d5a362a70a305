"""How well the HTML reader finds a page's main text, on articles and on documentation.

    python benchmarks/pages.py CORPORA [--docs FOLDER XPATH]... [--show]

Each `--docs` names a folder of documentation pages and the element that holds a page's main text.
"""

import argparse
import gzip
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import lxml.html
import trafilatura

import holsum

SUMMARY_WORDS, OPENING_WORDS, ENOUGH = 100, 120, 0.8
PAGES_PER_MANUAL, MIN_WORDS, MAX_BYTES = 15, 150, 150_000
PROSE_ROLES = ("prose", "abstract", "item")


def by_holsum(path: Path) -> holsum.Document:
    return holsum.read_document(path, "utf-8")


def by_trafilatura(path: Path) -> holsum.Document:
    html = (gzip.decompress if path.suffix == ".gz" else bytes)(path.read_bytes()).decode()
    text = trafilatura.extract(html, favor_precision=True, include_comments=False) or ""
    return holsum.Document(text.replace("\n", "\n\n"))


def words(text: str) -> list[str]:
    return re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", text.casefold())


def pairs(text: str) -> Counter[tuple[str, str]]:
    return Counter(pairwise(words(text)))


def share_in(items: list, gold: object) -> float:
    return fmean(item in gold for item in items) if items else 1.0


def measure(read: Callable[[Path], holsum.Document], path: Path, gold: str, show: bool) -> dict:
    """Score one page. Precision and recall are of the word pairs that a summary may take."""
    started = time.process_time()
    document = read(path)
    scores = {"ms": 1000 * (time.process_time() - started)}
    if not document.text.strip():
        return scores | dict.fromkeys(["precision", "recall", "clean", "opening"], 0.0)
    expected = pairs(gold)
    found = pairs(" ".join(s.text for s in holsum.split(document) if s.role in PROSE_ROLES))
    summary = holsum.summarize(document, words=SUMMARY_WORDS)
    junk = [s.text for s in summary.sentences if share_in(list(pairs(s.text)), expected) < ENOUGH]
    headline = str(holsum.headline(document))
    opening = share_in(words(headline), words(gold)[:OPENING_WORDS]) >= ENOUGH
    if show:
        for line in [*junk, *([] if opening else [f"headline: {headline}"])]:
            print(f"  {path.name}: {line[:150]!r}")
    shared = (found & expected).total()
    return scores | {
        "precision": 100 * shared / (found.total() or 1),
        "recall": 100 * shared / (expected.total() or 1),
        "clean": 100 * (not junk),
        "opening": 100 * opening,
    }


def articles(corpora: Path) -> Iterator[tuple[Path, str]]:
    for line in (corpora / "pages" / "gold.jsonl").read_text("utf-8").splitlines():
        page = json.loads(line)
        yield corpora / "pages" / page["file"], page["text"]


def manual(folder: Path, xpath: str) -> list[tuple[Path, str]]:
    """Pick pages evenly from a manual. The gold text is the main element's paragraphs and items."""
    pages = []
    for path in sorted(folder.rglob("*.html")):
        if 0 < path.stat().st_size <= MAX_BYTES:
            tree = lxml.html.fromstring(
                path.read_bytes(), parser=lxml.html.HTMLParser(encoding="utf-8")
            )
            prose = "[ancestor::p or ancestor::li[not(.//p)]][not(ancestor::pre)]"
            unlinked = " ".join(tree.xpath(f"{xpath}//p//text()[not(ancestor::a)]"))
            if len(words(unlinked)) >= MIN_WORDS:
                pages.append((path, " ".join(tree.xpath(f"{xpath}//text(){prose}"))))
    return pages[:: max(len(pages) // PAGES_PER_MANUAL, 1)][:PAGES_PER_MANUAL]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--docs", nargs=2, action="append", default=[], metavar=("FOLDER", "XPATH"))
    parser.add_argument("--show", action="store_true", help="print holsum's misses")
    options = parser.parse_args()
    sets = {"articles": list(articles(options.corpora))}
    sets |= {folder: manual(Path(folder), xpath) for folder, xpath in options.docs}

    print("| Pages | Number | Reader | Precision | Recall | Clean | Opening | ms a page |")
    print("|---|--:|---|--:|--:|--:|--:|--:|")
    for name, pages in sets.items():
        for reader, read in (("holsum", by_holsum), ("trafilatura", by_trafilatura)):
            read(pages[0][0])
            rows = [measure(read, *page, options.show and read is by_holsum) for page in pages]
            columns = ("precision", "recall", "clean", "opening", "ms")
            means = " | ".join(f"{fmean(row[key] for row in rows):.1f}" for key in columns)
            print(f"| {name} | {len(pages)} | {reader} | {means} |", flush=True)


if __name__ == "__main__":
    main()
