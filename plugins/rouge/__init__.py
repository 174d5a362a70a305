"""ROUGE (Lin 2004), for every language and as the Perl script computes it."""

import logging
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Any

from holsum import Evaluator, Option, Pack, Task, hookimpl

VARIANTS = ("1", "2", "3", "4", "L", "Lplain", "W", "SU4")
_SHOWN = {
    "rouge1_recall": "R-1 R",
    "rouge1_f": "R-1 F",
    "rouge2_recall": "R-2 R",
    "rouge2_f": "R-2 F",
    "rougeL_f": "R-L F",
}


def _variants(given: str | Iterable[str]) -> tuple[str, ...]:
    names = given.replace(",", " ").split() if isinstance(given, str) else map(str, given)
    wanted = {name.lower() for name in names}
    chosen = tuple(variant for variant in VARIANTS if variant.lower() in wanted)
    if not chosen or len(chosen) < len(wanted):
        raise ValueError(f"choose among {','.join(VARIANTS)}")
    return chosen


def _score(
    task: Task,
    summary: str,
    pack: Pack,
    *,
    perl: bool,
    variants: Sequence[str] = VARIANTS,
    no_stem: bool = False,
    words: int | None = None,
    bytes: int | None = None,
) -> dict[str, float]:
    from . import measures, passages

    if perl and _is_beyond_perl(task.references[0]):
        _warn_once(pack)
    read: Any = passages.as_perl if perl else partial(passages.by_pack, pack)
    candidate, *references = (
        read(text, not no_stem, words, bytes) for text in (summary, *task.references)
    )
    return measures.scores(candidate, references, variants, decimals=5 if perl else None)


def _is_beyond_perl(text: str) -> bool:
    letters = list(filter(str.isalpha, text))
    return sum(map(str.isascii, letters)) < 0.98 * len(letters)


@cache
def _warn_once(pack: Pack) -> None:
    logging.getLogger("holsum").warning(
        "rouge-1.5.5 sees only the letters a to z, and these texts have others; use --metric rouge"
    )


@hookimpl
def holsum_evaluators() -> list[Evaluator]:
    options = [
        Option("variants", VARIANTS, f"Of ROUGE. Default: {','.join(VARIANTS)}.", _variants),
        Option("no_stem", False, "Let ROUGE compare words, not stems.", bool),
        Option("words", type=int),
        Option("bytes", type=int),
    ]
    return [
        Evaluator(name, partial(_score, perl=perl), options, about, shown=_SHOWN, default=not perl)
        for name, perl, about in [
            ("rouge", False, "ROUGE on the language's own words and stems."),
            ("rouge-1.5.5", True, "ROUGE as the Perl script computes it, for English."),
        ]
    ]
