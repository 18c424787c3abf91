"""From a census and a site to the people of every zone."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..census.census import Census
from ..grids.error_model import ErrorModel
from ..grids.population_grid import Given, ZoneTable
from ..grids.zone_parts import ZoneParts
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from .first_estimate.camps import FEWEST_PEOPLE_IN_A_CAMP
from .first_estimate.known_total import held_to_total
from .ground import Site
from .homes import Measure
from .intervals import assumed_errors, calibrate
from .missed import Missed, missed_homes
from .rates import BY_MODEL, FEWEST_TO_LEARN, Rates, choose_rates
from .rules import Shares, share_out
from .settings import Method
from .weights import Weights
from .zonal_sums import WELL_SEEN, ZonalSums, sum_by_zone


@dataclass(frozen=True)
class Allocation:
    """The people of every zone, and how they were arrived at. Arrays have one entry a zone."""

    census: Census
    zonal_sums: ZonalSums
    rates: Rates
    weight: NDArray[np.floating]  # of all the zone's buildings
    shares: Shares
    held_out: NDArray[np.float64]  # each counted zone as predicted from the others, NaN where it cannot be
    errors: ErrorModel
    missed: Missed
    area_cells: NDArray[np.floating]

    @cached_property
    def counted(self) -> NDArray[np.bool_]:
        """The zones that came with a count."""
        return ~np.isnan(self.census.counts)

    @property
    def is_known(self) -> NDArray[np.bool_]:
        """The zones of which nothing is left to estimate."""
        return self.counted

    @property
    def covers_unseen(self) -> NDArray[np.bool_]:
        """The zones whose people include those of their unseen land, since a count or the known total holds them."""
        return self.counted | (self.census.total is not None)

    @property
    def rows(self) -> Allocation:
        """The same people by the rows of the population grid's table, which are the zones unless a survey cuts them."""
        return self

    @property
    def _seen_at_all(self) -> NDArray[np.bool_]:
        return self.zonal_sums.seen_m2 + self.weight > 0

    @cached_property
    def people(self) -> NDArray[np.floating]:
        """The count, or else the estimate. NaN for a zone with no count of which nothing was seen."""
        estimated = np.where(self._seen_at_all | self.covers_unseen, self.shares.total, np.nan)
        return np.where(self.counted, self.census.people, estimated)

    @property
    def unplaced(self) -> NDArray[np.floating]:
        """Those of each zone's people whom no building placed, and who are spread evenly."""
        return np.where(np.isnan(self.people), np.nan, self.shares.on_seen + self.shares.on_unseen)

    @cached_property
    def bounds(self) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The two ends of each zone's 90% interval. A count is taken as exact."""
        below, above = ZoneParts.by_zone(self.table).margins(self.table, len(self.people))
        return self.people - below, self.people + above

    def total(self) -> tuple[float, float, float]:
        """All the zones' people, and the interval's two ends."""
        parts = ZoneParts.by_zone(self.table)
        (below,), (above,) = parts._replace(polygon=np.zeros_like(parts.polygon)).margins(self.table, 1)
        total = float(np.nansum(self.people))
        return total, total - float(below), total + float(above)

    @property
    def dwellings_were_counted(self) -> bool:
        """Whether any zone came with a count of dwellings."""
        return self.census.counts_dwellings

    @cached_property
    def dwellings_per_person(self) -> float | None:
        """Over the zones that have both people and a count of dwellings. None if there is no such zone."""
        if self.census.dwellings is None:
            return None
        given = self.census.dwellings * self.census.growth
        known = ~np.isnan(given) & (self.people > 0)
        return float(given[known].sum() / self.people[known].sum()) if known.any() else None

    @cached_property
    def dwellings(self) -> NDArray[np.floating]:
        """A zone's own count; else by the household size of the zones that have one; else its inhabited buildings."""
        if self.dwellings_per_person is None:
            estimated = np.where(self._seen_at_all, self.zonal_sums.homes.dwellings, np.nan)
        else:
            estimated = self.people * self.dwellings_per_person
        if self.census.dwellings is None:
            return estimated
        return np.where(np.isnan(self.census.dwellings), estimated, self.census.dwellings * self.census.growth)

    @cached_property
    def groups(self) -> dict[str, NDArray[np.floating]]:
        """The people of each sex and age group in each zone."""
        return {name: self.people * shares for name, shares in self.table.group_shares.items()}

    @property
    def _if_camp(self) -> NDArray[np.floating] | None:
        """None unless the model set the total, and enough of the ground looks like a camp to put that in doubt."""
        people = self.zonal_sums.homes.if_camp * ~self.covers_unseen
        return people if self.rates.method == BY_MODEL and people.sum() >= FEWEST_PEOPLE_IN_A_CAMP else None

    @cached_property
    def table(self) -> ZoneTable:
        """What the population grid keeps of all this."""
        census = self.census
        return ZoneTable(
            people=self.people,
            counted=self.counted,
            group_shares=census.group_shares,
            errors=self.errors,
            given=[Given.of(census)],
            missed=self.missed.margins,
            if_camp=self._if_camp,
            dwellings=self.dwellings,
            evenly=self.unplaced,
            covered_cells=self.area_cells * np.where(self.covers_unseen, 1, self.zonal_sums.seen_share),
            total_is_known=census.total is not None,
        )


def allocate(site: Site, census: Census, scratch: Path, progress: Progress) -> tuple[Allocation, Weights]:
    """Each zone's people, and the weights to spread them by."""
    sums = sum_census(site, census, learns_occupancy(site, census), stage(progress, 0, 0.45))
    missed, rates, errors = learn_from(sums, site, stage(progress, 0.45, 0.55))
    weights = Weights(site, census.zones, sums, rates, scratch)
    weight = weights.total(stage(progress, 0.55, 1))

    zones = len(census.zones)
    implied = weight * rates.per_unit
    household = None if site.settings.roof_m2_per_person else site.settings.people_per_dwelling
    if rates.measure is Measure.EXPECTED and census.dwellings is not None and household:
        expected = sums.homes.dwellings + missed.people / household
        correction = _counted_over_expected(census.dwellings * census.growth, expected, sums)
        implied *= correction
        missed = missed.scaled(correction)
    allocation = Allocation(
        census=census,
        zonal_sums=sums,
        rates=rates,
        weight=weight,
        shares=held_to_total(share_out(sums, weight=weight, implied=implied, missed=missed), sums, census),
        held_out=held_out_people(sums, rates, implied, missed),
        errors=errors,
        missed=missed,
        area_cells=census.zones.fractions(site.grid.frame).areas(zones),
    )
    return allocation, weights


def learns_occupancy(site: Site, *sources: Census) -> bool:
    """Whether these have counts enough to try, so that a sample of their cells is needed."""
    counted = sum(int(np.isfinite(source.counts).sum()) for source in sources)
    return site.settings.method is Method.LEARNED and counted >= FEWEST_TO_LEARN


def learn_from(sums: ZonalSums, site: Site, progress: Progress) -> tuple[Missed, Rates, ErrorModel]:
    """What the counted ones among these areas teach: the homes that were missed, the rates, and how wrong those are."""
    missed = missed_homes(sums, site)
    rates = choose_rates(replace(sums, counts=sums.counts * (1 - missed.share)), site, progress)
    if rates.measure is Measure.EXPECTED:
        return missed, rates, assumed_errors(site)
    # Zones in which nothing was found have margins of their own.
    checked = sums.checkable & (rates.held_out > 0)
    return missed, rates, calibrate(sums.seen_people[checked], (rates.held_out + missed.held_out)[checked])


def sum_census(site: Site, census: Census, learn: bool, progress: Progress) -> ZonalSums:
    """What the building grid holds in each zone. It must cover some of them."""
    buffer_m = site.settings.buffer_m
    sums = sum_by_zone(site, census.zones, census.people, buffer_m=buffer_m, learn=learn, progress=progress)
    if not (sums.seen_m2.any() or sums.unmapped.any()):
        raise GridError(
            tr(
                "'{source}' (near {source_place}) does not cover any part of '{layer}' (near {place}). Choose "
                "buildings of the same place, or correct the coordinate reference system of the layer that is out of "
                "place. In a table, check that longitude and latitude are not swapped.",
                source=site.grid.name,
                source_place=site.grid.whereabouts(),
                layer=census.zones.layer,
                place=census.zones.whereabouts(),
            )
        )
    return sums


def _counted_over_expected(
    counted: NDArray[np.floating], expected: NDArray[np.floating], sums: ZonalSums
) -> NDArray[np.floating]:
    """Of dwellings: a zone's own ratio where they were counted, else that of all such zones."""
    known = ~np.isnan(counted) & (sums.seen_share >= WELL_SEEN) & (expected > 0)
    on_seen_land = counted * sums.seen_share
    pooled = on_seen_land[known].sum() / expected[known].sum() if known.any() else 1
    return np.where(known, ratio(on_seen_land, expected), pooled)


def held_out_people(
    sums: ZonalSums, rates: Rates, implied: NDArray[np.floating], missed: Missed
) -> NDArray[np.float64]:
    """The whole of each checkable zone, as predicted without its count."""
    if np.isnan(rates.held_out).all():
        return np.full(len(implied), np.nan)
    # A zone that was not trained on is already predicted without its count.
    seen_part = np.where(np.isnan(rates.held_out), implied, rates.held_out) + missed.held_out
    return np.where(sums.checkable, ratio(seen_part, sums.seen_share), np.nan)
