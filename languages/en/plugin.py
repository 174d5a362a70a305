"""The data of the Document Understanding Conferences, as NIST ships it.

docs/d30001t/APW19981016.0240                   a document of cluster 30001, in SGML
models/.../D30001.M.100.T.A                     person A's 100-word summary of the cluster
models/.../D30001.P.10.T.A.APW19981016.0240     a 10-word summary of one document

The corpus's folder gives the clusters. Its folder `docs` gives each document on its own.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from holsum import Document, HolsumError, Task, hookimpl, read_text

_CLUSTER = r"(?i)(d\d+)[a-z]*"
_MODEL = r"(?i)(d\d+)[a-z]*\.(?:M|P)\.(\d+)\.\w+\.\w+(?:\.(.+))?"
_USUAL_WORDS = 100


@hookimpl
def holsum_corpus_reader(path: Path, encoding: str | None, limit: int) -> Iterator[Task] | None:
    singly = path.resolve().name == "docs"
    root = path.resolve().parent if singly else path
    docs = path if singly else path / "docs"
    if not (docs.is_dir() and (root / "models").is_dir()):
        return None
    clusters = [(m[1].upper(), f) for f in _entries(docs) if (m := re.fullmatch(_CLUSTER, f.name))]
    return _tasks(root, clusters, singly, encoding, limit / 1e6) if clusters else None


def _tasks(
    root: Path, clusters: list[tuple[str, Path]], singly: bool, encoding: str | None, max_mb: float
) -> Iterator[Task]:
    of_clusters, of_documents = _models(root / "models", False), _models(root / "models", True)
    singly = singly or (bool(of_documents) and not of_clusters)

    def task(name: str, origin: Path, files: list[Path], models: list[Path]) -> Task:
        documents = [_document(file, read_text(file, encoding, max_mb)) for file in files]
        references = [_plain(read_text(model, encoding, max_mb)).strip() for model in models]
        title = documents[0].title if singly else None
        return Task(name, documents, references, "en", title=title, origin=str(origin))

    for cluster, folder in clusters:
        files = [file for file in _entries(folder) if file.is_file()]
        if singly:
            for file in files:
                models = of_documents.get((cluster, file.name.upper()), [])
                yield task(f"{cluster}.{file.name}", file, [file], models)
        else:
            yield task(cluster, folder, files, of_clusters.get((cluster, ""), []))


def _models(folder: Path, of_documents: bool) -> dict[tuple[str, str], list[Path]]:
    """By cluster and document. Of several lengths, 100 words or else the commonest is used."""
    found = {
        m[0].upper(): (int(m[2]), (m[1].upper(), (m[3] or "").upper()), file)
        for file in sorted(folder.rglob("*"))
        if (m := re.fullmatch(_MODEL, file.name)) and bool(m[3]) == of_documents and file.is_file()
    }
    sizes = Counter(size for size, _, _ in found.values())
    wanted = max(sizes, key=lambda size: (size == _USUAL_WORDS, sizes[size]), default=None)
    models: dict[tuple[str, str], list[Path]] = {}
    for size, key, file in found.values():
        if size == wanted:
            models.setdefault(key, []).append(file)
    return models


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
    """Without tags and entities, and with ``quotes'' as "quotes"."""
    from html import unescape

    def character(entity: re.Match[str]) -> str:
        """Upper case is read as lower. What HTML does not know is a typesetter's code."""
        known = (c for e in (entity[0], entity[0].lower()) if len(c := unescape(e)) == 1)
        return next(known, " ")

    text = re.sub(r"&#?\w+;", character, re.sub(r"</?[A-Za-z][^<>]*>", " ", sgml))
    return re.sub("``|''", '"', text)


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"))
