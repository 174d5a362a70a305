"""Matching a question by meaning, with a sentence encoder that the user names."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from holsum._helpers.arrays import Floats
from holsum.errors import HolsumError, UsageError
from holsum.search.text_cache import cached_per_text
from holsum.text import Text

_LONG_WORK = 200
"""From this many sentences on, a terminal gets a progress bar."""


@dataclass(frozen=True)
class Encoder:
    """Wraps a function from a list of strings to their vectors."""

    encode: Callable[[list[str]], Any]

    @classmethod
    def of(cls, encoder: Any) -> "Encoder":
        """Accept a callable, an object with `encode`, or a model's name or folder."""
        if isinstance(encoder, str | os.PathLike):
            return _load(os.fspath(encoder))
        if not callable(encode := getattr(encoder, "encode", encoder)):
            raise TypeError("give a model's name or folder, or a function from texts to vectors")
        return cls(encode)

    def unit_vectors(self, texts: list[str]) -> Floats:
        """Return a vector of length 1 for each text, (texts, dimensions)."""
        vectors = np.asarray(self.encode(texts), np.float32)
        if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
            raise UsageError("the encoder must give one vector of numbers for each text of a list")
        lengths: Floats = np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors / np.maximum(lengths, 1e-12)


def encoder_scores(text: Text, query: str, encoder: Encoder) -> Floats:
    """Score each sentence, (sentences,), by its cosine with a query; 0 outside the body."""
    scores = np.zeros(len(text))
    scores[text.body] = _body_vectors(text, encoder) @ encoder.unit_vectors([query])[0]
    return np.maximum(scores, 0)


@cached_per_text
def _body_vectors(text: Text, encoder: Encoder) -> Floats:
    return encoder.unit_vectors([text.lines[i] for i in text.body.tolist()])


@lru_cache(maxsize=2)
def _load(name: str) -> Encoder:
    if (name.startswith(".") or Path(name).is_absolute()) and not Path(name).is_dir():
        raise HolsumError(f"{name}: no such folder; give a model's folder or name")
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError:
        raise HolsumError(
            "--encoder needs sentence-transformers; install holsum's `encoder` extra"
        ) from None
    try:
        with _quiet_unless_terminal():
            model = SentenceTransformer(name)
    except Exception as error:  # The hub, the file system and each kind of model raise their own.
        raise HolsumError(
            f"{name}: no sentence-transformers model could be loaded; check the name or folder,"
            " and the connection for a first download"
        ) from error

    def encode(texts: list[str]) -> Any:
        return model.encode(texts, show_progress_bar=len(texts) >= _LONG_WORK and _is_terminal())

    return Encoder(encode)


@contextmanager
def _quiet_unless_terminal() -> Iterator[None]:
    """Keep the bars that show a model's download and loading out of logs and pipes."""
    from transformers.utils import logging

    hide = logging.is_progress_bar_enabled() and not _is_terminal()
    if hide:
        logging.disable_progress_bar()
    try:
        yield
    finally:
        if hide:
            logging.enable_progress_bar()


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()
