"""The classes and colours that the map layers and the report share."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ..runtime.language import tr

DENSITY_BREAKS = (1000, 2500, 5000, 10_000, 20_000, 40_000)  # people per km²; round numbers that about double
# It darkens steadily, so it reads without colour vision and in print.
PEOPLE_COLOURS = ("#fff0f0", "#fcd0cd", "#faa6b8", "#f768a1", "#d42a91", "#91017a", "#49006a")
PERCENTILES = (90, 95, 99)  # of people, for distances
SOMEBODY = 0.5  # the least estimate that rounds to a person


class ErrorClass(IntEnum):
    """How far an estimate is from the truth. The values are positions in ERROR_COLOURS."""

    FAR_OVER = 0
    OVER = 1
    WITHIN = 2
    UNDER = 3
    WHERE_NONE_LIVE = 4
    NOT_SCORED = 5


ERROR_COLOURS = {
    tr("Overestimated by more than 100%"): "#8c2d04",
    tr("Overestimated by 50 to 100%"): "#ffb000",
    tr("Within 50%"): "#f2f2ea",
    tr("Underestimated by more than 50%"): "#1a8cff",
    tr("People placed where none live"): "#5e3c99",
    tr("Not scored"): "#a8a8a8",
}


def class_labels(breaks: Sequence[float]) -> list[str]:
    """A label for each of the ranges that these breaks cut the numbers into."""
    return [
        tr("Up to {breaks:,}", breaks=breaks[0]),
        *(tr("{low:,} to {high:,}", low=low, high=high) for low, high in zip(breaks, breaks[1:])),
        tr("Over {breaks:,}", breaks=breaks[-1]),
    ]


def error_class(
    true: NDArray[np.float64], estimate: NDArray[np.float64], rel_delta: NDArray[np.float64]
) -> NDArray[np.int_]:
    """Each zone's ErrorClass. `true` is NaN where it is not scored; `rel_delta` is negative for an overestimate."""
    is_empty = true == 0  # and so has no relative error
    conditions = {
        ErrorClass.FAR_OVER: rel_delta < -100,
        ErrorClass.OVER: rel_delta < -50,
        ErrorClass.WITHIN: (rel_delta <= 50) | (is_empty & (estimate < SOMEBODY)),
        ErrorClass.UNDER: rel_delta > 50,
        ErrorClass.WHERE_NONE_LIVE: is_empty,
    }
    return np.select(list(conditions.values()), list(conditions), ErrorClass.NOT_SCORED)
