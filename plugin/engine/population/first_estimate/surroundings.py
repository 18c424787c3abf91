"""What the first estimate needs to know of the ground around each cell."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.geodesy import CELLS_PER_DEGREE, cell_area_m2
from ...geometry.square_sums import square_means
from ...grids.building_grid import BUILDINGS, BUILT, SEEN, BuildingGrid
from ..settings import Settings
from . import model
from .camps import FEWEST_SHELTERS_A_CELL, LARGEST_MEAN_SHELTER_M2
from .sources import Source, source_of

# The names under which these join a building grid's bands.
COVER = "cover"  # the built share of the seen ground around
USUAL_ROOF = "usual_roof_m2"
SHELTER = "shelter_m2"  # the mean size of the nearest buildings
CAMP_LIKE = "camp_like"  # 1 where those are as small and close as a camp's

COVER_CELLS = 33  # a side: about a kilometre
SHELTER_CELLS = 3  # a side; more than one, since a cell's edge may cut a roof
FEWEST_SHELTERS = 0.1  # roof with no building near is the edge of a large one


def _rows(box: Box) -> NDArray[np.floating]:
    """The middle of each row, as a column."""
    return np.arange(box.top, box.bottom)[:, None] + 0.5


def _usual_roof_m2(box: Box) -> NDArray[np.floating]:
    return model.FITTED.usual_roof_m2(_rows(box) / CELLS_PER_DEGREE)


def _means(values: NDArray[np.floating], side_cells: int) -> NDArray[np.floating]:
    """Over a square around each cell that is half a side or more from the edge."""
    return square_means(values, side_cells).clip(0)


def _cover(grid: BuildingGrid, box: Box) -> NDArray[np.floating]:
    around = box.grown(COVER_CELLS // 2)
    if source_of(grid) is Source.COUNTS:
        bands = grid.read(around)
        built_m2 = np.nan_to_num(bands[BUILDINGS]) * _usual_roof_m2(around)
    else:
        bands = grid.read(around, [])
        built_m2 = bands[BUILT]
    seen = 1 if bands[SEEN].min() == 1 else _means(bands[SEEN], COVER_CELLS).clip(1e-9)
    return _means(built_m2, COVER_CELLS) / (seen * cell_area_m2(_rows(box)))


def _shelters(grid: BuildingGrid, box: Box) -> dict[str, NDArray[np.floating]]:
    bands = grid.read(box.grown(SHELTER_CELLS // 2))
    buildings = _means(np.nan_to_num(bands[BUILDINGS]), SHELTER_CELLS)
    size_m2 = _means(bands[BUILT], SHELTER_CELLS) / np.maximum(buildings, FEWEST_SHELTERS / SHELTER_CELLS**2)
    return {SHELTER: size_m2, CAMP_LIKE: _are_like_a_camp(size_m2 * buildings, buildings).astype(np.float32)}


def _are_like_a_camp(built_m2: NDArray[np.floating], buildings: NDArray[np.floating]) -> NDArray[np.bool_]:
    return (buildings >= FEWEST_SHELTERS_A_CELL) & (built_m2 <= LARGEST_MEAN_SHELTER_M2 * buildings)


def read_surroundings(
    grid: BuildingGrid, box: Box, settings: Settings, own: Mapping[str, NDArray[np.floating]]
) -> dict[str, NDArray[np.floating]]:
    """Those that these settings call for, over a box whose `own` bands have just been read."""
    if settings.people_per_dwelling:
        return {}
    if settings.camp:
        return _shelters(grid, box)
    around = {COVER: _cover(grid, box), USUAL_ROOF: np.broadcast_to(_usual_roof_m2(box), box.shape)}
    if source_of(grid) is Source.ROOFS and _are_like_a_camp(own[BUILT], own[BUILDINGS]).any():
        around.update(_shelters(grid, box))
    return around
