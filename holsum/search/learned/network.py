"""A small neural network, applied with NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Ints

Features = Mapping[str, Floats | Ints | Bools]
"""Maps each feature's name to its values for n sentences or n-gram occurrences."""


@dataclass(frozen=True)
class Network:
    """Computes logit = output · tanh(hidden x + bias) + direct · x + offset.

    x is `features`, each clipped to the `low` and `high` that the fit saw, so that a book gets
    no wilder weights than an article. `hidden` is (units, features).
    """

    features: tuple[str, ...]
    low: Floats
    high: Floats
    hidden: Floats
    bias: Floats
    output: Floats
    direct: Floats
    offset: float

    @classmethod
    def of(cls, parts: Mapping[str, Any]) -> "Network":
        """Build a network from its arrays by name. Raise ValueError if their shapes disagree."""
        names = tuple(parts["features"])
        x, units = len(names), len(parts["bias"])
        shapes: dict[str, tuple[int, ...]] = {
            "low": (x,),
            "high": (x,),
            "hidden": (units, x),
            "bias": (units,),
        }
        shapes |= {"output": (units,), "direct": (x,), "offset": ()}
        arrays: dict[str, Any] = {name: np.array(parts[name], float) for name in shapes}
        if not all(a.shape == shapes[name] and (abs(a) < 1e6).all() for name, a in arrays.items()):
            raise ValueError("the arrays do not fit each other")
        arrays = {name: array.astype(np.float32) for name, array in arrays.items()}
        return cls(names, **arrays)

    def __call__(self, features: Features) -> Floats:
        x = np.array([features[name] for name in self.features], np.float32)
        np.minimum(np.maximum(x, self.low[:, None], out=x), self.high[:, None], out=x)
        units = self.hidden @ x
        units += self.bias[:, None]
        logits: Floats = self.output @ np.tanh(units, out=units) + self.direct @ x + self.offset
        return logits.astype(float)


def sigmoid(logits: Floats) -> Floats:
    """Turn logits into probabilities, by a form of the logistic function that can't overflow."""
    return 0.5 + 0.5 * np.tanh(logits / 2)
