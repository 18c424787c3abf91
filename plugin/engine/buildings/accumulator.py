"""Amounts by cell on their way to a building grid, kept on disk so that memory is flat and a run can resume."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..geometry.box import Box
from ..grids.building_grid import BUILDINGS, FIRST_BANDS, KIND, SEEN, CellSums
from ..grids.grid_file import new_grid
from ..runtime.progress import Progress

TILE_CELLS = 256  # so that a cell's place in its tile is 16 bits


class Entry(NamedTuple):
    """Amounts for some cells of one tile."""

    tile: int  # its row, then 24 bits for its column
    bands: int  # a bit for each band that it holds
    packed: bytes  # the steps from cell to cell, then the bands


def _rounded(bands: np.ndarray) -> None:
    """Three digits are plenty for the optional bands, and zeros compress."""
    bits = bands.view(np.uint32)
    bits += 0x1000
    bits &= 0xFFFFE000


@dataclass(frozen=True)
class Packer:
    box: Box
    bands: tuple[str, ...]

    def pack(self, parts: Iterable[CellSums]) -> list[Entry]:
        parts, keys = list(parts), []
        for x, y, _ in parts:
            x, y = x.astype(np.int64) - self.box.left, y.astype(np.int64) - self.box.top
            inside = (x >= 0) & (x < self.box.width) & (y >= 0) & (y < self.box.height)
            keys.append(np.where(inside, (y >> 8 << 40) + (x >> 8 << 16) + ((y & 255) << 8) + (x & 255), -1))
        cells, place = np.unique(np.concatenate(keys), return_inverse=True)
        places = np.split(place, np.cumsum([len(key) for key in keys])[:-1])
        used = sorted({self.bands.index(name) for part in parts for name in part.bands})
        summed = np.zeros((len(used), len(cells)), np.float32)
        for part, place in zip(parts, places):
            for name, values in part.bands.items():
                summed[used.index(self.bands.index(name))] += np.bincount(place, values, len(cells))
        _rounded(summed[np.searchsorted(used, len(FIRST_BANDS)) :])
        tiles, starts = np.unique(cells >> 16, return_index=True)
        entries = []
        for tile, start, stop in zip(tiles.tolist(), starts, [*starts[1:], len(cells)]):
            filled = summed[:, start:stop].any(1)
            if tile >= 0 and filled.any():
                steps = np.diff(cells[start:stop] & 0xFFFF, prepend=0).astype(np.uint32)
                packed = zlib.compress(steps.tobytes() + summed[filled, start:stop].tobytes(), 1)
                entries.append(Entry(tile, int((1 << np.array(used)[filled]).sum()), packed))
        return entries


class Accumulator:
    """An SQLite file. What was added since the last `commit` is gone after a crash, and the rest is whole."""

    def __init__(self, path: Path, packer: Packer) -> None:
        self.packer = packer
        self.store = sqlite3.connect(path, timeout=0)
        try:
            self.store.executescript(
                """PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;
                CREATE TABLE IF NOT EXISTS entries (tile, bands, packed);
                CREATE INDEX IF NOT EXISTS by_tile ON entries (tile); COMMIT;"""
            )
        except sqlite3.Error:
            self.store.close()
            raise

    def add(self, entries: Sequence[Entry]) -> None:
        self.store.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)

    def add_sums(self, sums: CellSums) -> None:
        self.add(self.packer.pack([sums]))

    def has(self, band: str) -> bool:
        bit = 1 << self.packer.bands.index(band)
        return self.store.execute("SELECT 1 FROM entries WHERE bands & ? LIMIT 1", (bit,)).fetchone() is not None

    def tiles(self, progress: Progress) -> Iterator[tuple[Box, np.ndarray]]:
        """Each tile that holds anything, in cells, with its bands."""
        names, whole = self.packer.bands, self.packer.box
        numbers = [number for (number,) in self.store.execute("SELECT DISTINCT tile FROM entries ORDER BY tile")]
        for done, number in enumerate(numbers):
            progress(done / len(numbers))
            top, left = (at * TILE_CELLS for at in divmod(number, 1 << 24))
            bands = np.zeros((len(names), TILE_CELLS**2), np.float32)
            for bits, packed in self.store.execute(
                "SELECT bands, packed FROM entries WHERE tile = ? ORDER BY rowid", (number,)
            ):
                used = [index for index in range(len(names)) if bits >> index & 1]
                steps, *values = np.frombuffer(zlib.decompress(packed), np.float32).reshape(len(used) + 1, -1)
                cells = np.cumsum(steps.view(np.uint32), dtype=np.intp)
                for index, amounts in zip(used, values):
                    bands[index][cells] += amounts
            tile = Box(left, top, left + TILE_CELLS, top + TILE_CELLS).moved(whole.left, whole.top) & whole
            yield tile, bands.reshape(-1, TILE_CELLS, TILE_CELLS)[:, : tile.height, : tile.width]

    def save(self, path: Path, record: Mapping[str, Any], progress: Progress, counts_buildings: bool = True) -> None:
        names = self.packer.bands
        with new_grid(path, self.packer.box, KIND, names, record, None if counts_buildings else np.nan) as grid:
            for tile, bands in self.tiles(progress):
                seen = bands[names.index(SEEN)]
                seen[seen > 0.999] = 1
                _rounded(bands[len(FIRST_BANDS) :])
                bands *= seen > 0
                if not counts_buildings:
                    bands[names.index(BUILDINGS)] = np.nan
                grid.write(tile, bands)

    def close(self) -> None:
        self.store.close()
