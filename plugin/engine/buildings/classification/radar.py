"""Terrain-corrected Sentinel-1 backscatter, linear or in decibels, on the grid of other imagery or its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal
from scipy import ndimage

from ...geometry.box import Box
from ...geometry.geodesy import Frame
from ...imagery.image import Image
from ...runtime.errors import ImageryError
from ...runtime.language import tr

SPECKLE_M = 30  # speckle is averaged over about one cell
SAMPLE_SIDE_PX = 512
POLARISATIONS = ("VV", "HH", "VH", "HV")
UNNAMED_POLARISATIONS = ("VV", "VH")  # the order in which Sentinel-1's are delivered
# The median of calibrated backscatter is negative in decibels, and a small positive number as power.
LOWEST_MEDIAN_DB = -45
HIGHEST_MEDIAN_POWER = 2


class _Band(NamedTuple):
    image: Image
    number: int
    in_decibels: bool


def _in_decibels(image: Image) -> bool:
    dataset = image.open()
    values = dataset.GetRasterBand(1).ReadAsArray(buf_xsize=SAMPLE_SIDE_PX, buf_ysize=SAMPLE_SIDE_PX).astype(float)
    values = values[np.isfinite(values) & (values != 0) & (values != image.nodata)]
    middle = np.median(values) if len(values) else np.nan
    if not LOWEST_MEDIAN_DB < middle < HIGHEST_MEDIAN_POWER:
        raise ImageryError(
            tr(
                "'{image}' does not look like calibrated backscatter: its middle value is {middle:g}. Use a "
                "terrain-corrected product, linear or in decibels.",
                image=image.name,
                middle=middle,
            )
        )
    return bool(middle < 0)


class Radar:
    """Channels are polarisations, the like one (VV or HH) first. Images of one polarisation make a mosaic."""

    def __init__(self, images: Sequence[Image]) -> None:
        self.images = images
        channels: dict[str, list[_Band]] = {}
        for image in images:
            in_decibels = _in_decibels(image)
            for number, (name, unnamed) in enumerate(zip(image.band_names, UNNAMED_POLARISATIONS), 1):
                label = image.name if not name and len(image.band_names) == 1 else name
                polarisation = next((kind for kind in POLARISATIONS if kind in label.upper()), unnamed)
                channels.setdefault(polarisation, []).append(_Band(image, number, in_decibels))
        self.names = sorted(channels, key=POLARISATIONS.index)
        self._channels = [channels[name] for name in self.names]

    def _power(self, frame: Frame, box: Box, gsd_m: float) -> NDArray[np.float32]:
        target = gdal.GetDriverByName("MEM").Create("", box.width, box.height, 1, gdal.GDT_Float32)
        target.SetGeoTransform(frame.transform_at(box.left, box.top))
        target.SetProjection(frame.crs)
        power = np.full((len(self.names), *box.shape), np.nan, np.float32)
        for channel, bands in zip(power, self._channels):
            for image, number, in_decibels in bands:
                target.GetRasterBand(1).Fill(np.nan)
                source = gdal.Translate("", image.open(), format="VRT", bandList=[number], outputSRS=image.frame.crs)
                gdal.Warp(target, source, resampleAlg="average" if gsd_m > 1.5 * max(image.pixel_m) else "near")
                values = target.ReadAsArray()
                values[values == 0] = np.nan
                if in_decibels:
                    values = 10 ** (values.clip(-60, 60) / 10)
                np.copyto(channel, values, where=np.isnan(channel))
        return power

    def decibels(self, frame: Frame, box: Box, gsd_m: float) -> NDArray[np.float32]:
        """Over a box of another raster's pixels, with speckle averaged out. NaN where there is none."""
        power = self._power(frame, box, gsd_m)
        is_known = np.isfinite(power)
        side_px = max(round(SPECKLE_M / gsd_m), 1)
        size = (1, side_px, side_px)
        known_share = ndimage.uniform_filter(is_known.astype(np.float32), size)
        mean = ndimage.uniform_filter(np.nan_to_num(power), size) / np.maximum(known_share, 1e-3)
        return np.where(is_known, 10 * np.log10(mean.clip(1e-5)), np.nan)
