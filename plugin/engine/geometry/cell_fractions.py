"""The exact share of each cell that each polygon covers, for many polygons at once.

Every edge is cut at the grid lines. A cut piece changes the covered share of all cells to its right by its height, so
sorting the changes along each row and adding them up gives runs of equal share. The work follows the perimeter.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.progress import Progress, silent
from .box import Box

SMALLEST_SHARE = 1e-8  # less is the rounding left by the running sum
# A tile's bands are a megabyte each, whatever the size of the area.
TILE_ROWS = 256
TILE_COLUMNS = 1024


class Pieces(NamedTuple):
    """One entry for each polygon in each cell of a box. `cell` indexes the flattened box."""

    box: Box
    owner: np.ndarray  # integers: the polygon's index
    cell: np.ndarray  # integers
    share: np.ndarray  # floats, 0 to 1

    def by_cell(self, values: np.ndarray) -> np.ndarray:
        """Values by piece, summed into an array over the box."""
        return np.bincount(self.cell, values, self.box.width * self.box.height).reshape(self.box.shape)

    def of(self, cells: np.ndarray) -> np.ndarray:
        """Each piece's value from an array over the box."""
        return cells.ravel()[self.cell]

    def positions(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Each piece's column and row."""
        return self.box.positions(self.cell)

    def rank(self, values: NDArray[np.number]) -> NDArray[np.int64]:
        """Each piece's place among those of its cell, 0 for the largest value."""
        return rank_within(self.cell, values)


class TileRuns(NamedTuple):
    """Runs of a row over which one polygon covers the same share of each cell. They index the flattened box."""

    box: Box
    owner: NDArray[np.integer]
    start: NDArray[np.integer]
    stop: NDArray[np.integer]
    share: NDArray[np.floating]

    def pieces(self) -> Pieces:
        """The same, cell by cell."""
        run, cell = ranges(self.start, self.stop)
        return Pieces(self.box, self.owner[run], cell, self.share[run])

    def followed_by(self, pieces: Pieces) -> TileRuns:
        """With a run for each of these pieces too."""
        return self._replace(
            owner=np.append(self.owner, pieces.owner),
            start=np.append(self.start, pieces.cell),
            stop=np.append(self.stop, pieces.cell + 1),
            share=np.append(self.share, pieces.share),
        )


class _Runs(NamedTuple):
    """The runs of whole rows, by their columns."""

    owner: NDArray[np.integer]
    row: NDArray[np.integer]
    start: NDArray[np.integer]
    stop: NDArray[np.integer]
    share: NDArray[np.floating]

    def within(self, box: Box) -> TileRuns:
        run = np.flatnonzero((self.start < box.right) & (self.stop > box.left))
        before_row = (self.row[run] - box.top) * box.width - box.left
        start = before_row + np.maximum(self.start[run], box.left)
        stop = before_row + np.minimum(self.stop[run], box.right)
        return TileRuns(box, self.owner[run], start, stop, self.share[run])


def rank_within(group: NDArray[np.integer], values: NDArray[np.number]) -> NDArray[np.int64]:
    """Each value's place among those of its group, 0 for the largest."""
    rank = np.zeros(len(group), np.int64)
    shared = np.flatnonzero(np.bincount(group)[group] > 1)
    shared = shared[np.lexsort((-values[shared], group[shared]))]
    rank[shared] = np.arange(len(shared)) - np.searchsorted(group[shared], group[shared])
    return rank


def ranges(start: NDArray[np.number], stop: NDArray[np.number]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For all the integers of many ranges: which range each came from, and the integer."""
    lengths = np.maximum(stop - start, 0).astype(np.int64)
    source = np.repeat(np.arange(len(lengths)), lengths)
    first_index = np.cumsum(lengths) - lengths
    integers = (start.astype(np.int64) - first_index)[source]
    integers += np.arange(len(source))
    return source, integers


class Rings(NamedTuple):
    """Closed rings laid end to end. `x` and `y` are by point, and the rest by ring."""

    x: NDArray[np.floating]
    y: NDArray[np.floating]
    lengths: NDArray[np.integer]
    owners: NDArray[np.integer]
    holes: NDArray[np.bool_]

    def where(self, chosen: NDArray[np.bool_]) -> Rings:
        """Only these of the rings."""
        points = np.repeat(chosen, self.lengths)
        return Rings(self.x[points], self.y[points], self.lengths[chosen], self.owners[chosen], self.holes[chosen])

    def fractions(self) -> CellFractions:
        """These rings laid over the pixels that their coordinates count."""
        return CellFractions(self.x, self.y, self.lengths, self.owners, self.holes)


class CellFractions:
    """Polygons in pixel coordinates: closed rings laid end to end, with each ring's length, owner and kind."""

    def __init__(
        self,
        x: NDArray[np.floating],
        y: NDArray[np.floating],
        lengths: NDArray[np.integer],
        owners: NDArray[np.integer],
        holes: NDArray[np.bool_],
    ) -> None:
        self.box = Box.around(x, y)
        ring = np.repeat(np.arange(len(lengths)), lengths)
        # Level edges have no height, so they change nothing.
        start = np.flatnonzero((ring[:-1] == ring[1:]) & (y[:-1] != y[1:]))
        ring = ring[start]
        x0, y0 = x[start], y[start]
        x1, y1 = x[start + 1], y[start + 1]

        # The shoelace formula, measured from a point of the ring itself so that a small ring keeps its digits.
        origin = x[np.cumsum(lengths) - 1][ring]
        signed_area = np.bincount(ring, ((x0 + x1) / 2 - origin) * (y0 - y1), len(lengths))
        hole_sign = np.where(holes, -1, 1)
        self._ring_owners = owners
        self._ring_areas = np.abs(signed_area) * hole_sign

        # By edge. The sign is 1 where the polygon lies to its right, whichever way its ring was drawn.
        self._sign = (np.sign(signed_area) * hole_sign)[ring] * np.sign(y1 - y0)
        self._owner = owners[ring]
        self._slope = (x1 - x0) / (y1 - y0)
        self._top = np.minimum(y0, y1)
        self._bottom = np.maximum(y0, y1)
        self._x_at_top = np.where(y0 < y1, x0, x1)

    def areas(self, owners: int, scale: NDArray[np.floating] | float = 1.0) -> NDArray[np.floating]:
        """Each polygon's area in cells, times a `scale` that may differ by ring."""
        return np.bincount(self._ring_owners, self._ring_areas * scale, owners).astype(float)

    def _runs(self, top: int, bottom: int) -> _Runs:
        # Cut the edges at the lines between rows.
        near = np.flatnonzero((self._top < bottom) & (self._bottom > top))
        edge, row = ranges(np.floor(self._top[near]).clip(top), np.ceil(self._bottom[near]).clip(None, bottom))
        edge = near[edge]
        edge_top = self._top[edge]
        ys = np.maximum(edge_top, row), np.minimum(self._bottom[edge], row + 1)
        x_at_top = self._x_at_top[edge]
        slope = self._slope[edge]
        xs = [x_at_top + (y - edge_top) * slope for y in ys]
        left, right = np.minimum(*xs), np.maximum(*xs)
        height = (ys[1] - ys[0]) * self._sign[edge]

        # Cut those at the lines between columns. A cut changes its own cell by the area to its right there, and the
        # rest of its height takes effect from the next cell on.
        cut, column = ranges(np.floor(left), np.maximum(np.ceil(right), np.floor(left) + 1))
        start = np.maximum(left[cut], column)
        stop = np.minimum(right[cut], column + 1)
        width = (right - left)[cut]
        height = height[cut] * np.divide(stop - start, width, out=np.ones_like(width), where=width > 0)
        beyond = height * ((start - column) + (stop - column)) / 2

        # Sort the changes by polygon, row and column. Those of one row cancel, so one running sum serves all rows.
        span = self.box.width + 4
        origin = self.box.left - 1
        key = ((self._owner[edge].astype(np.int64) * (bottom - top) + row - top) * span - origin)[cut] + column
        key, position = distinct(key)
        changes = np.column_stack([np.bincount(position, height - beyond), np.bincount(position, beyond)])
        key, position = distinct(np.column_stack([key, key + 1]).ravel())
        share = np.cumsum(np.bincount(position, changes.ravel()))
        line = key // span
        column = key - line * span + origin
        run = np.flatnonzero((share[:-1] > SMALLEST_SHARE) & (line[:-1] == line[1:]))
        owner = line[run] // (bottom - top)
        return _Runs(
            owner=owner,
            row=line[run] - owner * (bottom - top) + top,
            start=column[run],
            stop=column[run + 1],
            share=np.minimum(share[run], 1),
        )

    def runs(self, box: Box) -> TileRuns:
        """The runs in `box`, all at once."""
        return self._runs(box.top, box.bottom).within(box)

    def pieces(self, box: Box) -> Pieces:
        """The pieces in `box`, all at once."""
        return self.runs(box).pieces()

    def tile_runs(self, box: Box, progress: Progress = silent, keep_empty: bool = False) -> Iterator[TileRuns]:
        """The runs in `box`, a tile at a time."""
        if box.empty:
            return
        for top in range(box.top, box.bottom, TILE_ROWS):
            bottom = min(top + TILE_ROWS, box.bottom)
            strip = self._runs(top, bottom)
            for left in range(box.left, box.right, TILE_COLUMNS):
                rows_done = top - box.top + (bottom - top) * (left - box.left) / box.width
                progress(rows_done / box.height)
                runs = strip.within(Box(left, top, min(left + TILE_COLUMNS, box.right), bottom))
                if keep_empty or len(runs.start):
                    yield runs

    def tiles(self, box: Box, progress: Progress = silent, keep_empty: bool = False) -> Iterator[Pieces]:
        """The pieces in `box`, a tile at a time."""
        return (runs.pieces() for runs in self.tile_runs(box, progress, keep_empty))


def distinct(keys: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The distinct keys in order, and each key's position among them. Faster than np.unique where they come in runs."""
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    is_first = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    position = np.empty(len(keys), np.int64)
    position[order] = np.cumsum(is_first) - 1
    return keys[is_first], position
