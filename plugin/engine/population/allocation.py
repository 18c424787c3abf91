"""From a census and a site to the people of every zone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ..census.census import Census
from ..grids.error_model import ErrorModel
from ..grids.population_grid import Given, ZoneTable
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from .ground import Ground, Site
from .intervals import calibrate
from .rates import FEWEST_TO_LEARN, Rates, choose_rates
from .rules import Shares, share_out
from .settings import Method
from .zonal_sums import WELL_SEEN, ZonalSums, sum_by_zone

CHUNK_CELLS = 4096  # keeps the occupancy model's terms in the processor's cache


class Weights:
    """What each piece of ground draws people by. Learned weights are costly, so they wait in a scratch file."""

    def __init__(self, site: Site, census: Census, zonal_sums: ZonalSums, rates: Rates, scratch: Path) -> None:
        self._zonal_sums = zonal_sums
        self._site, self._zones, self._rates, self._path = site, census.zones, rates, scratch / "weights.npy"

    def _ground(self, progress: Progress) -> Iterator[Ground]:
        return self._site.lay_over(self._zones, self._site.settings.buffer_m, progress, self._zonal_sums.unmapped)

    def total(self, progress: Progress) -> np.ndarray:
        if self._rates.occupancy is None:
            return getattr(self._zonal_sums.homes, self._rates.measure)
        totals = np.zeros(len(self._zones))
        with self._path.open("wb") as file:
            for ground in self._ground(progress):
                used = np.flatnonzero(ground.homes.room > 0)
                weights = ground.homes.room[used]
                if len(used):
                    features = self._site.features(*(at[used] for at in ground.pieces.positions()))
                    chunks = np.array_split(features, len(used) // CHUNK_CELLS + 1)
                    weights *= np.concatenate([self._rates.occupancy(chunk) for chunk in chunks])
                np.save(file, weights)
                totals += np.bincount(ground.pieces.owner[used], weights, len(totals))
        return totals

    def tiles(self, progress: Progress) -> Iterator[tuple[Ground, np.ndarray]]:
        if self._rates.occupancy is None:
            yield from ((ground, getattr(ground.homes, self._rates.measure)) for ground in self._ground(progress))
            return
        with self._path.open("rb") as file:
            for ground in self._ground(progress):
                weights = np.zeros(len(ground.seen))
                weights[ground.homes.room > 0] = np.load(file)
                yield ground, weights


@dataclass(frozen=True)
class Allocation:
    """Arrays have one entry a zone."""

    census: Census
    survey: Census | None
    zonal_sums: ZonalSums
    rates: Rates
    weight: np.ndarray
    shares: Shares
    held_out: np.ndarray  # each counted zone as predicted from the others, NaN where it cannot be
    errors: ErrorModel

    @cached_property
    def counted(self) -> np.ndarray:
        return ~np.isnan(self.census.counts)

    @cached_property
    def people(self) -> np.ndarray:
        """NaN for a zone with no count of which nothing was seen."""
        estimated = np.where(self.zonal_sums.seen_m2 + self.weight > 0, self.shares.total, np.nan)
        return np.where(self.counted, self.census.people, estimated)

    @cached_property
    def bounds(self) -> tuple[np.ndarray, np.ndarray]:
        low, high = (np.where(self.counted, self.people, bound) for bound in self.errors.bounds(self.people))
        return low, high

    def total(self) -> tuple[float, float, float]:
        """All the zones' people, and the interval's two ends."""
        total, one_group = float(np.nansum(self.people)), np.zeros(len(self.people), int)
        below, above = (
            float(self.errors.margins_of_sums(np.nan_to_num(np.abs(bound - self.people)), one_group, 1)[0])
            for bound in self.bounds
        )
        return total, total - below, total + above

    @cached_property
    def dwellings_per_person(self) -> np.ndarray | None:
        """None unless dwellings were counted."""
        given = self.census.dwellings
        if given is None or np.isnan(given).all():
            return None
        # A zone may have dwellings and no count of people; it keeps them all the same.
        known = ~np.isnan(given) & (self.people > 0)
        own = ratio(given * self.census.growth, np.nan_to_num(self.people))
        pooled = (own * self.people)[known].sum() / self.people[known].sum() if known.any() else 0
        return np.where(known, own, pooled)

    @property
    def dwellings(self) -> np.ndarray:
        if self.dwellings_per_person is not None:
            return self.people * self.dwellings_per_person
        return np.where(self.zonal_sums.seen_m2 + self.weight > 0, self.zonal_sums.homes.dwellings, np.nan)

    @cached_property
    def table(self) -> ZoneTable:
        census = self.census
        shares = {name: census.per_person(counts) for name, counts in census.groups.items()}
        given = [Given.of(part) for part in (census, self.survey) if part]
        return ZoneTable(self.people, self.counted, shares, self.errors, given)


def _dwellings_per_building(counted: np.ndarray, zonal_sums: ZonalSums) -> np.ndarray:
    """A zone's own ratio where its dwellings were counted, else that of all such zones."""
    found = zonal_sums.homes.dwellings
    known = ~np.isnan(counted) & (zonal_sums.seen_share >= WELL_SEEN) & (found > 0)
    seen = counted * zonal_sums.seen_share
    return np.where(known, ratio(seen, found), seen[known].sum() / found[known].sum() if known.any() else 1)


def allocate(
    site: Site, census: Census, survey: Census | None, scratch: Path, progress: Progress
) -> tuple[Allocation, Weights]:
    """`survey` is further counted areas, which teach rates and are not mapped."""
    settings, zones = site.settings, len(census.zones)
    counted = sum(int(np.isfinite(part.counts).sum()) for part in (census, survey) if part)
    learn = settings.method is Method.LEARNED and counted >= FEWEST_TO_LEARN
    evidence = zonal_sums = sum_by_zone(
        site, census.zones, census.people, settings.buffer_m, learn, stage(progress, 0, 0.4)
    )
    if not (zonal_sums.seen_m2.any() or zonal_sums.unmapped.any()):
        raise GridError(
            tr(
                "The building grid '{grid}' does not cover any part of '{layer}' (near {place}). Choose one of the "
                "same place, or correct the zones' coordinate reference system.",
                grid=site.grid.name,
                layer=census.zones.layer,
                place=census.zones.whereabouts(),
            )
        )
    if survey:
        surveyed = sum_by_zone(site, survey.zones, survey.people, 0, learn, stage(progress, 0.4, 0.45))
        if not surveyed.checkable.any():
            raise GridError(
                tr(
                    "No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that "
                    "covers the surveyed areas, or leave the survey out.",
                    layer=survey.zones.layer,
                )
            )
        evidence = zonal_sums.followed_by(surveyed)
    rates = choose_rates(evidence, site, stage(progress, 0.45, 0.55))
    weights = Weights(site, census, zonal_sums, rates, scratch)
    weight = weights.total(stage(progress, 0.55, 1))
    implied = weight * rates.per_unit[:zones]
    if rates.measure == "dwellings" and census.dwellings is not None:
        implied *= _dwellings_per_building(census.dwellings * census.growth, zonal_sums)

    errors = calibrate((evidence.counts * evidence.seen_share)[evidence.checkable], rates.held_out[evidence.checkable])
    held_out = np.full(zones, np.nan)
    if np.isfinite(rates.held_out).any():
        # A zone that taught nothing is already predicted without its count.
        seen_part = np.where(np.isnan(rates.held_out[:zones]), implied, rates.held_out[:zones])
        held_out[zonal_sums.checkable] = ratio(seen_part, zonal_sums.seen_share)[zonal_sums.checkable]
    shares = share_out(census.people, zonal_sums.seen_share, weight, implied)
    return Allocation(census, survey, zonal_sums, rates, weight, shares, held_out, errors), weights
