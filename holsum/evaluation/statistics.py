"""How far a mean over tasks can be trusted. Values are (tasks, scores), NaN where there is none."""

import numpy as np

from holsum._helpers.arrays import Floats

RESAMPLES = 2000


def intervals(values: Floats, seed: int) -> Floats:
    """(scores, 2): the middle 95% of the means of tasks drawn with replacement."""
    random, tasks = np.random.default_rng(seed), len(values)
    known, filled = ~np.isnan(values), np.nan_to_num(values)
    means = np.full((RESAMPLES, values.shape[1]), np.nan)
    for mean in means:
        draws = np.bincount(random.integers(tasks, size=tasks), minlength=tasks)
        drawn = draws @ known
        np.divide(draws @ filled, drawn, out=mean, where=drawn > 0)
    return np.asarray(np.nanpercentile(means, [2.5, 97.5], axis=0)).T


def p_values(differences: Floats, seed: int) -> Floats:
    """(scores,): a two-sided paired randomization test.

    If two methods are alike, each task's difference is as likely to have the other sign. The
    observed signs count as one more draw, so p is never 0.
    """
    random, filled = np.random.default_rng(seed), np.nan_to_num(differences)
    observed = np.abs(filled.sum(axis=0)) - 1e-9
    as_large = np.ones(len(observed))
    for _ in range(RESAMPLES):
        signs = 2 * random.integers(2, size=len(filled)) - 1
        as_large += np.abs(signs @ filled) >= observed
    return as_large / (RESAMPLES + 1)
