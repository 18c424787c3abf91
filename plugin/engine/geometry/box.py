"""Rectangles of whole pixels or cells."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Box(NamedTuple):
    """Columns from `left` up to `right`, rows from `top` up to `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, x: NDArray[np.number], y: NDArray[np.number]) -> Box:
        """The smallest box that holds these points, and at least one pixel."""
        slack = 1e-7  # a point on a grid line, give or take rounding, adds no row or column
        left = math.floor(x.min() + slack)
        top = math.floor(y.min() + slack)
        right = max(math.ceil(x.max() - slack), left + 1)
        bottom = max(math.ceil(y.max() - slack), top + 1)
        return cls(left, top, right, bottom)

    @classmethod
    def union(cls, boxes: Iterable[Box]) -> Box:
        """The smallest box that holds them all."""
        lefts, tops, rights, bottoms = zip(*boxes)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        """How many columns it has."""
        return self.right - self.left

    @property
    def height(self) -> int:
        """How many rows it has."""
        return self.bottom - self.top

    @property
    def shape(self) -> tuple[int, int]:
        """That of an array which holds it."""
        return self.height, self.width

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its rows and columns, to index an array that starts at pixel (0, 0)."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def empty(self) -> bool:
        """Whether it holds no pixel."""
        return self.right <= self.left or self.bottom <= self.top

    def __and__(self, other: Box) -> Box:
        """The overlap, which may be empty."""
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def grown(self, margin: int) -> Box:
        """With `margin` more pixels on every side."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def moved(self, right: int, down: int) -> Box:
        """Shifted by these numbers of columns and rows."""
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def scaled(self, across: int, down: int) -> Box:
        """The same ground in pixels that are this many times finer."""
        return Box(self.left * across, self.top * down, self.right * across, self.bottom * down)

    def blocks(self, size: int) -> Box:
        """The blocks of `size` by `size` that this box touches."""
        return Box(self.left // size, self.top // size, -(-self.right // size), -(-self.bottom // size))

    def tiles(self, size: int) -> Iterator[Box]:
        """Each block of `size` by `size` that this box touches, whole, row by row."""
        blocks = self.blocks(size)
        for row in range(blocks.top, blocks.bottom):
            for column in range(blocks.left, blocks.right):
                yield Box(column, row, column + 1, row + 1).scaled(size, size)

    def positions(self, index: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The columns and rows of these positions in the flattened box."""
        row = index // self.width
        return index - row * self.width + self.left, row + self.top

    def within(self, outer: Box) -> tuple[slice, slice]:
        """Where this box lies in an array that holds `outer`."""
        return self.moved(-outer.left, -outer.top).slices
