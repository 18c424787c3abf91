"""What the answer so far says of each block of a window, by the peak probability of roof in it."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...geometry.morphology import grown
from ...inference.segmenter import BLOCK_PX, RoofMaps

TAUGHT_SHIFT = 1.0  # in log odds; where teaching moved the answer further, the user's marks stand
NEAR_BLOCKS = 2  # about half a cell


def block_peaks(values: np.ndarray, blocks: tuple[int, ...]) -> np.ndarray:
    """The largest value in each of so many blocks, down and across."""
    by_rows = values.reshape(blocks[0], -1, values.shape[1]).max(1)
    step = values.shape[1] // blocks[1]
    return np.maximum.reduce([by_rows[:, offset::step] for offset in range(step)])


def blocks_in_question(maps: RoofMaps, faintest: float, sure: float | None) -> NDArray[np.bool_]:
    """Those that reach `faintest`, have none near that reaches `sure`, and were not settled by teaching."""
    roof = maps.probabilities[0]
    blocks = (roof.shape[0] // BLOCK_PX, roof.shape[1] // BLOCK_PX)
    peaks = block_peaks(roof, blocks)
    is_taught = block_peaks(np.abs(maps.taught_shift), blocks) > TAUGHT_SHIFT
    in_question = (peaks >= 255 * faintest) & ~is_taught
    if sure:
        in_question &= ~grown(peaks >= 255 * sure, NEAR_BLOCKS)
    return in_question


def clear_blocks(maps: RoofMaps, cleared: NDArray[np.bool_]) -> None:
    """Leave no roof in these blocks."""
    roof_by_rows = maps.probabilities[0].reshape(len(cleared), BLOCK_PX, -1)
    roof_by_rows *= (~cleared).repeat(BLOCK_PX, 1)[:, None].view(np.uint8)
