"""Thick cloud, told from sand, salt and white roofs. It looks at every fourth pixel, and answers for 16 px blocks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import crop, spoil
from .chips import BEYOND, Chip, training_chips
from .export import write
from .fitting import fit, load, run, tensor_of
from .network import Block
from .paint import add_cloud
from .sources import Sources

STEPS = 8000
SIZE_PX, STEP_PX = 64, 4


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(Block(3, 16, 4, 2), Block(16, 32, stride=2), Block(32, 32))
        self.far = nn.Sequential(Block(32, 32, stride=2), Block(32, 32))
        self.head = nn.Sequential(Block(32, 32, 1), nn.Conv2d(32, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        near = self.near(pixels * (1 / 64) - 1.75)
        return self.head(near + functional.interpolate(self.far(near), scale_factor=2.0))


def _scene(chip: Chip, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    pixels, buildings = crop(chip, rng, SIZE_PX * STEP_PX)
    seen = buildings[::STEP_PX, ::STEP_PX] != BEYOND
    pixels = spoil(np.ascontiguousarray(pixels[::STEP_PX, ::STEP_PX]), rng).astype(np.float32)
    cover, kind = np.zeros(seen.shape), rng.random()
    if kind < 0.4:
        zoom = int(rng.choice([1, 1, 2]))  # a small cloud, or part of a large one
        wide = np.tile(pixels, (zoom, zoom, 1))
        cover, pixels = add_cloud(wide, rng)[:SIZE_PX, :SIZE_PX], wide[:SIZE_PX, :SIZE_PX]
        pixels = pixels + rng.normal(0, rng.uniform(0, 2), (*seen.shape, 1))
        pixels = pixels.mean(2, keepdims=True).repeat(3, 2) if rng.random() < 0.1 else pixels
    elif kind < 0.55:  # white warehouses
        for _ in range(rng.integers(1, 4)):
            corners = cv2.boxPoints((rng.uniform(0, SIZE_PX, 2), rng.uniform(4, 40, 2), rng.uniform(0, 90)))
            cv2.fillPoly(pixels, [corners.astype(np.int32)], (rng.uniform(200, 270) + rng.normal(0, 3, 3)).tolist())
    elif kind < 0.65:  # haze, through which the ground still shows
        pixels += rng.uniform(0.3, 0.65) * (rng.uniform(200, 250) - pixels)
    seen |= cover > 0.97
    return pixels.clip(0, 255).astype(np.uint8) * seen[..., None], np.stack([cover * seen, seen]).astype(np.float32)


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    net, sources = Net(), Sources(rng, training_chips(("block",)), dubai=25, neg_ucmerced=20, alarms=0)

    def losses() -> Iterator[Tensor]:
        while True:
            images, covers = map(np.stack, zip(*(_scene(chip, rng) for chip in sources.draw(16))))
            cover, seen = functional.avg_pool2d(torch.from_numpy(covers), 4).split(1, 1)
            # To call clear ground cloud would hide its buildings, so that weighs more.
            weight = seen * torch.where(cover < 0.2, 4, (cover - 0.75).abs() > 0.1)
            yield functional.binary_cross_entropy_with_logits(
                run(net, tensor_of(images)), (cover > 0.75).float(), weight
            )

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    write(load(Net(), checkpoint), target, hearth_kind="stage")
