"""How roofs and the ground between them look, which tells homes from sheds and tall buildings from low ones."""

from __future__ import annotations

import numpy as np

from ..building_grid import GROUND_TRAIT, ROOF_TRAIT
from .placement import Placement

STEP_PX = 4
TRAITS = ("lightness", "redness", "greenness", "roughness", "shadow")
TRAIT_BANDS = tuple(surface + trait for surface in (ROOF_TRAIT, GROUND_TRAIT) for trait in TRAITS)


def trait_bands(
    pixels: np.ndarray, is_roof: np.ndarray, seen: np.ndarray, placement: Placement, amounts: dict[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """Each trait's mean in each cell, times the cell's amount of that surface. `pixels` runs past the window."""
    height, width = seen.shape

    def sample(values: np.ndarray, down: int = 0, across: int = 0) -> np.ndarray:
        return values[..., down : height + down : STEP_PX, across : width + across : STEP_PX]

    rows, columns = np.ogrid[:height:STEP_PX, :width:STEP_PX]
    cells = placement.index(*placement.locate(columns + 0.5, rows + 0.5))
    red, green, blue = sample(pixels).astype(np.float32)
    light = (red + green + blue) / 3
    rough = np.abs(sample(pixels[1], down=1) - green) + np.abs(sample(pixels[1], across=1) - green)
    traits = (
        light / 255,
        (red - blue) / (light + 25),
        (2 * green - red - blue) / (light + 25),
        rough / 255,
        light < 51,
    )
    bands = {}
    for surface, chosen in ((ROOF_TRAIT, sample(is_roof)), (GROUND_TRAIT, sample(seen) & ~sample(is_roof))):
        cell, amount = cells[chosen], amounts[surface]
        samples = np.bincount(cell, minlength=len(amount))
        for name, trait in zip(TRAITS, traits):
            sums = np.bincount(cell, trait[chosen], len(amount))
            # A hut can fall between the samples; it then looks like the window's other roofs.
            means = np.where(samples > 0, sums / np.maximum(samples, 1), sums.sum() / max(len(cell), 1))
            bands[surface + name] = means * amount
    return bands
