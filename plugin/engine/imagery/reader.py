"""Windows of a mosaic, read by any number of threads."""

from __future__ import annotations

import threading
from typing import Callable

import numpy as np
from osgeo import gdal
from scipy import ndimage

from ..box import Box
from .image import Image
from .mosaic import Mosaic

COLLAR_PX = {0: 11, 255: 25}  # the smallest square of pure black or white that is taken for no ground at all
FRINGE_PX = 2
CHUNK_FILE_PX = 4096


def _collar(values: np.ndarray, valid: np.ndarray, level: int) -> np.ndarray | None:
    size_px = COLLAR_PX[level]
    step = size_px // 2  # any such square holds two by two of these samples, and most windows end here
    blank = (values[:, ::step, ::step] == level).all(0) & valid[::step, ::step]
    if not (blank[1:, 1:] & blank[1:, :-1] & blank[:-1, 1:] & blank[:-1, :-1]).any():
        return None
    blank = (values == level).all(0) & valid
    return ndimage.maximum_filter(ndimage.minimum_filter(blank, size_px), size_px + 2 * FRINGE_PX)


class MosaicReader:
    def __init__(self, mosaic: Mosaic, check_cancelled: Callable[[], None]) -> None:
        self.mosaic, self._check_cancelled = mosaic, check_cancelled
        self._thread = threading.local()
        self._white_collar: dict[Image, bool] = {}

    def _dataset(self, image: Image, top: int) -> gdal.Dataset:
        """Closing a file frees its decoded blocks. Strips run the whole width, so they stay for a row of windows."""
        if not image.in_strips:
            return image.open()
        if getattr(self._thread, "key", None) != (image, top):
            self._thread.key, self._thread.dataset = (image, top), image.open()
        return self._thread.dataset

    def _read_in_chunks(
        self, image: Image, dataset: gdal.Dataset, placed: Box, box: Box
    ) -> tuple[np.ndarray, np.ndarray]:
        """A window of 2 cm imagery is a billion file pixels, which GDAL would keep as far as its cache allows."""

        def read(part: Box) -> tuple[np.ndarray, np.ndarray]:
            source = part.scaled(*self.mosaic.step).moved(-placed.left, -placed.top) & image.pixels
            return image.read(dataset, source, part.shape)

        size_px = max(CHUNK_FILE_PX // max(self.mosaic.step), 1)
        if max(box.shape) <= size_px:
            return read(box)
        chunks = [chunk & box for chunk in box.tiles(size_px)]
        if image.in_strips:
            rows = max(size_px * CHUNK_FILE_PX // image.pixels.width, 1)
            chunks = [box & box._replace(top=top, bottom=top + rows) for top in range(box.top, box.bottom, rows)]
        values, valid = self._blank(box)
        for chunk in chunks:
            self._check_cancelled()
            values[(..., *chunk.within(box))], valid[chunk.within(box)] = read(chunk)
            dataset.FlushCache()
        return values, valid

    def _blank(self, box: Box) -> tuple[np.ndarray, np.ndarray]:
        return np.zeros((3, *box.shape), np.uint8 if self.mosaic.is_bytes else np.float32), np.zeros(box.shape, bool)

    def _read_image(self, image: Image, placed: Box, part: Box) -> tuple[np.ndarray, np.ndarray]:
        across, down = self.mosaic.step
        whole = Box(-(-placed.left // across), -(-placed.top // down), placed.right // across, placed.bottom // down)
        inner = part & whole
        if inner.empty:
            inner = part
        dataset = self._dataset(image, part.top)
        values, valid = self._read_in_chunks(image, dataset, placed, inner)
        if inner != part:
            # A working pixel that the file only half fills repeats its neighbour; stretching would shift them all.
            rim = (inner.top - part.top, part.bottom - inner.bottom), (inner.left - part.left, part.right - inner.right)
            values, valid = np.pad(values, ((0, 0), *rim), "edge"), np.pad(valid, rim, "edge")
        if image not in self._white_collar:
            # Tin roofs burn out to white, so white is a border only in a file that starts with it.
            self._white_collar[image] = image.has_white_corner(dataset)
        for level in (0, 255) if self._white_collar[image] else (0,):
            collar = _collar(values, valid, level)
            if collar is not None:
                valid &= ~collar
        return values, valid

    def read(self, box: Box) -> tuple[np.ndarray, np.ndarray]:
        """Red, green and blue as stored, 0 where unseen, and the mask of seen pixels. The first image wins."""
        pixels, seen = self._blank(box)
        self._check_cancelled()
        for image, placed in self.mosaic.placed:
            part = box & self.mosaic.working_box(placed)
            if part.empty or seen[part.within(box)].all():
                continue
            values, valid = self._read_image(image, placed, part)
            rows, columns = part.within(box)
            valid &= ~seen[rows, columns]
            np.copyto(pixels[:, rows, columns], values, where=True if valid.all() else valid, casting="unsafe")
            seen[rows, columns] |= valid
        return pixels, seen
