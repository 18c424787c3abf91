"""Single roofs in imagery of about half a metre: run the cascade in the image's own grid, and carry only sums out."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...geometry.box import Box
from ...geometry.morphology import grown
from ...grids.building_grid import BUILDINGS_UNDER, BUILT, BUILT_FROM, FIRST_BANDS, ROOF_AREA
from ...imagery.levels import measure_levels
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...inference.network import Network
from ...inference.segmenter import BLOCK_PX
from ...inference.shipped import shipped
from ..cores.cores import Cores
from ..cores.outlines import footprints_of
from ..cores.runs import Runs
from ..detector import Detections, WindowView
from .appearance import APPEARANCE_BANDS, appearance_bands
from .cascade import Cascade, Stages
from .cloud import cloud_in

WINDOW_PX = 2048
HALO_PX = 64  # also the side of the largest fixed blocks on which the cascade decides
WORKING_GSD_M = 0.55  # whole steps towards this leave pixels of 0.37 to 0.83 m, the sizes most trained on


def _blocks_with_any(mask: np.ndarray) -> np.ndarray:
    return mask.reshape(-1, BLOCK_PX, mask.shape[1]).any(1).reshape(len(mask) // BLOCK_PX, -1, BLOCK_PX).any(2)


class RoofScanner:
    def __init__(self, reader: MosaicReader, cascade: Cascade) -> None:
        self.reader, self.cascade, self.device_name = reader, cascade, cascade.device_name
        self._levels = measure_levels(reader)
        self._cloud = Network(shipped("cloud")) if cascade.stages.hide_cloud else None

    def read(self, box: Box) -> tuple[Box, np.ndarray, np.ndarray]:
        padded = box.blocks(HALO_PX).grown(1).scaled(HALO_PX, HALO_PX)
        return (padded, *self.reader.read_clear(padded, self._look))

    def _look(self, stored: np.ndarray, seen: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        pixels = self._levels.applied(stored, seen)
        return pixels, cloud_in(pixels, self._cloud) if self._cloud else None

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        placement, seen, mosaic = view.placement, view.seen, self.reader.mosaic
        window, inner = placement.window, view.padded.grown(-HALO_PX)
        flags = np.ones(inner.blocks(BLOCK_PX).shape, bool)
        if inner != window or not seen.all():
            shown = np.zeros(inner.shape, bool)
            shown[window.within(inner)] = seen
            flags = _blocks_with_any(shown)
        if not view.wanted.all():
            cells = grown(view.wanted.reshape(placement.box.shape), 1).ravel()
            rows, columns = (np.indices(flags.shape) + 0.5) * BLOCK_PX
            flags &= cells[
                placement.index(*placement.locate(columns + inner.left - window.left, rows + inner.top - window.top))
            ]
        pixels = self.cascade.denoised(view.pixels, self.reader.check_cancelled)
        local = inner.moved(-view.padded.left, -view.padded.top)
        found = self.cascade.probabilities(pixels, flags, local, mosaic.gsd_m, self.reader.check_cancelled)
        roof, core = found[(..., *window.within(inner))]

        is_roof = roof > np.uint8(255 * self.cascade.stages.threshold)
        is_roof &= seen
        roofs, cell = Runs.of(is_roof).by_cell(placement)
        built_m2 = np.bincount(cell, roofs.length, len(view.x)) * view.pixel_m2
        by_cell = {BUILT: built_m2, **appearance_bands(pixels, view, is_roof, built_m2)}

        is_roof &= core > np.uint8(255 * self.cascade.stages.core_threshold)
        runs, cell = Runs.of(is_roof).by_cell(placement)
        (row, column, length), building = runs, runs.patches()
        places = row + window.top, column + window.left, length, view.x[cell], view.y[cell]
        confidence = np.mean([roof[row, column + length * sixth // 6] for sixth in (1, 3, 5)], 0)
        cores = Cores(building, *places, view.pixel_m2[cell], confidence, view.wanted[cell])
        is_cut = np.zeros(building.max(initial=0) + 1, bool)
        is_cut[
            building[(row == 0) | (column == 0) | (row == window.height - 1) | (column + length == window.width)]
        ] = True
        whole = cores.where(~is_cut[building])
        footprints = footprints_of(whole, mosaic.frame) if with_footprints else []
        return Detections(by_cell, whole.sums(), footprints, cores.where(is_cut[building]))


class RoofDetector:
    measure, counts_buildings = ROOF_AREA, True
    bands = (*FIRST_BANDS, *BUILDINGS_UNDER.values(), *BUILT_FROM.values(), *APPEARANCE_BANDS)
    halo_px = HALO_PX

    def __init__(self, stages: Stages, reason: str) -> None:
        self.stages, self.name, self.reason = stages, stages.model.name, reason
        self.gsd_m = stages.model.gsd_m or WORKING_GSD_M
        self.window_px = WINDOW_PX
        if (convention := stages.model.convention) and convention.tile_px:  # whole tiles should just fill a window
            stride = convention.tile_px - 2 * convention.context_px
            self.window_px = max(WINDOW_PX // stride * stride // HALO_PX, 16) * HALO_PX
        self._cascades: dict[Device, Cascade] = {}

    def settings(self) -> dict[str, Any]:
        return self.stages.settings()

    def scanner(self, reader: MosaicReader, device: Device) -> RoofScanner:
        if device not in self._cascades:
            self._cascades[device] = Cascade(self.stages, device)
        return RoofScanner(reader, self._cascades[device])
