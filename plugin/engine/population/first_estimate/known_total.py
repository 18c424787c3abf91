"""One count for all the zones together, which sets the level of those that have none of their own."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ...census.census import Census
from ...census.plausibility import check_against_buildings
from ...runtime.arithmetic import ratio
from ...runtime.errors import CensusError
from ...runtime.language import tr
from ..rules import Shares
from ..zonal_sums import WELL_SEEN, ZonalSums

ROUNDING = 0.5  # people


def _rest(census: Census) -> float:
    """The people that the total leaves for the zones with no count."""
    return float((census.total or 0) - np.nansum(census.counts))


def with_total(census: Census, total: float | None) -> Census:
    """The census with this total, if one is given. Raises CensusError if the zones' own counts rule it out."""
    if total is None:
        return census
    with_it = replace(census, total=total)
    has_room = np.isnan(census.counts).any()
    if _rest(with_it) < -ROUNDING or (_rest(with_it) > ROUNDING and not has_room):
        raise CensusError(
            tr(
                "The known total is {total:,.0f}, but the counts of '{layer}' add up to {counted:,.0f}. Correct or "
                "clear the total, which is for all these zones together.",
                total=total,
                layer=census.zones.layer,
                counted=np.nansum(census.counts),
            )
        )
    return with_it if has_room else census


def check_total(census: Census, sums: ZonalSums, possible_built_m2: NDArray[np.floating]) -> None:
    """Stop on a total that is far too many or too few for the buildings, as for the count of a single zone."""
    if census.total is None:
        return
    uncounted = np.isnan(census.counts)
    check_against_buildings(
        replace(census, counts=np.array([_rest(census)])),
        built_m2=possible_built_m2[uncounted].sum(keepdims=True),
        dwellings=sums.homes.dwellings[uncounted].sum(keepdims=True),
        seen_share=np.array([_seen_share(sums, uncounted)]),
        is_total=True,
    )


def _seen_share(sums: ZonalSums, zones: NDArray[np.bool_]) -> float:
    return float(ratio(sums.seen_m2[zones].sum(), (sums.seen_m2 + sums.unseen_m2)[zones].sum()))


def held_to_total(shares: Shares, sums: ZonalSums, census: Census) -> Shares:
    """The zones with no count share the rest of the total as if they were one counted zone, by rule 3."""
    if census.total is None:
        return shares
    uncounted = np.isnan(census.counts)
    rest = max(_rest(census), 0)
    estimated = shares.total[uncounted].sum()
    seen_share = _seen_share(sums, uncounted)
    on_seen_land = rest * seen_share if seen_share >= WELL_SEEN else min(estimated, rest)

    def spread_over(land_m2: NDArray[np.floating], people: float) -> NDArray[np.floating]:
        return land_m2 * ratio(np.array(people), land_m2[uncounted].sum())

    scale = on_seen_land / estimated if estimated else 0
    held = Shares(
        in_buildings=shares.in_buildings * scale,
        on_seen=shares.on_seen * scale if estimated else spread_over(sums.seen_m2, on_seen_land),
        on_unseen=spread_over(sums.unseen_m2, rest - on_seen_land),
    )
    return Shares(*(np.where(uncounted, new * census.growth, old) for new, old in zip(held, shares)))
