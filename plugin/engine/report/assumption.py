"""What is said of people who were estimated with no count to give a rate."""

from __future__ import annotations

import math

from ..runtime.language import tr
from .account import Account


def what_is_assumed(account: Account) -> str:
    """For zones with no count, as a sentence."""
    return tr("For zones with no count, Hearth assumes {assumption}.", assumption=account.settings.assumption())


def basis_of_total(account: Account) -> str:
    """For a run in which nobody was counted."""
    basis = tr(
        "No count sets this total. It follows from the buildings, and assumes {assumption}.",
        assumption=account.settings.assumption(),
    )
    buildings = account.totals.dwellings[0] / account.settings.inhabited_share
    if account.settings.has_own_rate or account.m2_per_dwelling or not buildings > 0:
        return basis
    return basis + " " + tr("Here that comes to {rate:,.1f} people a building.", rate=account.people / buildings)


def source_of_range(account: Account) -> str:
    """Where the intervals come from when no held-out count gives them."""
    shared = account.zones.errors.shared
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
        "If you know how many people live in the whole area, give that one total. If not, a survey of a few dozen "
        "small plots would replace the assumption."
    )
