"""Finds Thai sentences. Thai has no full stop: a space ends one, but also a clause or a name.

Each space is judged by logistic regression on the words and the runs of text on either side of it.
The weights are in boundaries.json, which benchmarks/thai_boundaries.py fits.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from holsum import Pack, hookimpl, load_pack

WEIGHTS = Path(__file__).with_name("boundaries.json")

_ABBREVIATION_POINT = re.compile("(?<=[\u0e01-\u0e4e])[.]")
_RUN = re.compile(r"\S+")
_LISTS_BEFORE, _LISTS_AFTER = ("leading_on", "final_particles"), ("opening", "continuing")
_SHORT_SENTENCE = 32
"""A longer sentence is taken to be no likelier to end, or one miss would cause the next."""
_LONGEST = 256
"""Lengths above this count as the same."""


@hookimpl
def holsum_sentence_splitter(pack: Pack) -> Callable[[str], Iterator[tuple[int, int]]]:
    return partial(_split, pack, json.loads(WEIGHTS.read_bytes())["weights"])


def _split(pack: Pack, weights: dict[str, float], text: str) -> Iterator[tuple[int, int]]:
    for start, end in passages(text):
        for before, after in pairwise(_RUN.finditer(text, start, end)):
            found = features(pack, before[0], after[0], before.end() - start, end - after.start())
            if "final_particles" in found or sum(weights.get(name, 0) for name in found) > 0:
                yield start, before.end()
                start = after.start()
        yield start, end


def passages(text: str) -> list[tuple[int, int]]:
    """Split at paragraphs and question marks, as the generic pack does without abbreviations."""
    return load_pack("und").split(_ABBREVIATION_POINT.sub("_", text))


def features(pack: Pack, before: str, after: str, length: int, remaining: int) -> list[str]:
    """Describe the space between two runs of text, `length` characters into a sentence."""
    last = pack.fold_all(pack.tokenize(before)[-1:])
    first = pack.fold_all(pack.tokenize(after)[:3])
    sizes = {"before": len(before), "after": len(after), "remaining": remaining}
    sizes["length"] = min(length, _SHORT_SENTENCE)
    return [
        "bias",
        f"ends:{_kind(before[-1])}",
        f"begins:{_kind(after[0])}",
        *(f"last:{word}" for word in last if not word.isascii()),
        *(f"first:{word}" for word in first[:1] if not word.isascii()),
        *(name for name in _LISTS_BEFORE if pack.phrase_length(name, last)),
        *(name for name in _LISTS_AFTER if pack.phrase_length(name, first)),
        # One feature for each doubling, so that their weights add up to a curve.
        *(
            f"{name}>={1 << n}"
            for name, size in sizes.items()
            for n in range(3, min(size, _LONGEST).bit_length())
        ),
    ]


def _kind(character: str) -> str:
    if "\u0e01" <= character <= "\u0e4e":
        return "thai"
    return "digit" if character.isdigit() else "letter" if character.isalpha() else character
