"""Which of a cell's buildings could be homes."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..geometry.box import Box
from ..grids.building_grid import (
    BUILDINGS,
    BUILDINGS_UNDER,
    BUILT,
    BUILT_FROM,
    FIRST_BANDS,
    LIVING,
    SEEN,
    SETTLED_M2,
    BuildingGrid,
)
from .settings import Settings

ROOF_M2_PER_DWELLING, LAND_M2_PER_DWELLING = 60.0, 300.0
# Where learning starts from: the largest roofs are seldom homes, and people grow more slowly than roof area.
LARGE_ROOF_DISCOUNTS = {BUILT_FROM[800]: 0.3, BUILT_FROM[1600]: 0.55, BUILT_FROM[3200]: 0.75}
ROOM_EXPONENT = 0.75


class Homes(NamedTuple):
    """The four measures that people can be shared out by."""

    built_m2: np.ndarray
    settled: np.ndarray
    dwellings: np.ndarray
    room: np.ndarray  # what learned occupancy multiplies


def m2_per_dwelling(grid: BuildingGrid, settings: Settings) -> float:
    return settings.m2_per_dwelling or (ROOF_M2_PER_DWELLING if grid.measures_roofs else LAND_M2_PER_DWELLING)


def _small_classes(grid: BuildingGrid, smallest_m2: float) -> list[tuple[str, float, float]]:
    """The counting bands below the smallest dwelling, with their lower and upper sizes."""
    edges = [0, *BUILDINGS_UNDER]
    classes = [(BUILDINGS_UNDER[upper], float(lower), float(upper)) for lower, upper in zip(edges, edges[1:])]
    return [(name, lower, upper) for name, lower, upper in classes if lower < smallest_m2 and name in grid.band_numbers]


def read_homes(grid: BuildingGrid, box: Box, settings: Settings) -> tuple[Homes, np.ndarray]:
    """Homes by cell, and the share of each cell that was seen."""
    small = _small_classes(grid, settings.smallest_dwelling_m2)
    optional = [name for name in (LIVING, *LARGE_ROOF_DISCOUNTS) if name in grid.band_numbers]
    bands = grid.read(box, [*FIRST_BANDS, *optional, *(name for name, _, _ in small)])
    built, buildings, counted = bands[BUILT], bands[BUILDINGS], np.zeros(())
    for name, lower, upper in small:
        cut = min(upper, settings.smallest_dwelling_m2)
        too_small = (bands[name] - counted) * (cut - lower) / (upper - lower)
        built, buildings, counted = built - too_small * (lower + cut) / 2, buildings - too_small, bands[name]
    # What is left of a cell that held only latrines is the error in their mean size.
    built = np.where(
        (buildings <= 0) & (bands[BUILDINGS] > 0) & (built < settings.smallest_dwelling_m2), 0, built
    ).clip(0)
    dwellings = np.where(np.isnan(buildings), built / m2_per_dwelling(grid, settings), buildings.clip(0))
    room = built**ROOM_EXPONENT
    if LIVING in bands:
        room = room * bands[LIVING] / (bands[BUILT] + 1e-6)
    else:
        discounted = sum(bands[name] * share for name, share in LARGE_ROOF_DISCOUNTS.items() if name in bands)
        room = room * np.maximum(1 - discounted / (bands[BUILT] + 1e-6), 1 - max(LARGE_ROOF_DISCOUNTS.values()))
    return Homes(built, built >= SETTLED_M2, dwellings * settings.inhabited_share, room), bands[SEEN]
