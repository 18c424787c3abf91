"""How roofs and the ground between them look, which tells homes from sheds and tall buildings from low ones."""

from __future__ import annotations

import numpy as np

from ..building_grid import GROUND_TRAIT, ROOF_TRAIT
from .detector import Sight

ROOF_STEP_PX, GROUND_STEP_M = 4, 4.0
TRAITS = ("lightness", "redness", "greenness", "roughness", "shadow")
TRAIT_BANDS = tuple(surface + trait for surface in (ROOF_TRAIT, GROUND_TRAIT) for trait in TRAITS)


def _means(pixels: np.ndarray, sight: Sight, sampled: np.ndarray, step: int) -> list[np.ndarray]:
    """By cell, over the pixels at every `step` for which `sampled` is true."""
    rows, columns = np.divmod(np.flatnonzero(sampled).astype(np.int32), np.int32(sampled.shape[1]))
    rows, columns, cells = rows * step, columns * step, len(sight.x)
    cell = sight.placement.index(*sight.placement.locate(columns + np.float32(0.5), rows + np.float32(0.5)))
    at = (rows + sight.placement.window.top - sight.padded.top).astype(np.intp) * sight.padded.width
    at += columns + sight.placement.window.left - sight.padded.left
    red, green, blue = (band.take(at).astype(np.float32) for band in pixels)
    light = (red + green + blue) / 3
    rough = np.abs(pixels[1].take(at + sight.padded.width) - green) + np.abs(pixels[1].take(at + 1) - green)
    traits = light / 255, (red - blue) / (light + 25), (2 * green - red - blue) / (light + 25), rough / 255, light < 51
    samples = np.bincount(cell, minlength=cells)
    # A hut can fall between the samples; it then looks like the window's other roofs.
    return [
        np.where(samples > 0, sums / np.maximum(samples, 1), sums.sum() / max(len(cell), 1))
        for sums in (np.bincount(cell, trait, cells) for trait in traits)
    ]


def trait_bands(pixels: np.ndarray, sight: Sight, is_roof: np.ndarray, built_m2: np.ndarray) -> dict[str, np.ndarray]:
    """Each trait's mean in each cell, times the cell's amount of that surface."""
    step = round(GROUND_STEP_M / np.sqrt(sight.pixel_m2[0])) + 1
    is_ground = sight.seen[::step, ::step] & ~is_roof[::step, ::step]
    roofs = (mean * built_m2 for mean in _means(pixels, sight, is_roof[::ROOF_STEP_PX, ::ROOF_STEP_PX], ROOF_STEP_PX))
    ground = (mean * sight.seen_share for mean in _means(pixels, sight, is_ground, step))
    return dict(zip(TRAIT_BANDS, (*roofs, *ground)))
