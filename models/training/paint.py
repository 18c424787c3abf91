"""Textures and colours for synthetic imagery."""

from __future__ import annotations

import cv2
import numpy as np

Palette = list[tuple[int, int, int]]

THATCH = [(120, 105, 85), (150, 130, 100), (85, 75, 68), (170, 155, 130), (110, 105, 100), (135, 130, 135)]
THATCH += [(165, 150, 145), (140, 120, 125)]  # weathered, and seen through haze
SHEET = [(225, 228, 230), (175, 180, 188), (140, 85, 60), (90, 130, 185), (240, 238, 225), (150, 130, 120)]
BUSH = [(50, 70, 40), (70, 85, 55), (40, 50, 38), (90, 90, 65), (75, 65, 58), (105, 95, 80), (80, 120, 75)]
ROCK = [(215, 210, 200), (170, 165, 160), (200, 180, 150), (125, 120, 115), (235, 232, 222)]
SOIL = [(175, 130, 95), (190, 170, 135), (150, 110, 85), (135, 120, 95), (205, 180, 160)]
FIELD = [(95, 75, 65), (115, 95, 100), (80, 110, 75), (100, 135, 95), (150, 140, 110), (70, 68, 72), (165, 150, 125)]
PLAIN = [(240, 242, 245), (205, 215, 220), (150, 155, 160), (110, 115, 120), (70, 72, 78), (100, 70, 55), (160, 80, 65)]
CANVAS = [(230, 232, 228), (200, 215, 222), (165, 195, 215), (215, 205, 185), (70, 105, 185), (175, 175, 175)]
LITTER = [(240, 240, 238), (225, 228, 235), (170, 175, 185), (45, 42, 40), (120, 140, 175), (165, 135, 115)]
WATER = [(40, 70, 80), (70, 100, 95), (110, 95, 70), (135, 140, 135), (165, 165, 155), (105, 110, 105)]
PAVING = [(70, 72, 75), (105, 105, 108), (140, 138, 135), (175, 172, 165)]


def mottle(rng: np.random.Generator, size: int, grain: int) -> np.ndarray:
    """A square of smooth noise, with `grain` bumps a side."""
    coarse = rng.standard_normal((grain, grain), dtype=np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def billows(rng: np.random.Generator, size: int, first: int, falloff: float = 1) -> np.ndarray:
    """Mottling at every scale from `first` bumps a side, with unit spread."""
    grains = [grain for grain in first * 2 ** np.arange(7) if grain < size / 1.5]
    summed = np.sum([mottle(rng, size, int(grain)) * np.float32(1 / grain**falloff) for grain in grains], axis=0)
    return summed / summed.std()


def colour(rng: np.random.Generator, palette: Palette) -> np.ndarray:
    """A colour near one of the palette."""
    picked = np.array(palette[rng.integers(len(palette))]) * rng.uniform(0.8, 1.15) + rng.normal(0, 4, 3)
    return picked.astype(np.float32)


def blend(pixels: np.ndarray, cover: np.ndarray, paint: np.ndarray) -> None:
    """Lay `paint` over the pixels in place, as opaque as `cover` says."""
    pixels += cover[..., None].astype(np.float32) * (paint - pixels)
