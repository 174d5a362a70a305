"""Writing a new pack, from raw text or as a skeleton."""

import os
import re
from collections.abc import Callable

from holsum._helpers.atomic_write import atomic_write
from holsum._helpers.files import file_errors
from holsum._helpers.notes import note
from holsum.errors import HolsumError, UsageError
from holsum.io.raw_text import Corpus, read_raw
from holsum.packs import GENERIC, Pack, catalog, load_pack, profiles
from holsum.packs.catalog import absolute, forget_packs
from holsum.packs.spec import CODE, FILE, Spec

from . import cases, templates
from .counts import count
from .induction import induce

_FEW_WORDS = 20_000


def new_pack(
    code: str,
    folder: str | os.PathLike[str],
    corpus: Corpus | None = None,
    *,
    name: str | None = None,
    lines: bool = False,
    encoding: str | None = None,
    force: bool = False,
    progress: Callable[[float], object] | None = None,
) -> Pack:
    """Write `pack.yaml` and an empty `cases.yaml` in `folder`, and load the pack.

    From a `corpus` of raw text, the alphabet, elisions, sentence rules, stop list and stemmer are
    induced, and `profile.npz` is written for detection. Without a corpus the pack is a skeleton,
    which extends any pack that has the same code.

    Args:
        code: The language's code: ASCII letters, digits and hyphens.
        folder: Where to write the pack. It is made if need be.
        corpus: Files or folders of raw text.
        name: The language's name in English.
        lines: Whether each line of a text file is a document.
        encoding: The encoding of text files. By default it is detected.
        force: Whether to replace a `pack.yaml` that is there. Cases are never replaced.
        progress: A function that is told how many more bytes have been read.

    Returns:
        The new pack.

    Raises:
        UsageError: The code is not valid.
        HolsumError: The pack exists, the corpus has no words, or a file can't be read or written.
    """
    folder = absolute(folder)
    if not re.match(CODE, code) or code.lower() == GENERIC:
        raise UsageError(f"{code!r} can't be a new code; use ASCII letters, digits and hyphens")
    if (folder / FILE).exists() and not force:
        raise HolsumError(f"{folder / FILE}: it exists; choose another folder, or give --force")
    namesake = catalog().with_code(code)
    name = name or (namesake.name if namesake else code)

    profile = None
    if corpus is None:
        extends = code if namesake and namesake.folder != folder else GENERIC
        text = templates.pack_file(Spec(code=code, name=name, extends=extends), "A skeleton.")
    else:
        generic = load_pack(GENERIC)
        counts = count(read_raw(corpus, lines=lines, encoding=encoding, advance=progress), generic)
        if not (total := counts.words.total()):
            raise HolsumError("the corpus has no words; name files or folders of running text")
        if total < _FEW_WORDS:
            note(
                f"the corpus has only {total} words, so the pack is rough;"
                f" {_FEW_WORDS} or more give a better one"
            )
        origin = f"Induced from {total:,} words of raw text."
        text = templates.pack_file(induce(code, name, counts, generic), origin)
        profile = profiles.build_profile(code, counts.runs)

    with file_errors(folder, "choose a folder that you can write to"):
        folder.mkdir(parents=True, exist_ok=True)
        with atomic_write(folder / FILE) as file:
            file.write(text.encode())
        if profile:
            with atomic_write(folder / profiles.FILE) as file:
                profiles.write_profiles([profile], file)
        elif force:
            (folder / profiles.FILE).unlink(missing_ok=True)
        if not (folder / cases.FILE).exists():
            (folder / cases.FILE).write_text(templates.CASES, "utf-8")
    forget_packs()
    return load_pack(code, folder)
