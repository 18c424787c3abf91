"""Which settled cells make one settlement. Only where the cells lie counts, so new counts change nothing."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from ..geometry.cell_runs import CellRuns, cell_keys
from .cells import Cells
from .ground_scale import GroundScale
from .grouping import best_of, connected, maxima, pairs_of, renumbered, sums

PINHOLE_CELLS = 2  # holes this narrow are filled; no other settlement can touch one
# Judgements, made on maps of Lampung and Boston.
STEP_M = 120  # chains are cut along the sides of squares of this size
SMOOTHING_STEPS = 16  # of a binomial filter, whose standard deviation is then two squares
LONGEST_VILLAGE_M = 3000
LONGEST_VILLAGE_GAPS = 15  # who asks for a wide gap expects wide settlements
TOWN_SHARE = 0.65  # of the land around being settled, from which a place is never cut
ENCLAVE_CONTACT = 3  # pairs of squares that touch, for each square along the side of a piece
LEAST_PIECE_M2 = 150_000  # of settled cells: less stays with the rest of its chain


class Patches(NamedTuple):
    """Settled cells in groups numbered from 0, and the land around them."""

    of_cell: NDArray[np.int64]
    land: CellRuns  # within half a gap of a settled cell
    of_run: NDArray[np.int64]

    @property
    def total(self) -> int:
        """How many groups there are."""
        return int(self.of_run.max(initial=-1)) + 1

    def middles(self, cells: Cells) -> Cells:
        """Each group's cell nearest to the mean of its cells."""
        group = self.of_cell
        size = np.bincount(group)
        across, down = (at - np.rint(sums(at, group) / size)[group] for at in (cells.x, cells.y))
        # Cells come by tile, and tiles start at the grid's corner, so their order must not settle a tie.
        tie_break = np.arctan2(down, across) / (4 * np.pi)
        return cells.where(best_of(-(across**2 + down**2 + tie_break), group, self.total))


def patches_of(cells: Cells, scale: GroundScale, gap_m: float) -> Patches:
    """Cells belong together if no gap of more than `gap_m` parts them."""
    runs = CellRuns.covering(cells.y, cells.x, cells.x + 1)
    land = runs.widened(*(gap_m // scale.cell_m(runs.y + 0.5)).astype(int).T)
    of_run = connected(len(land.y), *land.touching())
    return Patches(of_run[land.holding(cells.x, cells.y)], land.bridged(of_run, PINHOLE_CELLS), of_run)


def _settled_share(cells: Cells, step: int, x: NDArray[np.int64], y: NDArray[np.int64]) -> NDArray[np.floating]:
    """Of the land around each of these squares. The sums are whole numbers, so ties fall alike in every run."""
    reach = SMOOTHING_STEPS // 2
    weights = special.comb(SMOOTHING_STEPS, np.arange(SMOOTHING_STEPS + 1)).round()
    left = min(int(x.min()), int(cells.x.min()) // step)
    top = min(int(y.min()), int(cells.y.min()) // step)
    squares = (cells.y // step - top, cells.x // step - left)
    shape = tuple(int(np.append(*pair).max()) + 1 + reach for pair in zip((y - top, x - left), squares))
    counts = sparse.csr_matrix((np.ones(len(cells.x)), squares), shape)
    down, across = (sparse.diags(weights, range(-reach, reach + 1), (side, side), "csr") for side in shape)
    smoothed = down @ counts @ across
    smoothed.sort_indices()
    return np.asarray(smoothed[y - top, x - left]).ravel() / (weights.sum() * step) ** 2


def _basins(height: NDArray[np.floating], one: NDArray[np.int64], other: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each square goes with its highest neighbour, and so with the peak that it would climb to."""
    each = np.arange(len(height))
    start = np.concatenate([each, one, other])
    end = np.concatenate([each, other, one])
    rank = np.argsort(np.argsort(height, kind="stable"))
    return connected(len(height), each, end[best_of(rank[end], start, len(height))])


def _joined(
    necks: list[tuple[int, int, float]], bounds: NDArray[np.floating], settled_m2: NDArray[np.floating], longest: float
) -> NDArray[np.int64]:
    """The settlement of each basin. Necks come widest first. `bounds` has the most x, y, -x and -y, in metres."""
    parent = list(range(len(bounds)))

    def root(basin: int) -> int:
        while parent[basin] != basin:
            parent[basin] = parent[parent[basin]]
            basin = parent[basin]
        return basin

    for is_last_call in (False, True):
        for one, other, share in necks:
            one, other = root(one), root(other)
            if one == other:
                continue
            both = np.maximum(bounds[one], bounds[other])
            is_scrap = is_last_call and min(settled_m2[one], settled_m2[other]) < LEAST_PIECE_M2
            if is_scrap or share >= TOWN_SHARE or np.hypot(both[0] + both[2], both[1] + both[3]) <= longest:
                parent[other] = one
                bounds[one] = both
                settled_m2[one] += settled_m2[other]
    return renumbered(np.array([root(basin) for basin in range(len(parent))]))


def _without_enclaves(
    settlement: NDArray[np.int64], one: NDArray[np.int64], other: NDArray[np.int64]
) -> NDArray[np.int64]:
    """By square. A piece that meets a larger one along about half of its edge is a part of that, and has no neck."""
    size = np.bincount(settlement)
    crossing = settlement[one] != settlement[other]
    one, other, border = pairs_of(settlement[one[crossing]], settlement[other[crossing]])
    smaller, larger = np.where(size[one] <= size[other], [one, other], [other, one])
    contact = np.bincount(border, minlength=len(one))
    best = best_of(contact, smaller, len(size))
    best = best[best >= 0]
    best = best[contact[best] >= ENCLAVE_CONTACT * np.sqrt(size[smaller[best]])]
    return connected(len(size), smaller[best], larger[best])[settlement]


def _pieces(
    land: CellRuns, cell_m: NDArray[np.floating], cells: Cells, *, step: int, longest: float
) -> NDArray[np.int64]:
    """The settlement of each run of some chains. The runs are cut at every `step`, and `cell_m` is by run."""
    one, other = land.touching()
    x, y = land.start // step, land.y // step
    is_inner = (x[one] == x[other]) & (y[one] == y[other])
    square = connected(len(x), one[is_inner], other[is_inner])
    _, first = np.unique(square, return_index=True)
    x, y = x[first], y[first]
    one, other, _ = pairs_of(square[one[~is_inner]], square[other[~is_inner]])

    share = _settled_share(cells, step, x, y)
    basin = _basins(share, one, other)
    basins = int(basin.max()) + 1
    crossing = basin[one] != basin[other]
    *sides, neck = pairs_of(basin[one[crossing]], basin[other[crossing]])
    widths = maxima(np.minimum(share[one], share[other])[crossing], neck, len(sides[0]))
    necks = sorted(zip(sides[0].tolist(), sides[1].tolist(), widths.tolist()), key=lambda found: -found[2])

    cell_m = cell_m[first]
    metres = np.column_stack([x, y]) * step * cell_m
    run = land.holding(cells.x, cells.y)
    square_of_cell = square[run[run >= 0]]
    settlement = _joined(
        necks,
        bounds=maxima(np.hstack([metres, -metres]), basin, basins),
        settled_m2=sums(np.bincount(square_of_cell, minlength=len(x)) * cell_m.prod(axis=1), basin),
        longest=longest,
    )[basin]
    return _without_enclaves(settlement, one, other)[square]


def cut_at_necks(patches: Patches, cells: Cells, scale: GroundScale, gap_m: float) -> Patches:
    """Villages that run into each other along a road make one long patch. Part them where it is thinnest."""
    step = scale.cells_in(max(STEP_M, gap_m / 2))
    longest = max(LONGEST_VILLAGE_M, LONGEST_VILLAGE_GAPS * gap_m)
    # Each patch is measured at its own latitude, so that the rest of the grid has no say.
    runs = patches.land
    bounds = maxima(np.column_stack([runs.stop, runs.y, -runs.start, -runs.y]), patches.of_run, patches.total)
    patch_cell_m = scale.cell_m(bounds[:, 1])
    is_long = np.hypot(*((bounds[:, :2] + bounds[:, 2:]) * patch_cell_m).T) > longest
    if not is_long.any():
        return patches
    in_chain = is_long[patches.of_run]
    land = CellRuns._make(values[in_chain] for values in runs).cut_at(step)
    cell_m = patch_cell_m[patches.of_run[runs.holding(land.start, land.y)]]
    piece = _pieces(land, cell_m, cells, step=step, longest=longest)

    every_run = [np.append(whole[~in_chain], cut) for whole, cut in zip(runs, land)]
    order = np.argsort(cell_keys(every_run[1], every_run[0]), kind="stable")
    land = CellRuns._make(values[order] for values in every_run)
    of_run = renumbered(np.append(patches.of_run[~in_chain], patches.total + piece))[order]
    return Patches(of_run[land.holding(cells.x, cells.y)], land, of_run)
