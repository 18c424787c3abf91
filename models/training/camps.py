"""Synthetic camps: tents in tight rows, and shelters pitched anyhow."""

from __future__ import annotations

import numpy as np

from .huts import hut
from .look_alikes import add_speckle
from .paint import CANVAS, SHEET, THATCH, Palette, blend, colour
from .stamps import Canvas, Shape


def _tent(canvas: Canvas, palette: Palette, turn: float, half_width_m: float, stretch: float, ends: float) -> Shape:
    """`ends` is 1 for pointed ends, 2 for round ones, and more for square ones."""
    rng = canvas.rng
    along, across = canvas.turned(turn)
    end = (abs(along) / half_width_m - stretch + 1).clip(0)
    radius = (end**ends + (abs(across) / half_width_m) ** ends) ** (1 / ends)
    facing = turn + np.arctan2(across / half_width_m, end * np.sign(along))
    sunward = np.cos(facing - canvas.sun) * radius ** rng.uniform(0, 1)
    light = 1 - rng.uniform(0.03, 0.25) * sunward + rng.uniform(0.01, 0.08) * canvas.mottle(28)
    light += rng.uniform(0, 0.07) * np.cos(along * rng.uniform(2, 4))  # ribs
    paint = light[..., None].astype(np.float32) * colour(rng, palette)
    if rng.random() < 0.5:  # the side in shade takes the blue of the sky
        blend(paint, sunward.clip(0, 1) * rng.uniform(0.2, 0.9), colour(rng, [(105, 145, 180)]))
    if rng.random() < 0.2:  # a tarpaulin thrown over
        blend(paint, (canvas.mottle(12) * 3 - 1.5).clip(0, 1), colour(rng, CANVAS + THATCH))
    return radius < 1, paint


def add_camp(canvas: Canvas) -> None:
    """Fill much of the canvas with shelters, from well spaced to touching."""
    rng = canvas.rng
    middle = canvas.size / 2 + rng.normal(0, 20, 2)
    canvas.yard(middle, rng.uniform(70, 200))
    if rng.random() < 0.5:
        add_speckle(canvas, canvas.blob(middle, 90) > 0, rng.uniform(0.002, 0.03))
    turn = rng.uniform(0, np.pi)
    disorder = rng.uniform(0.03, 1) ** 3
    half_width_m = rng.uniform(1.4, 2.6)
    stretch = rng.uniform(1.05, 2.1)
    ends = float(rng.choice([1.3, 2, 3, 8, 8]))
    palette = [CANVAS[index] for index in rng.integers(len(CANVAS), size=rng.integers(1, 5))] + CANVAS[:2]
    are_domes = rng.random() < 0.12
    side_by_side_m = 2 * half_width_m + rng.choice([rng.uniform(-0.2, 0.8), rng.uniform(0.3, 4)])
    rows_m = np.cumsum(
        2 * half_width_m * stretch + np.resize([rng.uniform(0, 5), rng.uniform(2, 10)], rng.integers(3, 9))
    )
    vacancy = rng.uniform(0, 0.3)
    count = int(rng.integers(6, 18))
    for row_m in rows_m - rows_m.mean():
        for column in range(count):
            if rng.random() < vacancy:
                continue
            offset = complex(row_m, (column - count / 2) * side_by_side_m) * np.exp(1j * turn) / canvas.gsd_m
            place = middle + np.array([offset.imag, offset.real]) + rng.normal(0, 0.3 + 4 * disorder, 2)
            place += rng.normal(0, 1) * np.array([np.sin(turn), np.cos(turn)])
            heading = turn + rng.normal(0, 0.04 + disorder)
            if are_domes:
                shape = hut(canvas, palette + THATCH + SHEET)
            else:
                shape = _tent(
                    canvas, palette, heading, half_width_m * rng.normal(1, 0.05), stretch * rng.normal(1.03, 0.08), ends
                )
            canvas.put(shape, place, 0.7, is_building=True, overlap=0.15)
