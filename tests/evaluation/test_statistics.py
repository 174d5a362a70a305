from itertools import product

import numpy as np
import pytest

from holsum.evaluation.statistics import holm, intervals, p_values


def test_an_interval_is_about_two_standard_errors_each_way():
    values = np.random.default_rng(1).normal(50, 10, (400, 1))
    reach = 1.96 * values.std() / 20
    assert intervals(values, 0)[0] == pytest.approx(
        values.mean() + np.array([-reach, reach]), abs=0.1
    )


def test_intervals_follow_the_seed_and_skip_missing_values():
    values = np.array([[1.0, 7], [2.5, np.nan], [4, np.nan], [9.1, np.nan], [0.3, np.nan]])
    assert (intervals(values, 3) == intervals(values, 3)).all()
    assert intervals(values, 3)[1].tolist() == [7, 7]


def test_p_is_near_that_of_trying_every_sign():
    gaps = np.array([3.0, 1, -2, 4, 2.5, -0.5, 1.5, 2])
    exact = np.mean([abs(gaps @ signs) >= gaps.sum() for signs in product([-1, 1], repeat=8)])
    assert p_values(np.column_stack([gaps, -gaps, 0 * gaps]), 0) == pytest.approx(
        [exact, exact, 1], abs=0.02
    )


def test_holms_method_steps_down_and_never_reorders():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.7, 0.6]) == [1, 1]
