"""Rectangles for a network to run on, which cover the flagged blocks of a window and little else."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box

LARGEST_PIECE_PX = 1024
RUN_COST_PX = 1500  # what one more piece costs, as pixels
FAR = 2**14  # blocks; the bounds of a box that holds nothing


class Piece(NamedTuple):
    """A rectangle to run a network on, and the part of its answer to keep."""

    keep: Box
    run: Box  # the same with context around it


def cropped(pixels: np.ndarray, box: Box) -> np.ndarray:
    """A box of an image, black beyond its edge."""
    inside = box & Box(0, 0, pixels.shape[-1], pixels.shape[-2])
    if inside == box:
        return pixels[(..., *box.slices)]
    whole = np.zeros((*pixels.shape[:-2], *box.shape), pixels.dtype)
    whole[(..., *inside.within(box))] = pixels[(..., *inside.slices)]
    return whole


def cover(
    flags: NDArray[np.bool_], block_px: int, context_px: int, origin: Box, largest_px: int = LARGEST_PIECE_PX
) -> list[Piece]:
    """Neighbours merge, in pairs across and then down, wherever one rectangle costs less than those it replaces.

    The blocks of `flags` start at the corner of `origin`.
    """
    side = largest_px // block_px
    flags = np.pad(flags, [(0, -size % side) for size in flags.shape])
    row, column = np.indices(flags.shape, np.int32)
    # Left, top, and the negatives of right and bottom, so that one minimum unites two boxes.
    bounds = np.where(flags, np.stack([column, row, -column - 1, -row - 1]), FAR)
    lowest_cost = np.where(flags, np.inf, 0)
    levels = []
    for axis in [None, *[1, 0] * (side.bit_length() - 1)]:
        if axis is not None:
            even, odd = (np.s_[..., start::2] if axis else np.s_[..., start::2, :] for start in (0, 1))
            bounds = np.minimum(bounds[even], bounds[odd])
            lowest_cost = lowest_cost[even] + lowest_cost[odd]
        width, height = (-bounds[:2] - bounds[2:]) * float(block_px) + 2 * context_px
        merged_cost = width * height + RUN_COST_PX
        levels.append((axis, bounds, merged_cost <= lowest_cost))
        lowest_cost = np.minimum(merged_cost, lowest_cost)
    boxes = []
    is_open = np.ones(lowest_cost.shape, bool)  # not yet covered by a larger rectangle
    for axis, bounds, is_best in reversed(levels):
        boxes += (bounds[:, is_open & is_best].T * [block_px, block_px, -block_px, -block_px]).tolist()
        is_open = (is_open & ~is_best).repeat(2, axis)
    keeps = (Box(*box).moved(origin.left, origin.top) for box in boxes)
    return [Piece(keep, keep.grown(context_px)) for keep in keeps]


def lattice(flags: NDArray[np.bool_], block_px: int, size_px: int, context_px: int, origin: Box) -> list[Piece]:
    """Pieces that all run at `size_px` a side, for models and devices that want one shape."""
    whole = Box(0, 0, *flags.shape[::-1]).scaled(block_px, block_px)
    pieces = []
    for tile in whole.tiles(size_px - 2 * context_px):
        if flags[(tile & whole).blocks(block_px).slices].any():
            keep = tile & whole
            run = tile.grown(context_px)
            pieces.append(Piece(keep.moved(origin.left, origin.top), run.moved(origin.left, origin.top)))
    return pieces
