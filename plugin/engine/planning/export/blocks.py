"""Sums over a raster of unknown extent, kept on disk so that memory is flat."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box

BLOCK_PX = 256


class Blocks:
    """A file in `folder` for each block of pixels that has been added to."""

    def __init__(self, folder: Path, bands: int) -> None:
        self._folder = folder
        self._bands = bands
        self._files: dict[Box, Path] = {}

    def _read(self, block: Box) -> NDArray[np.float32]:
        if block in self._files:
            return np.load(self._files[block])
        return np.zeros((self._bands, *block.shape), np.float32)

    def add(self, box: Box, values: NDArray[np.floating]) -> None:
        """Add an array by band, row and column."""
        for block in box.tiles(BLOCK_PX):
            common = block & box
            added = values[(..., *common.within(box))]
            if added.any():
                sums = self._read(block)
                sums[(..., *common.within(block))] += added
                np.save(self._files.setdefault(block, self._folder / f"{len(self._files)}.npy"), sums)

    def __len__(self) -> int:
        return len(self._files)

    def __iter__(self) -> Iterator[tuple[Box, NDArray[np.float32]]]:
        """Each block with its sums, row by row."""
        for block in sorted(self._files, key=lambda block: (block.top, block.left)):
            yield block, self._read(block)
