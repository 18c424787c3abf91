"""From pixels that are partly built, and about as large as cells, to amounts by cell."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product

import numpy as np
from numpy.typing import NDArray

from .detector import WindowView


def _overlapped_cells(
    middle: NDArray[np.floating], size: float, limit: int
) -> list[tuple[NDArray[np.intp], NDArray[np.floating]]]:
    """Along an axis of `limit` cells: the two cells that each span of at most a cell meets, and its share in each."""
    first = np.floor(middle - size / 2)
    share_beyond = ((middle + size / 2 - first - 1) / size).clip(0)
    return [
        (first.clip(0).astype(np.intp), 1 - share_beyond),
        ((first + 1).clip(0, limit - 1).astype(np.intp), share_beyond),
    ]


def _seen_pixels(seen: NDArray[np.bool_], step: int) -> NDArray[np.uint8]:
    """How many pixels were seen in each square of `step` by `step`."""
    seen = np.pad(seen, [(0, -size % step) for size in seen.shape])
    return np.sum([seen[row::step, column::step] for row, column in np.ndindex(step, step)], axis=0, dtype=np.uint8)


def by_cell(view: WindowView, per_m2: Mapping[str, np.ndarray], step: int = 1) -> dict[str, NDArray[np.float64]]:
    """Each pixel is shared among the cells that it overlaps. Arrays start at the window's corner, `step` pixels to one.

    Pixels are skipped where the first array is 0.
    """
    placement = view.placement
    box = placement.box
    x, y = placement.locate(np.array([0, step, 0]), np.array([0, 0, step]))
    pixel_width = np.abs(x[1:] - x[0]).max()  # in cells
    pixel_height = np.abs(y[1:] - y[0]).max()
    parts = int(np.ceil(max(pixel_width, pixel_height) - 1e-3))  # a side, so that no part spans more than two cells

    seen_pixels = _seen_pixels(view.seen, step)
    first_array = next(iter(per_m2.values()))
    row, column = np.nonzero(first_array * seen_pixels)
    amounts = [values[row, column] * seen_pixels[row, column] / np.float32(parts**2) for values in per_m2.values()]

    sums = np.zeros((len(amounts), box.width * box.height))
    for down, across in np.ndindex(parts, parts):
        x, y = placement.locate((column + (across + 0.5) / parts) * step, (row + (down + 0.5) / parts) * step)
        columns = _overlapped_cells(x, pixel_width / parts, box.width)
        rows = _overlapped_cells(y, pixel_height / parts, box.height)
        for (cell_column, share_across), (cell_row, share_down) in product(columns, rows):
            cell = cell_row * box.width + cell_column
            share = share_across * share_down
            for summed, amount in zip(sums, amounts):
                summed += np.bincount(cell, amount * share, len(summed))
    return dict(zip(per_m2, sums * view.pixel_m2))
