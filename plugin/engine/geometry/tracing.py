"""Valid polygons from the loose sides of their outlines, for many polygons at once.

GDAL's polygoniser needs a whole raster, and GEOS a kilobyte for each side. This takes only arrays of the sides.
"""

from __future__ import annotations

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr
from scipy import sparse
from scipy.sparse import csgraph

from .cell_fractions import Rings
from .geodesy import Frame


class Sides(NamedTuple):
    """Straight sides that meet only at their ends. Each has its owner on the right, where y runs down."""

    start: NDArray[np.number]  # rows of x and y
    end: NDArray[np.number]
    owner: NDArray[np.integer]


def _rolled(first: NDArray[np.bool_], shift: NDArray[np.integer] | int) -> NDArray[np.int64]:
    """For runs that each begin where `first` is true: the position `shift` further on, going round within the run."""
    run = np.cumsum(first) - 1
    start = np.flatnonzero(first)[run]
    return (start + (np.arange(len(first)) - start + shift) % np.bincount(run)[run]).astype(np.int64)


def _links(following: NDArray[np.int64]) -> sparse.csr_matrix:
    count = len(following)
    return sparse.csr_matrix((np.ones(count), following, np.arange(count + 1)), (count, count))


def _following(sides: Sides) -> NDArray[np.int64]:
    """The side that comes after each, chosen so that no ring touches itself."""
    step = (sides.end - sides.start).astype(float)
    out_angle = np.arctan2(step[:, 1], step[:, 0])
    back_angle = np.arctan2(0 - step[:, 1], 0 - step[:, 0])
    leaving = np.lexsort((out_angle, *sides.start.T, sides.owner))
    arriving = np.lexsort((back_angle, *sides.end.T, sides.owner))
    corners = np.column_stack([sides.start[leaving], sides.owner[leaving]])
    is_new = np.diff(corners, axis=0, prepend=corners[:1] - 1).any(axis=1)
    corner = np.cumsum(is_new, dtype=np.int64) - 1

    # Where several sides leave one corner, keep to the same wedge of the polygon, so that its parts stay apart.
    begins_in_wedge = (back_angle[arriving] < out_angle[leaving])[is_new][corner]
    following = np.empty(len(corner), np.int64)
    following[arriving] = leaving[_rolled(is_new, -begins_in_wedge.astype(int))]

    # A ring that still passes a corner twice goes round a hole that touches it there. Make that a ring of its own.
    _, ring = csgraph.connected_components(_links(following), connection="weak")
    shared = np.flatnonzero(np.bincount(corner)[corner] > 1)
    visit = corner[shared] * len(ring) + ring[arriving[shared]]
    order = np.argsort(visit, kind="stable")
    passes = arriving[shared[order]]
    following[passes] = following[passes[_rolled(np.diff(visit[order], prepend=-1) > 0, 1)]]
    return following


def signed_areas(
    x: NDArray[np.floating], y: NDArray[np.floating], lengths: NDArray[np.integer]
) -> NDArray[np.floating]:
    """Each closed ring's area, which is positive if it has its inside on the right, where y runs down."""
    ring = np.repeat(np.arange(len(lengths)), lengths)
    x = x - x[np.cumsum(lengths) - 1][ring]  # so that a small ring keeps its digits
    trapezoids = (x[:-1] + x[1:]) / 2 * np.diff(y) * (ring[:-1] == ring[1:])
    return np.bincount(ring[:-1], trapezoids, len(lengths)).astype(float)


def trace(sides: Sides) -> Rings:
    """The closed rings that the sides make, in the order of their owners, with no point in mid-line."""
    if not len(sides.owner):
        none = np.zeros(0, np.int64)
        return Rings(np.zeros(0), np.zeros(0), lengths=none, owners=none, holes=np.zeros(0, bool))
    following = _following(sides)
    _, ring = csgraph.connected_components(_links(following), connection="weak")
    _, last = np.unique(ring, return_index=True)
    last = last[np.argsort(sides.owner[last], kind="stable")]

    # With each ring's last side led on to the next ring's first, one walk puts all the sides in order.
    chained = following.copy()
    chained[last] = np.roll(following[last], -1)
    walk = csgraph.breadth_first_order(_links(chained), following[last[0]], return_predecessors=False)
    step = sides.end - sides.start
    onward = step[following]
    turns = (step[:, 0] * onward[:, 1] != step[:, 1] * onward[:, 0]) | ((step * onward).sum(axis=1) < 0)
    walk = walk[turns[walk]]

    first = np.flatnonzero(np.diff(ring[walk], prepend=-1))
    stop = np.append(first[1:], len(walk))
    x, y = sides.end[np.insert(walk, stop, walk[first])].astype(float).T
    lengths = stop - first + 1
    return Rings(x, y, lengths, sides.owner[walk[first]].astype(np.int64), signed_areas(x, y, lengths) < 0)


def _encloses(ring: NDArray[np.floating], point: NDArray[np.floating]) -> bool:
    x, y = (ring - point).T
    crosses = (y[:-1] > 0) != (y[1:] > 0)
    on_the_right = (x[:-1] * y[1:] > x[1:] * y[:-1]) == (y[1:] > 0)
    return bool(np.count_nonzero(crosses & on_the_right) % 2)


def _shells_of(rings: Rings) -> NDArray[np.int64]:
    """For each ring, itself or, for a hole, the smallest of its owner's outer rings around it."""
    points = np.column_stack([rings.x, rings.y])
    stop = np.cumsum(rings.lengths)
    start = stop - rings.lengths
    least = np.minimum.reduceat(points, start)
    most = np.maximum.reduceat(points, start)
    shells = np.flatnonzero(~rings.holes)
    shells = shells[np.lexsort(((most - least).prod(axis=1)[shells], rings.owners[shells]))]
    holes = np.flatnonzero(rings.holes)
    spans = (np.searchsorted(rings.owners[shells], rings.owners[holes], side) for side in ("left", "right"))
    shell_of = np.arange(len(start))
    for hole, first, last in zip(holes, *spans):
        around = shells[first:last]
        point = points[start[hole] : start[hole] + 2].mean(axis=0)  # a corner could touch another ring
        around = around[((least[around] <= point) & (most[around] >= point)).all(axis=1)]
        smaller = (shell for shell in around[:-1] if _encloses(points[start[shell] : stop[shell]], point))
        shell_of[hole] = next(smaller, around[-1])
    return shell_of


def multipolygons(rings: Rings, owners: int, frame: Frame) -> list[bytes]:
    """Each owner's WKB in EPSG:4326, which is empty if it has no ring. A place on the date line runs past 180°."""
    polygons: list[dict[int, list[bytes]]] = [{} for _ in range(owners)]
    if len(rings.lengths):
        degrees = np.column_stack(frame.unbroken_degrees(rings.x, rings.y)).astype("<f8")
        stop = np.cumsum(rings.lengths).tolist()
        shell_of = _shells_of(rings).tolist()
        for ring in np.argsort(rings.holes, kind="stable").tolist():
            points = degrees[stop[ring] - rings.lengths[ring] : stop[ring]]
            blob = struct.pack("<I", len(points)) + points.tobytes()
            polygons[rings.owners[ring]].setdefault(shell_of[ring], []).append(blob)

    def collection(kind: int, members: list[bytes]) -> bytes:
        return struct.pack("<BII", 1, kind, len(members)) + b"".join(members)

    return [
        collection(ogr.wkbMultiPolygon, [collection(ogr.wkbPolygon, blobs) for blobs in own.values()])
        for own in polygons
    ]
