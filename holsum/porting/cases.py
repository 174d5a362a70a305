"""A pack's `cases.yaml`: what it must get right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from holsum.packs import Pack
from holsum.packs.spec import Section
from holsum.packs.yaml_files import FORMAT, convert, parse, read_file

FILE = "cases.yaml"
_BAR = r"(?<!\\)\|"


class Cases(Section, frozen=True):
    """The keys of `cases.yaml` list what a pack must get right."""

    format: int = FORMAT
    sentences: tuple[str, ...] = ()
    """Texts with | where a sentence ends, and \\| for a bar that is a part of the text."""
    same_stem: tuple[tuple[str, ...], ...] = ()
    different_stems: tuple[tuple[str, ...], ...] = ()
    stop_words: tuple[str, ...] = ()
    content_words: tuple[str, ...] = ()

    @property
    def texts(self) -> list[str]:
        """Return the texts under `sentences` as they would be written."""
        return [_unescape(re.sub(rf" \|(?=\s)|{_BAR}", "", marked)) for marked in self.sentences]


@dataclass(frozen=True)
class Outcome:
    """Holds one case under `key`. If it failed, `fault` says what happened and what to change."""

    key: str
    fault: str | None


def _unescape(text: str) -> str:
    return text.replace("\\|", "|")


def read_cases(pack: Pack) -> Cases:
    """Read the pack's own cases. There are none if it has no file."""
    path = pack.folder / FILE
    return convert(parse(read_file(path), path), Cases, path) if path.exists() else Cases()


def run(cases: Cases, pack: Pack) -> Iterator[Outcome]:
    """Run each case against the pack."""

    def outcome(key: str, holds: bool, fault: str) -> Outcome:
        return Outcome(key, None if holds else fault)

    for marked, text in zip(cases.sentences, cases.texts, strict=True):
        found = [text[start:end] for start, end in pack.split(text)]
        wanted = [_unescape(sentence.strip()) for sentence in re.split(_BAR, marked)]
        remedy = "`abbreviations` or `ordinals`" if len(found) > len(wanted) else "`marks`"
        fault = f"got {' | '.join(found)!r}; see {remedy} under `sentences:`"
        yield outcome("sentences", found == wanted, fault)
    for key, groups in ("same_stem", cases.same_stem), ("different_stems", cases.different_stems):
        for words in groups:
            stems = pack.stem(words)
            holds = len(set(stems)) == (1 if key == "same_stem" else len(words))
            yield outcome(key, holds, f"{', '.join(words)} give {', '.join(stems)}; see `stemmer:`")
    for word in cases.stop_words:
        fault = f"{word!r} is not on the stop list; list it under `stop_words.add`"
        yield outcome("stop_words", pack.fold(word) in pack.stop_words, fault)
    for word in cases.content_words:
        fault = f"{word!r} is on the stop list; list it under `stop_words.keep`"
        yield outcome("content_words", pack.fold(word) not in pack.stop_words, fault)
