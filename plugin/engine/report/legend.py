"""The classes and colours that the map layers and the report share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ..runtime.language import figure_of, tr

# It darkens steadily, so it reads without colour vision and in print. Even the first shows on white.
PEOPLE_COLOURS = ("#fcc9c6", "#faa0b5", "#f768a1", "#dd3497", "#ae017e", "#7a0177", "#49006a")
MOST_BREAKS = len(PEOPLE_COLOURS) - 1
# Round numbers within a power of ten, from the finest steps to the coarsest.
LADDERS = ((1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,))
# Chosen by eye. The first class holds about this share of the settled cells, and the last of the people.
THINNEST_CELLS, DENSEST_PEOPLE = 0.1, 0.05
SPAN_LIMITS = (5, 3000)  # of the last break over the first, so that a lone farm has a scale and a country has detail
PERCENTILES = (90, 95, 99)  # of people, for distances
GAINED_COLOUR, LOST_COLOUR = "#2b8cbe", "#f16913"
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
    tr("Too many, by over 100%"): "#8c2d04",
    tr("Too many, by 50 to 100%"): "#ffb000",
    tr("Within 50%"): "#f2f2ea",
    tr("Too few, by over 50%"): "#1a8cff",
    tr("Too many: nobody lives there"): "#5e3c99",
    tr("Not scored"): "#a8a8a8",
}


def breaks_for(amounts: NDArray[np.floating]) -> list[float]:
    """Round class limits that suit these cells' people or densities, be they one farm's or a city's."""
    settled = np.sort(amounts[amounts > 0]).astype(float)
    if not len(settled):
        return [1.0]
    held = np.cumsum(settled)
    high = float(settled[np.searchsorted(held, (1 - DENSEST_PEOPLE) * held[-1])])
    low = float(np.clip(np.quantile(settled, THINNEST_CELLS), high / SPAN_LIMITS[1], high / SPAN_LIMITS[0]))
    powers = range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1)
    candidates = ([float(f"{step}e{power}") for power in powers for step in ladder] for ladder in LADDERS)
    within = ([limit for limit in limits if low <= limit <= high] for limits in candidates)
    return next(limits for limits in within if len(limits) <= MOST_BREAKS)


def colours_for(breaks: Sequence[float], ramp: Sequence[str] = PEOPLE_COLOURS) -> list[str]:
    """A colour for each of the classes that these breaks make, from end to end of the ramp."""
    return [ramp[round(place)] for place in np.linspace(0, len(ramp) - 1, len(breaks) + 1)]


def class_labels(breaks: Sequence[float]) -> list[str]:
    """A label for each of the ranges that these breaks cut the numbers into."""
    limits = [figure_of(limit, ",.10g") for limit in breaks]
    return [
        tr("Up to {limit}", limit=limits[0]),
        *(tr("{low} to {high}", low=low, high=high) for low, high in zip(limits, limits[1:])),
        tr("Over {limit}", limit=limits[-1]),
    ]


def error_class(
    true: NDArray[np.float64], estimate: NDArray[np.float64], rel_delta: NDArray[np.float64]
) -> NDArray[np.int_]:
    """Each zone's ErrorClass. `true` is NaN where it is not scored; `rel_delta` is negative for too many."""
    is_empty = true == 0  # and so has no relative error
    conditions = {
        ErrorClass.FAR_OVER: rel_delta < -100,
        ErrorClass.OVER: rel_delta < -50,
        ErrorClass.WITHIN: (rel_delta <= 50) | (is_empty & (estimate < SOMEBODY)),
        ErrorClass.UNDER: rel_delta > 50,
        ErrorClass.WHERE_NONE_LIVE: is_empty,
    }
    return np.select(list(conditions.values()), list(conditions), ErrorClass.NOT_SCORED)
