"""Footprints and points in the building grid's roof map."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...geometry.cell_fractions import Rings
from ...geometry.geodesy import cell_size_m
from ...grids.building_grid import CellSums
from ...grids.roof_map import ROOFS, SIDE, by_spot, levels_of, middle_marks

FEATURES_AT_ONCE = 5000  # each has tens of spots
SQUARE = np.array([[-1, 1, 1, -1, -1], [-1, -1, 1, 1, -1]]) / 2
OFF_ROOF_COST = 1e3  # in spots², so that the middle of a bent building is put on its roof


def _with_squares(rings: Rings, roof_m2: NDArray[np.floating]) -> Rings:
    """With each point as a square of its feature's area."""
    is_point = rings.lengths == 1
    lengths = np.where(is_point, SQUARE.shape[1], rings.lengths)
    of_point = np.repeat(is_point, rings.lengths)
    x, y = (np.repeat(values, np.where(of_point, SQUARE.shape[1], 1)) for values in (rings.x, rings.y))
    side_m = np.sqrt(roof_m2[rings.owners[is_point]])
    for values, corners, cell_m in zip((x, y), SQUARE, cell_size_m(rings.y[of_point])):
        values[np.repeat(is_point, lengths)] += np.outer(side_m / cell_m, corners).ravel()
    return Rings(x, y, lengths, rings.owners, rings.holes)


def _sums(rings: Rings, x: NDArray[np.integer], y: NDArray[np.integer]) -> Iterator[CellSums]:
    fractions = rings._replace(x=rings.x * SIDE, y=rings.y * SIDE).fractions()
    pieces = fractions.pieces(fractions.box)
    if not len(pieces.cell):
        return
    column, row = pieces.positions()
    cell_x, cell_y, share = by_spot(column, row, pieces.share)
    yield ROOFS.of_cells(cell_x, cell_y, levels_of(share) * (share > 0))

    # A building's middle is the fullest spot near its centroid, in the cell where it counts.
    owner = pieces.owner
    weight = pieces.share / np.bincount(owner, pieces.share)[owner]
    cost = sum((values - np.bincount(owner, values * weight)[owner]) ** 2 for values in (column, row))
    is_elsewhere = (column // SIDE != x[owner]) | (row // SIDE != y[owner])
    cost += OFF_ROOF_COST * (1 - pieces.share + is_elsewhere)
    starts = np.flatnonzero(np.diff(owner, prepend=-1))  # the pieces come by owner
    best = np.flatnonzero(cost == np.repeat(np.minimum.reduceat(cost, starts), np.diff(starts, append=len(owner))))
    features, first = np.unique(owner[best], return_index=True)
    across = (column[best[first]] + 0.5) / SIDE - x[features]
    down = (row[best[first]] + 0.5) / SIDE - y[features]
    yield middle_marks(x[features], y[features], across, down)


def middles_of(rings: Rings, features: NDArray[np.integer]) -> list[NDArray[np.floating]]:
    """The x and the y of the middle of each of these features' first ring's bounds, which takes no cutting."""
    starts = np.cumsum(rings.lengths) - rings.lengths
    first = np.searchsorted(rings.owners, features)
    bounds = ((np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)) for values in rings[:2])
    return [(least[first] + most[first]) / 2 for least, most in bounds]


def footprint_spots(
    rings: Rings, x: NDArray[np.integer], y: NDArray[np.integer], roof_m2: NDArray[np.floating]
) -> Iterator[CellSums]:
    """For rings in cell coordinates. The arrays are by feature: the cell where it counts, and its area, or 0."""
    rings = _with_squares(rings, roof_m2)
    is_kept = roof_m2[rings.owners] > 0
    for part in np.unique(rings.owners[is_kept] // FEATURES_AT_ONCE):
        yield from _sums(rings.where(is_kept & (rings.owners // FEATURES_AT_ONCE == part)), x, y)
