"""Synthetic compounds and camps, and their look-alikes (trees, rocks, mounds, boats, cloud), on real empty ground."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import ndimage

from .chips import Chip
from .farmland import add_fields, add_scrub, add_track
from .paint import BUSH, ROCK, SHEET, SOIL, THATCH, add_cloud, blend, colour, mottle

FINE = 2  # drawn this much finer than the ground, then averaged down
STAMP_PX = 48
Shape = tuple[np.ndarray, np.ndarray]  # an outline, and the colours inside it


class Scene:
    def __init__(self, ground: Chip, rng: np.random.Generator) -> None:
        self.rng, self.gsd_m = rng, ground.gsd_m
        self.size = len(ground.pixels)
        self.pixels = ground.pixels.astype(np.float32)
        self.buildings = np.zeros((self.size, self.size), np.int16)
        self.taken = np.zeros(self.buildings.shape, bool)
        self.sun, self.gloom, self.reach = rng.uniform(0, 2 * np.pi), rng.uniform(0.3, 0.75), rng.uniform(0.3, 1.7)
        self.y, self.x = (
            (np.indices((STAMP_PX * FINE,) * 2, np.float32) + 0.5 - STAMP_PX * FINE / 2) * self.gsd_m / FINE
        )

    def _mottle(self, grain: int) -> np.ndarray:
        return mottle(self.rng, STAMP_PX * FINE, grain)

    def _turned(self, turn: float) -> tuple[np.ndarray, np.ndarray]:
        return self.x * np.cos(turn) + self.y * np.sin(turn), self.y * np.cos(turn) - self.x * np.sin(turn)

    def rock(self) -> Shape:
        along, across = self._turned(self.rng.uniform(0, np.pi))
        radius = self.rng.uniform(0.6, 2.6) * (1 + 0.38 * self._mottle(13))
        light = 1 + self.rng.uniform(0.04, 0.16) * self._mottle(20)
        return np.hypot(along / self.rng.uniform(1, 2.2), across) < radius, light[..., None] * colour(self.rng, ROCK)

    def tree(self) -> Shape:
        radius = self.rng.uniform(1, self.rng.uniform(2.5, 6.5))
        outline = np.hypot(self.x, self.y) < radius * (1 + self.rng.uniform(0.08, 0.25) * self._mottle(16))
        light = 1 + self.rng.uniform(0.06, 0.22) * self._mottle(28) - 0.2 * self._turned(self.sun)[0] / radius
        return outline, light[..., None] * colour(self.rng, BUSH)

    def mound(self) -> Shape:
        radius = self.rng.uniform(1.5, 6) * (1 + 0.12 * self._mottle(9))
        cover = ((1 - np.hypot(self.x, self.y) / radius) * self.rng.uniform(1, 4)).clip(0, 1)
        return cover * self.rng.uniform(0.5, 1), (1 + 0.05 * self._mottle(24))[..., None] * colour(self.rng, SOIL)

    def boat(self, turn: float) -> Shape:
        (along, across), length = self._turned(turn), self.rng.uniform(2.5, 8)
        beam = length * self.rng.uniform(0.14, 0.3) * (1 - (along / length) ** 2)
        light = np.where(abs(across) < beam - 0.35, self.rng.uniform(0.5, 1) + 0.15 * self._mottle(20), 1)
        return abs(across) < beam, light[..., None] * colour(self.rng, SHEET + THATCH)

    def hut(self, palette: list[tuple[int, int, int]]) -> Shape:
        radius = np.hypot(self.x, self.y) / self.rng.uniform(1.5, 3.4)
        light = 1 - self.rng.uniform(0.04, 0.26) * np.cos(np.arctan2(self.y, self.x) - self.sun)
        light += self.rng.uniform(-0.12, 0.12) * (1 - radius) + 0.03 * self._mottle(24)
        return radius < 1, light[..., None] * colour(self.rng, palette)

    def house(self, palette: list[tuple[int, int, int]], turn: float, width: float, stretch: float) -> Shape:
        (along, across), length = self._turned(turn), min(width * stretch, 9)
        facing = turn + np.sign(across) * np.pi / 2
        if self.rng.random() < (0.2 if palette is SHEET else 0.7):
            facing = np.where(length - abs(along) < width - abs(across), turn + np.pi * (along < 0), facing)
        light = 1 - self.rng.uniform(0.02, 0.26) * np.cos(facing - self.sun) + 0.03 * self._mottle(24)
        paint = light[..., None].astype(np.float32) * colour(self.rng, palette)
        if palette is SHEET and self.rng.random() < 0.35:  # rust, a sheet at a time
            blend(paint, self.rng.random(64)[(along // 1.5).astype(int)] ** 2, colour(self.rng, SHEET[2:3]))
        elif palette is SHEET and self.rng.random() < 0.4:  # glare
            paint *= self.rng.uniform(1.1, 1.6)
        return (abs(along) < length) & (abs(across) < width), paint

    def real_roof(self, roofs: Sequence[Shape]) -> Shape:
        outline, paint = roofs[int(self.rng.integers(len(roofs)))]
        size = (STAMP_PX * FINE,) * 2
        return cv2.resize(outline.astype(np.float32), size) > 0.5, cv2.resize(
            paint, size, interpolation=cv2.INTER_CUBIC
        )

    def put(self, shape: Shape, middle: np.ndarray, height: float, is_building: bool = False) -> None:
        def shrunk(fine: np.ndarray) -> np.ndarray:
            return cv2.resize(fine.astype(np.float32), (STAMP_PX, STAMP_PX), interpolation=cv2.INTER_AREA)[part]

        top, left = np.clip(middle, 0, self.size - 1).astype(int) - STAMP_PX // 2
        spot = np.s_[max(top, 0) : top + STAMP_PX, max(left, 0) : left + STAMP_PX]
        part = np.s_[max(-top, 0) : self.size - top, max(-left, 0) : self.size - left]
        cover = shrunk(shape[0])
        if (self.taken[spot] & (cover > 0)).any():
            return
        if height:
            step = np.array([np.sin(self.sun), np.cos(self.sun)]) * self.reach * height * FINE / self.gsd_m
            shadow = np.any(
                [np.roll(shape[0], np.rint(step * share).astype(int), (0, 1)) for share in (0.5, 1)], axis=0
            )
            self.pixels[spot] *= 1 - self.gloom * (shrunk(shadow) * ~self.taken[spot])[..., None]
        blend(self.pixels[spot], cover, shrunk(shape[1]))
        if is_building:
            self.taken[spot] |= cover > 0
            self.buildings[spot][cover > 0.5] = self.buildings.max() + 1

    def anywhere(self) -> np.ndarray:
        return self.rng.uniform(0, self.size, 2)

    def yard(self, middle: np.ndarray, radius_px: float) -> None:
        y, x = np.indices(self.taken.shape, np.float32) - middle[:, None, None].astype(np.float32)
        cover = (1 - np.hypot(x, y) / radius_px + 0.2 * mottle(self.rng, self.size, 14)) * self.rng.uniform(2, 7)
        soil = (
            (1 + 0.04 * mottle(self.rng, self.size, 50))[..., None] * colour(self.rng, SOIL) * self.rng.uniform(1, 1.15)
        )
        blend(self.pixels, cover.clip(0, self.rng.uniform(0.6, 1)) * ~self.taken, soil)

    def compound(self, roofs: Sequence[Shape]) -> None:
        middle, count, turn = self.anywhere(), int(self.rng.integers(1, 7)), self.rng.uniform(0, np.pi)
        spread_px = 7 * np.sqrt(count - 0.8)
        if self.rng.random() < 0.85:
            self.yard(middle, 1.3 * spread_px + self.rng.uniform(9, 16))
        ground = self.pixels[tuple(middle.astype(int))]
        # Dry thatch is often the colour of the yard, and shows by its shadow alone.
        thatch = THATCH if self.rng.random() < 0.6 else [tuple(ground * self.rng.uniform(0.8, 0.98))]
        for kind in self.rng.random(count):
            if kind < 0.48:
                shape = self.hut(thatch)
            elif kind < 0.62:
                shape = self.real_roof(roofs)
            else:
                width, stretch = self.rng.uniform(1.4, 4.2), self.rng.uniform(1, 2.6)
                shape = self.house(SHEET if kind > 0.72 else thatch, turn + self.rng.normal(0, 0.3), width, stretch)
            self.put(shape, middle + self.rng.uniform(-1.3, 1.3, 2) * spread_px, self.rng.uniform(0.6, 1.1), True)

    def camp(self) -> None:
        middle, turn, disorder = self.anywhere(), self.rng.uniform(0, np.pi), self.rng.uniform(0, 1) ** 2
        width, stretch = self.rng.uniform(1.4, 2.4), self.rng.uniform(1.1, 1.8)
        canvas, gap = [SHEET[i] for i in self.rng.choice([0, 0, 1, 3, 4, 4, 5], 3)], self.rng.uniform(1.2, 2.2)
        self.yard(middle, self.rng.uniform(50, 120))
        for row, column in np.ndindex(*self.rng.integers(3, 8, 2)):
            at = complex((column - 2.5) * stretch, row - 2.5) * 2 * width * gap / self.gsd_m * np.exp(1j * turn)
            shape = self.house(canvas, turn + self.rng.normal(0, disorder), width, stretch)
            self.put(shape, middle + np.array([at.imag, at.real]) + self.rng.normal(0, 5 * disorder, 2), 0.7, True)


def small_roofs(chips: Sequence[Chip]) -> list[Shape]:
    """Real roofs that fit a stamp."""
    roofs = []
    for chip in chips:
        for number, spot in enumerate(ndimage.find_objects(chip.buildings.clip(0)), 1):
            if spot and all(6 < side.stop - side.start < STAMP_PX - 14 for side in spot):
                top, left = ((side.start + side.stop - STAMP_PX) // 2 for side in spot)
                stamp = np.s_[max(top, 0) : top + STAMP_PX, max(left, 0) : left + STAMP_PX]
                if chip.buildings[stamp].shape == (STAMP_PX, STAMP_PX):
                    roofs.append((chip.buildings[stamp] == number, chip.pixels[stamp]))
    return roofs


def synthetic_chip(ground: Chip, roofs: Sequence[Shape], rng: np.random.Generator, inhabited: bool) -> Chip:
    scene, kind = Scene(ground, rng), rng.random()
    pixels = scene.pixels
    if not inhabited and kind > 0.96:
        water = colour(rng, [(40, 70, 80), (70, 100, 95), (110, 95, 70)])
        pixels[:] = water * (1 + 0.03 * mottle(rng, scene.size, 60))[..., None]
        heading = rng.uniform(0, np.pi)
        for _ in range(rng.integers(3, 25)):
            scene.put(scene.boat(heading + rng.normal(0, 0.5)), scene.anywhere(), 0.2)
    else:
        if kind < 0.6:
            add_fields(pixels, rng)
        elif kind < 0.8:
            pixels[:] = (pixels - pixels.mean((0, 1))) * rng.uniform(0.4, 1) + colour(rng, SOIL)
        for _ in range(rng.poisson(0.6)):
            add_scrub(pixels, scene.sun, rng)
        for _ in range(rng.poisson(0.6)):
            add_track(pixels, rng)
        for _ in range(rng.poisson(0.3)):
            scene.yard(scene.anywhere(), rng.uniform(6, 25))
        for _ in range(rng.poisson(0.8)):
            scene.put(scene.mound(), scene.anywhere(), 0)
        if inhabited and rng.random() < 0.12:
            scene.camp()
        elif inhabited:
            for _ in range(rng.integers(1, 7)):
                scene.compound(roofs)
        for _ in range(rng.integers(14) * (rng.random() < 0.25)):
            scene.put(scene.rock(), scene.anywhere(), rng.uniform(0, 0.8))
        for _ in range(rng.integers(12)):
            scene.put(scene.tree(), scene.anywhere(), rng.uniform(0.4, 2))
        if not inhabited and rng.random() < 0.06:
            add_cloud(pixels, rng)
    pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 0.9))
    pixels *= 1 + rng.uniform(0, 0.025) * mottle(rng, scene.size, scene.size * 2 // 3)[..., None]
    return Chip(
        pixels.clip(0, 255).astype(np.uint8), scene.buildings, ground.gsd_m, 1.0 if inhabited else 1.3, drawn=True
    )
