"""How well real files are read: titles, abstracts, junk in summaries, and the time that it takes.

python benchmarks/documents.py CORPORA [--read]

No gold standard says what is junk, so --read prints the summaries for a reader to judge: of the
papers, each sentence that is not in the paper's known abstract, and of every file, 120 words.
"""

import argparse
import json
import logging
import re
import time
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import holsum

LENGTHS = [{"sentences": 1}, {"sentences": 3}, {"words": 150}, {"words": 400}]


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def word_pairs(text):
    return set(pairwise(re.findall(r"\w+", text.lower())))


def share_in(text, other):
    """The share of a text's word pairs that another has."""
    pairs = word_pairs(text)
    return len(pairs & word_pairs(other)) / max(len(pairs), 1)


def papers(folder, manifest, read):
    """Compare titles and abstracts with the publishers', and summarize at four lengths."""
    titles, precisions, recalls, chosen, outside = [], [], [], 0, 0
    for entry in (entry for entry in manifest if entry["kind"] == "paper"):
        document, language = holsum.read_document(folder / entry["file"]), entry["language"]
        found = " ".join(s.text for s in holsum.split(document, language) if s.role == "abstract")
        title = document.title or ""
        titles.append(min(share_in(title, entry["title"]), share_in(entry["title"], title)) >= 0.8)
        precisions.append(share_in(found, entry["abstract"]))
        recalls.append(share_in(entry["abstract"], found))
        summaries = [holsum.summarize(document, language, **length) for length in LENGTHS]
        sentences = {sentence for summary in summaries for sentence in summary.sentences}
        others = [s for s in sentences if share_in(s.text, entry["abstract"]) < 0.8]
        chosen, outside = chosen + len(sentences), outside + len(others)
        if read:
            print(f"\n{entry['file']}: abstract P {precisions[-1]:.2f}, R {recalls[-1]:.2f}")
            for sentence in sorted(others, key=lambda sentence: sentence.start):
                print(f"  p. {sentence.page}: {sentence.text}")
    whole = sum(min(pair) >= 0.8 for pair in zip(precisions, recalls, strict=True))
    row("Papers", len(titles))
    row("Titles found", sum(titles))
    row("Abstracts found, with 80% of word pairs right both ways", whole)
    row("Abstracts' mean precision and recall", f"{fmean(precisions):.2f}, {fmean(recalls):.2f}")
    row("Distinct sentences chosen, and those outside the abstract", f"{chosen}, {outside}")


def every_file(folder, manifest):
    for entry in manifest:
        print(f"\n{entry['file']}")
        column = "text" if entry["file"].endswith(".csv") else None
        print(holsum.summarize(folder / entry["file"], words=120, column=column).text)


def seconds(run, *arguments, rounds=3, **options):
    """The CPU time of the fastest round."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        run(*arguments, **options)
        times.append(time.process_time() - start)
    return min(times)


def pdf_speed(folder, manifest):
    """From file to summary, for the PDFs of eight pages or more, scaled to 30 pages."""
    times = []
    for entry in (entry for entry in manifest if entry["file"].endswith(".pdf")):
        path = folder / entry["file"]
        if (pages := max(block.page for block in holsum.read_document(path).blocks)) >= 8:
            times.append(seconds(holsum.summarize, path, entry["language"], words=120) * 30 / pages)
    mean, slowest = fmean(times), max(times)
    row(f"CPU seconds for 30 pages, of {len(times)} PDFs", f"mean {mean:.2f}, most {slowest:.2f}")


def plain_text_speed(corpora):
    """What inferring roles costs: splitting a text, less splitting one whose role is given."""
    tasks = holsum.read_corpus(corpora / "abstracts" / "news-en.jsonl")
    pack, inferring, whole = holsum.load_pack("en"), 0.0, 0.0
    for text in (task.documents[0] for task in tasks):
        marked = holsum.Document(text, headings=(), blocks=(holsum.Block(0, len(text), "prose"),))
        inferring += seconds(holsum.split, text, pack, rounds=7)
        inferring -= seconds(holsum.split, marked, pack, rounds=7)
        whole += seconds(holsum.summarize, text, pack, words=100, rounds=7)
    row("Share of a news summary's time spent on roles", f"{inferring / whole:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--read", action="store_true", help="print the summaries, not the times")
    arguments = parser.parse_args()
    logging.getLogger("holsum").setLevel(logging.ERROR)
    folder = arguments.corpora / "files"
    manifest = list(map(json.loads, (folder / "manifest.jsonl").read_text("utf-8").splitlines()))
    papers(folder, manifest, arguments.read)
    if arguments.read:
        every_file(folder, manifest)
    else:
        pdf_speed(folder, manifest)
        plain_text_speed(arguments.corpora)


if __name__ == "__main__":
    main()
