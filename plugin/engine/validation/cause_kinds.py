"""The causes that a large error can be given, the evidence for each, and what to do about it."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from ..runtime.language import stored, tr


class Cause(Enum):
    """The values are those of the field `cause`."""

    LITTLE_SEEN = stored("little seen")
    MARKED = stored("homes marked non-residential")
    NO_BUILDINGS = stored("no buildings found")
    TINY = stored("too small for the grid")
    RATE = stored("the rate is off in all zones")
    LARGE_ROOFS = stored("very large roofs")
    NOT_HOMES = stored("buildings that are not homes")
    CROWDED = stored("tall or crowded buildings")
    MISSED = stored("buildings missed")
    HOUSEHOLDS = stored("larger or smaller households")
    NEIGHBOURS = stored("errors in the zones around it")
    BORROWED = stored("a rate borrowed from other zones")
    UNCLEAR = stored("no clear cause")


class Advice(NamedTuple):
    """Sentences for the user."""

    evidence: str  # about one zone
    remedy: str  # for one zone or many


# By the value of a Cause, which is how layers hold it.
ADVICE = {
    Cause.LITTLE_SEEN.value: Advice(
        tr("Much of it was not seen."), tr("Add imagery or footprints that cover the unseen land.")
    ),
    Cause.MARKED.value: Advice(
        tr("Many of its roofs are on non-residential land."), tr("Take homes out of the non-residential land.")
    ),
    Cause.NO_BUILDINGS.value: Advice(
        tr("It has under 5 m² of roof."),
        tr("Where homes were missed, add newer imagery or footprints, or teach the model."),
    ),
    Cause.TINY.value: Advice(tr("It is smaller than four cells."), tr("Join the smallest zones to their neighbours.")),
    Cause.RATE.value: Advice(
        tr("Most zones err the same way."), tr("Check the people per dwelling, and the years of the counts.")
    ),
    Cause.LARGE_ROOFS.value: Advice(
        tr("Over a quarter of its roof area is in roofs of 800 m² or more."),
        tr("Mark factories, markets and warehouses as non-residential."),
    ),
    Cause.NOT_HOMES.value: Advice(
        tr("It has more roof for each person than most zones."),
        tr("Mark shops, offices and sheds as non-residential, or teach the model its false alarms."),
    ),
    Cause.CROWDED.value: Advice(
        tr("It is as built up as most zones, yet has little roof for each person."),
        tr("Give flats and dormitories counts of their own, or add building heights as a covariate."),
    ),
    Cause.MISSED.value: Advice(
        tr("It has few roofs for so many people, unless some are flats."),
        tr("Where homes were missed, add newer imagery or footprints, or teach the model."),
    ),
    Cause.HOUSEHOLDS.value: Advice(
        tr("The size of its households explains half the error or more."),
        tr("Check that the teams count the same people as members. If they do, nothing is wrong."),
    ),
    Cause.NEIGHBOURS.value: Advice(
        tr("Its own roofs suit its count, but it shares a count or a rate with other zones."),
        tr("Counts for smaller zones would keep one zone's error out of the next."),
    ),
    Cause.UNCLEAR.value: Advice(
        tr("Its roofs explain little of the error."), tr("Check the true counts and the boundaries of the worst zones.")
    ),
    Cause.BORROWED.value: Advice(
        tr("Its roofs suit its count, but it was estimated at the rate of other zones. The map keeps its count."),
        tr("Rates differ from place to place, so spread the counts over every kind of settlement."),
    ),
}
