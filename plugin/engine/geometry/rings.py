"""Many small shapes as arrays, without an object for each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..runtime.gdal_scope import quietly
from .repair import FEWEST_RING_POINTS, is_valid_wkb, polygons_in, repaired

# How little-endian WKB starts.
POINT = bytes([1, 1, 0, 0, 0])
POLYGON = bytes([1, 3, 0, 0, 0])
MULTIPOLYGON = bytes([1, 6, 0, 0, 0])
ONE = bytes([1, 0, 0, 0])
POINT_BYTES = 16
# Where the points of the plainest shapes start. Those can be cut straight out of their WKB.
PLAIN = {POLYGON + ONE: 13, MULTIPOLYGON + ONE + POLYGON + ONE: 22, POINT: 5}


def _plain_ring(wkb: bytes) -> bytes:
    """The points of a shape that is one closed ring or one point, and else nothing."""
    start = PLAIN.get(wkb[:9]) or PLAIN.get(wkb[:18]) or PLAIN.get(wkb[:5])
    if not start or (start > len(POINT) and len(wkb) < start + FEWEST_RING_POINTS * POINT_BYTES):
        return b""
    return wkb[start:] if wkb[start : start + POINT_BYTES] == wkb[-POINT_BYTES:] else b""


def _joined(blobs: Sequence[bytes]) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """Rows of x and y, and how many each blob holds."""
    points = np.frombuffer(b"".join(blobs), "<f8").reshape(-1, 2)
    return points, np.fromiter(map(len, blobs), np.int64, len(blobs)) // POINT_BYTES


def _go_round_once(points: NDArray[np.float64], lengths: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Whether each ring circles its own middle once without turning back. Such a ring cannot cross itself."""
    ring = np.repeat(np.arange(len(lengths)), lengths)
    is_edge = ring[:-1] == ring[1:]
    with np.errstate(invalid="ignore", over="ignore"):  # a broken coordinate just fails the test
        x, y = (at - np.bincount(ring, at)[ring] / lengths[ring] for at in points.T)
        turn = np.sign(x[:-1] * y[1:] - x[1:] * y[:-1])
    rises_past_middle = (y[:-1] < 0) & (y[1:] >= 0)
    turns = np.bincount(ring[:-1][is_edge], turn[is_edge], len(lengths))
    rounds = np.bincount(ring[:-1][is_edge & rises_past_middle], minlength=len(lengths))
    return (np.abs(turns) == lengths - 1) & (rounds == 1)


def _sound_rings(shapes: Sequence[bytes]) -> list[bytes]:
    """The points of each plain shape that needs no repair. GEOS, which is slow, is asked only about the odd ones."""
    blobs = list(map(_plain_ring, shapes))
    points, lengths = _joined(blobs)
    with quietly():
        for index in np.flatnonzero((lengths > 1) & ~_go_round_once(points, lengths)).tolist():
            if not is_valid_wkb(shapes[index]):
                blobs[index] = b""
    return blobs


def _repaired_rings(wkb: bytes) -> Iterable[tuple[bytes, bool]]:
    """Each ring's points, and whether it is a hole. A line, or a shape beyond repair, has none."""
    try:
        geometry = repaired(wkb)
    except RuntimeError:
        return []
    if geometry.GetDimension() == 0:
        points = list(geometry) or [geometry]
        return [(np.array(point.GetPoint_2D()).tobytes(), False) for point in points if not point.IsEmpty()]
    return [
        (np.array(ring.GetPoints()).tobytes(), number > 0)
        for polygon in polygons_in(geometry)
        for number, ring in enumerate(polygon)
    ]


def rings_of(
    shapes: Sequence[bytes],
) -> tuple[NDArray[np.float64], NDArray[np.int64], NDArray[np.int64], NDArray[np.bool_]]:
    """Rows of x and y; and each ring's length, owner, and whether it is a hole. A point is a ring of one.

    Shapes are little-endian WKB, or empty. Those that are not valid are repaired.
    """
    blobs = []
    owners = []
    holes = []
    for owner, (wkb, sound) in enumerate(zip(shapes, _sound_rings(shapes))):
        if wkb:
            for blob, is_hole in [(sound, False)] if sound else _repaired_rings(wkb):
                blobs.append(blob)
                owners.append(owner)
                holes.append(is_hole)
    return *_joined(blobs), np.array(owners, np.int64), np.array(holes, bool)
