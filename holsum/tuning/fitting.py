"""Fitting a network to probabilities, by Adam on the cross-entropy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from holsum._helpers.arrays import Floats, Ints, bincount
from holsum.search.learned.network import Features, Network, sigmoid

_BATCH, _LEARNING_RATE = 512, 0.02


@dataclass(frozen=True)
class TrainingRows:
    """Holds one text's rows: their features, the probabilities to predict, and their weights."""

    features: Features
    targets: Floats
    weights: Floats


@dataclass(frozen=True)
class Hyperparameters:
    """Says how to fit a network.

    Attributes:
        members: How many networks to fit. The result is the mean of this ensemble.
        units: The hidden units of each.
        steps: How many batches each is fitted on.
        weight_decay: The strength of the L2 penalty.
        by_text: Whether each text gets an offset of its own in the fit, so that the network gains
            nothing by telling one corpus from another.
    """

    members: int
    units: int
    steps: int
    weight_decay: float
    by_text: bool = False


def fit(
    texts: Sequence[TrainingRows],
    names: tuple[str, ...],
    settings: Hyperparameters,
    seed: int,
    base: Network | None,
) -> Network:
    """Fit a network on the features `names`, or fit a correction to `base` and add it on."""
    random = np.random.default_rng(seed)
    names = base.features if base else names
    x = np.hstack([np.array([rows.features[n] for n in names], np.float32) for rows in texts]).T
    y = np.concatenate([rows.targets for rows in texts])
    weights = np.concatenate([rows.weights for rows in texts])
    text_of_row = np.arange(len(texts)).repeat([len(rows.targets) for rows in texts])
    text_of_row *= settings.by_text

    # Rows are drawn by weight, at even steps so that none is drawn much more than its due.
    quantiles = (np.arange(settings.steps * _BATCH) + 0.5) / (settings.steps * _BATCH)
    draws = (weights.cumsum() / weights.sum())[:-1].searchsorted(quantiles)
    sample = x[random.choice(draws, 20_000)]
    low, high = (base.low, base.high) if base else np.quantile(sample, [0.001, 0.999], axis=0)
    sample = sample.clip(low, high)
    mean, deviation = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.02)
    base_logits = base(dict(zip(names, x.T, strict=True))) if base else np.zeros(len(y))
    x = np.ascontiguousarray((x.clip(low, high) - mean) / deviation, np.float32)

    nothing = np.zeros(0)
    total = base or Network(
        names, low, high, np.zeros((0, len(names))), nothing, nothing, 0 * mean, 0
    )
    for _ in range(settings.members):
        batches = random.permutation(draws).reshape(-1, _BATCH)
        hidden, bias, output, direct, offset = _adam(
            x, y, base_logits, text_of_row, batches, settings, random
        )
        # The standardisation of x goes into the weights.
        hidden, direct = hidden.T / deviation, direct / deviation
        total = replace(
            total,
            hidden=np.vstack([total.hidden, hidden]),
            bias=np.append(total.bias, bias - hidden @ mean),
            output=np.append(total.output, output / settings.members),
            direct=total.direct + direct / settings.members,
            offset=total.offset + float(offset[0] - direct @ mean) / settings.members,
        )
    return Network.of(vars(total))


def _adam(
    x: Floats,
    y: Floats,
    base_logits: Floats,
    text_of_row: Ints,
    batches: Ints,
    settings: Hyperparameters,
    random: np.random.Generator,
) -> list[Floats]:
    """Fit one network to standardized features, and return its arrays in `Network`'s order."""
    size, units, texts = x.shape[1], settings.units, int(text_of_row.max()) + 1
    sizes = [size * units, units, units, size, 1, texts]
    l2 = settings.weight_decay
    weight_decay = np.repeat([l2, 0, l2, l2 / 10, 0, 1e-3 / texts], sizes)
    theta = np.zeros(sum(sizes), np.float32)
    flat, bias, output, direct, offset, text_offsets = np.split(theta, np.cumsum(sizes[:-1]))
    hidden = flat.reshape(size, units)
    hidden += random.normal(0, size**-0.5, hidden.shape)
    output += random.normal(0, 0.1, units)

    first_moment, second_moment = np.zeros(len(theta)), np.zeros(len(theta))
    for step, rows in enumerate(batches, 1):
        batch = x[rows]
        active = np.tanh(batch @ hidden + bias)
        logits = base_logits[rows] + active @ output + batch @ direct + offset
        logits += text_offsets[text_of_row[rows]]
        error = ((sigmoid(logits) - y[rows]) / len(rows)).astype(np.float32)
        hidden_error = np.outer(error, output) * (1 - active * active)
        gradients = [
            (batch.T @ hidden_error).ravel(),
            hidden_error.sum(axis=0),
            error @ active,
            error @ batch,
            [error.sum()],
            bincount(text_of_row[rows], error, texts),
        ]
        gradient = np.concatenate(gradients)
        gradient += weight_decay * theta
        first_moment += 0.1 * (gradient - first_moment)
        second_moment += 0.01 * (gradient * gradient - second_moment)
        bias_correction = (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        rate = _LEARNING_RATE * (1 - step / len(batches)) * bias_correction
        theta -= rate * first_moment / (np.sqrt(second_moment) + 1e-8)
    return [hidden, bias, output, direct, offset + text_offsets[text_of_row[batches]].mean()]
