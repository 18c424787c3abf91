"""Where a window's pixels lie in another grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .box import Box
from .cell_fractions import CellFractions
from .geodesy import Frame


class Placement:
    """Interpolates between a window's four corners, which is true to about 0.1 m over 2 km at 60° latitude.

    Neighbouring windows share corners, so their outlines fit together with no gap or overlap.
    """

    def __init__(self, window: Box, x: NDArray[np.floating], y: NDArray[np.floating]) -> None:
        """`x` and `y` are where its corners lie, clockwise from the top left."""
        self.window = window
        self._x = x
        self._y = y

    @property
    def box(self) -> Box:
        """The other grid's pixels that the window touches."""
        return Box.around(self._x, self._y)

    def locate(
        self, column: NDArray[np.number], row: NDArray[np.number]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Positions measured from the window's corner, as positions measured from the corner of `box`."""
        across = np.asarray(column, np.float32) * np.float32(1 / self.window.width)
        down = np.asarray(row, np.float32) * np.float32(1 / self.window.height)

        def blend(corners: NDArray[np.floating], size: int) -> NDArray[np.floating]:
            top_left, top_right, bottom_right, bottom_left = corners.astype(np.float32)
            along_top = top_left + (top_right - top_left) * across
            twist = top_left - top_right + bottom_right - bottom_left
            top_to_bottom = (bottom_left - top_left) + twist * across
            return np.clip(along_top + top_to_bottom * down, 0, size - 1e-3)

        box = self.box
        return blend(self._x - box.left, box.width), blend(self._y - box.top, box.height)

    def pixels_at(
        self, x: NDArray[np.floating], y: NDArray[np.floating]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The reverse of `locate`, as a row of columns and one of rows; and the matrix that does so to a short step."""
        top_left, top_right, bottom_right, bottom_left = np.column_stack([self._x, self._y]) - self.box[:2]
        inverse = np.linalg.inv(np.column_stack([top_right - top_left, bottom_left - top_left]))
        shares = inverse @ (np.array([x, y]) - top_left[:, None])
        twist = top_left - top_right + bottom_right - bottom_left
        shares -= np.outer(inverse @ twist, shares[0] * shares[1])
        size = np.array([[self.window.width], [self.window.height]])
        return (shares * size).astype(np.float32), (inverse * size).astype(np.float32)

    def index(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.intp]:
        """Located positions as indices into the flattened `box`."""
        return y.astype(np.intp) * self.box.width + x.astype(np.intp)

    def shares(self) -> NDArray[np.floating]:
        """The share of each cell of `box` that the window covers."""
        ring = [0, 1, 2, 3, 0]
        outline = CellFractions(
            self._x[ring], self._y[ring], lengths=np.array([5]), owners=np.array([0]), holes=np.array([False])
        )
        pieces = outline.pieces(self.box)
        return pieces.by_cell(pieces.share)


def place(windows: Sequence[Box], source: Frame, target: Frame) -> list[Placement]:
    """Where each window of the `source` raster lies in the `target`."""
    edges = np.array(windows, float).reshape(-1, 4)
    corner_columns = edges[:, [0, 2, 2, 0]].ravel()
    corner_rows = edges[:, [1, 1, 3, 3]].ravel()
    x, y = target.pixels(*source.degrees(corner_columns, corner_rows))
    return [Placement(*corners) for corners in zip(windows, x.reshape(-1, 4), y.reshape(-1, 4))]
