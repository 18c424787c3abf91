"""Settled land from the classes of pixels, from radar, or from both."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...geometry.box import Box
from ...grids.building_grid import BUILDINGS, BUILT, FIRST_BANDS, LIVING, ROOF_APPEARANCE, SETTLED_LAND
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...runtime.language import tr
from ..detector import Detections, WindowView
from ..shares import by_cell
from .classes import Classes
from .radar import Radar

HALO_PX = 8
CROSS_POLARISED_DB = -7.0  # how much weaker towns return VH or HV
LIVING_M2_A_BUILDING = 60


@dataclass
class Classifier:
    """`radar_decides` takes settled land from backscatter, and leaves to the classes only what kind it is."""

    name: str
    gsd_m: float
    optical: bool
    radar: Radar | None
    radar_decides: bool
    threshold_db: float
    classes: Classes | None = None
    built: dict[int, float | None] = field(default_factory=dict)
    measure, halo_px = SETTLED_LAND, HALO_PX

    @property
    def reason(self) -> str:
        return tr("{name}, because you chose it", name=tr(self.name))

    @property
    def window_px(self) -> int:
        return int(np.clip(10_000 / self.gsd_m // 64 * 64, 64, 1024))

    @property
    def counts_buildings(self) -> bool:
        return any(rate is not None for rate in self.built.values())

    @property
    def appearance(self) -> dict[int, str]:
        """The bands from which allocation learns each class's rate."""
        return {number: f"{ROOF_APPEARANCE}class_{number + 1}" for number in self.built} if len(self.built) > 1 else {}

    @property
    def bands(self) -> tuple[str, ...]:
        return (*FIRST_BANDS, *[LIVING] * self.counts_buildings, *self.appearance.values())

    def settings(self) -> dict[str, Any]:
        names = self.classes.names if self.classes else []
        return {
            "classes": {name: mean.tolist() for name, mean in zip(names, self.classes.means)} if self.classes else None,
            "built": {names[number]: rate for number, rate in self.built.items()},
            "radar": [image.name for image in self.radar.images] if self.radar else None,
            "threshold_db": self.threshold_db if self.radar_decides else None,
        }

    def scanner(self, reader: MosaicReader, device: Device) -> ClassScanner:
        return ClassScanner(reader, self)


class ClassScanner:
    device_name = "CPU"

    def __init__(self, reader: MosaicReader, classifier: Classifier) -> None:
        self.reader, self._classifier = reader, classifier

    def read(self, box: Box) -> tuple[Box, np.ndarray, np.ndarray]:
        padded, mosaic, radar = box.grown(HALO_PX), self.reader.mosaic, self._classifier.radar
        pixels, seen = self.reader.read(padded)
        if radar:
            decibels = radar.decibels(mosaic.frame, padded, mosaic.gsd_m)
            pixels = np.concatenate([pixels, decibels]) if self._classifier.optical else decibels
            seen &= np.isfinite(decibels).all(0)
        return padded, np.nan_to_num(pixels), seen

    def features(self, pixels: np.ndarray) -> np.ndarray:
        radar = self._classifier.radar
        return pixels[: -len(radar.names)] if radar and self._classifier.radar_decides else pixels

    def classes(self, pixels: np.ndarray) -> np.ndarray:
        if not self._classifier.classes:
            return np.zeros(pixels.shape[1:], np.uint8)
        features = self.features(pixels)
        rows = np.array_split(features.reshape(len(features), -1), features[0].size // 2**15 + 1, axis=1)
        return np.concatenate(list(map(self._classifier.classes.of, rows))).reshape(pixels.shape[1:])

    def numbered(self, window: Box) -> np.ndarray:
        """Classes from 1, and 0 where unseen."""
        padded, pixels, seen = self.read(window)
        return ((self.classes(pixels) + 1) * seen)[window.within(padded)]

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        classifier, pixels = self._classifier, view.pixels[(..., *view.placement.window.within(view.padded))]
        classes = self.classes(pixels)
        built = (
            np.isin(classes, list(classifier.built))
            if classifier.built
            else np.full(classes.shape, classifier.radar_decides)
        )
        if classifier.radar and classifier.radar_decides:
            crossed = classifier.radar.names[0] in ("VH", "HV")
            built &= pixels[-len(classifier.radar.names)] > classifier.threshold_db + CROSS_POLARISED_DB * crossed
        per_m2 = {BUILT: built, **{name: classes == number for number, name in classifier.appearance.items()}}
        if classifier.counts_buildings:
            rates = np.array([classifier.built.get(number) or 0 for number in range(256)], np.float32) / 1e4
            per_m2.update({BUILDINGS: rates[classes], LIVING: rates[classes] * LIVING_M2_A_BUILDING})
        return Detections(by_cell(view, per_m2))
