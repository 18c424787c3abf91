"""Synthetic cloud and its shadow, and the smooth, bright or dark ground that must not be taken for them."""

from __future__ import annotations

import cv2
import numpy as np

from .paint import billows, blend, colour, mottle

GAMMA = 2.2
ROOF_LIGHT = 0.06  # how much more light than the ground a dull roof gives, where white is 1
SAND = [(225, 205, 170), (235, 222, 195), (205, 175, 135), (215, 200, 180)]
OPEN_WATER = [(25, 45, 60), (30, 40, 38), (45, 80, 90), (80, 135, 140), (95, 100, 85), (150, 125, 90), (70, 80, 90)]


def _shown(light: np.ndarray, shoulder: float) -> np.ndarray:
    """Levels from 0 to 255, with highlights rolled off as providers do."""
    return 255 * (light / (1 + light**shoulder) ** (1 / shoulder)) ** (1 / GAMMA)


def _cloud_depth(rng: np.random.Generator, size: int) -> np.ndarray:
    """Optical depth over part of a cloud that may be several times as wide as the square."""
    zoom = rng.uniform(1, 3)
    wide = billows(rng, int(size * zoom), int(rng.integers(2, 6)), rng.uniform(0.85, 1.5))
    rows, columns = np.indices((size, size), np.float32)
    swirl = rng.uniform(0, 4)
    shape = cv2.remap(
        wide,
        columns * rng.uniform(0.5, 1) + swirl * mottle(rng, size, 7),
        rows + swirl * mottle(rng, size, 7),
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REFLECT,
    )
    height = np.maximum(shape + rng.uniform(-0.6, 3), 0)
    return (height ** rng.uniform(1.2, 2.2) * np.exp(rng.uniform(-1.8, 1.2))).astype(np.float32)


def add_cloud(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Paint cloud on a square of float pixels. Returns the share of the ground's contrast that still shows."""
    size = len(pixels)
    clear = np.exp(-_cloud_depth(rng, size))[..., None]
    brightness = np.exp(rng.uniform(np.log(0.22), np.log(2)))
    relief = np.exp(rng.uniform(0.03, 0.3) * billows(rng, size, int(rng.integers(2, 6)), rng.uniform(0.9, 1.7)))
    tint = rng.normal(1, 0.03, 3) + rng.uniform(-0.06, 0.1) * np.array([-1, 0, 1])
    cloud = (brightness * relief[..., None] * tint).astype(np.float32)
    if rng.random() < 0.3:  # colours balanced for vegetation leave thin cloud greenish
        cloud *= np.exp(-clear * rng.uniform(0, 0.5) * np.array([1, 0, 1], np.float32))
    ground = (pixels.clip(1, 255) / 255) ** GAMMA
    glow = cv2.GaussianBlur(ground, (0, 0), 6) * rng.uniform(0, 3)  # thin cloud takes the colour of the land below
    light = ground * clear**2 + glow * clear * (1 - clear) + cloud * (1 - clear)
    shoulder = rng.uniform(2, 6)
    brighter = _shown(light + ROOF_LIGHT * clear**2, shoulder)
    pixels[:] = _shown(light, shoulder)
    contrast = _shown(ground + ROOF_LIGHT, shoulder) - _shown(ground, shoulder)
    return (brighter - pixels)[..., 1] / contrast[..., 1]


def add_shadow(pixels: np.ndarray, rng: np.random.Generator) -> None:
    """Darken a square of float pixels, as a cloud beyond it would."""
    shade = 1 - np.exp(-_cloud_depth(rng, len(pixels)))
    blend(pixels, shade * rng.uniform(0.4, 0.95), (rng.uniform(0, 9) * np.array([0.7, 0.9, 1.2])).astype(np.float32))


def add_smooth_ground(pixels: np.ndarray, rng: np.random.Generator) -> None:
    """Water, sand or a salt pan, over all or part of a square of float pixels."""
    size = len(pixels)
    kind = rng.random()
    swell = billows(rng, size, 3, 1.2)
    grain = billows(rng, size, 24, rng.uniform(-0.3, 0.4))
    if kind < 0.45:
        light = 1 + rng.uniform(0, 0.06) * swell + rng.uniform(0, 0.05) * grain
        paint = colour(rng, OPEN_WATER)
    elif kind < 0.75:
        dunes = abs(np.sin(billows(rng, size, 3, 1.6) * rng.uniform(1, 5)))
        light = 1 + rng.uniform(0, 0.04) * swell + rng.uniform(0.004, 0.025) * grain - rng.uniform(0, 0.15) * dunes
        paint = colour(rng, SAND)
    else:
        crust = np.tanh(billows(rng, size, 5, rng.uniform(0.4, 0.9)) * rng.uniform(1, 6))
        light = 1 + rng.uniform(0.01, 0.05) * crust + rng.uniform(0.012, 0.035) * grain
        paint = (rng.uniform(190, 238) + rng.uniform(0, 9) * np.array([1, 0, -1])).astype(np.float32)
    shore = ((billows(rng, size, 2, 1.2) + rng.uniform(-0.5, 3)) * rng.uniform(6, 40)).clip(0, 1)
    blend(pixels, shore, light[..., None] * paint)


def add_white_roofs(pixels: np.ndarray, rng: np.random.Generator) -> None:
    """Warehouses and greenhouses, flat or vaulted, and up to the whole square long."""
    size = len(pixels)
    y, x = np.indices((size, size), np.float32)
    for _ in range(rng.integers(1, 4)):
        turn = rng.uniform(0, np.pi)
        middle_x, middle_y = rng.uniform(0, size, 2)
        along = (x - middle_x) * np.cos(turn) + (y - middle_y) * np.sin(turn)
        across = ((y - middle_y) * np.cos(turn) - (x - middle_x) * np.sin(turn)) / rng.uniform(2, 0.3 * size)
        light = 1 + rng.uniform(0, 1) * (0.12 * across - 0.1 * across**2 + 0.015 * billows(rng, size, 4))
        paint = rng.uniform(150, 275) + rng.normal(0, 3, 3) + rng.uniform(0, 14) * np.array([-1, 0, 1])
        blend(pixels, (abs(across) < 1) & (abs(along) < rng.uniform(2, 0.6 * size)), light[..., None] * paint)
