"""Buildings as arrays in cell coordinates, and a store that keeps them on disk by tile."""

from __future__ import annotations

import sqlite3
import struct
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from osgeo import ogr

from ...geometry.box import Box
from ...geometry.cell_fractions import Rings, ranges
from ...geometry.geodesy import CELLS_PER_DEGREE, Frame, cell_area_m2, cell_size_m
from ...geometry.rings import rings_of
from ...grids.building_grid import USUAL_ROOF_M2
from ..footprints import Mapped
from ..footprints.gridding import LARGEST_ROOF_M2

TILE_CELLS = 64  # about 2 km, which holds 50,000 buildings in the densest cities

RING = np.dtype([("length", "i4"), ("hole", "?")])
FEATURE = np.dtype(
    [
        ("middle", "f8", 2),
        ("m2", "f4"),
        ("buildings", "f4"),
        ("floors", "f4"),
        ("use", "i4"),  # an index into the list of the layer's types
        ("confidence", "f4"),  # of a detected outline
        ("is_point", "?"),  # then its ring is a square of its area
        ("rings", "i4"),
    ]
)
UNIT_SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]])


def metres_a_cell(y: NDArray[np.floating] | float) -> NDArray[np.float64]:
    """The width and the height of cells in these rows, along the last axis."""
    return np.stack(cell_size_m(y), axis=-1)


def _spans(sizes: NDArray[np.integer], chosen: NDArray[np.intp]) -> NDArray[np.int64]:
    """The indices of the items in some groups, where groups of these sizes are laid end to end."""
    stops = np.cumsum(sizes)
    return ranges((stops - sizes)[chosen], stops[chosen])[1]


def _points_as_squares(points: NDArray[np.float64], batch: Mapped) -> tuple[NDArray[np.float64], NDArray[np.integer]]:
    """The same rings and their lengths, with each ring of one point made a square of its roof's area."""
    is_point = batch.lengths == 1
    lengths = np.where(is_point, len(UNIT_SQUARE), batch.lengths)
    is_corner = np.repeat(is_point, lengths)
    points = np.repeat(points, np.repeat(lengths // batch.lengths, batch.lengths), axis=0)
    given_m2 = batch.point_m2[batch.owners[is_point]]
    side_m = np.sqrt(np.where((given_m2 > 0) & (given_m2 <= LARGEST_ROOF_M2), given_m2, USUAL_ROOF_M2))
    corners_m = (side_m[:, None, None] * UNIT_SQUARE).reshape(-1, 2)
    points[is_corner] += corners_m / metres_a_cell(points[is_corner, 1])
    return points, lengths


def _measured(points: NDArray[np.float64], rings: NDArray[Any], owner: NDArray[np.intp]) -> NDArray[Any]:
    """A row for each feature, with its middle and area. `owner` is by ring."""
    ring = np.repeat(np.arange(len(rings)), rings["length"])
    # Measured from a point of the ring itself, so that a small ring keeps its digits.
    origin = points[np.cumsum(rings["length"]) - rings["length"]]
    x, y = (points - origin[ring]).T
    cross = x[:-1] * y[1:] - x[1:] * y[:-1]  # 0 from one ring to the next, since both ends are origins
    signed = np.bincount(ring[:-1], cross, len(rings)) / 2
    moments = np.column_stack([np.bincount(ring[:-1], (at[:-1] + at[1:]) * cross, len(rings)) / 6 for at in (x, y)])
    sign = np.sign(signed) * np.where(rings["hole"], -1, 1)
    area = np.bincount(owner, signed * sign)
    first = origin[np.unique(owner, return_index=True)[1]]
    moments = (moments + (origin - first[owner]) * signed[:, None]) * sign[:, None]
    features = np.zeros(len(area), FEATURE)
    by_feature = np.column_stack([np.bincount(owner, moment) for moment in moments.T])
    features["middle"] = first + by_feature / np.where(area > 0, area, np.inf)[:, None]
    features["m2"] = area * cell_area_m2(first[:, 1])
    features["rings"] = np.bincount(owner)
    return features


def _wkb(polygons: Sequence[Sequence[NDArray[np.float64]]]) -> bytes:
    """Of a polygon, or of several, given as its rings."""
    parts = [
        struct.pack("<BII", 1, ogr.wkbPolygon, len(rings))
        + b"".join(struct.pack("<I", len(ring)) + ring.astype("<f8").tobytes() for ring in rings)
        for rings in polygons
    ]
    return parts[0] if len(parts) == 1 else struct.pack("<BII", 1, ogr.wkbMultiPolygon, len(parts)) + b"".join(parts)


class Shapes(NamedTuple):
    """Features whose rings, and those rings' points, are laid end to end."""

    points: NDArray[np.float64]  # rows of x and y
    rings: NDArray[Any]  # of RING
    features: NDArray[Any]  # of FEATURE

    @classmethod
    def joined(cls, parts: Sequence[Shapes]) -> Shapes:
        """All of them in order. There may be none."""
        nothing = cls(np.zeros((0, 2)), np.zeros(0, RING), np.zeros(0, FEATURE))
        return cls(*map(np.concatenate, zip(nothing, *parts)))

    @classmethod
    def of(cls, batch: Mapped, frame: Frame, uses: dict[str, int]) -> Shapes:
        """The features of a batch that have any ring. `uses` numbers their types, and gains those that are new."""
        points, lengths = _points_as_squares(np.column_stack(frame.pixels(batch.longitude, batch.latitude)), batch)
        rings = np.zeros(len(lengths), RING)
        rings["length"] = lengths
        rings["hole"] = batch.holes
        present, first_ring, owner = np.unique(batch.owners, return_index=True, return_inverse=True)
        features = _measured(points, rings, owner)
        features["is_point"] = batch.lengths[first_ring] == 1
        features["buildings"] = 1 if batch.buildings is None else batch.buildings[present]
        features["floors"] = batch.floors[present]
        features["use"] = [uses.setdefault(batch.uses[index], len(uses)) for index in present.tolist()]
        features["confidence"] = np.nan
        return cls(points, rings, features)

    @classmethod
    def of_polygons(cls, wkbs: Sequence[bytes], buildings: ArrayLike, confidence: ArrayLike, frame: Frame) -> Shapes:
        """Polygons in degrees, of no known type or floors. Empty ones are left out."""
        points, lengths, owners, holes = rings_of(wkbs)
        if not len(lengths):
            return cls.joined([])
        unknown = np.full(len(wkbs), np.nan)
        batch = Mapped(
            longitude=points[:, 0],
            latitude=points[:, 1],
            lengths=lengths,
            owners=owners,
            holes=holes,
            floors=unknown,
            uses=[""] * len(wkbs),
            point_m2=unknown,
            buildings=np.array(buildings),
        )
        shapes = cls.of(batch, frame, {})
        shapes.features["confidence"] = np.array(confidence)[np.unique(owners)]
        return shapes

    @property
    def size(self) -> int:
        """How many features there are."""
        return len(self.features)

    @property
    def middles(self) -> NDArray[np.float64]:
        """Rows of x and y."""
        return self.features["middle"]

    def _ring_owners(self) -> NDArray[np.intp]:
        return np.repeat(np.arange(self.size), self.features["rings"])

    def are_in(self, box: Box) -> NDArray[np.bool_]:
        """By feature: whether its middle is."""
        return ((self.middles >= box[:2]) & (self.middles < box[2:])).all(axis=1)

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.intp]) -> Shapes:
        """A copy of some of the features."""
        features = np.arange(self.size)[chosen]
        rings = _spans(self.features["rings"], features)
        return Shapes(self.points[_spans(self.rings["length"], rings)], self.rings[rings], self.features[features])

    def moved(self, steps: NDArray[np.floating]) -> Shapes:
        """With each feature moved by its row of `steps`."""
        features = self.features.copy()
        features["middle"] += steps
        return Shapes(self.points + steps[np.repeat(self._ring_owners(), self.rings["length"])], self.rings, features)

    def resized(self, factors: NDArray[np.floating]) -> Shapes:
        """With each feature's sides multiplied by its factor, about its middle."""
        owner = np.repeat(self._ring_owners(), self.rings["length"])
        middles = self.middles[owner]
        features = self.features.copy()
        features["m2"] *= factors**2
        return Shapes(middles + (self.points - middles) * factors[owner, None], self.rings, features)

    def as_rings(self, scale: float = 1) -> Rings:
        """Their outlines, in pixels of which `scale` make the side of a cell."""
        x, y = self.points.T * scale
        return Rings(x, y, self.rings["length"], self._ring_owners(), self.rings["hole"])

    def _degrees(self) -> NDArray[np.float64]:
        return self.points / [CELLS_PER_DEGREE, -CELLS_PER_DEGREE]

    def as_mapped(self, uses: Sequence[str]) -> Mapped:
        """As gridding takes them. `uses` names the types."""
        longitude, latitude = self._degrees().T
        return Mapped(
            longitude=longitude,
            latitude=latitude,
            lengths=self.rings["length"],
            owners=self._ring_owners(),
            holes=self.rings["hole"],
            floors=self.features["floors"],
            uses=[uses[code] for code in self.features["use"].tolist()],
            point_m2=np.full(self.size, np.nan),
            buildings=self.features["buildings"],
        )

    def wkbs(self) -> list[bytes]:
        """Each feature's polygon, or polygons, in degrees."""
        polygons: list[list[list[NDArray[np.float64]]]] = [[] for _ in range(self.size)]
        rings = np.split(self._degrees(), np.cumsum(self.rings["length"])[:-1])
        for ring, owner, is_hole in zip(rings, self._ring_owners().tolist(), self.rings["hole"].tolist()):
            if not is_hole:
                polygons[owner].append([])
            polygons[owner][-1].append(ring)
        return list(map(_wkb, polygons))


class ShapeStore:
    """Shapes in an SQLite file, each under the tile of its middle."""

    def __init__(self, path: Path) -> None:
        self._store = sqlite3.connect(path)
        self._store.executescript(
            """PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
            CREATE TABLE parts (x, y, points, rings, features); CREATE INDEX by_tile ON parts (x, y);"""
        )
        self.counts: Counter[Box] = Counter()  # of features, by tile

    def add(self, shapes: Shapes) -> None:
        """Keep some more."""
        corners = (shapes.middles // TILE_CELLS).astype(np.int64) * TILE_CELLS
        order = np.lexsort(corners.T)
        corners = corners[order]
        points, rings, features = shapes.where(order)
        # Where each feature's rings start, and each ring's points.
        first_ring = np.append(0, np.cumsum(features["rings"]))
        first_point = np.append(0, np.cumsum(rings["length"]))
        starts = np.flatnonzero(np.diff(corners, axis=0, prepend=corners[:1] - 1).any(axis=1)).tolist()
        for start, stop in zip(starts, [*starts[1:], shapes.size]):
            x, y = corners[start].tolist()
            part = (
                points[first_point[first_ring[start]] : first_point[first_ring[stop]]],
                rings[first_ring[start] : first_ring[stop]],
                features[start:stop],
            )
            self._store.execute("INSERT INTO parts VALUES (?, ?, ?, ?, ?)", (x, y, *(a.tobytes() for a in part)))
            self.counts[Box(x, y, x + TILE_CELLS, y + TILE_CELLS)] += stop - start

    def within(self, box: Box) -> Shapes:
        """Those whose middle is in this box of cells, always in the same order."""
        parts = []
        for tile in box.tiles(TILE_CELLS):
            query = "SELECT points, rings, features FROM parts WHERE x = ? AND y = ? ORDER BY rowid"
            for points, rings, features in self._store.execute(query, tile[:2]):
                part = Shapes(
                    np.frombuffer(points).reshape(-1, 2), np.frombuffer(rings, RING), np.frombuffer(features, FEATURE)
                )
                parts.append(part.where(part.are_in(box)))
        return Shapes.joined(parts)

    def close(self) -> None:
        """Release the file."""
        self._store.close()
