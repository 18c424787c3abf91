"""Many small shapes as arrays, without an object for each."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .repair import polygons_in, repaired

POINT, POLYGON, MULTIPOLYGON = (bytes([1, kind, 0, 0, 0]) for kind in (1, 3, 6))
ONE = bytes([1, 0, 0, 0])
# Where the points of the plainest shapes start, by how their WKB does.
PLAIN = {POLYGON + ONE: 13, MULTIPOLYGON + ONE + POLYGON + ONE: 22, POINT: 5}


def rings_of(shapes: Sequence[bytes], sound: Sequence[bool]) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Rows of x and y; and each ring's length, owner, and whether it is a hole. A point is a ring of one."""
    blobs, owners, holes = [], [], []
    for owner, (wkb, is_sound) in enumerate(zip(shapes, sound)):
        start = is_sound and (PLAIN.get(wkb[:9]) or PLAIN.get(wkb[:18]) or PLAIN.get(wkb[:5]))
        if start:
            rings = [(wkb[start:], False)]
        elif not wkb:
            continue
        elif (geometry := repaired(wkb)).GetDimension() == 0:
            rings = [(np.array(point.GetPoint_2D()).tobytes(), False) for point in list(geometry) or [geometry]]
        else:
            rings = [
                (np.array(ring.GetPoints()).tobytes(), n > 0)
                for polygon in polygons_in(geometry)
                for n, ring in enumerate(polygon)
            ]
        for blob, is_hole in rings:
            blobs.append(blob)
            owners.append(owner)
            holes.append(is_hole)
    lengths = np.fromiter(map(len, blobs), np.int64, len(blobs)) // 16
    return (
        np.frombuffer(b"".join(blobs), "<f8").reshape(-1, 2),
        lengths,
        np.array(owners, np.int64),
        np.array(holes, bool),
    )
