"""The schema of `pack.yaml`, and how one pack's settings extend another's."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, UnsetType

from holsum.errors import HolsumError

from .yaml_files import FORMAT, convert, parse

FILE = "pack.yaml"
CODE = r"^[A-Za-z][A-Za-z0-9_-]*\Z"
GENERIC = "und"
"""ISO 639's "undetermined": the pack that every other extends in the end."""


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A section holds keys of a pack's YAML. An unknown key is an error: it is likely misspelt."""


# A stored word space holds a hash of `Words` and `Stemming`. Keys that were added to them after
# format 1 default to UNSET, which is not encoded, so a pack that does not use them keeps its hash.
class Words(Section, frozen=True):
    """The `words` section says how words are parted and folded."""

    letters: str = ""
    """The alphabet in lower case, with ranges such as a-z."""
    ignore: str = ""
    """Characters and accents that make no difference to a word."""
    replace: dict[str, str] = {}
    """Spellings to change, before words are put in lower case."""
    elisions: tuple[str, ...] = ()
    """Words that an apostrophe joins to the next or the last."""
    separators: str | UnsetType = UNSET
    """Characters that part words as a space does."""


class Sentences(Section, frozen=True):
    """The `sentences` section says where a sentence ends."""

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
    capitals: bool = True
    """Whether sentences begin with a capital, if the script has them."""
    quotatives: tuple[str, ...] = ()
    """Words and particles that carry a sentence on from a quotation, where no case shows it."""


class StopWords(Section, frozen=True):
    """The `stop_words` section lists the words that say nothing of a topic."""

    stopwordsiso: str | None = None
    common: tuple[str, ...] = ()
    """The twenty or so commonest words: stop words by which the language is also detected."""
    add: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()


class Stemming(Section, frozen=True):
    """The `stemmer` section says how a folded word becomes a stem."""

    snowball: str | None = None
    prefixes: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    shortest: Annotated[int, msgspec.Meta(ge=1)] = 3
    """No affix is taken off if it would leave fewer characters."""
    length: Annotated[int, msgspec.Meta(ge=1)] | None = None
    """Stems are cut to this many characters."""
    compound: Annotated[int, msgspec.Meta(ge=1)] | UnsetType = UNSET
    """A stem at least this long is likely a compound, and keeps three more characters."""
    repeat: bool | UnsetType = UNSET
    """Whether suffixes are taken off one after another."""
    exceptions: tuple[str, ...] | UnsetType = UNSET
    """Words that keep their affixes and their length."""


class Spec(Section, frozen=True):
    """A spec holds all the settings of one `pack.yaml`."""

    code: Annotated[str, msgspec.Meta(pattern=CODE)]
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


def read_settings(text: str, path: Path) -> dict[str, Any]:
    """Parse and validate one `pack.yaml`, and return only the keys that it sets."""
    settings = parse(text, path)
    spec = convert(settings, Spec, path)
    for key in ("marks", "tight_marks"):
        if spaced := [mark for mark in getattr(spec.sentences, key) if mark.split() != [mark]]:
            raise HolsumError(
                f"{path}: `sentences.{key}` holds {spaced[0]!r}; put a comma between marks"
            )
    if "" in spec.words.replace:
        raise HolsumError(f"{path}: `words.replace` has an empty key; name what is to be replaced")
    if spec.weights:
        settings["weights"] = str(path.parent / spec.weights)
    return settings


def extend(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    """Merge a child's settings into its parent's. Lists add up; a stemmer replaces the other."""
    inherited = dict(parent)
    if child["code"] != parent["code"]:
        inherited.pop("name", None)
        inherited.pop("aliases", None)
    if child.get("stemmer"):
        inherited.pop("stemmer", None)
    merged = _merge(inherited, child)
    listed = child.get("stop_words", {})
    if added := {*listed.get("common", ()), *listed.get("add", ())} - {*listed.get("keep", ())}:
        kept = merged["stop_words"].get("keep", [])
        merged["stop_words"] = merged["stop_words"] | {"keep": [w for w in kept if w not in added]}
    return dict(merged)


def _merge(parent: Any, child: Any) -> Any:
    if isinstance(parent, dict):
        return parent | {key: _merge(parent.get(key), value) for key, value in child.items()}
    return parent + child if isinstance(parent, list) else child
