"""The land that a source has looked at, judged from where its buildings are, for sources that do not say.

The land between buildings counts as seen, but not the land between two surveys, or out to a stray point. So buildings
are joined into regions across gaps that are ordinary for the source, and each region's convex hull is seen. The
constants are judgement, not fitted.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..geometry.cell_fractions import CellFractions
from ..geometry.geodesy import cell_size_m
from ..geometry.polygonise import ring_wkb

BLOCK_CELLS = 8  # buildings are held as the blocks that they stand in,
MOST_BLOCKS = 50_000  # which double in size while there are more than this, so that memory stays flat

SETTLEMENT_GAP_M = 1000  # buildings nearer than this are one settlement
LONE_BUILDINGS = 5  # a settlement with fewer may be a stray point, and spans no land,
SCATTERED_SHARE = 0.05  # unless such settlements are usual and hold this share of the buildings
USUAL = 20  # what a source shows this often is the lie of its land, and no accident
ORDINARY_GAP_M = (5_000, 30_000)  # twice the widest usual gap between settlements, within these bounds

MARGIN_SHARE = 0.02  # of a region's length, seen around it
MOST_MARGIN_CELLS = 16

# A row for each block: the cells that bound what stands in it, and how many buildings do.
LEFT, TOP, RIGHT, BOTTOM, COUNT = range(5)


def _merged(blocks: NDArray[np.float64], size: int) -> NDArray[np.float64]:
    """One row for all the rows that start in the same block of this size, in a fixed order."""
    column = blocks[:, LEFT].astype(np.int64) // size
    row = blocks[:, TOP].astype(np.int64) // size
    key = (row << 32) + column
    order = np.argsort(key, kind="stable")  # fastest, as most are in order already
    starts = np.flatnonzero(np.diff(key[order], prepend=key.min() - 1))
    blocks = blocks.take(order, axis=0)
    return np.column_stack(
        [
            np.minimum.reduceat(blocks[:, [LEFT, TOP]], starts),
            np.maximum.reduceat(blocks[:, [RIGHT, BOTTOM]], starts),
            np.add.reduceat(blocks[:, COUNT], starts),
        ]
    )


class _Gaps:
    """The minimum spanning tree of blocks, whose edges are the gaps that must be crossed to join them all."""

    def __init__(self, blocks: NDArray[np.float64]) -> None:
        from scipy import sparse, spatial

        x = (blocks[:, LEFT] + blocks[:, RIGHT]) / 2
        y = (blocks[:, TOP] + blocks[:, BOTTOM]) / 2
        if len(blocks) < 5:  # too few to triangulate
            start, end = np.triu_indices(len(blocks), 1)
        else:
            # QJ joggles the points, so that a row of houses in a straight line still gives triangles.
            triangulation = spatial.Delaunay(np.column_stack([x - x.mean(), y - y.mean()]), qhull_options="QJ")
            first_neighbour, end = triangulation.vertex_neighbor_vertices
            start = np.repeat(np.arange(len(blocks)), np.diff(first_neighbour))
        width_m, height_m = cell_size_m((y[start] + y[end]) / 2)
        length_m = np.hypot((x[start] - x[end]) * width_m, (y[start] - y[end]) * height_m)
        graph = sparse.csr_matrix((length_m + 1e-3, (start, end)), (len(blocks), len(blocks)))  # 0 would be no edge
        self._tree = sparse.csgraph.minimum_spanning_tree(graph)

    def widest_usual_m(self) -> float:
        """The width that `USUAL` gaps reach."""
        widths = np.sort(self._tree.data)
        return float(widths[-USUAL]) if len(widths) >= USUAL else 0.0

    def groups(self, widest_m: float) -> NDArray[np.int32]:
        """A label for each block, shared by those that no gap wider than this keeps apart."""
        from scipy.sparse import csgraph

        tree = self._tree.copy()
        tree.data[tree.data > widest_m] = 0
        tree.eliminate_zeros()
        return csgraph.connected_components(tree, directed=False)[1]


def _hull(blocks: NDArray[np.float64], with_margin: bool) -> NDArray[np.float64]:
    """The closed ring around these blocks."""
    corners = blocks[:, [LEFT, TOP, RIGHT, TOP, RIGHT, BOTTOM, LEFT, BOTTOM]].reshape(-1, 2)
    hull = ogr.CreateGeometryFromWkb(ring_wkb(np.vstack([corners, corners[:1]]))).ConvexHull()
    if with_margin:
        hull = hull.Buffer(min(MARGIN_SHARE * np.ptp(corners, axis=0).max(), MOST_MARGIN_CELLS), 2)
    return np.array(hull.GetGeometryRef(0).GetPoints())


def fractions_of(rings: Sequence[NDArray[np.float64]]) -> CellFractions:
    """Regions, each a ring in cell coordinates, over the grid's cells."""
    x, y = np.concatenate(rings).T
    lengths = np.array([len(ring) for ring in rings])
    return CellFractions(x, y, lengths, owners=np.arange(len(rings)), holes=np.zeros(len(rings), bool))


class MappedLand:
    """Told where buildings stand, in any order and in any number of batches, it gives the land to call seen."""

    def __init__(self) -> None:
        self._block_cells = BLOCK_CELLS
        self._blocks = np.zeros((0, 5))
        self._waiting: list[NDArray[np.float64]] = []  # blocks that have yet to be merged with those

    @property
    def is_empty(self) -> bool:
        """Whether nothing has been added."""
        return not (len(self._blocks) or self._waiting)

    def add(self, x: NDArray[np.number], y: NDArray[np.number], buildings: NDArray[np.floating]) -> None:
        """Cells that hold something built, and how many buildings each adds."""
        if not len(x):
            return
        cells = np.column_stack([x, y, x + 1, y + 1, buildings])
        self._waiting.append(_merged(cells.astype(float), self._block_cells))
        if sum(map(len, self._waiting)) > MOST_BLOCKS:
            self._merge()

    def _merge(self) -> None:
        self._blocks = _merged(np.vstack([self._blocks, *self._waiting]), self._block_cells)
        self._waiting = []
        while len(self._blocks) > MOST_BLOCKS:
            self._block_cells *= 2
            self._blocks = _merged(self._blocks, self._block_cells)

    def _regions(self) -> NDArray[np.int32]:
        """A label for each block."""
        blocks = self._blocks
        _, cell_height_m = cell_size_m(0.0)
        across_block_m = 1.5 * self._block_cells * float(cell_height_m)  # from a block to any that it touches
        gaps = _Gaps(blocks)
        labels = gaps.groups(max(SETTLEMENT_GAP_M, across_block_m))
        sizes = np.bincount(labels, blocks[:, COUNT])
        is_lone = sizes < LONE_BUILDINGS
        is_scattered = is_lone.sum() >= USUAL and sizes[is_lone].sum() >= SCATTERED_SHARE * sizes.sum()
        joins = np.ones(len(blocks), bool) if is_scattered else ~is_lone[labels]
        if joins.any():
            gaps = gaps if joins.all() else _Gaps(blocks[joins])
            ordinary_m = float(np.clip(2 * gaps.widest_usual_m(), *ORDINARY_GAP_M))
            labels[joins] = len(sizes) + gaps.groups(max(ordinary_m, across_block_m))
        return labels

    def rings(self, with_margin: bool = True) -> list[NDArray[np.float64]]:
        """The outline of each seen region, in cell coordinates. They may overlap. Something must have been added."""
        self._merge()
        labels = self._regions()
        order = np.argsort(labels, kind="stable")
        regions = np.split(self._blocks[order], np.flatnonzero(np.diff(labels[order])) + 1)
        return [_hull(region, with_margin) for region in regions]

    def fractions(self, with_margin: bool = True) -> CellFractions:
        """Those regions over the grid's cells."""
        return fractions_of(self.rings(with_margin))
