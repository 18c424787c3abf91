"""Counts brought to a target year, zone by zone, at a constant rate between any two dates."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError
from ..runtime.language import tr

FASTEST_PERCENT = 50  # chosen to let a growing camp pass, and to catch a year or a count given as the rate

Reader = Callable[[str], NDArray[np.float64]]  # from a field's name to its values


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


@dataclass(frozen=True)
class Dates:
    """The year of the counts, the year wanted, and one way to get from the first to the second."""

    census_year: float | None = None
    target_year: float | None = None
    growth_percent: float | None = None
    growth_field: str = ""
    other_censuses: str = ""  # such as "2004=pop04, 1985=pop85"


def growth_to_target(
    dates: Dates, counts: NDArray[np.float64], read_counts: Reader, read_rates: Reader
) -> tuple[NDArray[np.float64], str]:
    """Each zone's factor from the census year to the target year, and words for where it came from."""
    if dates.census_year is None or dates.target_year is None:
        raise CensusError(tr("Bringing counts to another year takes both the census year and the target year."))
    has_rate = dates.growth_percent is not None or bool(dates.growth_field)
    if has_rate == bool(dates.other_censuses.strip()):
        raise CensusError(tr("To reach the target year, give either a growth rate or other censuses."))
    if has_rate:
        percent = read_rates(dates.growth_field) if dates.growth_field else np.full(len(counts), np.nan)
        if dates.growth_percent is None and np.isnan(percent[~np.isnan(counts)]).any():
            raise CensusError(
                tr(
                    "Field '{growth_field}' has blanks. Fill them, or give a growth rate for them.",
                    growth_field=dates.growth_field,
                )
            )
        percent = np.where(np.isnan(percent), dates.growth_percent or 0, percent)
        source = (
            tr("the rates in {growth_field}", growth_field=dates.growth_field)
            if dates.growth_field
            else tr("{growth_percent:g}% a year", growth_percent=dates.growth_percent)
        )
        return growth_at_rate(percent, dates.target_year - dates.census_year), source
    censuses = {dates.census_year: counts}
    for entry in filter(str.strip, re.split("[,;]", dates.other_censuses)):
        parts = re.fullmatch(r"\s*(\d{4}(?:\.\d+)?)\s*[=:]\s*(.+?)\s*", entry)
        if not parts or float(parts[1]) in censuses:
            raise CensusError(
                tr(
                    "Cannot use '{entry}'. Write each other census once, as year=field: 2004=pop04.",
                    entry=entry.strip(),
                )
            )
        censuses[float(parts[1])] = read_counts(parts[2])
    growth = growth_from_censuses(censuses, dates.census_year, dates.target_year)
    return growth, tr("each zone's growth between censuses")
