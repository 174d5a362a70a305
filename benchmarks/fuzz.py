"""Fuzz one of holsum's parsers, guided by coverage. Bad input may raise only a HolsumError.

    pip install atheris
    python benchmarks/fuzz.py TARGET [SAMPLE...] [--seconds 60] [--findings DIR]

TARGET is an extension or a stored format; see --help. A SAMPLE is a small file to start from. The
smallest input for each distinct failure is kept in DIR, to be made a test.
"""

import argparse
import copy
import io
import json
import logging
import os
import random
import signal
import sys
import time
import traceback
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris
from lxml import etree

ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests" / "release" / "stored"
TEXT = "The tide mill grinds flour. It stops at night. Ada Byron rebuilt its wheel in May."
SLOW = 3
"""Seconds of CPU time for one input."""
ODD_STRINGS = ["", " ", "0", "-1", "1.5", "1e999", "9" * 30, "٣", "²", "x", "../x", "%", "true"]
ODD_VALUES = [*ODD_STRINGS, "\ud800", None, True, 0, -1, 10**30, 1e308, [], [[]], [None], {}]
TOKENS = [
    *("\n", "\n\n", "\r", "\t", "\f", "\0", "\ufeff", "\u2028", "\u0301", "\u00ad", "\u200f", "İ"),
    *("。", "…", "“", "”", "²", "٣", "1. ", "- ", "# ", "> ", "```", "===\n", "---\n", "|", '"'),
    *("References\n", "Abstract\n", "Figure 1: ", "ADA: ", "[^1]", "<sup>", "<table>", "<li>"),
    *("9" * 30, "&#xD800;", "=?utf-8?q?", ".. note::", " --> ", "{", "}", "[", "]"),
]


def read_and_summarize(holsum, path):
    column = "text" if path.suffix == ".csv" else None
    summarizer = holsum.Summarizer("en", words=20, column=column)
    text = summarizer.prepare(path)
    for sentence in text.sentences:
        source = text.documents[sentence.document].text
        assert source[sentence.start : sentence.end] == sentence.text
    json.dumps(summarizer.summarize(text).to_dict(), allow_nan=False)


def check_pack(holsum, path):
    # A pack is loaded once for each folder.
    (folder := Path(f"pack{time.monotonic_ns()}")).mkdir()
    for name in ("pack.yaml", "cases.yaml"):
        source = path if name == path.name else STORED / "pack" / name
        (folder / name).write_bytes(source.read_bytes())
    holsum.check_pack(folder)


def use_space(holsum, path):
    holsum.summarize(TEXT, "en", method="paper", space=path)
    holsum.WordSpace(path).similar("mill")


def resume(holsum, path):
    options = {"words": 30, "jobs": 1, "resume": True}
    holsum.summarize_batch(STORED / "articles", path, "en", **options)


STORED_FORMATS = {
    "tasks.jsonl": lambda holsum, path: list(holsum.summarize_each(path, "en", jobs=1)),
    "half.jsonl": resume,
    "weights.json": lambda holsum, path: holsum.summarize(TEXT, "en", words=9, weights=path),
    "channel.json": lambda holsum, path: holsum.headline(
        TEXT, "en", method="channel", channel_model=path, no_parse=True
    ),
    "imported.space": use_space,
    "pack.yaml": check_pack,
    "cases.yaml": check_pack,
    "vectors.vec": lambda holsum, path: holsum.import_space(path, "en", "vectors.space"),
}


def mutate(data, size, seed):
    changed = mutation(data, size, random.Random(seed))
    return changed if len(changed) <= size else data[:size]


def mutation(data, size, chance):
    """Change an input within its container, since random bytes seldom get past a zip or XML."""
    try:
        if data.startswith(b"PK"):
            return mutate_zip(data, chance)
        if data.startswith(b"{") and chance.random() < 0.7:
            first, newline, rest = (data, b"", b"") if b"{\n" in data[:2] else data.partition(b"\n")
            return json.dumps(mutate_json(json.loads(first), chance)).encode() + newline + rest
    except Exception:  # The container is broken already, in any of many ways.
        pass
    if data.startswith(b"%PDF") or chance.random() < 0.6:
        return atheris.Mutate(data, size)
    at = chance.randint(0, len(data))
    return data[:at] + chance.choice(TOKENS).encode() + data[at:]


def mutate_zip(data, chance):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    marked_up = [name for name, content in members.items() if content.lstrip()[:1] == b"<"]
    weights = [10 if b"</w:t>" in members[n] or b":p>" in members[n] else 1 for n in marked_up]
    [name] = chance.choices(marked_up, weights)
    if chance.random() < 0.02 and len(marked_up) > 1:
        del members[name]
    else:
        members[name] = mutate_xml(members[name], chance)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def mutate_xml(content, chance):
    root = etree.fromstring(content)
    elements = list(root.iter("*"))
    for _ in range(chance.randint(1, 4)):
        element, other = chance.choice(elements), chance.choice(elements)
        match chance.randrange(6):
            case 0 if element.getparent() is not None:
                element.getparent().remove(element)
            case 1 if len(list(other.iter())) < 100:
                element.append(copy.deepcopy(other))
            case 2 if element.attrib:
                element.set(chance.choice(element.keys()), chance.choice(ODD_STRINGS))
            case 3 if element.attrib:
                del element.attrib[chance.choice(element.keys())]
            case 4:
                element.tag = other.tag
            case _:
                element.text = chance.choice([None, TEXT, *ODD_STRINGS])
    return etree.tostring(root)


def mutate_json(value, chance):
    if not value or not isinstance(value, dict | list) or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    key = chance.choice(list(value)) if isinstance(value, dict) else chance.randrange(len(value))
    if chance.random() < 0.15:
        del value[key]
    else:
        value[key] = mutate_json(value[key], chance)
    return value


class TooSlow(BaseException):
    pass


def stop(*_):
    raise TooSlow


def fuzz(target, samples, seconds, findings):
    signal.signal(signal.SIGPROF, stop)
    with atheris.instrument_imports(include=["holsum"], enable_loader_override=False):
        import holsum

        run = STORED_FORMATS.get(target, read_and_summarize)
        path = Path(target if target in STORED_FORMATS else f"input.{target}")
        failures, count, deadline = {}, 0, float("inf")

        def keep(cause, data):
            number, shortest = failures.get(cause, (len(failures), float("inf")))
            if len(data) < shortest:
                failures[cause] = number, len(data)
                (findings / f"{number}-{path.name}").write_bytes(data)

        def try_input(data):
            nonlocal count
            count += 1
            Path("draft").write_bytes(data)
            Path("draft").replace(path)  # A space that is still mapped must not be cut short.
            if count > len(samples):  # Before that, imports take time.
                signal.setitimer(signal.ITIMER_PROF, SLOW)
            try:
                run(holsum, path)
            except TooSlow as error:
                keep(place_of(error), data)
            except Exception as error:
                if isinstance(error, holsum.PluginError) or not isinstance(
                    error, holsum.HolsumError
                ):
                    keep(place_of(error.__cause__ or error), data)
            signal.setitimer(signal.ITIMER_PROF, 0)
            if time.process_time() > deadline:
                print(f"{target}: {count} inputs, {len(failures)} failures")
                for cause, (number, _) in failures.items():
                    print(f"  {number}-{path.name}: {cause}")
                sys.stdout.flush()
                os._exit(bool(failures))  # libFuzzer has no limit on CPU time, and never returns.

        Path("corpus").mkdir()
        for number, sample in enumerate(samples):  # This imports what the target needs.
            try_input(sample)
            Path("corpus", str(number)).write_bytes(sample)
    deadline = time.process_time() + seconds
    longest = max(4096, 2 * max(map(unpacked_size, samples)))
    arguments = [sys.argv[0], "corpus", f"-max_len={longest}", "-verbosity=0", "-rss_limit_mb=4096"]
    atheris.Setup(arguments, try_input, custom_mutator=mutate)
    atheris.Fuzz()


def unpacked_size(sample):
    if not zipfile.is_zipfile(io.BytesIO(sample)):
        return len(sample)
    with zipfile.ZipFile(io.BytesIO(sample)) as archive:
        return len(sample) + sum(member.file_size for member in archive.infolist())


def place_of(error):
    """Name an exception by its type and the last line of holsum that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        frame
        for frame in frames
        if "site-packages" not in frame.filename and "/lib/" not in frame.filename
    ]
    last = (own or frames)[-1]
    return f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("target", help=f"such as md or docx, or {', '.join(STORED_FORMATS)}")
    parser.add_argument("samples", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--findings", type=Path, default=Path("findings"))
    args = parser.parse_intermixed_args()
    files = args.samples or list(STORED.rglob(args.target))
    samples = [file.read_bytes() for file in files] or [TEXT.encode()]
    args.findings.mkdir(exist_ok=True)
    findings = args.findings.absolute()
    logging.disable()
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        fuzz(args.target, samples, args.seconds, findings)


if __name__ == "__main__":
    main()
