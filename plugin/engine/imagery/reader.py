"""Windows of a mosaic, read by any number of threads."""

from __future__ import annotations

import threading
from typing import Any, Callable

import numpy as np
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.morphology import grown, wide_parts
from .image import Image
from .mosaic import Mosaic

COLLAR_PX = {0: 11, 255: 25}  # the smallest square of pure black or white that is taken for no ground at all
RIM_PX = 2
CHUNK_FILE_PX = 4096


def _collar(values: np.ndarray, valid: np.ndarray, level: int) -> np.ndarray | None:
    size_px = COLLAR_PX[level]
    step = size_px // 2  # any such square holds two by two of these samples, and most windows end here
    blank = (values[len(values) // 2, ::step] == level)[:, ::step]
    if not blank.any():
        return None
    blank &= valid[::step, ::step]
    if not (blank[1:, 1:] & blank[1:, :-1] & blank[:-1, 1:] & blank[:-1, :-1]).any():
        return None
    return grown(wide_parts((values == level).all(0) & valid, step), RIM_PX)


class MosaicReader:
    def __init__(self, mosaic: Mosaic, check_cancelled: Callable[[], None] = lambda: None) -> None:
        self.mosaic, self.check_cancelled = mosaic, check_cancelled
        self._dtype = np.uint8 if mosaic.is_bytes else np.float32
        self._thread = threading.local()
        self._white_collar: dict[Image, bool] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return MosaicReader, (self.mosaic,)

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
        if image.tile_rows and self.mosaic.step == [1, 1]:  # a row of tiles at a time stays in the processor's cache
            rows = max(image.tile_rows, 256)
            tops = range(box.top - (box.top - placed.top) % rows, box.bottom, rows)
            chunks = [box & box._replace(top=top, bottom=top + rows) for top in tops]
        elif max(box.shape) <= size_px or self.mosaic.step == [1, 1]:
            return read(box)
        elif image.in_strips:
            rows = max(size_px * CHUNK_FILE_PX // image.pixels.width, 1)
            chunks = [box & box._replace(top=top, bottom=top + rows) for top in range(box.top, box.bottom, rows)]
        else:
            chunks = [chunk & box for chunk in box.tiles(size_px)]
        values, valid = np.empty((self.mosaic.channels, *box.shape), self._dtype), np.empty(box.shape, bool)
        for chunk in chunks:
            self.check_cancelled()
            values[(..., *chunk.within(box))], valid[chunk.within(box)] = read(chunk)
            dataset.FlushCache()
        return values, valid

    def _blank(self, box: Box) -> tuple[np.ndarray, np.ndarray]:
        return np.zeros((self.mosaic.channels, *box.shape), self._dtype), np.zeros(box.shape, bool)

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

    def read(self, box: Box, first: int = 0) -> tuple[np.ndarray, np.ndarray]:
        """The images' channels, 0 where unseen, and the mask of seen pixels.

        Of the images under the box, those before `first` are left out, and the earliest of the rest wins.
        """
        self.check_cancelled()
        pixels, seen = self._blank(Box(0, 0, 0, 0))
        for number, (image, placed) in enumerate(self.mosaic.under(box)[first:]):
            part = box & self.mosaic.working_box(placed)
            if number and seen[part.within(box)].all():
                continue
            values, valid = self._read_image(image, placed, part)
            if not number:
                if part == box and values.dtype == self._dtype and valid.all():
                    return values, valid
                pixels, seen = self._blank(box)
            rows, columns = part.within(box)
            valid &= ~seen[rows, columns]
            np.copyto(pixels[:, rows, columns], values, where=True if valid.all() else valid, casting="unsafe")
            seen[rows, columns] |= valid
        return (pixels, seen) if seen.size else self._blank(box)

    def read_clear(
        self, box: Box, look: Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray | None]]
    ) -> tuple[np.ndarray, np.ndarray]:
        """`look` calibrates what is read, and finds its cloud. Later images fill what cloud hides in earlier ones."""
        for first in range(max(len(self.mosaic.under(box)), 1)):
            more, clear = self.read(box, first)
            more, cloud = look(more, clear)
            if cloud is not None:
                clear &= ~cloud
            if not first:
                pixels, seen = more, clear
            else:
                np.copyto(pixels, more, where=clear & ~seen)
                seen |= clear
            if cloud is None:
                break
        return pixels, seen
