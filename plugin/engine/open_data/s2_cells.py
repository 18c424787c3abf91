"""Cells of the S2 grid, by which Google cuts its buildings into files. See s2geometry.io/devguide/s2cell_hierarchy.

The globe is projected on the six faces of a cube. Each face is cut into quarters again and again, and a cell's token
is its face followed by its place along a Hilbert curve, in hexadecimal.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import unwrapped
from .area import Area, polygon

LEVEL = 6
SIDE = 1 << LEVEL  # cells along the edge of a face
EDGE_POINTS = 16  # an edge is a great circle, which bends in degrees
PROBE_DEGREES = 0.25  # well under the width of any cell
# For each face, the direction of its middle and those of its two axes.
FACES = np.array(
    [
        [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
        [(0, 1, 0), (-1, 0, 0), (0, 0, 1)],
        [(0, 0, 1), (-1, 0, 0), (0, -1, 0)],
        [(-1, 0, 0), (0, 0, -1), (0, -1, 0)],
        [(0, -1, 0), (0, 0, -1), (1, 0, 0)],
        [(0, 0, -1), (0, 1, 0), (1, 0, 0)],
    ]
)
# The curve has four orientations. In each, the order in which it visits the quarters, by 2 × column + row;
VISITS = ((0, 1, 3, 2), (0, 3, 1, 2), (2, 3, 1, 0), (2, 1, 3, 0))
TURNS = (1, 0, 0, 3)  # and, by that order, the bits of its orientation that flip inside a quarter.


class Cell(NamedTuple):
    """A cell of level 6, about 150 km wide."""

    face: int
    column: int
    row: int

    @classmethod
    def at(cls, longitude: float, latitude: float) -> Cell:
        """The cell that holds a point."""
        east, north = np.radians([longitude, latitude])
        along = FACES @ (np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north))
        face = int(along[:, 0].argmax())
        on_face = along[face, 1:] / along[face, 0]
        evened = 0.5 + np.sign(on_face) * (np.sqrt(1 + 3 * np.abs(on_face)) - 1) / 2  # so that cells are of like size
        column, row = np.minimum(evened * SIDE, SIDE - 1).astype(int).tolist()
        return cls(face, column, row)

    @property
    def token(self) -> str:
        """Its name."""
        position = self.face
        orientation = self.face & 1
        for bit in reversed(range(LEVEL)):
            visit = VISITS[orientation][2 * (self.column >> bit & 1) + (self.row >> bit & 1)]
            position = 4 * position + visit
            orientation ^= TURNS[visit]
        return f"{2 * position + 1:04x}"

    def _ring(self) -> NDArray[np.float64]:
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]) + np.array([self.column, self.row])
        steps = np.linspace(0, 4, 4 * EDGE_POINTS + 1)
        evened = np.column_stack([np.interp(steps, range(5), axis) for axis in corners.T]) / SIDE - 0.5
        on_face = np.sign(evened) * ((1 + 2 * np.abs(evened)) ** 2 - 1) / 3
        x, y, z = (FACES[self.face, 0] + on_face @ FACES[self.face, 1:]).T
        longitude = np.degrees(np.arctan2(y, x))
        return np.column_stack([unwrapped(longitude, longitude[0]), np.degrees(np.arctan2(z, np.hypot(x, y)))])

    @property
    def area(self) -> Area:
        """Its land and sea."""
        return Area([polygon(self._ring())])


def cells_meeting(area: Area) -> list[Cell]:
    """In a fixed order."""
    near = set()
    for half in area.halves():
        west, south, east, north = half.bounds.grown(2)  # any cell that meets the area has its middle in here
        for latitude in np.arange(max(south, -80), min(north, 80), PROBE_DEGREES):
            near |= {Cell.at(longitude, latitude) for longitude in np.arange(west, east, PROBE_DEGREES)}
    return [cell for cell in sorted(near) if cell.area.meets(area)]
