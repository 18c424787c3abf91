"""Files that nearly share a pixel grid, read as if they did.

Tiles that were cut or warped one by one each have a grid of their own. Run apart, each would need its own margins and
calibration, and its neighbours read again. So each pixel of one common grid takes the file's pixel under its middle.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from .image import Image, Masked

COARSEST_M = 1.5  # ground moves by up to half a pixel, which must be little beside a cell
MOST_SIZE_DIFFERENCE = 0.06  # of the pixels' sides, which the networks do not notice
MOST_SKEW_PX = 0.5  # from one end of a file to the other


def transform_into(image: Image, anchor: Image) -> tuple[float, ...]:
    """The geotransform from one image's pixels to another's, if they have the same CRS."""
    left, a, b, top, c, d = gdal.InvGeoTransform(anchor.frame.transform)
    x, x_across, x_down, y, y_across, y_down = image.frame.transform
    return (
        left + a * x + b * y,
        a * x_across + b * y_across,
        a * x_down + b * y_down,
        top + c * x + d * y,
        c * x_across + d * y_across,
        c * x_down + d * y_down,
    )


def can_snap(image: Image, transform: tuple[float, ...]) -> bool:
    """Whether an image is like enough to the grid that `transform` leads into."""
    _, width, skew_across, _, skew_down, height = transform
    return (
        type(image) is Image
        and max(image.pixel_m) <= COARSEST_M
        and max(abs(width - 1), abs(height - 1)) <= MOST_SIZE_DIFFERENCE
        and max(abs(skew_across) * image.pixels.height, abs(skew_down) * image.pixels.width) <= MOST_SKEW_PX
    )


class Snapped(Image):
    """An image in the pixels of `anchor`. It fills all that it touches, which is `box`, so seams leave no gap."""

    def __init__(self, image: Image, anchor: Image) -> None:
        vars(self).update(vars(image))
        transform = transform_into(image, anchor)
        self._file_pixels = image.pixels
        self._pixel_size = np.array([transform[1], transform[5]])
        file_size = np.array(image.pixels[2:])
        middle = np.array(gdal.ApplyGeoTransform(transform, *file_size / 2))
        corners = middle + np.outer([-0.5, 0.5], file_size * self._pixel_size)
        self.box = Box.around(*corners.T)
        self._start = corners[0] - self.box[:2]  # of the file, in its new pixels
        self.pixels = self.box.moved(-self.box.left, -self.box.top)
        self.frame = replace(anchor.frame, transform=anchor.frame.transform_at(self.box.left, self.box.top))
        self.tile_rows = 0  # they no longer start at round numbers

    def _file_pixels_under(self, axis: int, start: int, stop: int) -> np.ndarray:
        in_file = (np.arange(start, stop) + 0.5 - self._start[axis]) / self._pixel_size[axis]
        return in_file.astype(int).clip(0, self._file_pixels[2 + axis] - 1)

    def read_values(self, dataset: gdal.Dataset, box: Box, shape: tuple[int, int]) -> Masked:
        """The stored values of `box` averaged down to `shape`, and which pixels the file declares valid."""
        columns = self._file_pixels_under(0, box.left, box.right)
        rows = self._file_pixels_under(1, box.top, box.bottom)
        in_file = Box(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
        if shape != box.shape or shape == in_file.shape:
            return super().read_values(dataset, in_file, shape)
        values, valid = super().read_values(dataset, in_file, in_file.shape)
        rows, columns = rows - in_file.top, columns - in_file.left
        return values.take(rows, 1).take(columns, 2), valid.take(rows, 0).take(columns, 1)
