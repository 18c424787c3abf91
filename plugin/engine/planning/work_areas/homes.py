"""Where the people are, as points: one for each settled cell, and one for each patch of people spread evenly."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.cell_runs import CellRuns, cell_keys
from ...geometry.zones import Zones
from ...grids.query import PopulationGrid
from ...runtime.progress import Progress
from ..cells import Cells, inhabited_cells
from ..clustering import patches_of
from ..ground_scale import GroundScale
from ..grouping import sums
from .limits import Limits, extents_of, widths_of

SQUARE_CELLS = 16  # homes far from the zones are passed over by squares of this side
SPREAD_PATCH_M = 250  # people spread evenly are gathered by squares of at most this side, to keep memory small


class Homes(NamedTuple):
    """An entry for each point."""

    points: NDArray[np.floating]  # rows of x and y
    people: NDArray[np.floating]
    patch: NDArray[np.int64]  # of settled cells with no gap between them; -1 for people spread evenly
    village: NDArray[np.int64]  # the patch, if it is small enough to be kept whole; else -1

    def settled_cells(self) -> Cells:
        """Those that are not spread evenly."""
        settled = self.patch >= 0
        x, y = np.floor(self.points[settled]).astype(np.int32).T
        return Cells(x, y, self.people[settled].astype(np.float32), settled[settled])


def quadtree_leaves(
    points: NDArray[np.floating], people: NDArray[np.floating], group: NDArray[np.int64], side: int, most: float
) -> NDArray[np.int64]:
    """Each point's leaf: its group's part of a square, which is quartered until that holds no more than `most`.

    The largest squares have a `side` of so many cells, rounded down to a power of two.
    """
    leaf = np.zeros(len(points), np.int64)
    leaves = 0
    left = np.arange(len(points))
    x, y = np.floor(points).astype(np.int32).T
    for level in reversed(range(side.bit_length())):
        _, square = np.unique(cell_keys(x[left] >> level, y[left] >> level), return_inverse=True)
        _, part = np.unique((square.astype(np.int64) << 32) + group[left], return_inverse=True)
        is_leaf = (sums(people[left], part) <= most) | (level == 0)
        done = is_leaf[part]
        leaf[left[done]] = leaves + np.cumsum(is_leaf)[part[done]] - 1
        leaves += int(is_leaf.sum())
        left = left[~done]
    return leaf


def means_by(group: NDArray[np.int64], points: NDArray[np.floating]) -> NDArray[np.floating]:
    """The middle of each group's points."""
    return np.column_stack([sums(at, group) for at in points.T]) / np.bincount(group)[:, None]


def _gathered(cells: Cells, side: int, most: float) -> Homes:
    points = cells.middles()
    leaf = quadtree_leaves(points, cells.people, np.zeros(len(points), np.int64), side, most)
    people = sums(cells.people, leaf)
    none = np.full(len(people), -1)
    return Homes(means_by(leaf, points), people, none, none)


def _squares_touched(zones: Zones, grid: PopulationGrid) -> CellRuns:
    """By the zones, or by a coastal buffer around them."""
    rings = zones.rings(grid.cell_frame)
    fractions = rings._replace(x=rings.x / SQUARE_CELLS, y=rings.y / SQUARE_CELLS).fractions()
    tiles = fractions.tiles(fractions.box & grid.box.blocks(SQUARE_CELLS))
    x, y = np.hstack([np.zeros((2, 0), int), *(pieces.positions() for pieces in tiles)])
    runs = CellRuns.covering(y, x, x + 1)
    buffer = np.ceil(grid.buffer_m / GroundScale(grid).cell_m(runs.y * SQUARE_CELLS) / SQUARE_CELLS).astype(int)
    return runs.widened(*(3 * buffer.T))  # twice for the two sides, and more for the oval's corners


def read_homes(grid: PopulationGrid, zones: Zones | None, limits: Limits, progress: Progress) -> tuple[Homes, float]:
    """The homes in or just beside the zones, and the number of people in the whole grid."""
    scale = GroundScale(grid)
    touched = _squares_touched(zones, grid) if zones else None
    everybody = 0.0
    settled = []
    spread = []
    side = scale.cells_in(min(SPREAD_PATCH_M, limits.block_m / 2))
    for tile in inhabited_cells(grid, progress):
        everybody += tile.people.sum(dtype=float)
        if touched:
            tile = tile.where(touched.holding(tile.x // SQUARE_CELLS, tile.y // SQUARE_CELLS) >= 0)
        settled.append(tile.where(tile.settled))
        spread.append(_gathered(tile.where(~tile.settled), side, limits.block_people / 4))
    cells = Cells._make(map(np.concatenate, zip(*settled)))
    patches = patches_of(cells, scale, limits.gap_m)
    points = cells.middles()
    patch = patches.of_cell

    is_small = sums(cells.people, patch, patches.total) <= limits.whole_people
    few = is_small[patch]
    is_small &= widths_of(extents_of(scale.metres(points[few]), patch[few], patches.total)) <= limits.walk_m / 2
    in_buildings = Homes(points, cells.people, patch, np.where(is_small[patch], patch, -1))
    return Homes._make(map(np.concatenate, zip(in_buildings, *spread))), everybody
