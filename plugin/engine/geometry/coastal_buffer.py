"""The land just outside every zone, given to the nearest: the HRSL paper's coastal buffer."""

from __future__ import annotations

import math

import numpy as np

from .box import Box
from .cell_fractions import CellFractions, Pieces
from .geodesy import cell_size_m

SMALLEST_UNZONED_SHARE = 1e-6  # less is the rounding of zones that fill the cell together


def reach_cells(box: Box, buffer_m: float) -> int:
    """How many cells the buffer can span anywhere in `box`."""
    if not buffer_m:
        return 0
    narrowest_cell_m, _ = cell_size_m(max(abs(box.top), abs(box.bottom)))
    return math.ceil(buffer_m / narrowest_cell_m) + 1


def buffered(box: Box, buffer_m: float) -> Box:
    """A box of cells with room for the buffer on every side."""
    return box.grown(reach_cells(box, buffer_m))


def buffer_pieces(fractions: CellFractions, box: Box, buffer_m: float) -> Pieces:
    """What no zone covers of each cell whose middle is within about `buffer_m` of one."""
    from scipy import ndimage  # slow to load, and detection needs scipy for nothing else

    around = buffered(box, buffer_m)
    zones = fractions.pieces(around)
    if not len(zones.cell):
        return zones._replace(box=box)
    zoned = np.minimum(zones.by_cell(zones.share), 1)
    width_m, height_m = cell_size_m((box.top + box.bottom) / 2)
    distance_m, nearest = ndimage.distance_transform_edt(zoned == 0, (height_m, width_m), return_indices=True)
    inside = box.within(around)
    nearest = tuple(index[inside] for index in nearest)
    # The less of the nearest cell that zones fill, the further off their edge is.
    distance_m = distance_m[inside] + (0.5 - zoned[nearest]) * (width_m + height_m) / 2
    unzoned = np.where(distance_m <= buffer_m, 1 - zoned[inside], 0).ravel()
    cell = np.flatnonzero(unzoned > SMALLEST_UNZONED_SHARE)
    is_largest_piece = zones.rank(zones.share) == 0
    main_owner = zones.by_cell(zones.owner * is_largest_piece).astype(np.int64)
    return Pieces(box, main_owner[nearest].ravel()[cell], cell, unzoned[cell])
