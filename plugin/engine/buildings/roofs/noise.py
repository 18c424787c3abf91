"""Where imagery is noisy enough to be worth denoising."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...geometry.morphology import grown

NOISE_BLOCK_PX = 64
SAMPLE_STEP_PX = (4, 8)  # down and across
NOISY_LEVEL = 10.0  # standard deviation, in steps of 0 to 255
GROUND_RATIO = 4.0  # how much more power sharp ground has in wide checkers than in fine ones


def _checker_power(green: NDArray[np.uint8], apart: int) -> NDArray[np.floating]:
    """By block, the power in checkers whose corners are so many pixels apart."""
    down, across = SAMPLE_STEP_PX
    corners = [green[row::down, column::across] for row in (0, apart) for column in (0, apart)]
    checkers = np.abs(corners[0].astype(np.int16) - corners[1] - corners[2] + corners[3])
    by_rows = checkers.reshape(len(green) // NOISE_BLOCK_PX, -1, checkers.shape[1]).sum(1, dtype=np.int32)
    means = by_rows.reshape(len(by_rows), -1, NOISE_BLOCK_PX // across).sum(2) * (down * across / NOISE_BLOCK_PX**2)
    return means**2 * np.pi / 8  # the variance of normal noise that would give this mean


def noisy_blocks(pixels: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Noise has as much of a fine checkerboard in it as of a wide one, and the ground has far less."""
    fine = _checker_power(pixels[1], 1)
    if not (fine > NOISY_LEVEL**2).any():
        return np.zeros(fine.shape, bool)
    ground = np.maximum(_checker_power(pixels[1], 3) - fine, 0) / (GROUND_RATIO - 1)
    # Scrub can look like noise, but noise also lies on the smoothest ground nearby. A flat block is unseen or white.
    noise = np.where(fine > 0.1, fine - ground, np.inf)
    return (fine > NOISY_LEVEL**2) & ~grown(noise < (0.8 * NOISY_LEVEL) ** 2, 1)
