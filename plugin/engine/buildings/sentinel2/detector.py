"""Built share and living space from Sentinel-2, in which single roofs cannot be told apart."""

from __future__ import annotations

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.morphology import grown
from ...grids.building_grid import BUILT, FIRST_BANDS, LIVING, ROOF_AREA
from ...imagery.reader import MosaicReader
from ...imagery.sentinel import cloud_in
from ...inference.devices import NAMES, Device
from ...inference.model_file import ModelFile
from ...inference.network import Network
from ...inference.selection import on_best_device
from ..detector import Detections, WindowView
from ..shares import by_cell

HALO_PX = 48  # the context that the network needs on each side
ALIGNMENT_PX = 8  # windows start on the blocks of the network's coarsest layer, so that they leave no trace
STEP_PX = 2  # it gives one answer for this many pixels each way
STRIP_PX = 256  # the rows that it takes at once, which bounds its memory
# The network's doubt over a whole country would add up to towns, so a faint share needs a sure one within 40 m.
FAINTEST_SHARE = 0.04
SURE_SHARE = 0.16
SURE_REACH = 2
LIVING_M2_AT_MOST = 3.0  # on a square metre of ground: the network's ten people a pixel, at 30 m² each
# Built land fades out towards the NDVI of closed canopy.
CANOPY_NDVI = 0.8
FADING_NDVI = 0.15
# Water is dark in the infrared, and darker there than in green.
BRIGHTEST_WATER_NIR = 0.1
WATER_NIR_TO_GREEN = 0.8


def network_input(pixels: NDArray[np.float32], seen: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Red, green and blue reflectance, 0 where unseen, and the mask of seen pixels."""
    return np.concatenate([pixels[:3] * seen, seen[None]], dtype=np.float32)


def _halved(band: NDArray[np.float32]) -> NDArray[np.floating]:
    return (band[::2, ::2] + band[::2, 1::2] + band[1::2, ::2] + band[1::2, 1::2]) / 4


def open_ground(pixels: NDArray[np.float32]) -> NDArray[np.float32]:
    """For each of the network's pixels, 0 where the infrared shows only water or dense vegetation, else up to 1."""
    red, green, _, nir = map(_halved, pixels[:4])
    ndvi = (nir - red) / np.maximum(nir + red, 0.01)
    is_water = (nir < BRIGHTEST_WATER_NIR) & (nir < WATER_NIR_TO_GREEN * green)
    openness = ((CANOPY_NDVI - ndvi) / FADING_NDVI).clip(0, 1) * ~is_water
    return np.nan_to_num(openness, nan=1)  # a scene with no infrared rules nothing out


class SentinelScanner:
    """The Sentinel-2 network at work on one mosaic."""

    def __init__(self, reader: MosaicReader, network: Network) -> None:
        self.reader = reader
        self.device_name = NAMES[network.provider]
        self._network = network

    def read(self, box: Box) -> tuple[Box, NDArray[np.float32], NDArray[np.bool_]]:
        """A box that holds `box` with context, its reflectance, and which of its pixels are clear."""
        padded = box.grown(HALO_PX).blocks(ALIGNMENT_PX).scaled(ALIGNMENT_PX, ALIGNMENT_PX)
        pixels, seen = self.reader.read_clear(padded, lambda pixels, _: (pixels, cloud_in(pixels)))
        return padded, pixels, seen

    def _answers(self, view: WindowView) -> NDArray[np.float32]:
        """Built share and people, from 0 to 1, over the padded window."""
        pixels = network_input(view.pixels, view.padded_seen)
        answers = np.zeros((2, view.padded.height // STEP_PX, view.padded.width // STEP_PX), np.float32)
        for top in range(0, view.padded.height - 2 * HALO_PX, STRIP_PX):
            strip = self._network.outputs(pixels[None, :, top : top + STRIP_PX + 2 * HALO_PX])[0][0]
            first = HALO_PX // STEP_PX if top else 0  # the strip before saw these rows with their context
            start = top // STEP_PX
            answers[:, start + first : start + strip.shape[1]] = strip[:, first:]
        return answers

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        """Built area and living space by cell. There are no footprints to give."""
        built, people = self._answers(view) * open_ground(view.pixels)
        built *= (built >= FAINTEST_SHARE) & grown(built >= SURE_SHARE, SURE_REACH)
        inner = view.placement.window.moved(-view.padded.left, -view.padded.top).blocks(STEP_PX).slices
        per_m2 = {BUILT: built[inner], LIVING: people[inner] * LIVING_M2_AT_MOST}
        return Detections(by_cell(view, per_m2, STEP_PX))


class SentinelDetector:
    """Finds built land in 10 m reflectance. `reason` says why it was chosen."""

    measure = ROOF_AREA
    counts_buildings = False
    bands = (*FIRST_BANDS, LIVING)
    gsd_m = 10.0
    window_px = 1024
    halo_px = HALO_PX

    def __init__(self, model: ModelFile, reason: str) -> None:
        self.name = model.name
        self.reason = reason
        self._model = model
        self._networks: dict[Device, Network] = {}

    def settings(self) -> dict[str, Any]:
        """All that bears on the result, for JSON."""
        return {"sha256": hashlib.sha256(self._model.data).hexdigest()}

    def scanner(self, reader: MosaicReader, device: Device) -> SentinelScanner:
        """Get ready to work on one mosaic. The network is loaded once for each device."""
        if device not in self._networks:
            self._networks[device] = self._network_on(device)
        return SentinelScanner(reader, self._networks[device])

    def _network_on(self, device: Device) -> Network:
        """The device is tried on a made-up scene first."""
        test_scene = np.random.RandomState(0).uniform(0.05, 0.15, (1, 4, 256, 256)).astype(np.float32)
        test_scene[:, 3] = 1
        return on_best_device(
            device,
            lambda provider: Network(self._model.data, provider),
            lambda network: (network.outputs(test_scene)[0] * 255, 1),
        )
