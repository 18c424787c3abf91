"""From a census and a site to the people of every zone."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..census.census import Census
from ..grids.error_model import ErrorModel
from ..grids.population_grid import Given, ZoneTable
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from .ground import Site
from .homes import Measure
from .intervals import calibrate
from .rates import FEWEST_TO_LEARN, Rates, choose_rates
from .rules import Shares, share_out
from .settings import Method
from .weights import Weights
from .zonal_sums import WELL_SEEN, ZonalSums, sum_by_zone


@dataclass(frozen=True)
class Allocation:
    """The people of every zone, and how they were arrived at. Arrays have one entry a zone."""

    census: Census
    survey: Census | None
    zonal_sums: ZonalSums
    rates: Rates
    weight: NDArray[np.floating]  # of all the zone's buildings
    shares: Shares
    held_out: NDArray[np.float64]  # each counted zone as predicted from the others, NaN where it cannot be
    errors: ErrorModel

    @cached_property
    def counted(self) -> NDArray[np.bool_]:
        """The zones that came with a count."""
        return ~np.isnan(self.census.counts)

    @property
    def _seen_at_all(self) -> NDArray[np.bool_]:
        return self.zonal_sums.seen_m2 + self.weight > 0

    @cached_property
    def people(self) -> NDArray[np.float64]:
        """The count, or else the estimate. NaN for a zone with no count of which nothing was seen."""
        estimated = np.where(self._seen_at_all, self.shares.total, np.nan)
        return np.where(self.counted, self.census.people, estimated)

    @cached_property
    def bounds(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The two ends of each zone's 90% interval. A count is taken as exact."""
        low, high = self.errors.bounds(self.people)
        return np.where(self.counted, self.people, low), np.where(self.counted, self.people, high)

    def total(self) -> tuple[float, float, float]:
        """All the zones' people, and the interval's two ends."""
        total = float(np.nansum(self.people))
        low, high = self.bounds
        one_group = np.zeros(len(self.people), np.int64)
        (below,) = self.errors.margins_of_sums(np.nan_to_num(self.people - low), one_group, 1)
        (above,) = self.errors.margins_of_sums(np.nan_to_num(high - self.people), one_group, 1)
        return total, total - float(below), total + float(above)

    @cached_property
    def dwellings_per_person(self) -> NDArray[np.float64] | None:
        """A zone's own ratio where its dwellings were counted, else that of all such zones. None if none were."""
        given = self.census.dwellings
        if given is None or np.isnan(given).all():
            return None
        # A zone may have dwellings and no count of people; it keeps them all the same.
        known = ~np.isnan(given) & (self.people > 0)
        own = ratio(given * self.census.growth, np.nan_to_num(self.people))
        pooled = (own * self.people)[known].sum() / self.people[known].sum() if known.any() else 0
        return np.where(known, own, pooled)

    @property
    def dwellings(self) -> NDArray[np.float64]:
        """From the dwelling counts if there are any, else the inhabited buildings of the seen land."""
        if self.dwellings_per_person is not None:
            return self.people * self.dwellings_per_person
        return np.where(self._seen_at_all, self.zonal_sums.homes.dwellings, np.nan)

    @cached_property
    def table(self) -> ZoneTable:
        """What the population grid keeps of all this."""
        census = self.census
        return ZoneTable(
            people=self.people,
            counted=self.counted,
            group_shares={name: census.per_person(counts) for name, counts in census.groups.items()},
            errors=self.errors,
            given=[Given.of(part) for part in (census, self.survey) if part],
        )


def allocate(
    site: Site, census: Census, survey: Census | None, scratch: Path, progress: Progress
) -> tuple[Allocation, Weights]:
    """Each zone's people, and the weights to spread them by. A `survey` is learned from, and is not mapped."""
    sums, evidence = _gather_evidence(site, census, survey, stage(progress, 0, 0.45))
    rates = choose_rates(evidence, site, stage(progress, 0.45, 0.55))
    weights = Weights(site, census.zones, sums, rates, scratch)
    weight = weights.total(stage(progress, 0.55, 1))

    implied = weight * rates.per_unit[: len(census.zones)]
    if rates.measure is Measure.DWELLINGS and census.dwellings is not None:
        implied *= _dwellings_per_building(census.dwellings * census.growth, sums)
    allocation = Allocation(
        census=census,
        survey=survey,
        zonal_sums=sums,
        rates=rates,
        weight=weight,
        shares=share_out(census.people, sums.seen_share, weight, implied),
        held_out=_held_out(sums, rates, implied),
        errors=calibrate(evidence.seen_people[evidence.checkable], rates.held_out[evidence.checkable]),
    )
    return allocation, weights


def _gather_evidence(
    site: Site, census: Census, survey: Census | None, progress: Progress
) -> tuple[ZonalSums, ZonalSums]:
    """The sums of the census's zones, and those of all that rates are learned from: the zones, then the survey."""
    counted = sum(int(np.isfinite(part.counts).sum()) for part in (census, survey) if part)
    learn = site.settings.method is Method.LEARNED and counted >= FEWEST_TO_LEARN
    sums = sum_by_zone(
        site,
        census.zones,
        census.people,
        buffer_m=site.settings.buffer_m,
        learn=learn,
        progress=stage(progress, 0, 0.9),
    )
    if not (sums.seen_m2.any() or sums.unmapped.any()):
        raise GridError(
            tr(
                "The building grid '{grid}' does not cover any part of '{layer}' (near {place}). Choose one of the "
                "same place, or correct the zones' coordinate reference system.",
                grid=site.grid.name,
                layer=census.zones.layer,
                place=census.zones.whereabouts(),
            )
        )
    if not survey:
        return sums, sums
    surveyed = sum_by_zone(site, survey.zones, survey.people, buffer_m=0, learn=learn, progress=stage(progress, 0.9, 1))
    if not surveyed.checkable.any():
        raise GridError(
            tr(
                "No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that "
                "covers the surveyed areas, or leave the survey out.",
                layer=survey.zones.layer,
            )
        )
    return sums, sums.followed_by(surveyed)


def _dwellings_per_building(counted: NDArray[np.float64], sums: ZonalSums) -> NDArray[np.float64]:
    """A zone's own ratio where its dwellings were counted, else that of all such zones."""
    found = sums.homes.dwellings
    known = ~np.isnan(counted) & (sums.seen_share >= WELL_SEEN) & (found > 0)
    on_seen_land = counted * sums.seen_share
    pooled = on_seen_land[known].sum() / found[known].sum() if known.any() else 1
    return np.where(known, ratio(on_seen_land, found), pooled)


def _held_out(sums: ZonalSums, rates: Rates, implied: NDArray[np.float64]) -> NDArray[np.float64]:
    """The whole of each checkable zone, as predicted without its count."""
    if np.isnan(rates.held_out).all():
        return np.full(len(implied), np.nan)
    predicted = rates.held_out[: len(implied)]
    # A zone that was not trained on is already predicted without its count.
    seen_part = np.where(np.isnan(predicted), implied, predicted)
    return np.where(sums.checkable, ratio(seen_part, sums.seen_share), np.nan)
