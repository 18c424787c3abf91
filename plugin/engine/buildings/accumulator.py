"""Amounts by cell on their way to a building grid, kept on disk so that memory is flat and a run can resume."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..grids.building_grid import BUILDINGS, KIND, SEEN, CellSums
from ..grids.grid_file import new_grid
from ..runtime.parallel import Job, on_all_cores
from ..runtime.progress import Progress, counted_off
from ..runtime.staging import scratch_beside
from .packing import Entry, Packer

WHOLLY_SEEN = 0.999  # the shares that several windows add to one cell miss 1 by rounding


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
        """Add amounts that are already packed."""
        self.store.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)

    def add_sums(self, sums: CellSums) -> None:
        """Pack amounts and add them."""
        self.add(self.packer.pack([sums]))

    def add_each(self, sums_of: Callable[[Job], Iterable[CellSums]], jobs: Iterable[Job]) -> None:
        """Add the amounts of each job, which are worked out and packed on all cores."""
        for entries in on_all_cores(lambda job: [self.packer.pack([sums]) for sums in sums_of(job)], jobs):
            self.add(list(chain.from_iterable(entries)))

    def has(self, band: str) -> bool:
        """Whether anything but zeros was added to this band."""
        bit = 1 << self.packer.bands.index(band)
        return self.store.execute("SELECT 1 FROM entries WHERE bands & ? LIMIT 1", (bit,)).fetchone() is not None

    def tiles(self, progress: Progress) -> Iterator[tuple[Box, NDArray[np.float32]]]:
        """Each tile that holds anything, in cells, with its bands."""
        tiles = [tile for (tile,) in self.store.execute("SELECT DISTINCT tile FROM entries ORDER BY tile")]
        query = "SELECT * FROM entries WHERE tile = ? ORDER BY rowid"
        jobs = ((tile, self.store.execute(query, (tile,)).fetchall()) for tile in counted_off(tiles, progress))
        return on_all_cores(lambda job: self.packer.unpack(job[0], map(Entry._make, job[1])), jobs)

    def save(
        self,
        path: Path,
        record: Mapping[str, Any],
        progress: Progress,
        counts_buildings: bool = True,
        finish: Callable[[Box, Mapping[str, NDArray[np.float32]]], None] | None = None,
    ) -> float:
        """Write the building grid, and return its number of buildings. What was added to unseen cells is left out.

        `finish` gets each tile with its bands by name, to fill in those that depend on the sums.
        """
        buildings = 0.0
        names = self.packer.bands
        nodata = None if counts_buildings else np.nan
        with new_grid(path, self.packer.box, KIND, names, record, nodata) as grid:
            for tile, bands in self.tiles(progress):
                seen = bands[names.index(SEEN)]
                seen[seen > WHOLLY_SEEN] = 1
                if finish:
                    finish(tile, dict(zip(names, bands)))
                self.packer.round_optional(bands, range(len(names)))
                bands *= seen > 0
                buildings += float(bands[names.index(BUILDINGS)].sum(dtype=float))
                if not counts_buildings:
                    bands[names.index(BUILDINGS)] = np.nan
                grid.write(tile, bands)
        return buildings

    def close(self) -> None:
        """Release the file, and drop what was not committed."""
        self.store.close()


@contextmanager
def accumulator_beside(path: Path, packer: Packer) -> Iterator[Accumulator]:
    """An accumulator on the disk that `path` will be written to, gone afterwards."""
    with scratch_beside(path) as folder, closing(Accumulator(folder / "sums", packer)) as accumulator:
        yield accumulator
