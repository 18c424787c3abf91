"""Pixels as runs along rows, so that the work follows roofs' outlines and not their area."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.cell_fractions import ranges
from ...geometry.placement import Placement

ROW_STEP = 1 << 32  # in a position that holds both row and column, and sorts in reading order


class Runs(NamedTuple):
    """Where each run starts and how many pixels it has, in reading order."""

    row: NDArray[np.int32]
    column: NDArray[np.int32]
    length: NDArray[np.int32]

    @classmethod
    def of(cls, mask: NDArray[np.bool_]) -> Runs:
        """The runs of true pixels."""
        changes = np.empty((len(mask), mask.shape[1] + 1), bool)
        changes[:, 0] = mask[:, 0]
        changes[:, -1] = mask[:, -1]
        np.not_equal(mask[:, 1:], mask[:, :-1], out=changes[:, 1:-1])
        starts, stops = np.flatnonzero(changes).astype(np.int32).reshape(-1, 2).T
        row, column = np.divmod(starts, np.int32(changes.shape[1]))
        return cls(row, column, stops - starts)

    def by_cell(self, placement: Placement) -> tuple[Runs, NDArray[np.integer]]:
        """Cut where they pass from cell to cell, with the cell of each."""
        parts: list[tuple[np.ndarray, ...]] = []
        row, column, length = self
        while not parts or len(row):  # each round takes the part of every run that lies in its first cell
            first = placement.locate(column + 0.5, row + 0.5)
            last = placement.locate(column + (length - 0.5), row + 0.5)
            inside = length
            for start, stop in zip(first, last):
                crosses = np.floor(start) != np.floor(stop)
                border = np.floor(start) + (stop > start)
                share = (border - start) / np.where(crosses, stop - start, 1)
                inside = np.minimum(inside, np.where(crosses, share * (length - 1) + 1, length).astype(np.int32))
            parts.append((row, column, inside, placement.index(*first)))
            rest = np.flatnonzero(inside < length)
            row = row[rest]
            column = (column + inside)[rest]
            length = (length - inside)[rest]
        row, column, length, cell = map(np.concatenate, zip(*parts))
        order = np.argsort(_positions(row, column), kind="stable")
        return Runs(row[order], column[order], length[order]), cell[order]

    def components(self) -> NDArray[np.intp]:
        """For each run, a number from 0 that it shares with all the runs that it is connected to."""
        from scipy.sparse import coo_matrix, csgraph  # the dock must load without scipy

        first = _positions(self.row, self.column)
        last = first + self.length - 1
        upper, lower = ranges(np.searchsorted(last, first + ROW_STEP), np.searchsorted(first, last + ROW_STEP, "right"))
        abutting = np.flatnonzero(first[1:] == last[:-1] + 1)
        links = np.append(upper, abutting), np.append(lower, abutting + 1)
        graph = coo_matrix((np.ones(len(links[0])), links), shape=(len(first), len(first)))
        return csgraph.connected_components(graph, directed=False)[1].astype(np.intp)


def _positions(row: NDArray[np.int32], column: NDArray[np.int32]) -> NDArray[np.int64]:
    return row.astype(np.int64) * ROW_STEP + column
