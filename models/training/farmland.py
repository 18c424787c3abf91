"""Synthetic smallholdings, with real texture. Small plots edged by paths are often taken for roofs."""

from __future__ import annotations

import cv2
import numpy as np

from .paint import BUSH, FIELD, SOIL, billows, blend, colour, mottle


def plots_of(rng: np.random.Generator, size: int) -> np.ndarray:
    """A number for each plot: land halved again and again, or shared out round points, then bent a little."""
    turn, bend = rng.uniform(0, np.pi), rng.uniform(0, 3.5)
    y, x = np.indices((size, size), np.float32) - size / 2
    x, y = x + bend * billows(rng, size, 4, 1.4), y + bend * billows(rng, size, 4, 1.4)
    x, y = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
    if rng.random() < 0.3:
        seeds = rng.uniform(-0.7, 0.7, (int(rng.integers(6, 50)), 2, 1, 1)).astype(np.float32) * size
        return np.argmin((x - seeds[:, 0]) ** 2 + rng.uniform(1, 4) * (y - seeds[:, 1]) ** 2, axis=0).astype(np.uint8)
    plots, smallest = np.zeros((2 * size, 2 * size), np.uint8), rng.uniform(14, 55)
    undivided = [np.array([[0, 0], [2 * size, 2 * size]])]
    while undivided:
        box = undivided.pop()
        sides = box[1] - box[0]
        axis = int(np.argmax(sides * rng.uniform(0.5, 1.5, 2)))
        if sides[axis] < smallest * rng.uniform(0.8, 2.5):
            plots[box[0, 0] : box[1, 0], box[0, 1] : box[1, 1]] = rng.integers(256)
            continue
        first, second = box.copy(), box.copy()
        first[1, axis] = second[0, axis] = box[0, axis] + sides[axis] * rng.uniform(0.3, 0.7)
        undivided += [first, second]
    return plots[(y + size).astype(int), (x + size).astype(int)]


def add_fields(pixels: np.ndarray, rng: np.random.Generator) -> None:
    """Paint a square of float pixels in place."""
    size = len(pixels)
    plots, mean = plots_of(rng, size), pixels.mean((0, 1))
    base, variety = colour(rng, FIELD + SOIL) if rng.random() < 0.8 else mean, rng.uniform(0.1, 1)
    crops = np.array([colour(rng, FIELD + SOIL[:3]) for _ in range(12)])[rng.integers(12, size=256)]
    tints = (base + variety * (crops - base) * (rng.random((256, 1)) < rng.uniform(0.2, 1.4))).astype(np.float32)

    def by_plot(values: np.ndarray) -> np.ndarray:
        return values.astype(np.float32)[plots]

    y, x = np.indices((size, size), np.float32)
    heading = by_plot(rng.uniform(0, np.pi) + np.pi / 2 * rng.integers(2, size=256) + rng.normal(0, 0.2, 256))
    phase = (x * np.cos(heading) + y * np.sin(heading) + mottle(rng, size, 8)) * by_plot(rng.uniform(0.9, 2.8, 256))
    furrows = np.sin(phase) * by_plot(rng.uniform(-0.12, 0.12, 256).clip(0)) * (1 + 0.5 * mottle(rng, size, 40))
    grain = billows(rng, size, 8, 0.2) * by_plot(rng.uniform(0.005, rng.uniform(0.02, 0.12), 256))
    texture = (pixels - mean) * by_plot(rng.uniform(0.05, rng.uniform(0.2, 1), 256))[..., None]
    painted = cv2.GaussianBlur(tints[plots], (0, 0), rng.uniform(0.4, 1.3)) * (1 + furrows + grain)[..., None] + texture
    for palette, chance in ((SOIL, 0.55), (BUSH, 0.45)):  # paths and bunds, then ditches and hedges
        if rng.random() < chance:
            owners = (rng.integers(256, size=256) % rng.integers(2, 12)).astype(np.uint8)[plots]
            edges = cv2.morphologyEx(owners, cv2.MORPH_GRADIENT, np.ones((int(rng.integers(2, 5)),) * 2, np.uint8)) > 0
            cover = cv2.GaussianBlur(edges.astype(np.float32), (0, 0), 0.6) * rng.uniform(0.25, 1)
            blend(
                painted,
                cover * (1 + rng.uniform(0.1, 0.7) * billows(rng, size, 8, 0.3)).clip(0, 1.1),
                colour(rng, palette),
            )
    farmed = by_plot(rng.random(256) < rng.uniform(0.4, 2))
    blend(pixels, cv2.GaussianBlur(farmed, (0, 0), 0.7), painted)


def add_track(
    pixels: np.ndarray,
    rng: np.random.Generator,
    through: np.ndarray | None = None,
    widths_px: tuple[int, ...] = (1, 1, 2, 3, 6, 10, 14),
) -> None:
    """Paint a winding path or road on a square of float pixels, `through` a row and column or anywhere."""
    size = len(pixels)
    row, column = rng.uniform(0, size, 2) if through is None else through
    steps = np.exp(1j * (rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(0, 0.12, 40)))) * size / 18
    route = np.cumsum(steps)
    route += complex(column, row) - route[20]
    track = np.zeros((size, size), np.uint8)
    points = np.column_stack([route.real, route.imag]).astype(np.int32)
    cv2.polylines(track, [points], False, (255,), int(rng.choice(widths_px)), cv2.LINE_AA)
    cover = cv2.GaussianBlur(track, (0, 0), 0.8) / 255 * (0.8 + 0.25 * billows(rng, size, 6, 0.5)).clip(0, 1)
    blend(pixels, cover, colour(rng, SOIL) * rng.uniform(1, 1.2))


def add_scrub(pixels: np.ndarray, sun: float, rng: np.random.Generator) -> None:
    """Thickets, burn scars or outcrops: ragged patches, of which the raised ones cast shadows."""
    size = len(pixels)
    height = billows(rng, size, int(rng.integers(3, 20)), rng.uniform(0.1, 0.9)) - rng.uniform(0.3, 2)
    cover = (height * rng.uniform(1.5, 6)).clip(0, 1)
    raised = rng.random() < 0.65
    if raised:
        step = np.rint(np.array([np.sin(sun), np.cos(sun)]) * rng.uniform(1, 3.5)).astype(int)
        pixels *= 1 - rng.uniform(0.3, 0.75) * np.roll(cover, step, (0, 1))[..., None]
    light = 1 + rng.uniform(0.04, 0.25 if raised else 0.08) * mottle(rng, size, int(size / rng.uniform(2, 4)))
    blend(pixels, cover, light[..., None] * colour(rng, BUSH if raised and rng.random() < 0.8 else SOIL + FIELD))
