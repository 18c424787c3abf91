"""How roofs and the ground between them look, which tells homes from sheds and tall buildings from low ones."""

from __future__ import annotations

import numpy as np

from ...grids.building_grid import GROUND_APPEARANCE, ROOF_APPEARANCE
from ..detector import WindowView

ROOF_STEP_PX, GROUND_STEP_M = 4, 4.0
APPEARANCE = ("lightness", "redness", "greenness", "roughness", "shadow")
APPEARANCE_BANDS = tuple(
    surface + measure for surface in (ROOF_APPEARANCE, GROUND_APPEARANCE) for measure in APPEARANCE
)


def _means(pixels: np.ndarray, view: WindowView, sampled: np.ndarray, step: int) -> list[np.ndarray]:
    """By cell, over the pixels at every `step` for which `sampled` is true."""
    rows, columns = np.divmod(np.flatnonzero(sampled).astype(np.int32), np.int32(sampled.shape[1]))
    rows, columns, cells = rows * step, columns * step, len(view.x)
    cell = view.placement.index(*view.placement.locate(columns + np.float32(0.5), rows + np.float32(0.5)))
    at = (rows + view.placement.window.top - view.padded.top).astype(np.intp) * view.padded.width
    at += columns + view.placement.window.left - view.padded.left
    red, green, blue = (band.take(at).astype(np.float32) for band in pixels)
    light = (red + green + blue) / 3
    rough = np.abs(pixels[1].take(at + view.padded.width) - green) + np.abs(pixels[1].take(at + 1) - green)
    appearance = (
        light / 255,
        (red - blue) / (light + 25),
        (2 * green - red - blue) / (light + 25),
        rough / 255,
        light < 51,
    )
    samples = np.bincount(cell, minlength=cells)
    # A hut can fall between the samples; it then looks like the window's other roofs.
    return [
        np.where(samples > 0, sums / np.maximum(samples, 1), sums.sum() / max(len(cell), 1))
        for sums in (np.bincount(cell, measure, cells) for measure in appearance)
    ]


def appearance_bands(
    pixels: np.ndarray, view: WindowView, is_roof: np.ndarray, built_m2: np.ndarray
) -> dict[str, np.ndarray]:
    """The mean of each measure in each cell, times the cell's amount of that surface."""
    step = round(GROUND_STEP_M / np.sqrt(view.pixel_m2[0])) + 1
    is_ground = view.seen[::step, ::step] & ~is_roof[::step, ::step]
    roofs = (mean * built_m2 for mean in _means(pixels, view, is_roof[::ROOF_STEP_PX, ::ROOF_STEP_PX], ROOF_STEP_PX))
    ground = (mean * view.seen_share for mean in _means(pixels, view, is_ground, step))
    return dict(zip(APPEARANCE_BANDS, (*roofs, *ground)))
