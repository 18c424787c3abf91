"""Labels for the land where nobody lives, which is most of it, from as few measurements as will do."""

from __future__ import annotations

from typing import Callable

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import Frame
from .cells import Cells
from .travel import Positions

BLOCK_CELLS = 6  # a side; a patch of empty land that is narrower may take the label of the land around it


def label_empty_land(
    cells: Cells, frame: Frame, label_at: Callable[[Positions], NDArray[np.integer]]
) -> NDArray[np.integer]:
    """For some cells of one tile. Each is measured only if the four corners of its block disagree."""
    if not len(cells.x):
        return np.zeros(0, np.intp)
    column = (cells.x - cells.x.min()) // BLOCK_CELLS
    row = (cells.y - cells.y.min()) // BLOCK_CELLS
    is_used = np.zeros((row.max() + 2, column.max() + 2), bool)
    is_used[row, column] = True
    is_used[1:] |= is_used[:-1].copy()
    is_used[:, 1:] |= is_used[:, :-1].copy()
    rows, columns = np.nonzero(is_used)
    corners = np.zeros(is_used.shape, np.intp)
    x = cells.x.min() + BLOCK_CELLS * columns.astype(float)
    y = cells.y.min() + BLOCK_CELLS * rows.astype(float)
    corners[is_used] = label_at(Positions(*frame.degrees(x, y)))

    first = corners[:-1, :-1]
    agree = (first == corners[1:, :-1]) & (first == corners[:-1, 1:]) & (first == corners[1:, 1:])
    label = first[row, column]
    unsure = ~agree[row, column]
    label[unsure] = label_at(Positions(*cells.where(unsure).degrees(frame)))
    return label
