"""One brightness scale for a whole mosaic, from stored values to the 0 to 255 that models take."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .reader import MosaicReader

SAMPLE_BLOCKS, SAMPLE_BLOCK_PX = 48, 256
DARK_LEVEL, BRIGHT_LEVEL = 30, 240


class Levels(NamedTuple):
    gain: float = 1.0
    offset: float = 0.0

    def applied(self, pixels: np.ndarray, seen: np.ndarray) -> np.ndarray:
        if pixels.dtype == np.uint8:
            return pixels
        return np.clip(pixels * np.float32(self.gain) + np.float32(self.offset + 0.5), 0, 255).astype(np.uint8) * seen


def measure_levels(reader: MosaicReader) -> Levels:
    """8-bit imagery is already a picture. Anything else is stretched, by blocks that depend on the mosaic alone."""
    if reader.mosaic.is_bytes:
        return Levels()
    blocks = reader.mosaic.windows(SAMPLE_BLOCK_PX)
    samples = []
    for index in np.random.RandomState(0).permutation(len(blocks)):
        pixels, seen = reader.read(blocks[index])
        if seen.any():
            samples.append(pixels[:, seen][:, ::3].ravel())
        if len(samples) == SAMPLE_BLOCKS:
            break
    if not samples:
        return Levels()
    dark, middle, bright = np.percentile(np.concatenate(samples), [0.5, 50, 99.5])
    # Bare land has little contrast, and must not be given some. Cloud and glare must not darken the land.
    span = np.clip(bright - dark, 0.6 * abs(middle), max(0.6 * abs(middle), 4 * (middle - dark))) or 1.0
    gain = (BRIGHT_LEVEL - DARK_LEVEL) / span
    return Levels(float(gain), float(DARK_LEVEL - dark * gain))
