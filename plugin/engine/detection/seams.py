"""Buildings that windows cut, held back until all their parts have come."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..box import Box
from .roofs import Cores


def _joined(parts: Sequence[Cores]) -> Cores:
    """The same pixels, with one building number for all that touch."""
    cores = Cores(*map(np.concatenate, zip(*parts)))
    key = (cores.row.astype(np.int64) << 32) + cores.column
    order = np.argsort(key)
    cores, key = cores.where(order), key[order]
    neighbours = np.concatenate([key + 1, key + (1 << 32)])
    second = np.searchsorted(key, neighbours).clip(None, len(key) - 1)
    first = np.flatnonzero(key[second] == neighbours)
    links = sparse.coo_matrix((np.ones(len(first), bool), (first % len(key), second[first])), (len(key),) * 2)
    return cores._replace(building=connected_components(links, directed=False)[1])


class Seams:
    """Takes windows row by row, from left to right. Any may be missing."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Box, Cores]] = []

    def add(self, window: Box, cut: Cores) -> list[Cores]:
        """Take the cores on a window's edges, and give back the buildings that are now whole."""
        whole, near, waiting = [], [cut], []
        for box, cores in self._waiting:
            if box.bottom < window.top:
                whole.append(cores)
            elif (box & window.grown(1)).empty:
                waiting.append((box, cores))
            else:
                near.append(cores)
        self._waiting = waiting
        if not any(len(cores.row) for cores in near):
            return whole
        cores = _joined(near)
        goes_right = np.isin(cores.building, cores.building[cores.column >= window.right - 1])
        goes_down = np.isin(cores.building, cores.building[cores.row == window.bottom - 1]) & ~goes_right
        for unfinished in (cores.where(goes_right), cores.where(goes_down)):
            if len(unfinished.row):
                waiting.append((Box.around(unfinished.column + 0.5, unfinished.row + 0.5), unfinished))
        return [*whole, cores.where(~goes_right & ~goes_down)]

    def rest(self) -> list[Cores]:
        return [cores for _, cores in self._waiting]
