"""Terrain-corrected Sentinel-1 backscatter, linear or in decibels, on the grid of other imagery or its own."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from osgeo import gdal
from scipy import ndimage

from ...geometry.box import Box
from ...geometry.geodesy import Frame
from ...imagery.image import Image
from ...runtime.errors import ImageryError
from ...runtime.language import tr

SPECKLE_M = 30
SAMPLE_SIDE_PX = 512
POLARISATIONS = ("VV", "HH", "VH", "HV")


def _in_decibels(image: Image) -> bool:
    dataset = image.open()
    values = dataset.GetRasterBand(1).ReadAsArray(buf_xsize=SAMPLE_SIDE_PX, buf_ysize=SAMPLE_SIDE_PX).astype(float)
    values = values[np.isfinite(values) & (values != 0) & (values != image.nodata)]
    middle = np.median(values) if len(values) else np.nan
    if not -45 < middle < 2:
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
        channels: dict[str, list[tuple[Image, int, bool]]] = {}
        for image in images:
            decibels = _in_decibels(image)
            for number, name in enumerate(image.band_names[:2], 1):
                label = (name or image.name * (len(image.band_names) == 1)).upper()
                kind = next((kind for kind in POLARISATIONS if kind in label), POLARISATIONS[2 * number - 2])
                channels.setdefault(kind, []).append((image, number, decibels))
        self.names = sorted(channels, key=POLARISATIONS.index)
        self._channels = [channels[name] for name in self.names]

    def decibels(self, frame: Frame, box: Box, gsd_m: float) -> np.ndarray:
        """Over a box of another raster's pixels, with speckle averaged out. NaN where there is none."""
        target = gdal.GetDriverByName("MEM").Create("", box.width, box.height, 1, gdal.GDT_Float32)
        target.SetGeoTransform(frame.transform_at(box.left, box.top))
        target.SetProjection(frame.crs)
        power = np.full((len(self.names), *box.shape), np.nan, np.float32)
        for channel, parts in zip(power, self._channels):
            for image, number, decibels in parts:
                target.GetRasterBand(1).Fill(np.nan)
                source = gdal.Translate("", image.open(), format="VRT", bandList=[number], outputSRS=image.frame.crs)
                gdal.Warp(target, source, resampleAlg="average" if gsd_m > 1.5 * max(image.pixel_m) else "near")
                values = target.ReadAsArray()
                values[values == 0] = np.nan
                np.copyto(channel, 10 ** (values.clip(-60, 60) / 10) if decibels else values, where=np.isnan(channel))
        side = (1, *[max(round(SPECKLE_M / gsd_m), 1)] * 2)
        known = ndimage.uniform_filter(np.isfinite(power).astype(np.float32), side)
        mean = ndimage.uniform_filter(np.nan_to_num(power), side) / np.maximum(known, 1e-3)
        return np.where(np.isfinite(power), 10 * np.log10(mean.clip(1e-5)), np.nan)
