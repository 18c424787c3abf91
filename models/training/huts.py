"""Synthetic huts, tents and small tin roofs, and their look-alikes (bushes, rocks, cloud), on real empty ground."""

from __future__ import annotations

import cv2
import numpy as np

from .chips import Chip

FINE = 3  # drawn this much finer than the ground, then averaged down
THATCH = [(120, 105, 85), (150, 130, 100), (85, 75, 68), (170, 155, 130), (110, 105, 100)]
SHEET = [(225, 228, 230), (175, 180, 188), (140, 85, 60), (90, 130, 185), (240, 238, 225), (150, 130, 120)]
BUSH = [(50, 70, 40), (70, 85, 55), (40, 50, 38), (90, 90, 65), (75, 65, 58), (105, 95, 80)]
ROCK = [(215, 210, 200), (170, 165, 160), (200, 180, 150), (125, 120, 115), (235, 232, 222)]
SOIL = [(175, 130, 95), (190, 170, 135), (150, 110, 85), (135, 120, 95)]


def _mottle(rng: np.random.Generator, size: int, grain: int) -> np.ndarray:
    coarse = rng.standard_normal((grain, grain), dtype=np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def _colour(rng: np.random.Generator, palette: list[tuple[int, int, int]]) -> np.ndarray:
    return np.array(palette[rng.integers(len(palette))]) * rng.uniform(0.8, 1.15) + rng.normal(0, 4, 3)


def _thing(
    rng: np.random.Generator, x: np.ndarray, y: np.ndarray, sun: float, kind: float
) -> tuple[np.ndarray, np.ndarray, bool]:
    """Outline, colours, and whether it is a building; x and y are metres from its middle."""
    size = len(x)
    if kind < 0.2:
        turn, stretch = rng.uniform(0, np.pi), rng.uniform(1, 2.2)
        along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
        outline = np.hypot(along / stretch, across) < rng.uniform(0.6, 2.6) * (1 + 0.38 * _mottle(rng, size, 11))
        light = 1 + rng.uniform(0.04, 0.16) * _mottle(rng, size, 16)
        return outline, light[..., None] * _colour(rng, ROCK), False
    if kind < 0.45:
        outline = np.hypot(x, y) < rng.uniform(1.2, 4.5) * (1 + 0.2 * _mottle(rng, size, 12))
        light = 1 + 0.2 * _mottle(rng, size, 24) - 0.05 * (x * np.cos(sun) + y * np.sin(sun))
        return outline, light[..., None] * _colour(rng, BUSH), False
    relief = rng.uniform(0.06, 0.28)
    if kind < 0.68:
        outline, facing, palette = np.hypot(x, y) < rng.uniform(1.7, 3.3), np.arctan2(y, x), THATCH
    else:
        turn, width = rng.uniform(0, np.pi), rng.uniform(1.5, 3)
        length = width * rng.uniform(1, 1.9)
        along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
        outline, facing = (abs(along) < length) & (abs(across) < width), turn + np.sign(across) * np.pi / 2
        palette = SHEET if kind > 0.84 else THATCH
        if palette is THATCH:
            facing = np.where(length - abs(along) < width - abs(across), turn + np.pi * (along < 0), facing)
    light = 1 - relief * np.cos(facing - sun) + 0.04 * _mottle(rng, size, 20)
    return outline, light[..., None] * _colour(rng, palette), True


def add_huts(ground: Chip, rng: np.random.Generator) -> Chip:
    size = 32
    pixels, buildings = ground.pixels.astype(np.float32), ground.buildings.copy()
    if rng.random() < 0.5:
        pixels = (pixels - pixels.mean((0, 1))) * rng.uniform(0.4, 1) + _colour(rng, SOIL).astype(np.float32)
    y, x = (np.indices((size * FINE,) * 2, np.float32) + 0.5 - size * FINE / 2) * ground.gsd_m / FINE
    sun, soil, gloom = rng.uniform(0, 2 * np.pi), _colour(rng, SOIL), rng.uniform(0.3, 0.7)
    step = np.array([np.sin(sun), np.cos(sun)]) * rng.uniform(0.4, 2) * FINE / ground.gsd_m
    taken, inhabited = np.zeros(buildings.shape, bool), rng.random() < 0.6

    def shrink(fine: np.ndarray) -> np.ndarray:
        return cv2.resize(fine.astype(np.float32), (size, size), interpolation=cv2.INTER_AREA)

    for number in range(1, int(rng.integers(6, 40))):
        top, left = rng.integers(0, np.array(buildings.shape) - size)
        spot = np.s_[top : top + size, left : left + size]
        if taken[spot][6:-6, 6:-6].any():
            continue
        outline, colours, is_building = _thing(rng, x, y, sun, rng.uniform(0, 1 if inhabited else 0.45))
        if rng.random() < (0.8 if is_building else 0.15):
            yard = np.clip((6 - np.hypot(x, y)) / 2 + 0.5 * _mottle(rng, size * FINE, 6), 0, 0.9)
            pixels[spot] += (shrink(yard) * ~taken[spot])[..., None] * (soil - pixels[spot])
        shadow = np.any([np.roll(outline, np.rint(step * part).astype(int), (0, 1)) for part in (0.5, 1)], axis=0)
        pixels[spot] *= 1 - gloom * (1 if is_building else rng.random()) * shrink(shadow)[..., None]
        cover = shrink(outline)
        pixels[spot] += cover[..., None] * (shrink(colours) - pixels[spot])
        taken[spot] |= cover > 0
        buildings[spot][cover > 0.5] = number * is_building
    if not inhabited and rng.random() < 0.3:
        side = max(buildings.shape)
        billows = sum(_mottle(rng, side, grain) * 4 / grain for grain in (4, 9, 20, 45)) + np.zeros((side, side))
        cloud = np.clip(billows * rng.uniform(0.6, 2.5) - 0.3, 0, 1)[: len(pixels), : pixels.shape[1], None]
        pixels += cloud * (rng.uniform(215, 270) - pixels)
    pixels = np.asarray(cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 0.8)))
    return Chip(pixels.clip(0, 255).astype(np.uint8), buildings, ground.gsd_m)
