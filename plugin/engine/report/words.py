"""Phrases that several summaries share."""

from __future__ import annotations

import math

from ..census.groups import UNDER_FIVE
from ..runtime.language import tr
from .legend import SOMEBODY


def people_with_interval(total: float, low: float, high: float) -> str:
    """A number of people, with its 90% interval unless it is a count."""
    interval = tr(" (90% interval {low:,.0f} to {high:,.0f})", low=low, high=high) if high - low >= 1 else ""
    return tr("{total:,.0f} people{interval}", total=total, interval=interval)


def off_by(excess: float) -> str:
    """An estimate less the true count, as too many or too few."""
    if abs(excess) < SOMEBODY:
        return tr("right")
    if excess > 0:
        return tr("{people:,.0f} too many", people=excess)
    return tr("{people:,.0f} too few", people=-excess)


def off_by_percent(rel_delta: float) -> str:
    """A relative error, which is negative for too many, in words. Nothing for NaN."""
    if math.isnan(rel_delta):
        return ""
    if round(rel_delta) == 0:
        return tr("right")
    if rel_delta < 0:
        return tr("{percent:,.0f}% too many", percent=-rel_delta)
    return tr("{percent:,.0f}% too few", percent=rel_delta)


def group_name(name: str) -> str:
    """A sex or age group as a reader sees it. All but the one that Hearth works out keep the user's own name."""
    return tr("Children under five") if name == UNDER_FIVE else name
