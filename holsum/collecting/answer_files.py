"""Taking in the files of answers that the page without a network saves."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from holsum._helpers.decoding import read_text
from holsum.errors import HolsumError
from holsum.io.paths import files_in, is_folder

from .records import Answer
from .study import StorageError, Study

ANSWERS_FORMAT = 1


class _Version(msgspec.Struct):
    format: int


class _AnswerFile(_Version):
    study: str
    title: str
    key: str
    name: str
    answers: list[Answer]


@dataclass(frozen=True)
class Imported:
    """Says what came of one file.

    Attributes:
        name: The person's name in the study.
        answers: How many texts the file has an answer for.
        changed: How many of those were new, or later than what the study had.
    """

    file: str
    name: str
    answers: int
    changed: int


def answer_files(paths: Iterable[Path]) -> list[Path]:
    """Return the files that were named, and the .json files below the folders."""
    files = []
    for path in paths:
        if not is_folder(path):
            files.append(path)
        elif found := [file for file in files_in(path) if ".json" in file.name.lower()]:
            files += found
        else:
            raise HolsumError(f"{path}: no .json file in it; check the path")
    return files


def import_answers(study: Study, path: str | os.PathLike[str]) -> Imported:
    """Take in one person's file, wholly or not at all. Doing so again changes nothing.

    Raises:
        HolsumError: The file is damaged, or belongs to another study.
    """
    file = _read(path)
    if file.study != study.fingerprint:
        raise HolsumError(
            f"{path}: these answers belong to another study, titled {file.title!r};"
            " import them into the study that the page was written from"
        )
    try:
        changed = study.save(file.key, file.name, file.answers)
    except StorageError:
        raise
    except HolsumError as error:
        raise HolsumError(f"{path}: {error}; ask for the file again") from error
    person = study.person(file.key)
    assert person is not None
    return Imported(str(path), person.name, len(file.answers), changed)


def _read(path: str | os.PathLike[str]) -> _AnswerFile:
    text = read_text(path, charset="utf-8")
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) > ANSWERS_FORMAT:
            raise HolsumError(f"{path}: format {version} is newer than this holsum; upgrade holsum")
        return msgspec.json.decode(text, type=_AnswerFile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise HolsumError(
            f"{path}: not a file of answers ({error}); give the .json file that the page saved"
        ) from error
