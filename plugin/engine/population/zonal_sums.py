"""What each zone holds, by the building grid."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..geometry.geodesy import cell_size_m
from ..geometry.zones import Zones
from ..grids.building_grid import FOOTPRINTS
from ..runtime.arithmetic import ratio
from ..runtime.progress import Progress
from .ground import Site
from .homes import Homes
from .sample import Sample, Sampler

WELL_SEEN = 0.5 - 1e-6
FEWEST_PEOPLE_TO_JUDGE = 20
# A tenth of the usual zone's, within these bounds. The most crowded camps have about 2, and tower blocks about 4.
LEAST_ROOF_M2_A_PERSON = (1.0, 3.0)


@dataclass(frozen=True)
class ZonalSums:
    """One entry a zone."""

    counts: np.ndarray  # NaN for a zone with none
    seen_m2: np.ndarray
    unseen_m2: np.ndarray
    homes: Homes
    middle: np.ndarray  # of its buildings, in cell coordinates
    sample: Sample | None
    unmapped: np.ndarray  # taken as unseen, because footprints are missing there

    @property
    def seen_share(self) -> np.ndarray:
        return ratio(self.seen_m2, self.seen_m2 + self.unseen_m2)

    @property
    def checkable(self) -> np.ndarray:
        """Zones whose count can be set against their buildings."""
        return ~np.isnan(self.counts) & (self.seen_share >= WELL_SEEN)

    @property
    def middle_m(self) -> np.ndarray:
        built = self.homes.built_m2 > 0
        return self.middle * cell_size_m(self.middle[built, 1].mean())

    def followed_by(self, other: ZonalSums) -> ZonalSums:
        later = other.sample and other.sample._replace(zone=other.sample.zone + len(self.counts))
        samples = [sample for sample in (self.sample, later) if sample]
        return ZonalSums(
            np.concatenate([self.counts, other.counts]),
            np.concatenate([self.seen_m2, other.seen_m2]),
            np.concatenate([self.unseen_m2, other.unseen_m2]),
            Homes(*map(np.concatenate, zip(self.homes, other.homes))),
            np.concatenate([self.middle, other.middle]),
            Sample.joined(samples) if samples else None,
            np.concatenate([self.unmapped, other.unmapped]),
        )


def _too_few_roofs(zonal_sums: ZonalSums) -> np.ndarray:
    people = np.where(zonal_sums.checkable, zonal_sums.counts * zonal_sums.seen_share, 0)
    roof_m2, judged = ratio(zonal_sums.homes.built_m2, people), people >= FEWEST_PEOPLE_TO_JUDGE
    roofed = judged & (roof_m2 > 0)
    usual_m2 = np.median(roof_m2[roofed]) if roofed.any() else np.inf
    return judged & (roof_m2 < np.clip(usual_m2 / 10, *LEAST_ROOF_M2_A_PERSON))


def sum_by_zone(
    site: Site, zones: Zones, counts: np.ndarray, buffer_m: float, learn: bool, progress: Progress
) -> ZonalSums:
    zonal_sums = _zonal_sums(site, zones, counts, buffer_m, learn, progress, np.zeros(len(zones), bool))
    if site.grid.record.get("model") == FOOTPRINTS and (unmapped := _too_few_roofs(zonal_sums)).any():
        return _zonal_sums(site, zones, counts, buffer_m, learn, lambda _: progress(1), unmapped)
    return zonal_sums


def _zonal_sums(
    site: Site, zones: Zones, counts: np.ndarray, buffer_m: float, learn: bool, progress: Progress, unmapped: np.ndarray
) -> ZonalSums:
    sampler = Sampler(~np.isnan(counts) & learn)
    land, homes, middle = (
        np.zeros((2, len(zones))),
        np.zeros((len(Homes._fields), len(zones))),
        np.zeros((2, len(zones))),
    )
    for ground in site.lay_over(zones, buffer_m, progress, unmapped):
        pieces = ground.pieces
        seen_m2 = ground.habitable_m2 * ground.seen
        land += [np.bincount(pieces.owner, m2, len(zones)) for m2 in (seen_m2, ground.habitable_m2 - seen_m2)]
        used = np.flatnonzero((ground.homes.built_m2 > 0) | (ground.homes.dwellings > 0))
        pieces = pieces._replace(owner=pieces.owner[used], cell=pieces.cell[used], share=pieces.share[used])
        found = Homes(*(values[used] for values in ground.homes))
        homes += [np.bincount(pieces.owner, values, len(zones)) for values in found]
        x, y = pieces.positions()
        middle += [np.bincount(pieces.owner, at * found.built_m2, len(zones)) for at in (x, y)]
        sampler.add(Sample(pieces.owner, found.room, x, y))
    totals = Homes(*homes)
    middle = np.column_stack([ratio(sums, totals.built_m2) for sums in middle])
    return ZonalSums(counts, land[0], land[1], totals, middle, sampler.finish(totals.room), unmapped)
