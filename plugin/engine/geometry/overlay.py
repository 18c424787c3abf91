"""The exact area that two polygons share within a cell, for many pairs at once.

Within one cell, a polygon is a signed sum of simple regions: the whole cell, and the part of the cell to the right of
each of its edges. The area that two such regions share has a closed form, so the area that two polygons share is a
signed sum over pairs of edges. No topology is built, so boundaries that coincide or nearly do need no special care.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .cell_fractions import Rings, ranges

PAIRS_AT_ONCE = 2**16  # bounds memory where boundaries are finely drawn, and stays in the processor's cache


class _Segments(NamedTuple):
    """Stretches of edge that each lie in one cell, in that cell's own coordinates from 0 to 1."""

    top: NDArray[np.floating]
    bottom: NDArray[np.floating]
    x_at_top: NDArray[np.floating]
    slope: NDArray[np.floating]
    sign: NDArray[np.floating]  # 1 where the polygon lies to the right

    def x_at(self, y: NDArray[np.floating], index: NDArray[np.int64]) -> NDArray[np.floating]:
        return self.x_at_top[index] + (y - self.top[index]) * self.slope[index]


class CellShapes(NamedTuple):
    """The shapes of some polygons, each within one cell."""

    share: NDArray[np.floating]  # of the cell
    whole: NDArray[np.floating]  # how many times the whole cell enters the signed sum
    start: NDArray[np.int64]  # its range of `segments`
    stop: NDArray[np.int64]
    segments: _Segments


class _Cuts(NamedTuple):
    """Edges cut at the lines between columns. x is measured from the column's left side."""

    owner: NDArray[np.integer]
    column: NDArray[np.int64]
    left_x: NDArray[np.floating]
    left_y: NDArray[np.floating]
    right_x: NDArray[np.floating]
    right_y: NDArray[np.floating]
    sign: NDArray[np.floating]  # that of a cut which runs down to the right
    enters: NDArray[np.bool_]  # whether its edge comes in through the column's left side


class Edges:
    """The edges of many polygons, from which to take their shapes cell by cell."""

    def __init__(self, rings: Rings) -> None:
        ring = np.repeat(np.arange(len(rings.lengths)), rings.lengths)
        start = np.flatnonzero(ring[:-1] == ring[1:])
        ring = ring[start]
        x = np.stack([rings.x[start], rings.x[start + 1]])
        y = np.stack([rings.y[start], rings.y[start + 1]])
        leftwards = x[1] < x[0]
        self._owner = rings.owners[ring]
        self._x = np.where(leftwards, x[::-1], x)  # the left end, then the right
        self._y = np.where(leftwards, y[::-1], y)
        self._top = y.min(0)
        self._bottom = y.max(0)
        # A ring may be drawn either way round, which the sign of its area tells.
        from_own_start = x.mean(0) - rings.x[np.cumsum(rings.lengths) - 1][ring]
        signed_area = np.bincount(ring, from_own_start * (y[0] - y[1]), len(rings.lengths))
        self._sign = (np.sign(signed_area) * np.where(rings.holes, -1, 1))[ring] * np.where(leftwards, -1.0, 1.0)

    def _cut_at_columns(self, edge: NDArray[np.int64]) -> _Cuts:
        x0, x1 = self._x.take(edge, axis=1)
        y0, y1 = self._y.take(edge, axis=1)
        slope = np.divide(y1 - y0, x1 - x0, out=np.zeros(len(edge)), where=x1 > x0)
        source, column = ranges(np.floor(x0), np.floor(x1) + 1)
        x0, x1, y0, y1, slope = (values[source] for values in (x0, x1, y0, y1, slope))
        enters = column > x0
        leaves = column + 1 <= x1
        return _Cuts(
            owner=self._owner[edge][source],
            column=column,
            left_x=np.where(enters, 0, x0 - column),
            left_y=np.where(enters, y0 + (column - x0) * slope, y0),
            right_x=np.where(leaves, 1, x1 - column),
            right_y=np.where(leaves, y0 + (column + 1 - x0) * slope, y1),
            sign=self._sign[edge][source],
            enters=enters,
        )

    def shapes(self, owner: NDArray[np.int64], column: NDArray[np.int64], row: NDArray[np.int64]) -> CellShapes:
        """The shape of each `owner` in the cell at that `column` and `row`. Memory follows the span of the rows."""
        top = int(row.min())
        bottom = int(row.max()) + 1
        near = np.flatnonzero((self._top < bottom) & (self._bottom >= top))

        def line(owner: NDArray[np.integer], row: NDArray[np.number]) -> NDArray[np.int64]:
            """Sorts by polygon, then row."""
            return owner.astype(np.int64) * (bottom - top) + (np.clip(row, top, bottom - 1) - top).astype(np.int64)

        lines = np.sort(line(owner, row))
        first = np.searchsorted(lines, line(self._owner[near], self._top[near]))
        last = np.searchsorted(lines, line(self._owner[near], self._bottom[near]), "right")
        cuts = self._cut_at_columns(near[first < last])  # only the edges that pass through a row that is asked for
        leftmost = min(column.min(), cuts.column.min(initial=column.min()))
        width = max(column.max(), cuts.column.max(initial=column.max())) - leftmost + 1

        def key(owner: NDArray[np.integer], column: NDArray[np.int64], row: NDArray[np.int64]) -> NDArray[np.int64]:
            """Sorts by polygon, then row, then column."""
            return line(owner, row) * width + column - leftmost

        cut, cut_row, inner = _cut_at_rows(cuts, top, bottom)
        entry, entry_row, sides = _left_sides(cuts, top, bottom)
        source = np.concatenate([cut, entry])
        keys = key(cuts.owner[source], cuts.column[source], np.concatenate([cut_row, entry_row]))
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        segments = _Segments(*(np.concatenate(values)[order] for values in zip(inner, sides)))
        is_side = order >= len(cut)
        wanted = key(owner, column, row)
        start = np.searchsorted(keys, wanted)
        stop = np.searchsorted(keys, wanted, "right")

        # The edges further left in the row say how much of a cell's left side is inside the polygon. The sides
        # account for that but for a whole number.
        height = (segments.bottom - segments.top) * segments.sign
        edges_so_far = _running_sum(np.where(is_side, 0, height))
        sides_so_far = _running_sum(np.where(is_side, height, 0))
        row_start = np.searchsorted(keys, line(owner, row) * width)
        whole = np.rint(edges_so_far[start] - edges_so_far[row_start] - (sides_so_far[stop] - sides_so_far[start]))

        shape, segment = ranges(start, stop)
        middle_x = segments.x_at((segments.top + segments.bottom)[segment] / 2, segment)
        share = whole + np.bincount(shape, height[segment] * (1 - middle_x), len(owner))
        return CellShapes(share, whole, start, stop, segments)


def _running_sum(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """The sum of all the values before each position, and then that of all."""
    return np.concatenate([[0], np.cumsum(values)])


def _cut_at_rows(cuts: _Cuts, top: int, bottom: int) -> tuple[NDArray[np.int64], NDArray[np.int64], _Segments]:
    """Each segment's cut and row, and the segments. A level cut has nothing to its right, and gives none."""
    rise = cuts.right_y - cuts.left_y
    upper = np.minimum(cuts.left_y, cuts.right_y)
    lower = np.maximum(cuts.left_y, cuts.right_y)
    first_row = np.maximum(np.floor(upper), top)
    cut, row = ranges(first_row, np.where(rise == 0, first_row, np.minimum(np.ceil(lower), bottom)))
    slope = (cuts.right_x - cuts.left_x)[cut] / rise[cut]
    start_y = np.maximum(upper[cut], row)
    segments = _Segments(
        top=start_y - row,
        bottom=np.minimum(lower[cut] - row, 1),
        x_at_top=cuts.left_x[cut] + (start_y - cuts.left_y[cut]) * slope,
        slope=slope,
        sign=(cuts.sign * np.sign(rise))[cut],
    )
    return cut, row, segments


def _left_sides(cuts: _Cuts, top: int, bottom: int) -> tuple[NDArray[np.int64], NDArray[np.int64], _Segments]:
    """The same for the stretch of a cell's left side below each point where an edge comes in through it.

    These stand for all of the polygon's edges to the left of the cell.
    """
    cut = np.flatnonzero(cuts.enters & (cuts.left_y >= top) & (cuts.left_y < bottom))
    row = np.floor(cuts.left_y[cut]).astype(np.int64)
    zeros = np.zeros(len(cut))
    return cut, row, _Segments(cuts.left_y[cut] - row, zeros + 1, x_at_top=zeros, slope=zeros, sign=-cuts.sign[cut])


def shared_area(first: CellShapes, second: CellShapes) -> NDArray[np.floating]:
    """The share of its cell that each of the first shapes has in common with the second at the same position."""
    area: NDArray[np.floating] = first.whole * second.share + second.whole * first.share - first.whole * second.whole
    shape, ours = ranges(first.start, first.stop)
    pairs_so_far = np.cumsum((second.stop - second.start)[shape])
    batch_starts = np.flatnonzero(np.diff(pairs_so_far // PAIRS_AT_ONCE)) + 1
    for batch_shape, batch_ours in zip(np.split(shape, batch_starts), np.split(ours, batch_starts)):
        position, theirs = ranges(second.start[batch_shape], second.stop[batch_shape])
        common = _right_of_both(first.segments, batch_ours[position], second.segments, theirs)
        area = area + np.bincount(batch_shape[position], common, len(area))
    return area.clip(0, np.minimum(first.share, second.share).clip(0))


def _right_of_both(
    first: _Segments, ours: NDArray[np.int64], second: _Segments, theirs: NDArray[np.int64]
) -> NDArray[np.floating]:
    """The signed area of the cell that lies to the right of both segments of each pair."""
    top = np.maximum(first.top[ours], second.top[theirs])
    bottom = np.minimum(first.bottom[ours], second.bottom[theirs])
    areas = np.zeros(len(ours))
    level = np.flatnonzero(bottom > top)
    ours = ours[level]
    theirs = theirs[level]
    ends_y = np.stack([top[level], bottom[level]])
    our_x = first.x_at(ends_y, ours)
    their_x = second.x_at(ends_y, theirs)

    # The mean x of whichever is further right. Where the two cross, it is less than the mean of its ends by a triangle.
    mean_x = np.maximum(our_x, their_x).sum(0) / 2
    top_gap, bottom_gap = our_x - their_x
    cross = np.flatnonzero(top_gap * bottom_gap < 0)
    mean_x[cross] += top_gap[cross] * bottom_gap[cross] / (2 * np.abs(top_gap - bottom_gap)[cross])
    areas[level] = (ends_y[1] - ends_y[0]) * (1 - mean_x) * first.sign[ours] * second.sign[theirs]
    return areas
