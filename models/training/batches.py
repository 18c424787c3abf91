"""Random crops at random scales, spoiled as real imagery is: haze, colour casts, blur, noise and JPEG."""

from __future__ import annotations

from itertools import product

import cv2
import numpy as np

from .chips import UNKNOWN, Chip
from .huts import add_huts

CROP_PX = 112
# Sampled by source, not by area, leaning to the places most like those where Hearth is used.
SHARES = {
    "boston": 13, "rf_africa": 15, "rf_inria": 10, "rf_ukraine": 10, "opencities_accra": 7, "indonesia_ortho": 7,
    "spacenet_rio": 5, "spacenet_vegas": 1.5, "oam_banepa": 4, "fair_nairobi": 2, "fair_kampala": 1.2,
    "fair_banepa_east": 1, "fair_catanduanes": 0.8, "neg_ucmerced": 6, "neg_tyrol": 2, "huts": 13, "alarms": 9,
}  # fmt: skip


def _crop(chip: Chip, rng: np.random.Generator, coarsest_m: float) -> tuple[np.ndarray, np.ndarray]:
    if chip.gsd_m > 1:
        gsd_m = rng.uniform(0.9, 1.5)
    else:
        gsd_m = rng.uniform(0.38, 0.75) if rng.random() < 0.8 else rng.uniform(0.75, coarsest_m)
    span = round(CROP_PX * gsd_m / chip.gsd_m)
    extent = np.array(chip.buildings.shape[::-1])
    margin = np.minimum(span * 0.45, extent / 2)
    middle = rng.uniform(margin, extent - margin)
    if rng.random() < 0.5:
        angle = rng.uniform(0, 360)
    else:
        angle, middle = 90 * int(rng.integers(4)), np.rint(middle)
    turn = cv2.getRotationMatrix2D(tuple(middle), angle, 1)
    turn[:, 2] += span // 2 - middle
    pixels = cv2.warpAffine(chip.pixels, turn, (span, span), flags=cv2.INTER_LINEAR)
    buildings = cv2.warpAffine(chip.buildings, turn, (span, span), flags=cv2.INTER_NEAREST, borderValue=(UNKNOWN,))
    size = (CROP_PX, CROP_PX)
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if span > CROP_PX else cv2.INTER_CUBIC)
    buildings = cv2.resize(buildings, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return (cv2.flip(pixels, 1), cv2.flip(buildings, 1)) if rng.random() < 0.5 else (pixels, buildings)


def _spoil(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    saturation = 0 if rng.random() < 0.1 else rng.uniform(0.6, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.04, (3, 3)) * saturation
    pixels = cv2.transform(pixels, mix)
    mean, cast = np.mean(cv2.mean(pixels)[:3]) / 255, rng.normal(1, 0.05 * min(saturation, 1), 3)
    levels = (np.linspace(0, 1, 256)[:, None] - mean) * np.exp(rng.normal(0, 0.28)) + mean + rng.normal(0, 0.05)
    levels = (levels * cast).clip(0, 1) ** np.exp(rng.normal(0, 0.2))
    pixels = cv2.LUT(pixels, (levels * 255).astype(np.uint8)[None])
    focus = rng.random()
    if focus < 0.25:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.4, 1.2))
    elif focus < 0.5:
        amount = rng.uniform(0.3, 1.5)
        pixels = cv2.addWeighted(pixels, 1 + amount, cv2.GaussianBlur(pixels, (0, 0), 1), -amount, 0)
    if rng.random() < 0.25:
        noise = rng.standard_normal((CROP_PX, CROP_PX, 1), dtype=np.float32) * rng.uniform(1, 8)
        pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 90))])[1]
        pixels = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return pixels


def _targets(buildings: np.ndarray) -> np.ndarray:
    """Roof, core and loss weight. Small buildings and the gaps between neighbours weigh more."""
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    roof, numbers = buildings > 0, np.maximum(buildings, 0)
    core = roof & (cv2.erode(numbers, cross) == cv2.dilate(numbers, cross))
    area = np.bincount(numbers.ravel())
    core |= roof & (np.bincount(numbers[core], minlength=len(area)) == 0)[numbers]
    near = np.ones((5, 5), np.uint8)
    between = cv2.dilate(numbers, near) > cv2.erode(np.where(roof, numbers, np.int16(32767)), near)
    weight = 1 + roof * np.minimum(40 / np.maximum(area, 1), 1)[numbers] + (between & ~core)
    return np.stack([roof, core, weight * (buildings != UNKNOWN)]).astype(np.float32)


def batch(
    sources: dict[str, list[Chip]], size: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, list[Chip]]:
    shares = np.array(list(SHARES.values()))
    images, targets, used = [], [], []
    for name in rng.choice(list(SHARES), size, p=shares / shares.sum()):
        used.append(sources[name][rng.integers(len(sources[name]))])
        pixels, buildings = _crop(used[-1], rng, 1.0 if name == "huts" else 1.5)
        # The engine blackens unseen ground, so the network learns that a black edge is no wall.
        images.append(_spoil(pixels, rng) * (buildings != UNKNOWN)[..., None])
        targets.append(_targets(buildings))
    return np.stack(images), np.stack(targets), used


def _empty_parts(chips: list[Chip], size_px: int = 140) -> list[Chip]:
    parts = []
    for chip in chips:
        height, width = chip.buildings.shape
        for top, left in product(range(0, height - size_px + 1, 80), range(0, width - size_px + 1, 80)):
            part = np.s_[top : top + size_px, left : left + size_px]
            if not chip.buildings[part].any():
                parts.append(Chip(chip.pixels[part], chip.buildings[part], chip.gsd_m))
    return parts


def hut_chips(sources: dict[str, list[Chip]], count: int, rng: np.random.Generator) -> list[Chip]:
    grounds = [_empty_parts(sources[name]) for name in ("neg_ucmerced", "neg_tyrol", "rf_africa", "rf_ukraine")]
    chosen = (grounds[i] for i in rng.choice(len(grounds), count, p=[0.3, 0.1, 0.35, 0.25]))
    return [add_huts(chips[rng.integers(len(chips))], rng) for chips in chosen]
