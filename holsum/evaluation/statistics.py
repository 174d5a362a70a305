"""Bootstrap intervals and significance tests for means over tasks."""

from collections.abc import Sequence

import numpy as np

from holsum._helpers.arrays import Floats

RESAMPLES = 2000


def bootstrap_means(values: Floats, random: np.random.Generator) -> Floats:
    """Return the column means of `RESAMPLES` samples of the rows, drawn with replacement.

    `values` is (tasks, scores), with NaN where a task has none. The result is (RESAMPLES, scores).
    """
    tasks, known, filled = len(values), ~np.isnan(values), np.nan_to_num(values)
    means = np.full((RESAMPLES, values.shape[1]), np.nan)
    for mean in means:
        draws = np.bincount(random.integers(tasks, size=tasks), minlength=tasks)
        drawn = draws @ known
        np.divide(draws @ filled, drawn, out=mean, where=drawn > 0)
    return means


def percentile_interval(estimates: Floats) -> tuple[float, float]:
    """Return the bounds of the middle 95% of bootstrap estimates."""
    low, high = np.nanpercentile(estimates, [2.5, 97.5]).tolist()
    return low, high


def intervals(values: Floats, seed: int) -> Floats:
    """Return a 95% bootstrap interval for the mean of each column of (tasks, scores)."""
    means = bootstrap_means(values, np.random.default_rng(seed))
    return np.array([percentile_interval(column) for column in means.T])


def p_values(differences: Floats, seed: int) -> Floats:
    """Return a p-value for each column of (tasks, scores), from a paired randomization test.

    The test is two-sided. If two methods are alike, each task's difference is as likely to have
    the other sign. The observed signs count as one more draw, so p is never 0.
    """
    random, filled = np.random.default_rng(seed), np.nan_to_num(differences)
    observed = np.abs(filled.sum(axis=0)) - 1e-9
    as_large = np.ones(len(observed))
    for _ in range(RESAMPLES):
        signs = 2 * random.integers(2, size=len(filled)) - 1
        as_large += np.abs(signs @ filled) >= observed
    return as_large / (RESAMPLES + 1)


def holm(raw: Sequence[float]) -> list[float]:
    """Correct a family of p-values for their number, by Holm's step-down method (1979)."""
    corrected, highest = list(raw), 0.0
    for rank, test in enumerate(sorted(range(len(raw)), key=raw.__getitem__)):
        corrected[test] = highest = min(max(highest, (len(raw) - rank) * raw[test]), 1.0)
    return corrected
