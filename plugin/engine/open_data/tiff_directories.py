"""Where a TIFF keeps each block of pixels, read from its directories alone. See TIFF 6.0, section 2, and BigTIFF."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import Callable, NamedTuple

import numpy as np
from numpy.typing import NDArray

# Tags.
WIDTH = 256
HEIGHT = 257
STRIP_OFFSETS = 273
STRIP_HEIGHT = 278
STRIP_SIZES = 279
TILE_WIDTH = 322
TILE_HEIGHT = 323
TILE_OFFSETS = 324
TILE_SIZES = 325

BYTE_ORDERS = {b"II": "<", b"MM": ">"}
BIG_TIFF = 43
# The bytes in one value of each type, and the types that are whole numbers with no sign.
TYPE_BYTES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4, 16: 8, 17: 8, 18: 8}
UNSIGNED = (3, 4, 16)
MOST_DIRECTORIES = 64  # an image and a mask at every overview that a file could have

Read = Callable[[int, int], bytes]  # so many bytes from a position


class Directory(NamedTuple):
    """One image in a TIFF: the picture, an overview or a mask. The arrays are by plane, row and column of blocks."""

    width: int
    height: int
    block_width: int
    block_height: int
    offsets: NDArray[np.int64]
    sizes: NDArray[np.int64]


def _directory(tags: dict[int, NDArray[np.int64]]) -> Directory:
    width = int(tags[WIDTH][0])
    height = int(tags[HEIGHT][0])
    is_tiled = TILE_OFFSETS in tags
    block_width = int(tags[TILE_WIDTH][0]) if is_tiled else width
    block_height = int(tags[TILE_HEIGHT][0]) if is_tiled else min(int(tags.get(STRIP_HEIGHT, [height])[0]), height)
    if min(width, height, block_width, block_height) < 1:
        raise ValueError(width, height, block_width, block_height)
    shape = (-1, -(-height // block_height), -(-width // block_width))
    offsets = tags[TILE_OFFSETS if is_tiled else STRIP_OFFSETS].reshape(shape)
    sizes = tags[TILE_SIZES if is_tiled else STRIP_SIZES].reshape(offsets.shape)
    return Directory(width, height, block_width, block_height, offsets, sizes)


def directories(read: Read) -> Iterator[Directory]:
    """All of them. Every byte that is not a pixel's gets read, so that GDAL can then open the file from just those.

    Raises LookupError, ValueError or struct.error if this is no TIFF.
    """
    header = read(0, 16)
    order = BYTE_ORDERS[header[:2]]
    is_big = struct.unpack_from(order + "H", header, 2)[0] == BIG_TIFF
    pointer = struct.Struct(order + ("Q" if is_big else "I"))
    tag_count = struct.Struct(order + ("Q" if is_big else "H"))
    entry = struct.Struct(order + ("HHQ8s" if is_big else "HHI4s"))
    (position,) = pointer.unpack_from(header, pointer.size)
    for _ in range(MOST_DIRECTORIES):
        (count,) = tag_count.unpack(read(position, tag_count.size))
        entries = read(position + tag_count.size, count * entry.size + pointer.size)
        tags = {}
        for tag, kind, length, stored in entry.iter_unpack(entries[: -pointer.size]):
            size = length * TYPE_BYTES.get(kind, 0)
            values = stored[:size] if size <= pointer.size else read(pointer.unpack(stored)[0], size)
            if kind in UNSIGNED:
                tags[tag] = np.frombuffer(values, f"{order}u{TYPE_BYTES[kind]}").astype(np.int64)
        yield _directory(tags)
        (position,) = pointer.unpack(entries[-pointer.size :])
        if not position:
            return
