"""Windows of a mosaic, read by any number of threads."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Callable, Optional

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.morphology import grown, wide_parts
from .image import Image, Masked
from .mosaic import Mosaic

# The smallest square of black, or of a border's other value, that is taken for no ground at all. Shadows and tin
# roofs are narrower.
BLACK_COLLAR_PX = 11
OTHER_COLLAR_PX = 25
RIM_PX = 2  # of a collar, which compression and resampling smear into the ground
CHUNK_FILE_PX = 4096  # the side of the most that GDAL is asked to decode at once
FEWEST_CHUNK_ROWS = 256

# Given pixels and which of them are valid: the pixels for a model, and those that cloud hides, if any.
Look = Callable[[NDArray[Any], NDArray[np.bool_]], tuple[NDArray[Any], Optional[NDArray[np.bool_]]]]


def _collar(values: NDArray[Any], valid: NDArray[np.bool_], level: float) -> NDArray[np.bool_] | None:
    """Wide patches that have `level` in every channel, if there are any."""
    # Any such square holds two by two of these samples, and most windows end here.
    step = (OTHER_COLLAR_PX if level else BLACK_COLLAR_PX) // 2
    blank = (values[len(values) // 2, ::step] == level)[:, ::step]
    if not blank.any():
        return None
    blank &= valid[::step, ::step]
    if not (blank[1:, 1:] & blank[1:, :-1] & blank[:-1, 1:] & blank[:-1, :-1]).any():
        return None
    return grown(wide_parts((values == level).all(0) & valid, step), RIM_PX)


def _rows_of(box: Box, first_top: int, rows: int) -> list[Box]:
    return [box & box._replace(top=top, bottom=top + rows) for top in range(first_top, box.bottom, rows)]


class MosaicReader:
    """Reads boxes of a mosaic's working pixels, with the values that its images give."""

    def __init__(self, mosaic: Mosaic, check_cancelled: Callable[[], None] = lambda: None) -> None:
        self.mosaic = mosaic
        self.check_cancelled = check_cancelled
        self._dtype: type[np.generic] = np.uint8 if mosaic.is_bytes else np.float32
        self._border_values: dict[Image, set[float]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return MosaicReader, (self.mosaic,)

    def _chunks(self, image: Image, placed: Box, box: Box) -> list[Box] | None:
        """The parts in which to read `box`, or None to read it at once."""
        is_averaged = self.mosaic.step != (1, 1)
        size_px = max(CHUNK_FILE_PX // max(self.mosaic.step), 1)
        if image.tile_rows and not is_averaged:  # a row of tiles at a time stays in the processor's cache
            rows = max(image.tile_rows, FEWEST_CHUNK_ROWS)
            return _rows_of(box, box.top - (box.top - placed.top) % rows, rows)
        if not is_averaged or max(box.shape) <= size_px:
            return None
        if image.in_strips:
            return _rows_of(box, box.top, max(size_px * CHUNK_FILE_PX // image.pixels.width, 1))
        return [chunk & box for chunk in box.tiles(size_px)]

    def _read_in_chunks(self, image: Image, dataset: gdal.Dataset, placed: Box, box: Box) -> Masked:
        """A window of 2 cm imagery is a billion file pixels, which GDAL would keep as far as its cache allows."""

        def read(part: Box) -> Masked:
            in_file = part.scaled(*self.mosaic.step).moved(-placed.left, -placed.top) & image.pixels
            return image.read(dataset, in_file, part.shape)

        chunks = self._chunks(image, placed, box)
        if chunks is None:
            return read(box)
        values = np.empty((self.mosaic.channels, *box.shape), np.uint8 if self.mosaic.is_bytes else np.float32)
        valid = np.empty(box.shape, bool)
        for chunk in chunks:
            self.check_cancelled()
            rows, columns = chunk.within(box)
            values[:, rows, columns], valid[rows, columns] = read(chunk)
            dataset.FlushCache()
        return values, valid

    def _blank(self, box: Box) -> Masked:
        return np.zeros((self.mosaic.channels, *box.shape), self._dtype), np.zeros(box.shape, bool)

    def read_image(self, image: Image, placed: Box, part: Box) -> Masked:
        """One image's values in `part`, a box of working pixels inside it, and which of them are not no-data."""
        across, down = self.mosaic.step
        filled = Box(
            math.ceil(placed.left / across), math.ceil(placed.top / down), placed.right // across, placed.bottom // down
        )
        inner = part & filled
        if inner.empty:
            inner = part
        dataset = image.open()
        values, valid = self._read_in_chunks(image, dataset, placed, inner)
        if inner != part:
            # A working pixel that the file only half fills repeats its neighbour; stretching would shift them all.
            rim = (inner.top - part.top, part.bottom - inner.bottom), (inner.left - part.left, part.right - inner.right)
            values = np.pad(values, ((0, 0), *rim), "edge")
            valid = np.pad(valid, rim, "edge")
        if image not in self._border_values:
            self._border_values[image] = image.border_values(dataset)
        for level in (0, *self._border_values[image]):
            collar = _collar(values, valid, level)
            if collar is not None:
                valid &= ~collar
        return values, valid

    def read(self, box: Box, first: int = 0) -> Masked:
        """The images' channels, 0 where unseen, and the mask of seen pixels.

        Of the images under the box, those before `first` are left out, and the earliest of the rest wins.
        """
        return self.read_from(self.mosaic.under(box)[first:], box)

    def read_from(self, images: Sequence[tuple[Image, Box]], box: Box) -> Masked:
        """As `read`, from these images alone, each of which shows some of `box`."""
        self.check_cancelled()
        if not images:
            return self._blank(box)
        for number, (image, placed) in enumerate(images):
            part = box & self.mosaic.working_box(placed)
            rows, columns = part.within(box)
            if number == 0:
                values, valid = self.read_image(image, placed, part)
                if part == box and values.dtype == self._dtype and valid.all():
                    return values, valid
                pixels, seen = self._blank(box)
            elif seen[rows, columns].all():
                continue
            else:
                values, valid = self.read_image(image, placed, part)
                valid &= ~seen[rows, columns]
            np.copyto(pixels[:, rows, columns], values, where=True if valid.all() else valid, casting="unsafe")
            seen[rows, columns] |= valid
        return pixels, seen

    def read_clear(self, box: Box, look: Look) -> Masked:
        """As `read`, less the cloud that `look` finds. Later images fill what cloud hides in earlier ones."""
        for first in range(max(len(self.mosaic.under(box)), 1)):
            layer, clear = self.read(box, first)
            layer, cloud = look(layer, clear)
            if cloud is not None:
                clear &= ~cloud
            if first == 0:
                pixels, seen = layer, clear
            else:
                np.copyto(pixels, layer, where=clear & ~seen)
                seen |= clear
            if cloud is None:
                break
        return pixels, seen
