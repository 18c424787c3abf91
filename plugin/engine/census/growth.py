"""Counts brought to a target year, zone by zone, at a constant rate between any two dates."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError
from ..runtime.language import tr

FASTEST_PERCENT = 50  # chosen to let a growing camp pass, and to catch a year or a count given as the rate


def growth_at_rate(percent_a_year: NDArray[np.float64], years: float) -> NDArray[np.float64]:
    """The factor by which each zone grows in so many years."""
    if (np.abs(percent_a_year) > FASTEST_PERCENT).any():
        worst = percent_a_year[np.nanargmax(np.abs(percent_a_year))]
        raise CensusError(
            tr("A growth rate of {worst:g}% a year is not credible. Give percent a year, such as 2.7.", worst=worst)
        )
    return (1 + percent_a_year / 100) ** years


def growth_from_censuses(
    censuses: Mapping[float, NDArray[np.float64]], base_year: float, target_year: float
) -> NDArray[np.float64]:
    """Each zone's factor from the base year, by the two censuses around the target year, or the two nearest.

    A zone that lacks either count follows the others.
    """
    years = sorted(censuses)
    later = int(np.clip(np.searchsorted(years, target_year), 1, len(years) - 1))
    first_year, second_year = years[later - 1], years[later]
    first, second = censuses[first_year], censuses[second_year]
    base = censuses[base_year]
    along = (target_year - first_year) / (second_year - first_year)
    known = (first > 0) & (second > 0) & (base > 0)
    if not known.any():
        raise CensusError(
            tr(
                "No zone has counts for both {years:g} and {other_years:g}. Check the fields, or give a growth rate.",
                years=first_year,
                other_years=second_year,
            )
        )
    first, second, base = (np.where(known, counts, counts[known].sum()) for counts in (first, second, base))
    return first * (second / first) ** along / base
