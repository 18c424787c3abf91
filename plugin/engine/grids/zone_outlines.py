"""The zones' boundaries as a population grid keeps them, so that a cell on a boundary can be divided again."""

from __future__ import annotations

import base64
import hashlib
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..geometry.cell_fractions import Rings

STEPS_PER_CELL = 2**20  # about 0.03 mm, so that the smallest zone keeps its shape
INTEGER = "<i8"


def packed(values: NDArray[Any], dtype: DTypeLike) -> str:
    """An array as text for JSON."""
    return base64.b64encode(zlib.compress(values.astype(dtype).tobytes(), 1)).decode()


def unpacked(text: str, dtype: DTypeLike) -> NDArray[Any]:
    """The reverse of `packed`, as a flat array."""
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), dtype)


def _in_steps(rings: Rings) -> NDArray[np.int64]:
    return np.rint(np.column_stack([rings.x, rings.y]) * STEPS_PER_CELL).astype(np.int64)


def pack_outlines(rings: Rings, polygons: int) -> list[str]:
    """A text for each polygon: its number of rings, their lengths, and the steps from each point to the next."""
    first_ring = np.searchsorted(rings.owners, np.arange(1, polygons))
    first_point = np.concatenate([[0], np.cumsum(rings.lengths)])[first_ring]
    signed_lengths = np.where(rings.holes, -rings.lengths, rings.lengths)
    outlines = []
    for lengths, points in zip(np.split(signed_lengths, first_ring), np.split(_in_steps(rings), first_point)):
        steps = np.diff(points, axis=0, prepend=0)
        outlines.append(packed(np.concatenate([[len(lengths)], lengths, steps.ravel()]), INTEGER))
    return outlines


def unpack_outlines(outlines: Sequence[str], wanted: NDArray[np.int64]) -> Rings:
    """The rings of the `wanted` polygons, which keep their numbers."""
    lengths = []
    points = []
    for polygon in wanted:
        values = unpacked(outlines[polygon], INTEGER)
        first_step = 1 + values[0]
        lengths.append(values[1:first_step])
        points.append(values[first_step:].reshape(-1, 2).cumsum(0))
    x, y = np.concatenate(points).T / STEPS_PER_CELL
    owners = np.repeat(wanted, [len(own) for own in lengths])
    signed_lengths = np.concatenate(lengths)
    return Rings(x, y, np.abs(signed_lengths), owners, holes=signed_lengths < 0)


def fingerprints(rings: Rings, polygons: int) -> list[str]:
    """A hash of each polygon's edges, which is the same wherever its rings start and whichever way they run."""
    points = _in_steps(rings)
    ring = np.repeat(np.arange(len(rings.lengths)), rings.lengths)
    start = np.flatnonzero(ring[:-1] == ring[1:])
    middles = (points[start] + points[start + 1]).astype(INTEGER)
    first_edge = np.searchsorted(rings.owners[ring[start]], np.arange(1, polygons))
    in_order = (own[np.lexsort(own.T)] for own in np.split(middles, first_edge))
    return [hashlib.sha256(own.tobytes()).hexdigest()[:16] for own in in_order]
