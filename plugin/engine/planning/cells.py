"""The ground of every plan: a population grid's cells, and the totals of any way of labelling them.

Positions are in the grid's `cell_frame`. Cells come a tile at a time.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import Pieces
from ..geometry.geodesy import Frame
from ..grids.population_grid import BAND_ROUNDING, ESTIMATED, EVENLY, PEOPLE
from ..grids.query import Bands, PopulationGrid
from ..grids.tally import Tally
from ..grids.zone_parts import ZoneParts
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent

TILE_CELLS = 512  # a band of a tile is a megabyte


class Cells(NamedTuple):
    """Some cells of a grid, with an entry for each."""

    x: NDArray[np.int32]
    y: NDArray[np.int32]
    people: NDArray[np.float32]  # all of them, those spread evenly included
    settled: NDArray[np.bool_]  # whether a building placed any of them

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.integer]) -> Cells:
        """The entries that a mask or a list of positions picks."""
        return Cells._make(values[chosen] for values in self)

    def middles(self) -> NDArray[np.floating]:
        """Rows of x and y."""
        return np.column_stack([self.x, self.y]) + 0.5

    def degrees(self, frame: Frame) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The longitude and latitude of their middles. Near the date line, longitudes may run past 180°."""
        return frame.unbroken_degrees(self.x + 0.5, self.y + 0.5)


def _tiles(grid: PopulationGrid, progress: Progress) -> Iterator[Box]:
    tiles = [tile & grid.pixels for tile in grid.pixels.tiles(TILE_CELLS)]
    telling = (1, grid.band_numbers[ESTIMATED]) if grid.zones else (1,)
    for done, tile in enumerate(tiles):
        progress(done / len(tiles))
        if not all(grid.is_blank(number, tile) for number in telling):
            yield tile.moved(grid.box.left, grid.box.top)


def _cells_at(cell: NDArray[np.intp], box: Box, bands: Bands) -> Cells:
    row, column = np.divmod(cell.astype(np.int32), box.width)
    people = bands[PEOPLE].ravel()[cell]
    evenly = bands[EVENLY].ravel()[cell] if EVENLY in bands else 0
    return Cells(column + box.left, row + box.top, people, settled=people * (1 - BAND_ROUNDING) > evenly)


def nobody_in(grid: PopulationGrid) -> GridError:
    """The error for a grid that there is nothing to plan on."""
    return GridError(tr("'{grid}' holds nobody. Choose a grid of people per pixel.", grid=grid.name))


def inhabited_cells(grid: PopulationGrid, progress: Progress = silent) -> Iterator[Cells]:
    """Each tile's cells that hold anyone. Where people are spread evenly, that can be all the land."""
    anyone = False
    for box in _tiles(grid, progress):
        bands = grid.read_bands(box, [EVENLY])
        cell = np.flatnonzero(bands[PEOPLE])
        if len(cell):
            anyone = True
            yield _cells_at(cell, box, bands)
    if not anyone:
        raise nobody_in(grid)


def settled_cells(grid: PopulationGrid, progress: Progress = silent) -> Cells:
    """All the cells in which a building placed someone, at 13 bytes each. There may be none."""
    tiles = [cells.where(cells.settled) for cells in inhabited_cells(grid, progress)]
    return Cells._make(map(np.concatenate, zip(*tiles)))


def tally_land(
    grid: PopulationGrid, label_of: Callable[[Cells], NDArray[np.integer]], labels: int, progress: Progress = silent
) -> Tally:
    """Who lives under each label. `label_of` gets each tile's cells, and answers below `labels`, or -1 for none.

    It is asked about empty land too, since the homes that a source missed widen an interval by area. So the figures
    are those that a polygon around the same cells gets.
    """
    found = []
    area_cells = np.zeros(labels)
    for box in _tiles(grid, progress):
        bands = grid.read_bands(box)
        cell = np.flatnonzero(bands[PEOPLE] + bands.get(ESTIMATED, 0))
        if not len(cell):
            continue
        label = label_of(_cells_at(cell, box, bands)).astype(np.int64)
        kept = label >= 0
        parts, _ = grid.parts_in(Pieces(box, label[kept], cell[kept], np.ones(kept.sum())), bands)
        found.append(parts.merged())
        area_cells += np.bincount(label[kept], minlength=labels)
    return Tally(grid.zones, ZoneParts.joined(found).merged(), area_cells)
