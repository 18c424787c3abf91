"""Images that share a pixel grid, laid out as one, so that how they were cut into files leaves no trace."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import reference_system
from .image import Image
from .snapping import Snapped, can_snap, transform_into

STRIP_WINDOW_ROWS = 512  # a row of windows keeps this many decoded strips in memory
GRID_SLACK_PX = 0.05  # headers round their corners, so tiles of one grid miss it by a little
MOST_GRIDS = 8  # with more, images are snapped to a common one where they can be

Placed = tuple[Image, Box]


def _placed_with(image: Image, anchor: Image, snap: bool) -> Placed | None:
    """The image in the pixel grid of `anchor`, if it shares that grid or is to be snapped to it."""
    if image.is_bytes != anchor.is_bytes:
        return None
    transform = transform_into(image, anchor)
    left, top = round(transform[0]), round(transform[3])
    corners = ((0, 0), (image.pixels.width, 0), (0, image.pixels.height))
    shares_grid = all(
        abs(there - here - start) <= GRID_SLACK_PX
        for corner in corners
        for there, here, start in zip(gdal.ApplyGeoTransform(transform, *corner), corner, (left, top))
    )
    if not (shares_grid or (snap and can_snap(image, transform))):
        return None
    own, other = image.frame.crs, anchor.frame.crs
    if own != other and not reference_system(own).IsSame(reference_system(other)):
        return None
    if shares_grid:
        return image, image.pixels.moved(left, top)
    snapped = Snapped(image, anchor)
    return snapped, snapped.box


class Mosaic:
    """Images in one pixel grid, each with its box of file pixels.

    `frame` and `box` are in working pixels: the files' own, averaged by whole steps to about `gsd_m`.
    """

    def __init__(self, placed: Sequence[tuple[Image, Box]], gsd_m: float) -> None:
        whole = Box.union(box for _, box in placed)
        self.placed = [(image, box.moved(-whole.left, -whole.top)) for image, box in placed]
        anchor = placed[0][0]
        self.is_bytes = anchor.is_bytes
        self.channels = anchor.channels
        self.area = anchor.area
        self.file_pixel_m = anchor.frame.pixel_size_m((whole.left + whole.right) / 2, (whole.top + whole.bottom) / 2)

        wanted_m = max(gsd_m, *self.file_pixel_m)
        across, down = (max(1, round(wanted_m / size_m)) for size_m in self.file_pixel_m)
        self.step = (across, down)  # file pixels to a working pixel
        self.gsd_m = float(np.sqrt(across * down * np.prod(self.file_pixel_m)))
        transform = np.multiply(anchor.frame.transform_at(whole.left, whole.top), (1, across, down, 1, across, down))
        self.frame = replace(anchor.frame, transform=tuple(transform.tolist()))

        boxes = [self.working_box(box) for _, box in self.placed]
        self.box = Box.union(boxes)
        self._edges = np.array(boxes)

    def under(self, box: Box) -> list[tuple[Image, Box]]:
        """The images that show any of `box`, in order."""
        starts = np.maximum(self._edges[:, :2], box[:2])
        stops = np.minimum(self._edges[:, 2:], box[2:])
        return [self.placed[index] for index in np.flatnonzero((starts < stops).all(1))]

    def working_box(self, box: Box) -> Box:
        """The working pixels whose middle lies in a box of file pixels."""
        return Box(*((2 * edge + step) // (2 * step) for edge, step in zip(box, self.step * 2)))

    def windows(self, size_px: int, halo_px: int = 0) -> list[Box]:
        """The tiles that hold any of the files, row by row. With its halo, each starts where a file's blocks do."""
        width = height = size_px
        if halo_px and size_px > STRIP_WINDOW_ROWS and any(image.in_strips for image, _ in self.placed):
            # A strip is decoded for the whole width and kept while its row of windows lasts, so such rows are shallow.
            width, height = 2 * size_px, STRIP_WINDOW_ROWS
        tiles = set()
        for left, top, right, bottom in np.maximum(self._edges - halo_px, [0, 0, 1, 1]).tolist():
            columns = range(left // width, math.ceil(right / width))
            rows = range(top // height, math.ceil(bottom / height))
            for column, row in product(columns, rows):
                tile = Box(column, row, column + 1, row + 1).scaled(width, height).moved(halo_px, halo_px)
                # The first column and row reach back to the mosaic's edge.
                tile = tile._replace(left=tile.left if column else 0, top=tile.top if row else 0)
                tiles.add(tile & self.box)
        return sorted((tile for tile in tiles if not tile.empty), key=lambda tile: (tile.top, tile.left))


def _by_grid(images: Sequence[Image], snap: bool = False) -> list[list[Placed]]:
    groups: list[list[Placed]] = []
    for image in images:
        for group in groups:
            if placed := _placed_with(image, group[0][0], snap):
                group.append(placed)
                break
        else:
            groups.append([(image, image.pixels)])
            if len(groups) > MOST_GRIDS and not snap:
                return _by_grid(sorted(images, key=lambda image: _rank(image.pixel_m)), snap=True)
    return groups


def _rank(pixel_m: Sequence[float]) -> float:
    return round(max(pixel_m), 2)


def mosaics_of(images: Sequence[Image], gsd_m: float) -> list[Mosaic]:
    """Mosaics in the order in which they claim ground: the sharpest first, then as the images were given."""
    mosaics = [Mosaic(group, gsd_m) for group in _by_grid(images)]
    return sorted(mosaics, key=lambda mosaic: _rank(mosaic.file_pixel_m))
