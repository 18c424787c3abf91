"""Points whose Voronoi cells cut the land finely where people are many, and never through a small village."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import spatial

from ...geometry.cell_fractions import ranges
from ...geometry.cell_runs import CellRuns
from ..ground_scale import GroundScale
from ..grouping import best_of
from .homes import Homes, means_by, quadtree_leaves
from .limits import COMPASS, Limits, extents_of

# In block widths: open land this near to people's seeds is shared out, and the rest is left out. With less, a home in
# the far corner of its square could fall in a wild seed's cell.
OPEN_REACH = 2.5
MOST_ROUNDS = 12  # of adding seeds to villages; real ones take about six


class Seeds(NamedTuple):
    """An entry for each seed. Positions are cell coordinates times `stretch`, in which circles are round."""

    points: NDArray[np.floating]
    patch: NDArray[np.int64]  # as in Homes
    village: NDArray[np.int64]
    is_wild: NDArray[np.bool_]  # whether its land is too far from anybody to be in an area
    extents: NDArray[np.floating]  # of the homes that are nearest to it
    stretch: NDArray[np.floating]

    def nearest(self, points: NDArray[np.floating]) -> NDArray[np.intp]:
        """The seed of each of these positions, which are in cell coordinates."""
        return spatial.cKDTree(self.points).query(points * self.stretch)[1]

    def borders(self) -> NDArray[np.floating]:
        """The sides of the Voronoi cells, but for those between two wild ones, as segments in cell coordinates."""
        origin = self.points.mean(axis=0)
        mesh = spatial.Delaunay(self.points - origin)
        first, second, third = (mesh.points[corner] @ (1, 1j) for corner in mesh.simplices.T)
        second, third = second - first, third - first
        triangle, corner = np.nonzero(mesh.neighbors > np.arange(len(first))[:, None])
        is_tame = ~self.is_wild[mesh.simplices]
        is_needed = is_tame[triangle, corner - 1] | is_tame[triangle, corner - 2]
        ends = np.column_stack([triangle, mesh.neighbors[triangle, corner]])[is_needed]
        with np.errstate(divide="ignore", invalid="ignore"):  # flat triangles lie only along the wild edge
            middle = first + (abs(third) ** 2 * second - abs(second) ** 2 * third) / (2j * (second * third.conj()).imag)
        return ((np.column_stack([middle.real, middle.imag]) + origin) / self.stretch)[ends]


def _nudged(points: NDArray[np.floating]) -> NDArray[np.floating]:
    """Four seeds on one circle have no single Voronoi diagram, and those of a lattice all are."""
    return points + np.random.RandomState(0).uniform(-0.02, 0.02, points.shape)


def _open_land(settled: NDArray[np.floating], spacing: float) -> tuple[NDArray[np.floating], NDArray[np.bool_]]:
    """A lattice of seeds around the people's own, and which of them are wild. Those enclose all the others."""
    x, y = np.floor(settled / spacing).astype(np.int64).T
    runs = CellRuns.covering(y, x, x + 1)
    width = np.full(len(runs.y), round(2 * (OPEN_REACH + 4)))
    runs = runs.widened(width, width)
    run, x = ranges(runs.start, runs.stop)
    y = runs.y[run]
    points = _nudged(np.column_stack([x + 0.5, y + 0.5]) * spacing)
    distance = spatial.cKDTree(settled).query(points)[0] / spacing
    kept = (distance > 0.8) & (distance < OPEN_REACH + 2)
    return points[kept], distance[kept] > OPEN_REACH


def _guards(
    homes: Homes, points: NDArray[np.floating], seeds: NDArray[np.floating], village: NDArray[np.int64], cell: float
) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """Homes that must be seeds too, so that no Voronoi cell holds both part of a small village and other homes.

    Also each home's nearest seed, of those given and then those added.
    """
    guards = np.zeros(0, np.int64)
    nearest = np.zeros(len(points), np.intp)
    doubtful = np.arange(len(points))
    for _ in range(MOST_ROUNDS):
        tree = spatial.cKDTree(np.vstack([seeds, points[guards]]))
        owner = np.append(village, homes.village[guards])
        distance, seed = tree.query(points[doubtful], k=3)
        nearest[doubtful] = seed[:, 0]
        is_foreign = owner[seed] != homes.village[doubtful, None]
        # A cell is wholly nearer to one seed if its middle is nearer by the length of its diagonal.
        danger = np.where(is_foreign, cell - distance + distance[:, :1], 0).max(axis=1)
        at_risk = np.flatnonzero((danger > 0) & (distance[:, 0] > cell / 2) & (homes.patch[doubtful] >= 0))
        if not len(at_risk):
            break
        worst = best_of(distance[at_risk, 0], seed[at_risk, 0], len(owner))
        added = doubtful[at_risk[worst[worst >= 0]]]
        guards = np.append(guards, added)
        # Only homes whose seed is near a new one can be affected.
        is_near = np.zeros(len(owner), bool)
        is_near[tree.query(points[added], k=8)[1]] = True
        is_near = np.append(is_near, np.ones(len(added), bool))
        is_near[seed[at_risk, 0]] = True
        doubtful = np.flatnonzero(is_near[nearest])
    return guards, nearest


def sow(homes: Homes, scale: GroundScale, limits: Limits) -> Seeds:
    """Seeds for all the land near these homes."""
    stretch = scale.typical_m / scale.typical_m[1]
    side = scale.cells_in(limits.block_m)
    points = homes.points * stretch
    # A small village needs no finer blocks for being crowded.
    leaf = quadtree_leaves(homes.points, homes.people * (homes.village < 0), homes.patch, side, limits.block_people)
    _, first = np.unique(leaf, return_index=True)
    settled = _nudged(means_by(leaf, points))
    open_land, is_wild = _open_land(settled, scale.cells_in(limits.open_m))

    def by_seed(by_home: NDArray[np.int64], guards: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.concatenate([by_home[first], np.full(len(open_land), -1), by_home[guards]])

    seeds = np.vstack([settled, open_land])
    guards, nearest = _guards(homes, points, seeds, by_seed(homes.village, first[:0]), float(np.hypot(*stretch)))
    seeds = np.vstack([seeds, _nudged(points[guards])])
    extents = extents_of(scale.metres(homes.points), nearest, len(seeds))
    own = scale.metres(seeds / stretch) @ COMPASS
    return Seeds(
        points=seeds,
        patch=by_seed(homes.patch, guards),
        village=by_seed(homes.village, guards),
        is_wild=np.concatenate([np.zeros(len(settled), bool), is_wild, np.zeros(len(guards), bool)]),
        extents=np.where(np.isfinite(extents), extents, own),
        stretch=stretch,
    )
