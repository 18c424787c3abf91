"""The measure of `Travel` that follows roads and goes round barriers."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, spatial
from scipy.sparse import csgraph

from ..geometry.box import Box
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from .equal_area import EqualAreaGrid
from .paths import Links, Paths, Terrain
from .travel import Pairs, Positions

LEAST_MARGIN_M = 5000  # around the grid, in which to find a bridge
# The lattice is as fine as time allows, down to FINEST_M; from ROUGH_M on, it is as fine as memory allows.
FINEST_M = 50
ROUGH_M = 200
ROUGHEST_M = 500
USUAL_NODES = 400_000
MOST_NODES = 1_200_000
PLACES_AN_ORIGIN = 300  # with more than this, it is faster to take the origins one by one
# These bound the memory of one batch.
PLACES_A_BATCH = 100_000
DISTANCES_A_BATCH = 2_000_000


def _spacing_m(grid: str, kilometres: Box) -> float:
    """It depends on the grid alone, so that catchments and sites agree."""
    area_m2 = kilometres.width * kilometres.height * 1e6
    spacing_m = max(FINEST_M, min(math.sqrt(area_m2 / USUAL_NODES), ROUGH_M), math.sqrt(area_m2 / MOST_NODES))
    if spacing_m > ROUGHEST_M:
        raise GridError(
            tr(
                "'{grid}' spans {km2:,.0f} km², and walking is worked out over {most_km2:,.0f} km² at most. Clip the "
                "grid to one region, or leave out the roads and barriers.",
                grid=grid,
                km2=area_m2 / 1e6,
                most_km2=MOST_NODES * ROUGHEST_M**2 / 1e6,
            )
        )
    return round(spacing_m)


def _with_origins(graph: sparse.csr_matrix, links: Links) -> tuple[sparse.csr_matrix, NDArray[np.intp]]:
    """The graph with a node for each origin, and their numbers. No edge leads to one, so none is a short cut."""
    nodes = graph.shape[0]
    whole = sparse.vstack([graph, links.as_edges(nodes)], "csr")
    whole.resize(whole.shape[0], whole.shape[0])
    return whole, np.arange(nodes, whole.shape[0])


class _Nearest:
    def __init__(self, paths: Paths, facilities: Positions) -> None:
        self._paths = paths
        graph, origins = _with_origins(paths.graph, paths.links(paths.points_at(facilities)))
        self._metres, _, source = csgraph.dijkstra(graph, indices=origins, min_only=True, return_predecessors=True)
        self._facility = source - origins[0]

    def nearest(self, places: Positions) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        links = self._paths.links(self._paths.points_at(places))
        by_link = self._metres[links.node] + links.metres
        best = np.arange(places.size), by_link.argmin(1)
        metres = by_link[best]
        return np.where(np.isfinite(metres), self._facility[links.node[best]], -1).astype(np.intp), metres


class _Destinations:
    def __init__(self, paths: Paths, places: Positions) -> None:
        self._paths = paths
        self._tree = spatial.cKDTree(paths.points_at(places), balanced_tree=False, compact_nodes=False)
        # A few sites come near only some of the places, so each is linked to the graph when it is first needed.
        self._is_linked = np.zeros(places.size, bool)
        shape = (places.size, paths.links_a_point)
        self._links = Links(np.zeros(shape, np.int32), np.zeros(shape, np.float32))
        self._local_number = np.full(paths.graph.shape[0], -1, np.int32)  # of a node, while one batch is worked on

    def _link(self, places: NDArray[np.intp]) -> None:
        new = places[~self._is_linked[places]]
        for first in range(0, len(new), PLACES_A_BATCH):
            batch = new[first : first + PLACES_A_BATCH]
            self._links.node[batch], self._links.metres[batch] = self._paths.links(self._tree.data[batch])
        self._is_linked[new] = True

    def within(self, origins: Positions, metres: float) -> Iterator[Pairs]:
        """No walk is shorter than the straight line, so each square of origins needs only the graph around it."""
        points = self._paths.points_at(origins)
        links = self._paths.links(points)
        reach = metres / self._paths.spacing_m
        x, y = (points // max(2 * reach, 16)).T
        if origins.size < self._tree.n / PLACES_AN_ORIGIN:
            x = np.arange(origins.size)  # a square would hold more land between them than around them
        order = np.lexsort((x, y))
        for square in np.split(order, np.flatnonzero(np.diff(x[order]) ** 2 + np.diff(y[order]) ** 2) + 1):
            if not len(square):
                continue
            box = Box.around(*points[square].T).grown(math.ceil(reach) + 1)
            middle = ((box.left + box.right) / 2, (box.top + box.bottom) / 2)
            places = np.array(self._tree.query_ball_point(middle, max(box.shape) / 2, p=np.inf), np.intp)
            if not len(places):
                continue
            self._link(places)
            nodes = self._paths.nodes_in(box)
            batches = len(square) * max(len(places), len(nodes)) // DISTANCES_A_BATCH + 1
            for batch in np.array_split(square, min(batches, len(square))):
                found = self._metres(nodes, Links(links.node[batch], links.metres[batch]), places, metres)
                origin, place = np.nonzero(found <= metres)
                yield Pairs(batch[origin], places[place], found[origin, place])

    def _metres(
        self, nodes: NDArray[np.intp], origins: Links, places: NDArray[np.intp], most_m: float
    ) -> NDArray[np.float64]:
        """A row for each origin and a column for each place, by way of these nodes alone."""
        outside = len(nodes)  # stands for all other nodes, and is never reached
        self._local_number[nodes] = np.arange(len(nodes))
        rows = self._paths.graph[nodes]
        ends, starts, arrivals = (
            self._local_number[numbers] for numbers in (rows.indices, origins.node, self._links.node[places])
        )
        self._local_number[nodes] = -1
        first = np.append(rows.indptr, rows.indptr[-1])
        graph = sparse.csr_matrix((rows.data, np.where(ends < 0, outside, ends), first), (outside + 1,) * 2)
        graph, numbers = _with_origins(graph, Links(starts.clip(0), np.where(starts < 0, np.inf, origins.metres)))
        to_nodes = csgraph.dijkstra(graph, indices=numbers, limit=most_m)[:, : outside + 1]
        to_nodes[:, outside] = np.inf
        found = np.full((len(numbers), len(places)), np.inf)
        for node, metres in zip(arrivals.T, self._links.metres[places].T):
            np.minimum(found, to_nodes[:, node] + metres, out=found)
        return found


class Walking:
    """Distance on foot, as the metres of road that take as long."""

    def __init__(self, grid: PopulationGrid, terrain: Terrain, spacing_m: float, margin_m: float) -> None:
        self._at_spacing = partial(Walking, grid, terrain, margin_m=margin_m)
        self._paths = Paths(grid, terrain, spacing_m, margin_m)

    @classmethod
    def over(cls, grid: PopulationGrid, terrain: Terrain, farthest_m: float) -> Walking:
        """With the roads and barriers up to `farthest_m` outside the grid, as far as memory allows."""
        box = EqualAreaGrid.around(grid, 1000).box
        spacing_m = _spacing_m(grid.name, box.grown(LEAST_MARGIN_M // 1000))
        spare_m = (spacing_m * math.sqrt(MOST_NODES) - 1000 * math.sqrt(box.width * box.height)) / 2
        return cls(grid, terrain, spacing_m, max(LEAST_MARGIN_M, min(farthest_m, spare_m)))

    def from_facilities(self, facilities: Positions) -> _Nearest:
        """Prepare to find the nearest of these."""
        return _Nearest(self._paths, facilities)

    def to_places(self, places: Positions) -> _Destinations:
        """Prepare to find which of these are near."""
        return _Destinations(self._paths, places)

    def coarsened(self, step_m: float) -> Walking:
        """On a lattice of this spacing, if that is coarser."""
        return self._at_spacing(step_m) if step_m > self._paths.spacing_m else self
