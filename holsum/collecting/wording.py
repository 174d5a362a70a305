"""The words of the speakers' page, in English or as the owner has translated them."""

import os
import re
from functools import cache
from pathlib import Path

from holsum._helpers.atomic_write import atomic_write
from holsum._helpers.notes import note
from holsum.errors import HolsumError, suggestion
from holsum.packs.yaml_files import parse, read_file

_FORMAT = "1"
_ENGLISH = Path(__file__).with_name("wording.yaml")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


@cache
def english_wording() -> dict[str, str]:
    """Return every phrase in English, by its key."""
    return _phrases(_ENGLISH, "utf-8")


def write_wording(path: str | os.PathLike[str]) -> None:
    """Write the English wording, with its comments, for the owner to translate."""
    if os.path.lexists(path):
        raise HolsumError(f"{path}: it exists, and may hold a translation; choose another name")
    with atomic_write(path) as file:
        file.write(_ENGLISH.read_bytes())


def read_wording(path: str | os.PathLike[str]) -> dict[str, str]:
    """Read a translation. Its keys and placeholders must be those of the English wording."""
    phrases, english = _phrases(Path(path)), english_wording()
    for key, phrase in phrases.items():
        if key not in english:
            raise HolsumError(f"{path}: unknown key `{key}`; {suggestion(key, english)}")
        wanted = _PLACEHOLDER.findall(english[key])
        if set(_PLACEHOLDER.findall(phrase)) != set(wanted):
            remedy = f"keep {' and '.join(wanted)} untranslated" if wanted else "remove the braces"
            raise HolsumError(f"{path}: `{key}` has the wrong words in braces; {remedy}")
    if missing := [key for key in english if key not in phrases]:
        note(f"{path}: not translated, and shown in English: {', '.join(missing)}")
    return phrases


def _phrases(path: Path, encoding: str | None = None) -> dict[str, str]:
    settings = parse(read_file(path, encoding), path)
    if (version := settings.pop("format", _FORMAT)) != _FORMAT:
        raise HolsumError(f"{path}: format {version} is newer than this holsum; upgrade holsum")
    for key, phrase in settings.items():
        if not isinstance(phrase, str):
            raise HolsumError(f'{path}: `{key}` is not one phrase; put it in "straight quotes"')
    return {key: phrase.strip() for key, phrase in settings.items() if phrase.strip()}
