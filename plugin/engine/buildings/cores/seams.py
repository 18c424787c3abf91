"""Buildings that windows cut, held back until all their parts have come."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...geometry.box import Box
from .cores import Cores
from .runs import Runs


def _joined(parts: Sequence[Cores]) -> Cores:
    """The same pixels, with one building number for all that touch."""
    cores = Cores(*map(np.concatenate, zip(*parts)))
    cores = cores.where(np.lexsort((cores.column, cores.row)))
    return cores._replace(building=Runs(cores.row, cores.column, cores.length).components())


class Seams:
    """Takes windows row by row, from left to right. Any may be missing."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Box, Cores]] = []

    def add(self, window: Box, cut: Cores) -> list[Cores]:
        """Take the cores on a window's edges, and give back the buildings that are now whole."""
        whole = []
        near = [cut]
        waiting = []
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
        goes_right = cores.whole_where(cores.column + cores.length >= window.right)
        goes_down = cores.whole_where(cores.row == window.bottom - 1) & ~goes_right
        for unfinished in (cores.where(goes_right), cores.where(goes_down)):
            if len(unfinished.row):
                self._hold(unfinished)
        return [*whole, cores.where(~goes_right & ~goes_down)]

    def rest(self) -> list[Cores]:
        """Give back all that is still held, once the last window has come."""
        held = [cores for _, cores in self._waiting]
        self._waiting = []
        return held

    def arrays(self) -> dict[str, Any]:
        """What is held, for a checkpoint."""
        if not self._waiting:
            return {}
        parts = [cores for _, cores in self._waiting]
        ends = np.cumsum([len(cores.row) for cores in parts])
        return {"ends": ends, **dict(zip(Cores._fields, map(np.concatenate, zip(*parts))))}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> Seams:
        """Seams as `arrays` saved them."""
        seams = cls()
        if arrays:
            for fields in zip(*(np.split(arrays[name], arrays["ends"][:-1]) for name in Cores._fields)):
                seams._hold(Cores(*fields))
        return seams

    def _hold(self, cores: Cores) -> None:
        self._waiting.append((cores.box, cores))
