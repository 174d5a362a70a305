"""Reading gold sentences and lemmas: CoNLL-U, JSON Lines, or one sentence a line."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from holsum._helpers.decoding import read_text
from holsum._helpers.words import is_wide
from holsum.errors import HolsumError

_COLUMNS = 10
_TOKEN_LINE = re.compile(r"(?m)^1(?:-\d+)?\t.*\t.*\t")


class Paragraph(msgspec.Struct):
    """A paragraph holds running text, and the sentences that it should be split into."""

    sentences: list[str]
    text: str = ""


@dataclass
class Gold:
    """Holds what people marked in a text. Only CoNLL-U has lemmas and parts of speech."""

    paragraphs: list[Paragraph] = field(default_factory=list)
    lemmas: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    tags: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def read_gold(path: Path, encoding: str | None = None) -> Gold:
    """Read a gold file, which may be gzipped. Its format is told from its content."""
    text = read_text(path, encoding).lstrip("\N{BYTE ORDER MARK}")
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", text)]
    if _TOKEN_LINE.search("\n".join(lines)) or ".conllu" in path.suffixes:
        gold = _read_conllu(lines, path)
    elif text.lstrip().startswith('{"'):
        gold = _read_json_lines(lines, path)
    else:
        blocks = re.split("\n\n+", "\n".join(map(str.strip, lines)).strip())
        groups = [block.split("\n") for block in blocks if block]
        if all(len(group) == 1 for group in groups):
            groups = [[sentence for [sentence] in groups]]  # Blank lines part the sentences.
        gold = Gold([Paragraph(group) for group in groups])
    for paragraph in gold.paragraphs:
        paragraph.text = paragraph.text or _join(paragraph.sentences)
    if not any(paragraph.sentences[1:] for paragraph in gold.paragraphs) and not gold.lemmas:
        raise HolsumError(f"{path}: it has no two sentences in a row; give one sentence a line")
    return gold


def _join(sentences: list[str]) -> str:
    return "".join(s if is_wide(s[-1:]) and " " not in s else f"{s} " for s in sentences).strip()


def _read_json_lines(lines: list[str], path: Path) -> Gold:
    gold = Gold()
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        try:
            paragraph = msgspec.json.decode(line, type=Paragraph)
        except msgspec.DecodeError as error:
            remedy = "each line needs a list of `sentences`"
            raise HolsumError(f"{path}: line {number}: {error}; {remedy}") from error
        if "".join(paragraph.text.split()) != "".join("".join(paragraph.sentences).split()):
            paragraph.text = ""  # It holds more or less than its sentences do.
        gold.paragraphs.append(paragraph)
    return gold


def _read_conllu(lines: list[str], path: Path) -> Gold:
    gold, written, spelt, covered = Gold([Paragraph([])]), "", "", 0
    for number, line in enumerate([*lines, ""], 1):
        if not line:
            if sentence := (written or spelt).strip():
                gold.paragraphs[-1].sentences.append(sentence)
            written, spelt, covered = "", "", 0
        elif re.match(r"#\s*new(?:par|doc)", line):
            gold.paragraphs.append(Paragraph([]))
        elif re.match(r"#\s*text\s*=", line):
            written = line.partition("=")[2]
        elif not line.startswith("#"):
            fields = line.split("\t")
            if len(fields) != _COLUMNS or not re.fullmatch(r"\d{1,9}(?:[-.]\d{1,9})?", fields[0]):
                remedy = f"a word needs its number and {_COLUMNS - 1} more fields, parted by tabs"
                raise HolsumError(f"{path}: line {number} is not CoNLL-U; {remedy}")
            index, form, lemma, tag = fields[:4]
            if "." in index or (index.isdecimal() and int(index) <= covered):
                continue  # An empty node, or a part of a token such as "du", is not in the text.
            spelt += form if "SpaceAfter=No" in fields[-1] else f"{form} "
            if "-" in index:
                covered = int(index.partition("-")[2])
            elif lemma != "_":
                gold.lemmas[form][lemma] += 1
                gold.tags[form][tag] += 1
    gold.paragraphs = [paragraph for paragraph in gold.paragraphs if paragraph.sentences]
    return gold
