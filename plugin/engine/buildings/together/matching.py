"""The buildings of either source, once: every footprint, and each detected roof that no footprint accounts for.

A footprint was drawn for one building, and may know its floors and use, so it stands where both have the building.
The constants are judgement, tried on Kampala and Banepa.
"""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr
from scipy import spatial

from ...geometry.box import Box
from ...geometry.cell_fractions import Pieces
from ...geometry.geodesy import CELLS_PER_DEGREE, Frame
from ...geometry.repair import polygons_in
from ...runtime.language import stored
from .shapes import Shapes, metres_a_cell

PIXELS_A_CELL = 32  # overlaps are measured in pixels of about a metre
LEAST_SHARE = 0.3  # of a pixel, for a shape to hold it
CONFIRMED_SHARE = 0.25  # of a footprint, under detected roof
CLEAR_SHARE = 0.9  # an outline with this much clear of footprints only brushes a neighbour
SMALLEST_REST_M2 = 15.0  # less roof beside a footprint is an eave or a porch
# Two buildings that only one source has each are one, if their middles are this near. A point is often at the door.
SAME_BUILDING_M = 4.0
SAME_AS_POINT_M = 8.0
NONE = -1


class Source(str, Enum):
    """Which source has a building. The values are written in layers."""

    BOTH = stored("both")
    IMAGERY = stored("imagery")
    FOOTPRINTS = stored("footprints")


class _Pixels(NamedTuple):
    """Shapes laid over a box of pixels."""

    pieces: Pieces
    owner: NDArray[np.int32]  # by pixel of the flattened box: the shape's index plus 1, or 0

    @classmethod
    def of(cls, shapes: Shapes, box: Box) -> _Pixels:
        pieces = shapes.as_rings(PIXELS_A_CELL).fractions().pieces(box)
        owner = np.zeros(box.width * box.height, np.int32)
        held = pieces.share >= LEAST_SHARE
        owner[pieces.cell[held]] = pieces.owner[held] + 1
        return cls(pieces, owner)

    def at_or_beside(self, pixel: NDArray[np.integer]) -> NDArray[np.int32]:
        """The index of a shape that holds each of these pixels or a neighbour of it, or NONE."""
        owner = self.owner[pixel]
        for step in (-1, 1, -self.pieces.box.width, self.pieces.box.width):
            vacant = np.flatnonzero(owner == 0)
            owner[vacant] = self.owner.take(pixel[vacant] + step, mode="clip")
        return owner - 1

    def share_where(self, chosen: NDArray[np.bool_], count: int) -> NDArray[np.float64]:
        """By shape: the share of it that is in the chosen pieces."""
        owner = self.pieces.owner
        whole = np.bincount(owner, self.pieces.share, count)
        return np.bincount(owner, self.pieces.share * chosen, count) / np.maximum(whole, 1e-9)


def _mutually_nearest(first: Shapes, second: Shapes) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The indices of the footprints and outlines that are each other's nearest, and near enough to be one building."""
    if not (first.count and second.count):
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    origin = first.middles[0]
    first_m, second_m = ((shapes.middles - origin) * metres_a_cell(origin[1]) for shapes in (first, second))
    distance_m, nearest = spatial.cKDTree(second_m).query(first_m)
    is_mutual = spatial.cKDTree(first_m).query(second_m)[1][nearest] == np.arange(first.count)
    half_side_m = np.sqrt(second.features["m2"][nearest]) / 2
    reach_m = np.where(first.features["is_point"], SAME_AS_POINT_M + half_side_m, SAME_BUILDING_M)
    paired = np.flatnonzero(is_mutual & (distance_m <= reach_m))
    return paired, nearest[paired]


def _rests(outlines: Shapes, footprints: Shapes, pairs: NDArray[np.int64], frame: Frame) -> Shapes:
    """The largest part of each outline that lies clear of its footprints. `pairs` has rows of their indices."""
    rests = list(map(ogr.CreateGeometryFromWkb, outlines.wkbs()))
    for outline, wkb in zip(pairs[:, 0].tolist(), footprints.where(pairs[:, 1]).wkbs()):
        margin = ogr.CreateGeometryFromWkb(wkb).Buffer(0.5 / PIXELS_A_CELL / CELLS_PER_DEGREE, 1)
        rests[outline] = rests[outline].Difference(margin)
    largest = (max(polygons_in(rest), key=ogr.Geometry.GetArea, default=None) for rest in rests)
    wkbs = [bytes(part.ExportToWkb(ogr.wkbNDR)) if part else b"" for part in largest]
    parts = Shapes.of_polygons(wkbs, outlines.features["buildings"], outlines.features["confidence"], frame)
    return parts.where(parts.features["m2"] >= SMALLEST_REST_M2)


def matched(footprints: Shapes, outlines: Shapes, tile: Box, around: Box, frame: Frame) -> dict[Source, Shapes]:
    """The buildings of a tile, by the source that has them. The shapes are those of the cells `around` it."""
    is_own_footprint = footprints.are_in(tile)
    is_own_outline = outlines.are_in(tile)
    if not (footprints.count and outlines.count):
        return {Source.FOOTPRINTS: footprints.where(is_own_footprint), Source.IMAGERY: outlines.where(is_own_outline)}
    box = around.scaled(PIXELS_A_CELL, PIXELS_A_CELL)
    is_point = footprints.features["is_point"]
    roofs = _Pixels.of(outlines, box)

    # Polygons account for the roof that they cover.
    is_confirmed = np.zeros(footprints.count, bool)
    covering = np.full(len(roofs.pieces.cell), NONE)  # by piece of roof: the footprint over it
    if len(polygons := np.flatnonzero(~is_point)):
        mapped = _Pixels.of(footprints.where(polygons), box)
        is_confirmed[polygons] = (
            mapped.share_where(roofs.owner[mapped.pieces.cell] > 0, len(polygons)) >= CONFIRMED_SHARE
        )
        covering = np.append(polygons, NONE)[mapped.at_or_beside(roofs.pieces.cell)]
    clear_share = 1 - roofs.share_where(covering != NONE, outlines.count)

    # A point accounts for the outline that it stands on.
    outline_of = np.full(footprints.count, NONE)
    column, row = (np.floor(footprints.middles[is_point] * PIXELS_A_CELL).astype(np.int64) - box[:2]).T
    outline_of[is_point] = roofs.at_or_beside(row * box.width + column)
    is_confirmed |= outline_of != NONE
    has_point = np.isin(np.arange(outlines.count), outline_of)

    # What is left over on both sides may be one building that is drawn a little apart.
    lone_footprints = np.flatnonzero(~is_confirmed)
    lone_outlines = np.flatnonzero((clear_share >= 0.5) & ~has_point & (outlines.features["buildings"] == 1))
    near, nearest = _mutually_nearest(footprints.where(lone_footprints), outlines.where(lone_outlines))
    near = lone_footprints[near]
    nearest = lone_outlines[nearest]
    is_confirmed[near] = True
    clear_share[nearest] = 0
    outline_of[near[is_point[near]]] = nearest[is_point[near]]

    # Points take the shape of their outline, and it takes their number if that is more.
    points = np.flatnonzero(outline_of != NONE)
    pointed, first_point = np.unique(outline_of[points], return_index=True)
    clear_share[pointed] = 0
    shaped = outlines.where(pointed)
    point_counts = np.bincount(outline_of[points], footprints.features["buildings"][points])[pointed]
    shaped.features["buildings"] = np.maximum(shaped.features["buildings"], point_counts)
    for field in ("floors", "use"):
        shaped.features[field] = footprints.features[field][points[first_point]]

    # An outline that is partly covered may be a mapped building and its unmapped neighbour.
    rest_buildings = np.floor(outlines.features["buildings"] * clear_share + 0.5)
    is_clear = clear_share >= CLEAR_SHARE
    has_rest = is_own_outline & ~is_clear & (rest_buildings > 0)
    partial = outlines.where(has_rest)
    partial.features["buildings"] = rest_buildings[has_rest]
    is_pair = has_rest[roofs.pieces.owner] & (covering != NONE)
    place_in_partial = np.cumsum(has_rest) - 1
    pairs = np.unique(np.column_stack([place_in_partial[roofs.pieces.owner[is_pair]], covering[is_pair]]), axis=0)

    in_both = footprints.where(is_own_footprint & is_confirmed & ~is_point)
    return {
        Source.BOTH: Shapes.joined([in_both, shaped.where(is_own_outline[pointed])]),
        Source.FOOTPRINTS: footprints.where(is_own_footprint & ~is_confirmed),
        Source.IMAGERY: Shapes.joined(
            [outlines.where(is_own_outline & is_clear), _rests(partial, footprints, pairs, frame)]
        ),
    }
