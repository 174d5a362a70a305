"""A small neural network, applied with NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..vectors import Bools, Floats, Ints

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
