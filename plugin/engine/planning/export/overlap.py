"""The exact area that each of a grid's cells shares with each pixel of another raster.

The pixels are drawn as polygons over a patch of cells. Neighbours share their corners, so each cell is divided with
nothing left over, whatever the projection. The corners come from a polynomial that is fitted within the patch, because
at the edge of a world map a pixel's own corners may be no place on Earth.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.polynomial.polynomial import polyvander2d
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions
from ...geometry.geodesy import Frame

# These are judgements. On real projections they place a corner to well under a metre.
PROBES_A_SIDE = 7
DEGREE = 3  # of the polynomial
MOST_BEND = 0.005  # the change from one step between probes to the next, as a share of the step
LONGEST_EDGE_CELLS = 64  # a larger pixel is drawn in parts, since its edges bend
MOST_PIXELS = 60_000  # in one patch, which bounds memory
HAIR_CELLS = 1e-3  # 3 cm: a corner that is this near to a cell's edge is on it


class Overlap(NamedTuple):
    """An entry for each piece that a cell of a patch and a pixel have in common."""

    cells: Box
    pixels: Box
    cell: NDArray[np.integer]  # indexes the flattened `cells`
    pixel: NDArray[np.integer]  # indexes the flattened `pixels`
    share_of_cell: NDArray[np.floating]
    share_of_pixel: NDArray[np.floating]

    def summed(self, by_cell: NDArray[np.floating]) -> NDArray[np.floating]:
        """Amounts over `cells`, as amounts over `pixels`."""
        return self._by_pixel(by_cell.ravel()[self.cell] * self.share_of_cell)

    def averaged(self, by_cell: NDArray[np.floating]) -> NDArray[np.floating]:
        """This patch's part of each pixel's mean."""
        return self._by_pixel(by_cell.ravel()[self.cell] * self.share_of_pixel)

    def _by_pixel(self, by_piece: NDArray[np.floating]) -> NDArray[np.floating]:
        sums = np.bincount(self.pixel, by_piece, self.pixels.width * self.pixels.height)
        return sums.astype(float, copy=False).reshape(self.pixels.shape)


class _Probes(NamedTuple):
    """A lattice of points over a patch. Both arrays are by row and column of the lattice, and then x and y."""

    in_cells: NDArray[np.floating]
    in_pixels: NDArray[np.floating]

    @classmethod
    def over(cls, cells: Box, source: Frame, target: Frame) -> _Probes:
        # Just inside, so that a patch which ends on the date line lies on one side of it.
        columns = np.linspace(cells.left + HAIR_CELLS, cells.right - HAIR_CELLS, PROBES_A_SIDE)
        rows = np.linspace(cells.top + HAIR_CELLS, cells.bottom - HAIR_CELLS, PROBES_A_SIDE)
        in_cells = np.stack(np.meshgrid(columns, rows), axis=-1)
        in_pixels = np.column_stack(target.pixels(*source.degrees(*in_cells.reshape(-1, 2).T)))
        return cls(in_cells, in_pixels.reshape(in_cells.shape))

    def bend(self, axis: int) -> float:
        """How far the lattice is from even steps along this axis. It is large across a cut in the map."""
        steps = np.diff(self.in_pixels, axis=axis)
        changes = np.linalg.norm(np.diff(steps, axis=axis), axis=-1)
        return float(changes.max() / np.median(np.linalg.norm(steps, axis=-1)))

    def cells_at(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.floating]:
        """Where these positions in pixels lie in cells, with x and y on the last axis."""
        known = self.in_pixels.reshape(-1, 2)
        middle = known.mean(axis=0)
        reach = np.ptp(known, axis=0)
        is_kept = np.add.outer(np.arange(DEGREE + 1), np.arange(DEGREE + 1)).ravel() <= DEGREE

        def terms(x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.floating]:
            return polyvander2d((x - middle[0]) / reach[0], (y - middle[1]) / reach[1], [DEGREE] * 2)[..., is_kept]

        corner = self.in_cells[0, 0]
        fitted = np.linalg.lstsq(terms(*known.T), self.in_cells.reshape(-1, 2) - corner, rcond=None)[0]
        return corner + terms(x, y) @ fitted


def _halves(cells: Box, side_by_side: bool) -> tuple[Box, Box]:
    if cells.height == 1 or (side_by_side and cells.width > 1):
        middle = (cells.left + cells.right) // 2
        return cells._replace(right=middle), cells._replace(left=middle)
    middle = (cells.top + cells.bottom) // 2
    return cells._replace(bottom=middle), cells._replace(top=middle)


def _quadrilaterals(corners: NDArray[np.floating]) -> CellFractions:
    """The polygons between a lattice of corners, numbered row by row."""
    top_left = corners[:-1, :-1]
    points = np.stack([top_left, corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1], top_left], axis=2)
    count = top_left.size // 2
    x, y = points.reshape(-1, 2).T
    return CellFractions(x, y, lengths=np.full(count, 5), owners=np.arange(count), holes=np.zeros(count, bool))


def _overlap(cells: Box, probes: _Probes) -> Overlap:
    x, y = probes.in_pixels.reshape(-1, 2).T
    diagonal_px = np.linalg.norm(probes.in_pixels[-1, -1] - probes.in_pixels[0, 0])
    pixel_cells = np.hypot(cells.width, cells.height) / diagonal_px
    split = int(np.ceil(pixel_cells / LONGEST_EDGE_CELLS))
    parts = Box.around(x * split, y * split).grown(1)
    columns = np.arange(parts.left, parts.right + 1)
    rows = np.arange(parts.top, parts.bottom + 1)
    corners = probes.cells_at(*np.meshgrid(columns / split, rows / split))
    on_edge = np.rint(corners)
    fractions = _quadrilaterals(np.where(np.abs(corners - on_edge) < HAIR_CELLS, on_edge, corners))
    pieces = fractions.pieces(cells)

    pixels = parts.blocks(split)
    pixel_of_part = np.add.outer((rows[:-1] // split - pixels.top) * pixels.width, columns[:-1] // split - pixels.left)
    pixel_area_cells = fractions.areas(pixel_of_part.size)[pieces.owner] * split**2
    return Overlap(
        cells=cells,
        pixels=pixels,
        cell=pieces.cell,
        pixel=pixel_of_part.ravel()[pieces.owner],
        share_of_cell=pieces.share,
        share_of_pixel=pieces.share / pixel_area_cells,
    )


def _whole_cell(cell: Box, probes: _Probes) -> Overlap:
    """A cell that a cut in the map runs through goes to the pixel at its middle."""
    x, y = np.floor(probes.in_pixels[PROBES_A_SIDE // 2, PROBES_A_SIDE // 2]).astype(int).tolist()
    first = np.zeros(1, int)
    return Overlap(cell, Box(x, y, x + 1, y + 1), first, first, share_of_cell=np.ones(1), share_of_pixel=np.zeros(1))


def overlaps(cells: Box, source: Frame, target: Frame) -> Iterator[Overlap]:
    """Those of a box of the `source`'s pixels, which is halved until each patch is small and smooth."""
    probes = _Probes.over(cells, source, target)
    bend_down = probes.bend(axis=0)
    bend_across = probes.bend(axis=1)
    is_smooth = max(bend_down, bend_across) <= MOST_BEND
    is_small = np.ptp(probes.in_pixels, axis=(0, 1)).prod() <= MOST_PIXELS
    is_one_cell = cells.shape == (1, 1)
    if is_smooth and (is_small or is_one_cell):
        yield _overlap(cells, probes)
    elif is_one_cell:
        yield _whole_cell(cells, probes)
    else:
        side_by_side = cells.width > cells.height if is_smooth else bend_across > bend_down
        for half in _halves(cells, side_by_side):
            yield from overlaps(half, source, target)
