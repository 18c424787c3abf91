"""Synthetic camps: tents in tight rows, and shelters pitched anyhow."""

from __future__ import annotations

import cv2
import numpy as np

from .huts import house, hut
from .look_alikes import add_speckle
from .paint import CANVAS, LITTER, PAVING, SHEET, THATCH, Palette, billows, blend, colour
from .stamps import Canvas, Shape

SHADE = [(105, 145, 180), (105, 145, 180), (110, 120, 130)]


def _tent(canvas: Canvas, palette: Palette, turn: float, half_width_m: float, stretch: float, ends: float) -> Shape:
    """`ends` is 1 for pointed ends, 2 for round ones, and more for square ones."""
    rng = canvas.rng
    along, across = canvas.turned(turn)
    end = (abs(along) / half_width_m - stretch + 1).clip(0)
    radius = (end**ends + (abs(across) / half_width_m) ** ends) ** (1 / ends)
    facing = turn + np.arctan2(across / half_width_m, end * np.sign(along))
    sunward = np.cos(facing - canvas.sun) * radius ** rng.uniform(0, 1)
    light = 1 - rng.uniform(0.03, 0.25) * sunward + rng.uniform(0.02, 0.14) * canvas.mottle(int(rng.integers(22, 50)))
    light += rng.uniform(0, 0.1) * np.cos(along * rng.uniform(2, 4))  # ribs
    paint = light[..., None].astype(np.float32) * colour(rng, palette)
    if rng.random() < 0.5:  # the side in shade takes the blue of the sky
        blend(paint, sunward.clip(0, 1) * rng.uniform(0.2, 0.9), colour(rng, SHADE[:1]))
    if rng.random() < 0.6:  # and so do the steep walls all round
        blend(paint, (3 * radius - 2).clip(0, 1) * rng.uniform(0.3, 1), colour(rng, SHADE))
    if rng.random() < 0.2:  # a tarpaulin thrown over
        blend(paint, (canvas.mottle(12) * 3 - 1.5).clip(0, 1), colour(rng, CANVAS + THATCH))
    return radius < 1, paint


def _add_clutter(canvas: Canvas, places: list[np.ndarray], turn: float) -> None:
    """What gathers round shelters: damp ground, fences, washing and stores. None of it is a roof."""
    rng = canvas.rng
    near = np.zeros(canvas.buildings.shape, np.float32)
    for row, column in places:
        cv2.circle(near, (int(column), int(row)), int(rng.integers(8, 14)), (1,), -1)
    near = cv2.GaussianBlur(near, (0, 0), 1)
    damp = 1 + rng.uniform(0.03, 0.14) * billows(rng, canvas.size, 20, 0.2)
    blend(canvas.pixels, near * rng.uniform(0, 0.9), damp[..., None] * colour(rng, PAVING[1:] + SHADE[2:]))
    add_speckle(canvas, near, rng.uniform(0.01, 0.14))
    fence = colour(rng, SHADE + LITTER).tolist()
    for place in places:
        if rng.random() < 0.5:
            start = place[::-1] + rng.normal(0, 7, 2)
            heading = turn + np.pi / 2 * rng.integers(2)
            stop = start + rng.uniform(3, 14) * np.array([np.cos(heading), np.sin(heading)])
            cv2.line(canvas.pixels, start.astype(int).tolist(), stop.astype(int).tolist(), fence)


def add_camp(canvas: Canvas) -> None:
    """Fill much of the canvas with shelters, from well spaced to touching."""
    rng = canvas.rng
    middle = canvas.size / 2 + rng.normal(0, 20, 2)
    canvas.yard(middle, rng.uniform(70, 200))
    turn = rng.uniform(0, np.pi)
    disorder = rng.uniform(0.03, 1) ** 3
    half_width_m = rng.uniform(1.4, 2.6)
    stretch = rng.uniform(1.05, 2.1)
    ends = float(rng.choice([1.3, 2, 3, 8, 8]))
    palette = [CANVAS[index] for index in rng.integers(len(CANVAS), size=rng.integers(1, 5))] + CANVAS[:2]
    are_domes = rng.random() < 0.12
    side_by_side_m = 2 * half_width_m + (rng.uniform(-0.2, 1.2) if rng.random() < 0.7 else rng.uniform(1, 4))
    rows_m = np.cumsum(
        2 * half_width_m * stretch + np.resize([rng.uniform(0, 5), rng.uniform(2, 10)], rng.integers(3, 9))
    )
    vacancy = rng.uniform(0, 0.3)
    count = int(rng.integers(6, 18))
    places = []
    for row_m in rows_m - rows_m.mean():
        for column in np.flatnonzero(rng.random(count) > vacancy):
            offset = complex(row_m + rng.normal(0, 0.6), (column - count / 2) * side_by_side_m)
            offset *= np.exp(1j * turn) / canvas.gsd_m
            places.append(middle + np.array([offset.imag, offset.real]) + rng.normal(0, 0.3 + 4 * disorder, 2))
    if rng.random() < 0.8:
        _add_clutter(canvas, places, turn)
    for _ in range(rng.poisson(1.5)):  # kitchens and stores
        store = house(canvas, CANVAS, turn + np.pi / 2, rng.uniform(2.5, 4.5), rng.uniform(1, 2))
        canvas.put(store, canvas.anywhere(), 1, is_building=True)
    for place in places:
        if are_domes:
            shape = hut(canvas, palette + THATCH + SHEET)
        else:
            heading = turn + rng.normal(0, 0.05 + disorder) + np.pi / 2 * (rng.random() < 0.05)
            shape = _tent(
                canvas, palette, heading, half_width_m * rng.normal(1, 0.06), stretch * rng.normal(1.05, 0.1), ends
            )
        canvas.put(shape, place, rng.uniform(0.5, 1), is_building=True, overlap=0.18)
