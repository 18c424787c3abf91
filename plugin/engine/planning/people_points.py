"""A population grid as weighted points, a tile at a time."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import Frame
from ..geometry.placement import place
from ..grids.query import PopulationGrid
from ..runtime.progress import Progress

TILE_M = 8000  # over which positions interpolate to a few metres
LARGEST_POINT_M = 100  # chosen as a tenth of the side of the cells that urban clusters are made of


def people_points(
    grid: PopulationGrid, frame: Frame, progress: Progress
) -> Iterator[tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.float64]]]:
    """Positions in `frame`, and people. A coarse pixel becomes several points, so that nobody is warped away."""
    pixel_m = max(grid.frame.pixel_size_m(grid.pixels.width / 2, grid.pixels.height / 2))
    split = math.ceil(pixel_m / LARGEST_POINT_M / 1.05)  # a nominal 100 m pixel stays whole
    down, across = (np.indices((split, split)).reshape(2, -1) + 0.5) / split
    tile_px = max(round(TILE_M / pixel_m), 8)
    tiles = [tile & grid.pixels for tile in grid.pixels.tiles(tile_px)]
    for number, tile in enumerate(tiles):
        progress(number / len(tiles))
        people = grid.read_people(tile)
        rows, columns = np.nonzero(people)
        if not len(rows):
            continue
        (placement,) = place([tile], grid.frame, frame)
        x, y = placement.locate((columns[:, None] + across).ravel(), (rows[:, None] + down).ravel())
        people_a_point = np.repeat(people[rows, columns] / split**2, split**2)
        yield x.astype(float) + placement.box.left, y.astype(float) + placement.box.top, people_a_point
