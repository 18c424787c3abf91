"""Single buildings from the pixels of their cores, whole even where windows cut them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..building_grid import CellSums, count_sums, size_sums

RIM_PX = 0.85  # a core is a roof less one pixel along the grid, or 0.71 of one on a diagonal
SMALLEST_BUILDING_M2 = 3.0


class Cores(NamedTuple):
    """One entry a pixel. `column` and `row` are in the mosaic; `x` and `y` are the cell that it falls in."""

    building: np.ndarray
    column: np.ndarray
    row: np.ndarray
    x: np.ndarray
    y: np.ndarray
    m2: np.ndarray
    confidence: np.ndarray
    wanted: np.ndarray

    def where(self, chosen: np.ndarray) -> Cores:
        return Cores(*(values[chosen] for values in self))

    def mean(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.building, values) / np.maximum(np.bincount(self.building), 1)

    def roof_m2(self) -> np.ndarray:
        return (np.sqrt(np.bincount(self.building)) + 2 * RIM_PX) ** 2 * self.mean(self.m2)

    def kept(self) -> np.ndarray:
        """By building: big enough to be one, and mostly in the area asked for."""
        return (self.roof_m2() >= SMALLEST_BUILDING_M2) & (self.mean(self.wanted) >= 0.5)

    def sums(self) -> list[CellSums]:
        """Each building counts in the cell of its middle, and its roof in the cells that it covers."""
        kept = self.kept()
        x, y = (np.rint(self.mean(values)[kept]).astype(np.int64) for values in (self.x, self.y))
        return [count_sums(x, y, self.roof_m2()[kept]), self._area_sums()]

    def _area_sums(self) -> CellSums:
        # Pixels come along rows, so one entry can stand for a building's whole run through a cell.
        starts = np.flatnonzero(
            np.diff(self.building, prepend=-1) | np.diff(self.x, prepend=0) | np.diff(self.y, prepend=0)
        )
        runs, roof_m2 = self.where(starts), self.roof_m2()
        share = np.diff(starts, append=len(self.x)) / np.bincount(self.building)[runs.building]
        return size_sums(runs.x, runs.y, roof_m2[runs.building], roof_m2[runs.building] * share * runs.wanted)
