"""Training a space on raw text, growing it, and joining several."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from holsum import registry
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
from .saving import replacing_space, save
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
    """Train a space on raw text and store it at `path`.

    Args:
        corpus: one path or several: folders, files (gzipped or not), or what a reader knows.
        model: random (Random Indexing), lsa or hal.
        window: terms on each side that are a term's context. Default: 2, and 10 for hal.
        min_count: drop the terms seen fewer times. Above 1, the space can no longer grow.
        raw: use no stop list and no stemmer.
        lines: each line of a text file is a document.
        max_mb: the limit on a file or task that is read whole. Plain text may be any size.
        jobs: processes to use. Default: every core.
        scheduler: the address of a Dask cluster to use instead.
        progress: called with each amount read, in bytes on disk.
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
    with replacing_space(Path(path)) as file:
        learner = MODELS[kind](info)
        documents = read_raw(
            paths, pack, lines=lines, encoding=encoding, max_mb=max_mb, advance=progress
        )
        _learn(learner, paths, documents, pack, raw, jobs, scheduler)
        _finish(file, Path(path), made_with(pack, info), learner)
    if (seen := learner.census.documents) < _FEW_DOCUMENTS and not lines:
        logging.getLogger("holsum").warning(
            "%s: too few documents (%d) to tell rare terms from common ones;"
            " if each line is a document, give --lines",
            path,
            seen,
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
    """Grow the random index at `path` by more text. The options are those of `train_space`."""
    min_count, paths = _MIN_COUNT.convert(min_count), paths_of(corpus)
    pack = pack_of(_growing(path), packs)
    with replacing_space(Path(path)) as file:
        # Opened again now that no other process can be adding to it.
        info, index = _joined([_growing(path)])
        documents = read_raw(
            paths, pack, lines=lines, encoding=encoding, max_mb=max_mb, advance=progress
        )
        _learn(index, paths, documents, pack, info.raw, jobs, scheduler)
        info = _mixed([info, made_with(pack, info)])
        _finish(file, Path(path), replace(info, min_count=min_count), index)
    return WordSpace(path)


def merge_spaces(
    spaces: Iterable[str | os.PathLike[str]],
    path: str | os.PathLike[str],
    *,
    min_count: int = 1,
) -> WordSpace:
    """Store at `path` the random index of all the text that `spaces` were trained on."""
    min_count = _MIN_COUNT.convert(min_count)
    given = [spaces] if isinstance(spaces, str | os.PathLike) else list(spaces)
    if not given:
        raise UsageError("no space was given; name those to merge")
    with replacing_space(Path(path)) as file:
        info, index = _joined([_growing(space) for space in given])
        _finish(file, Path(path), replace(info, min_count=min_count), index)
    return WordSpace(path)


def made_with(pack: Pack, info: Info) -> Info:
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
    before = model.census.occurrences.sum()
    work = partial(count_batch, pack, raw, model.weights)
    with registry.blame_plugins():
        for counts, cells in parallel_map(work, _batches(documents), jobs, scheduler):
            model.add(counts, cells)
    if model.census.occurrences.sum() == before:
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


def _finish(file: BinaryIO, path: Path, info: Info, model: Model) -> None:
    kept = np.flatnonzero(model.census.occurrences >= info.min_count)
    if not len(kept):
        raise HolsumError(f"{path}: no term occurs {info.min_count} times; lower --min-count")
    save(file, info, model.census.total(), model.vectors(kept), kept)


def _growing(path: str | os.PathLike[str]) -> WordSpace:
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


def _joined(spaces: list[WordSpace]) -> tuple[Info, RandomIndexing]:
    first = spaces[0]
    for space in spaces:
        for setting in ("language", "dimensions", "window", "seed", "raw"):
            if (own := getattr(space.info, setting)) != (wanted := getattr(first.info, setting)):
                raise HolsumError(
                    f"{space.path}: has {setting} {own}, but {first.path} has {wanted};"
                    " train the parts with the same settings"
                )
        if _mixed([space.info, first.info]) != _mixed([space.info]):
            logging.getLogger("holsum").warning(
                "%s: made with another version of the pack than %s, so some terms may not match",
                space.path,
                first.path,
            )
    index = RandomIndexing(first.info)
    for space in spaces:
        contents = read(space.path)
        index.join(contents.counts(), contents.arrays["vectors"])
    return _mixed([space.info for space in spaces]), index


def _mixed(infos: list[Info]) -> Info:
    """The first, with every version of the pack and of the stemmer that any was made with."""

    def every(versions: Iterable[str]) -> str:
        return " + ".join(sorted({one for some in versions for one in some.split(" + ")}))

    return replace(
        infos[0],
        fingerprint=every(info.fingerprint for info in infos),
        stemmer=every(info.stemmer for info in infos),
    )
