"""Fitting a network to chances, by Adam on the cross-entropy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from holsum._helpers.arrays import Floats, Ints, bincount
from holsum.search.learned.network import Features, Network, chance

_STEPS, _BATCH, _RATE = 1000, 512, 0.02


@dataclass(frozen=True)
class Rows:
    """One text's examples: what was seen, the chance to predict, and how much each counts."""

    features: Features
    chances: Floats
    weights: Floats


@dataclass(frozen=True)
class Shape:
    """`members` networks of `units` hidden units each are fitted, and their mean is taken.

    `decay` draws the weights to 0. With `by_text`, each text gets an offset of its own in the fit,
    so that the network gains nothing by telling one corpus from another.
    """

    members: int
    units: int
    decay: float
    by_text: bool = False


def fit(
    texts: Sequence[Rows], names: tuple[str, ...], shape: Shape, seed: int, base: Network | None
) -> Network:
    """With `base`, only a correction to it is fitted, and the result is the sum of the two."""
    random = np.random.default_rng(seed)
    names = base.features if base else names
    x = np.hstack([np.array([rows.features[n] for n in names], np.float32) for rows in texts]).T
    y = np.concatenate([rows.chances for rows in texts])
    weights = np.concatenate([rows.weights for rows in texts])
    owners = np.arange(len(texts)).repeat([len(rows.chances) for rows in texts]) * shape.by_text

    # Rows are drawn by weight, at even steps so that none is drawn much more than its due.
    steps = (np.arange(_STEPS * _BATCH) + 0.5) / (_STEPS * _BATCH)
    draws = (weights.cumsum() / weights.sum())[:-1].searchsorted(steps)
    sample = x[random.choice(draws, 20_000)]
    low, high = (base.low, base.high) if base else np.quantile(sample, [0.001, 0.999], axis=0)
    sample = sample.clip(low, high)
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.02)
    start = base(dict(zip(names, x.T, strict=True))) if base else np.zeros(len(y))
    x = np.ascontiguousarray((x.clip(low, high) - mean) / spread, np.float32)

    nothing = np.zeros(0)
    total = base or Network(
        names, low, high, np.zeros((0, len(names))), nothing, nothing, 0 * mean, 0
    )
    for _ in range(shape.members):
        batches = random.permutation(draws).reshape(_STEPS, _BATCH)
        hidden, bias, output, direct, offset = _descend(x, y, start, owners, batches, shape, random)
        # The standardisation of x goes into the weights.
        hidden, direct = hidden.T / spread, direct / spread
        total = replace(
            total,
            hidden=np.vstack([total.hidden, hidden]),
            bias=np.append(total.bias, bias - hidden @ mean),
            output=np.append(total.output, output / shape.members),
            direct=total.direct + direct / shape.members,
            offset=total.offset + float(offset[0] - direct @ mean) / shape.members,
        )
    return Network.of(vars(total))


def _descend(
    x: Floats,
    y: Floats,
    start: Floats,
    owners: Ints,
    batches: Ints,
    shape: Shape,
    random: np.random.Generator,
) -> list[Floats]:
    size, units, texts = x.shape[1], shape.units, int(owners.max()) + 1
    sizes = [size * units, units, units, size, 1, texts]
    decay = np.repeat([shape.decay, 0, shape.decay, shape.decay / 10, 0, 1e-3 / texts], sizes)
    theta = np.zeros(sum(sizes), np.float32)
    flat, bias, output, direct, offset, own = np.split(theta, np.cumsum(sizes[:-1]))
    hidden = flat.reshape(size, units)
    hidden += random.normal(0, size**-0.5, hidden.shape)
    output += random.normal(0, 0.1, units)

    drift, square = np.zeros(len(theta)), np.zeros(len(theta))
    for step, rows in enumerate(batches, 1):
        batch = x[rows]
        active = np.tanh(batch @ hidden + bias)
        odds = start[rows] + active @ output + batch @ direct + offset + own[owners[rows]]
        error = ((chance(odds) - y[rows]) / len(rows)).astype(np.float32)
        back = np.outer(error, output) * (1 - active * active)
        slopes = [(batch.T @ back).ravel(), back.sum(axis=0), error @ active, error @ batch]
        slope = np.concatenate([*slopes, [error.sum()], bincount(owners[rows], error, texts)])
        slope += decay * theta
        drift += 0.1 * (slope - drift)
        square += 0.01 * (slope * slope - square)
        rate = _RATE * (1 - step / len(batches)) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        theta -= rate * drift / (np.sqrt(square) + 1e-8)
    return [hidden, bias, output, direct, offset + own[owners[batches]].mean()]
