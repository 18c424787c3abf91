"""Rasters that look like imagery to a program but are none: drawn maps and hillshades.

The limits lie between what the training chips give, also when grey or compressed, and what drawn maps and GDAL's
hillshades give.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import ImageryError
from ..runtime.language import tr
from .sampling import BLOCK_PX, PATCH_PX, Sample, by_patch

LEAST_LINE_CONTRAST = 0.08  # of the brightest value
# Even beside its lines, much of a drawing is flat colour. In photographs, a fifth at most is.
FLAT_SHARE = 0.3
FEWEST_MAP_COLOURS = 3
MAIN_COLOURS = 8  # which fill most of a drawing. Enlarged pixels are flat too, but of every colour.
# JPEG ripples the colour beside lines, but leaves the open paper of a map one pale colour.
PAPER_LEVELS = (205, 252)
PAPER_SHARE = 0.15
PAPER_RIPPLE = 0.03  # of the range of values
# Shading shows slope towards the light and none across it, so one direction is missing from a hillshade's spectrum.
DIRECTIONS = 18
CYCLES_A_BLOCK = (6, 32)
MISSING_DIRECTION = 0.12  # of the median direction's power
WEAK_DIRECTION = 0.3  # enough where level ground has the shade that the usual light, at 45°, gives it
LEVEL_GROUND_SHADE = (172, 183)


def _patches_with_lines(sample: Sample) -> NDArray[np.float32]:
    """By channel, patch, row and column."""
    patches = by_patch(sample.values).swapaxes(0, 1)[:, by_patch(sample.valid).all(-1)]
    has_line = np.ptp(patches, axis=-1).max(0) > LEAST_LINE_CONTRAST * np.abs(patches).max(initial=0)
    return patches[:, has_line].reshape(3, -1, PATCH_PX, PATCH_PX)


def _flat_colours(patches: NDArray[np.float32]) -> NDArray[np.float32]:
    """The colours of the pixels that are the same as their four diagonal neighbours."""
    middle = patches[..., 1:-1, 1:-1]
    corners = patches[..., :-2, :-2], patches[..., :-2, 2:], patches[..., 2:, :-2], patches[..., 2:, 2:]
    is_flat = np.all([(corner == middle).all(0) for corner in corners], axis=0)
    return middle[:, is_flat]


def _is_few_flat_colours(colours: NDArray[np.float32], patches: NDArray[np.float32]) -> bool:
    if colours.shape[1] <= FLAT_SHARE * patches.shape[1] * (PATCH_PX - 2) ** 2:
        return False
    _, counts = np.unique(colours[:, ::7], axis=1, return_counts=True)
    return bool(np.sort(counts)[-MAIN_COLOURS:].sum() > counts.sum() / 2)


def is_drawn(sample: Sample) -> bool:
    """Whether it is made of a few flat colours with sharp edges."""
    patches = _patches_with_lines(sample)
    return _is_few_flat_colours(_flat_colours(patches), patches)


def _is_on_paper(sample: Sample, patches: NDArray[np.float32]) -> bool:
    colours = sample.values[..., ::7].swapaxes(0, 1)[:, sample.valid[..., ::7]]
    pale = colours[:, (colours.min(0) >= PAPER_LEVELS[0]) & (colours.min(0) <= PAPER_LEVELS[1])]
    if pale.shape[1] <= PAPER_SHARE * colours.shape[1]:
        return False
    shades, counts = np.unique(pale, axis=1, return_counts=True)
    from_paper = np.abs(patches - shades[:, counts.argmax(), None, None, None]).max(0)
    beside_lines = (from_paper <= PAPER_RIPPLE * np.ptp(patches)).mean()
    return bool(counts.max() > PAPER_SHARE * colours.shape[1] and beside_lines > PAPER_SHARE)


def _is_map(sample: Sample) -> bool:
    patches = _patches_with_lines(sample)
    if not patches.size:
        return False
    flat = _flat_colours(patches)
    flat = flat[:, flat.min(0) != 255]  # roofs and cloud burn out to flat white
    if _is_few_flat_colours(flat, patches):
        return np.unique(flat[:, ::7], axis=1).shape[1] >= FEWEST_MAP_COLOURS
    return _is_on_paper(sample, patches)


def _weakest_direction(blocks: NDArray[np.float32]) -> float:
    """Its power as a share of the median direction's. Every block and every wavelength counts alike."""
    taper = np.outer(np.hanning(BLOCK_PX), np.hanning(BLOCK_PX))
    down, across = np.meshgrid(np.fft.fftfreq(BLOCK_PX, d=1), np.fft.rfftfreq(BLOCK_PX, d=1), indexing="ij")
    cycles = np.rint(np.hypot(down, across) * BLOCK_PX).astype(int)
    used = (cycles >= CYCLES_A_BLOCK[0]) & (cycles <= CYCLES_A_BLOCK[1])
    ring = cycles[used] - CYCLES_A_BLOCK[0]
    direction = np.rint(np.arctan2(down, across)[used] / np.pi * DIRECTIONS).astype(int) % DIRECTIONS

    spectra = np.fft.rfft2((blocks - blocks.mean((1, 2), keepdims=True)) * taper)
    by_block = np.abs(spectra[:, used]) ** 2
    power = (by_block / by_block.mean(1, keepdims=True)).mean(0)
    power /= (np.bincount(ring, power) / np.bincount(ring))[ring]
    by_direction = np.bincount(direction, power) / np.bincount(direction)
    return float(by_direction.min() / np.median(by_direction))


def _is_hillshade(sample: Sample) -> bool:
    red, green, blue = sample.values[sample.valid.all((1, 2))].swapaxes(0, 1)
    blocks = green[np.ptp(green, axis=(1, 2)) > 0]
    if not len(blocks) or (red != green).any() or (blue != green).any() or is_drawn(sample):
        return False
    has_usual_light = LEVEL_GROUND_SHADE[0] <= np.median(green) <= LEVEL_GROUND_SHADE[1]
    return _weakest_direction(blocks) < (WEAK_DIRECTION if has_usual_light else MISSING_DIRECTION)


def check_is_imagery(sample: Sample, name: str) -> None:
    """Stop if a sample of red, green and blue is from a map or a hillshade."""
    if _is_map(sample):
        raise ImageryError(
            tr(
                "'{name}' is a drawn map, made of flat colours, and Hearth finds buildings in photographs. Choose "
                "aerial or satellite imagery, or use 'Building grid from footprints' on the map's own data.",
                name=name,
            )
        )
    if _is_hillshade(sample):
        raise ImageryError(
            tr(
                "'{name}' is a hillshade, which shows the slope of the land and not its buildings. Choose aerial or "
                "satellite imagery.",
                name=name,
            )
        )
