"""What is said of people who were estimated with no count to give a rate."""

from __future__ import annotations

import math

from ..grids.query import PopulationGrid
from ..runtime.language import tr
from .account import Account, is_assumed
from .summary import Summary


def what_is_assumed(account: Account) -> str:
    """For zones with no count, as a sentence."""
    return tr("For zones with no count, Hearth assumes {assumption}.", assumption=account.settings.assumption())


def basis_of_total(account: Account) -> str:
    """For a run in which nobody was counted."""
    basis = tr(
        "No count sets this total. It follows from the buildings, and assumes {assumption}.",
        assumption=account.settings.assumption(),
    )
    if account.m2_per_dwelling and account.record.get("method") == "People per dwelling":
        basis += " " + tr("Each {area:g} m² that is built was taken for a dwelling.", area=account.m2_per_dwelling)
    buildings = account.totals.dwellings[0] / account.settings.inhabited_share
    if account.settings.has_own_rate or account.m2_per_dwelling or not buildings > 0:
        return basis
    return basis + " " + tr("Here that comes to {rate:,.1f} people a building.", rate=account.people / buildings)


def source_of_range(account: Account) -> str:
    """Where the intervals come from when no held-out count gives them."""
    shared = account.zones.errors.shared
    if account.zones.total_is_known:
        return tr("Intervals allow only for how the known total divides. No count has checked them here.")
    if not shared:
        return tr("Intervals rest on an assumed factor of 2.")
    if account.settings.camp:
        return tr(
            "Intervals allow a factor of {factor:.1f} that the whole camp shares, and more for small areas. That is a "
            "judgement: the rates are published planning figures, and have not been checked against a counted camp.",
            factor=math.exp(shared),
        )
    return tr(
        "Intervals allow a factor of {factor:.1f} that all zones share, and more for small areas. That comes from how "
        "far off the same model was in a few counted places, which may be unlike this one.",
        factor=math.exp(shared),
    )


def ways_to_do_better() -> str:
    """For a run in which nobody was counted."""
    return tr(
        "If you know how many people live in the whole area, give it as the known total. If not, a survey of a few "
        "dozen small plots would replace the assumption."
    )


def camp_warning(account: Account) -> list[str]:
    """A sentence, if some ground looks like a camp and the user did not say that it is."""
    if account.part_of or account.zones.if_camp is None:
        return []
    return [
        tr(
            "Some of the roofs are as small and close as a camp's, which would hold about three times as many people. "
            "The interval allows for that. If this is a camp, choose 'A camp of shelters'."
        )
    ]


def basis_with_known_total(account: Account) -> str:
    """For a run that was given one total for all its zones."""
    if account.part_of:
        return tr("It is this area's share of one known total for {place}, by its buildings.", place=account.part_of)
    if account.uncounted_zones == 1 and not account.counted_zones:
        return tr("It is the total that was given. Hearth worked out only where the people live.")
    return tr("It is the total that was given. How it divides among the zones with no count is estimated.")


def noting_assumption(summary: Summary, grid: PopulationGrid) -> Summary:
    """The summary of a query or a plan, which now says so if the grid's people rest on an assumption."""
    if grid.zones and is_assumed(grid.zones, grid.record):
        note = tr(
            "Where there was no count, these people are an assumption. If it is too high or too low, it is so in every "
            "area: the error does not average out."
        )
        summary.notes.insert(0, note)
    return summary
