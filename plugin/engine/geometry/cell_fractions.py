"""The exact share of each cell that each polygon covers, for many polygons at once.

Every edge is cut at the grid lines. A cut piece changes the coverage of all cells to its right by its height, so
sorting the changes along each row and adding them up gives runs of equal coverage. The work follows the perimeter.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..runtime.progress import Progress, silent
from .box import Box

SMALLEST_SHARE = 1e-8
TILE_ROWS, TILE_COLUMNS = 256, 1024


class Pieces(NamedTuple):
    """One entry for each polygon in each cell of a box. `cell` indexes the flattened box."""

    box: Box
    owner: np.ndarray
    cell: np.ndarray
    share: np.ndarray

    def by_cell(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.cell, values, self.box.width * self.box.height).reshape(self.box.shape)

    def of(self, cells: np.ndarray) -> np.ndarray:
        return cells.ravel()[self.cell]

    def positions(self) -> tuple[np.ndarray, np.ndarray]:
        row, column = np.divmod(self.cell, self.box.width)
        return column + self.box.left, row + self.box.top

    def rank(self, values: np.ndarray) -> np.ndarray:
        """Each piece's place among those of its cell, 0 for the largest value."""
        rank = np.zeros(len(self.cell), np.int64)
        shared = np.flatnonzero(np.bincount(self.cell)[self.cell] > 1)
        shared = shared[np.lexsort((-values[shared], self.cell[shared]))]
        rank[shared] = np.arange(len(shared)) - np.searchsorted(self.cell[shared], self.cell[shared])
        return rank


class _Runs(NamedTuple):
    owner: np.ndarray
    row: np.ndarray
    start: np.ndarray
    stop: np.ndarray
    share: np.ndarray

    def pieces(self, box: Box) -> Pieces:
        run, column = ranges(np.maximum(self.start, box.left), np.minimum(self.stop, box.right))
        return Pieces(box, self.owner[run], (self.row[run] - box.top) * box.width + column - box.left, self.share[run])


def ranges(start: np.ndarray, stop: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All the integers of many ranges, and which range each came from."""
    lengths = np.maximum(stop - start, 0).astype(np.int64)
    source = np.repeat(np.arange(len(lengths)), lengths)
    return source, np.arange(len(source)) + np.repeat(start.astype(np.int64) - np.cumsum(lengths) + lengths, lengths)


class CellFractions:
    """Polygons in pixel coordinates: closed rings laid end to end, with each ring's length, owner and kind."""

    def __init__(
        self, x: np.ndarray, y: np.ndarray, lengths: np.ndarray, owners: np.ndarray, holes: np.ndarray
    ) -> None:
        self.box = Box.around(x, y)
        ring = np.repeat(np.arange(len(lengths)), lengths)
        first = np.flatnonzero((ring[:-1] == ring[1:]) & (y[:-1] != y[1:]))
        ring, x0, y0, x1, y1 = ring[first], x[first], y[first], x[first + 1], y[first + 1]
        origin = x[np.cumsum(lengths) - 1][ring]
        area = np.bincount(ring, ((x0 + x1) / 2 - origin) * (y0 - y1), len(lengths))
        self._ring_owners, self._ring_areas = owners, np.abs(area) * np.where(holes, -1, 1)
        self._sign = (np.sign(area) * np.where(holes, -1, 1))[ring] * np.sign(y1 - y0)
        self._owner, self._slope = owners[ring], (x1 - x0) / (y1 - y0)
        self._top, self._bottom, self._x = np.minimum(y0, y1), np.maximum(y0, y1), np.where(y0 < y1, x0, x1)

    def areas(self, owners: int, scale: np.ndarray | float = 1.0) -> np.ndarray:
        """Each polygon's area in cells, times a `scale` that may differ by ring."""
        return np.bincount(self._ring_owners, self._ring_areas * scale, owners)

    def _runs(self, top: int, bottom: int) -> _Runs:
        near = np.flatnonzero((self._top < bottom) & (self._bottom > top))
        edge, row = ranges(np.floor(self._top[near]).clip(top), np.ceil(self._bottom[near]).clip(None, bottom))
        edge = near[edge]
        ys = np.stack([np.maximum(self._top[edge], row), np.minimum(self._bottom[edge], row + 1)])
        xs = self._x[edge] + (ys - self._top[edge]) * self._slope[edge]
        left, right, height = xs.min(0), xs.max(0), (ys[1] - ys[0]) * self._sign[edge]

        cut, column = ranges(np.floor(left), np.maximum(np.ceil(right), np.floor(left) + 1))
        start, stop, width = np.maximum(left[cut], column), np.minimum(right[cut], column + 1), (right - left)[cut]
        height = height[cut] * np.divide(stop - start, width, out=np.ones_like(width), where=width > 0)
        beyond = height * ((start - column) + (stop - column)) / 2

        span, origin = self.box.width + 4, self.box.left - 1
        key = (self._owner[edge[cut]] * (bottom - top) + row[cut] - top) * span + column - origin
        key, position = np.unique(np.concatenate([key, key + 1]), return_inverse=True)
        share = np.cumsum(np.bincount(position, np.concatenate([height - beyond, beyond])))
        line, column = np.divmod(key, span)
        run = np.flatnonzero((share[:-1] > SMALLEST_SHARE) & (line[:-1] == line[1:]))
        owner, row = np.divmod(line[run], bottom - top)
        return _Runs(owner, row + top, column[run] + origin, column[run + 1] + origin, np.minimum(share[run], 1))

    def pieces(self, box: Box) -> Pieces:
        return self._runs(box.top, box.bottom).pieces(box)

    def tiles(self, box: Box, progress: Progress = silent, keep_empty: bool = False) -> Iterator[Pieces]:
        """The pieces in `box`, a tile at a time."""
        for top in range(box.top, box.top if box.empty else box.bottom, TILE_ROWS):
            bottom = min(top + TILE_ROWS, box.bottom)
            runs = self._runs(top, bottom)
            for left in range(box.left, box.right, TILE_COLUMNS):
                progress((top - box.top + (bottom - top) * (left - box.left) / box.width) / box.height)
                pieces = runs.pieces(Box(left, top, min(left + TILE_COLUMNS, box.right), bottom))
                if keep_empty or len(pieces.cell):
                    yield pieces
