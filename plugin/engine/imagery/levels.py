"""A scene's brightness scale, from stored values to the 0 to 255 that models take.

The scale comes from the scene's own ground, so that exposure, haze and bit depth drop out. The constants were chosen
on the training chips, darkened and veiled, and on those with no buildings, where stretching noise invents some.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..geometry.morphology import wide_parts
from .sampling import PATCH_PX, Sample, by_patch
from .sharpness import checkers

TAIL_PERCENT = 0.1  # of the ground at each end, which a few shadows and roofs are enough to fill
DARK_LEVEL = 20
BRIGHT_LEVEL = 235
# 8-bit ground that reaches both of these is left as it is, however bare.
WELL_EXPOSED_DARK = 65
WELL_EXPOSED_BRIGHT = 160
FEWEST_PATCHES = 256  # zones that hold fewer are judged with their surroundings
FEWEST_GROUND_PATCHES = 24
DETAIL_PX = 2
# Cloud is brighter than textured ground, and far smoother for its brightness. Its rim is ragged.
CLOUD_BRIGHTNESS = 1.6
CLOUD_SMOOTHNESS = 80
WIDE_PATCHES = np.ones((1, 3, 3), bool)
CLOUD_RIM_PATCHES = 2
LEAST_DETAIL_SHARE = 0.2  # of the roughest patches' detail. Water has less.
# Edges make the strongest detail stand far above the mean. For noise, the ratio is 4.1.
EDGE_RATIO = 5.0
ROUNDING_DETAIL = 0.8  # what rounding to 8 bits and JPEG leave on a blank picture
# Limits to the stretch: glare must not darken the land, and bare land must not be given contrast.
MOST_SPAN_TO_MIDDLE = 5
LEAST_SPAN_SHARE = 0.12  # of the bright end
MOST_DETAIL = 12.0  # typical detail once stretched: that of a village from a satellite. More makes roofs of fields.
# What is this far beyond white, over more ground than a house, is cloud. Clipped, it would pass for a tin roof.
GLARE_LEVEL = 2.5 * 255
GLARE_REACH_PX = 24
# A scene with no edges is only scaled.
BLANK_LEVEL = 180
DIMMEST_BLANK_BYTES = 60


class Levels(NamedTuple):
    """A picture is `gain` times the stored values, plus an offset for each channel."""

    gain: float = 1.0
    offsets: tuple[float, ...] = (0.0, 0.0, 0.0)

    def applied(self, stored: NDArray[Any]) -> NDArray[np.uint8]:
        """The picture, from channels of rows of stored values."""
        if stored.dtype == np.uint8 and self == Levels():
            return stored
        picture = np.empty(stored.shape, np.uint8)
        for channel, offset in enumerate(self.offsets):
            for top in range(0, stored.shape[1], 64):  # so many rows stay in the processor's cache
                rows = np.s_[channel, top : top + 64]
                scaled = stored[rows] * np.float32(self.gain) + np.float32(offset + 0.5)
                picture[rows] = scaled.clip(0, 255, out=scaled)
        return picture

    def glare(self, stored: NDArray[Any]) -> NDArray[np.bool_] | None:
        """The wide patches that are far brighter than any of the ground, if there are any."""
        least = (GLARE_LEVEL - min(self.offsets)) / self.gain
        if not (stored[:, ::GLARE_REACH_PX, ::GLARE_REACH_PX].min(0) > least).any():
            return None
        return wide_parts(stored.min(0) > least, GLARE_REACH_PX)


def _usable_patches(sample: Sample) -> NDArray[np.bool_]:
    valid = by_patch(sample.valid).all(-1)
    inside = valid & (sample.inside > 0.99)
    return inside if inside.sum() >= FEWEST_PATCHES else valid


def _wide(patches: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Without the parts under three patches wide. What reaches a block's edge is taken to go on beyond it."""
    padded = np.pad(patches, ((0, 0), (2, 2), (2, 2)), "edge")
    return ndimage.binary_opening(padded, WIDE_PATCHES)[:, 2:-2, 2:-2]


def _away_from(patches: NDArray[np.bool_], rim: int) -> NDArray[np.bool_]:
    """The patches that are not near these. If there are any, more may lie just beyond each block."""
    near = ndimage.binary_dilation(patches, WIDE_PATCHES, iterations=rim)
    near[:, [0, -1]] = near[:, :, [0, -1]] = patches.any()
    return ~near


def _narrowed(patches: NDArray[np.bool_], kept: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Those that are kept, unless they are too few to go by."""
    return patches & kept if (patches & kept).sum() >= FEWEST_GROUND_PATCHES else patches


def _ground_patches(brightness: NDArray[Any], detail: NDArray[Any], usable: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The usable patches that are neither cloud nor as smooth as water. Arrays hold each patch's pixels."""
    level = brightness.mean(-1) - np.percentile(brightness[usable], 1)
    roughness = detail.mean(-1)
    ground = usable
    textured = usable & (level < CLOUD_SMOOTHNESS * roughness)
    if textured.any():
        cloud = _wide(usable & ~textured & (level > CLOUD_BRIGHTNESS * np.median(level[textured])))
        ground = _narrowed(ground, _away_from(cloud, CLOUD_RIM_PATCHES))
    rough = _narrowed(ground, roughness >= LEAST_DETAIL_SHARE * np.percentile(roughness[ground], 99))
    water = _wide(ground & ~rough & (level < np.percentile(level[rough], 10)))
    return _narrowed(rough, _away_from(water, 1))


def _blue_veil(channels: NDArray[np.float32]) -> NDArray[np.float64]:
    """What the air adds to green and blue beyond red. Clear land is not blue, whether dark, middling or bright."""
    red, green, blue = np.percentile(channels, [TAIL_PERCENT, 50, 100 - TAIL_PERCENT], axis=1).T
    blue_excess = np.maximum(blue - red, 0)
    bluest = blue_excess.argmax()
    return np.array([0, np.clip(green - red, 0, blue_excess / 2)[bluest], blue_excess[bluest]])


def _scaled_only(values: NDArray[np.float32], is_bytes: bool) -> Levels:
    """Cloud, water or sand keeps the little contrast that it has."""
    middle, bright = (level or 1.0 for level in np.percentile(np.abs(values), [50, 100 - TAIL_PERCENT]).tolist())
    if is_bytes:
        return Levels(max(DIMMEST_BLANK_BYTES / middle, 1.0))
    return Levels(min(BLANK_LEVEL / middle, 255 / bright))


def measure_levels(sample: Sample, is_bytes: bool) -> Levels:
    """The levels that make a well-exposed picture of the clear ground in a scene's sample."""
    usable = _usable_patches(sample)
    if not usable.any():
        return _scaled_only(sample.values[:, 1][sample.valid], is_bytes)
    patches = by_patch(sample.values)
    brightness = patches.mean(1)
    detail = checkers(brightness.reshape(*usable.shape, PATCH_PX, PATCH_PX), DETAIL_PX).reshape(*usable.shape, -1)
    ground = _ground_patches(brightness, detail, usable)
    channels = np.moveaxis(patches, 1, 0)[:, ground].reshape(3, -1)[:, ::3]

    level_step = 1 if is_bytes else np.abs(channels).mean() / BLANK_LEVEL
    mean_detail = max(detail[ground].mean(), ROUNDING_DETAIL * level_step)
    if np.percentile(detail[ground], 100 - TAIL_PERCENT) <= EDGE_RATIO * mean_detail:
        return _scaled_only(patches.swapaxes(0, 1)[:, usable, ::3], is_bytes)

    veil = _blue_veil(channels)
    dark, middle, bright = np.percentile(channels - veil[:, None], [TAIL_PERCENT, 50, 100 - TAIL_PERCENT])
    span = min(bright - dark, MOST_SPAN_TO_MIDDLE * (middle - dark))
    if is_bytes and dark <= WELL_EXPOSED_DARK and dark + span >= WELL_EXPOSED_BRIGHT:
        return Levels()
    span = max(span, LEAST_SPAN_SHARE * abs(bright))
    gain = min((BRIGHT_LEVEL - DARK_LEVEL) / span, MOST_DETAIL / mean_detail)
    if is_bytes and gain <= 1:
        return Levels()
    # Ground that may not be stretched all the way keeps its place in the range.
    slack = BRIGHT_LEVEL - DARK_LEVEL - gain * span
    offsets = DARK_LEVEL + slack * min((middle - dark) / span, 1) - gain * (dark + veil)
    return Levels(float(gain), tuple(offsets.tolist()))
