import numpy as np
import pytest

from hearth.plugin.engine.buildings.fine_tuning.scoring import Score


def missing(*buildings, alarms=0, cover=0.0):
    return Score(np.isin(np.arange(30), buildings).astype(int), np.array([alarms]), cover)


@pytest.mark.parametrize(
    ("before", "after", "is_better"),
    [
        (missing(0), missing(), False),
        (missing(*range(4)), missing(), False),  # chance gives this once in 16 times
        (missing(*range(5)), missing(), True),  # and this once in 32
        (missing(0, 1, alarms=3), missing(), True),
        (missing(*range(8)), missing(20, 21, 22), False),  # five more are found, but only by trading some for others
        (missing(*range(20)), missing(alarms=2), True),
        (missing(*range(20)), missing(cover=0.1), False),
        (missing(), missing(), False),
    ],
)
def test_a_model_is_better_only_by_more_than_chance(before, after, is_better):
    assert after.beats(before) is is_better
