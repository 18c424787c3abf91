"""Where a window's pixels lie in another grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .box import Box
from .cell_fractions import CellFractions
from .geodesy import Frame


class Placement:
    """Interpolates between a window's four corners, which is true to about 0.1 m over 2 km at 60° latitude.

    Neighbouring windows share corners, so their outlines fit together with no gap or overlap.
    """

    def __init__(self, window: Box, x: np.ndarray, y: np.ndarray) -> None:
        self.window, self._x, self._y = window, x, y

    @property
    def box(self) -> Box:
        return Box.around(self._x, self._y)

    def locate(self, column: np.ndarray, row: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Positions measured from the window's corner, as positions measured from the corner of `box`."""
        across = np.asarray(column, np.float32) * np.float32(1 / self.window.width)
        down = np.asarray(row, np.float32) * np.float32(1 / self.window.height)

        def blend(corners: np.ndarray, size: int) -> np.ndarray:
            a, b, c, d = corners.astype(np.float32)
            return np.clip(a + (b - a) * across + ((d - a) + (a - b + c - d) * across) * down, 0, size - 1e-3)

        box = self.box
        return blend(self._x - box.left, box.width), blend(self._y - box.top, box.height)

    def index(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Located positions as indices into the flattened `box`."""
        return y.astype(np.intp) * self.box.width + x.astype(np.intp)

    def shares(self) -> np.ndarray:
        """The share of each cell of `box` that the window covers."""
        ring = [0, 1, 2, 3, 0]
        outline = CellFractions(self._x[ring], self._y[ring], np.array([5]), np.array([0]), np.array([False]))
        pieces = outline.pieces(self.box)
        return pieces.by_cell(pieces.share)


def place(windows: Sequence[Box], source: Frame, target: Frame) -> list[Placement]:
    edges = np.array(windows, float).reshape(-1, 4)
    x, y = target.pixels(*source.degrees(edges[:, [0, 2, 2, 0]].ravel(), edges[:, [1, 1, 3, 3]].ravel()))
    return [Placement(*corners) for corners in zip(windows, x.reshape(-1, 4), y.reshape(-1, 4))]
