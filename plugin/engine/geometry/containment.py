"""Which polygon each of many points lies in."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .cell_fractions import Rings, ranges


def containing(rings: Rings, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.int64]:
    """The owner of the first polygon around each point, or -1. A polygon's rings must follow one another."""
    found = np.full(len(x), -1)
    by_y = np.argsort(y)
    sorted_y = y[by_y]
    ring = np.repeat(np.arange(len(rings.lengths)), rings.lengths)
    edges = np.flatnonzero(ring[:-1] == ring[1:])  # each by its first point
    edge_owner = rings.owners[ring[edges]]
    for start in np.split(edges, np.flatnonzero(np.diff(edge_owner)) + 1):
        x0, y0 = rings.x[start], rings.y[start]
        x1, y1 = rings.x[start + 1], rings.y[start + 1]
        near = by_y[slice(*np.searchsorted(sorted_y, [y0.min(), y0.max()]))]
        near = near[(x[near] >= x0.min()) & (x[near] <= x0.max()) & (found[near] < 0)]
        # A point is inside if an odd number of edges cross its row to its right.
        edge, level = ranges(np.searchsorted(y[near], np.minimum(y0, y1)), np.searchsorted(y[near], np.maximum(y0, y1)))
        point = near[level]
        crossing_x = x0[edge] + (y[point] - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
        crossings = np.bincount(level[crossing_x > x[point]], minlength=len(near))
        found[near[crossings % 2 == 1]] = rings.owners[ring[start[0]]]
    return found
