"""A small neural network, applied with NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from holsum._helpers.arrays import Bools, Floats, Ints

Features = Mapping[str, Floats | Ints | Bools]
"""By name, a number for each of n things."""


@dataclass(frozen=True)
class Network:
    """log-odds = output · tanh(hidden x + bias) + direct · x + offset.

    x is `features`, each held between the `low` and `high` that the fit saw, so that a book gets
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
        """Raises ValueError unless the parts are numbers of fitting shapes."""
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
        odds: Floats = self.output @ np.tanh(units, out=units) + self.direct @ x + self.offset
        return odds.astype(float)


def chance(odds: Floats) -> Floats:
    """From log-odds. This form of the logistic function can't overflow."""
    return 0.5 + 0.5 * np.tanh(odds / 2)
