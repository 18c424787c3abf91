"""An image of any number of bands, from one file or from a file for each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from ..runtime.errors import ImageryError
from ..runtime.language import tr
from .image import Image, Masked, not_a_file


def joined(name: str, files: Mapping[str, Image]) -> Image:
    """Single-band images as the named bands of one, at the finest of their pixel sizes."""
    first = min(files.values(), key=lambda image: image.pixel_m)
    try:
        bands = gdal.BuildVRT("", [image.source.path for image in files.values()], separate=True, resolution="highest")
    except RuntimeError as error:
        raise ImageryError(
            tr("The bands of '{name}' do not fit together ({error}). Warp them to one grid.", name=name, error=error)
        ) from error
    if bands is None or bands.RasterCount < len(files):
        raise ImageryError(
            tr("The bands of '{name}' differ in coordinate reference system. Warp them to one grid.", name=name)
        )
    for number, band in enumerate(files, 1):
        bands.GetRasterBand(number).SetDescription(band)
    image = Image(replace(first.source, path=bands.GetMetadata("xml:VRT")[0], name=name, rgb_bands=()))
    image.files = [file for part in files.values() for file in part.files]
    image.in_strips = first.in_strips
    image.costly_block = first.costly_block
    return image


class Stack(Image):
    """Gives floats, a channel for each of `numbers`. A number of 0 is a band that the image lacks, and gives NaN."""

    def __init__(self, image: Image, numbers: Sequence[int]) -> None:
        if image.may_change:
            raise not_a_file(image.name)
        vars(self).update(vars(image))
        self.numbers = tuple(numbers)
        self.channels = len(numbers)
        self.bands = tuple(number for number in numbers if number)
        self.is_bytes = False

    def _scenes(self) -> list[Image]:
        return []  # its values are read as they are stored

    def border_values(self, dataset: gdal.Dataset) -> set[float]:
        """None: a band that is flat may well be showing one class of land."""
        return set()

    def read(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        """The channels of `box` averaged down to `shape`, and which pixels are valid."""
        stored, valid = self.read_values(dataset, box, shape)
        values = np.full((self.channels, *shape), np.nan, np.float32)
        values[np.flatnonzero(self.numbers)] = stored
        return values, valid
