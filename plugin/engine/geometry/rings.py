"""Many small shapes as arrays, without an object for each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..runtime.gdal_scope import quietly
from .cell_fractions import ranges
from .repair import FEWEST_RING_POINTS, is_valid_wkb, polygons_in, repaired

# How little-endian WKB starts.
POINT = bytes([1, 1, 0, 0, 0])
POLYGON = bytes([1, 3, 0, 0, 0])
MULTIPOLYGON = bytes([1, 6, 0, 0, 0])
ONE = bytes([1, 0, 0, 0])
POINT_BYTES = 16
# Where the points of the plainest shapes start. Those can be cut straight out of their WKB.
PLAIN = {POLYGON + ONE: 13, MULTIPOLYGON + ONE + POLYGON + ONE: 22, POINT: 5}
MOST_EDGES_TO_PAIR = 40  # in a longer ring, GEOS finds crossings faster than trying all pairs does
PAIRS_AT_ONCE = 2**17  # stays in the processor's cache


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
    points, lengths, owners = _plain_rings(shapes)
    is_sound = _are_simple(points, lengths)
    with quietly():  # GEOS, which is slow, is asked only about the odd ones
        is_sound[~is_sound] = [is_valid_wkb(shapes[owner]) for owner in owners[~is_sound].tolist()]
    rest = np.delete(np.arange(len(shapes)), owners[is_sound]).tolist()
    others = [(owner, *ring) for owner in rest if shapes[owner] for ring in _repaired_rings(shapes[owner])]
    holes = np.zeros(len(owners), bool)
    if others or not is_sound.all():
        points = np.append(points, np.frombuffer(b"".join(blob for _, blob, _ in others), "<c16"))
        lengths = np.append(lengths, np.array([len(blob) // POINT_BYTES for _, blob, _ in others], np.int64))
        owners = np.append(owners, np.array([owner for owner, _, _ in others], np.int64))
        holes = np.append(holes, np.array([is_hole for _, _, is_hole in others], bool))
        kept = np.delete(np.arange(len(owners)), np.flatnonzero(~is_sound))
        kept = kept[np.argsort(owners[kept], kind="stable")]
        ends = np.cumsum(lengths)[kept]
        lengths, owners, holes = lengths[kept], owners[kept], holes[kept]
        points = points[ranges(ends - lengths, ends)[1]]
    return points.view("<f8").reshape(-1, 2), lengths, owners, holes
