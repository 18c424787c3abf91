"""What each zone holds, by the building grid."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import cell_size_m
from ..geometry.zones import Zones
from ..grids.building_grid import FOOTPRINTS
from ..runtime.arithmetic import ratio
from ..runtime.progress import Progress
from .ground import Ground, Site
from .homes import Homes
from .sample import Sample, Sampler

WELL_SEEN = 0.5 - 1e-6  # rule 3's half, less rounding
FEWEST_PEOPLE_TO_JUDGE = 20  # a judgement: for fewer, a missing roof or two is no sign of a hole in the footprints
# A tenth of the usual zone's, within these bounds. The most crowded camps have about 2, and tower blocks about 4.
LEAST_ROOF_M2_A_PERSON = (1.0, 3.0)


@dataclass(frozen=True)
class ZonalSums:
    """The land and the homes of each zone, beside its count."""

    counts: NDArray[np.floating]  # NaN for a zone with none
    seen_m2: NDArray[np.floating]
    unseen_m2: NDArray[np.floating]
    blank_m2: NDArray[np.floating]  # of the seen land, that in cells where no home was found
    homes: Homes
    centroid: NDArray[np.floating]  # of its buildings: x and y in cell coordinates
    sample: Sample | None
    unmapped: NDArray[np.bool_]  # taken as unseen, because footprints are missing there
    found_m2: NDArray[np.floating]  # built area, even where it is set aside as unmapped

    @property
    def seen_share(self) -> NDArray[np.floating]:
        """Of each zone's habitable land."""
        return ratio(self.seen_m2, self.seen_m2 + self.unseen_m2)

    @property
    def seen_people(self) -> NDArray[np.floating]:
        """The part of each count that falls to the seen land, by area."""
        return self.counts * self.seen_share

    @property
    def checkable(self) -> NDArray[np.bool_]:
        """Zones whose count can be set against their buildings."""
        return ~np.isnan(self.counts) & (self.seen_share >= WELL_SEEN)

    @property
    def centroid_m(self) -> NDArray[np.floating]:
        """The centroids in metres, on a plane that is true at their mean latitude."""
        mean_row = self.centroid[self.homes.built_m2 > 0, 1].mean()
        return self.centroid * cell_size_m(mean_row)

    def followed_by(self, other: ZonalSums) -> ZonalSums:
        """These zones and then the other's, as one set."""
        samples = [self.sample] if self.sample else []
        if other.sample:
            samples.append(other.sample._replace(zone=other.sample.zone + len(self.counts)))
        return ZonalSums(
            counts=np.concatenate([self.counts, other.counts]),
            seen_m2=np.concatenate([self.seen_m2, other.seen_m2]),
            unseen_m2=np.concatenate([self.unseen_m2, other.unseen_m2]),
            blank_m2=np.concatenate([self.blank_m2, other.blank_m2]),
            homes=Homes(*map(np.concatenate, zip(self.homes, other.homes))),
            centroid=np.concatenate([self.centroid, other.centroid]),
            sample=Sample.joined(samples) if samples else None,
            unmapped=np.concatenate([self.unmapped, other.unmapped]),
            found_m2=np.concatenate([self.found_m2, other.found_m2]),
        )


def _tile_sums(ground: Ground, zones: int) -> tuple[NDArray[np.floating], Sample]:
    """A tile's built cells, and rows by zone: seen, unseen and blank m², the centroid's two moments, and Homes."""
    seen_m2 = ground.habitable_m2 * ground.seen
    kinds_m2 = (seen_m2, ground.habitable_m2 - seen_m2, seen_m2 * ground.blank)
    land_m2 = [ground.pieces.by_owner(m2, zones) for m2 in kinds_m2]

    used = np.flatnonzero((ground.homes.built_m2 > 0) | (ground.homes.dwellings > 0))
    built = ground.pieces.where(used)
    found = Homes(*(values[used] for values in ground.homes))
    x, y = built.positions()
    of_homes = [np.bincount(built.owner, values, zones) for values in (x * found.built_m2, y * found.built_m2, *found)]
    return np.array([*land_m2, *of_homes]), Sample(built.owner, found.room, x, y)


def sum_by_zone(
    site: Site,
    zones: Zones,
    counts: NDArray[np.floating],
    *,
    buffer_m: float,
    learn: bool,
    progress: Progress,
    unmapped: NDArray[np.bool_] | None = None,
) -> ZonalSums:
    """Add up the building grid over each zone. With `learn`, also draw a sample of the counted zones' cells.

    The zones that are `unmapped` are found from their counts, unless they are given.
    """

    def one_pass(unmapped: NDArray[np.bool_], progress: Progress) -> ZonalSums:
        sampler = Sampler(~np.isnan(counts) & learn)
        sums = np.zeros((5 + len(Homes._fields), len(zones)))
        for added, cells in site.by_tile(zones, buffer_m, progress, unmapped, partial(_tile_sums, zones=len(zones))):
            sums += added
            sampler.add(cells)
        seen_m2, unseen_m2, blank_m2, x_moment, y_moment, *homes = sums
        totals = Homes(*homes)
        return ZonalSums(
            counts=counts,
            seen_m2=seen_m2,
            unseen_m2=unseen_m2,
            blank_m2=blank_m2,
            homes=totals,
            centroid=np.column_stack([ratio(moment, totals.built_m2) for moment in (x_moment, y_moment)]),
            sample=sampler.finish(totals.room),
            unmapped=unmapped,
            found_m2=totals.built_m2,
        )

    if unmapped is not None:
        return one_pass(unmapped, progress)
    sums = one_pass(np.zeros(len(zones), bool), progress)
    record = site.grid.record
    if record.get("model") != FOOTPRINTS and not record.get("together", {}).get("beyond_imagery"):
        return sums
    unmapped = _too_few_roofs(sums)
    if not unmapped.any():
        return sums
    return replace(one_pass(unmapped, lambda _: progress(1)), found_m2=sums.found_m2)


def _too_few_roofs(sums: ZonalSums) -> NDArray[np.bool_]:
    """Counted zones whose people could not fit under their footprints."""
    people = np.where(sums.checkable, sums.seen_people, 0)
    judged = people >= FEWEST_PEOPLE_TO_JUDGE
    roof_m2_a_person = ratio(sums.homes.built_m2, people)
    roofed = judged & (roof_m2_a_person > 0)
    usual_m2 = np.median(roof_m2_a_person[roofed]) if roofed.any() else np.inf
    return judged & (roof_m2_a_person < np.clip(usual_m2 / 10, *LEAST_ROOF_M2_A_PERSON))
