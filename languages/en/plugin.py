"""The data of the Document Understanding Conferences of 2003 and 2004, as NIST ships it.

docs/d30001t/APW19981016.0240                   a document of cluster 30001, in SGML
models/.../D30001.M.100.T.A                     person A's 100-word summary of the cluster
models/.../D30001.P.10.T.A.APW19981016.0240     a 10-word summary of one document

NIST's archives put those two folders several levels down, and in 2003 the summaries' names end in
`.html`. The corpus's folder gives the clusters. Its folder `docs` gives each document on its own.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from holsum import Document, HolsumError, Task, files_in, hookimpl, read_text

_CLUSTER = r"(?i)(d\d+)[a-z]*"
_MODEL = r"(?i)(d\d+)[a-z]*\.(?:M|P)\.(\d+)\.\w+\.(\w+)(?:\.(.+))?"
_DOCS = r"docs(\..+)?"
_ON_THE_WAY = r".*duc.?\d{4}.*|task[1-4]|tasks1and2|rouge|eval"
"""The folders of NIST's archives that lead to the documents and the human summaries."""
_DEEPEST = 5
_USUAL_WORDS = 100

_Models = dict[tuple[str, str], dict[str, Path]]
"""Human summaries by cluster and document, and then by person."""


@hookimpl
def holsum_corpus_reader(
    path: Path, encoding: str | None, limit: int, columns: Mapping[str, object]
) -> Iterator[Task] | None:
    real = Path(os.path.realpath(path))
    singly = _is_named(real, _DOCS)
    clusters: dict[str, Path] = {}
    for docs in [path] if singly else _find(path, _DOCS):
        for folder in _folders(docs):
            if name := re.fullmatch(_CLUSTER, folder.name):
                clusters.setdefault(name[1].upper(), folder)
    if not clusters:
        return None
    # The summaries come in an archive of their own, so they may lie beside the path.
    root = path
    while not (models := _model_files(root)) and _is_named(real, f"{_DOCS}|{_ON_THE_WAY}"):
        root = real = real.parent
    if models:
        return _tasks(clusters, models, singly, encoding, limit)
    if columns:
        raise HolsumError(
            f"{path}: DUC's documents are here, but no folder `models` with its human summaries;"
            " unpack both of NIST's archives in one folder"
        )
    return None


def _tasks(
    clusters: dict[str, Path], models: list[Path], singly: bool, encoding: str | None, limit: int
) -> Iterator[Task]:
    of_clusters, of_documents = _by_subject(models, False), _by_subject(models, True)
    singly = singly or (bool(of_documents) and not of_clusters)

    def task(name: str, origin: Path, files: list[Path], people: dict[str, Path]) -> Task:
        documents = [_document(file, read_text(file, encoding, limit=limit)) for file in files]
        references = [_reference(read_text(f, encoding, limit=limit)) for f in people.values()]
        title = documents[0].title if singly else None
        return Task(
            name, documents, references, "en", title=title, origin=str(origin), people=[*people]
        )

    for cluster, folder in clusters.items():
        files = list(files_in(folder))
        if singly:
            for file in files:
                people = of_documents.get((cluster, file.name.upper()), {})
                yield task(f"{cluster}.{file.name}", file, [file], people)
        else:
            yield task(cluster, folder, files, of_clusters.get((cluster, ""), {}))


def _find(folder: Path, pattern: str, depth: int = _DEEPEST) -> Iterator[Path]:
    """Yield the folders with a matching name, looking only along the ways of NIST's archives."""
    for inner in _folders(folder):
        if _is_named(inner, pattern):
            yield inner
        elif depth and _is_named(inner, _ON_THE_WAY):
            yield from _find(inner, pattern, depth - 1)


def _is_named(folder: Path, pattern: str) -> bool:
    return re.fullmatch(pattern, folder.name, re.IGNORECASE) is not None


def _folders(folder: Path) -> list[Path]:
    return sorted(filter(os.path.isdir, folder.glob("[!.]*")))


def _model_files(root: Path) -> list[Path]:
    """Return the human summaries. Those of 2004's other tasks, on other texts, are left out."""
    folders = []
    for models in _find(root, "models"):
        folders += [inner for inner in _folders(models) if inner.name in ("1", "2")] or [models]
    return [file for f in folders for file in files_in(f) if re.fullmatch(_MODEL, file.name)]


def _by_subject(files: list[Path], of_documents: bool) -> _Models:
    """Sort summaries by subject. Of several lengths, 100 words or else the commonest is used."""
    names = {re.sub(r"\.HTML?$", "", file.name.upper()): file for file in files}
    found = [
        (int(m[2]), (m[1], m[4] or ""), m[3], file)
        for name, file in sorted(names.items())
        if (m := re.fullmatch(_MODEL, name)) and bool(m[4]) == of_documents
    ]
    sizes = Counter(size for size, *_ in found)
    wanted = max(sizes, key=lambda size: (size == _USUAL_WORDS, sizes[size]), default=None)
    models: _Models = {}
    for size, subject, person, file in found:
        if size == wanted:
            models.setdefault(subject, {})[person] = file
    return models


def _reference(markup: str) -> str:
    """Return a summary's text, without the title and sentence numbers that a web page of it has."""
    text = _plain(re.sub(r"(?is)<title>[^<]*</title>|<a [^<>]*>\[\d+\]</a>", "", markup))
    return "\n".join(filter(None, map(str.strip, text.splitlines())))


def _document(file: Path, sgml: str) -> Document:
    bodies = _elements("TEXT", sgml)
    if not bodies:
        line = sgml.count("\n", 0, max(sgml.upper().find("<TEXT"), 0)) + 1
        raise HolsumError(f"{file}, line {line}: no <TEXT> with its </TEXT>; restore the file")
    body = "\n\n".join(bodies).replace("\r\n", "\n")
    # Without <P>, a blank line or an indented one begins a paragraph.
    opening = r"(?i)</?P>" if re.search("(?i)<P>", body) else r"\n(?=\n|\t| +\S| *\n)"
    paragraphs = (" ".join(_plain(part).split()) for part in re.split(opening, body))
    headlines = (" ".join(_plain(part).split()) for part in _elements("HEADLINE", sgml))
    text = "\n\n".join(filter(None, paragraphs))
    return Document(text, file.name, title=next(headlines, None), headings=())


def _elements(tag: str, sgml: str) -> list[str]:
    return re.findall(rf"(?is)<{tag}(?:\s[^<>]*)?>(.*?)</{tag}>", sgml)


def _plain(sgml: str) -> str:
    """Return text without tags and entities, and with ``quotes'' as "quotes"."""
    from html import unescape

    def character(entity: re.Match[str]) -> str:
        """Decode an entity in any case. What HTML does not know is a typesetter's code."""
        known = (c for e in (entity[0], entity[0].lower()) if len(c := unescape(e)) == 1)
        return next(known, " ")

    text = re.sub(r"&#?\w+;", character, re.sub(r"</?[A-Za-z][^<>]*>", " ", sgml))
    return re.sub("``|''", '"', text)
