"""Single buildings from their cores. A core is a roof less its rim, so that neighbours' cores do not touch."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import ranges
from ...geometry.geodesy import CELLS_PER_DEGREE, Frame, unwrapped
from ...grids.building_grid import CellSums, count_sums, size_sums
from ...grids.roof_map import middle_marks

RIM_PX = 0.85  # a core is a roof less one pixel along the grid, or 0.71 of one on a diagonal
SMALLEST_BUILDING_M2 = 3.0
SMALLEST_MERGED_CORE_M2 = 8.0  # that of a small tent; it bounds how many buildings a core can be
# The rest were chosen on the places that docs/accuracy.md lists as used. A core of fewer buildings than this is one
# house with its annexes. But the coarser the pixels, the more pairs of neighbours merge,
FEWEST_MERGED_BY_PIXEL_M = {0.9: 4.0, 1.5: 1.5}
LARGEST_SHELTER_M2 = 40.0  # and tents and huts merge in pairs at any size of pixel


class Cores(NamedTuple):
    """One entry for each run along a row of the mosaic that lies in one cell, which is `x` and `y`."""

    building: NDArray[np.intp]  # the same number for all the runs of one core
    row: NDArray[np.int32]
    column: NDArray[np.int32]
    length: NDArray[np.int32]
    x: NDArray[np.int32]
    y: NDArray[np.int32]
    pixel_m2: NDArray[np.floating]
    confidence: NDArray[np.floating]  # from 0 to 255
    density: NDArray[np.floating]  # the buildings that one of its pixels stands for; 0 if the model cannot say
    wanted: NDArray[np.bool_]

    @property
    def box(self) -> Box:
        """The pixels that hold them all."""
        right = int((self.column + self.length).max())
        return Box(int(self.column.min()), int(self.row.min()), right, int(self.row.max()) + 1)

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.intp]) -> Cores:
        """Some of the runs."""
        return Cores._make(values[chosen] for values in self)

    def whole_where(self, chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """By run: whether any run of its core is chosen."""
        return np.bincount(self.building, chosen)[self.building] > 0

    def pixels(self) -> NDArray[np.floating]:
        """By core: how many pixels it has."""
        return np.bincount(self.building, self.length).astype(float)

    def mean(self, values: np.ndarray) -> NDArray[np.floating]:
        """By core: the mean over its pixels of values that are given by run."""
        return np.bincount(self.building, values * self.length) / np.maximum(self.pixels(), 1)

    def _expected(self) -> NDArray[np.floating]:
        """By core: the buildings that its count density sums to."""
        density = np.minimum(self.density, self.pixel_m2 / SMALLEST_MERGED_CORE_M2)
        return np.bincount(self.building, density * self.length).astype(float)

    def _each_m2(self, buildings: NDArray[np.number]) -> NDArray[np.floating]:
        return (np.sqrt(self.pixels() / np.maximum(buildings, 1)) + 2 * RIM_PX) ** 2 * self.mean(self.pixel_m2)

    def counts(self) -> NDArray[np.intp]:
        """By core: how many buildings it is. Where roofs touch, as tents in a row do, that is more than one."""
        expected = self._expected()
        pixel_m = np.sqrt(self.mean(self.pixel_m2))
        fewest = np.interp(pixel_m, list(FEWEST_MERGED_BY_PIXEL_M), list(FEWEST_MERGED_BY_PIXEL_M.values()))
        is_merged = (expected >= fewest) | (self._each_m2(expected) < LARGEST_SHELTER_M2)
        return np.maximum(np.rint(expected) * is_merged, 1).astype(np.intp)

    def roof_m2(self) -> NDArray[np.floating]:
        """By core: the area of each of its buildings, taken to be equal squares."""
        return self._each_m2(self.counts())

    def without_scraps(self, smallest_share: float) -> Cores:
        """Less the cores whose density sums to under this share of a building, as that of a porch or lean-to does."""
        is_scrap = (self._expected() < smallest_share)[self.building]
        return self.where(~is_scrap | self.whole_where(self.density == 0))

    def kept(self) -> NDArray[np.bool_]:
        """By core: big enough to be a building, and mostly in the area asked for."""
        return (self.roof_m2() >= SMALLEST_BUILDING_M2) & (self.mean(self.wanted) >= 0.5)

    def _middle_runs(
        self, core: NDArray[np.intp], share: NDArray[np.floating]
    ) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        """For each of these cores, the run and the column at that share of the way through its pixels, as one reads."""
        order = np.argsort(self.building, kind="stable")
        pixels = self.pixels()
        places = (np.cumsum(pixels) - pixels)[core] + share * pixels[core]
        ends = np.cumsum(self.length[order])
        position = np.searchsorted(ends, places)
        runs = order[position]
        return runs, self.column[runs] + self.length[runs] - (ends[position] - places)

    def sums(self, frame: Frame) -> list[CellSums]:
        """Each building counts in the cell of its middle, and its roof in those it covers. `frame` is the mosaic's."""
        counts = self.counts()
        roof_m2 = self.roof_m2()
        core, place = ranges(np.zeros_like(counts), counts * self.kept())
        x = np.rint(self.mean(self.x.astype(float))[core]).astype(np.int64)
        y = np.rint(self.mean(self.y.astype(float))[core]).astype(np.int64)
        shared = counts[core] > 1
        column = self.mean(self.column + self.length / 2)[core]
        row = self.mean(self.row + 0.5)[core]
        runs, column[shared] = self._middle_runs(core[shared], ((place + 0.5) / counts[core])[shared])
        row[shared] = self.row[runs] + 0.5
        x[shared] = self.x[runs]
        y[shared] = self.y[runs]
        share = self.length * self.wanted / self.pixels()[self.building]
        part_m2 = (roof_m2 * counts)[self.building] * share
        longitude, latitude = frame.degrees(column, row)
        across = unwrapped(longitude - x / CELLS_PER_DEGREE, 0) * CELLS_PER_DEGREE
        return [
            count_sums(x, y, roof_m2[core]),
            size_sums(self.x, self.y, roof_m2[self.building], part_m2),
            middle_marks(x, y, across, -latitude * CELLS_PER_DEGREE - y),
        ]
