"""The land as a graph to walk on: a lattice over open ground, and roads.

Each node of the lattice has a step to sixteen others. A step that crosses a barrier is cut, by an exact test, and a
road never is, which makes it a bridge. Costs are metres of road, and positions are in spacings of the lattice.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, spatial

from ..geometry.box import Box
from ..geometry.lines import Lines
from ..geometry.segments import Segments
from ..geometry.zones import Zones
from ..grids.query import PopulationGrid
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from .barriers import Barriers
from .equal_area import EqualAreaGrid
from .travel import Positions

# A king's and a knight's moves, right and down, less their opposites. A way made of them is at most 2.8% too long.
MOVES = np.array([(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1)])
CORNERS = np.array(list(product((0, 1), repeat=2)))
FURTHER_NODES = np.array(list(product(range(-2, 4), repeat=2)))  # tried where a barrier hides all four corners
ROAD_LINKS = 2  # the nodes on either hand
ROAD_STEP = 0.5  # between the nodes of a road
ROAD_GAP_M = 5  # a judgement: roads that end this near each other were meant to meet
SHORT_OF_END_M = 0.05  # a road that only touches a river is a landing, and no bridge
LEAST_COST_M = 1e-6  # a sparse matrix drops an edge that costs nothing


@dataclass(frozen=True)
class Terrain:
    """What helps and hinders a walker. `off_road` is how many metres of road take as long as one of open ground."""

    roads: Lines | None = None
    barriers: Lines | Zones | None = None  # polygons must not overlap or share a side
    off_road: float = 1.0


class Links(NamedTuple):
    """A row for each of some points, with the nodes that it can walk to. An unused entry costs infinity."""

    node: NDArray[np.int32]
    metres: NDArray[np.float32]

    def as_edges(self, nodes: int) -> sparse.csr_matrix:
        """With a row for each point, and a column for each of so many nodes."""
        used = np.isfinite(self.metres)
        first = np.append(0, np.cumsum(used.sum(1)))
        costs = self.metres[used].astype(float) + LEAST_COST_M
        return sparse.csr_matrix((costs, self.node[used], first), (len(used), nodes))


def _road_network(roads: Segments, spacing_m: float) -> tuple[NDArray[np.float64], sparse.csr_matrix]:
    """Nodes at junctions, at ends and every ROAD_STEP, and the metres along the road between them, one way."""
    roads = roads.lengthened(-SHORT_OF_END_M / spacing_m)
    start, end = joints = roads.joints()
    meeting = np.bincount(joints.ravel())
    steps_done = np.cumsum(roads.lengths) // ROAD_STEP
    is_last = (meeting[end] != 2) | (end != np.append(start[1:], -1)) | (np.diff(steps_done, prepend=0) > 0)
    last = np.flatnonzero(is_last)
    first = np.append(0, last[:-1] + 1)
    kept, where, edges = np.unique(np.append(start[first], end[last]), return_index=True, return_inverse=True)
    points = np.concatenate([roads.start[first], roads.end[last]])[where]

    loose = np.flatnonzero(meeting[kept] == 1)
    gaps = loose[spatial.cKDTree(points[loose]).query_pairs(ROAD_GAP_M / spacing_m, output_type="ndarray")].T
    edges = np.sort(np.hstack([edges.reshape(2, -1), gaps]), axis=0)
    lengths = np.append(np.add.reduceat(roads.lengths, first), Segments(*points[gaps]).lengths)
    # A sparse matrix would add up the lengths of a road that is drawn twice.
    order = np.argsort(lengths)
    shortest = order[np.unique(edges[0, order] * len(points) + edges[1, order], return_index=True)[1]]
    costs = lengths[shortest] * spacing_m + LEAST_COST_M
    return points, sparse.csr_matrix((costs, tuple(edges[:, shortest])), (len(points),) * 2)


class Paths:
    """The graph over a grid and `margin_m` around it. The lattice's nodes come first, row by row, then the roads'."""

    def __init__(self, grid: PopulationGrid, terrain: Terrain, spacing_m: float, margin_m: float) -> None:
        cells = EqualAreaGrid.around(grid, spacing_m)
        self.spacing_m = spacing_m
        self.box = cells.box.grown(int(margin_m / spacing_m))
        self._frame = cells.frame
        self._step_m = spacing_m * terrain.off_road
        self._lattice_nodes = self.box.width * self.box.height
        self._barriers = None
        if terrain.barriers:
            self._barriers = Barriers(terrain.barriers, self._frame, self.box, spacing_m)
            if not self._barriers.any:
                raise ZoneError(
                    tr("No barrier lies near '{grid}'. Choose a layer of the same place, or none.", grid=grid.name)
                )
        self._roads = None
        one_way = self._lattice()
        if terrain.roads:
            roads = Segments.of(terrain.roads.segments(self._frame)).near(self.box).split(ROAD_STEP)
            roads = roads.where((self._on_lattice(roads.middles) == roads.middles).all(1))
            if not len(roads.start):
                raise ZoneError(
                    tr("No road lies near '{grid}'. Choose a layer of the same place, or none.", grid=grid.name)
                )
            points, along = _road_network(roads, spacing_m)
            self._roads = spatial.cKDTree(points)
            off = self._lattice_links(points, CORNERS).as_edges(self._lattice_nodes)
            one_way.resize(self._lattice_nodes, self._lattice_nodes + len(points))
            one_way = sparse.vstack([one_way, sparse.hstack([off, along], "csr")], "csr")
        self.graph = one_way + one_way.T
        self.links_a_point = len(CORNERS) + (ROAD_LINKS if terrain.roads else 0)

    def _lattice(self) -> sparse.csr_matrix:
        """The steps over open ground, one way."""
        height, width = self.box.shape
        is_open: NDArray[np.bool_] = np.zeros((height, width, len(MOVES)), bool)
        for number, (right, down) in enumerate(MOVES):
            is_open[: height - down, max(-right, 0) : width - max(right, 0), number] = True
        if self._barriers:
            is_open[self._barriers.inside] = False
            start = self._barriers.nodes_near(np.hypot(*MOVES.T).max())
            column, row = (start.astype(np.intp) - (self.box.left, self.box.top)).T
            for number, move in enumerate(MOVES):
                is_open[row, column, number] &= ~self._barriers.block(Segments(start, start + move))
        is_open = is_open.reshape(-1, len(MOVES))
        offsets = (MOVES[:, 1] * width + MOVES[:, 0]).astype(np.int32)
        ends = (np.arange(len(is_open), dtype=np.int32)[:, None] + offsets)[is_open]
        costs = np.broadcast_to(np.hypot(*MOVES.T) * self._step_m, is_open.shape)[is_open]
        return sparse.csr_matrix((costs, ends, np.append(0, np.cumsum(is_open.sum(1)))), (len(is_open),) * 2)

    def points_at(self, places: Positions) -> NDArray[np.float64]:
        """Rows of x and y."""
        return np.column_stack(self._frame.pixels(*places))

    def _on_lattice(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """The nearest points that have four nodes around them."""
        return points.clip((self.box.left, self.box.top), (self.box.right - 1.001, self.box.bottom - 1.001))

    def _walks(self, points: NDArray[np.float64], ends: np.ndarray) -> NDArray[np.float32]:
        """The cost over open ground from each point to each of its row of `ends`; infinity across a barrier."""
        offsets = (ends - points[:, None]).astype(np.float32)
        metres = np.hypot(offsets[..., 0], offsets[..., 1]) * np.float32(self._step_m)
        if self._barriers:
            near = np.flatnonzero(self._barriers.may_block(points, metres.max(1) / self._step_m))
            steps = Segments(np.repeat(points[near], ends.shape[1], 0), ends[near].reshape(-1, 2))
            metres[near] = np.where(self._barriers.block(steps).reshape(-1, ends.shape[1]), np.inf, metres[near])
        return metres

    def _lattice_links(self, points: NDArray[np.float64], offsets: NDArray[np.int64]) -> Links:
        ends = np.floor(self._on_lattice(points))[:, None] + offsets
        column = (ends[..., 0].astype(np.int32) - self.box.left).clip(0, self.box.width - 1)
        row = (ends[..., 1].astype(np.int32) - self.box.top).clip(0, self.box.height - 1)
        metres = self._walks(points, ends)
        if self._barriers:
            metres[self._barriers.inside[row, column]] = np.inf
        return Links(row * self.box.width + column, metres)

    def _near_links(self, points: NDArray[np.float64]) -> Links:
        """To the corners of each point's square, and to any road that passes."""
        links = self._lattice_links(points, CORNERS)
        if self._roads is None:
            return links
        _, road = self._roads.query(points, ROAD_LINKS, distance_upper_bound=1.5)
        found = road < self._roads.n
        near = np.flatnonzero(found[:, 0])
        road = np.where(found, road, road[:, :1]).clip(0, self._roads.n - 1)
        metres = np.full(road.shape, np.inf, np.float32)
        metres[near] = self._walks(points[near], self._roads.data[road[near]])
        metres[~found] = np.inf
        node = (road + self._lattice_nodes).astype(np.int32)
        return Links(np.hstack([links.node, node]), np.hstack([links.metres, metres]))

    def _links_from(self, points: NDArray[np.float64]) -> Links:
        links = self._near_links(points)
        hemmed_in = np.flatnonzero(np.isinf(links.metres).all(1))
        further = self._lattice_links(points[hemmed_in], FURTHER_NODES)
        nearest = np.argsort(further.metres)[:, : links.node.shape[1]]
        links.node[hemmed_in] = np.take_along_axis(further.node, nearest, 1)
        links.metres[hemmed_in] = np.take_along_axis(further.metres, nearest, 1)
        return links

    def links(self, points: NDArray[np.float64]) -> Links:
        """How each point gets onto the graph. From outside it, or from inside a lake, the way is a straight line."""
        starts = self._on_lattice(points)
        links = self._links_from(starts)
        if self._barriers:
            stuck = np.flatnonzero(np.isinf(links.metres).all(1))
            starts[stuck] = self._on_lattice(self._barriers.ashore(starts[stuck]))
            links.node[stuck], links.metres[stuck] = self._links_from(starts[stuck])
        links.metres[:] += (Segments(points, starts).lengths * self._step_m).astype(np.float32)[:, None]
        return links

    def nodes_in(self, box: Box) -> NDArray[np.intp]:
        """All the nodes in a box, and perhaps some of the roads' beyond it."""
        rows, columns = np.ogrid[(box & self.box).within(self.box)]
        lattice = (rows * self.box.width + columns).ravel()
        if self._roads is None:
            return lattice
        middle = ((box.left + box.right) / 2, (box.top + box.bottom) / 2)
        roads = self._roads.query_ball_point(middle, max(box.shape) / 2, p=np.inf)
        return np.append(lattice, np.array(roads, np.intp) + self._lattice_nodes)
