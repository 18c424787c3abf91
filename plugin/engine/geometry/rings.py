"""Many small shapes as arrays, without an object for each."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..runtime.gdal_scope import quietly
from .cell_fractions import ranges
from .repair import FEWEST_RING_POINTS, polygons_in, repaired

# How little-endian WKB starts.
POINT = bytes([1, 1, 0, 0, 0])
POLYGON = bytes([1, 3, 0, 0, 0])
MULTIPOLYGON = bytes([1, 6, 0, 0, 0])
ONE = bytes([1, 0, 0, 0])
POINT_BYTES = 16
COUNT = struct.Struct("<I")  # of rings or points
# Where the points of the plainest shapes start. Those can be cut straight out of their WKB.
PLAIN = {POLYGON + ONE: 13, MULTIPOLYGON + ONE + POLYGON + ONE: 22, POINT: 5}
MOST_EDGES_TO_PAIR = 40  # in a longer ring, GEOS finds crossings faster than trying all pairs does
PAIRS_AT_ONCE = 2**17  # stays in the processor's cache

PointsAndRings = tuple[NDArray[np.float64], NDArray[np.int64], NDArray[np.int64], NDArray[np.bool_]]


def _plain_rings(shapes: Sequence[bytes]) -> tuple[NDArray[np.complex128], NDArray[np.int64], NDArray[np.int64]]:
    """Of the shapes that are one closed ring or one point: the points as x + iy, their number, and the shape."""
    sizes = np.fromiter(map(len, shapes), np.int64, len(shapes))
    ends = np.cumsum(sizes)
    starts = ends - sizes
    wkb = b"".join(shapes) + bytes(max(PLAIN.values()))

    def at_each_byte(dtype: str) -> np.ndarray:
        return np.ndarray(len(wkb) - np.dtype(dtype).itemsize + 1, dtype, wkb, strides=(1,))

    first = ends.copy()  # the byte at which its points start
    for header, offset in PLAIN.items():
        least = offset + POINT_BYTES * (1 if header == POINT else FEWEST_RING_POINTS)
        is_plain = (at_each_byte(f"S{len(header)}")[starts] == header) & (sizes >= least)
        first[is_plain] = starts[is_plain] + offset
    plain = np.flatnonzero(first < ends)
    as_stored = at_each_byte(f"S{POINT_BYTES}")
    plain = plain[as_stored[first[plain]] == as_stored[ends[plain] - POINT_BYTES]]
    lengths = (ends - first)[plain] // POINT_BYTES
    steps = np.full(lengths.sum(), POINT_BYTES)  # in bytes, from each point to the next
    steps[np.cumsum(lengths) - lengths] = first[plain] - np.append(0, first[plain] + (lengths - 1) * POINT_BYTES)[:-1]
    return as_stored[np.cumsum(steps)].view("<c16"), lengths, plain


def _go_round_once(points: NDArray[np.complex128], lengths: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether each ring circles its own middle once without turning back. Such a ring cannot cross itself."""
    starts = np.cumsum(lengths) - lengths
    x, y = (at - np.repeat(np.add.reduceat(at, starts) / lengths, lengths) for at in (points.real, points.imag))

    def by_ring(of_edges: NDArray[np.bool_]) -> NDArray[np.int32]:
        counted = np.append(of_edges, False)
        counted[starts + lengths - 1] = False  # the step from one ring to the next
        return np.add.reduceat(counted, starts, dtype=np.int32)

    turn = x[:-1] * y[1:] - x[1:] * y[:-1]
    turns_one_way = np.maximum(by_ring(turn > 0), by_ring(turn < 0)) == lengths - 1
    return turns_one_way & (by_ring((y[:-1] < 0) & (y[1:] >= 0)) == 1)


def _edges_keep_apart(rings: NDArray[np.complex128]) -> NDArray[np.bool_]:
    """For rings of one length, a column each: whether no edge meets any but its two neighbours."""
    x, y = rings.real - rings.real[0], rings.imag - rings.imag[0]
    # By edge and then by point: how far to the left of the edge the point lies.
    left = np.diff(x, axis=0)[:, None] * (y - y[:-1, None]) - np.diff(y, axis=0)[:, None] * (x - x[:-1, None])
    is_to_one_side = left[:, :-1] * left[:, 1:] > 0
    first, second = np.triu_indices(len(left), 2)
    others = second - first < len(left) - 1
    return np.asarray((is_to_one_side[first, second] | is_to_one_side[second, first])[others].all(axis=0))


def _are_simple(points: NDArray[np.complex128], lengths: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether each ring or point plainly needs no repair. A broken coordinate just fails the tests."""
    starts = np.cumsum(lengths) - lengths
    with np.errstate(invalid="ignore", over="ignore"):
        is_simple = (lengths == 1) | _go_round_once(points, lengths)
        can_be_paired = ~is_simple & (lengths > FEWEST_RING_POINTS) & (lengths <= MOST_EDGES_TO_PAIR + 1)
        for length in np.unique(lengths[can_be_paired]).tolist():
            alike = np.flatnonzero(can_be_paired & (lengths == length))
            for part in np.array_split(alike, len(alike) * length**2 // PAIRS_AT_ONCE + 1):
                rings = points[starts[part] + np.arange(length)[:, None]]
                is_simple[part] = _edges_keep_apart(rings) & np.isfinite(rings).all(axis=0)
    return is_simple


def _repaired_wkb(wkb: bytes, in_degrees: bool) -> bytes:
    try:
        return bytes(repaired(wkb, in_degrees).ExportToWkb(ogr.wkbNDR))
    except RuntimeError:
        return b""


def made_valid(shapes: Sequence[bytes], in_degrees: bool = False) -> list[bytes]:
    """Each WKB as `repaired` gives it, or empty if it is beyond repair. GEOS, which is slow, sees only the odd ones."""
    points, lengths, plain = _plain_rings(shapes)
    valid = list(shapes)
    with quietly():
        for index in np.delete(np.arange(len(shapes)), plain[_are_simple(points, lengths)]).tolist():
            valid[index] = shapes[index] and _repaired_wkb(shapes[index], in_degrees)
    return valid


def _rings_in(wkb: bytes) -> Iterable[tuple[bytes, bool]]:
    """Each ring's points, and whether it is a hole. A line has none."""
    geometry = ogr.CreateGeometryFromWkb(wkb)
    if geometry.GetDimension() == 0:
        points = list(geometry) or [geometry]
        return [(np.array(point.GetPoint_2D()).tobytes(), False) for point in points if not point.IsEmpty()]
    return [ring for polygon in polygons_in(geometry) for ring in _rings_of_polygon(polygon.ExportToWkb(ogr.wkbNDR))]


def _rings_of_polygon(wkb: bytes) -> Iterable[tuple[bytes, bool]]:
    (rings,) = COUNT.unpack_from(wkb, len(POLYGON))
    end = len(POLYGON) + COUNT.size
    for number in range(rings):
        (points,) = COUNT.unpack_from(wkb, end)
        start = end + COUNT.size
        end = start + points * POINT_BYTES
        if points:
            yield wkb[start:end], number > 0


def rings_of_valid(shapes: Sequence[bytes]) -> PointsAndRings:
    """As `rings_of`, for shapes that `made_valid` gave."""
    points, lengths, owners = _plain_rings(shapes)
    holes = np.zeros(len(owners), bool)
    rest = np.delete(np.arange(len(shapes)), owners).tolist()
    if others := [(owner, *ring) for owner in rest if shapes[owner] for ring in _rings_in(shapes[owner])]:
        other_owners, blobs, other_holes = zip(*others)
        points = np.append(points, np.frombuffer(b"".join(blobs), "<c16"))
        lengths = np.append(lengths, [len(blob) // POINT_BYTES for blob in blobs])
        owners = np.append(owners, other_owners)
        order = np.argsort(owners, kind="stable")
        ends = np.cumsum(lengths)[order]
        lengths, owners, holes = lengths[order], owners[order], np.append(holes, other_holes)[order]
        points = points[ranges(ends - lengths, ends)[1]]
    return points.view("<f8").reshape(-1, 2), lengths, owners, holes


def rings_of(shapes: Sequence[bytes]) -> PointsAndRings:
    """Rows of x and y; and each ring's length, owner, and whether it is a hole. A point is a ring of one.

    Shapes are WKB, or empty. Those that are not valid are repaired.
    """
    return rings_of_valid(made_valid(shapes))
