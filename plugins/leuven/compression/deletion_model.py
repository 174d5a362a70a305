"""The deletion model: a network that tells which spans of a sentence can go.

 An encoder reads the sentence, and a span is scored from the states at its two ends.
`benchmarks/cuts` trains it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from holsum import HolsumError, Pack

from ..syntax import Word
from .wordpiece import WordPieces

FILE = "deletion-model.npz"
"""Its name in a pack's folder."""
FORMAT = 1
_LAYERS, _HEADS = 6, 12
_WORDS = "encoder.embeddings.word_embeddings.weight"

Floats = NDArray[np.float32]


class DeletionModel:
    """Runs a BERT encoder and a span scorer. The arrays have PyTorch's names.

    A large array is quantized: its whole numbers are multiplied by its `.scale`, one for each row.
    """

    def __init__(self, arrays: Mapping[str, NDArray[np.generic]]) -> None:
        stored = dict(arrays)
        pieces = stored.pop("vocabulary").tobytes().decode().split("\n")
        self._vocabulary = {piece: n for n, piece in enumerate(pieces)}
        self._words = stored.pop(_WORDS)  # A sentence needs few of its rows.
        self._weights = {name: array.astype(np.float32) for name, array in stored.items()}

    def costs(self, words: Sequence[Word]) -> Floats:
        """Return -log P(the words from start up to stop can be deleted), at [start, stop]."""
        pieces = WordPieces.of(words, self._vocabulary)
        states = self._embedded(pieces)
        for n in range(_LAYERS):
            states = self._layer(f"encoder.encoder.layer.{n}", states)
        gaps = np.hstack([states[pieces.firsts[:-1]], states[pieces.firsts[1:]]])
        start = self._linear("stretches.start", gaps)[:, None]
        stop = self._linear("stretches.stop", gaps)[None]
        pairs = np.concatenate([np.maximum(start + stop, 0), start * stop], axis=-1)
        costs: Floats = np.logaddexp(0, -self._linear("stretches.score", pairs)[..., 0])
        return costs

    def _embedded(self, pieces: WordPieces) -> Floats:
        weights, name = self._weights, "encoder.embeddings"
        states = self._words[pieces.ids].astype(np.float32) * weights[f"{_WORDS}.scale"][pieces.ids]
        states += weights[f"{name}.position_embeddings.weight"][: len(states)]
        states += weights[f"{name}.token_type_embeddings.weight"][pieces.capitals]
        return self._normalised(name, states)

    def _layer(self, name: str, states: Floats) -> Floats:
        attended = self._attended(f"{name}.attention.self", states)
        states = states + self._linear(f"{name}.attention.output.dense", attended)
        states = self._normalised(f"{name}.attention.output", states)
        inner = _gelu(self._linear(f"{name}.intermediate.dense", states))
        states = states + self._linear(f"{name}.output.dense", inner)
        return self._normalised(f"{name}.output", states)

    def _attended(self, name: str, states: Floats) -> Floats:
        query, key, value = (
            self._linear(f"{name}.{part}", states).reshape(len(states), _HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.mT / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Floats = shares / shares.sum(axis=-1, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(states.shape)

    def _linear(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self._weights[f"{name}.weight"].T
        if (scale := self._weights.get(f"{name}.weight.scale")) is not None:
            outputs *= scale.T
        return outputs + self._weights[f"{name}.bias"]

    def _normalised(self, name: str, states: Floats) -> Floats:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        centred = states - states.mean(axis=-1, keepdims=True)
        normalised: Floats = centred / centred.std(axis=-1, keepdims=True) * gain + bias
        return normalised


def _gelu(x: Floats) -> Floats:
    """Apply the GELU activation, in its tanh form."""
    gated: Floats = x / 2 * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x)))
    return gated


def find(pack: Pack) -> Path | None:
    """Return the model's file in the pack, or in the nearest one that it extends."""
    return next((path for own in pack.lineage if (path := own.folder / FILE).is_file()), None)


@cache
def load(path: Path) -> DeletionModel:
    """Read a model, once in a process.

    Raises:
        HolsumError: if the file is damaged or of another format.
    """
    try:
        with np.load(path) as file:
            arrays = dict(file)
        if (version := int(arrays.pop("format"))) != FORMAT:
            raise HolsumError(
                f"{path}: deletion model format {version} is not {FORMAT}; replace it"
            )
        return DeletionModel(arrays)
    except (BadZipFile, EOFError, KeyError, OSError, ValueError) as error:
        raise HolsumError(f"{path}: not a deletion model; restore or remove it") from error
