"""How roofs and the ground between them look, which tells homes from sheds and tall buildings from low ones."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...grids.building_grid import GROUND_APPEARANCE, ROOF_APPEARANCE
from ..detector import WindowView

ROOF_STEP_PX = 4  # between the pixels that are sampled
GROUND_STEP_M = 4.0
SHADOW_LEVEL = 51  # a fifth of white
DARK_GUARD = 25  # keeps the colour ratios of dark pixels from being noise
APPEARANCE = ("lightness", "redness", "greenness", "roughness", "shadow")
APPEARANCE_BANDS = tuple(
    surface + measure for surface in (ROOF_APPEARANCE, GROUND_APPEARANCE) for measure in APPEARANCE
)


def _measures(pixels: NDArray[np.uint8], places: NDArray[np.intp]) -> tuple[np.ndarray, ...]:
    """Each measure of APPEARANCE, at these places in the flattened bands."""
    red, green, blue = (band.take(places).astype(np.float32) for band in pixels)
    lightness = (red + green + blue) / 3
    below = pixels[1].take(places + pixels.shape[2])
    beside = pixels[1].take(places + 1)
    return (
        lightness / 255,
        (red - blue) / (lightness + DARK_GUARD),
        (2 * green - red - blue) / (lightness + DARK_GUARD),
        (np.abs(below - green) + np.abs(beside - green)) / 255,
        lightness < SHADOW_LEVEL,
    )


def _means(pixels: NDArray[np.uint8], view: WindowView, sampled: NDArray[np.bool_], step: int) -> list[np.ndarray]:
    """By cell, over the pixels at every `step` for which `sampled` is true."""
    rows, columns = np.divmod(np.flatnonzero(sampled).astype(np.int32), np.int32(sampled.shape[1]))
    rows *= step
    columns *= step
    cell = view.placement.index(*view.placement.locate(columns + np.float32(0.5), rows + np.float32(0.5)))
    places = (rows + view.placement.window.top - view.padded.top).astype(np.intp) * view.padded.width
    places += columns + view.placement.window.left - view.padded.left
    samples = np.bincount(cell, minlength=len(view.x))
    means = []
    for measure in _measures(pixels, places):
        sums = np.bincount(cell, measure, len(view.x))
        # A hut can fall between the samples; it then looks like the window's other roofs.
        overall = sums.sum() / max(len(cell), 1)
        means.append(np.where(samples > 0, sums / np.maximum(samples, 1), overall))
    return means


def appearance_bands(
    pixels: NDArray[np.uint8], view: WindowView, is_roof: NDArray[np.bool_], built_m2: NDArray[np.floating]
) -> dict[str, NDArray[np.floating]]:
    """The mean of each measure in each cell, times the cell's amount of that surface."""
    step = round(GROUND_STEP_M / np.sqrt(view.pixel_m2[0])) + 1
    is_ground = view.seen[::step, ::step] & ~is_roof[::step, ::step]
    roof_means = _means(pixels, view, is_roof[::ROOF_STEP_PX, ::ROOF_STEP_PX], ROOF_STEP_PX)
    roofs = [mean * built_m2 for mean in roof_means]
    ground = [mean * view.seen_share for mean in _means(pixels, view, is_ground, step)]
    return dict(zip(APPEARANCE_BANDS, roofs + ground))
