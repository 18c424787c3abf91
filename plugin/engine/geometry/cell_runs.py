"""Sets of cells as runs along their rows, so that the work follows their outlines and not the land between them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .cell_fractions import Rings, ranges
from .tracing import Sides, trace


def cell_keys(x: NDArray[np.integer], y: NDArray[np.integer]) -> NDArray[np.int64]:
    """One number for each cell. They sort by row and then by column."""
    return (y.astype(np.int64) << 32) + x


class CellRuns(NamedTuple):
    """Stretches of a row, from `start` up to `stop`. They are in reading order and do not overlap."""

    y: NDArray[np.int64]
    start: NDArray[np.int64]
    stop: NDArray[np.int64]

    @classmethod
    def covering(cls, y: NDArray[np.integer], start: NDArray[np.integer], stop: NDArray[np.integer]) -> CellRuns:
        """The fewest runs that cover these stretches, which may be in any order and overlap."""
        start_keys = cell_keys(start, y)
        order = np.argsort(start_keys, kind="stable")
        start_keys = start_keys[order]
        reached = np.maximum.accumulate(cell_keys(stop, y)[order])
        first = np.flatnonzero(start_keys > np.append(start_keys[:1] - 1, reached[:-1]))
        lengths = np.maximum.reduceat(reached, first) - start_keys[first]
        start = start[order[first]].astype(np.int64)
        return cls(y[order[first]].astype(np.int64), start, start + lengths)

    def widened(self, across: NDArray[np.integer], down: NDArray[np.integer]) -> CellRuns:
        """With each cell grown to an oval that is, by run, this many cells wider and taller.

        Two cells then touch if no more than that many lie between them.
        """
        runs = self
        for row in range(int(down.max(initial=0)) + 1):
            off_middle = np.minimum(np.abs(2 * row - down) / (down + 1), 1)
            trim = np.rint((across + 1) * (1 - np.sqrt(1 - off_middle**2)) / 2).astype(int).clip(0, across // 2)
            added = (self.y + row - down // 2, self.start - across // 2 + trim, self.stop + (across + 1) // 2 - trim)
            runs = CellRuns.covering(*(np.append(old, new[row <= down]) for old, new in zip(runs, added)))
        return runs

    def bridged(self, label: NDArray[np.integer], most: int) -> CellRuns:
        """The same runs, each drawn out to the next if that has its label and is no more than `most` cells away."""
        gap = cell_keys(self.start, self.y)[1:] - cell_keys(self.stop, self.y)[:-1]
        return self._replace(
            stop=self.stop + np.append(gap * ((gap <= most) & (label[1:] == label[:-1])), 0)[: len(label)]
        )

    def cut_at(self, size: int) -> CellRuns:
        """The same cells, in runs that end at every column which is a multiple of `size`."""
        run, block = ranges(self.start // size, -(-self.stop // size))
        start = np.maximum(self.start[run], block * size)
        return CellRuns(self.y[run], start, np.minimum(self.stop[run], (block + 1) * size))

    def holding(self, x: NDArray[np.integer], y: NDArray[np.integer]) -> NDArray[np.intp]:
        """The run of each of these cells, or -1."""
        keys = cell_keys(x, y)
        run = np.searchsorted(cell_keys(self.start, self.y), keys, "right") - 1
        return np.where(keys < np.append(cell_keys(self.stop, self.y), 0)[run], run, -1)

    def touching(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Each pair of runs that share a side or a corner."""
        starts = cell_keys(self.start, self.y)
        stops = cell_keys(self.stop, self.y)
        first = np.searchsorted(stops, cell_keys(self.start, self.y + 1))
        above, below = ranges(first, np.searchsorted(starts, cell_keys(self.stop, self.y + 1), "right"))
        left = np.flatnonzero(stops[:-1] == starts[1:])
        return np.append(above, left), np.append(below, left + 1)

    def rings(self, label: NDArray[np.integer]) -> Rings:
        """The outlines of the runs of each label, which is the rings' owner."""
        goes_on = (cell_keys(self.stop, self.y)[:-1] == cell_keys(self.start, self.y)[1:]) & (label[:-1] == label[1:])
        first = np.delete(np.arange(len(label)), np.flatnonzero(goes_on) + 1)
        last = np.delete(np.arange(len(label)), np.flatnonzero(goes_on))
        y, start, stop, label = self.y[first], self.start[first], self.stop[last], label[first]
        left = Sides(np.column_stack([start, y + 1]), np.column_stack([start, y]), label)
        right = Sides(np.column_stack([stop, y]), np.column_stack([stop, y + 1]), label)

        # Along each line between rows, count 1 for a run below and -1 for one above. What does not cancel is a side.
        corners = np.concatenate([left.end, right.start, left.start, right.end])
        owner = np.tile(label, 4)
        order = np.lexsort((cell_keys(*corners.T), owner))
        corners = corners[order]
        count = np.cumsum(np.repeat([1, -1, -1, 1], len(label))[order])[:-1]
        side = np.flatnonzero((count != 0) & (np.diff(corners[:, 0]) != 0))
        is_top = count[side] > 0
        level = Sides(corners[side + ~is_top], corners[side + is_top], owner[order[side]])
        return trace(Sides._make(map(np.concatenate, zip(left, right, level))))
