"""Thick cloud in imagery that has no cloud mask."""

from __future__ import annotations

import numpy as np

from ...geometry.box import Box
from ...geometry.morphology import wide_parts
from ...inference.network import Network
from ...inference.tiling import cover

STEP_PX, BLOCK_PX, CONTEXT_PX = 4, 16, 128
DIMMEST_CLOUD = 165


def cloud_in(pixels: np.ndarray, network: Network) -> np.ndarray | None:
    """None for a clear window, which most show themselves to be from a glance. Sides are multiples of 32."""
    bright = pixels[:, BLOCK_PX // 2 :: BLOCK_PX, BLOCK_PX // 2 :: BLOCK_PX].min(0) >= DIMMEST_CLOUD
    if not (bright := wide_parts(bright, 1)).any():
        return None
    small, chances = pixels[:, ::STEP_PX, ::STEP_PX], np.zeros((1, *bright.shape), np.uint8)
    pairs = bright.reshape(len(bright) // 2, 2, -1, 2).any((1, 3))
    network.paint(small, cover(pairs, 2 * BLOCK_PX // STEP_PX, CONTEXT_PX // STEP_PX, Box(0, 0, 0, 0)), chances)
    blocks = wide_parts((chances[0] > 200) & bright, 1)
    return blocks.repeat(BLOCK_PX, 0).repeat(BLOCK_PX, 1) if blocks.any() else None
