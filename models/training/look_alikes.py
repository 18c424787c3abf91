"""Synthetic things that get taken for roofs: trees, rocks, plots, vehicles, rubbish, streams, paddy, ponds, paint."""

from __future__ import annotations

import cv2
import numpy as np

from .farmland import plots_of
from .paint import BUSH, LITTER, PAVING, ROCK, SHEET, SOIL, THATCH, WATER, billows, blend, colour, mottle
from .stamps import Canvas, Shape

COACHWORK = [(240, 240, 240), (240, 240, 240), (200, 70, 50), (60, 90, 160), (170, 172, 178), (50, 52, 58)]


def rock(canvas: Canvas) -> Shape:
    """A boulder."""
    rng = canvas.rng
    along, across = canvas.turned(rng.uniform(0, np.pi))
    radius = rng.uniform(0.5, 2.4) * (1 + 0.3 * canvas.mottle(13) + 0.25 * canvas.mottle(30))
    light = 1 + rng.uniform(0.04, 0.16) * canvas.mottle(20)
    return np.hypot(along / rng.uniform(1, 2.2), across) < radius, light[..., None] * colour(rng, ROCK)


def tree(canvas: Canvas) -> Shape:
    """A lone crown or bush."""
    rng = canvas.rng
    radius = rng.uniform(1, rng.uniform(2.5, 6.5))
    outline = np.hypot(canvas.x, canvas.y) < radius * (1 + rng.uniform(0.08, 0.25) * canvas.mottle(16))
    light = 1 + rng.uniform(0.06, 0.22) * canvas.mottle(28) - 0.2 * canvas.turned(canvas.sun)[0] / radius
    return outline, light[..., None] * colour(rng, BUSH)


def mound(canvas: Canvas) -> Shape:
    """A termite mound or threshing floor, with a soft edge."""
    rng = canvas.rng
    radius = rng.uniform(1.5, 6) * (1 + 0.12 * canvas.mottle(9))
    cover = ((1 - np.hypot(canvas.x, canvas.y) / radius) * rng.uniform(1, 4)).clip(0, 1)
    return cover * rng.uniform(0.5, 1), (1 + 0.05 * canvas.mottle(24))[..., None] * colour(rng, SOIL)


def clearing(canvas: Canvas, ground: np.ndarray) -> Shape:
    """A ragged patch of other ground, so that being pasted is no sign of a roof."""
    rng = canvas.rng
    along, across = canvas.turned(rng.uniform(0, np.pi))
    radius = rng.uniform(1.5, 5) * (1 + 0.3 * canvas.mottle(10) + 0.15 * canvas.mottle(30))
    outline = np.hypot(along / rng.uniform(1, 2), across) < radius
    return outline, cv2.resize(ground[:48, :48], outline.shape, interpolation=cv2.INTER_CUBIC)


def add_lone_plot(canvas: Canvas) -> None:
    """A garden or seedbed the size of a house. It is the same ground in another shade, and casts no shadow."""
    rng = canvas.rng
    turn = rng.uniform(0, np.pi)
    y, x = np.indices(canvas.buildings.shape, np.float32) - canvas.anywhere()[:, None, None]
    along = x * np.cos(turn) + y * np.sin(turn)
    across = y * np.cos(turn) - x * np.sin(turn)
    half_width_px = rng.uniform(4, 14)
    inset = np.minimum(half_width_px * rng.uniform(1, 2.6) - abs(along), half_width_px - abs(across))
    inset += rng.uniform(0.3, 1.1) * mottle(rng, canvas.size, 24)
    shade = np.exp(rng.choice([-1, 1, 1]) * rng.uniform(0.06, 0.28)) * rng.normal(1, 0.035, 3)
    furrows = 1 + rng.uniform(-0.08, 0.08) * np.sin(across * rng.uniform(1.2, 2.8))
    cover = (inset * rng.uniform(0.4, 1) + 0.5).clip(0, 1)
    blend(canvas.pixels, cover, (canvas.pixels * shade * furrows[..., None]).astype(np.float32))


def vehicle(canvas: Canvas, turn: float) -> Shape:
    """A car, or a lorry with its cab."""
    rng = canvas.rng
    along, across = canvas.turned(turn)
    is_lorry = rng.random() < 0.5
    half_length_m = rng.uniform(3, 7) if is_lorry else rng.uniform(2, 2.7)
    half_width_m = 1.25 if is_lorry else 0.9
    paint = np.ones_like(along)[..., None] * colour(rng, COACHWORK)
    windscreen_m = half_length_m - (2 if is_lorry else 1.4)
    if is_lorry:
        blend(paint, along < windscreen_m, colour(rng, COACHWORK + SOIL))
    blend(paint, abs(along - windscreen_m) < 0.35, colour(rng, PAVING[:1]) * 0.6)
    return (abs(along) < half_length_m) & (abs(across) < half_width_m), paint


def add_vehicles(canvas: Canvas) -> None:
    """A few, parked on bare ground."""
    rng = canvas.rng
    middle = canvas.anywhere()
    turn = rng.uniform(0, np.pi)
    canvas.yard(middle, rng.uniform(15, 50))
    for _ in range(rng.integers(1, 7)):
        canvas.put(vehicle(canvas, turn + rng.normal(0, 0.4)), middle + rng.normal(0, 12, 2), rng.uniform(0.4, 1.2))


def _boat(canvas: Canvas, turn: float) -> Shape:
    rng = canvas.rng
    along, across = canvas.turned(turn)
    length = rng.uniform(2.5, 8)
    beam = length * rng.uniform(0.14, 0.3) * (1 - (along / length) ** 2)
    light = np.where(abs(across) < beam - 0.35, rng.uniform(0.5, 1) + 0.15 * canvas.mottle(20), 1)
    return abs(across) < beam, light[..., None] * colour(rng, SHEET + THATCH)


def add_harbour(canvas: Canvas) -> None:
    """Water, with moored boats."""
    rng = canvas.rng
    canvas.pixels[:] = colour(rng, WATER[:3]) * (1 + 0.03 * mottle(rng, canvas.size, 60))[..., None]
    heading = rng.uniform(0, np.pi)
    for _ in range(rng.integers(3, 25)):
        canvas.put(_boat(canvas, heading + rng.normal(0, 0.5)), canvas.anywhere(), 0.2)


def add_speckle(canvas: Canvas, where: np.ndarray, share: float) -> None:
    """Scraps of up to a metre or two, of any colour, over that share of the mask `where`."""
    rng = canvas.rng
    for _ in range(4):
        grain = int(canvas.size / rng.uniform(1.1, 2.6))
        field = mottle(rng, canvas.size, grain) + 0.5 * mottle(rng, canvas.size, 12)
        cover = ((field - np.quantile(field[::3, ::3], 1 - share / 4)) * 4).clip(0, 1) * where
        shadow = np.roll(cover, np.rint(canvas.shadow_step(0.4)).astype(int), (0, 1))
        canvas.pixels *= 1 - canvas.shadow_darkness * shadow[..., None]
        blend(canvas.pixels, cover, colour(rng, LITTER))


def _broken_ground(canvas: Canvas, cover: np.ndarray) -> None:
    """Heaps of one material, lit from the side."""
    rng = canvas.rng
    height = billows(rng, canvas.size, int(rng.integers(3, 12)), rng.uniform(0.7, 1.5))
    if rng.random() < 0.5:  # benches, as in a quarry
        height = cv2.GaussianBlur(np.rint(height * 1.5), (0, 0), 0.9) + 0.4 * height
    down, across = np.gradient(height)
    slope = down * np.sin(canvas.sun) + across * np.cos(canvas.sun)
    light = 1 + rng.uniform(0.05, 0.25) * slope / slope.std() + rng.uniform(0, 0.15) * billows(rng, canvas.size, 5)
    blend(canvas.pixels, cover, light.clip(0.25, 1.4)[..., None] * colour(rng, ROCK + SOIL + PAVING))


def add_heap(canvas: Canvas) -> None:
    """A rubbish tip, a field of rubble or a quarry."""
    rng = canvas.rng
    cover = (canvas.blob(canvas.anywhere(), rng.uniform(12, 90), 0.3) * rng.uniform(3, 12)).clip(0, 1)
    _broken_ground(canvas, cover)
    if rng.random() < 0.7:
        add_speckle(canvas, cover, rng.uniform(0.1, 0.8))


def add_stream(canvas: Canvas) -> None:
    """A stony bed with white water, which crowns cut into short, bright pieces."""
    rng = canvas.rng
    course = billows(rng, canvas.size, 2, 2.2)
    steepness = np.hypot(*np.gradient(course)).mean()
    distance_px = abs(course) / steepness + 2 * mottle(rng, canvas.size, 20)
    half_width_px = rng.uniform(3, 22)
    shows = (billows(rng, canvas.size, 7) * 4 + rng.uniform(0, 8)).clip(0, 1)
    bed = ((half_width_px - distance_px) / 1.5).clip(0, 1) * shows
    _broken_ground(canvas, bed)
    water = ((half_width_px * rng.uniform(0.1, 0.6) - distance_px) / 1.5).clip(0, 1) * shows
    blend(canvas.pixels, water, colour(rng, WATER))
    blend(canvas.pixels, water * (billows(rng, canvas.size, 12, 0.4) - 0.5).clip(0, 1), colour(rng, LITTER[:1]))
    add_speckle(canvas, bed, rng.uniform(0.02, 0.3))


def add_paddy(canvas: Canvas) -> None:
    """Flooded plots that mirror the sky between low bunds, and cast no shadow."""
    rng = canvas.rng
    plots = plots_of(rng, canvas.size)
    is_wet = (rng.random(256) < rng.uniform(0.3, 1))[plots]
    is_bund = cv2.morphologyEx(plots, cv2.MORPH_GRADIENT, np.ones((int(rng.integers(2, 4)),) * 2, np.uint8)) > 0
    cover = cv2.GaussianBlur((is_wet & ~is_bund).astype(np.float32), (0, 0), 0.7)
    cover *= (1 - rng.uniform(0.05, 0.3) * (billows(rng, canvas.size, 8, 0.5) + 0.7)).clip(0, 1)  # seedlings and mud
    light = rng.normal(1, rng.uniform(0.03, 0.15), 256)[plots] + 0.04 * billows(rng, canvas.size, 5)
    blend(canvas.pixels, cover, (light[..., None] * colour(rng, WATER[1:])).astype(np.float32))


def add_ponds(canvas: Canvas) -> None:
    """Fish ponds or tanks in rows. Their shadow lies inside them, if anywhere."""
    rng = canvas.rng
    turn = rng.uniform(0, np.pi)
    along, across = canvas.turned(turn)
    half_width_m = rng.uniform(2.5, 7)
    half_length_m = min(half_width_m * rng.uniform(1, 1.6), 8)
    inset = np.minimum(half_length_m - abs(along), half_width_m - abs(across))
    if rng.random() < 0.35:
        half_length_m = half_width_m
        inset = half_width_m - np.hypot(along, across)
    water = colour(rng, WATER[:3] + BUSH[:3]) * rng.uniform(0.6, 1)
    bank = colour(rng, BUSH + SOIL + PAVING)
    sunward = np.roll(inset, np.rint(canvas.shadow_step(1)).astype(int), (0, 1))
    first = canvas.anywhere()
    are_aerated = rng.random() < 0.3
    calm = rng.uniform(-0.5, 2.2)
    for row, column in np.ndindex(*rng.integers(1, 5, 2)):
        paint = water * np.where(sunward > 0, 1, 0.6)[..., None] * rng.normal(1, 0.1)
        ripples = canvas.mottle(int(rng.integers(20, 50))) + 0.5 * canvas.mottle(8) - calm - rng.normal(0, 0.5)
        if are_aerated:
            ripples = 1 - abs(np.hypot(along, across) - 2) + 0.3 * canvas.mottle(16) - rng.uniform(0.4, 0.8)
        blend(paint, (ripples * 1.5).clip(0, 1) * (inset > 0.6), colour(rng, LITTER[:3]))
        blend(paint, inset < 0, bank)
        offset = complex(row * (2 * half_length_m + 3), column * (2 * half_width_m + 3)) * np.exp(1j * turn)
        canvas.put((inset > -0.8, paint), first + np.array([offset.imag, offset.real]) / canvas.gsd_m, 0)


def add_paint(canvas: Canvas) -> None:
    """A runway or road, with the bars, blocks and figures that are painted on it."""
    rng = canvas.rng
    size = canvas.size
    half_width = int(rng.integers(12, 60))
    paving = np.zeros((2 * size, 2 * size), np.float32)
    paving[size - half_width : size + half_width] = 1
    marks = np.zeros_like(paving)
    marks[[size - half_width + 2, size + half_width - 3]] = rng.random() < 0.7
    for left in rng.integers(size // 2, 3 * size // 2, rng.integers(1, 4)):
        length = int(rng.integers(8, 70))
        width = int(rng.choice([1, 2, 3, 4, 4, 8, 14]))
        pitch = int(width * rng.uniform(1.5, 3)) + 1
        for offset in range(int(rng.integers(2, 20)), half_width - width - 3, pitch)[: rng.integers(1, 8)]:
            marks[size + offset : size + offset + width, left : left + length] = 1
            marks[size - offset - width : size - offset, left : left + length] = 1
    if rng.random() < 0.4:
        figures = np.zeros(marks.shape, np.uint8)
        cv2.putText(figures, str(rng.integers(1, 37)), (size - 20, size + 10), 0, rng.uniform(0.6, 1.6), (255,), 3)
        marks = np.maximum(marks, figures / np.float32(255) * paving)
    turn = cv2.getRotationMatrix2D((size, size), rng.uniform(0, 360), 1)
    turn[:, 2] -= size / 2 + rng.normal(0, 20, 2)
    paving, marks = (cv2.warpAffine(layer, turn, (size, size)) for layer in (paving, marks))
    blend(canvas.pixels, paving, (1 + 0.04 * billows(rng, size, 4, 0.6))[..., None] * colour(rng, PAVING))
    wear = (1 - rng.uniform(0, 0.25) * abs(billows(rng, size, 6, 0.5))).clip(0, 1)
    blend(canvas.pixels, marks * wear, colour(rng, LITTER[:1]))
