"""The Polish Summaries Corpus (Ogrodniczuk and Kopeć 2014): one XML file for each article.

Five people summarized each article at 5, 10 and 20% of its length. The extracts at 10% are read.
They are spans of any size, so a sentence counts as chosen when they cover half of it.
"""

from collections.abc import Iterator
from pathlib import Path

from holsum import HolsumError, Pack, Task, hookimpl, read_text

_EXTRACTS = "summaries/summary[@type='extract'][@ratio='10']"


@hookimpl
def holsum_corpus_reader(
    pack: Pack, path: Path, encoding: str | None, limit: int
) -> Iterator[Task] | None:
    files = [path] if path.is_file() else list(path.glob("[!.]*"))
    files = sorted(file for file in files if file.suffix.lower() == ".xml")
    if files and "<summaries>" in read_text(files[0], encoding, limit=limit):
        return (_task(pack, file, read_text(file, encoding, limit=limit)) for file in files)
    return None


def _task(pack: Pack, file: Path, markup: str) -> Task:
    from xml.etree import ElementTree

    if "<!ENTITY" in markup:
        raise HolsumError(f"{file}: it declares XML entities; remove them")
    try:
        article = ElementTree.fromstring(markup)
        summaries = article.findall(_EXTRACTS)
        marked = [
            [
                (int(span.get("start", "")), int(span.get("end", "")))
                for span in summary.iter("span")
            ]
            for summary in summaries
        ]
    except (ElementTree.ParseError, ValueError) as error:
        raise HolsumError(f"{file}: damaged XML ({error}); get a new copy") from error
    text = article.findtext("body", "")
    sentences = pack.split(text)
    return Task(
        article.get("id", file.stem),
        [text],
        language="pl",
        title=article.findtext("title"),
        references=[summary.findtext("body", "") for summary in summaries],
        sentences=[text[start:end] for start, end in sentences],
        extracts=[
            [i for i, sentence in enumerate(sentences) if _is_covered(sentence, spans)]
            for spans in marked
        ],
        origin=str(file),
        people=[author for summary in summaries if (author := summary.get("author"))],
    )


def _is_covered(sentence: tuple[int, int], spans: list[tuple[int, int]]) -> bool:
    start, end = sentence
    return (
        2 * sum(max(0, min(end, last) - max(start, first)) for first, last in spans) >= end - start
    )
