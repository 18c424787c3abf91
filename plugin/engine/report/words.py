"""Phrases that several summaries share."""

from __future__ import annotations

import math
import re

from ..census.groups import HDX_SEX, UNDER_FIVE, sex_of
from ..census.words import HDX_GROUP, is_by_age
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


def is_age_band(name: str) -> bool:
    """Whether a group is one of HDX's bands of age, of which a census may have fifty."""
    return bool(HDX_GROUP.fullmatch(name)) and is_by_age(name)


def group_name(name: str) -> str:
    """A sex or age group as a reader sees it. HDX's codes are put in words, and any other name is the user's own."""
    if name == UNDER_FIVE:
        return tr("Children under five")
    if HDX_SEX.fullmatch(name):
        return tr("Women and girls") if sex_of(name) == "F" else tr("Men and boys")
    if not is_age_band(name):
        return name.replace("_", " ")
    first, *last = map(int, re.findall(r"\d+", name))
    ages = tr("{first} to {last}", first=first, last=last[0]) if last else tr("{first} and over", first=first)
    by_sex = {"F": tr("Female, aged {ages}", ages=ages), "M": tr("Male, aged {ages}", ages=ages)}
    return by_sex.get(name[0].upper(), tr("Aged {ages}", ages=ages))
