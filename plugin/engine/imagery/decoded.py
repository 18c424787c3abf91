"""Blocks that are costly to decode, kept for the other windows and threads that need them.

A strip runs the whole width of its file, and a JPEG 2000 tile lies under four windows. GDAL's own cache cannot help,
because each thread has its own dataset.
"""

from __future__ import annotations

import threading
from collections.abc import Hashable
from concurrent.futures import Future
from itertools import product
from typing import Any, Callable, ClassVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box

# Values by channel, row and column, in any type, and which pixels of them are valid.
Masked = tuple[NDArray[Any], NDArray[np.bool_]]

KEPT_BYTES = 160e6  # a row of a Sentinel-2 scene's tiles, and a few more
KEPT_READS = 1.5  # but never less than this many times what one read needs


class DecodedBlocks:
    """Get it from `shared`, so that any number of images take the memory of one."""

    _alive: ClassVar[WeakValueDictionary[None, DecodedBlocks]] = WeakValueDictionary()

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._blocks: dict[Hashable, dict[Box, Future[Masked]]] = {}  # by raster, the one read last at the end

    @classmethod
    def shared(cls) -> DecodedBlocks:
        """That of this process, which is freed with the last image that uses it."""
        return cls._alive.setdefault(None, cls())

    def __reduce__(self) -> tuple[Any, ...]:
        return DecodedBlocks.shared, ()

    def read(
        self, raster: Hashable, box: Box, whole: Box, size: tuple[int, int], decode: Callable[[Box], Masked]
    ) -> Masked:
        """New arrays for a box of a raster, whose `whole` is cut into blocks of this width and height."""
        width, height = size
        rows = range(box.top - box.top % height, box.bottom, height)
        columns = range(box.left - box.left % width, box.right, width)
        blocks = [Box(left, top, left + width, top + height) & whole for top, left in product(rows, columns)]
        # A thread waits for another's blocks only when it has none left to decode itself.
        futures = [self._started(raster, block, decode) for block in blocks]
        decoded = [future.result() for future in futures]
        self._trim(raster, set(blocks), max(KEPT_BYTES, KEPT_READS * sum(map(_bytes, futures))))

        # A block that is all masked comes as bytes, whatever the file holds.
        values = np.empty((len(decoded[0][0]), *box.shape), np.result_type(*{part.dtype for part, _ in decoded}))
        valid = np.empty(box.shape, bool)
        for block, (block_values, block_valid) in zip(blocks, decoded):
            common = block & box
            values[(..., *common.within(box))] = block_values[(..., *common.within(block))]
            valid[common.within(box)] = block_valid[common.within(block)]
        return values, valid

    def _started(self, raster: Hashable, block: Box, decode: Callable[[Box], Masked]) -> Future[Masked]:
        own: Future[Masked] = Future()
        with self._lock:
            blocks = self._blocks[raster] = self._blocks.pop(raster, {})
            future = blocks.setdefault(block, own)
        if future is own:
            try:
                own.set_result(decode(block))
            except BaseException as error:  # which those who wait for it must learn too
                with self._lock:
                    del blocks[block]
                own.set_exception(error)
                raise
        return future

    def _trim(self, raster: Hashable, in_use: set[Box], most_bytes: float) -> None:
        """Drop other rasters' blocks first. Windows go row by row, so then drop this one's in the same order."""
        first = min(block.top for block in in_use)
        last = max(block.bottom for block in in_use)
        reach = last - first  # blocks further down than this were read for a sample, and are not needed soon

        def turn(block: Box) -> tuple[bool, int, int]:
            return block.top < last + reach, block.top, block.left

        with self._lock:
            excess = sum(_bytes(future) for blocks in self._blocks.values() for future in blocks.values()) - most_bytes
            for key, blocks in list(self._blocks.items()):
                for block in sorted(blocks, key=turn):
                    if excess > 0 and blocks[block].done() and not (key == raster and block in in_use):
                        excess -= _bytes(blocks.pop(block))
                if not blocks:
                    del self._blocks[key]


def _bytes(block: Future[Masked]) -> int:
    return sum(array.nbytes for array in block.result()) if block.done() else 0
