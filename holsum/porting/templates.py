"""The commented files that a new pack starts from."""

import json
import textwrap
from collections.abc import Sequence
from unicodedata import category

from holsum.packs.spec import GENERIC, Spec
from holsum.packs.yaml_files import FORMAT

CASES = f"""\
# What the pack must get right. `holsum languages check` runs these.
format: {FORMAT}

# Texts with | where a sentence ends, as in:  - "Dr. Ek came. | She left."
sentences: []
# Forms of one word, as in:  - [boat, boats]
same_stem: []
# Words that must be kept apart, as in:  - [news, new]
different_stems: []
# Words that must be on the stop list, and words that must not.
stop_words: []
content_words: []
"""


def pack_file(spec: Spec, origin: str) -> str:
    """Return a `pack.yaml` that says what `spec` says, and what each key is for."""
    words, sentences, stop_words, stemmer = (
        spec.words,
        spec.sentences,
        spec.stop_words,
        spec.stemmer,
    )
    extends = f"# extends: {GENERIC}" if spec.extends == GENERIC else f"extends: {spec.extends}"
    return f"""\
# {origin}
# Edit it, then run `holsum languages check` on this folder. A key with no value is left out.
format: {FORMAT}
code: {spec.code}
name: {_scalar(spec.name)}
# Other names that -l accepts.
aliases: []
# The pack to inherit from. Its lists are added to those below.
{extends}

words:
  # The alphabet in lower case; a-z is a range. Text in other letters is not detected as this.
  {_line("letters", words.letters)}
  # Accents and other characters that make no difference to a word, as in "\\u0301".
  ignore:
  # Spellings to change before words are compared, as in {{ſ: s}}.
  replace: {{}}
  # Short words that an apostrophe joins to another, as in [l', "'r"].
{_list("elisions", words.elisions)}
  # Characters that part words as a space does.
  {_line("separators", words.separators or "")}

sentences:
  # Marks that end a sentence, beyond . ! ? and those of the major scripts.
{_list("marks", sentences.marks)}
  # These never end a sentence.
{_list("abbreviations", sentences.abbreviations)}
  # These end one only before a stop word with a capital.
{_list("final_abbreviations", sentences.final_abbreviations)}
  # Whether a short number with a full stop is an ordinal: true or false.
  {_line("ordinals", "true" if sentences.ordinals else "")}
  # Write false if sentences do not begin with a capital, although the letters have a lower case.
  {_line("capitals", "" if sentences.capitals else "false")}

stop_words:
  # The code of a list in the stopwordsiso package, if it has one for the language.
  stopwordsiso:
  # Words that nearly every page holds.
{_list("common", stop_words.common)}
  # The other words that say nothing of a topic. Take out any that do.
{_list("add", stop_words.add)}
  # Words to take off an inherited or stopwordsiso list.
  keep: []

stemmer:
  # The name of a Snowball stemmer. If the language has one, use it in place of the rest.
  snowball:
  # The longest prefix and the longest suffix that fit are taken off.
  {_list("prefixes", stemmer.prefixes).lstrip() if stemmer.prefixes else "prefixes:"}
  {_list("suffixes", stemmer.suffixes).lstrip() if stemmer.suffixes else "suffixes:"}
  # Whether suffixes are taken off one after another: true or false.
  {_line("repeat", "true" if stemmer.repeat else "")}
  # No affix is taken off if it would leave fewer characters than this.
  {_line("shortest", str(stemmer.shortest) if stemmer.prefixes or stemmer.suffixes else "")}
  # What is left is cut to this many characters.
  {_line("length", str(stemmer.length or ""))}
  # What is at least this long is likely a compound, and keeps three more characters.
  {_line("compound", str(stemmer.compound or ""))}
  # Words to leave as they are, such as names that seem to have a prefix.
  {_list("exceptions", stemmer.exceptions).lstrip() if stemmer.exceptions else "exceptions:"}
"""


def _scalar(word: str) -> str:
    is_plain = word[:1].isalnum() and all(c in ".'-_" or category(c)[0] in "LMN" for c in word)
    return word if is_plain else json.dumps(word, ensure_ascii=False)


def _line(key: str, value: str) -> str:
    return f"{key}: {_scalar(value)}" if value else f"{key}:"


def _list(key: str, words: Sequence[str]) -> str:
    items = ", ".join(map(_scalar, words))
    if len(key) + len(items) < 94:
        return f"  {key}: [{items}]"
    lines = textwrap.wrap(f"{items},", 96, break_long_words=False, break_on_hyphens=False)
    return "\n".join([f"  {key}: [", *(f"    {line}" for line in lines), "  ]"])
