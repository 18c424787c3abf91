"""The building grid's optional bands that show where in a cell its roofs are. docs/formats.md describes them.

Sums over 30 m cannot tell a roof that moved three metres into the next cell from one that was built there. So each cell
is cut into spots of about 2.5 m, and a few bits for each spot are packed into whole numbers, which a Float32 band holds
exactly. Such bands are combined by a bitwise or, and never added, rounded or scaled.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.morphology import grown
from .building_grid import BUILDINGS, SEEN, BuildingGrid, CellSums

SIDE = 12  # spots along each side of a cell
SPOTS = SIDE * SIDE
BITS_A_BAND = 24
STEPS = 6  # from no roof to sure roof. A spot's level is its step plus 1, and 0 says nothing.
PREFIX = "spots_"
WHOLLY_SEEN = 0.99


class Plane(NamedTuple):
    """A small whole number for each spot, row by row, packed from the lowest bits of the first band on."""

    name: str
    bits: int

    @property
    def _places(self) -> NDArray[np.uint32]:
        return np.arange(0, BITS_A_BAND, self.bits, dtype=np.uint32)

    @property
    def bands(self) -> tuple[str, ...]:
        """The names of its bands."""
        return tuple(f"{PREFIX}{self.name}_{number + 1}" for number in range(SPOTS * self.bits // BITS_A_BAND))

    def is_in(self, grid: BuildingGrid) -> bool:
        """Whether the grid has its bands."""
        return all(name in grid.band_numbers for name in self.bands)

    def of_cells(self, x: NDArray[np.integer], y: NDArray[np.integer], values: np.ndarray) -> CellSums:
        """Its bands, from a row of values for each of these cells."""
        by_band = values.reshape(len(x), len(self.bands), len(self._places)).astype(np.float32)
        return CellSums(x, y, dict(zip(self.bands, (by_band * 2.0**self._places).sum(2).T)))

    def read(self, grid: BuildingGrid, box: Box) -> NDArray[np.uint8]:
        """Its values over a box of cells, as one array of spots."""
        bands = grid.read(box, self.bands)
        packed = np.nan_to_num(np.stack([bands[name] for name in self.bands], axis=-1)).astype(np.uint32)
        row, column = np.nonzero(packed.any(-1))
        values = packed[row, column, :, None] >> self._places & (1 << self.bits) - 1
        spots = np.zeros((box.height, SIDE, box.width, SIDE), np.uint8)
        spots[row, :, column] = values.reshape(-1, SIDE, SIDE)
        return spots.reshape(box.height * SIDE, box.width * SIDE)


ROOFS = Plane("roof", bits=3)
MIDDLES = Plane("middle", bits=1)
SHADES = Plane("shade", bits=2)  # from imagery alone
BANDS = (*ROOFS.bands, *MIDDLES.bands)
SHADE_EDGES = (-0.8, 0, 0.8)  # in standard deviations from the mean of the spot's cell


def levels_of(roof: NDArray[np.floating]) -> NDArray[np.uint8]:
    """The levels of spots that were seen, from how far they are roof, between 0 and 1."""
    return (1.5 + STEPS * roof.clip(0, 1)).astype(np.uint8)


def shades_of(lightness: NDArray[np.floating], seen: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Rows of a cell's spots, from 0 for its darkest to 3 for its lightest. That is the same in any exposure."""
    count = np.maximum(seen.sum(1, keepdims=True, dtype=np.float32), 1)
    from_mean = (lightness - (lightness * seen).sum(1, keepdims=True) / count) * seen
    spread = np.sqrt(np.square(from_mean).sum(1, keepdims=True) / count) + 1  # one level of a byte is noise
    return np.sum([from_mean >= edge * spread for edge in SHADE_EDGES], axis=0, dtype=np.uint8) * seen


def by_spot(
    column: NDArray[np.integer], row: NDArray[np.integer], amounts: np.ndarray
) -> tuple[NDArray[np.int64], NDArray[np.int64], np.ndarray]:
    """The cells that hold these spots, each with a row of the amounts in its spots."""
    x, across = np.divmod(column.astype(np.int64), SIDE)
    y, down = np.divmod(row.astype(np.int64), SIDE)
    _, first, cell = np.unique((y << 32) + x, return_index=True, return_inverse=True)
    summed = np.bincount(cell * SPOTS + down * SIDE + across, amounts, len(first) * SPOTS)
    return x[first], y[first], summed.reshape(-1, SPOTS)


def middle_marks(
    x: NDArray[np.integer], y: NDArray[np.integer], across: NDArray[np.floating], down: NDArray[np.floating]
) -> CellSums:
    """For buildings that count in these cells, and whose middles lie these shares of the way across and down them."""
    column, row = ((share * SIDE).clip(0, SIDE - 1).astype(np.int64) for share in (across, down))
    band, bit = np.divmod(row * SIDE + column, BITS_A_BAND)
    _, first, cell = np.unique((y.astype(np.int64) << 32) + x.astype(np.int64), return_index=True, return_inverse=True)
    packed = np.zeros((len(MIDDLES.bands), len(first)), np.int64)
    np.bitwise_or.at(packed, (band, cell), 1 << bit)
    return CellSums(x[first], y[first], dict(zip(MIDDLES.bands, packed)))


def by_cell(spots: NDArray[np.number] | NDArray[np.bool_]) -> NDArray[np.float32]:
    """An array of spots, summed over each cell."""
    rows = spots.reshape(-1, SIDE, spots.shape[1]).sum(1, dtype=np.float32)
    return rows.reshape(len(rows), -1, SIDE).sum(2)


def over_spots(cells: np.ndarray) -> np.ndarray:
    """An array of cells, with each value repeated for the cell's spots."""
    return cells.repeat(SIDE, 1).repeat(SIDE, 0)


class RoofMap(NamedTuple):
    """Arrays of spots."""

    roof: NDArray[np.float32]  # from 0 to 1; over a half is roof
    seen: NDArray[np.bool_]
    buildings: NDArray[np.float32]  # those whose middle is in the spot
    shade: NDArray[np.float32]  # NaN in a cell that has none

    @classmethod
    def read(cls, grid: BuildingGrid, box: Box, *, from_middles: bool = False) -> RoofMap:
        """Over a box of cells. `from_middles`, each building is drawn as a small square around its middle."""
        cells = grid.read(box)
        marks = MIDDLES.read(grid, box)
        levels = (
            np.where(marks, STEPS + 1, grown(marks > 0, 1) * np.uint8(STEPS - 1))
            if from_middles
            else ROOFS.read(grid, box)
        )
        # Two middles in one spot leave one mark, so a cell's marks share its count.
        a_mark = np.nan_to_num(cells[BUILDINGS]) / np.maximum(by_cell(marks), 1)
        shade = np.full(marks.shape, np.nan, np.float32)
        if SHADES.is_in(grid):
            shades = SHADES.read(grid, box)
            np.copyto(shade, shades, where=over_spots(by_cell(shades) > 0))
        return cls(
            shade=shade,
            roof=(np.maximum(levels, 1) - 1) / np.float32(STEPS),
            seen=(levels > 0) | over_spots(cells[SEEN] >= WHOLLY_SEEN),
            buildings=marks * over_spots(a_mark),
        )
