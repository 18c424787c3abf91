"""Stretches of a row over which nothing changes, each of which is worked on as if it were one cell.

Most land is empty and lies inside one zone, so a tile has several times fewer stretches than cells.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .box import Box
from .cell_fractions import TileRuns, ranges, rank_within


class Stretches:
    """A box, cut wherever one of the `layers` of runs starts or stops, and wherever one of the `bands` changes.

    The cells that are `alone` get a stretch each. All the layers are of the same box, and the arrays cover it.
    """

    def __init__(
        self, *layers: TileRuns, bands: Iterable[np.ndarray] = (), alone: NDArray[np.bool_] | None = None
    ) -> None:
        self.box = layers[0].box
        is_edge = np.zeros(self.box.width * self.box.height + 1, bool)  # before each cell, and after the last
        is_edge[:: self.box.width] = True
        for runs in layers:
            is_edge[runs.start] = True
            is_edge[runs.stop] = True
        for values in map(np.ravel, bands):
            is_edge[1:-1] |= values[1:] != values[:-1]
        if alone is not None:
            is_edge[:-1] |= alone.ravel()
            is_edge[1:] |= alone.ravel()
        edges = np.flatnonzero(is_edge)
        self.first_cell = edges[:-1]  # in the flattened box
        self.cells = np.diff(edges)  # how many each has
        self._number = np.empty(len(is_edge), np.int32)  # of the stretch that follows each edge
        self._number[edges] = np.arange(len(edges), dtype=np.int32)

    def __len__(self) -> int:
        return len(self.cells)

    def of(self, cells: np.ndarray) -> np.ndarray:
        """Each stretch's value from an array over the box."""
        return cells.take(self.first_cell)

    def by_cell(self, values: np.ndarray) -> np.ndarray:
        """An array over the box, from each stretch's value. Leading axes are kept."""
        stretch = np.arange(len(self)).repeat(self.cells).reshape(self.box.shape)
        return values.take(stretch, axis=-1, mode="clip")  # which skips the check of bounds

    def pieces(self, runs: TileRuns) -> StretchPieces:
        """The pieces of one of the layers."""
        run, stretch = ranges(self._number[runs.start], self._number[runs.stop])
        return StretchPieces(self, runs.owner[run], stretch, runs.share[run])


class StretchPieces(NamedTuple):
    """One entry for each polygon in each stretch. A value by piece is what each one of its cells holds."""

    stretches: Stretches
    owner: np.ndarray  # integers: the polygon's index
    stretch: NDArray[np.int64]
    share: NDArray[np.floating]  # of each cell, 0 to 1

    @property
    def box(self) -> Box:
        """The tile."""
        return self.stretches.box

    @property
    def cell(self) -> NDArray[np.intp]:
        """Each piece's first cell, in the flattened box."""
        return self.stretches.first_cell[self.stretch]

    @property
    def cells(self) -> NDArray[np.intp]:
        """How many cells each piece stands for."""
        return self.stretches.cells[self.stretch]

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.integer]) -> StretchPieces:
        """The pieces that a mask or a list of positions picks."""
        return StretchPieces(self.stretches, self.owner[chosen], self.stretch[chosen], self.share[chosen])

    def of(self, cells: np.ndarray) -> np.ndarray:
        """Each piece's value from an array over the box."""
        return cells.take(self.cell)

    def by_stretch(self, values: np.ndarray) -> np.ndarray:
        """Values by piece, summed over the polygons."""
        return np.bincount(self.stretch, values, len(self.stretches))

    def by_cell(self, values: np.ndarray) -> np.ndarray:
        """Values by piece, summed into an array over the box."""
        return self.stretches.by_cell(self.by_stretch(values))

    def by_owner(self, values: np.ndarray, owners: int) -> np.ndarray:
        """Values by piece, summed over all the cells of each polygon."""
        return np.bincount(self.owner, values * self.cells, owners)

    def positions(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The column and row of each piece's first cell."""
        return self.box.positions(self.cell)

    def each_cell(self) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
        """For every cell of every piece: the piece, the column and the row."""
        piece, cell = ranges(self.cell, self.cell + self.cells)
        return piece, *self.box.positions(cell)

    def rank(self, values: NDArray[np.number]) -> NDArray[np.int64]:
        """Each piece's place among those of its stretch, 0 for the largest value."""
        return rank_within(self.stretch, values)
