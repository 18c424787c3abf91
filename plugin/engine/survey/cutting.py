"""Cutting a tile of cells into boxes that each hold about the same work.

Boxes are the columns of an array with four rows: left, top, right and bottom.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

WIDEST_CELLS = 16  # about 500 m, which a team can search on foot
NARROWEST_BLANK_CELLS = 4  # a narrower strip with no building stays with the homes beside it
ROUNDING = 1e-3

Boxes = NDArray[np.int64]


class _Work:
    """The visits in any box, from a table of running sums."""

    def __init__(self, visits: NDArray[np.floating]) -> None:
        self._summed = np.pad(visits.cumsum(0).cumsum(1), ((1, 0), (1, 0)))

    def of(self, boxes: Boxes) -> NDArray[np.floating]:
        left, top, right, bottom = boxes
        summed = self._summed
        return summed[bottom, right] - summed[top, right] - summed[bottom, left] + summed[top, left]


def _blocks(height: int, width: int) -> Boxes:
    top, left = np.mgrid[:height:WIDEST_CELLS, :width:WIDEST_CELLS].reshape(2, -1)
    return np.array([left, top, (left + WIDEST_CELLS).clip(max=width), (top + WIDEST_CELLS).clip(max=height)])


def _parts(boxes: Boxes, cells: NDArray[np.integer]) -> tuple[Boxes, Boxes]:
    """Each box cut across its longer side, this many cells along it."""
    left, top, right, bottom, cells = np.broadcast_arrays(*boxes, cells)
    is_wide = right - left >= bottom - top
    column = left + cells
    row = top + cells
    first = [left, top, np.where(is_wide, column, right), np.where(is_wide, bottom, row)]
    second = [np.where(is_wide, column, left), np.where(is_wide, top, row), right, bottom]
    return np.array(first), np.array(second)


def _where_to_cut(boxes: Boxes, work: _Work, most: float) -> NDArray[np.int64]:
    """At the edge of any wide strip of blank land. Else where the two parts make the fewest plots, and are alike."""
    left, top, right, bottom = boxes
    length = np.maximum(right - left, bottom - top)
    cells = np.minimum(np.arange(1, WIDEST_CELLS)[:, None], length - 1)  # a row for each place to cut
    before = work.of(_parts(boxes, cells)[0])
    after = work.of(boxes) - before
    blank = np.where(before < ROUNDING, cells, 0) + np.where(after < ROUNDING, length - cells, 0)
    plots = np.ceil(np.maximum((np.array([before, after]) - ROUNDING) / most, 1)).sum(0)
    unevenness = np.abs(before - after) / (before + after)
    best = np.where(blank.max(0) >= NARROWEST_BLANK_CELLS, blank.argmax(0), (plots + 2 * unevenness).argmin(0))
    return np.minimum(best + 1, length - 1)


def cut(visits: NDArray[np.floating], most: float) -> Boxes:
    """Boxes that fill a tile, each of which takes no more than `most` visits or is one cell."""
    work = _Work(visits)
    boxes = _blocks(*visits.shape)
    finished = []
    while boxes.size:
        left, top, right, bottom = boxes
        is_too_large = (work.of(boxes) > most + ROUNDING) & ((right - left) * (bottom - top) > 1)
        finished.append(boxes[:, ~is_too_large])
        boxes = boxes[:, is_too_large]
        boxes = np.hstack(_parts(boxes, _where_to_cut(boxes, work, most)))
    return np.hstack(finished)


def box_of_cells(boxes: Boxes, shape: tuple[int, ...]) -> NDArray[np.int64]:
    """The position of the box that each cell is in, for boxes that fill a tile."""
    left, top, right, bottom = boxes
    steps = np.zeros((shape[0] + 1, shape[1] + 1), np.int64)
    for row, column, sign in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(steps, (row, column), sign * np.arange(len(left)))
    return steps.cumsum(0).cumsum(1)[:-1, :-1]
