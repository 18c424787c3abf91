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
        records = np.zeros(len(clear), _SEGMENT)
        records[["order", "kind", "points"]] = (1, ogr.wkbLineString, 2)
        records["ends"] = clear
        count, noded = _noded(crossing, junctions=clear.reshape(-1, 2))
        lines = _multiline(count + len(clear), noded + records.tobytes())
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


def _multiline(count: int, members: bytes) -> ogr.Geometry:
    return ogr.CreateGeometryFromWkb(_HEADER.pack(1, ogr.wkbMultiLineString, count) + members)


def _noded(segments: NDArray[np.floating], junctions: NDArray[np.floating]) -> tuple[int, bytes]:
    """Lines that meet only at their ends, and end at any of the `junctions`: how many, and their WKBs end to end."""
    if not len(segments):
        return 0, b""
    # GEOS's time goes by the line, so segments that follow each other are given as one.
    is_last = (segments[1:, 0] != segments[:-1, 1]).any(axis=1) | np.isin(segments[1:, 0, 0], junctions[:, 0])
    stop = np.append(np.flatnonzero(is_last) + 1, len(segments))
    points = np.insert(segments[:, 0], stop, segments[stop - 1, 1], axis=0).astype("<f8")
    bounds = [0, *(stop + np.arange(1, len(stop) + 1)).tolist()]
    lines = [
        _HEADER.pack(1, ogr.wkbLineString, end - start) + points[start:end].tobytes()
        for start, end in zip(bounds, bounds[1:])
    ]
    union = _multiline(len(lines), b"".join(lines)).Union(
        _multiline(1, lines[0])
    )  # a union cuts lines where they cross
    wkb = bytes(ogr.ForceToMultiLineString(union).ExportToWkb(ogr.wkbNDR))
    return _HEADER.unpack_from(wkb)[2], wkb[_HEADER.size :]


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
