"""Amounts by cell, summed and compressed a tile at a time, so that they are cheap to send and to store."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import distinct
from ..grids.building_grid import FIRST_BANDS, CellSums
from ..grids.roof_map import PREFIX

# A cell's key holds, from its high bits down: its tile's row, its tile's column, and its row and column in the tile.
SIDE_BITS = 8
TILE_COLUMN_BITS = 24
PLACE_BITS = 2 * SIDE_BITS
TILE_CELLS = 1 << SIDE_BITS
OUTSIDE = -1  # the key of every cell beyond the grid


class Entry(NamedTuple):
    """Amounts for some cells of one tile."""

    tile: int  # its row, then TILE_COLUMN_BITS for its column
    bands: int  # a bit for each band that it holds, of the 63 at most that SQLite's integers allow
    packed: bytes  # the steps from cell to cell, then the bands


def round_to_three_digits(values: NDArray[np.float32]) -> None:
    """Keep 10 of each value's 23 mantissa bits, in place. That is plenty for the optional bands, and zeros compress."""
    bits = values.view(np.uint32)
    bits += 0x1000
    bits &= 0xFFFFE000


def _either(first: NDArray[np.floating], second: NDArray[np.floating]) -> NDArray[np.uint32]:
    """The bitwise or of whole numbers."""
    return first.astype(np.uint32) | second.astype(np.uint32)


@dataclass(frozen=True)
class Packer:
    """Turns amounts into entries and back, for a grid with this box of cells and these bands."""

    box: Box
    bands: tuple[str, ...]

    def _holds_bits(self, index: int) -> bool:
        return self.bands[index].startswith(PREFIX)

    def round_optional(self, bands: Iterable[NDArray[np.float32]], indices: Iterable[int]) -> None:
        """Round those of the bands with these indices that need only three digits, in place."""
        for values, index in zip(bands, indices):
            if index >= len(FIRST_BANDS) and not self._holds_bits(index):
                round_to_three_digits(values)

    def _keys(self, sums: CellSums) -> NDArray[np.int64]:
        x = sums.x.astype(np.int64) - self.box.left
        y = sums.y.astype(np.int64) - self.box.top
        inside = (x >= 0) & (x < self.box.width) & (y >= 0) & (y < self.box.height)
        tile = ((y >> SIDE_BITS) << TILE_COLUMN_BITS) + (x >> SIDE_BITS)
        place = ((y & (TILE_CELLS - 1)) << SIDE_BITS) + (x & (TILE_CELLS - 1))
        return np.where(inside, (tile << PLACE_BITS) + place, OUTSIDE)

    def pack(self, parts: Iterable[CellSums]) -> list[Entry]:
        """An entry for each tile to which the parts add anything. Cells beyond the grid are dropped."""
        parts = list(parts)
        keys = [self._keys(part) for part in parts]
        cells, cell_index = distinct(np.concatenate(keys))
        index_by_part = np.split(cell_index, np.cumsum([len(key) for key in keys])[:-1])
        used = sorted({self.bands.index(name) for part in parts for name in part.bands})
        summed = np.zeros((len(used), len(cells)), np.float32)
        for part, index in zip(parts, index_by_part):
            for name, values in part.bands.items():
                band = self.bands.index(name)
                row = summed[used.index(band)]
                if self._holds_bits(band):  # a part has each of its cells once
                    row[index] = _either(row[index], values)
                else:
                    row += np.bincount(index, values, len(cells))
        self.round_optional(summed, used)

        starts = np.flatnonzero(np.diff(cells >> PLACE_BITS, prepend=OUTSIDE - 1))
        tiles = cells[starts] >> PLACE_BITS
        entries = []
        for tile, start, stop in zip(tiles.tolist(), starts, [*starts[1:], len(cells)]):
            filled = summed[:, start:stop].any(axis=1)
            if tile != OUTSIDE and filled.any():
                places = cells[start:stop] & (TILE_CELLS**2 - 1)
                steps = np.diff(places, prepend=0).astype(np.uint32)
                packed = zlib.compress(steps.tobytes() + summed[filled, start:stop].tobytes(), level=1)
                band_bits = sum(1 << band for band in np.array(used)[filled].tolist())
                entries.append(Entry(tile, band_bits, packed))
        return entries

    def unpack(self, tile: int, entries: Iterable[Entry]) -> tuple[Box, NDArray[np.float32]]:
        """A tile's box of cells, and the sum of its entries by band, row and column."""
        bands = np.zeros((len(self.bands), TILE_CELLS**2), np.float32)
        for entry in entries:
            used = [index for index in range(len(self.bands)) if entry.bands >> index & 1]
            steps, *values = np.frombuffer(zlib.decompress(entry.packed), np.float32).reshape(len(used) + 1, -1)
            places = np.cumsum(steps.view(np.uint32), dtype=np.intp)
            for index, amounts in zip(used, values):
                combine = _either if self._holds_bits(index) else np.add
                bands[index][places] = combine(bands[index][places], amounts)
        row, column = divmod(tile, 1 << TILE_COLUMN_BITS)
        whole_tile = Box(column, row, column + 1, row + 1).scaled(TILE_CELLS, TILE_CELLS)
        box = whole_tile.moved(self.box.left, self.box.top) & self.box
        return box, bands.reshape(-1, TILE_CELLS, TILE_CELLS)[:, : box.height, : box.width]
