"""The KTH Extract Corpus (Hassel and Dalianis 2005), as its makers ship it.

corpus/svenska/TYPE/NAME.htm                     one selectable unit a line, the headline first
kthxcrefsums/svenska_TYPE_NAME.htm.N_USER.sum    the lines that one person chose
"""

import re
from collections.abc import Iterator
from pathlib import Path

from holsum import HolsumError, Task, hookimpl, read_text

_TEXTS, _EXTRACTS = Path("corpus", "svenska"), "kthxcrefsums"


@hookimpl
def holsum_corpus_reader(path: Path, encoding: str | None, limit: int) -> Iterator[Task] | None:
    if (path / _TEXTS).is_dir() and (path / _EXTRACTS).is_dir():
        return _tasks(path, encoding, limit)
    return None


def _tasks(root: Path, encoding: str | None, limit: int) -> Iterator[Task]:
    people: dict[str, list[Path]] = {}
    for file in sorted((root / _EXTRACTS).glob("*.sum")):
        people.setdefault(file.name.rpartition(".htm.")[0], []).append(file)

    for file in sorted((root / _TEXTS).glob("*/[!.]*.htm")):
        page = read_text(file, encoding, limit=limit)
        body = re.search(r"<body[^>]*>(.*?)(?:</body>|\Z)", page, re.IGNORECASE | re.DOTALL)
        lines = _lines(body[1]) if body else []
        if not (units := [line for line in lines if line]):
            raise HolsumError(f"{file}: no text between <BODY> and </BODY>; restore the file")
        sent_in = people.get(f"{_TEXTS.name}_{file.parent.name}_{file.stem}", [])
        extracts = [
            _extract(f, _lines(read_text(f, encoding, limit=limit)), units) for f in sent_in
        ]
        below = "\n".join(lines[lines.index(units[0]) + 1 :])
        paragraphs = (" ".join(paragraph.split()) for paragraph in below.split("\n\n"))
        yield Task(
            f"{file.parent.name}/{file.stem}",
            ["\n\n".join(filter(None, [units[0], *paragraphs]))],
            language="sv",
            title=units[0],
            sentences=units,
            extracts=extracts,
            references=["\n".join(units[i] for i in extract) for extract in extracts if extract],
            origin=str(file),
            people=[_person(f) for f in sent_in],
        )


def _person(file: Path) -> str:
    """Return the user that a file's name ends in or, if it has none, a name used only there."""
    number, _, user = file.stem.rpartition(".htm.")[2].partition("_")
    return user or f"unnamed {file.stem.partition('.')[0].rpartition('_')[2]}/{number}"


def _extract(file: Path, lines: list[str], units: list[str]) -> list[int]:
    chosen: list[int] = []
    for number, line in enumerate(lines, 1):
        if places := [i for i, unit in enumerate(units) if unit == line]:
            # Of two equal units, the one that keeps the extract in the text's order.
            chosen.append(next((i for i in places if chosen and i > chosen[-1]), places[0]))
        elif line:
            raise HolsumError(
                f"{file}, line {number}: not a line of its text; correct or remove it"
            )
    return list(dict.fromkeys(chosen))


def _lines(markup: str) -> list[str]:
    from html import unescape

    plain = unescape(re.sub(r"</?[A-Za-z][^<>\n]*>", "", markup))
    return [" ".join(line.split()) for line in re.split(r"\r\n?|\n", plain)]
