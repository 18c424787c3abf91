"""Random crops at random scales, spoiled as real imagery is: haze, colour casts, blur, noise and JPEG."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .chips import BEYOND, Chip
from .fitting import tensor_of

CROP_PX, PATCH_PX = 112, 64
CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
TEACHER_SHARE = 0.55
FAINTEST_ROOF = 30  # the mean range of levels within 2 px
MIRRORED_SHARE = 0.7  # of crops that go on as a mirror image where their chip ends, and so waste no pixels


class Crop(NamedTuple):
    """Part of a chip, at a random place, turn and scale."""

    pixels: np.ndarray
    buildings: np.ndarray
    taught: np.ndarray | None
    chip_px: float  # of the chip's pixels in one of the crop's


def _pixel_size_m(chip: Chip, rng: np.random.Generator) -> float:
    if chip.gsd_m > 0.8:
        return rng.uniform(0.8, 1.5)
    return rng.uniform(0.38, 0.75) if rng.random() < 0.78 else rng.uniform(0.75, chip.coarsest_m)


def crop(chip: Chip, rng: np.random.Generator, size_px: int) -> Crop:
    """A random square of the chip, so many pixels a side."""
    span = round(size_px * _pixel_size_m(chip, rng) / chip.gsd_m)
    extent = np.array(chip.buildings.shape[::-1])
    margin = np.minimum(span * 0.45, extent / 2)
    middle = rng.uniform(margin, extent - margin)
    angle = rng.uniform(0, 360)
    if rng.random() < 0.5:  # square turns keep the pixels as sharp as they are
        angle = 90 * int(rng.integers(4))
        middle = np.rint(middle)
    turn = cv2.getRotationMatrix2D(tuple(middle), angle, 1)
    turn[:, 2] += span // 2 - middle
    if rng.random() < 0.5:
        turn[0] = [0, 0, span - 1] - turn[0]
    border = cv2.BORDER_REFLECT if rng.random() < MIRRORED_SHARE else cv2.BORDER_CONSTANT
    size = (size_px, size_px)

    def resampled(values: np.ndarray) -> np.ndarray:
        turned = cv2.warpAffine(values, turn, (span, span), flags=cv2.INTER_LINEAR, borderMode=border)
        return cv2.resize(turned, size, interpolation=cv2.INTER_AREA if span > size_px else cv2.INTER_CUBIC)

    buildings = cv2.warpAffine(
        chip.buildings, turn, (span, span), flags=cv2.INTER_NEAREST, borderMode=border, borderValue=(BEYOND,)
    )
    return Crop(
        pixels=resampled(chip.pixels),
        buildings=cv2.resize(buildings, size, interpolation=cv2.INTER_NEAREST_EXACT),
        taught=None if chip.taught is None else resampled(chip.taught),
        chip_px=(span / size_px) ** 2,
    )


def spoil(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The pixels as another sensor, day and provider might have shown them."""
    saturation = 0 if rng.random() < 0.1 else rng.uniform(0.6, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.04, (3, 3)) * saturation
    pixels = cv2.transform(pixels, mix)
    mean, cast = np.mean(cv2.mean(pixels)[:3]) / 255, rng.normal(1, 0.06 * min(saturation, 1), 3)
    levels = (np.linspace(0, 1, 256)[:, None] - mean) * np.exp(rng.normal(0, 0.28)) + mean + rng.normal(0, 0.05)
    if rng.random() < 0.15:  # exposed for the vegetation, so that yards and tin burn out
        levels = levels + rng.uniform(0.05, 0.25)
    elif rng.random() < 0.15:  # exposed for cloud, so that the ground is dim
        levels = levels * rng.uniform(0.55, 0.9)
    levels = (levels * cast).clip(0, 1) ** np.exp(rng.normal(0, 0.2))
    pixels = cv2.LUT(pixels, (levels * 255).astype(np.uint8)[None])
    focus = rng.random()
    if focus < 0.2:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.4, 1.2))
    elif focus < 0.4:
        amount = rng.uniform(0.3, 1.5)
        pixels = cv2.addWeighted(pixels, 1 + amount, cv2.GaussianBlur(pixels, (0, 0), 1), -amount, 0)
    elif focus < 0.5:  # pan-sharpened: colour is coarser than brightness
        soft = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(1, 2.2))
        detail = cv2.transform(pixels.astype(np.float32) - soft, np.full((3, 3), rng.uniform(0.3, 0.55)))
        pixels = (soft + detail).clip(0, 255).astype(np.uint8)
    elif focus < 0.72:  # a satellite's soft optics, sharpened for the web until every edge has a halo
        soft, amount = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.6, 1.3)), rng.uniform(0.5, 2.2)
        pixels = cv2.addWeighted(soft, 1 + amount, cv2.GaussianBlur(soft, (0, 0), rng.uniform(1.2, 3)), -amount, 0)
    if rng.random() < 0.2:
        noise = rng.standard_normal((*pixels.shape[:2], 1), dtype=np.float32) * rng.uniform(1, 8)
        pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.3:
        packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 90))])[1]
        pixels = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return pixels


def _targets(buildings: np.ndarray, share_a_pixel: np.ndarray) -> np.ndarray:
    """Roof, core, loss weight and count density. Small buildings and the gaps between neighbours weigh more."""
    roof, numbers = buildings > 0, np.maximum(buildings, 0)
    core = roof & (cv2.erode(numbers, CROSS) == cv2.dilate(numbers, CROSS))
    area = np.bincount(numbers.ravel())
    core |= roof & (np.bincount(numbers[core], minlength=len(area)) == 0)[numbers]
    near = np.ones((5, 5), np.uint8)
    between = cv2.dilate(numbers, near) > cv2.erode(np.where(roof, numbers, np.int16(32767)), near)
    weight = 1 + roof * np.minimum(40 / np.maximum(area, 1), 1)[numbers] + (between & ~core)
    return np.stack([roof, core, weight * (buildings >= 0), share_a_pixel[numbers]]).astype(np.float32)


def _meet_teacher(target: np.ndarray, taught: np.ndarray) -> None:
    """Real labels are often a little out and miss some roofs, so they move towards the teacher's answer."""
    roof, core = cv2.split(taught)
    core = np.minimum(core, np.maximum(cv2.erode(roof, CROSS), target[1] * 255))  # the rim is a pixel at any scale
    target[:2] += TEACHER_SHARE * (np.stack([roof, core]) / np.float32(255) - target[:2])


def _too_faint(pixels: np.ndarray, buildings: np.ndarray) -> np.ndarray:
    """The pixels of small drawn roofs that hardly show. To call those roofs would teach a network to imagine them."""
    contrast = cv2.morphologyEx(cv2.extractChannel(pixels, 1), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    numbers = buildings.clip(0)
    area_px = np.bincount(numbers.ravel())
    is_faint = (np.bincount(numbers.ravel(), contrast.ravel()) < FAINTEST_ROOF * area_px) & (area_px < 200)
    is_faint[0] = False
    return is_faint[numbers]


def batch(chips: list[Chip], rng: np.random.Generator, size_px: int = CROP_PX) -> tuple[np.ndarray, np.ndarray]:
    """One spoiled crop of each chip, and its targets."""
    images, targets = [], []
    for chip in chips:
        part = crop(chip, rng, size_px)
        # The engine blackens unseen ground, so the network learns that a black edge is no wall.
        images.append(spoil(part.pixels, rng) * (part.buildings != BEYOND)[..., None])
        target = _targets(part.buildings, chip.share_a_pixel * part.chip_px)
        if chip.drawn:
            target[:, _too_faint(images[-1], part.buildings)] = 0
        if part.taught is not None:
            _meet_teacher(target, part.taught)
        targets.append(target)
    return np.stack(images), np.stack(targets)


def patch_batch(chips: list[Chip], rng: np.random.Generator, patches: int) -> tuple[Tensor, Tensor, Tensor]:
    """Crops of so many patches a side; whether each patch holds a building; and 0 for those that barely do."""
    images, targets = batch(chips, rng, patches * PATCH_PX)
    roof_px = functional.avg_pool2d(torch.from_numpy(targets[:, :1]), PATCH_PX, divisor_override=1)
    return tensor_of(images), (roof_px > 0).float(), ((roof_px == 0) | (roof_px >= 30)).float()
