"""Built share and living space from Sentinel-2, in which single roofs cannot be told apart."""

from __future__ import annotations

import hashlib
from typing import Any

import numpy as np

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

HALO_PX, ALIGNMENT_PX, STEP_PX = 48, 8, 2
# The network's doubt over a whole country would add up to towns, so a faint share needs a sure one within 40 m.
FAINTEST_SHARE, SURE_SHARE, SURE_REACH = 0.04, 0.16, 2
LIVING_M2_AT_MOST = 3.0  # on a square metre of ground: the network's ten people a pixel, at 30 m² each
STRIP_PX = 256


def network_input(pixels: np.ndarray, seen: np.ndarray) -> np.ndarray:
    return np.concatenate([pixels[:3] * seen, seen[None]], dtype=np.float32)


def open_ground(pixels: np.ndarray) -> np.ndarray:
    """For each of the network's pixels, 0 where the infrared shows only water or dense vegetation, else up to 1."""
    red, green, _, nir = (
        sum(band[row::2, column::2] for row in (0, 1) for column in (0, 1)) / 4 for band in pixels[:4]
    )
    leafy = (nir - red) / np.maximum(nir + red, 0.01)
    return np.nan_to_num(((0.8 - leafy) / 0.15).clip(0, 1) * ~((nir < 0.1) & (nir < 0.8 * green)), nan=1)


class SentinelScanner:
    def __init__(self, reader: MosaicReader, network: Network) -> None:
        self.reader, self._network, self.device_name = reader, network, NAMES[network.provider]

    def read(self, box: Box) -> tuple[Box, np.ndarray, np.ndarray]:
        padded = box.grown(HALO_PX).blocks(ALIGNMENT_PX).scaled(ALIGNMENT_PX, ALIGNMENT_PX)
        return (padded, *self.reader.read_clear(padded, lambda pixels, seen: (pixels, cloud_in(pixels))))

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        rows, columns = view.placement.window.moved(-view.padded.left, -view.padded.top).blocks(STEP_PX).slices
        pixels = network_input(view.pixels, view.padded_seen)
        found = np.zeros((2, *(size // STEP_PX for size in view.padded.shape)), np.float32)
        for top in range(0, view.padded.height - 2 * HALO_PX, STRIP_PX):
            strip = self._network.outputs(pixels[None, :, top : top + STRIP_PX + 2 * HALO_PX])[0][0]
            skip = HALO_PX // STEP_PX if top else 0
            found[:, top // STEP_PX :][:, skip : strip.shape[1]] = strip[:, skip:]
        found *= open_ground(view.pixels)
        found[0] *= (found[0] >= FAINTEST_SHARE) & grown(found[0] >= SURE_SHARE, SURE_REACH)
        built, people = found[:, rows, columns]
        return Detections(by_cell(view, {BUILT: built, LIVING: people * LIVING_M2_AT_MOST}, STEP_PX))


class SentinelDetector:
    measure, counts_buildings, bands = ROOF_AREA, False, (*FIRST_BANDS, LIVING)
    gsd_m, window_px, halo_px = 10.0, 1024, HALO_PX

    def __init__(self, model: ModelFile, reason: str) -> None:
        self._model, self.name, self.reason = model, model.name, reason

    def settings(self) -> dict[str, Any]:
        return {"sha256": hashlib.sha256(self._model.data).hexdigest()}

    def scanner(self, reader: MosaicReader, device: Device) -> SentinelScanner:
        card = np.random.RandomState(0).uniform(0.05, 0.15, (1, 4, 256, 256)).astype(np.float32)
        card[:, 3] = 1
        network = on_best_device(
            device,
            lambda provider: Network(self._model.data, provider),
            lambda network: (network.outputs(card)[0] * 255, 1),
        )
        return SentinelScanner(reader, network)
