"""Whether imagery is as sharp as its pixels, or was enlarged from something too coarse to show buildings.

Real ground has detail at every scale: 0.3 to 0.8 times as much at 1 m as at 4 m, in the training chips. The same chips
enlarged from 1.5 m have about 0.2 times as much, and from 3 m about 0.1, however they were resampled.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ..geometry.morphology import grown
from .mosaic import Mosaic
from .sampling import Sample

FINE_M = 1.0
LONGEST_STEP_PX = 4
BLOCK_STEPS = 32  # a block is about 32 m wide
# The scales that are compared, in steps of about FINE_M.
FINE = 1
MIDDLE = 4
WIDE = 16
# Of fine to middle detail. Between the two, a block goes with its neighbours.
SHARP_RATIO = 0.18
PLAINLY_SHARP_RATIO = 0.25  # which JPEG's ripples round enlarged pixels do not reach
BLURRED_RATIO = 0.16
VERY_BLURRED_RATIO = 0.05  # of fine to wide detail, for imagery so coarse that it has no middle detail either
# Cloud, sand and water are smooth too, but they vary in brightness alone, where ground varies in colour.
COLOURED_RATIO = 0.1  # of colour to wide detail
# In imagery with no colour, enlarged ground is darker than cloud, and rich in detail down to its true pixel.
PALEST_GREY_GROUND = 150
RICH_RATIO = 0.28  # of middle to wide detail
# Detail, in levels of 0 to 255.
ROUNDING_DETAIL = 0.5  # what rounding to 8 bits adds at every scale
LEAST_DETAIL = 1.0
JPEG_DETAIL = 6.0  # calm water in Boston's imagery is flat squares, which give up to about this at the wide scale
JPEG_COLOUR = 2.5  # and compression gives up to this much colour to what has none
PATCHWORK_COLOUR = 3.0  # between blocks
BOLD_DETAIL = 5.0  # at the middle scale; cloud, sand and water have less
# One soft block is a shadow or a soft field. Blurred imagery has many, and nothing sharp among them.
FEWEST_BLURRED_NEIGHBOURS = 5  # of nine
SPREAD_BLOCKS = 4  # how far smooth ground is taken to be as blurred as the ground beside it
# A scene is too coarse as a whole if next to none of it is sharp, and some is plainly blurred.
MOST_SHARP_SHARE = 0.01
LEAST_BLURRED_SHARE = 0.2
MOSTLY_BLURRED_SHARE = 0.6
SAMPLE_BRIGHT_LEVEL = 200  # what a sample's bright end is scaled to, unless it is in 8 bits and near that already


def checkers(values: NDArray[Any], apart: int, every: int = 1) -> NDArray[Any]:
    """Detail at one scale: how much the corners of squares, `apart` pixels wide, differ like a checkerboard.

    Slopes and the straight edges of enlarged pixels give none. `values` are signed.
    """
    upper = values[..., :-apart:every, :]
    lower = values[..., apart::every, :]
    down = upper - lower
    return np.abs(down[..., :-apart:every] - down[..., apart::every])


class Detail(NamedTuple):
    """Mean detail in each square block of a picture; NaN where the block is not wholly seen."""

    fine: NDArray[np.floating]
    middle: NDArray[np.floating]
    wide: NDArray[np.floating]
    colour: NDArray[np.floating]  # at the wide scale, beyond what shading would give
    means: NDArray[np.floating]  # red, green and blue

    def is_sharp(self, ratio: float = SHARP_RATIO) -> NDArray[np.bool_]:
        """Which blocks show something, with the fine detail that it should have."""
        return (self.fine >= ratio * self.middle) & (self.fine > LEAST_DETAIL)

    def is_blurred(self) -> NDArray[np.bool_]:
        """Which blocks show ground without its fine detail."""
        is_coloured = (self.colour > JPEG_COLOUR) & (self.colour > COLOURED_RATIO * self.wide)
        is_rich = self.middle > RICH_RATIO * self.wide
        is_soft = (self.fine < BLURRED_RATIO * self.middle) & (self.wide > JPEG_DETAIL)
        is_very_soft = (self.fine < VERY_BLURRED_RATIO * self.wide) & (self.wide > 2 * LEAST_DETAIL)
        is_dark_grey = (np.ptp(self.means, axis=0) == 0) & (self.means[1] < PALEST_GREY_GROUND)
        is_ground = is_coloured | (is_rich & (is_dark_grey | (self.middle > BOLD_DETAIL)))
        return is_ground & np.where(is_rich, is_soft, is_soft | is_very_soft)

    def has_blurred_ground(self) -> bool:
        """Whether a good share of the blocks are blurred."""
        return bool(self.is_blurred().sum() > LEAST_BLURRED_SHARE * np.isfinite(self.fine).sum())

    def _is_smooth_patchwork(self) -> bool:
        """Whether the blocks differ in colour beyond shading. Land enlarged from 30 m shows in nothing else."""
        means = self.means[:, np.isfinite(self.fine)]
        if not means.size:
            return False
        unexplained = means - means[1] * (means.mean(1) / means[1].mean())[:, None]
        return bool(unexplained.std(1).max() > PATCHWORK_COLOUR)

    def is_too_coarse(self) -> bool:
        """Whether a scene of which these blocks are a sample is blurred all over."""
        blocks = np.isfinite(self.fine).sum()
        ratio = PLAINLY_SHARP_RATIO if self.is_blurred().sum() > MOSTLY_BLURRED_SHARE * blocks else SHARP_RATIO
        has_sharp_ground = self.is_sharp(ratio).sum() > MOST_SHARP_SHARE * blocks
        return not has_sharp_ground and (self.has_blurred_ground() or self._is_smooth_patchwork())


def _step_px(gsd_m: float) -> int:
    return int(np.clip(round(FINE_M / gsd_m), 1, LONGEST_STEP_PX))


def _mean_detail(blocks: NDArray[Any], apart: int) -> NDArray[np.floating]:
    return checkers(blocks, apart, every=2).mean((-2, -1), dtype=np.float32)


def _blocks(pixels: NDArray[Any], step_px: int) -> NDArray[Any]:
    """A view of whole blocks, by their row and column and then each one's own, in steps."""
    stepped = pixels[..., ::step_px, ::step_px]
    rows, columns = (size // BLOCK_STEPS for size in stepped.shape[-2:])
    whole = stepped[..., : rows * BLOCK_STEPS, : columns * BLOCK_STEPS]
    return whole.reshape(*pixels.shape[:-2], rows, BLOCK_STEPS, columns, BLOCK_STEPS).swapaxes(-3, -2)


def detail_of(
    picture: NDArray[np.uint8], seen: NDArray[np.bool_], gsd_m: float, gain: float = 1.0, every: int = 1
) -> Detail:
    """The detail of red, green and blue, in `every` so many blocks each way.

    `gain` is how much they were stretched since they were rounded to 8 bits.
    """
    step_px = _step_px(gsd_m)
    chosen = np.s_[..., every // 2 :: every, every // 2 :: every, :, :]
    blocks = _blocks(picture, step_px)[chosen]
    green = blocks[1].astype(np.int16)
    unseen = np.where(_blocks(seen, step_px)[chosen].all((-2, -1)), np.float32(0), np.float32(np.nan))
    fine, middle, wide = (
        np.sqrt(np.maximum(_mean_detail(green, apart) ** 2 - (gain * ROUNDING_DETAIL) ** 2, 0)) + unseen
        for apart in (FINE, MIDDLE, WIDE)
    )
    # Shading keeps the ratios between channels, so a block's mean colour predicts red and blue from green.
    sparse = blocks[..., ::MIDDLE, ::MIDDLE].astype(np.float32)
    means = sparse.mean((-2, -1), keepdims=True) + 1
    unexplained = sparse[::2] - sparse[1] * means[::2] / means[1]
    colour = checkers(unexplained, WIDE // MIDDLE).mean((0, -2, -1)) / gain
    return Detail(fine, middle, wide, colour, means[..., 0, 0] / gain)


def sample_detail(sample: Sample, mosaic: Mosaic) -> Detail:
    """The detail of a sample's stored values, at about the brightness of a picture."""
    bright = float(np.percentile(np.abs(sample.values[:, 1][sample.valid]), 99)) or 1.0
    gain = SAMPLE_BRIGHT_LEVEL / bright
    if mosaic.is_bytes:
        gain = max(gain, 1.0)
    picture = (sample.values.swapaxes(0, 1) * np.float32(gain)).clip(0, 255).round().astype(np.uint8)
    return detail_of(picture, sample.valid, mosaic.gsd_m, gain if mosaic.is_bytes else 1.0)


def blurred_in(picture: NDArray[np.uint8], seen: NDArray[np.bool_], gsd_m: float) -> NDArray[np.bool_] | None:
    """The pixels of a window that are too coarse to show buildings, if there are any."""
    step_px = _step_px(gsd_m)
    # Any three by three blocks hold one of every third, so most windows show themselves sharp from a ninth of them.
    if not detail_of(picture, seen, gsd_m, every=3).is_blurred().any():
        return None
    detail = detail_of(picture, seen, gsd_m)
    is_sharp = detail.is_sharp()
    blurred_neighbours = sliding_window_view(np.pad(detail.is_blurred(), 1), (3, 3)).sum((2, 3))
    blocks = (blurred_neighbours >= FEWEST_BLURRED_NEIGHBOURS) & ~grown(is_sharp, 1)
    if not blocks.any():
        return None
    for _ in range(SPREAD_BLOCKS):
        blocks = grown(blocks, 1) & ~is_sharp
    rows, columns = (np.arange(size) // (BLOCK_STEPS * step_px) for size in seen.shape)
    return blocks.take(rows, 0, mode="clip").take(columns, 1, mode="clip")
