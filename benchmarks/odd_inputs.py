"""See that ten times the input takes about ten times the CPU time, in every command and reader.

    python benchmarks/odd_inputs.py [--size 200000] [--only WORD]
    python benchmarks/odd_inputs.py --memory CORPORA

Each command runs on each odd text, and `summarize` on each odd file. A row shows the worst of them.
It needs the `test` extra, and Linux or macOS.
"""

import argparse
import contextlib
import gzip
import io
import itertools
import json
import os
import random
import resource
import signal
import string
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
import fpdf
import pptx

from holsum import cli

TIME_LIMIT = 10
NOISE = 0.02
"""Seconds. A shorter time counts as this much, since its ratio to another says nothing."""

CHANCE = random.Random(0)
WORDS = ["".join(CHANCE.choices(string.ascii_lowercase, k=5)) for _ in range(20_000)]
SENTENCE = "Ada Byron grinds flour on every tide of the years. "


def words(size):
    return " ".join(CHANCE.choices(WORDS, k=max(size // 6, 1)))


def sentence_list(size):
    return [f"The {words(96)}." for _ in range(max(size // 100, 1))]


def sentences(size):
    return " ".join(sentence_list(size))


def repeated(piece, before="", after=""):
    return lambda size: before + piece * (size // len(piece)) + after


def each(template, before="", after=""):
    """Return a maker of many short sentences, each put into a template."""
    return lambda size: (
        before
        + "".join(template.format(f"The {words(30)}.") for _ in range(size // (35 + len(template))))
        + after
    )


TEXTS = {
    "no punctuation": words,
    "no punctuation, with names and stop words": repeated(SENTENCE.replace(".", " and")),
    "sentences on one line": sentences,
    "identical sentences": repeated(SENTENCE),
    "one word": repeated("a"),
    "a word a line": lambda size: words(size).replace(" ", "\n"),
    "commas only": lambda size: words(size).replace(" ", ", "),
    "initials": repeated("A. "),
    "unclosed brackets and quotes": repeated('the (mill "turns [on '),
    "a run of spaces": repeated(" ", "The mill", "turns."),
    "a run of full stops": repeated(".", "The mill", " turns."),
    "Chinese without marks": repeated("志愿者用六年时间重建了磨坊的围墙"),
}

METHODS = "paper lead random sentence swesum textrank lexrank lsa mmr klsum sumbasic"
COMMANDS = [
    "summarize a.txt",
    "summarize a.txt -l en --query flour",
    "summarize a.txt -l en --method answer --query flour",
    "summarize a.txt -l en --who Byron --no-parse",
    "summarize a.txt -l en --method covering --no-parse",
    "summarize a.txt -l en --by-section",
    "summarize a.txt -l en --format html",
    *(f"summarize a.txt -l en --method {method}" for method in METHODS.split()),
    *(
        f"headline a.txt -l en --no-parse --method {method}"
        for method in ("neural", "channel", "span", "keywords")
    ),
    "topics a.txt -l en --no-parse",
    "keywords a.txt -l en",
    "split a.txt -l en",
    "score a.txt -l en --summary a.txt",
    "batch a.jsonl -l en -j 1",
    "evaluate a.jsonl -l en --method lead --words 100",
    "agreement a.jsonl -l en",
    "tune five.jsonl -l en -o weights.json --folds 0",
    "train-channel a.jsonl -l en -o channel.json",
    "space train a.txt -l en -o a.space -j 1 --dimensions 50",
    "space import a.vec -l en -o a.space",
    "languages new qaa --corpus a.txt -o pack --force",
    "languages check en --sample a.txt",
    "collect new a.txt -l en -o study.db",
]


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def word_file(paragraphs):
    document = docx.Document()
    last = document.add_paragraph()
    for runs in paragraphs:
        paragraph = last.insert_paragraph_before()
        for run in runs:
            paragraph.add_run(f"{run} ")
    return saved(document)


def slide_file(size):
    slides = pptx.Presentation()
    slide = slides.slides.add_slide(slides.slide_layouts[1])
    slide.placeholders[1].text = "\n".join(sentence_list(size))
    return saved(slides)


def open_document(body):
    names = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "text")
    )
    content = (
        f"<office:document-content {' '.join(names)}><office:body><office:text>{body}"
        "</office:text></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def book(chapters):
    items = (
        f'<item id="c{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>'
        for n in range(len(chapters))
    )
    spine = (f'<itemref idref="c{n}"/>' for n in range(len(chapters)))
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:'
            'container"><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
            "book.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
            f"<manifest>{''.join(items)}</manifest><spine>{''.join(spine)}</spine></package>",
            **{
                f"{n}.xhtml": f"<html><body><p>{c}</p></body></html>"
                for n, c in enumerate(chapters)
            },
        }
    )


def pdf(pages, scattered=False):
    document = fpdf.FPDF()
    document.set_font("helvetica", size=4)
    for pieces in pages:
        document.add_page()
        for n, piece in enumerate(pieces):
            place = (
                (CHANCE.uniform(5, 200), CHANCE.uniform(5, 290)) if scattered else (9, 9 + 2 * n)
            )
            document.text(*place, piece)
    return bytes(document.output())


def notebook(size):
    cells = [{"cell_type": "markdown", "source": [text]} for text in sentence_list(size)]
    return json.dumps({"cells": cells, "nbformat": 4, "metadata": {}}, indent=1)


MAIL = "From: a@example.org\nSubject: Mill\nMessage-ID: <1@example.org>\n\n"
CUE = "00:00:01.000 --> 00:00:02.000\n"
FILES = {
    ".md": {
        "one paragraph": sentences,
        "headings": each("# {0}\n\n"),
        "unclosed marks": repeated("[a *b <c $d `e "),
        "a table": each("| {0} | 1 |\n", "| a | b |\n|---|---|\n"),
    },
    ".rst": {
        "one paragraph": sentences,
        "headings": each("{0}\n" + "=" * 40 + "\n\n"),
        "unclosed marks": repeated("*a `b |c "),
    },
    ".html": {
        "one paragraph": sentences,
        "paragraphs": each("<p>{0}</p>"),
        "unclosed tags": each("<div><b>{0}"),
        "links": each("<a href=a>{0}</a> ", "<p>"),
        "a table": each("<tr><td>{0}<td>1", "<table>"),
    },
    ".vtt": {
        "one cue": lambda size: f"WEBVTT\n\n{CUE}{sentences(size)}",
        "cues": each(CUE + "ADA: {0}\n\n", "WEBVTT\n\n"),
        "unclosed marks": repeated("<a [b (c {d ", f"WEBVTT\n\n{CUE}"),
    },
    ".eml": {
        "one paragraph": lambda size: MAIL + sentences(size),
        "quoted lines": each("> {0}\nYes.\n", MAIL),
        "unfinished attributions": repeated("On Monday Ada\n", MAIL),
    },
    ".mbox": {"messages": each("From a Mon Jan  1 00:00:00 2024\n" + MAIL + "{0}\n\n")},
    ".csv": {"rows": each("{0},1\n", "text,n\n"), "one cell": lambda n: f"text\n{sentences(n)}"},
    ".ipynb": {"cells": notebook},
    ".txt": {
        "Project Gutenberg": each("{0}\n\n", "*** START OF THE PROJECT GUTENBERG EBOOK A ***\n")
    },
    ".docx": {
        "paragraphs": lambda size: word_file([text] for text in sentence_list(size)),
        "runs of one paragraph": lambda size: word_file([sentence_list(size)]),
    },
    ".pptx": {"one slide": slide_file},
    ".odt": {
        "paragraphs": lambda size: open_document(each("<text:p>{0}</text:p>")(size)),
        "spans of one paragraph": lambda size: open_document(
            each("<text:span>{0} </text:span>", "<text:p>", "</text:p>")(size)
        ),
    },
    ".epub": {
        "one chapter": lambda size: book([sentences(size)]),
        "chapters": lambda size: book([sentences(500) for _ in range(max(size // 500, 1))]),
    },
    ".pdf": {
        "pages": lambda size: pdf(sentence_list(2000) for _ in range(max(size // 2000, 1))),
        "words scattered on a page": lambda size: pdf([words(size // 4).split()], scattered=True),
    },
}


def write_text_inputs(text):
    """Write a text in each form that some command takes."""

    def task(part):
        people = {"references": [part[:300], part[-300:]], "extracts": [part[:300], part[-300:]]}
        return json.dumps({"text": part, **people}) + "\n"

    fifth = len(text) // 5
    Path("a.txt").write_text(text, "utf-8")
    Path("a.jsonl").write_text(task(text))
    Path("five.jsonl").write_text(
        "".join(task(f"{n} {text[n * fifth :][:fifth]}") for n in range(5))
    )
    Path("a.vec").write_text("".join(f"{word} 1 0\n" for word in text.split()), "utf-8")


class OutOfTime(BaseException):
    pass


def stop(*_):
    raise OutOfTime


def seconds(command):
    """Return the CPU time of a command, and whether it gave a result and not an error line."""
    Path("study.db").unlink(missing_ok=True)
    start = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, TIME_LIMIT)
    with (
        Path(os.devnull).open("w") as null,
        contextlib.redirect_stdout(null),
        contextlib.redirect_stderr(null),
    ):
        try:
            cli.main(command.split())
        except SystemExit as exited:
            return time.process_time() - start, not exited.code
        except OutOfTime:
            return float("inf"), True
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def report(name, command, makers, write, size, verbose):
    """Print the input whose time grows most, and the longest time."""
    rows, refused = [], 0
    for case, make in makers.items():
        times = []
        for part in (size // 200, size // 10, size):  # The first warms up.
            write(make(part))
            spent, is_done = seconds(command)
            times.append(spent)
        refused += not is_done
        rows.append((times[2] / max(min(times[1], TIME_LIMIT), NOISE), times[2], case))
        if verbose and (rows[-1][0] > 15 or times[2] > 2 or not is_done):
            print(f"  {case}: {times[1]:.2f} s, {times[2]:.2f} s{'' if is_done else ', refused'}")
    (ratio, _, case), longest = max(rows), max(row[1] for row in rows)
    print(
        f"| {name} | {ratio:.0f} | {case} | {longest:.2f} | {refused} of {len(rows)} |", flush=True
    )


def growth(size, only, verbose):
    signal.signal(signal.SIGPROF, stop)
    print("| Run | Worst ratio | On | Longest, s | Refused |\n|---|---|---|---|---|")
    for command in COMMANDS:
        if only in command:
            name = command.replace(" -l en", "").replace(" a.txt", "").split(" -o ")[0]
            report(f"`{name}`", command, TEXTS, write_text_inputs, size, verbose)
    for suffix, makers in FILES.items():
        command = f"summarize b{suffix} -l en{' --column text' * (suffix == '.csv')}"

        def write(content, path=Path(f"b{suffix}")):
            path.write_bytes(content.encode() if isinstance(content, str) else content)

        if only in command:
            report(suffix, command, makers, write, size, verbose)


def memory(corpora):
    """Print the peak memory of summarizing 99 MB: the English raw corpus, repeated."""
    lines = gzip.decompress((corpora / "raw" / "en.txt.gz").read_bytes()).splitlines(keepends=True)
    with Path("large.txt").open("wb") as file:
        for line in itertools.cycle(lines):
            if file.tell() + len(line) > 99e6:
                break
            file.write(line)
    del lines
    command = [sys.executable, "-m", "holsum", "summarize", "large.txt", "-l", "en"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
    print(f"99 MB: {peak:.2f} GB, {usage.ru_utime + usage.ru_stime:.0f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, default=200_000, help="of the larger input, in bytes")
    parser.add_argument("--only", default="", help="run the commands that hold this word")
    parser.add_argument("--verbose", action="store_true", help="name each slow or refused input")
    parser.add_argument("--memory", type=Path, metavar="CORPORA", help="measure memory instead")
    args = parser.parse_args()
    corpora = args.memory and args.memory.absolute()
    with TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        if corpora:
            memory(corpora)
        else:
            growth(args.size, args.only, args.verbose)


if __name__ == "__main__":
    main()
