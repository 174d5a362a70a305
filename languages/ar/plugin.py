"""The Essex Arabic Summaries Corpus (El-Haj, Kruschwitz and Fox 2010), as its makers ship it.

Articles/TopicN/TITLE.txt    the article
MTurk/TopicN/*               the sentences that one person chose, as running text
"""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from holsum import Pack, Task, hookimpl, read_text

_PLAIN_ALEF = str.maketrans("أإآ", "ااا")
"""The summaries, unlike the articles, were saved without hamza on alef."""


@hookimpl
def holsum_corpus_reader(
    pack: Pack, path: Path, encoding: str | None, limit: int
) -> Iterator[Task] | None:
    if (path / "Articles").is_dir() and (path / "MTurk").is_dir():
        return _tasks(pack, path, encoding, limit)
    return None


def _tasks(pack: Pack, root: Path, encoding: str | None, limit: int) -> Iterator[Task]:
    articles = (root / "Articles").glob("*/[!.]*.[tT][xX][tT]")
    for article in sorted(articles, key=lambda file: (len(file.parent.name), file)):
        topic, text = article.parent.name, read_text(article, encoding, limit=limit)
        files = sorted((root / "MTurk" / topic).glob("D*.M.*"))
        summaries = [read_text(file, encoding, limit=limit).strip() for file in files]
        sentences = [text[start:end] for start, end in pack.split(text)]
        pairs = [_word_pairs(pack, sentence) for sentence in sentences]
        yield Task(
            topic,
            [text],
            language="ar",
            title=article.stem,
            references=list(filter(None, summaries)),
            sentences=sentences,
            extracts=[_chosen(pairs, _word_pairs(pack, summary)) for summary in summaries],
            origin=str(article),
        )


def _word_pairs(pack: Pack, text: str) -> set[tuple[str, str]]:
    return set(pairwise(pack.fold_all(pack.tokenize(text.translate(_PLAIN_ALEF)))))


def _chosen(sentences: list[set[tuple[str, str]]], summary: set[tuple[str, str]]) -> list[int]:
    """Return the sentences that the summary holds most of. The corpus does not mark their ends."""
    return [i for i, pairs in enumerate(sentences) if 2 * len(pairs & summary) > len(pairs)]
