"""Sums over squares of cells, several times faster than scipy's general filter."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray


def _sums_of(flat: NDArray[np.floating], count: int, step: int) -> NDArray[np.floating]:
    """The sum of `count` values, `step` apart, from each position on. Halving the count takes few additions."""
    if count == 1:
        return flat
    half = count // 2
    halves = _sums_of(flat, half, step)
    sums = halves[: -half * step] + halves[half * step :]
    if count % 2:
        sums = sums[:-step]
        sums += flat[(count - 1) * step :]
    return sums


def square_sums(values: NDArray[np.floating], side: int) -> NDArray[np.floating]:
    """Flat, by each square's top left cell. Only the squares that lie wholly inside mean anything."""
    return _sums_of(_sums_of(values.ravel(), side, values.shape[1]), side, 1)


def square_means(values: NDArray[np.floating], side: int) -> NDArray[np.floating]:
    """By row and column, of the squares that lie wholly inside."""
    rows, columns = values.shape
    sums = np.pad(square_sums(values, side), (0, side - 1)).reshape(-1, columns)
    return sums[: rows - side + 1, : columns - side + 1] / side**2
