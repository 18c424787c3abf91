"""The causes that a large error can be given, and what to do about each."""

from __future__ import annotations

from enum import Enum

from ..runtime.language import stored, tr


class Cause(Enum):
    """The values are those of the field `cause`."""

    LITTLE_SEEN = stored("little seen")
    NO_BUILDINGS = stored("no buildings found")
    TINY = stored("too small for the grid")
    RATE = stored("the rate is off in all zones")
    LARGE_ROOFS = stored("very large roofs")
    NOT_HOMES = stored("buildings that are not homes")
    CROWDED = stored("tall or crowded buildings")
    MISSED = stored("buildings missed")
    NEIGHBOURS = stored("errors in the zones around it")


ADVICE = {
    Cause.LITTLE_SEEN: tr("Under half of it was seen. Add imagery or footprints that cover it."),
    Cause.NO_BUILDINGS: tr("If you see homes there, teach the model or add footprints."),
    Cause.TINY: tr("It is smaller than four cells. Judge it together with its neighbours."),
    Cause.RATE: tr("Most zones err the same way. Check the people per dwelling, and the years of the counts."),
    Cause.LARGE_ROOFS: tr("Such roofs are seldom homes. Mark factories and markets as non-residential."),
    Cause.NOT_HOMES: tr(
        "It has much more roof for each person than most zones. Mark shops, offices and sheds as non-residential, or "
        "teach the model its false alarms."
    ),
    Cause.CROWDED: tr(
        "It is well built up, yet has little roof for each person. Give it a count of its own, or add building "
        "heights as a covariate."
    ),
    Cause.MISSED: tr(
        "Few buildings were found for so many people. If you see homes with no outline, teach the model or use newer "
        "data. If not, look for flats or barracks."
    ),
    Cause.NEIGHBOURS: tr(
        "Its own roofs suit its count, but it shares a count or a rate with zones whose roofs do not. Correct those."
    ),
}


def advice_on(cause: str) -> str:
    """The evidence for a stored cause and the way out, or nothing for a value that is not one."""
    return next((advice for kind, advice in ADVICE.items() if kind.value == cause), "")
