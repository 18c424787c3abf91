"""A Sentinel-2 scene as reflectance, with its cloud and their shadows found."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.morphology import grown, wide_parts
from ..runtime.errors import ImageryError
from ..runtime.language import tr
from .bands import BLUE, GREEN, NARROW_NIR, NIR, RED, SCL, band_in
from .drawings import check_is_imagery
from .image import Image, Masked
from .mosaic import Mosaic
from .reader import MosaicReader
from .sampling import Sample, area_by_patch, sample_of
from .sentinel_scale import FULL_SCALE, Offset, scale_of
from .stack import Stack

CHANNELS = (RED, GREEN, BLUE, NIR, SCL)
SATURATED = 65535  # ESA's mark, which also serves as fill
SAMPLE_BLOCKS = 12  # few, since JPEG 2000 decodes a megapixel for each
SCL_SHADOW = 3
SCL_HIDDEN = (8, 9, 11)  # cloud and snow
# Level 1C is still veiled by the air, which shows as blue in even its least blue ground. These bring it near to 2A.
LEAST_HAZE = 0.025
PATH_REFLECTANCE = np.array([0.03, 0.045, 0.075, 0.015], np.float32)[:, None, None]
THROUGH_THE_AIR = np.array([1.25, 1.4, 1.55, 1.15], np.float32)[:, None, None]
FEWEST_LAND_PX = 100
# The least blue reflectance and whiteness of cloud.
THICK_CLOUD = (0.27, 0.1)
THIN_CLOUD = (0.16, 0.065)
# The most reflectance of a shadow.
SHADOW_NIR = 0.14
SHADOW_RED = 0.09
# How far thin cloud, the rim of cloud and its shadow reach from it, in pixels of 20 m.
THIN_REACH = 15
RIM_REACH = 3
SHADOW_REACH = 100


class Calibration(NamedTuple):
    """Reflectance is the stored number less `offset`, times `scale`. Hazy scenes are then brought near to level 2A."""

    offset: float
    scale: float
    is_hazy: bool = False


def _names_in_order(image: Image, order: str) -> list[str | None]:
    words = re.split(r"[\s,;]+", order.strip(" ,;"))
    names = [band_in(f"B{word}" if word.isdigit() else word) for word in words]
    if len(names) != len(image.band_names) or not {RED, GREEN, BLUE} <= set(names):
        raise ImageryError(
            tr(
                "'Band order' must name all {count} bands of '{image}', with B2, B3 and B4 among them. An "
                "example: B2, B3, B4, B8",
                count=len(image.band_names),
                image=image.name,
            )
        )
    return names


def _band_numbers(image: Image, order: str) -> list[int]:
    """The band that holds each of CHANNELS, or 0. `order` serves only where the file does not name its bands."""
    names = [band_in(name) for name in image.band_names]
    if not {RED, GREEN, BLUE} <= set(names):
        if order:
            names = _names_in_order(image, order)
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
    names = [NIR if name == NARROW_NIR and NIR not in names else name for name in names]
    return [names.index(channel) + 1 if channel in names else 0 for channel in CHANNELS]


def _whiteness(red: NDArray[Any], blue: NDArray[Any]) -> NDArray[Any]:
    """About 0 for clear land, bright or dark, and more for haze and cloud."""
    return blue - 0.5 * red


def _is_cloud(red: NDArray[Any], blue: NDArray[Any], least: tuple[float, float]) -> NDArray[np.bool_]:
    return (blue > least[0]) & (_whiteness(red, blue) > least[1])


def _is_hazy(reflectance: NDArray[Any]) -> bool:
    """From columns of red, green, blue and infrared. Cloud and water are blue at either level, so only land tells."""
    red, green, blue, nir = reflectance
    is_land = ~_is_cloud(red, blue, THIN_CLOUD) & ~(nir < green)
    whiteness = _whiteness(red, blue)
    return bool(np.percentile(whiteness[is_land] if is_land.sum() >= FEWEST_LAND_PX else whiteness, 10) > LEAST_HAZE)


class _StoredScene(Stack):
    """CHANNELS as they are stored."""

    def read(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        values, valid = super().read(dataset, box, shape)
        colours, nir = values[:3], values[3]
        nir[nir == 0] = np.nan  # no-data, so an empty band is as good as none
        return values, valid & (colours != 0).all(0) & (colours != SATURATED).any(0)


def _columns(sample: Sample, chosen: NDArray[np.bool_]) -> NDArray[np.float32]:
    return sample.values.swapaxes(0, 1)[:4, chosen]


class SentinelScene(_StoredScene):
    """Gives CHANNELS: reflectance, then ESA's classes. A channel that the image lacks is NaN."""

    def __init__(self, image: Image, band_order: str = "", offset: Offset = Offset.AUTO) -> None:
        super().__init__(image, _band_numbers(image, band_order))
        self._stored = _StoredScene(image, self.numbers)
        self._is_picture = image.is_bytes
        self._offset = offset

    def settings(self) -> dict[str, Any]:
        """The band order and the offset."""
        return {"bands": self.numbers, "offset": self._offset.name}

    @cached_property
    def calibration(self) -> Calibration:
        """From samples. Scale and haze are judged inside the zones; dark ground anywhere shows the offset."""
        mosaic = Mosaic([(self._stored, self.pixels)], gsd_m=0)
        reader = MosaicReader(mosaic)
        anywhere = sample_of(reader, mosaic.placed, None, SAMPLE_BLOCKS)
        if anywhere is None:
            return Calibration(0, 1 / FULL_SCALE)
        area = area_by_patch(self.area, mosaic.frame)
        in_zones = (area and sample_of(reader, mosaic.placed, area, SAMPLE_BLOCKS)) or anywhere
        ground = _columns(in_zones, in_zones.valid & in_zones.inside_by_pixel())
        if self._is_picture:
            check_is_imagery(in_zones._replace(values=in_zones.values[:, :3]), self.name)
        offset, scale = scale_of(self._stored, ground, _columns(anywhere, anywhere.valid), self._offset)
        return Calibration(offset, scale, not self._is_picture and _is_hazy((ground - offset) * scale))

    def read(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        """The channels of `box` averaged down to `shape`, and which pixels are valid."""
        values, valid = super().read(dataset, box, shape)
        offset, scale, is_hazy = self.calibration
        values[:4] -= offset
        values[:4] *= scale
        if is_hazy:
            values[:4] -= PATH_REFLECTANCE
            values[:4] *= THROUGH_THE_AIR
        return values, valid


def cloud_in(pixels: NDArray[np.float32]) -> NDArray[np.bool_] | None:
    """Cloud and shadow, worked out at 20 m. Bright roofs look like cloud, to ESA's classes too, but are narrower."""
    red, green, blue, nir, classes = pixels[:, ::2, ::2]
    classed_as_cloud = np.isin(classes, SCL_HIDDEN)
    cloud = wide_parts(_is_cloud(red, blue, THICK_CLOUD) | classed_as_cloud, 3)
    hidden = wide_parts(classes == SCL_SHADOW, 2)
    if cloud.any():
        thin = wide_parts(_is_cloud(red, blue, THIN_CLOUD) | classed_as_cloud, 1)
        cloud = grown(cloud | (thin & grown(cloud, THIN_REACH)), RIM_REACH)
        # Water is dark too, but darkest in the infrared.
        shadow = (nir < SHADOW_NIR) & (red < SHADOW_RED) & (nir > green) & np.isnan(classes)
        hidden |= cloud | (wide_parts(shadow, 1) & grown(cloud, SHADOW_REACH))
    return hidden.repeat(2, 0).repeat(2, 1) if hidden.any() else None
