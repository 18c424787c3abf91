"""The job for one window, which may run on any thread or machine: read it, find what is built, and pack the sums."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import CellFractions
from ..geometry.geodesy import cell_area_m2
from ..geometry.placement import Placement, place
from ..grids.building_grid import SEEN, CellSums
from .cells import wanted_cells
from .cores.cores import Cores
from .cores.outlines import Footprint
from .detector import Scanner, WindowView
from .packing import Entry, Packer

SAMPLES_A_CELL = 12  # along each side, where a window is only partly seen
# Another mosaic is read in parts of about this many of its own pixels a side, which is the usual window's size.
CLAIM_PART_PX = 2048
SMALLEST_CLAIM_PART_PX = 128  # of this mosaic's


class WindowResult(NamedTuple):
    """A window's detections, packed for the checkpoint."""

    entries: list[Entry]
    footprints: list[Footprint]
    cut_cores: Cores | None


def _seen_shares(placement: Placement, shares: NDArray[np.floating], seen: NDArray[np.bool_]) -> NDArray[np.floating]:
    """The share of each cell under seen pixels, given the `shares` that the whole window covers."""
    if seen.all():
        return shares
    # The samples run right to the window's outline, so that they reach the slivers of cells along it.
    pixels_a_cell = np.sqrt(seen.size / shares.sum())
    step = max(pixels_a_cell / (2 * SAMPLES_A_CELL), min(pixels_a_cell / 4, 2))
    rows, columns = (np.linspace(0, size, int(size / step) + 2) for size in seen.shape)
    cell = placement.index(*placement.locate(columns, rows[:, None])).ravel()
    samples = seen.take(rows.astype(int), 0, mode="clip").take(columns.astype(int), 1, mode="clip").ravel()
    seen_samples = np.bincount(cell[samples], minlength=shares.size)
    all_samples = np.bincount(cell, minlength=shares.size)
    return shares * (seen_samples / np.maximum(all_samples, 1)).reshape(shares.shape)


@dataclass(frozen=True)
class WindowJob:
    """Called with each window of one mosaic. It is pickled to reach a cluster's workers."""

    scanner: Scanner
    packer: Packer
    area: CellFractions | None
    buffer_m: float
    earlier: Sequence[tuple[Scanner, Box]]  # mosaics with first claim on the ground, and their cells
    with_footprints: bool

    def _leave_claimed_ground(self, placement: Placement, seen: NDArray[np.bool_]) -> None:
        """Clear `seen` wherever an earlier mosaic shows the ground."""
        own = self.scanner.reader.mosaic
        for other, cells in self.earlier:
            if (cells & placement.box).empty:
                continue
            mosaic = other.reader.mosaic
            # A window of coarse imagery may lie over many of a finer one's.
            half_side = max(int(CLAIM_PART_PX / 2 * mosaic.gsd_m / own.gsd_m), SMALLEST_CLAIM_PART_PX // 2)
            parts = [tile & placement.window for tile in placement.window.tiles(2 * half_side)]
            for there in place(parts, own.frame, mosaic.frame):
                if mosaic.under(there.box):
                    padded, _, claimed = other.read(there.box)
                    rows, columns = np.ogrid[: there.window.height, : there.window.width]
                    at = there.index(*there.locate(columns + 0.5, rows + 0.5))
                    seen[there.window.within(placement.window)] &= ~claimed[there.box.within(padded)].ravel()[at]

    def __call__(self, placement: Placement) -> WindowResult | None:
        """None if the window shows nothing that was asked for."""
        window = placement.window
        cells = placement.box
        wanted = wanted_cells(self.area, cells, self.buffer_m).ravel()
        if not wanted.any():
            return None
        padded, pixels, padded_seen = self.scanner.read(window)
        seen = padded_seen[window.within(padded)]
        seen = seen.copy() if self.earlier else seen
        self._leave_claimed_ground(placement, seen)
        if not seen.any():
            return None
        y, x = np.mgrid[cells.slices].astype(np.int32).reshape(2, -1)
        shares = placement.shares()
        pixel_m2 = cell_area_m2(y + 0.5) * shares.sum() / seen.size
        seen_share = _seen_shares(placement, shares, seen).ravel()
        view = WindowView(
            placement=placement,
            padded=padded,
            pixels=pixels,
            padded_seen=padded_seen,
            seen=seen,
            x=x,
            y=y,
            pixel_m2=pixel_m2,
            seen_share=seen_share,
            wanted=wanted,
        )
        found = self.scanner.scan(view, self.with_footprints)
        bands = {name: values[wanted] for name, values in {SEEN: seen_share, **found.by_cell}.items()}
        entries = self.packer.pack([CellSums(x[wanted], y[wanted], bands), *found.sums])
        return WindowResult(entries, found.footprints, found.cut_cores)
