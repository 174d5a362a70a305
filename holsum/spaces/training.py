"""Trains a space on raw text, grows it, and merges several."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from holsum import registry
from holsum._helpers.notes import note
from holsum._helpers.parallel import parallel_map
from holsum.contracts.options import Option, number_range
from holsum.errors import HolsumError, UsageError
from holsum.io.raw_text import Corpus, paths_of, read_raw
from holsum.packs import Folders, Pack, load_pack

from .counting import count_batch
from .fingerprint import fingerprint, stemmer_version
from .format import Info, read
from .models import MODELS, Model, RandomIndexing
from .options import DIMENSIONS, WINDOW
from .random_indexing import RandomIndex
from .saving import save, space_draft
from .stored import WordSpace, pack_of

_BATCH = 4_000_000
"""Characters for a worker at a time."""
_FEW_DOCUMENTS = 10
_WINDOWS = {"random": RandomIndex.window, "hal": 10}
_MIN_COUNT = Option("min_count", type=number_range(1))


def train_space(
    corpus: Corpus,
    language: str | Pack,
    path: str | os.PathLike[str],
    *,
    model: str = "random",
    dimensions: int = RandomIndex.dimensions,
    window: int | None = None,
    seed: int = 0,
    min_count: int = 1,
    raw: bool = False,
    lines: bool = False,
    encoding: str | None = None,
    max_mb: float | None = None,
    packs: Folders = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> WordSpace:
    """Train a word space on raw text, and store it.

    Args:
        corpus: One path or several: folders, files (gzipped or not), or what a reader knows.
        language: The corpus's language: a code, a name or a pack.
        path: The file to write.
        model: "random" (Random Indexing), "lsa" or "hal".
        dimensions: The length of the vectors.
        window: How many terms on each side are a term's context. Default: 2, and 10 for "hal".
        seed: The seed of the random labels, and of LSA's solver.
        min_count: Drop the terms seen fewer times. Above 1, the space can no longer grow.
        raw: Use no stop list and no stemmer.
        lines: Take each line of a text file as a document.
        encoding: The encoding of text files, if it is not to be detected.
        max_mb: The limit on a file or task that is read whole. Plain text may be any size.
        packs: Folders to look for packs in first.
        jobs: The number of processes. Default: one for each core.
        scheduler: The address of a Dask scheduler, whose workers then do the work.
        progress: A function to call with each amount read, in bytes on disk.

    Returns:
        The new space, open.

    Raises:
        UsageError: An option is wrong.
        HolsumError: The corpus cannot be read or has no words, or `path` cannot be written.

    Example:
        >>> space = holsum.train_space("examples/tide-mill.txt", "en", "mill.space", lines=True)
        >>> nearest = space.similar("mill", 3)
    """
    pack = load_pack(language, packs) if isinstance(language, str) else language
    kind: Any = Option("model", choices=list(MODELS)).convert(model)
    if window is not None and kind not in _WINDOWS:
        raise UsageError(f"model {kind} has no window, since its contexts are documents; drop it")
    info = Info(
        language=pack.code,
        model=kind,
        dimensions=DIMENSIONS.convert(dimensions),
        window=_WINDOWS.get(kind, 0) if window is None else WINDOW.convert(window),
        seed=Option("seed", type=int).convert(seed),
        raw=raw,
        min_count=_MIN_COUNT.convert(min_count),
    )
    paths = paths_of(corpus)
    with space_draft(Path(path)) as file:
        learner = MODELS[kind](info)
        documents = read_raw(
            paths, pack, lines=lines, encoding=encoding, max_mb=max_mb, advance=progress
        )
        _learn(learner, paths, documents, pack, raw, jobs, scheduler)
        _prune_and_save(file, Path(path), with_pack_version(pack, info), learner)
    if (seen := learner.vocabulary.documents) < _FEW_DOCUMENTS and not lines:
        note(
            f"{path}: too few documents ({seen}) to tell rare terms from common ones;"
            " if each line is a document, give --lines"
        )
    return WordSpace(path)


def add_to_space(
    path: str | os.PathLike[str],
    corpus: Corpus,
    *,
    min_count: int = 1,
    lines: bool = False,
    encoding: str | None = None,
    max_mb: float | None = None,
    packs: Folders = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], object] | None = None,
) -> WordSpace:
    """Grow a stored random index by more text.

    On Windows, no `WordSpace` of that file may be open meanwhile.

    Args:
        path: The space's file, which is replaced.
        corpus: As for `train_space`, as are all the other arguments.

    Returns:
        The grown space, open.

    Raises:
        HolsumError: The space is of another model or has been pruned, or the corpus has no words.
    """
    min_count, paths = _MIN_COUNT.convert(min_count), paths_of(corpus)
    pack = pack_of(_open_to_grow(path), packs)
    with space_draft(Path(path)) as file:
        # Opened again now that no other process can be adding to it.
        info, index = _merged([_open_to_grow(path)])
        documents = read_raw(
            paths, pack, lines=lines, encoding=encoding, max_mb=max_mb, advance=progress
        )
        _learn(index, paths, documents, pack, info.raw, jobs, scheduler)
        info = _with_all_versions([info, with_pack_version(pack, info)])
        _prune_and_save(file, Path(path), replace(info, min_count=min_count), index)
    return WordSpace(path)


def merge_spaces(
    spaces: Iterable[str | os.PathLike[str]],
    path: str | os.PathLike[str],
    *,
    min_count: int = 1,
) -> WordSpace:
    """Merge random indexes into that of all the text that they were trained on, and store it.

    Args:
        spaces: Their files.
        path: The file to write. It may be one of them.
        min_count: Drop the terms seen fewer times. Above 1, the space can no longer grow.

    Returns:
        The merged space, open.

    Raises:
        HolsumError: The spaces differ in language or settings, or one cannot grow.
    """
    min_count = _MIN_COUNT.convert(min_count)
    given = [spaces] if isinstance(spaces, str | os.PathLike) else list(spaces)
    if not given:
        raise UsageError("no space was given; name those to merge")
    with space_draft(Path(path)) as file:
        info, index = _merged([_open_to_grow(space) for space in given])
        _prune_and_save(file, Path(path), replace(info, min_count=min_count), index)
    return WordSpace(path)


def with_pack_version(pack: Pack, info: Info) -> Info:
    """Return the info with the pack's fingerprint and its stemmer's version."""
    with registry.blame_plugins():
        return replace(info, fingerprint=fingerprint(pack), stemmer=stemmer_version(pack))


def _learn(
    model: Model,
    paths: list[Path],
    documents: Iterable[str],
    pack: Pack,
    raw: bool,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    before = model.vocabulary.occurrences.sum()
    work = partial(count_batch, pack, raw, model.weights)
    with registry.blame_plugins():
        for counts, cells in parallel_map(work, _batches(documents), jobs, scheduler):
            model.add(counts, cells)
    if model.vocabulary.occurrences.sum() == before:
        others = " and the rest" if len(paths) > 1 else ""
        raise HolsumError(f"{paths[0]}{others}: no words to learn from; check the input")


def _batches(documents: Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        size += len(document)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _prune_and_save(file: BinaryIO, path: Path, info: Info, model: Model) -> None:
    kept = np.flatnonzero(model.vocabulary.occurrences >= info.min_count)
    if not len(kept):
        raise HolsumError(f"{path}: no term occurs {info.min_count} times; lower --min-count")
    save(file, info, model.vocabulary.total(), model.vectors(kept), kept)


def _open_to_grow(path: str | os.PathLike[str]) -> WordSpace:
    space = WordSpace(path)
    if space.info.model != "random":
        raise HolsumError(
            f"{space.path}: a space of the model {space.info.model} cannot grow;"
            " train a new one on all the text"
        )
    if not space.can_grow:
        raise HolsumError(
            f"{space.path}: --min-count has pruned this space, so it cannot grow;"
            " grow one that has every term, and prune a copy with `holsum space merge`"
        )
    return space


def _merged(spaces: list[WordSpace]) -> tuple[Info, RandomIndexing]:
    first = spaces[0]
    for space in spaces:
        for setting in ("language", "dimensions", "window", "seed", "raw"):
            if (own := getattr(space.info, setting)) != (wanted := getattr(first.info, setting)):
                raise HolsumError(
                    f"{space.path}: has {setting} {own}, but {first.path} has {wanted};"
                    " train the parts with the same settings"
                )
        if _with_all_versions([space.info, first.info]) != _with_all_versions([space.info]):
            note(
                f"{space.path}: made with another version of the pack than {first.path}, so some"
                " terms may not match"
            )
    index = RandomIndexing(first.info)
    for space in spaces:
        contents = read(space.path)
        index.join(contents.counts(), contents.arrays["vectors"])
    return _with_all_versions([space.info for space in spaces]), index


def _with_all_versions(infos: list[Info]) -> Info:
    """Return the first info, with every version of the pack and stemmer that any has."""

    def every(versions: Iterable[str]) -> str:
        return " + ".join(sorted({one for some in versions for one in some.split(" + ")}))

    return replace(
        infos[0],
        fingerprint=every(info.fingerprint for info in infos),
        stemmer=every(info.stemmer for info in infos),
    )
