"""The buildings of either source, once: every footprint, and each detected roof that no footprint accounts for.

A footprint was drawn for one building, and may know its floors and use, so it stands where both have the building.
So does a point: were it to take the size of its roof, land with imagery would draw people from land without.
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
SMALLEST_REST_M2 = 15.0  # less roof beside a footprint is an eave or a porch,
MOST_PORCH_SHARE = 0.5  # unless the footprint is hardly larger, as a hut beside a hut is
# Two buildings that only one source has each are one, if their middles are this near. A point is often at the door.
SAME_BUILDING_M = 4.0
SAME_AS_POINT_M = 8.0
NONE = -1


class Source(str, Enum):
    """Which source has a building. The values are written in layers."""

    BOTH = stored("both")
    IMAGERY = stored("imagery")
    FOOTPRINTS = stored("footprints")


class Neighbourhood(NamedTuple):
    """A tile of cells, with the shapes of the cells `around` it. The footprints have been lined up."""

    tile: Box
    around: Box
    frame: Frame
    footprints: Shapes
    outlines: Shapes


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

    def at_or_beside(self, pixel: NDArray[np.integer], reach_px: int = 1) -> NDArray[np.int32]:
        """The index of a shape that holds each of these pixels or one this near to it, or NONE."""
        owner = self.owner[pixel]
        width = self.pieces.box.width
        for step in np.outer(range(1, reach_px + 1), [-1, 1, -width, width]).ravel().tolist():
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
    if not (first.size and second.size):
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    origin = first.middles[0]
    first_m, second_m = ((shapes.middles - origin) * metres_a_cell(origin[1]) for shapes in (first, second))
    distance_m, nearest = spatial.cKDTree(second_m).query(first_m)
    is_mutual = spatial.cKDTree(first_m).query(second_m)[1][nearest] == np.arange(first.size)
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


class _Matching:
    """Which footprints the outlines confirm, and how much of each outline the footprints leave unaccounted for."""

    def __init__(self, footprints: Shapes, outlines: Shapes, cells: Box) -> None:
        self._footprints = footprints
        self._outlines = outlines
        self._box = cells.scaled(PIXELS_A_CELL, PIXELS_A_CELL)
        self._roofs = _Pixels.of(outlines, self._box)
        self.is_point = footprints.features["is_point"]
        self.is_confirmed = np.zeros(footprints.size, bool)
        self._outline_of = np.full(footprints.size, NONE)  # of each point
        self._porches = np.zeros(0, np.intp)  # outlines
        self._covering = self._lay_polygons()  # by piece of an outline: the footprint over it
        self.clear_share = 1 - self._roofs.share_where(self._covering != NONE, outlines.size)
        self._lay_points()
        self._pair_the_rest()
        self.clear_share[self._porches] = 0

    def _lay_polygons(self) -> NDArray[np.intp]:
        """A polygon accounts for the roof that it covers."""
        polygons = np.flatnonzero(~self.is_point)
        if not len(polygons):
            return np.full(len(self._roofs.pieces.cell), NONE)
        mapped = _Pixels.of(self._footprints.where(polygons), self._box)
        roofed_share = mapped.share_where(self._roofs.owner[mapped.pieces.cell] > 0, len(polygons))
        self.is_confirmed[polygons] = roofed_share >= CONFIRMED_SHARE
        roofs = self._roofs.pieces
        covering = mapped.at_or_beside(roofs.cell)

        # The detector often finds a porch apart from its house.
        roof_m2 = self._outlines.features["m2"]
        small = np.flatnonzero((roof_m2 < SMALLEST_REST_M2)[roofs.owner])
        beside = mapped.at_or_beside(roofs.cell[small], reach_px=2)
        beside_m2 = np.append(self._footprints.features["m2"][polygons], 0)[beside]
        self._porches = roofs.owner[small][roof_m2[roofs.owner[small]] <= MOST_PORCH_SHARE * beside_m2]
        return np.append(polygons, NONE)[covering]

    def _lay_points(self) -> None:
        """A point accounts for the whole outline that it stands on."""
        pixels = np.floor(self._footprints.middles[self.is_point] * PIXELS_A_CELL).astype(np.int64)
        column, row = (pixels - self._box[:2]).T
        self._outline_of[self.is_point] = self._roofs.at_or_beside(row * self._box.width + column)
        self.is_confirmed |= self._outline_of != NONE
        self.clear_share[self._outline_of[self._outline_of != NONE]] = 0

    def _pair_the_rest(self) -> None:
        """What is left over on both sides may be one building that is drawn a little apart."""
        lone_footprints = np.flatnonzero(~self.is_confirmed)
        lone_outlines = np.flatnonzero((self.clear_share >= 0.5) & (self._outlines.features["buildings"] == 1))
        near, nearest = _mutually_nearest(self._footprints.where(lone_footprints), self._outlines.where(lone_outlines))
        footprint = lone_footprints[near]
        outline = lone_outlines[nearest]
        self.is_confirmed[footprint] = True
        self.clear_share[outline] = 0
        self._outline_of[footprint] = np.where(self.is_point[footprint], outline, NONE)

    def beside_points(self, among: NDArray[np.bool_]) -> Shapes:
        """Those of these outlines that hold more buildings than points, shrunk to the share that has no point."""
        has_outline = self._outline_of != NONE
        buildings = self._outlines.features["buildings"]
        points = self._footprints.features["buildings"][has_outline]
        mapped = np.bincount(self._outline_of[has_outline], points, self._outlines.size)
        has_rest = among & (mapped > 0) & (mapped < buildings)
        unmapped = (buildings - mapped)[has_rest]
        rests = self._outlines.where(has_rest).resized(np.sqrt(unmapped / buildings[has_rest]))
        rests.features["buildings"] = unmapped
        return rests

    def neighbours(self, among: NDArray[np.bool_], frame: Frame) -> Shapes:
        """The unmapped buildings in those of these outlines that also hold mapped ones."""
        buildings = np.floor(self._outlines.features["buildings"] * self.clear_share + 0.5)
        has_rest = among & (self.clear_share < CLEAR_SHARE) & (buildings > 0)
        partial = self._outlines.where(has_rest)
        partial.features["buildings"] = buildings[has_rest]
        owner = self._roofs.pieces.owner
        is_pair = has_rest[owner] & (self._covering != NONE)
        place_in_partial = np.cumsum(has_rest) - 1
        pairs = np.unique(np.column_stack([place_in_partial[owner[is_pair]], self._covering[is_pair]]), axis=0)
        return _rests(partial, self._footprints, pairs, frame)


def matched(neighbourhood: Neighbourhood) -> tuple[Box, dict[Source, Shapes]]:
    """A tile, and its buildings by the source that has them."""
    tile, around, frame, footprints, outlines = neighbourhood
    is_own_footprint = footprints.are_in(tile)
    is_own_outline = outlines.are_in(tile)
    if not (footprints.size and outlines.size):
        return tile, {
            Source.FOOTPRINTS: footprints.where(is_own_footprint),
            Source.IMAGERY: outlines.where(is_own_outline),
        }
    matching = _Matching(footprints, outlines, around)
    unmapped = outlines.where(is_own_outline & (matching.clear_share >= CLEAR_SHARE))
    rests = matching.neighbours(is_own_outline, frame), matching.beside_points(is_own_outline)
    return tile, {
        Source.BOTH: footprints.where(is_own_footprint & matching.is_confirmed),
        Source.FOOTPRINTS: footprints.where(is_own_footprint & ~matching.is_confirmed),
        Source.IMAGERY: Shapes.joined([unmapped, *rests]),
    }
