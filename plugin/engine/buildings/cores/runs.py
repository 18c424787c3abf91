"""Pixels as runs along rows, so that the work follows roofs' outlines and not their area."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...geometry.cell_fractions import ranges
from ...geometry.placement import Placement


class Runs(NamedTuple):
    """In reading order."""

    row: np.ndarray
    column: np.ndarray
    length: np.ndarray

    @classmethod
    def of(cls, mask: np.ndarray) -> Runs:
        changes = np.empty((len(mask), mask.shape[1] + 1), bool)
        changes[:, 0], changes[:, -1] = mask[:, 0], mask[:, -1]
        np.not_equal(mask[:, 1:], mask[:, :-1], out=changes[:, 1:-1])
        starts, stops = np.flatnonzero(changes).astype(np.int32).reshape(-1, 2).T
        row, column = np.divmod(starts, np.int32(changes.shape[1]))
        return cls(row, column, stops - starts)

    def by_cell(self, placement: Placement) -> tuple[Runs, np.ndarray]:
        """Cut where they pass from cell to cell, with the cell of each."""
        parts: list[tuple[np.ndarray, ...]] = []
        row, column, length = self
        while not parts or len(row):
            first, last = (placement.locate(column + at, row + 0.5) for at in (0.5, length - 0.5))
            inside = length
            for start, stop in zip(first, last):
                crosses = np.floor(start) != np.floor(stop)
                share = (np.floor(start) + (stop > start) - start) / np.where(crosses, stop - start, 1)
                inside = np.minimum(inside, np.where(crosses, share * (length - 1) + 1, length).astype(np.int32))
            parts.append((row, column, inside, placement.index(*first)))
            rest = np.flatnonzero(inside < length)
            row, column, length = row[rest], (column + inside)[rest], (length - inside)[rest]
        row, column, length, cell = map(np.concatenate, zip(*parts))
        order = np.argsort((row.astype(np.int64) << 32) + column, kind="stable")
        return Runs(row[order], column[order], length[order]), cell[order]

    def patches(self) -> np.ndarray:
        """One number for all that touch. Importing scipy's connected components would take longer than a village."""
        first = (self.row.astype(np.int64) << 32) + self.column
        last = first + self.length - 1
        upper, lower = ranges(
            np.searchsorted(last, first + (1 << 32)), np.searchsorted(first, last + (1 << 32), "right")
        )
        abutting = np.flatnonzero(first[1:] == last[:-1] + 1)
        links, root = np.array([np.append(upper, abutting), np.append(lower, abutting + 1)]), np.arange(len(first))
        while links.size:
            root[links.max(0)] = links.min(0)
            while (root != (above := root[root])).any():
                root = above
            links = root[links]
            links = links[:, links[0] != links[1]]
        return (np.cumsum(root == np.arange(len(root))) - 1)[root]
