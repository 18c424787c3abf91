"""Small blocks of imagery from inside the zones, by which a scene is judged before a run reads all of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import CellFractions
from ..geometry.geodesy import Frame
from ..geometry.zones import Zones
from ..runtime.errors import CrsError
from .image import Image
from .reader import MosaicReader

MARGIN_M = 1100  # round the zones, which a run may read for the widest coastal buffer
PATCH_PX = 16  # what lies inside the zones, and what is ground, is decided by patches
BLOCK_PATCHES = 8
BLOCK_PX = PATCH_PX * BLOCK_PATCHES
BLOCKS_A_ROW = 4  # taken together, because a file in strips decodes a whole row for any one of them
SAMPLE_BLOCKS = 48  # under a megapixel, so a sample costs the same however large the scene is
FEWEST_BLOCKS = 12  # of imagery so fine that a block is many times as much to decode
MOST_TRIES = 400  # unless nothing but no-data has been found


class Sample(NamedTuple):
    """Blocks of a scene's stored values."""

    values: NDArray[np.float32]  # by block, channel, row and column
    valid: NDArray[np.bool_]  # by block, row and column
    inside: NDArray[np.float64]  # the share of each block's patches that the zones cover

    def inside_by_pixel(self) -> NDArray[np.bool_]:
        """Which pixels lie in a patch that the zones touch."""
        return (self.inside > 0).repeat(PATCH_PX, 1).repeat(PATCH_PX, 2)


def by_patch(pixels: NDArray[Any]) -> NDArray[Any]:
    """Rows and columns of pixels as rows and columns of patches, with each patch's pixels along a last axis."""
    *leading, height, width = pixels.shape
    rows, columns = height // PATCH_PX, width // PATCH_PX
    split = pixels.reshape(*leading, rows, PATCH_PX, columns, PATCH_PX)
    return split.swapaxes(-3, -2).reshape(*leading, rows, columns, PATCH_PX**2)


def area_by_patch(area: Zones | None, frame: Frame) -> CellFractions | None:
    """The zones in a raster's patches. None, for everywhere, if there are none or its projection cannot hold them."""
    if area is None:
        return None
    transform = np.multiply(frame.transform, (1, PATCH_PX, PATCH_PX, 1, PATCH_PX, PATCH_PX))
    try:
        return area.fractions(replace(frame, transform=tuple(transform.tolist())))
    except CrsError:
        return None


def _row_of_blocks(row: int, boxes: Sequence[Box], area: CellFractions | None) -> list[tuple[Box, NDArray[np.float64]]]:
    """The blocks of one row that hold some of `boxes`, in blocks, and some of the zones."""
    boxes = [box for box in boxes if box.top <= row < box.bottom]
    columns = sorted({column for box in boxes for column in range(box.left, box.right)})
    if not columns:
        return []
    patches = Box(columns[0], row, columns[-1] + 1, row + 1).scaled(BLOCK_PATCHES, BLOCK_PATCHES)
    inside = np.ones(patches.shape)
    if area:
        pieces = area.pieces(patches)
        inside = pieces.by_cell(pieces.share)
    by_block = inside.reshape(BLOCK_PATCHES, -1, BLOCK_PATCHES).swapaxes(0, 1)
    touches = by_block.any((1, 2))
    return [
        (Box(column, row, column + 1, row + 1).scaled(BLOCK_PX, BLOCK_PX), by_block[column - columns[0]])
        for column in columns
        if touches[column - columns[0]]
    ]


def scattered_blocks(boxes: Sequence[Box], area: CellFractions | None) -> Iterator[tuple[Box, NDArray[np.float64]]]:
    """Every block that holds some of `boxes` and of the zones, with the share of its patches that the zones cover.

    The order is random, the same at each run, and independent of how the ground is cut into boxes.
    """
    boxes = [box.blocks(BLOCK_PX) for box in boxes]
    if area:
        boxes = [box & area.box.blocks(BLOCK_PATCHES) for box in boxes]
    boxes = [box for box in boxes if not box.empty]
    rng = np.random.RandomState(0)
    rows = sorted({row for box in boxes for row in range(box.top, box.bottom)})
    left_over = []
    for row in rng.permutation(rows).tolist():
        blocks = _row_of_blocks(row, boxes, area)
        blocks = [blocks[index] for index in rng.permutation(len(blocks))]
        yield from blocks[:BLOCKS_A_ROW]
        left_over += blocks[BLOCKS_A_ROW:]
    yield from left_over


def sample_of(
    reader: MosaicReader, images: Sequence[tuple[Image, Box]], area: CellFractions | None, wanted: int = SAMPLE_BLOCKS
) -> Sample | None:
    """Blocks of some of a mosaic's images. None if they have no valid pixel in the zones."""
    mosaic = reader.mosaic
    boxes = [mosaic.working_box(placed) for _, placed in images]
    wanted = max(wanted // min(mosaic.step), FEWEST_BLOCKS)
    own = {image for image, _ in images}
    blocks: list[tuple[NDArray[Any], ...]] = []
    for tries, (block, inside) in enumerate(scattered_blocks(boxes, area)):
        if len(blocks) >= wanted or (blocks and tries >= MOST_TRIES):
            break
        values, valid = reader.read_from([entry for entry in mosaic.under(block) if entry[0] in own], block)
        if inside[by_patch(valid).any(-1)].any():
            blocks.append((values.astype(np.float32), valid, inside))
    return Sample(*map(np.array, zip(*blocks))) if blocks else None
