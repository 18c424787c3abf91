"""Cloud and its darkest shadow, in imagery that has no cloud mask."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...geometry.box import Box
from ...geometry.morphology import grown, wide_parts
from ...inference.network import Network
from ...inference.tiling import cover

STEP_PX = 4  # between the pixels that the network sees
BLOCK_PX = 16
CONTEXT_PX = 128
# Levels from 0 to 255 and probabilities, chosen on the places that docs/accuracy.md lists as used.
DIMMEST_CLOUD = 90
ROUGHEST_CLOUD = 10  # between pixels that are a step apart
SURE_CLOUD = 0.9
LIKELY_CLOUD = 0.25  # counts within reach of sure cloud, whose thin edge it is
EDGE_REACH_BLOCKS = 6
BRIGHTEST_SHADOW = 24
# Grey billows, as means over a square of blocks. Sand and salt have more grain, and roofs and water less swell.
BILLOW_BLOCKS = 5
DIMMEST_BILLOW = 140
MOST_COLOUR = 15
MOST_GRAIN = 1.2
LEAST_SWELL = 2.0


def _samples(pixels: NDArray[np.uint8], offset_px: int) -> NDArray[np.uint8]:
    """One pixel of each block."""
    return np.ascontiguousarray(pixels[:, offset_px::BLOCK_PX, offset_px::BLOCK_PX])


def _darkest_shadow(small: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Wide stretches of blocks in which even the brightest sample is nearly black."""
    side = BLOCK_PX // STEP_PX
    brightest = small.max(0).reshape(small.shape[1] // side, side, -1, side).max((1, 3))
    return wide_parts((brightest > 0) & (brightest <= BRIGHTEST_SHADOW), 1)


def _grey_billows(
    pixels: NDArray[np.uint8], middles: NDArray[np.uint8], roughness: NDArray[np.int16]
) -> NDArray[np.bool_]:
    """Blocks of cloud whose billows are too small for the network: light grey that swells, with no grain at all."""
    middle = BLOCK_PX // 2
    is_grey = (middles.min(0) >= DIMMEST_BILLOW) & (middles.max(0) - middles.min(0) <= MOST_COLOUR)
    before, after = (_samples(pixels[1:2], middle + step)[0].astype(np.float32) for step in (-1, 1))
    grain = np.abs((before + after) / 2 - middles[1])
    is_smooth = ndimage.uniform_filter(grain, BILLOW_BLOCKS) <= MOST_GRAIN
    swells = ndimage.uniform_filter(roughness.astype(np.float32), BILLOW_BLOCKS) >= LEAST_SWELL
    reach = BILLOW_BLOCKS // 2
    return grown(wide_parts(is_grey & is_smooth & swells, reach), 2 * reach) & is_grey & is_smooth


def cloud_in(pixels: NDArray[np.uint8], network: Network) -> NDArray[np.bool_] | None:
    """The hidden pixels, or None for a clear window, which most show at a glance. Sides are multiples of 32."""
    middles = _samples(pixels, BLOCK_PX // 2)
    is_light = middles.min(0) >= DIMMEST_CLOUD
    roughness = np.abs(middles[1].astype(np.int16) - _samples(pixels[1:2], BLOCK_PX // 2 + STEP_PX)[0])
    suspects = wide_parts(is_light & (roughness <= ROUGHEST_CLOUD), 2)
    if not suspects.any():
        return None

    small = pixels[:, ::STEP_PX, ::STEP_PX]
    pairs = grown(suspects, 2).reshape(len(suspects) // 2, 2, -1, 2).any((1, 3))
    chances = np.zeros((1, *suspects.shape), np.uint8)
    network.paint(small, cover(pairs, 2 * BLOCK_PX // STEP_PX, CONTEXT_PX // STEP_PX, Box(0, 0, 0, 0)), chances)
    sure = wide_parts((chances[0] > 255 * SURE_CLOUD) & is_light, 1)
    billows = _grey_billows(pixels, middles, roughness)
    if not (sure.any() or billows.any()):
        return None

    hidden = grown(sure, EDGE_REACH_BLOCKS) & (chances[0] > 255 * LIKELY_CLOUD) & is_light
    hidden |= billows
    hidden |= _darkest_shadow(small)  # only beside cloud, because deep water can be as dark
    return hidden.repeat(BLOCK_PX, 0).repeat(BLOCK_PX, 1)
