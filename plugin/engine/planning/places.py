"""Named points, such as a gazetteer's villages, and what they give their names to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import spatial

from ..geometry.geodesy import unwrapped
from ..grids.query import PopulationGrid
from .cells import Cells
from .clustering import Patches
from .ground_scale import GroundScale


class Matches(NamedTuple):
    """An entry for each named place near a grid. A settlement's own come first if inside it, and then if central."""

    place: NDArray[np.int64]
    points: NDArray[np.floating]  # rows of x and y
    settlement: NDArray[np.int64]  # or -1
    distance_m: NDArray[np.floating]  # to the nearest settled cell


class Places(NamedTuple):
    """An entry for each point of a layer. One with no position has NaN, and one with no name has none."""

    names: Sequence[str]
    longitude: NDArray[np.floating]
    latitude: NDArray[np.floating]

    def _near(self, grid: PopulationGrid) -> tuple[NDArray[np.int64], NDArray[np.floating]]:
        """Those that have a name and lie on or around a grid, and their x and y in its `cell_frame`."""
        frame = grid.cell_frame
        box = grid.box
        corners = np.array([box.left, box.right] * 2, float), np.repeat([box.top, box.bottom], 2).astype(float)
        longitude, latitude = frame.unbroken_degrees(*corners)
        # A world gazetteer's far points have no place in a local projection.
        is_near = np.abs(unwrapped(self.longitude, frame.longitude) - longitude.mean()) < np.ptp(longitude) + 1
        is_near &= np.abs(self.latitude - latitude.mean()) < np.ptp(latitude) + 1
        chosen = np.flatnonzero(is_near & np.array([bool(name) for name in self.names], bool))
        return chosen, np.column_stack(frame.pixels(self.longitude[chosen], self.latitude[chosen]))

    def matched(self, grid: PopulationGrid, cells: Cells, patches: Patches, reach_m: float) -> Matches:
        """A place names the settlement with the nearest home, if it lies in one or that home is within reach."""
        scale = GroundScale(grid)
        place, points = self._near(grid)
        metres = scale.metres(points)
        homes = spatial.cKDTree(scale.metres(cells.middles()), balanced_tree=False, compact_nodes=False)
        distance_m, cell = homes.query(metres)
        is_inside = patches.land.holding(*np.floor(points).astype(np.int64).T) >= 0
        is_matched = is_inside | (distance_m <= reach_m)
        settlement = np.full(len(place), -1)
        settlement[is_matched] = patches.of_cell[cell[is_matched]]
        middles = scale.metres(patches.middles(cells).middles())
        off_middle_m = np.zeros(len(place))
        off_middle_m[is_matched] = np.hypot(*(metres[is_matched] - middles[settlement[is_matched]]).T)
        order = np.lexsort((off_middle_m, ~is_inside))
        return Matches(place[order], points[order], settlement[order], distance_m[order])

    def names_by_owner(self, place: NDArray[np.integer], owner: NDArray[np.integer], owners: int) -> list[list[str]]:
        """The names of each owner's places, in the order given and each once. A negative owner is none."""
        names: list[dict[str, None]] = [{} for _ in range(owners)]
        for index, number in zip(place[owner >= 0].tolist(), owner[owner >= 0].tolist()):
            names[number][self.names[index]] = None
        return list(map(list, names))
