"""From labelled cells to polygons and back, however far apart the cells lie."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .box import Box
from .cell_fractions import Rings
from .tracing import Sides, trace

# Round a cell with it on the right, as y runs down: the neighbour across each side, and the side's two ends.
_SIDES = (((0, -1), (0, 0), (1, 0)), ((1, 0), (1, 0), (1, 1)), ((0, 1), (1, 1), (0, 1)), ((-1, 0), (0, 1), (0, 0)))


def cell_keys(x: NDArray[np.integer], y: NDArray[np.integer]) -> NDArray[np.int64]:
    """One number for each cell. They sort by row and then by column."""
    return (y.astype(np.int64) << 32) + x


def rings_around(x: NDArray[np.integer], y: NDArray[np.integer], label: NDArray[np.integer]) -> Rings:
    """The outlines of the cells of each label, which is the rings' owner. Negative labels are left out."""
    order = np.flatnonzero(label >= 0)
    order = order[np.argsort(cell_keys(x[order], y[order]), kind="stable")]
    x, y, label = x[order], y[order], label[order]
    key = cell_keys(x, y)
    found = []
    for (right, down), start, end in _SIDES:
        wanted = cell_keys(x + right, y + down)
        neighbour = np.searchsorted(key, wanted).clip(None, len(key) - 1)
        outer = np.flatnonzero((key[neighbour] != wanted) | (label[neighbour] != label))
        corner = np.column_stack([x[outer], y[outer]])
        found.append(Sides(corner + start, corner + end, label[outer]))
    return trace(Sides._make(map(np.concatenate, zip(*found))))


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
