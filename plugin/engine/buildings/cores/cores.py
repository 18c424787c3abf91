"""Single buildings from their cores, whole even where windows cut them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...geometry.box import Box
from ...grids.building_grid import CellSums, count_sums, size_sums

RIM_PX = 0.85  # a core is a roof less one pixel along the grid, or 0.71 of one on a diagonal
SMALLEST_BUILDING_M2 = 3.0


class Cores(NamedTuple):
    """One entry for each run along a row of the mosaic that lies in one cell, which is `x` and `y`."""

    building: np.ndarray
    row: np.ndarray
    column: np.ndarray
    length: np.ndarray
    x: np.ndarray
    y: np.ndarray
    pixel_m2: np.ndarray
    confidence: np.ndarray  # from 0 to 255
    wanted: np.ndarray

    @property
    def box(self) -> Box:
        right = int((self.column + self.length).max())
        return Box(int(self.column.min()), int(self.row.min()), right, int(self.row.max()) + 1)

    def where(self, chosen: np.ndarray) -> Cores:
        return Cores(*(values[chosen] for values in self))

    def pixels(self) -> np.ndarray:
        return np.bincount(self.building, self.length)

    def mean(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.building, values * self.length) / np.maximum(self.pixels(), 1)

    def roof_m2(self) -> np.ndarray:
        return (np.sqrt(self.pixels()) + 2 * RIM_PX) ** 2 * self.mean(self.pixel_m2)

    def kept(self) -> np.ndarray:
        """By building: big enough to be one, and mostly in the area asked for."""
        return (self.roof_m2() >= SMALLEST_BUILDING_M2) & (self.mean(self.wanted) >= 0.5)

    def sums(self) -> list[CellSums]:
        """Each building counts in the cell of its middle, and its roof in the cells that it covers."""
        kept, roof_m2 = self.kept(), self.roof_m2()
        x, y = (np.rint(self.mean(values.astype(float))[kept]).astype(np.int64) for values in (self.x, self.y))
        whole_m2 = roof_m2[self.building]
        part_m2 = whole_m2 * self.length / self.pixels()[self.building] * self.wanted
        return [count_sums(x, y, roof_m2[kept]), size_sums(self.x, self.y, whole_m2, part_m2)]
