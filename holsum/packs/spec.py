"""What a `pack.yaml` may say, and how one extends another."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import yaml

from ..errors import HolsumError

FORMAT = 1
GENERIC = "und"
"""ISO 639's "undetermined": the pack that every other extends in the end."""


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Words(_Section, frozen=True):
    letters: str = ""
    """The alphabet in lower case, with ranges such as a-z."""
    ignore: str = ""
    """Characters and accents that make no difference to a word."""
    replace: dict[str, str] = {}
    """Spellings to change, before words are put in lower case."""
    elisions: tuple[str, ...] = ()
    """Words that an apostrophe joins to the next or the last."""


class Sentences(_Section, frozen=True):
    marks: tuple[str, ...] = ()
    """End a sentence when a space follows."""
    tight_marks: tuple[str, ...] = ()
    """End a sentence with or without a space."""
    abbreviations: tuple[str, ...] = ()
    """Never end a sentence."""
    final_abbreviations: tuple[str, ...] = ()
    """End a sentence only before a capitalised stop word."""
    number_abbreviations: tuple[str, ...] = ()
    """Ordinary words, except before a number."""
    ordinals: bool = False
    """Whether a short number with a full stop is an ordinal."""


class StopWords(_Section, frozen=True):
    stopwordsiso: str | None = None
    add: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()


class Stemming(_Section, frozen=True):
    snowball: str | None = None
    prefixes: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    shortest: Annotated[int, msgspec.Meta(ge=1)] = 3
    """No affix is taken off if it would leave fewer characters."""
    length: Annotated[int, msgspec.Meta(ge=1)] | None = None
    """Stems are cut to this many characters."""


class Spec(_Section, frozen=True):
    code: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")]
    name: str = ""
    format: int = FORMAT
    aliases: tuple[str, ...] = ()
    extends: str = GENERIC
    weights: str | None = None
    """A file of learned weights. It is written relative to the pack's folder."""
    words: Words = Words()
    sentences: Sentences = Sentences()
    stop_words: StopWords = StopWords()
    stemmer: Stemming = Stemming()
    lists: dict[str, tuple[str, ...]] = {}
    """Named lists of words and phrases, for the core and for plugins."""


def read_settings(path: Path) -> dict[str, Any]:
    """One validated file, with only the keys that it sets."""
    # The base loader makes every scalar a string, so `no`, `on` and `yes` stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        settings = _without_blanks(yaml.load(path.read_bytes(), loader))
        version = to_spec(settings).format
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise HolsumError(f"{path}: {' '.join(str(error).split())}") from error
    if version > FORMAT:
        raise HolsumError(f"{path}: pack format {version} is newer than this holsum; upgrade it")
    if "weights" in settings:
        settings["weights"] = str(path.parent / settings["weights"])
    return dict(settings)


def to_spec(settings: dict[str, Any]) -> Spec:
    return msgspec.convert(settings, Spec, strict=False)


def extend(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    """The child's settings over the parent's: lists add up, and a stemmer replaces the other."""
    inherited = dict(parent)
    if child["code"] != parent["code"]:
        inherited.pop("name", None)
        inherited.pop("aliases", None)
    if "stemmer" in child:
        inherited.pop("stemmer", None)
    merged = _merge(inherited, child)
    if added := child.get("stop_words", {}).get("add"):
        kept = merged["stop_words"].get("keep", [])
        merged["stop_words"] = merged["stop_words"] | {"keep": [w for w in kept if w not in added]}
    return dict(merged)


def _merge(parent: Any, child: Any) -> Any:
    if isinstance(parent, dict):
        return parent | {key: _merge(parent.get(key), value) for key, value in child.items()}
    return parent + child if isinstance(parent, list) else child


def _without_blanks(node: Any) -> Any:
    """A key with nothing after it counts as left out."""
    if isinstance(node, dict):
        return {key: _without_blanks(value) for key, value in node.items() if value != ""}
    return node
