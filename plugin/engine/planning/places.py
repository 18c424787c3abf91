"""Named points, such as a gazetteer's villages, and what they give their names to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import unwrapped
from ..grids.query import PopulationGrid


class Places(NamedTuple):
    """An entry for each point of a layer. One with no position has NaN, and one with no name has none."""

    names: Sequence[str]
    longitude: NDArray[np.floating]
    latitude: NDArray[np.floating]

    def near(self, grid: PopulationGrid) -> tuple[NDArray[np.int64], NDArray[np.floating]]:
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

    def names_by_owner(self, place: NDArray[np.integer], owner: NDArray[np.integer], owners: int) -> list[list[str]]:
        """The names of each owner's places, in the order given and each once."""
        names: list[dict[str, None]] = [{} for _ in range(owners)]
        for index, number in zip(place.tolist(), owner.tolist()):
            names[number][self.names[index]] = None
        return list(map(list, names))
