"""Single roofs in imagery of about half a metre: run the cascade in the image's own grid, and carry only sums out."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.morphology import grown
from ...grids.building_grid import BUILDINGS_UNDER, BUILT, BUILT_FROM, FIRST_BANDS, Measure
from ...imagery.pictures import PictureReader
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...inference.network import Network
from ...inference.segmenter import BLOCK_PX, COARSE_PX, RoofMaps
from ...inference.shipped import shipped
from ..cores.cores import Cores
from ..cores.outlines import footprints_of
from ..cores.runs import Runs
from ..detector import Detections, WindowView
from .appearance import APPEARANCE_BANDS, appearance_bands
from .blocks import blocks_in_question, clear_blocks
from .cascade import Cascade, Stages
from .cloud import cloud_in
from .spots import SPOT_BANDS, roof_spots

WINDOW_PX = 2048
HALO_PX = 64  # also the side of the largest fixed blocks on which the cascade decides
WORKING_GSD_M = 0.55  # whole steps towards this leave pixels of 0.37 to 0.83 m, the sizes most trained on
OWN_CORE = 0.3  # about the probability from which training counted a pixel as core
MOST_OWN_SHIFT = 0.5  # in log odds


def _blocks_to_scan(view: WindowView, inner: Box) -> NDArray[np.bool_]:
    """The blocks of `inner` that are seen, and in or beside a cell that was asked for."""
    placement = view.placement
    window = placement.window
    flags = np.ones(inner.blocks(BLOCK_PX).shape, bool)
    if inner != window or not view.seen.all():
        seen = np.zeros(inner.shape, bool)
        seen[window.within(inner)] = view.seen
        by_rows = seen.reshape(-1, BLOCK_PX, inner.width).any(1)
        flags = by_rows.reshape(len(by_rows), -1, BLOCK_PX).any(2)
    if not view.wanted.all():
        near_wanted = grown(view.wanted.reshape(placement.box.shape), 1).ravel()
        rows, columns = (np.indices(flags.shape) + 0.5) * BLOCK_PX
        middles = placement.locate(columns + inner.left - window.left, rows + inner.top - window.top)
        flags &= near_wanted[placement.index(*middles)]
    return flags


def _density_at(maps: RoofMaps, rows: NDArray[np.integer], columns: NDArray[np.integer]) -> NDArray[np.float32]:
    """The network learned its density on its own cores alone. What a low threshold or teaching adds has none."""
    coarse = (rows // COARSE_PX, columns // COARSE_PX)
    is_own = (maps.probabilities[1, rows, columns] > 255 * OWN_CORE) & (maps.taught_shift[coarse] < MOST_OWN_SHIFT)
    return maps.density[coarse] * is_own


def _cores_of(is_core: NDArray[np.bool_], maps: RoofMaps, inner: Box, view: WindowView) -> Cores:
    """`is_core` covers the view's window, and `maps` cover `inner`. Each run is sampled at three places."""
    window = view.placement.window
    runs, cell = Runs.of(is_core).by_cell(view.placement)
    rows = runs.row + (window.top - inner.top)
    columns = runs.column + (window.left - inner.left) + runs.length * np.array([[1], [3], [5]]) // 6
    return Cores(
        building=runs.components(),
        row=runs.row + window.top,
        column=runs.column + window.left,
        length=runs.length,
        x=view.x[cell],
        y=view.y[cell],
        pixel_m2=view.pixel_m2[cell],
        confidence=maps.probabilities[0, rows, columns].mean(0),
        density=_density_at(maps, rows, columns).mean(0),
        wanted=view.wanted[cell],
    )


def _cut_by(window: Box, cores: Cores) -> NDArray[np.bool_]:
    """By run: whether its core reaches the window's edge, and so may go on beyond it."""
    at_edge = (cores.row == window.top) | (cores.row == window.bottom - 1)
    at_edge |= (cores.column == window.left) | (cores.column + cores.length == window.right)
    return cores.whole_where(at_edge)


class RoofScanner:
    """The cascade at work on one mosaic."""

    def __init__(self, reader: MosaicReader, cascade: Cascade, cloud: Network | None) -> None:
        self.reader: MosaicReader = PictureReader.calibrated(reader)
        self.cascade = cascade
        self.device_name = cascade.device_name
        self._cloud = cloud

    def read(self, box: Box) -> tuple[Box, NDArray[np.uint8], NDArray[np.bool_]]:
        """A box that holds `box` with context, its calibrated pixels, and which of those show the ground."""
        padded = box.blocks(HALO_PX).grown(1).scaled(HALO_PX, HALO_PX)
        return (padded, *self.reader.read_clear(padded, self._look))

    def _look(self, pixels: np.ndarray, seen: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        return pixels, cloud_in(pixels, self._cloud) if self._cloud else None

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        """Built area and appearance by cell, and the buildings."""
        stages = self.cascade.stages
        mosaic = self.reader.mosaic
        window = view.placement.window
        inner = view.padded.grown(-HALO_PX)
        pixels = self.cascade.denoised(view.pixels, self.reader.check_cancelled)
        flags = _blocks_to_scan(view, inner)
        in_pixels = inner.moved(-view.padded.left, -view.padded.top)
        maps = self.cascade.roof_maps(pixels, flags, in_pixels, mosaic.gsd_m, self.reader.check_cancelled)
        chances = maps.probabilities[0][window.within(inner)].copy()
        if stages.lone_threshold:
            clear_blocks(maps, blocks_in_question(maps, stages.threshold, stages.lone_threshold))
        roof, core = maps.probabilities[(..., *window.within(inner))]

        is_roof = roof > np.uint8(255 * stages.threshold)
        is_roof &= view.seen
        roofs, cell = Runs.of(is_roof).by_cell(view.placement)
        built_m2 = np.bincount(cell, roofs.length, len(view.x)) * view.pixel_m2
        by_cell = {BUILT: built_m2, **appearance_bands(pixels, view, is_roof, built_m2)}

        is_core = core > np.uint8(255 * stages.core_threshold)
        is_core &= is_roof
        cores = _cores_of(is_core, maps, inner, view)
        is_cut = _cut_by(window, cores)
        whole = cores.where(~is_cut).without_scraps(stages.smallest_share)
        footprints = footprints_of(whole, mosaic.frame) if with_footprints else []
        sums = [*whole.sums(mosaic.frame), *roof_spots(view, chances, is_roof, built_m2, stages.threshold)]
        return Detections(by_cell, sums, footprints, cores.where(is_cut))


class RoofDetector:
    """The detector for imagery that shows single roofs."""

    measure = Measure.ROOF_AREA
    counts_buildings = True
    bands = (*FIRST_BANDS, *BUILDINGS_UNDER.values(), *BUILT_FROM.values(), *APPEARANCE_BANDS, *SPOT_BANDS)
    halo_px = HALO_PX

    def __init__(self, stages: Stages, reason: str) -> None:
        self.stages = stages
        self.name = stages.model.name
        self.reason = reason
        self.gsd_m = stages.model.gsd_m or WORKING_GSD_M
        self.window_px = WINDOW_PX
        convention = stages.model.convention
        if convention and convention.tile_px:  # whole tiles should just fill a window
            stride = convention.tile_px - 2 * convention.context_px
            self.window_px = max(WINDOW_PX // stride * stride // HALO_PX, 16) * HALO_PX
        self._cascades: dict[Device, Cascade] = {}

    def settings(self) -> dict[str, Any]:
        """All that bears on the result, for JSON."""
        return self.stages.settings()

    @cached_property
    def _cloud(self) -> Network | None:
        return Network(shipped("cloud")) if self.stages.hide_cloud else None

    def scanner(self, reader: MosaicReader, device: Device) -> RoofScanner:
        """Get ready to work on one mosaic. The networks are loaded once for each device."""
        if device not in self._cascades:
            self._cascades[device] = Cascade(self.stages, device)
        return RoofScanner(reader, self._cascades[device], self._cloud)
