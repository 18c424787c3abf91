"""Where cloud hides the ground. It looks at every fourth pixel, and answers for 16 px blocks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import sky
from .batches import spoil
from .chips import BEYOND, Chip, training_chips
from .export import write
from .fitting import fit, load, run, tensor_of
from .network import Block
from .sources import Sources

STEPS = 8000
SIZE_PX = 96
STEP_PX = 4
# Shares of the ground's contrast that still show. Between the two, either answer will do.
HIDDEN_UNDER = 0.25
SEEN_OVER = 0.4
FALSE_CLOUD_WEIGHT = 2  # to call clear ground cloud would hide its buildings


class Net(nn.Module):
    """RGB from 0 to 255 in; a logit for each 4 px of that out."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Sequential(Block(3, 16, 4, 2), Block(16, 32, stride=2), Block(32, 32))
        self.far = nn.Sequential(Block(32, 32, stride=2), Block(32, 32), Block(32, 32))
        self.head = nn.Sequential(Block(32, 32, 1), nn.Conv2d(32, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        near = self.near(pixels * (1 / 64) - 1.75)
        return self.head(near + functional.interpolate(self.far(near), scale_factor=2.0))


def _ground(chip: Chip, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Every fourth pixel of the chip, mirrored beyond its edges, and which of them are known."""
    middle = rng.uniform(0, chip.buildings.shape[::-1])
    turn = cv2.getRotationMatrix2D(tuple(middle), rng.uniform(0, 360), 1 / (STEP_PX * np.exp(rng.uniform(-0.5, 0.6))))
    turn[:, 2] += SIZE_PX / 2 - middle
    size = (SIZE_PX, SIZE_PX)
    pixels = cv2.warpAffine(chip.pixels, turn, size, borderMode=cv2.BORDER_REFLECT)
    buildings = cv2.warpAffine(chip.buildings, turn, size, flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)
    return spoil(pixels, rng).astype(np.float32), buildings != BEYOND


def _scene(chip: Chip, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A picture, with the contrast that shows in it and the pixels that it has."""
    pixels, known = _ground(chip, rng)
    contrast = np.ones(known.shape, np.float32)
    kind = rng.random()
    if kind < 0.25:
        sky.add_smooth_ground(pixels, rng)
    elif kind < 0.37:
        sky.add_white_roofs(pixels, rng)
    elif kind < 0.45:  # haze, through which the ground still shows
        pixels += rng.uniform(0.2, 0.6) * (rng.uniform(170, 250) - pixels)
    if rng.random() < 0.1:
        sky.add_shadow(pixels, rng)
    if rng.random() < 0.45:
        contrast = sky.add_cloud(pixels, rng)
    pixels += rng.uniform(0, 1.6) * rng.standard_normal((SIZE_PX, SIZE_PX, 1), np.float32)
    if rng.random() < 0.06:
        pixels = pixels.mean(2, keepdims=True).repeat(3, 2)
    if rng.random() < 0.25:  # where imagery ends
        known &= np.rot90(np.indices(known.shape)[0] > rng.integers(SIZE_PX * 2 // 3), rng.integers(4))
    return pixels.clip(0, 255).astype(np.uint8) * known[..., None], np.stack([contrast, known]).astype(np.float32)


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Learn from drawn cloud over real ground, with much desert among it."""
    net = Net()
    sources = Sources(
        rng, checkpoint.parent, training_chips(("block",)), dubai=22, neg_ucmerced=20, boston=16, alarms=0
    )

    def losses() -> Iterator[Tensor]:
        while True:
            images, truths = map(np.stack, zip(*(_scene(chip, rng) for chip in sources.draw(16))))
            contrast, known = functional.avg_pool2d(torch.from_numpy(truths), 4).split(1, 1)
            is_hidden = contrast < HIDDEN_UNDER
            weight = known * torch.where(contrast > SEEN_OVER, FALSE_CLOUD_WEIGHT, is_hidden)
            yield functional.binary_cross_entropy_with_logits(run(net, tensor_of(images)), is_hidden.float(), weight)

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file."""
    write(load(Net(), checkpoint), target, hearth_kind="stage")
