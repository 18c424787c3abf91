"""An order of places in which those that follow one another lie close together."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray


def hilbert_order(x: NDArray[np.integer], y: NDArray[np.integer]) -> NDArray[np.intp]:
    """The indices that sort these cells along a Hilbert curve."""
    x = (x - x.min()).astype(np.int64)
    y = (y - y.min()).astype(np.int64)
    along = np.zeros(len(x), np.int64)
    for bit in reversed(range(int(max(x.max(), y.max())).bit_length())):
        is_right = x >> bit & 1
        is_below = y >> bit & 1
        along = 4 * along + (3 * is_right ^ is_below)
        # The curve's first and last quarters are the whole curve, mirrored in one diagonal or the other.
        is_last = (is_right == 1) & (is_below == 0)
        x, y = np.where(is_last, (~x, ~y), (x, y))
        x, y = np.where(is_below == 0, (y, x), (x, y))
    return np.argsort(along, kind="stable")
