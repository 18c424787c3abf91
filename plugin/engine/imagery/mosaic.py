"""Images that share a pixel grid, laid out as one, so that how they were cut into files leaves no trace."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import apply, reference_system
from .image import Image

STRIP_WINDOW_ROWS = 512


def _offset_px(image: Image, anchor: Image) -> tuple[int, int] | None:
    """Where `image` starts in the pixel grid of `anchor`, if it shares that grid."""
    mine, theirs = image.frame, anchor.frame
    if image.is_bytes != anchor.is_bytes:
        return None
    x, y = np.array([0, image.pixels.width, 0]), np.array([0, 0, image.pixels.height])
    offsets = np.array(apply(gdal.InvGeoTransform(theirs.transform), *apply(mine.transform, x, y))) - [x, y]
    whole = np.rint(offsets[:, :1])
    if np.abs(offsets - whole).max() > 0.05:
        return None
    if mine.crs != theirs.crs and not reference_system(mine.crs).IsSame(reference_system(theirs.crs)):
        return None
    return int(whole[0, 0]), int(whole[1, 0])


class Mosaic:
    """`frame` and `box` are in working pixels: the files' own, averaged by whole steps to about `gsd_m`."""

    def __init__(self, placed: Sequence[tuple[Image, Box]], gsd_m: float) -> None:
        whole = Box.union(box for _, box in placed)
        self.placed = [(image, box.moved(-whole.left, -whole.top)) for image, box in placed]
        anchor = placed[0][0]
        self.is_bytes, self.channels = anchor.is_bytes, anchor.channels
        self.file_pixel_m = anchor.frame.pixel_size_m((whole.left + whole.right) / 2, (whole.top + whole.bottom) / 2)
        wanted_m = max(gsd_m, *self.file_pixel_m)
        self.step = across, down = [max(1, round(wanted_m / size_m)) for size_m in self.file_pixel_m]
        t = anchor.frame.transform
        x, y = gdal.ApplyGeoTransform(t, whole.left, whole.top)
        self.frame = replace(anchor.frame, transform=(x, t[1] * across, t[2] * down, y, t[4] * across, t[5] * down))
        self.gsd_m = float(np.sqrt(across * down * np.prod(self.file_pixel_m)))
        self._edges = np.array([self.working_box(box) for _, box in self.placed])
        self.box = Box.union(map(Box._make, self._edges.tolist()))

    def under(self, box: Box) -> list[tuple[Image, Box]]:
        """The images that show any of `box`, in order."""
        touch = (np.maximum(self._edges[:, :2], box[:2]) < np.minimum(self._edges[:, 2:], box[2:])).all(1)
        return [self.placed[index] for index in np.flatnonzero(touch)]

    def working_box(self, box: Box) -> Box:
        """The working pixels whose middle lies in a box of file pixels."""
        return Box(*((2 * edge + step) // (2 * step) for edge, step in zip(box, self.step * 2)))

    def windows(self, size_px: int, halo_px: int = 0) -> list[Box]:
        """The tiles that hold any of the files, row by row. With its halo, each starts where a file's blocks do."""
        # A strip is decoded for the whole width, and kept while its row of windows lasts, so such rows are shallow.
        shallow = halo_px and size_px > STRIP_WINDOW_ROWS and any(image.in_strips for image, _ in self.placed)
        size = np.array([2 * size_px, STRIP_WINDOW_ROWS] if shallow else [size_px] * 2)
        tiles = set()
        for edges in np.maximum(self._edges - halo_px, [0, 0, 1, 1]):
            for column, row in product(*map(range, edges[:2] // size, -(-edges[2:] // size))):
                left, top = (size * (column, row) + halo_px).tolist()
                tile = Box(left * (column > 0), top * (row > 0), left + int(size[0]), top + int(size[1]))
                tiles.add(tile & self.box)
        return sorted((tile for tile in tiles if not tile.empty), key=lambda tile: (tile.top, tile.left))


def mosaics_of(images: Sequence[Image], gsd_m: float) -> list[Mosaic]:
    """Mosaics in the order in which they claim ground: the sharpest first, then as the images were given."""
    groups: list[list[tuple[Image, Box]]] = []
    for image in images:
        for group in groups:
            offset = _offset_px(image, group[0][0])
            if offset is not None:
                group.append((image, image.pixels.moved(*offset)))
                break
        else:
            groups.append([(image, image.pixels)])
    return sorted((Mosaic(group, gsd_m) for group in groups), key=lambda mosaic: round(max(mosaic.file_pixel_m), 2))
