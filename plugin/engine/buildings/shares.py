"""From pixels that are partly built, and about as large as cells, to amounts by cell."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from .detector import WindowView


def by_cell(view: WindowView, per_m2: Mapping[str, np.ndarray], step: int = 1) -> dict[str, np.ndarray]:
    """Each pixel is shared among the cells that it overlaps. Arrays start at the window's corner, `step` pixels to one.

    Pixels are skipped where the first array is 0.
    """
    placement, box, seen = view.placement, view.placement.box, view.seen
    (x, y), first = placement.locate(np.array([0, step, 0]), np.array([0, 0, step])), next(iter(per_m2.values()))
    width, height = np.abs(x[1:] - x[0]).max(), np.abs(y[1:] - y[0]).max()
    parts = int(np.ceil(max(width, height) - 1e-3))  # so that no part spans more than two cells
    seen = np.pad(seen, [(0, -size % step) for size in seen.shape])
    pixels = np.sum([seen[row::step, column::step] for row, column in np.ndindex(step, step)], 0, np.uint8)
    row, column = np.nonzero(first * pixels)
    amounts = [values[row, column] * pixels[row, column] / np.float32(parts**2) for values in per_m2.values()]
    sums = np.zeros((len(amounts), box.width * box.height))
    for down, across in np.ndindex(parts, parts):
        x, y = placement.locate((column + (across + 0.5) / parts) * step, (row + (down + 0.5) / parts) * step)
        sides = []
        for middle, size, limit in ((x, width / parts, box.width), (y, height / parts, box.height)):
            low = np.floor(middle - size / 2)
            beyond = ((middle + size / 2 - low - 1) / size).clip(0)
            sides.append(
                [(low.clip(0).astype(np.intp), 1 - beyond), ((low + 1).clip(0, limit - 1).astype(np.intp), beyond)]
            )
        for at_x, share_x in sides[0]:
            for at_y, share_y in sides[1]:
                cell, share = at_y * box.width + at_x, share_x * share_y
                for summed, amount in zip(sums, amounts):
                    summed += np.bincount(cell, amount * share, len(summed))
    return dict(zip(per_m2, sums * view.pixel_m2))
