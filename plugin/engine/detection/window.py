"""The job for one window: read it, run the model in the image's own grid, and carry only sums to the cells."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from ..box import Box
from ..building_grid import BUILT, GROUND_TRAIT, ROOF_TRAIT, SEEN, CellSums
from ..coverage import Coverage
from ..fringe import fringe_pieces
from ..geodesy import cell_area_m2
from ..imagery.levels import Levels
from ..imagery.reader import MosaicReader
from .footprints import Footprint, footprints_of
from .network import STRIDE_PX, Network
from .placement import Placement, place
from .roofs import Cores
from .traits import trait_bands

HALO_PX = 48
THRESHOLD = 0.5
CORE_THRESHOLD = 0.35  # any higher, and ridges split roofs in two


class Findings(NamedTuple):
    sums: list[CellSums]
    footprints: list[Footprint]
    cut_cores: Cores


def _seen_shares(placement: Placement, shares: np.ndarray, seen: np.ndarray) -> np.ndarray:
    if seen.all():
        return shares
    # The samples run right to the window's outline, so that they reach the slivers of cells along it.
    rows, columns = (np.linspace(0, size, size // 2 + 2) for size in seen.shape)
    cell = placement.index(*placement.locate(columns, rows[:, None])).ravel()
    samples = seen.take(rows.astype(int), 0, mode="clip").take(columns.astype(int), 1, mode="clip").ravel()
    ratio = np.bincount(cell[samples], minlength=shares.size) / np.maximum(np.bincount(cell, minlength=shares.size), 1)
    return shares * ratio.reshape(shares.shape)


@dataclass(frozen=True)
class WindowJob:
    reader: MosaicReader
    levels: Levels
    network: Network
    area: Coverage | None
    buffer_m: float
    earlier: Sequence[tuple[MosaicReader, Box]]  # mosaics with first claim on the ground, and their cells
    with_footprints: bool

    def _leave_claimed_ground(self, placement: Placement, seen: np.ndarray) -> None:
        for other, cells in self.earlier:
            if (cells & placement.box).empty:
                continue
            (there,) = place([placement.window], self.reader.mosaic.frame, other.mosaic.frame)
            if not (there.box & other.mosaic.box).empty:
                rows, columns = np.ogrid[: seen.shape[0], : seen.shape[1]]
                seen &= ~other.read(there.box)[1].ravel()[there.index(*there.locate(columns + 0.5, rows + 0.5))]

    def _probabilities(self, pixels: np.ndarray, padded: Box, window: Box, seen: np.ndarray) -> np.ndarray:
        """Over `window`, spending nothing on the unseen rows and columns at its edges."""
        used = Box.around(np.flatnonzero(seen.any(0)) + 0.5, np.flatnonzero(seen.any(1)) + 0.5)
        used = used.moved(window.left, window.top)
        run = used.grown(HALO_PX).blocks(STRIDE_PX).scaled(STRIDE_PX, STRIDE_PX)
        found = self.network.probabilities(pixels[(..., *run.within(padded))])[(..., *used.within(run))]
        if used == window:
            return found
        whole = np.zeros((2, *window.shape), np.float32)
        whole[(..., *used.within(window))] = found
        return whole

    def _wanted(self, cells: Box) -> np.ndarray:
        """For each of these cells, flattened, whether it was asked for."""
        wanted = np.full(cells.width * cells.height, self.area is None)
        if self.area:
            wanted[self.area.pieces(cells).cell] = True
            if self.buffer_m:
                wanted[fringe_pieces(self.area, cells, self.buffer_m).cell] = True
        return wanted

    def __call__(self, placement: Placement) -> Findings | None:
        window, cells, wanted = placement.window, placement.box, self._wanted(placement.box)
        if not wanted.any():
            return None
        padded = window.grown(HALO_PX).blocks(STRIDE_PX).scaled(STRIDE_PX, STRIDE_PX)
        pixels, padded_seen = self.reader.read(padded)
        seen = padded_seen[window.within(padded)].copy()
        self._leave_claimed_ground(placement, seen)
        if not seen.any():
            return None
        pixels = self.levels.applied(pixels, padded_seen)
        roof, core = self._probabilities(pixels, padded, window, seen)

        is_roof = (roof > THRESHOLD) & seen
        row, column = np.nonzero(is_roof)
        cell = placement.index(*placement.locate(column + 0.5, row + 0.5))
        y, x = (values.ravel() for values in np.mgrid[cells.top : cells.bottom, cells.left : cells.right])
        shares = placement.shares()
        pixel_m2 = cell_area_m2(y + 0.5) * shares.sum() / seen.size
        bands = {
            BUILT: np.bincount(cell, minlength=len(x)) * pixel_m2,
            SEEN: _seen_shares(placement, shares, seen).ravel(),
        }
        surfaces = {ROOF_TRAIT: bands[BUILT], GROUND_TRAIT: bands[SEEN]}
        from_corner = pixels[:, window.top - padded.top :, window.left - padded.left :]
        bands.update(trait_bands(from_corner, is_roof, seen, placement, surfaces))
        ground = CellSums(x[wanted], y[wanted], {name: values[wanted] for name, values in bands.items()})

        labels, count = ndimage.label(is_roof & (core > CORE_THRESHOLD))
        building = labels[row, column]
        in_core = np.flatnonzero(building)
        building, row, column, cell = building[in_core], row[in_core], column[in_core], cell[in_core]
        places = (values.astype(np.int32) for values in (column + window.left, row + window.top, x[cell], y[cell]))
        cores = Cores._make([building, *places, pixel_m2[cell].astype(np.float32), roof[row, column], wanted[cell]])
        is_cut = np.zeros(count + 1, bool)
        is_cut[labels[[0, -1]]] = is_cut[labels[:, [0, -1]]] = True
        whole = cores.where(~is_cut[building])
        footprints = footprints_of(whole, self.reader.mosaic.frame) if self.with_footprints else []
        return Findings([ground, *whole.sums()], footprints, cores.where(is_cut[building]))
