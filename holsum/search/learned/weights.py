"""The file that holds a model: JSON, and in it nothing but features' names and numbers."""

import json
import os
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from holsum._helpers.files import file_errors
from holsum.errors import HolsumError

from .model import Model
from .network import Network
from .ngrams import NGRAM_FEATURES
from .sentence_features import CONTENT_FEATURES, POSITION_FEATURES

FORMAT = 1
SHIPPED = Path(__file__).with_name("weights.json")
FEATURES = {
    "placed": CONTENT_FEATURES + POSITION_FEATURES,
    "unplaced": CONTENT_FEATURES,
    "grams": NGRAM_FEATURES,
}
"""The features that each network may use, by the name that a file gives it, in `Model`'s order."""

_KIND = "holsum weights"
SIGNATURE = f'{{\n"kind": "{_KIND}"'.encode()
"""How `to_json` begins a file."""


def load(path: str | os.PathLike[str] | Model) -> Model:
    """Return the model in a file, which is read again only if it has changed."""
    if isinstance(path, Model):
        return path
    if path is SHIPPED:
        return _read(SHIPPED, None)
    with file_errors(path):
        status = Path(path).stat()
        return _read(Path(path), (status.st_ino, status.st_mtime_ns, status.st_size))


def protect(path: Path) -> None:
    """Refuse to write over anything but weights, such as a corpus named by a slip."""
    with file_errors(path):
        if path.is_file():
            with path.open("rb") as file:
                if not (start := file.read(100)) or _KIND.encode() in start:
                    return
        if path.exists():
            raise HolsumError(
                f"{path}: exists and holds no weights; remove it or name another file"
            )


def to_json(model: Model) -> str:
    """Write a model with a line for each array, to the six digits that the arithmetic keeps."""

    def plain(value: Any) -> Any:
        if isinstance(value, tuple):
            return value
        return [plain(item) for item in value] if np.ndim(value) else float(f"{value:.6g}")

    lines = [f'"kind": "{_KIND}"', f'"format": {FORMAT}']
    for name, network in zip(FEATURES, asdict(model).values(), strict=True):
        parts = (f'  "{key}": {json.dumps(plain(value))}' for key, value in network.items())
        lines.append(f'"{name}": {{\n' + ",\n".join(parts) + "\n}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


@lru_cache(maxsize=32)
def _read(path: Path, version: object) -> Model:
    """Read and check a weights file. `version` serves only as part of the cache's key."""
    try:
        data = json.loads(path.read_bytes())
        if data["kind"] != _KIND:
            raise ValueError
        if data["format"] > FORMAT:
            raise HolsumError(
                f"{path}: weights format {data['format']} is newer than this holsum; upgrade it"
            )
        if not all(set(data[name]["features"]) <= set(known) for name, known in FEATURES.items()):
            raise ValueError
        return Model(*(Network.of(data[name]) for name in FEATURES))
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise HolsumError(
            f"{path}: damaged, or not a weights file; make one with `holsum tune`"
        ) from error
