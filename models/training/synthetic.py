"""Whole synthetic chips: real empty ground, then look-alikes, then homes."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from . import huts, look_alikes
from .camps import add_camp
from .chips import Chip
from .farmland import add_fields, add_scrub, add_track
from .paint import SOIL, colour, mottle
from .sky import add_cloud
from .stamps import Canvas, Shape

# How many of each a chip has on average.
HARD_GROUND = (
    (look_alikes.add_paddy, 0.1),
    (look_alikes.add_stream, 0.1),
    (look_alikes.add_heap, 0.16),
    (look_alikes.add_ponds, 0.08),
    (look_alikes.add_vehicles, 0.1),
    (look_alikes.add_lone_plot, 0.7),
    (look_alikes.add_paint, 0.04),
)


def _add_land(canvas: Canvas, other_ground: np.ndarray, keep_ground: bool) -> None:
    rng = canvas.rng
    pixels = canvas.pixels
    kind = 1 if keep_ground else rng.random()
    if kind < 0.45:
        add_fields(pixels, rng)
    elif kind < 0.65:
        pixels[:] = (pixels - pixels.mean((0, 1))) * rng.uniform(0.4, 1) + colour(rng, SOIL)
    for add, rate in HARD_GROUND:
        for _ in range(rng.poisson(rate)):
            add(canvas)
    for _ in range(rng.poisson(0.2 if keep_ground else 0.6)):
        add_scrub(pixels, canvas.sun, rng)
    for _ in range(rng.poisson(0.6)):
        add_track(pixels, rng)
    for _ in range(rng.poisson(0.3)):
        canvas.yard(canvas.anywhere(), rng.uniform(6, 25))
    for _ in range(rng.poisson(0.7)):
        canvas.put(look_alikes.mound(canvas), canvas.anywhere(), 0)
    for _ in range(rng.poisson(0.8)):
        canvas.put(look_alikes.clearing(canvas, other_ground), canvas.anywhere(), 0)


def _add_homes(canvas: Canvas, roofs: Sequence[Shape]) -> None:
    kind = canvas.rng.random()
    if kind < 0.06:
        huts.add_crowded_quarter(canvas, roofs)
    else:
        if kind < 0.15:
            huts.add_large_roof(canvas)
        for _ in range(canvas.rng.integers(2, 8)):
            huts.add_compound(canvas, roofs)


def synthetic_chip(
    grounds: Sequence[Chip], forest: Chip, roofs: Sequence[Shape], rng: np.random.Generator, inhabited: bool
) -> Chip:
    """A chip drawn on the first of two `grounds`, or on the `forest`. All three are squares of one size."""
    is_wooded = rng.random() < 0.3
    canvas = Canvas(forest if is_wooded and rng.random() < 0.6 else grounds[0], rng)
    if not inhabited and rng.random() < 0.03:
        look_alikes.add_harbour(canvas)
    else:
        _add_land(canvas, grounds[1].pixels, keep_ground=is_wooded)
        if is_wooded and inhabited:
            huts.add_roofs_among_trees(canvas, roofs, forest.pixels[::-1])
        elif inhabited:
            _add_homes(canvas, roofs)
        for _ in range(rng.integers(14) * (rng.random() < 0.25)):
            canvas.put(look_alikes.rock(canvas), canvas.anywhere(), rng.uniform(0, 0.8))
        for _ in range(rng.integers(3 if is_wooded else 12)):
            canvas.put(look_alikes.tree(canvas), canvas.anywhere(), rng.uniform(0.4, 2))
        if not inhabited and rng.random() < 0.05:
            add_cloud(canvas.pixels, rng)
    return _photographed(canvas, most_blur_px=1.25)


def synthetic_camp(ground: Chip, rng: np.random.Generator) -> Chip:
    """A camp drawn on a square of empty ground."""
    canvas = Canvas(ground, rng)
    add_camp(canvas)
    return _photographed(canvas, most_blur_px=0.8)


def _photographed(canvas: Canvas, most_blur_px: float) -> Chip:
    """One lens for what is real and what is drawn, so that being crisp is no sign of a roof."""
    rng = canvas.rng
    pixels = cv2.GaussianBlur(canvas.pixels, (0, 0), rng.uniform(0.36, 1) * most_blur_px)
    pixels += rng.uniform(0, 1.2) * (pixels - cv2.GaussianBlur(pixels, (0, 0), rng.uniform(1.2, 2.5)))
    grain = mottle(rng, canvas.size, int(canvas.size / rng.uniform(1.5, 3)))
    pixels *= 1 + rng.uniform(0.005, 0.03) * grain[..., None]
    return Chip(pixels.clip(0, 255).astype(np.uint8), canvas.buildings, canvas.gsd_m, coarsest_m=1.3, drawn=True)
