"""The job for one window, which may run on any thread or machine: read it, find what is built, and pack the sums."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..geometry.box import Box
from ..geometry.cell_fractions import CellFractions
from ..geometry.coastal_buffer import buffer_pieces
from ..geometry.geodesy import cell_area_m2
from ..geometry.placement import Placement, place
from ..grids.building_grid import SEEN, CellSums
from .accumulator import Entry, Packer
from .cores.cores import Cores
from .cores.outlines import Footprint
from .detector import Scanner, WindowView

SAMPLES_A_CELL = 12  # along each side, where a window is only partly seen


class WindowResult(NamedTuple):
    entries: list[Entry]
    footprints: list[Footprint]
    cut_cores: Cores | None


def _seen_shares(placement: Placement, shares: np.ndarray, seen: np.ndarray) -> np.ndarray:
    if seen.all():
        return shares
    # The samples run right to the window's outline, so that they reach the slivers of cells along it.
    pixels_a_cell = np.sqrt(seen.size / shares.sum())
    step = max(pixels_a_cell / (2 * SAMPLES_A_CELL), min(pixels_a_cell / 4, 2))
    rows, columns = (np.linspace(0, size, int(size / step) + 2) for size in seen.shape)
    cell = placement.index(*placement.locate(columns, rows[:, None])).ravel()
    samples = seen.take(rows.astype(int), 0, mode="clip").take(columns.astype(int), 1, mode="clip").ravel()
    ratio = np.bincount(cell[samples], minlength=shares.size) / np.maximum(np.bincount(cell, minlength=shares.size), 1)
    return shares * ratio.reshape(shares.shape)


@dataclass(frozen=True)
class WindowJob:
    scanner: Scanner
    packer: Packer
    area: CellFractions | None
    buffer_m: float
    earlier: Sequence[tuple[Scanner, Box]]  # mosaics with first claim on the ground, and their cells
    with_footprints: bool

    def _leave_claimed_ground(self, placement: Placement, seen: np.ndarray) -> None:
        for other, cells in self.earlier:
            if (cells & placement.box).empty:
                continue
            mosaic = other.reader.mosaic
            # A window of coarse imagery may lie over many of a finer one's.
            side = max(int(1024 * mosaic.gsd_m / self.scanner.reader.mosaic.gsd_m), 64)
            parts = [tile & placement.window for tile in placement.window.tiles(2 * side)]
            for there in place(parts, self.scanner.reader.mosaic.frame, mosaic.frame):
                if mosaic.under(there.box):
                    padded, _, claimed = other.read(there.box)
                    rows, columns = np.ogrid[: there.window.height, : there.window.width]
                    at = there.index(*there.locate(columns + 0.5, rows + 0.5))
                    seen[there.window.within(placement.window)] &= ~claimed[there.box.within(padded)].ravel()[at]

    def _wanted(self, cells: Box) -> np.ndarray:
        """For each of these cells, flattened, whether it was asked for."""
        wanted = np.full(cells.width * cells.height, self.area is None)
        if self.area:
            wanted[self.area.pieces(cells).cell] = True
            if self.buffer_m:
                wanted[buffer_pieces(self.area, cells, self.buffer_m).cell] = True
        return wanted

    def __call__(self, placement: Placement) -> WindowResult | None:
        window, cells, wanted = placement.window, placement.box, self._wanted(placement.box)
        if not wanted.any():
            return None
        padded, pixels, padded_seen = self.scanner.read(window)
        seen = padded_seen[window.within(padded)]
        seen = seen.copy() if self.earlier else seen
        self._leave_claimed_ground(placement, seen)
        if not seen.any():
            return None
        y, x = (
            values.ravel() for values in np.mgrid[cells.top : cells.bottom, cells.left : cells.right].astype(np.int32)
        )
        shares = placement.shares()
        pixel_m2 = cell_area_m2(y + 0.5) * shares.sum() / seen.size
        seen_share = _seen_shares(placement, shares, seen).ravel()
        found = self.scanner.scan(
            WindowView(placement, padded, pixels, padded_seen, seen, x, y, pixel_m2, seen_share, wanted),
            self.with_footprints,
        )
        bands = {name: values[wanted] for name, values in {SEEN: seen_share, **found.by_cell}.items()}
        entries = self.packer.pack([CellSums(x[wanted], y[wanted], bands), *found.sums])
        return WindowResult(entries, found.footprints, found.cut_cores)
