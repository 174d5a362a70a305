"""The four hooks of a language. They answer for this pack, and for packs that extend it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from holsum import HolsumError, Pack, Task, hookimpl, read_text


@hookimpl
def holsum_sentence_splitter(pack: Pack) -> Callable[[str], Iterator[tuple[int, int]]]:
    """Sentences end at the usual marks, at a blank line, and at the slash of a radio script."""

    def split(text: str) -> Iterator[tuple[int, int]]:
        start = 0
        for word in re.finditer(r"(\S+)(\s*)", text):
            is_marked = word[1] == "/" or word[1].rstrip('"”').endswith((".", "!", "?"))
            is_abbreviation = word[1] in pack.spec.sentences.abbreviations
            if (is_marked and not is_abbreviation) or word[2].count("\n") > 1:
                yield start, word.end()
                start = word.end()
        yield start, len(text)

    return split


@hookimpl
def holsum_stop_words() -> list[str]:
    return read_text(Path(__file__).with_name("stop_words.txt"), "utf-8").split()


@hookimpl
def holsum_stemmer() -> Callable[[list[str]], list[str]]:
    """-im marks a transitive verb, and -pela an adjective."""
    ending = re.compile(r"(?<=...)(?:im|pela)$")
    return lambda words: [ending.sub("", word) for word in words]


@hookimpl
def holsum_corpus_reader(path: Path, encoding: str | None, limit: int) -> Iterator[Task] | None:
    """A .tsv file with one story a line: its name, its text, and one summary or more."""
    if path.suffix.lower() != ".tsv":
        return None
    return _tasks(path, read_text(path, encoding, limit=limit))


def _tasks(path: Path, table: str) -> Iterator[Task]:
    for number, line in enumerate(table.splitlines(), 1):
        origin = f"{path}, line {number}"
        match line.strip().split("\t"):
            case [""]:
                continue
            case [name, text, *summaries] if summaries:
                yield Task(name, [text], references=summaries, language="tpi", origin=origin)
            case _:
                raise HolsumError(f"{origin}: too few columns; give a name, a text and a summary")
