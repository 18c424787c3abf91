"""The building grids of two dates, and what can fairly be said from comparing them."""

from __future__ import annotations

from enum import Enum, auto

import numpy as np

from ...buildings.packing import TILE_CELLS
from ...buildings.together.filling import beside
from ...credits import Role, credits_in_record
from ...geometry.box import Box
from ...grids.building_grid import BUILT, FOOTPRINTS, BuildingGrid
from ...grids.roof_map import MIDDLES, ROOFS, RoofMap
from ...population.missed import Resolution, resolution_of
from ...runtime.errors import GridError
from ...runtime.language import tr

MOST_PIXEL_RATIO = 1.5  # beyond it, one date shows small roofs that the other cannot


class Basis(Enum):
    """What the two dates are, which settles how they are compared and how wide the intervals are."""

    FOOTPRINTS = auto()
    IMAGERY = auto()  # of like sharpness, through the same model
    UNLIKE = auto()  # single buildings both times, but found in different ways
    CELLS = auto()  # one has no roof map
    BUILT_LAND = auto()  # neither counts buildings

    @property
    def is_by_roof(self) -> bool:
        """Whether single roofs are compared, rather than the sums of cells."""
        return self not in (Basis.CELLS, Basis.BUILT_LAND)


def _resolution(grid: BuildingGrid) -> Resolution:
    """Only a cell with something built shows whether a grid counts buildings."""
    for tile in grid.box.tiles(TILE_CELLS):
        if grid.read(tile)[BUILT].any():
            break
    return resolution_of(grid)


def date_of(grid: BuildingGrid) -> str:
    """The latest date that its imagery states, such as 2023-05, or nothing."""
    return max((credit.date for credit in credits_in_record(grid.record) if credit.role is Role.IMAGERY), default="")


def has_no_stated_edge(grid: BuildingGrid) -> bool:
    """Whether its seen land is only that among its footprints, so that it may well be complete beyond them."""
    return bool(grid.record.get("among_buildings"))


def _are_alike(before: BuildingGrid, after: BuildingGrid) -> bool:
    """Whether both were detected in the same way."""
    first, second = before.record, after.record
    if any("pixel_m" not in record or "together" in record for record in (first, second)):
        return False
    pixel_m = np.maximum([max(first["pixel_m"]), max(second["pixel_m"])], 0.5)  # finer pixels are averaged
    return first["settings"] == second["settings"] and bool(pixel_m.max() <= MOST_PIXEL_RATIO * pixel_m.min())


class Pair:
    """`box` is the cells that both grids hold."""

    def __init__(self, before: BuildingGrid, after: BuildingGrid) -> None:
        self.before = before
        self.after = after
        after.box = beside(after.box, before.box)
        self.box: Box = before.box & after.box
        if self.box.empty:
            raise self.no_common_ground()
        self._check_order()
        self.has_outlines = all(plane.is_in(grid) for plane in (ROOFS, MIDDLES) for grid in (before, after))
        self.basis = self._basis()

    def roof_maps(self, box: Box) -> tuple[RoofMap, RoofMap]:
        """Of the first date and the second. Footprints that were gridded without their outlines go by their middles."""
        first, second = (
            RoofMap.read(grid, box, from_middles=not self.has_outlines) for grid in (self.before, self.after)
        )
        return first, second

    def no_common_ground(self) -> GridError:
        """The error for two dates that saw nothing in common."""
        return GridError(
            tr(
                "No ground was seen in both '{before}' (near {place}) and '{after}' (near {other_place}). Choose two "
                "dates of the same place.",
                before=self.before.name,
                place=self.before.whereabouts(),
                after=self.after.name,
                other_place=self.after.whereabouts(),
            )
        )

    def _check_order(self) -> None:
        first, second = date_of(self.before), date_of(self.after)
        if first[: len(second)] > second[: len(first)]:
            raise GridError(
                tr(
                    "The first date, '{before}', is of {first}, and the second, '{after}', of {second}. Swap them.",
                    before=self.before.name,
                    first=first,
                    after=self.after.name,
                    second=second,
                )
            )

    def _basis(self) -> Basis:
        grids = (self.before, self.after)
        first, second = map(_resolution, grids)
        if first is not second or self.before.measures_roofs != self.after.measures_roofs:
            raise GridError(
                tr(
                    "'{before}' and '{after}' measure buildings in different ways, as Sentinel-2 and sharp imagery do, "
                    "so their differences would not be change. Use the same kind of source for both dates.",
                    before=self.before.name,
                    after=self.after.name,
                )
            )
        if first is not Resolution.ROOFS:
            return Basis.BUILT_LAND
        if all(grid.record.get("model") == FOOTPRINTS and MIDDLES.is_in(grid) for grid in grids):
            return Basis.FOOTPRINTS
        if not self.has_outlines:
            return Basis.CELLS
        return Basis.IMAGERY if _are_alike(*grids) else Basis.UNLIKE
