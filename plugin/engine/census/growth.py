"""Counts brought to a target year, zone by zone, at a constant rate between any two dates."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..runtime.errors import CensusError
from ..runtime.language import tr

FASTEST_PERCENT = 50


def growth_at_rate(percent_a_year: np.ndarray, years: float) -> np.ndarray:
    if (np.abs(percent_a_year) > FASTEST_PERCENT).any():
        worst = percent_a_year[np.nanargmax(np.abs(percent_a_year))]
        raise CensusError(
            tr("A growth rate of {worst:g}% a year is not credible. Give percent a year, such as 2.7.", worst=worst)
        )
    return (1 + percent_a_year / 100) ** years


def growth_from_censuses(censuses: Mapping[float, np.ndarray], base_year: float, target_year: float) -> np.ndarray:
    """From the two dates around the target, or the two nearest. A zone that lacks either follows the others."""
    years = sorted(censuses)
    later = int(np.clip(np.searchsorted(years, target_year), 1, len(years) - 1))
    first, second, base = censuses[years[later - 1]], censuses[years[later]], censuses[base_year]
    along = (target_year - years[later - 1]) / (years[later] - years[later - 1])
    known = (first > 0) & (second > 0) & (base > 0)
    if not known.any():
        raise CensusError(
            tr(
                "No zone has counts for both {years:g} and {other_years:g}. Check the fields, or give a growth rate.",
                years=years[later - 1],
                other_years=years[later],
            )
        )
    first, second, base = (np.where(known, counts, counts[known].sum()) for counts in (first, second, base))
    return first * (second / first) ** along / base
