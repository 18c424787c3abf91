"""A Sentinel-2 scene as reflectance, with its cloud and their shadows found."""

from __future__ import annotations

import re
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.morphology import grown, wide_parts
from ..runtime.errors import ImageryError
from ..runtime.language import stored, tr
from .bands import BLUE, GREEN, NIR, RED, SCL, band_in
from .image import Image
from .stack import Stack

CHANNELS = (RED, GREEN, BLUE, NIR, SCL)
OFFSET_FROM_BASELINE, OFFSET, FULL_SCALE = 4, 1000, 10_000
TRUE_COLOUR_SCALE = 0.28 / 255  # about what ESA's 8-bit pictures span
SAMPLES, SAMPLE_PX = 5, 200
SCL_SHADOW, SCL_HIDDEN = 3, (8, 9, 11)
# Level 1C is still veiled by the air, which shows as blue in even its least blue ground. These bring it near to 2A.
LEAST_HAZE = 0.025
PATH_REFLECTANCE = np.array([0.03, 0.045, 0.075, 0.015], np.float32)[:, None, None]
THROUGH_THE_AIR = np.array([1.25, 1.4, 1.55, 1.15], np.float32)[:, None, None]


class Offset(Enum):
    """Whether 1,000 has been added to a scene's numbers, as it is from processing baseline 04.00."""

    AUTO = stored("From the metadata and the darkest ground")
    ADDED = stored("1,000 has been added")
    NONE = stored("Nothing has been added")


class Calibration(NamedTuple):
    offset: float
    scale: float
    is_hazy: bool = False


def _band_numbers(image: Image, order: str) -> list[int]:
    names = [band_in(name) for name in image.band_names]
    if not {RED, GREEN, BLUE} <= set(names):
        if order:
            names = [
                band_in(f"B{name}" if name.isdigit() else name) for name in re.split(r"[\s,;]+", order.strip(" ,;"))
            ]
            if len(names) != len(image.band_names) or not {RED, GREEN, BLUE} <= set(names):
                raise ImageryError(
                    tr(
                        "'Band order' must name all {count} bands of '{image}', with B2, B3 and B4 among them. An "
                        "example: B2, B3, B4, B8",
                        count=len(image.band_names),
                        image=image.name,
                    )
                )
        elif image.source.rgb_bands or (image.is_bytes and len(image.bands) == 3):
            return [*image.bands, 0, 0]
        elif len(image.band_names) < 3:
            raise ImageryError(
                tr("'{image}' is one band of 10 m imagery. Choose its bands B2, B3 and B4 together.", image=image.name)
            )
        else:
            raise ImageryError(
                tr(
                    "The bands of '{image}' have no names, so their order cannot be known. Give it in 'Band order', "
                    "such as: B2, B3, B4, B8",
                    image=image.name,
                )
            )
    names = [NIR if name == "B8A" and NIR not in names else name for name in names]
    return [names.index(channel) + 1 if channel in names else 0 for channel in CHANNELS]


class SentinelScene(Stack):
    def __init__(self, image: Image, band_order: str = "", offset: Offset = Offset.AUTO) -> None:
        super().__init__(image, _band_numbers(image, band_order))
        self._is_picture = image.is_bytes
        self._offset = offset

    def settings(self) -> dict[str, Any]:
        """The band order and the offset."""
        return {"bands": self.numbers, "offset": self._offset.name}

    def _stored(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        values, valid = super().read(dataset, box, shape)
        return values, valid & (values[:3] != 0).all(0)

    @cached_property
    def calibration(self) -> Calibration:
        """Metadata is sometimes wrong about the offset, and dark ground never is."""
        if self._is_picture:
            return Calibration(0, TRUE_COLOUR_SCALE)
        dataset, tiles, samples = self.open(), list(self.pixels.tiles(SAMPLE_PX)), []
        for index in np.random.RandomState(0).permutation(len(tiles))[:200]:
            tile = tiles[index] & self.pixels
            values, valid = self._stored(dataset, tile, tile.shape)
            samples += [values[:4, valid]] if valid.any() else []
            if len(samples) == SAMPLES:
                break
        if not samples:
            return Calibration(0, 1 / FULL_SCALE)
        sample = np.concatenate(samples, 1)
        to_numbers = FULL_SCALE if np.median(sample[:3]) < 2 else 1
        # With the offset, hardly a pixel is this dark. It takes more of them to overrule metadata.
        rules_out = (sample[:3] * to_numbers < 0.92 * OFFSET).any(0).mean() > (0.005 if self.baseline else 0.0002)
        has_offset = not rules_out and (self.baseline is None or self.baseline >= OFFSET_FROM_BASELINE)
        if self._offset is not Offset.AUTO:
            has_offset = self._offset is Offset.ADDED
        found = Calibration(has_offset * OFFSET / to_numbers, to_numbers / FULL_SCALE)
        red, _, blue = (sample[:3] - found.offset) * found.scale
        return found._replace(is_hazy=bool(np.percentile(blue - 0.5 * red, 10) > LEAST_HAZE))

    def read(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
        values, valid = self._stored(dataset, box, shape)
        offset, scale, is_hazy = self.calibration
        values[:4] -= offset
        values[:4] *= scale
        if is_hazy:
            values[:4] -= PATH_REFLECTANCE
            values[:4] *= THROUGH_THE_AIR
        return values, valid


def cloud_in(pixels: np.ndarray) -> np.ndarray | None:
    """Cloud and shadow, worked out at 20 m. Bright roofs look like cloud, to ESA's classes too, but are narrower."""
    red, green, blue, nir, classes = pixels[:, ::2, ::2]
    whiteness = blue - 0.5 * red
    cloud = wide_parts(((blue > 0.27) & (whiteness > 0.1)) | np.isin(classes, SCL_HIDDEN), 3)
    hidden = wide_parts(classes == SCL_SHADOW, 2)
    if cloud.any():
        thin = wide_parts(((blue > 0.16) & (whiteness > 0.065)) | np.isin(classes, SCL_HIDDEN), 1)
        cloud = grown(cloud | (thin & grown(cloud, 15)), 3)
        shadow = (nir < 0.14) & (red < 0.09) & (nir > green) & np.isnan(classes)  # water is darkest in the infrared
        hidden |= cloud | (wide_parts(shadow, 1) & grown(cloud, 100))
    return hidden.repeat(2, 0).repeat(2, 1) if hidden.any() else None
