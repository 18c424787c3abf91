"""Rivers, lakes and fences, laid over a lattice whose nodes are one unit apart and lie at whole coordinates."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, spatial

from ..geometry.box import Box
from ..geometry.cell_fractions import ranges
from ..geometry.geodesy import Frame
from ..geometry.lines import Lines, segments_of
from ..geometry.segments import OFF_CENTRE, Crossings, Segments
from ..geometry.zones import Zones

GAP_M = 10  # a judgement: two lines that end twice this far apart, or less, were meant to meet
ASHORE_M = 0.5  # how far past the shore someone who lives on the water steps out


def _enclosed(outlines: Segments, box: Box) -> NDArray[np.bool_]:
    """By node: whether an odd number of these closed outlines lie to its left."""
    (x, y), (to_x, to_y) = ((points + OFF_CENTRE).T for points in outlines)
    first, stop = np.ceil(np.sort([y, to_y], axis=0)).clip(box.top, box.bottom)
    side, row = ranges(first, stop)
    crossing = x[side] + (row - y[side]) * (to_x - x)[side] / (to_y - y)[side]
    passed = np.zeros((box.height, box.width + 1), np.uint8)
    np.add.at(passed, (row - box.top, (np.ceil(crossing) - box.left).clip(0, box.width).astype(np.intp)), 1)
    return np.cumsum(passed, axis=1, dtype=np.uint8)[:, :-1] % 2 == 1


class Barriers:
    """What cannot be crossed on foot. `frame` has a node at each whole coordinate, and `box` holds the nodes."""

    def __init__(self, shapes: Lines | Zones, frame: Frame, box: Box, spacing_m: float) -> None:
        self._box = box
        self._spacing_m = spacing_m
        self._has_polygons = isinstance(shapes, Zones)
        # By node: whether it lies inside a polygon, and how many rows or columns away the nearest line is.
        if isinstance(shapes, Zones):
            rings = shapes.rings(frame)
            lines = Segments.of(segments_of(rings.x, rings.y, rings.lengths))
            self.inside = _enclosed(lines, box)
        else:
            lines = Segments.of(shapes.segments(frame))
            self.inside = np.zeros(box.shape, bool)
        self._pieces = lines.near(box).split(1).near(box.grown(1))
        self._crossings = Crossings(self._pieces.lengthened(GAP_M / spacing_m))
        is_clear = np.ones(box.shape, bool)
        is_clear[self._nodes_at(self._pieces.middles)] = False
        self._clearance = ndimage.distance_transform_cdt(is_clear)

    @property
    def any(self) -> bool:
        """Whether any lies on the lattice."""
        return bool(len(self._pieces.start) or self.inside.any())

    def _nodes_at(self, points: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The row and column of the nearest nodes."""
        column, row = np.rint(points - (self._box.left, self._box.top)).astype(np.intp).T
        return row.clip(0, self._box.height - 1), column.clip(0, self._box.width - 1)

    def may_block(self, points: NDArray[np.float64], length: NDArray[np.floating]) -> NDArray[np.bool_]:
        """Whether one is near enough to cross a step of this length from each point."""
        # Rounding to nodes, and a piece's own half length and extension, can hide nearly two units.
        is_near = self._clearance[self._nodes_at(points)] < length + 2
        is_near[is_near] = self._crossings.are_within(points[is_near], length[is_near])
        return is_near

    def nodes_near(self, length: float) -> NDArray[np.float64]:
        """Rows of x and y for the nodes from which a step of this length may cross one."""
        row, column = np.nonzero(self._clearance < length + 2)
        points = np.column_stack([column + self._box.left, row + self._box.top]).astype(float)
        return points[self.may_block(points, np.full(len(points), length))]

    def block(self, steps: Segments) -> NDArray[np.bool_]:
        """Whether each step crosses one."""
        return self._crossings.crossed(steps)

    def ashore(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Points moved just past the nearest outline of a polygon. Where there are only lines, they stay."""
        if not self._has_polygons or not len(self._pieces.start):
            return points
        _, nearest = spatial.cKDTree(self._pieces.middles).query(points)
        way = self._pieces.where(nearest).nearest_points(points) - points
        length = np.hypot(*way.T)[:, None]
        return points + way * (1 + ASHORE_M / self._spacing_m / np.maximum(length, 1e-9))
