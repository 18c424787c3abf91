"""From labelled cells to polygons and back, however far apart the cells lie."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .box import Box
from .cell_fractions import Rings
from .cell_runs import CellRuns, cell_keys


def rings_around(x: NDArray[np.integer], y: NDArray[np.integer], label: NDArray[np.integer]) -> Rings:
    """The outlines of the cells of each label, which is the rings' owner. Negative labels are left out."""
    order = np.flatnonzero(label >= 0)
    order = order[np.argsort(cell_keys(x[order], y[order]), kind="stable")]
    start = x[order].astype(np.int64)
    return CellRuns(y[order].astype(np.int64), start, start + 1).rings(label[order])


def owners_of_cells(rings: Rings, x: NDArray[np.integer], y: NDArray[np.integer]) -> NDArray[np.int64]:
    """The polygon that covers most of each cell, or -1 where none touches it."""
    owner = np.full(len(x), -1)
    if not len(x) or not len(rings.lengths):
        return owner
    by_row = np.argsort(y, kind="stable")
    rows = y[by_row]
    fractions = rings.fractions()
    for pieces in fractions.tiles(fractions.box & Box.around(x + 0.5, y + 0.5)):
        box = pieces.box
        here = by_row[slice(*np.searchsorted(rows, np.array([box.top, box.bottom], rows.dtype)))]
        here = here[(x[here] >= box.left) & (x[here] < box.right)]
        largest = pieces.rank(pieces.share) == 0
        owners = np.full(box.shape, -1)
        owners.ravel()[pieces.cell[largest]] = pieces.owner[largest]
        owner[here] = owners[y[here] - box.top, x[here] - box.left]
    return owner
