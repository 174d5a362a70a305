"""The file that holds a model: JSON, and in it nothing but features' names and numbers."""

import json
import os
from dataclasses import asdict, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..decoding import file_errors
from ..errors import HolsumError
from .model import Model
from .network import Network
from .sentences import CONTENT, PLACE
from .uses import GRAM

FORMAT = 1
SHIPPED = Path(__file__).with_name("weights.json")
FEATURES = {"placed": CONTENT + PLACE, "unplaced": CONTENT, "grams": GRAM}

_KIND = "holsum weights"


def load(path: str | os.PathLike[str] | Model) -> Model:
    """The model in a file. It is read again only if the file has changed."""
    if isinstance(path, Model):
        return path
    with file_errors(path):
        status = Path(path).stat()
        return _read(Path(path), (status.st_ino, status.st_mtime_ns, status.st_size))


def to_json(model: Model) -> str:
    """One line for each array. Six digits are all that the arithmetic keeps."""

    def plain(value: Any) -> Any:
        if isinstance(value, tuple):
            return value
        return [plain(item) for item in value] if np.ndim(value) else float(f"{value:.6g}")

    lines = [f'"kind": "{_KIND}"', f'"format": {FORMAT}']
    for name, network in asdict(model).items():
        parts = (f'  "{key}": {json.dumps(plain(value))}' for key, value in network.items())
        lines.append(f'"{name}": {{\n' + ",\n".join(parts) + "\n}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


@lru_cache(maxsize=32)
def _read(path: Path, version: object) -> Model:
    try:
        data = json.loads(path.read_bytes())
        if data["kind"] != _KIND:
            raise ValueError
        if data["format"] > FORMAT:
            raise HolsumError(
                f"{path}: weights format {data['format']} is newer than this holsum; upgrade it"
            )
        return Model(**{name: _network(data[name], known) for name, known in FEATURES.items()})
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise HolsumError(
            f"{path}: damaged, or not a weights file; make one with `holsum tune`"
        ) from error


def _network(data: dict[str, Any], known: tuple[str, ...]) -> Network:
    names = tuple(data["features"])
    arrays: dict[str, Any] = {
        f.name: np.array(data[f.name], np.float32) for f in fields(Network)[1:]
    }
    x, units = len(names), len(arrays["bias"])
    shapes = [(x,), (x,), (units, x), (units,), (units,), (x,), ()]
    sound = all(
        a.shape == s and (abs(a) < 1e6).all() for a, s in zip(arrays.values(), shapes, strict=True)
    )
    if not (sound and names and set(names) <= set(known)):
        raise ValueError
    return Network(names, **arrays | {"offset": float(arrays["offset"])})
