"""The faces into which crossing lines cut the plane, and which of them are neighbours."""

from __future__ import annotations

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from .cell_fractions import Rings, ranges
from .lines import segments_of
from .tracing import Sides, signed_areas, trace

_SEGMENT = np.dtype([("order", "u1"), ("kind", "<u4"), ("points", "<u4"), ("ends", "<f8", (2, 2))])
_HEADER = struct.Struct("<BII")


class Faces(NamedTuple):
    """Polygons that meet side to side."""

    rings: Rings
    sides: Sides
    beyond: NDArray[np.int64]  # by side: the face on its other side, or -1
    areas: NDArray[np.floating]

    @classmethod
    def between(cls, crossing: NDArray[np.floating], clear: NDArray[np.floating]) -> Faces:
        """All that some segments enclose. They are indexed by segment, by its start or end, and by x or y.

        The `clear` ones meet others only at their own ends, which saves looking for crossings.
        """
        lines = _as_lines(clear)
        if len(crossing):
            noded = _as_lines(crossing).Union(_as_lines(crossing[:1]))  # a union cuts lines where they cross
            for line in ogr.ForceToMultiLineString(noded):
                lines.AddGeometry(line)
        rings = _rings_in(bytes(lines.Polygonize().ExportToWkb(ogr.wkbNDR)))

        ring_areas = signed_areas(rings.x, rings.y, rings.lengths)
        ends = segments_of(rings.x, rings.y, rings.lengths)
        is_backwards = np.repeat((ring_areas < 0) != rings.holes, rings.lengths - 1)
        ends[is_backwards] = ends[is_backwards, ::-1]
        sides = Sides(ends[:, 0], ends[:, 1], np.repeat(rings.owners, rings.lengths - 1))

        both_ways = np.hstack([ends.min(axis=1), ends.max(axis=1)])
        order = np.lexsort(both_ways.T)
        twin = np.flatnonzero((np.diff(both_ways[order], axis=0) == 0).all(axis=1))
        beyond = np.full(len(ends), -1)
        beyond[order[twin]] = sides.owner[order[twin + 1]]
        beyond[order[twin + 1]] = sides.owner[order[twin]]
        areas = np.bincount(rings.owners, np.abs(ring_areas) * np.where(rings.holes, -1, 1)).astype(float)
        return cls(rings, sides, beyond, areas)

    def inner_points(self) -> NDArray[np.floating]:
        """A point in each face, a hair's breadth from the middle of its longest side."""
        step = self.sides.end - self.sides.start
        length = np.hypot(*step.T)
        order = np.lexsort((length, self.sides.owner))
        side = order[np.cumsum(np.bincount(self.sides.owner)) - 1]
        breadth = 1e-4 * self.areas / np.bincount(self.sides.owner, length)
        inwards = step[side, ::-1] * (-1, 1) / length[side, None]
        return self.sides.start[side] + step[side] / 2 + inwards * breadth[:, None]

    def dissolved(self, label: NDArray[np.integer]) -> Rings:
        """The outlines of the faces of each label, which is the rings' owner. Negative labels are left out."""
        owner = label[self.sides.owner]
        outer = (owner >= 0) & (owner != np.append(label, -1)[self.beyond])
        return trace(Sides(self.sides.start[outer], self.sides.end[outer], owner[outer]))


def _as_lines(segments: NDArray[np.floating]) -> ogr.Geometry:
    records = np.zeros(len(segments), _SEGMENT)
    records[["order", "kind", "points"]] = (1, ogr.wkbLineString, 2)
    records["ends"] = segments
    return ogr.CreateGeometryFromWkb(_HEADER.pack(1, ogr.wkbMultiLineString, len(records)) + records.tobytes())


def _rings_in(wkb: bytes) -> Rings:
    """Of a collection of flat polygons."""
    blobs = []
    ring_counts = []
    at = _HEADER.size
    while at < len(wkb):
        *_, count = _HEADER.unpack_from(wkb, at)
        at += _HEADER.size
        ring_counts.append(count)
        for _ in range(count):
            stop = at + 4 + 16 * int.from_bytes(wkb[at : at + 4], "little")
            blobs.append(wkb[at + 4 : stop])
            at = stop
    x, y = np.frombuffer(b"".join(blobs), "<f8").reshape(-1, 2).T
    owners, number = ranges(np.zeros(len(ring_counts)), np.array(ring_counts))
    return Rings(x, y, np.array(list(map(len, blobs)), np.int64) // 16, owners, number > 0)
