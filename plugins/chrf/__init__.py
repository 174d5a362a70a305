"""chrF (Popović 2015), as sacreBLEU computes it. It compares characters, so no pack bears on it."""

import unicodedata
from functools import cache
from typing import Any

from holsum import Evaluator, HolsumError, Pack, Task, hookimpl


def _score(task: Task, summary: str, pack: Pack) -> dict[str, float]:
    """Return the summary's chrF against the reference that it matches best."""
    summary, *references = (unicodedata.normalize("NFC", t) for t in (summary, *task.references))
    return {"chrf": _metric().sentence_score(summary, references).score}


@cache
def _metric() -> Any:
    try:
        from sacrebleu.metrics.chrf import CHRF
    except ImportError:
        raise HolsumError("chrf needs sacreBLEU; install holsum's `research` extra") from None
    return CHRF()


@hookimpl
def holsum_evaluators() -> list[Evaluator]:
    about = "Shared character n-grams, whatever the pack."
    return [Evaluator("chrf", _score, help=about, shown={"chrf": "chrF"})]
