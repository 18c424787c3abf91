"""Which of a cell's buildings could be homes."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..grids.building_grid import (
    BUILDINGS,
    BUILDINGS_UNDER,
    BUILT,
    BUILT_FROM,
    FIRST_BANDS,
    LIVING,
    NOT_HOME,
    NOT_HOME_SHARE,
    SEEN,
    SETTLED_M2,
    BuildingGrid,
)
from .first_estimate.expected import Roofs, expected_people, people_if_camp
from .first_estimate.surroundings import read_surroundings
from .settings import Settings

# Assumed, for grids that do not count buildings. The user can give another figure.
ROOF_M2_PER_DWELLING = 60.0
LAND_M2_PER_DWELLING = 300.0
# Where learning starts from: the largest roofs are seldom homes, and people grow more slowly than roof area.
# Both were chosen while watching the Boston benchmark.
LARGE_ROOF_DISCOUNTS = {BUILT_FROM[800]: 0.3, BUILT_FROM[1600]: 0.55, BUILT_FROM[3200]: 0.75}
ROOM_EXPONENT = 0.75


class Measure(Enum):
    """What people can be shared out by."""

    BUILT_M2 = auto()
    SETTLED = auto()
    DWELLINGS = auto()
    ROOM = auto()
    EXPECTED = auto()


class Homes(NamedTuple):
    """The amount of each measure, by cell, piece or zone."""

    built_m2: NDArray[np.floating]
    settled: NDArray[np.floating]  # cells with enough built to count as settled
    dwellings: NDArray[np.floating]
    room: NDArray[np.floating]  # what learned occupancy multiplies
    expected: NDArray[np.floating]  # the people of the first estimate, which rests on no count
    if_camp: NDArray[np.floating]  # those of the ground that looks like a camp, were it one

    def amount(self, measure: Measure) -> NDArray[np.floating]:
        """The field that holds this measure."""
        return {
            Measure.BUILT_M2: self.built_m2,
            Measure.SETTLED: self.settled,
            Measure.DWELLINGS: self.dwellings,
            Measure.ROOM: self.room,
            Measure.EXPECTED: self.expected,
        }[measure]


class _SizeClass(NamedTuple):
    band: str  # counts the buildings under `upper_m2`
    lower_m2: float
    upper_m2: float


def m2_per_dwelling(grid: BuildingGrid, settings: Settings) -> float:
    """The built area that stands for one dwelling where buildings were not counted."""
    return settings.m2_per_dwelling or (ROOF_M2_PER_DWELLING if grid.measures_roofs else LAND_M2_PER_DWELLING)


def _small_classes(grid: BuildingGrid, smallest_m2: float) -> list[_SizeClass]:
    """The grid's size classes that start below the smallest dwelling."""
    edges = [0, *BUILDINGS_UNDER]
    classes = [_SizeClass(BUILDINGS_UNDER[upper], float(lower), float(upper)) for lower, upper in zip(edges, edges[1:])]
    return [size for size in classes if size.lower_m2 < smallest_m2 and size.band in grid.band_numbers]


def _without_small_roofs(
    bands: dict[str, NDArray[np.float32]], small: list[_SizeClass], smallest_m2: float
) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """Built m² and buildings, less the roofs too small to live under. Sizes are taken to be even within a class."""
    built: NDArray[np.floating] = bands[BUILT]
    buildings: NDArray[np.floating] = bands[BUILDINGS]
    in_smaller_classes: NDArray[np.floating] = np.zeros(())
    for band, lower_m2, upper_m2 in small:
        cut_m2 = min(upper_m2, smallest_m2)
        too_small = (bands[band] - in_smaller_classes) * (cut_m2 - lower_m2) / (upper_m2 - lower_m2)
        built = built - too_small * (lower_m2 + cut_m2) / 2
        buildings = buildings - too_small
        in_smaller_classes = bands[band]
    # What is left of a cell that held only latrines is the error in their mean size.
    only_small = (buildings <= 0) & (bands[BUILDINGS] > 0) & (built < smallest_m2)
    return np.where(only_small, 0, built).clip(0), buildings


def _per_built_m2(amount: NDArray[np.floating] | float, bands: dict[str, NDArray[np.float32]]) -> NDArray[np.floating]:
    return amount / (bands[BUILT] + 1e-6)


def _after_discounts(bands: dict[str, NDArray[np.float32]]) -> NDArray[np.floating]:
    """The share of the built area that the discounts on large roofs leave."""
    discounted_m2 = sum(bands[name] * share for name, share in LARGE_ROOF_DISCOUNTS.items() if name in bands)
    return np.maximum(1 - _per_built_m2(discounted_m2, bands), 1 - max(LARGE_ROOF_DISCOUNTS.values()))


def read_bands(grid: BuildingGrid, box: Box, settings: Settings) -> dict[str, NDArray[np.floating]]:
    """All that `homes_of` needs, over a box."""
    small = _small_classes(grid, settings.smallest_dwelling_m2)
    optional = [name for name in (LIVING, NOT_HOME, *LARGE_ROOF_DISCOUNTS) if name in grid.band_numbers]
    bands = grid.read(box, [*FIRST_BANDS, *optional, *(size.band for size in small)])
    if bands[BUILT].any() or (bands[BUILDINGS] > 0).any():
        bands.update(read_surroundings(grid, box, settings, bands))
    return bands


def homes_of(bands: dict[str, NDArray[np.float32]], grid: BuildingGrid, settings: Settings) -> Homes:
    """The homes of some cells, from what `read_bands` gave for them. A cell with nothing built has none."""
    small = _small_classes(grid, settings.smallest_dwelling_m2)
    built_m2, buildings = _without_small_roofs(bands, small, settings.smallest_dwelling_m2)
    dwellings = np.where(np.isnan(buildings), built_m2 / m2_per_dwelling(grid, settings), buildings.clip(0))
    after_discounts = _after_discounts(bands)
    living_share = _per_built_m2(bands[LIVING], bands) if LIVING in bands else None
    roofs = Roofs(
        built_m2=built_m2,
        is_counted=~np.isnan(buildings),
        dwellings=dwellings,
        home_share=1 - (1 - NOT_HOME_SHARE) * _per_built_m2(bands.get(NOT_HOME, 0), bands).clip(0, 1),
        floor_m2=built_m2 * after_discounts * (1.0 if living_share is None else living_share),
    )
    return Homes(
        built_m2=built_m2,
        settled=(built_m2 >= SETTLED_M2).astype(np.float32),
        dwellings=dwellings * settings.inhabited_share,
        room=built_m2**ROOM_EXPONENT * (after_discounts if living_share is None else living_share),
        expected=expected_people(roofs, bands, grid, settings),
        if_camp=people_if_camp(roofs, bands, settings),
    )


def read_homes(grid: BuildingGrid, box: Box, settings: Settings) -> tuple[Homes, NDArray[np.floating]]:
    """Homes by cell, and the share of each cell that was seen."""
    bands = read_bands(grid, box, settings)
    return homes_of(bands, grid, settings), bands[SEEN]
