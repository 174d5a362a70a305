"""Checking a pack: its settings, its cases, and what it does to a sample."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from holsum import registry
from holsum._helpers.words import unwrap
from holsum.contracts.document import Document
from holsum.errors import HolsumError
from holsum.io.sources import Source, read_source
from holsum.packs import Folders, Pack, catalog
from holsum.packs.catalog import Catalog, absolute, forget_packs, listed
from holsum.packs.detection import best_fit
from holsum.packs.spec import FILE

from . import cases
from .gold import read_gold
from .measuring import GoldScores, measure
from .symptoms import symptoms

_SHOWN = 8
"""Sentences of the sample."""


@dataclass(frozen=True)
class PackCheck:
    """A `PackCheck` holds what `check_pack` found.

    Attributes:
        code, name, folder: What the pack is, and where.
        stop_words: The length of its stop list.
        cases: The number of cases that were run.
        problems: One line for each failed case or useless setting, with the file, key and fix.
        sample: The sample's first sentences, each with the terms that the pack finds in it.
        detected: The code that the sample is detected as, if there is a sample.
        warnings: One line for each thing that looks wrong in the pack's work on the sample.
        gold: The scores on the gold file and the commonest misses, if a file was given.
    """

    code: str
    name: str
    folder: str
    stop_words: int
    cases: int
    problems: tuple[str, ...]
    sample: tuple[tuple[str, tuple[str, ...]], ...]
    detected: str | None
    warnings: tuple[str, ...] = ()
    gold: GoldScores | None = None


def check_pack(
    pack: str | os.PathLike[str],
    sample: Source | None = None,
    *,
    packs: Folders = None,
    encoding: str | None = None,
    gold: str | os.PathLike[str] | None = None,
) -> PackCheck:
    """Validate a pack, run its cases, and show what it does to a text.

    Args:
        pack: The pack's folder, or a code or name.
        sample: A text to try it on. The default is the gold text, or else that of its cases.
        packs: More folders to look for packs in.
        encoding: The encoding of the sample and the gold file. By default it is detected.
        gold: A file to measure the pack on: CoNLL-U, one sentence a line, or JSON Lines with a
            list of `sentences` on each line.

    Returns:
        The problems, warnings and scores, and the sample's first sentences with their terms.

    Raises:
        HolsumError: The pack can't be loaded, or a file can't be read.
    """
    forget_packs()
    with registry.blame_plugins():
        found, among = _locate(pack, packs)
        its_cases = cases.read_cases(found)
        outcomes = list(cases.run(its_cases, found))
        failures = [
            f"{found.folder / cases.FILE}: `{o.key}`: {o.fault}" for o in outcomes if o.fault
        ]
        marked = None if gold is None else read_gold(Path(gold), encoding)
        if sample is None:
            text = "\n\n".join([p.text for p in marked.paragraphs] if marked else its_cases.texts)
        else:
            text = "\n\n".join(document.text for document in read_source(sample, encoding))
        found.terms("1")  # With no sample, this is what finds a faulty tokenizer or stemmer.
        shown = [unwrap(text[start:end]) for start, end in found.split(text)[:_SHOWN]]
        return PackCheck(
            found.code,
            found.name,
            str(found.folder),
            len(found.stop_words),
            len(outcomes),
            (*_ineffective_settings(found), *failures),
            tuple((sentence, tuple(found.terms(sentence))) for sentence in shown),
            best_fit([Document(text)], among).code if shown else None,
            tuple(symptoms(found, text)),
            measure(found, marked) if marked else None,
        )


def _locate(pack: str | os.PathLike[str], packs: Folders) -> tuple[Pack, Catalog]:
    folder = absolute(pack)
    if (folder / FILE).is_file():
        among = catalog([folder, *listed(packs)])
        return among.load(folder), among
    if isinstance(pack, str) and Path(pack).name == pack:
        return catalog(packs).find(pack), catalog(packs)
    raise HolsumError(f"{pack}: no {FILE} in it; name one pack's folder, or its code")


def _ineffective_settings(pack: Pack) -> Iterator[str]:
    """Yield a line for settings that load, but can't do what their writer meant."""
    spec, file = pack.spec, pack.folder / FILE
    lists = {
        "words.elisions": spec.words.elisions,
        "sentences.abbreviations": spec.sentences.abbreviations,
        "sentences.final_abbreviations": spec.sentences.final_abbreviations,
        "sentences.number_abbreviations": spec.sentences.number_abbreviations,
        "stop_words.common": spec.stop_words.common,
        "stop_words.add": spec.stop_words.add,
        "stop_words.keep": spec.stop_words.keep,
        "stemmer.prefixes": spec.stemmer.prefixes,
        "stemmer.suffixes": spec.stemmer.suffixes,
    }
    for key, entries in lists.items():
        for entry in entries:
            if len(entry.split()) > 1:
                yield f"{file}: `{key}`: {entry!r} is not one word; put a comma between words"
    for affix in (*spec.stemmer.prefixes, *spec.stemmer.suffixes):
        if affix != affix.strip("-"):
            yield f"{file}: `stemmer`: {affix!r} has a hyphen; write the letters alone"
    if pack.weights and not pack.weights.is_file():
        yield f"{file}: `weights`: there is no {pack.weights}; give a path from the pack's folder"
