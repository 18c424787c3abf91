"""What each zone holds in each cell of a population grid, and how much of that lies in a polygon.

A zone's people lie evenly over its own part of a cell. A polygon therefore gets all of them if it covers that part and
none if it only covers the neighbour's, and polygons that divide the land among them divide the people too.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Union

import numpy as np
from numpy.typing import NDArray

from ..geometry.cell_fractions import SMALLEST_SHARE, Pieces, Rings, TileRuns, ranges
from ..geometry.overlay import Edges, shared_area
from ..geometry.stretches import Stretches
from ..runtime.arithmetic import ratio
from .population_grid import (
    AMOUNTS,
    BAND_ROUNDING,
    ESTIMATED,
    EVENLY,
    PEOPLE,
    SECOND_DWELLINGS,
    SECOND_EVENLY,
    SECOND_PEOPLE,
    SECOND_ZONE,
    ZONE,
    Boundaries,
    ZoneTable,
)
from .zone_outlines import STEPS_PER_CELL, unpack_outlines
from .zone_parts import ZoneParts

STORED_ROUNDING = 2 / STEPS_PER_CELL  # the area by which storing a boundary can move it within a cell

Cells = Union[int, NDArray[np.intp]]


class CutCells(NamedTuple):
    """Zones' parts of cells that both their own boundary and a polygon's pass through."""

    parts: ZoneParts  # all that the zone has in the cell
    x: NDArray[np.int64]
    y: NDArray[np.int64]


def stretched(runs: TileRuns, bands: Mapping[str, NDArray[np.float32]]) -> tuple[Pieces, Cells]:
    """The pieces of polygons, with each stretch of like cells as one where `parts_in_tile` allows that."""
    alone = bands[SECOND_ZONE] > 0 if SECOND_ZONE in bands else np.zeros(runs.box.shape, bool)
    is_partial = runs.share < 1 - SMALLEST_SHARE
    alone.put(ranges(runs.start[is_partial], runs.stop[is_partial])[1], True)
    of_first_zone = [values for name, values in bands.items() if name not in (SECOND_ZONE, *AMOUNTS.values())]
    pieces = Stretches(runs, bands=of_first_zone, alone=alone).pieces(runs)
    return Pieces(runs.box, pieces.owner, pieces.cell, pieces.share), pieces.cells


def parts_in_tile(
    pieces: Pieces, bands: Mapping[str, NDArray[np.float32]], boundaries: Boundaries | None, cells: Cells = 1
) -> tuple[ZoneParts, CutCells]:
    """The parts that need only a polygon's share of their cell, and those that are left for `divide`.

    A piece that is the whole of a cell with one zone may stand for several such `cells`.
    """
    piece, zone, amounts = _later_zones(pieces, bands, boundaries)
    first_amounts = [pieces.of(bands[name]).astype(float) for name in AMOUNTS]
    for first, later in zip(first_amounts, amounts):
        np.subtract.at(first, piece, later)
        first[piece] = first[piece].clip(0)
    estimated = pieces.of(bands[ESTIMATED]).astype(float)
    first_zone = pieces.of(bands[ZONE]).astype(np.int64) - 1
    firsts = ZoneParts._make([pieces.owner, first_zone, *first_amounts, estimated])
    laters = ZoneParts._make([pieces.owner[piece], zone, *amounts, estimated[piece]])

    is_cut = np.zeros(len(pieces.cell), bool)
    if boundaries:
        on_boundary = estimated < 1 - BAND_ROUNDING
        on_boundary[piece] = True
        is_cut = on_boundary & (pieces.share < 1 - SMALLEST_SHARE) & (first_zone >= 0)
    cut_firsts = np.flatnonzero(is_cut)
    cut_laters = np.flatnonzero(is_cut[piece])
    cut_cells = pieces.cell[np.concatenate([cut_firsts, piece[cut_laters]])]
    cut_parts = ZoneParts.joined([firsts.where(cut_firsts), laters.where(cut_laters)])

    share = np.where(is_cut, 0, pieces.share)
    plain = [
        _scaled(firsts, share * cells, np.minimum(share, estimated) * cells).merged(),
        _scaled(laters, share[piece], np.zeros(len(piece))),  # the first zone stands for the cell's area
    ]
    parts = ZoneParts.joined(plain)
    return parts.where(parts.zone >= 0), CutCells(cut_parts, *pieces._replace(cell=cut_cells).positions())


def _scaled(parts: ZoneParts, share: NDArray[np.floating], covered_cells: NDArray[np.floating]) -> ZoneParts:
    return parts._replace(
        people=parts.people * share,
        dwellings=parts.dwellings * share,
        evenly=parts.evenly * share,
        covered_cells=covered_cells,
    )


def _later_zones(
    pieces: Pieces, bands: Mapping[str, NDArray[np.float32]], boundaries: Boundaries | None
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.floating]]:
    """For each zone of a piece's cell but the first: the piece, the zone, and a row for each of the AMOUNTS."""
    piece = np.flatnonzero(pieces.of(bands[SECOND_ZONE]) > 0)
    cell = pieces.cell[piece]
    if not len(piece):
        return piece, piece, np.zeros((len(AMOUNTS), 0))

    def band(name: str) -> NDArray[np.floating]:
        return bands[name].ravel()[cell].astype(float)

    zone = band(SECOND_ZONE).astype(np.int64) - 1
    if not boundaries:  # 0.2.0 kept only the second zone's people
        evenly = band(EVENLY) * ratio(band(SECOND_PEOPLE), band(PEOPLE))
        return piece, zone, np.array([band(SECOND_PEOPLE), np.zeros(len(piece)), evenly])
    second = np.array([band(SECOND_PEOPLE), band(SECOND_DWELLINGS), band(SECOND_EVENLY)])

    box = pieces.box
    x, y = boundaries.further[:, :2].T
    here = np.flatnonzero((x >= box.left) & (x < box.right) & (y >= box.top) & (y < box.bottom))
    their_cell = (y[here] - box.top) * box.width + x[here] - box.left
    order = np.argsort(their_cell)
    source, match = ranges(*(np.searchsorted(their_cell[order], cell, side) for side in ("left", "right")))
    further = boundaries.further[here[order[match]]].T
    return (
        np.concatenate([piece, piece[source]]),
        np.concatenate([zone, further[2].astype(np.int64)]),
        np.concatenate([second, further[3:]], axis=1),
    )


def divide(cut: Sequence[CutCells], polygons: Rings, zones: ZoneTable, boundaries: Boundaries) -> ZoneParts:
    """What lies in the polygons, of zones' parts of cells. The cells must be from one strip of rows."""
    parts = ZoneParts.joined([cells.parts for cells in cut])
    x = np.concatenate([cells.x for cells in cut])
    y = np.concatenate([cells.y for cells in cut])
    polygon = Edges(polygons.where(np.isin(polygons.owners, parts.polygon))).shapes(parts.polygon, x, y)
    zone = Edges(unpack_outlines(boundaries.outlines, np.unique(parts.zone))).shapes(parts.zone, x, y)
    common = shared_area(polygon, zone)
    share = ratio(common, zone.share)
    same_boundary = np.minimum(common, zone.share - common) < STORED_ROUNDING
    share[same_boundary] = np.rint(share[same_boundary])

    # The coastal buffer gives a zone people in cells that it does not reach. They lie over the whole cell.
    beyond = zone.share < SMALLEST_SHARE
    share = np.where(beyond, polygon.share.clip(0, 1), share)
    has_estimate = ~np.isnan(zones.people[parts.zone])
    covered_cells = np.minimum(np.where(beyond, share, common), parts.covered_cells) * has_estimate
    return _scaled(parts, share, covered_cells)
