"""Settled land from the classes of pixels, from radar, or from both."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...grids.building_grid import BUILDINGS, BUILT, FIRST_BANDS, LIVING, ROOF_APPEARANCE, SETTLED_LAND
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...runtime.language import tr
from ..detector import Detections, WindowView
from ..shares import by_cell
from .classes import Classes
from .radar import Radar
from .rules import MOST_CLASSES

HALO_PX = 8  # room for averaging radar's speckle
WINDOW_M = 10_000  # over a wider window, four corners no longer say where each pixel lies
BATCH_PX = 2**15  # classified at once, so that they stay in the processor's cache
CROSS_POLARISED_DB = -7.0  # how much weaker towns return VH or HV
LIVING_M2_A_BUILDING = 60  # assumed


@dataclass
class Classifier:
    """A detector of settled land.

    `radar_decides` takes settled land from backscatter, and leaves to the classes only what kind it is.
    `built` holds the numbers of the built classes, each with its buildings a hectare if they are known.
    """

    name: str
    gsd_m: float
    optical: bool
    radar: Radar | None
    radar_decides: bool
    threshold_db: float
    classes: Classes | None = None
    built: dict[int, float | None] = field(default_factory=dict)
    measure = SETTLED_LAND
    halo_px = HALO_PX

    @property
    def reason(self) -> str:
        """Why it was chosen."""
        return tr("{name}, because you chose it", name=tr(self.name))

    @property
    def window_px(self) -> int:
        """The side of a window."""
        return int(np.clip(WINDOW_M / self.gsd_m // 64 * 64, 64, 1024))

    @property
    def counts_buildings(self) -> bool:
        """Whether the built classes were given buildings a hectare."""
        return any(rate is not None for rate in self.built.values())

    @property
    def appearance(self) -> dict[int, str]:
        """The bands from which allocation learns each class's rate."""
        return {number: f"{ROOF_APPEARANCE}class_{number + 1}" for number in self.built} if len(self.built) > 1 else {}

    @property
    def bands(self) -> tuple[str, ...]:
        """The bands of the building grid."""
        living = [LIVING] if self.counts_buildings else []
        return (*FIRST_BANDS, *living, *self.appearance.values())

    def settings(self) -> dict[str, Any]:
        """All that bears on the result, for JSON."""
        names = self.classes.names if self.classes else []
        return {
            "classes": {name: mean.tolist() for name, mean in zip(names, self.classes.means)} if self.classes else None,
            "built": {names[number]: rate for number, rate in self.built.items()},
            "radar": [image.name for image in self.radar.images] if self.radar else None,
            "threshold_db": self.threshold_db if self.radar_decides else None,
        }

    def scanner(self, reader: MosaicReader, device: Device) -> ClassScanner:
        """It runs on the CPU, whatever the device."""
        return ClassScanner(reader, self)


class ClassScanner:
    """A classifier at work on one mosaic."""

    device_name = "CPU"

    def __init__(self, reader: MosaicReader, classifier: Classifier) -> None:
        self.reader = reader
        self._classifier = classifier

    def read(self, box: Box) -> tuple[Box, NDArray[np.float32], NDArray[np.bool_]]:
        """A box that holds `box` with context, its optical channels and then radar's, and where all have data."""
        padded = box.grown(HALO_PX)
        pixels, seen = self.reader.read(padded)
        if radar := self._classifier.radar:
            decibels = radar.decibels(self.reader.mosaic.frame, padded, self.reader.mosaic.gsd_m)
            pixels = np.concatenate([pixels, decibels]) if self._classifier.optical else decibels
            seen &= np.isfinite(decibels).all(0)
        return padded, np.nan_to_num(pixels), seen

    def features(self, pixels: NDArray[np.float32]) -> NDArray[np.float32]:
        """The channels that classes go by."""
        radar = self._classifier.radar
        return pixels[: -len(radar.names)] if radar and self._classifier.radar_decides else pixels

    def classes(self, pixels: NDArray[np.float32]) -> NDArray[np.uint8]:
        """Each pixel's class, from 0."""
        if not self._classifier.classes:
            return np.zeros(pixels.shape[1:], np.uint8)
        features = self.features(pixels)
        columns = features.reshape(len(features), -1)
        batches = np.array_split(columns, columns.shape[1] // BATCH_PX + 1, axis=1)
        return np.concatenate([self._classifier.classes.of(batch) for batch in batches]).reshape(pixels.shape[1:])

    def numbered(self, window: Box) -> NDArray[np.uint8]:
        """Classes from 1, and 0 where unseen."""
        padded, pixels, seen = self.read(window)
        return ((self.classes(pixels) + 1) * seen)[window.within(padded)]

    def _is_built(self, pixels: NDArray[np.float32], classes: NDArray[np.uint8]) -> NDArray[np.bool_]:
        classifier = self._classifier
        if classifier.built:
            is_built = np.isin(classes, list(classifier.built))
        else:
            is_built = np.full(classes.shape, classifier.radar_decides)
        if classifier.radar and classifier.radar_decides:
            is_crossed = classifier.radar.names[0] in ("VH", "HV")
            threshold_db = classifier.threshold_db + (CROSS_POLARISED_DB if is_crossed else 0)
            first_polarisation = pixels[-len(classifier.radar.names)]
            is_built &= first_polarisation > threshold_db
        return is_built

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        """Settled land by cell, with its classes and their buildings. There are no footprints to give."""
        classifier = self._classifier
        rows, columns = view.placement.window.within(view.padded)
        pixels = view.pixels[:, rows, columns]
        classes = self.classes(pixels)
        per_m2: dict[str, NDArray[Any]] = {BUILT: self._is_built(pixels, classes)}
        for number, band in classifier.appearance.items():
            per_m2[band] = classes == number
        if classifier.counts_buildings:
            per_hectare = np.array([classifier.built.get(number) or 0 for number in range(MOST_CLASSES)], np.float32)
            per_m2[BUILDINGS] = per_hectare[classes] / 1e4
            per_m2[LIVING] = per_m2[BUILDINGS] * LIVING_M2_A_BUILDING
        return Detections(by_cell(view, per_m2))
