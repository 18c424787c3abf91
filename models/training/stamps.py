"""A square of real ground on which roofs, trees and rocks are stamped, each with its shadow."""

from __future__ import annotations

import cv2
import numpy as np

from .chips import Chip
from .paint import SOIL, blend, colour, mottle

FINE = 2  # shapes are drawn this much finer than the ground, then averaged down
STAMP_PX = 48
Shape = tuple[np.ndarray, np.ndarray]  # an outline, and the colours inside it


class Canvas:
    """The pixels and building numbers of one synthetic chip, lit by one sun."""

    def __init__(self, ground: Chip, rng: np.random.Generator) -> None:
        self.rng = rng
        self.gsd_m = ground.gsd_m
        self.size = len(ground.pixels)
        self.pixels = ground.pixels.astype(np.float32)
        self.buildings = np.zeros((self.size, self.size), np.int16)
        self.sun = rng.uniform(0, 2 * np.pi)
        self.shadow_darkness = rng.uniform(0.2, 0.75)
        self.shadow_length = rng.uniform(0.15, 1.7)
        # Metres from the middle of a stamp.
        self.y, self.x = (
            (np.indices((STAMP_PX * FINE,) * 2, np.float32) + 0.5 - STAMP_PX * FINE / 2) * self.gsd_m / FINE
        )

    def mottle(self, grain: int) -> np.ndarray:
        """Noise over a stamp, with so many bumps a side."""
        return mottle(self.rng, STAMP_PX * FINE, grain)

    def turned(self, turn: float) -> tuple[np.ndarray, np.ndarray]:
        """Metres along and across a heading, over a stamp."""
        cosine = np.float32(np.cos(turn))
        sine = np.float32(np.sin(turn))
        return self.x * cosine + self.y * sine, self.y * cosine - self.x * sine

    def anywhere(self) -> np.ndarray:
        """A random row and column."""
        return self.rng.uniform(0, self.size, 2)

    def shadow_step(self, height: float) -> np.ndarray:
        """How far the shadow of something so high reaches, in rows and columns."""
        return np.array([np.sin(self.sun), np.cos(self.sun)]) * self.shadow_length * height / self.gsd_m

    def put(
        self, shape: Shape, middle: np.ndarray, height: float, is_building: bool = False, overlap: float = 0
    ) -> None:
        """Stamp a shape, unless more than the share `overlap` of it would lie on buildings."""
        if (middle < -4).any() or (middle > self.size + 3).any():
            return
        top, left = np.floor(middle).astype(int) - STAMP_PX // 2
        spot = np.s_[max(top, 0) : top + STAMP_PX, max(left, 0) : left + STAMP_PX]
        part = np.s_[max(-top, 0) : self.size - top, max(-left, 0) : self.size - left]

        def shrunk(fine: np.ndarray) -> np.ndarray:
            return cv2.resize(fine.astype(np.float32), (STAMP_PX, STAMP_PX), interpolation=cv2.INTER_AREA)[part]

        outline, paint = shape
        cover = shrunk(outline)
        is_built = self.buildings[spot] > 0
        if cover[is_built].sum() > overlap * cover.sum():
            return
        if height:
            step = self.shadow_step(height) * FINE
            shadow = np.any([np.roll(outline, np.rint(step * share).astype(int), (0, 1)) for share in (0.5, 1)], axis=0)
            self.pixels[spot] *= 1 - self.shadow_darkness * (shrunk(shadow) * np.where(is_built, 0.3, 1))[..., None]
        blend(self.pixels[spot], cover, shrunk(paint))
        if is_building:
            self.buildings[spot][cover > 0.5] = self.buildings.max() + 1

    def blob(self, middle: np.ndarray, radius_px: float, raggedness: float = 0.2) -> np.ndarray:
        """Over the whole canvas: 1 at `middle`, falling unevenly through 0 at about `radius_px`."""
        y, x = np.indices(self.buildings.shape, np.float32) - middle[:, None, None].astype(np.float32)
        return 1 - np.hypot(x, y) / radius_px + raggedness * mottle(self.rng, self.size, 14)

    def yard(self, middle: np.ndarray, radius_px: float) -> None:
        """Swept, bare ground."""
        cover = (self.blob(middle, radius_px) * self.rng.uniform(2, 7)).clip(0, self.rng.uniform(0.6, 1))
        light = (1 + 0.04 * mottle(self.rng, self.size, 50)) * self.rng.uniform(1, 1.25)
        blend(self.pixels, cover * (self.buildings == 0), light[..., None] * colour(self.rng, SOIL))
