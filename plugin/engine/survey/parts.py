"""Zones with the surveyed areas cut out of them, so that counted people stay on the ground where they were counted."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..census.census import Census
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_size_m
from ..geometry.polygons import Polygons, united
from ..geometry.repair import polygons_in
from ..geometry.zones import Zones
from ..population.ground import Site
from ..population.zonal_sums import ZonalSums
from ..runtime.arithmetic import ratio
from ..runtime.progress import silent

# Judgements, which allow for boundaries that were drawn twice.
SLIVER_M = 2  # no home fits on a narrower strip
SLIGHT_OVERLAP = 0.05  # of an area
HAIRLINE = 1e-6  # of an area: less is rounding
PEOPLE_A_BARE_M2 = 1e-9  # lets land divide a count where there are no buildings to
NEXT_TO_NOTHING = 0.01  # of a zone


@dataclass(frozen=True)
class Parts:
    """What is left of each zone, and then each surveyed area's part of each zone. Arrays have one entry a part."""

    shapes: Zones
    zone: NDArray[np.int64]
    area: NDArray[np.int64]  # -1 for what is left of a zone
    is_covered: NDArray[np.bool_]  # by zone: the survey leaves no more of it than slivers
    own_share: NDArray[np.floating]  # by surveyed area: of its land, that which no other took first

    @property
    def is_surveyed(self) -> NDArray[np.bool_]:
        """The parts of surveyed areas."""
        return self.area >= 0

    def by_zone(self, values: NDArray[Any]) -> NDArray[np.floating]:
        """Summed over each zone's parts."""
        return np.bincount(self.zone, values).astype(float)

    def of_areas(self, values: NDArray[Any]) -> NDArray[np.floating]:
        """Each part's value from an array by surveyed area, with 0 for what is left of a zone."""
        return np.append(values, 0)[self.area]

    def share_of_area(self, amounts: NDArray[np.floating]) -> NDArray[np.floating]:
        """Each part's share of what its surveyed area has in all the zones."""
        return ratio(amounts, np.bincount(self.area + 1, amounts)[self.area + 1]) * self.is_surveyed


def _is_only_slivers(shape: ogr.Geometry) -> bool:
    degree_m = CELLS_PER_DEGREE * cell_size_m(0)[1]
    return all(2 * strip.GetArea() * degree_m < SLIVER_M * strip.Boundary().Length() for strip in polygons_in(shape))


def cut_out(zones: Zones, survey: Census, frame: Frame) -> Parts:
    """Where counted areas overlap, the one with more people has the ground."""
    whole = Polygons(zones, frame)
    areas = Polygons(survey.zones, frame)
    counted = np.flatnonzero(~np.isnan(survey.counts) & (survey.zones.area_m2 > 0))
    own_share = np.zeros(len(survey.zones))
    shapes = []
    zone_of = list(range(len(zones)))
    area_of = [-1] * len(zones)
    taken: dict[int, list[ogr.Geometry]] = {}
    for area in counted[np.argsort(-survey.counts[counted], kind="stable")].tolist():
        shape = areas.shapes[area]
        size = shape.GetArea()
        overlap = united(*(part for other, part in areas.parts_of(shape).items() if own_share[other]))
        own = united(shape.Difference(overlap))
        own_share[area] = own.GetArea() / size
        for zone, part in whole.parts_of(own).items():
            if (part := united(part)).GetArea() > HAIRLINE * min(size, whole.shapes[zone].GetArea()):
                shapes.append(part)
                zone_of.append(zone)
                area_of.append(area)
                taken.setdefault(zone, []).append(part)

    left = list(whole.shapes)
    is_covered = np.zeros(len(zones), bool)
    for zone, parts in taken.items():
        left[zone] = united(left[zone].Difference(united(*parts)))
        is_covered[zone] = _is_only_slivers(left[zone])
    wkbs = [b"" if shape.IsEmpty() else bytes(shape.ExportToWkb()) for shape in (*left, *shapes)]
    cut = Zones(zones.layer, WGS84, wkbs, [zones.names[zone] for zone in zone_of])
    cut.part_of = np.array(zone_of, np.int64)
    return Parts(
        cut,
        cut.part_of,
        np.array(area_of, np.int64),
        is_covered,
        np.where(own_share > 1 - SLIGHT_OVERLAP, 1, own_share),
    )


def _share_in_zones(site: Site, zones: Zones, areas: Zones) -> NDArray[np.floating]:
    """Of each area's homes. The grid cannot tell on which side of a boundary a cell's homes are: they count as in."""
    fractions = zones.fractions(site.grid.frame)
    inside, everywhere = np.zeros((2, len(areas)))
    for ground in site.lay_over(areas, 0, silent, np.zeros(len(areas), bool)):
        zoned = fractions.pieces(ground.pieces.box)
        is_zoned = ground.pieces.of(zoned.by_cell(zoned.share)) > HAIRLINE
        homes = ground.homes.expected + PEOPLE_A_BARE_M2 * ground.habitable_m2
        inside += np.bincount(ground.pieces.owner, homes * is_zoned, len(areas))
        everywhere += np.bincount(ground.pieces.owner, homes, len(areas))
    return ratio(inside, everywhere)


def shares_of_counts(site: Site, zones: Zones, areas: Zones, parts: Parts, sums: ZonalSums) -> NDArray[np.floating]:
    """Each part's share of its surveyed area's people, by its buildings. `sums` are those of the parts."""
    homes = sums.homes.expected + PEOPLE_A_BARE_M2 * (sums.seen_m2 + sums.unseen_m2)
    return parts.share_of_area(homes) * parts.of_areas(parts.own_share * _share_in_zones(site, zones, areas))


def counts_of_parts(
    parts: Parts, sums: ZonalSums, *, of_zones: NDArray[np.floating], surveyed: NDArray[np.floating]
) -> NDArray[np.floating]:
    """The parts' counts, given those `of_zones`, which the people `surveyed` in them do not pass.

    What is left of a counted zone has the rest of its count. If it has no homes, the surveyed areas share that rest.
    """
    zones = len(of_zones)
    in_areas = parts.by_zone(surveyed)
    rest = (of_zones - in_areas).clip(0)
    could_have_homes = (sums.homes.expected[:zones] >= NEXT_TO_NOTHING * parts.by_zone(sums.homes.expected)) | (
        sums.unseen_m2[:zones] >= NEXT_TO_NOTHING * parts.by_zone(sums.seen_m2 + sums.unseen_m2)
    )
    is_shared = (rest > 0) & (parts.is_covered | ~could_have_homes)
    basis = (surveyed + PEOPLE_A_BARE_M2 * (sums.seen_m2 + sums.unseen_m2)) * parts.is_surveyed
    counts = surveyed + basis * ratio(np.where(is_shared, rest, 0), parts.by_zone(basis))[parts.zone]
    counts[:zones] = np.where(is_shared | parts.is_covered, 0, rest)
    return counts
